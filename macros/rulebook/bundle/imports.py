"""The imports that a file of rules can make, wherever in the file they stand."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

CATCH_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}
IMPORTERS = ("import_module", "__import__")


@dataclass(frozen=True)
class Import:
    module: str
    line: int
    names: tuple[str, ...] = ()
    """What `from` takes, which may be modules too."""
    optional: bool = False
    """The file has a plan for when the import fails."""


def find_imports(source: bytes) -> list[Import]:
    """Absolute imports only: a relative one stays within its package, which travels whole."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return []  # Loading the rules has reported it.
    by_call = any(name.encode() in source for name in IMPORTERS)
    return list(_within(tree.body, by_call))


def _within(nodes: Iterable[ast.AST], by_call: bool) -> Iterator[Import]:
    for node in nodes:
        match node:
            case ast.Import(names):
                yield from (Import(alias.name, node.lineno) for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield Import(module, node.lineno, tuple(alias.name for alias in names))
            case ast.If(test) if ast.unparse(test) in NEVER_TRUE:
                yield from _within(node.orelse, by_call)
            case ast.Try(body, handlers) if any(_forgives(one.type) for one in handlers):
                yield from (replace(found, optional=True) for found in _within(body, by_call))
                yield from _within([*handlers, *node.orelse, *node.finalbody], by_call)
            case ast.With([ast.withitem(ast.Call(_, [*errors]))], body) if any(
                map(_forgives, errors)
            ):
                yield from (replace(found, optional=True) for found in _within(body, by_call))
            case ast.expr():
                yield from _calls(node) if by_call else ()
            case _:
                yield from _within(ast.iter_child_nodes(node), by_call)


def _forgives(errors: ast.expr | None) -> bool:
    if isinstance(errors, ast.Tuple):
        return any(map(_forgives, errors.elts))
    return errors is None or getattr(errors, "id", "") in CATCH_IMPORT_ERRORS


def _calls(expression: ast.expr) -> Iterator[Import]:
    for node in ast.walk(expression):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [ast.Constant(str(module)), *_]):
                if name in IMPORTERS and not module.startswith("."):
                    yield Import(module, node.lineno)
