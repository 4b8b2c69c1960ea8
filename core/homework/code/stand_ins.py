"""What homework expects to find, and this Python lacks: plotting, and the NumPy of a few years ago."""

import ast
import builtins
from collections.abc import Iterator
from typing import Any

import numpy as np

_FOR_SHOW = {"matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly", "IPython", "ipywidgets", "tqdm"}
HOOK = "__single__"


class Nothing:
    """A module that is not here, and all that comes from it. Any use but arithmetic does nothing."""

    __all__ = ()

    def __init__(self, module: str, used: set[str]) -> None:
        self._module, self._used = module, used

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return (lambda *bounds, **_: range(*bounds)) if name == "trange" else self

    def __call__(self, *arguments: Any, **_: Any) -> Any:
        if self._module not in _FOR_SHOW:
            self._used.add(self._module)
        passes_on = self._module == "tqdm" and arguments
        return arguments[0] if passes_on else self

    def __getitem__(self, _: Any) -> Nothing:
        return self

    def __iter__(self) -> Iterator[Nothing]:
        return iter((self, self))  # fig, ax = plt.subplots()


def _input(*_: Any) -> None:
    raise EOFError("input()")


def builtins_with_stand_ins(used: set[str]) -> dict[str, Any]:
    """`used` gathers the missing modules that the code calls."""

    def imported(name: str, *arguments: Any, **options: Any) -> Any:
        package = name.partition(".")[0]
        if package not in _FOR_SHOW:
            try:
                return __import__(name, *arguments, **options)
            except ImportError:
                pass
        return Nothing(package, used)

    vars(np).update(mat=np.asmatrix, float=float, int=int, asscalar=np.ndarray.item)
    return vars(builtins) | {"__import__": imported, "input": _input, HOOK: _single}


def _single(value: Any, *place: Any) -> Any:
    """NumPy before 2.4 took an array of one number for that number, in float() and in a[i] = …"""
    lone = (
        isinstance(value, np.ndarray)
        and value.size == 1
        and all(isinstance(each, np.ndarray) for each in place)
    )
    return value.flat[0] if lone else value


def allow_single_arrays(module: ast.Module) -> None:
    def wrapped(*arguments: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(HOOK, ast.Load()), [*arguments], [])

    for node in [*ast.walk(module)]:
        match node:
            case (
                ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))])
                | ast.AugAssign(target=ast.Subscript(value=ast.Name(id=name)))
            ):
                node.value = wrapped(node.value, ast.Name(name, ast.Load()))
            case ast.Call(func=ast.Name(id="float"), args=[argument]):
                node.args = [wrapped(argument)]
    ast.fix_missing_locations(module)
