"""Finds the cost, the gradient and the loop in a learner's code, and what each takes. It runs nothing."""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from core.homework.code.trimming import Trimmed, does_nothing, trimmed
from core.homework.names import PARAMETERS, PARTS, Role, roles_of, words_of
from core.text.messages import Message, Refusal, say, verbatim

_NO_PART = re.compile("plot|draw|show|visual|animat|display|^test|^main$|compare|check|numerical")
_LOOP = re.compile("desc?ent|desend|^b?gd$|^b?gd_|_b?gd$")
_ALSO_A_LOOP = re.compile("train|fit|optimi|minimi|learn|regress|run|update|step")
_NOT_BATCH = re.compile(
    "stoch|sgd|mini_?batch|mbgd|momentum|adam|rms|adagrad|newton|logistic|ridge|lasso|_reg$"
)
_GRADIENT = re.compile("grad|deriv|slope|partial|^d_?(j|cost|loss)")
_COST = re.compile("cost|loss|^j$|^j_|_j$|objective|mse|squared?_error|compute_error")
_NO_COST = re.compile("rmse|root|abs|r2|history")
_PREDICTION = re.compile("pred|hat|^h$|^err|resid")  # a function of these knows nothing of θ
_ALWAYS_SUPPLIED = ("m", "x", "X", "y", "Y")
_DEEPEST = 100  # Python parses deeper trees than it can walk by recursion, or pickle


class Question(NamedTuple):
    name: str
    sentence: Message
    answers: tuple[Role, ...]


class Unclear(Refusal):
    def __init__(self, question: Question) -> None:
        super().__init__(question.sentence)
        self.question = question


class Broken(Refusal):
    """The code itself is at fault, at a line if that is known."""

    def __init__(self, message: Message, line: int | None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Function:
    name: str
    arguments: dict[str, Role]
    outside: dict[str, Role]  # the globals that it leans on
    returns: tuple[str, ...]  # the name of each thing, where it has one
    written: bool
    repeats: bool  # a loop that does not makes one update for each call

    def takes(self, *roles: Role) -> bool:
        return any(role in roles for role in (*self.arguments.values(), *self.outside.values()))


@dataclass(frozen=True)
class Outline:
    text: str
    kept: Trimmed
    parts: dict[Role, Function]
    candidates: dict[Role, list[str]]  # for each part, the one that is tried comes first
    loop_uses_gradient: bool
    untried: list[str]


def outline_of(text: str, meanings: Mapping[str, Role]) -> Outline:
    kept = trimmed(_parsed(text))
    functions = {node.name: node for node in kept.module.body if isinstance(node, ast.FunctionDef)}
    candidates = _candidates(functions, meanings)
    if not any(candidates.values()):
        unasked = [name for name in functions if name not in meanings]
        if unasked:
            sentence = say("No cost, gradient or loop was recognised. What is {name}?", name=unasked[-1])
            raise Unclear(Question(unasked[-1], sentence, (*PARTS, Role.NOTHING)))
        raise Refusal(
            say(
                "There is no function to call. Put your loop in one, such as "
                "gradient_descent(X, y, theta, alpha, steps), or paste the steps that your program prints."
            )
        )
    parts = {
        part: _function(functions[names[0]], part, functions, kept, meanings)
        for part, names in candidates.items()
        if names
    }
    loop, gradient = parts.get(Role.LOOP), parts.get(Role.GRADIENT)
    used = [each.name for each in _reached(functions[loop.name], functions)] if loop else []
    uses = bool(loop and gradient and (gradient.name in used or loop.takes(Role.GRADIENT)))
    tried = {each.name for part in parts.values() for each in _reached(functions[part.name], functions)}
    return Outline(text, kept, parts, candidates, uses, [name for name in functions if name not in tried])


def _parsed(text: str) -> ast.Module:
    try:
        tree = ast.parse(text)
        compile(tree, "", "exec", dont_inherit=True)  # a misplaced return shows only now
        level: list[ast.AST] = [tree]
        for _ in range(_DEEPEST):
            level = [child for node in level for child in ast.iter_child_nodes(node)]
        if level:
            raise RecursionError
    except SyntaxError as error:
        wide = re.search("[（）：，；“”‘’【】]", error.msg)
        sentence = verbatim(f"{type(error).__name__}: {error.msg}")
        if wide:
            sentence = say("{sign} is a full-width sign, which Python does not take.", sign=wide[0])
        raise Broken(sentence, error.lineno) from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise Refusal(say("This cannot be read as Python.")) from error
    return tree


def _arguments(node: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in (*node.args.args, *node.args.kwonlyargs)]


def _required(node: ast.FunctionDef) -> list[str]:
    plain = node.args.args[: len(node.args.args) - len(node.args.defaults)]
    named = (
        each for each, default in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True) if not default
    )
    return [argument.arg for argument in (*plain, *named)]


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {
        each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)
    }


def _free(node: ast.FunctionDef) -> set[str]:
    declared = {name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names}
    own = _names(node, ast.Store) | {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    return (_names(node, ast.Load) - own) | declared


def _reached(node: ast.FunctionDef, functions: dict[str, ast.FunctionDef]) -> list[ast.FunctionDef]:
    """Itself, and the functions that it uses at any depth."""
    found = [node]
    for each in found:
        found += [
            functions[name] for name in sorted(_free(each) & functions.keys()) if functions[name] not in found
        ]
    return found


def _repeats(node: ast.FunctionDef, roles: Mapping[str, Role]) -> bool:
    def counts_steps(loop: ast.For) -> bool:
        numbers = (each.value for each in ast.walk(loop.iter) if isinstance(each, ast.Constant))
        named = Role.STEPS in roles_of(_names(loop.iter, ast.Load)).values()
        return named or any(isinstance(number, int | float) and number >= 5 for number in numbers)

    return Role.STEPS in roles.values() or any(
        isinstance(each, ast.While) or (isinstance(each, ast.For) and counts_steps(each))
        for each in ast.walk(node)
    )


def _candidates(functions: dict[str, ast.FunctionDef], meanings: Mapping[str, Role]) -> dict[Role, list[str]]:
    found: dict[Role, list[tuple[tuple[object, ...], str]]] = {part: [] for part in PARTS}
    for name, node in functions.items():
        words, roles = "_".join(words_of(name)), roles_of(_arguments(node))
        rate = Role.ALPHA in (*roles.values(), *roles_of(_free(node)).values())
        repeats = _repeats(node, roles)
        if name in meanings:
            part = meanings[name]
        elif _NO_PART.search(words):
            continue
        elif _LOOP.search(words) or (rate and (repeats or _ALSO_A_LOOP.search(words) or "grad" in words)):
            part = Role.LOOP
        elif _GRADIENT.search(words):
            part = Role.GRADIENT
        elif _COST.search(words) and not _NO_COST.search(words):
            part = Role.NOTHING if any(map(_PREDICTION.search, _arguments(node))) else Role.COST
        else:
            part = Role.LOOP if repeats and _ALSO_A_LOOP.search(words) else Role.NOTHING
        rank = name in meanings, not _NOT_BATCH.search(words), part is Role.LOOP and repeats
        if part in found:
            found[part].append(((*rank, bool(_LOOP.search(words)), node.lineno), name))
    ranked = {part: [name for _, name in sorted(its, reverse=True)] for part, its in found.items()}
    used = [each.name for loop in ranked[Role.LOOP][:1] for each in _reached(functions[loop], functions)]
    for names in (ranked[Role.COST], ranked[Role.GRADIENT]):
        names.sort(key=lambda name: (name not in meanings, name not in used))
    ranked[Role.LOOP][1:] = [name for name in ranked[Role.LOOP][1:] if name not in used]
    return ranked


def _function(
    node: ast.FunctionDef,
    part: Role,
    functions: dict[str, ast.FunctionDef],
    kept: Trimmed,
    meanings: Mapping[str, Role],
) -> Function:
    arguments, required = _arguments(node), _required(node)
    free = {name for each in _reached(node, functions) for name in _free(each)} - functions.keys()
    outside = sorted(free & {*kept.assigned, *_ALWAYS_SUPPLIED})
    known = roles_of(arguments)
    if {"a", "b"} <= set(arguments):  # y = ax + b, or y = a + bx
        del known["b"]
    if part is Role.LOOP and Role.STEPS not in known.values() and known.get("n"):
        known["n"] = Role.STEPS
    roles = {name: role for name, role in roles_of([*arguments, *outside]).items() if name not in arguments}
    roles |= known | {name: meanings[name] for name in (*arguments, *outside) if name in meanings}
    asked = [
        *required,
        *(name for name in outside if name not in kept.constants and not hasattr(builtins, name)),
    ]
    if unknown := [name for name in asked if name not in roles]:
        sentence = say("What is {name} in {function}?", name=unknown[0], function=node.name)
        raise Unclear(Question(unknown[0], sentence, tuple(role for role in Role if role is not Role.LOOP)))
    optional = (Role.TOLERANCE, Role.ZERO, Role.COST, Role.GRADIENT)  # a default of their own stands
    given = {name: role for name, role in roles.items() if name in asked or role not in optional}
    own = {name: given[name] for name in arguments if name in given}
    return Function(
        node.name,
        own,
        {name: given[name] for name in outside if name in given},
        tuple(_returned(node)),
        not all(map(_is_blank, node.body)),
        _repeats(node, given) or not any(role in PARAMETERS for role in own.values()),
    )


def _returned(node: ast.FunctionDef) -> Iterator[str]:
    last = max(
        (each for each in ast.walk(node) if isinstance(each, ast.Return)),
        key=lambda each: each.lineno,
        default=None,
    )
    value = last and last.value
    while isinstance(value, ast.Call) and len(value.args) == 1:  # np.array([w, b])
        value = value.args[0]
    for item in value.elts if isinstance(value, ast.Tuple | ast.List) else ():
        names = [name for name in _names(item, ast.Load) if name not in ("np", "float", "round", "m", "n")]
        yield item.id if isinstance(item, ast.Name) else names[0] if len(names) == 1 else ""


def _is_blank(statement: ast.stmt) -> bool:
    match statement:
        case ast.Return(None | ast.Constant(None | builtins.Ellipsis)):
            return True
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
    return does_nothing(statement)
