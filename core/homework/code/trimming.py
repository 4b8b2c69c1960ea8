"""Homework loads its data and plots at its top level. Only its imports, functions and constants are kept."""

import ast
from typing import NamedTuple

_ARRAYS = ("array", "matrix", "mat")
_MAKERS = (*_ARRAYS, "asarray", "zeros", "ones", "empty", "eye", "float", "int", "list", "dict")
_IMPORTS = (ast.Import, ast.ImportFrom)


class Trimmed(NamedTuple):
    module: ast.Module
    constants: set[str]  # the names that what is kept defines
    assigned: set[str]  # those that any statement at the top level assigns
    skipped: list[ast.stmt]
    of_integers: set[str]  # the names of constant arrays that hold whole numbers only


def _stored(statement: ast.stmt) -> set[str]:
    return {
        each.id
        for each in ast.walk(statement)
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
    }


def _is_constant(value: ast.AST, known: set[str]) -> bool:
    match value:
        case ast.Lambda():
            return True
        case ast.Name(id=name):
            return name in known
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=arguments):
            return name in _MAKERS and all(_is_constant(each, known) for each in arguments)
    return all(_is_constant(part, known) for part in ast.iter_child_nodes(value))


def _holds_integers(value: ast.expr) -> bool:
    match value:
        case ast.Call(ast.Attribute(attr=name), [inner], []):
            return name in _ARRAYS and _holds_integers(inner)
        case ast.List(items):
            return all(map(_holds_integers, items))
        case ast.Constant(int()) | ast.UnaryOp(operand=ast.Constant(int())):
            return True
    return False


def does_nothing(statement: ast.stmt) -> bool:
    is_a_remark = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_a_remark or isinstance(statement, ast.Pass)


def _as_function(statement: ast.stmt) -> ast.stmt:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda(args=arguments, body=body)):
            returned = ast.copy_location(ast.Return(body), body)
            return ast.copy_location(ast.FunctionDef(name, arguments, [returned], [], None, None), statement)
    return statement


def trimmed(tree: ast.Module) -> Trimmed:
    statements = [*map(_as_function, tree.body)]
    defined = {each.name for each in statements if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    found = Trimmed(ast.Module([], []), set(), set(), [], set())
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):  # every argument is given by name
            statement.args.args[:0], statement.args.posonlyargs = statement.args.posonlyargs, []
        if isinstance(statement, (*_IMPORTS, ast.FunctionDef, ast.ClassDef)):
            found.module.body.append(statement)
            continue
        if isinstance(statement, ast.Try | ast.If):
            found.module.body.extend(each for each in statement.body if isinstance(each, _IMPORTS))
        stored = _stored(statement)
        found.assigned.update(stored)
        value = statement.value if isinstance(statement, ast.Assign | ast.AnnAssign) else None
        if value and stored and not stored & defined and _is_constant(value, found.constants):
            found.module.body.append(statement)
            found.constants.update(stored)
            if isinstance(value, ast.Call) and _holds_integers(value):
                found.of_integers.update(stored)
        elif not does_nothing(statement):
            found.skipped.append(statement)
    return found
