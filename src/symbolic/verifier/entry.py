"""Finds a program's inputs: the calls that ask for them, or a function's parameters."""

import ast
from dataclasses import dataclass

from .inputs import NONDET, InputType
from .syntax import yields

_ANNOTATIONS: dict[str, InputType] = {
    **{"int": "int", "bool": "bool", "str": "str"},
    **dict.fromkeys(("list[int]", "List[int]", "typing.List[int]"), "list[int]"),
}


@dataclass
class Parameter:
    name: str
    type: InputType
    keyword: bool


@dataclass
class Entry:
    """The function that is called once the top level has run."""

    name: str
    line: int
    parameters: list[Parameter]
    fault: str | None
    """Why it can't be called."""


def functions_of(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def _names_in(node: ast.AST, tree: ast.Module) -> set[str]:
    """Those that it reads. One that the tree imports under another name counts as both."""
    parts = list(ast.walk(node))
    names = {n.id for n in parts if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    attributes = {n.attr for n in parts if isinstance(n, ast.Attribute)}
    imports = (n for top in tree.body if isinstance(top, ast.ImportFrom) for n in top.names)
    return names | {n.name for n in imports if n.asname in names} | (NONDET.keys() & attributes)


def types_asked_for(tree: ast.Module) -> list[InputType]:
    names = _names_in(tree, tree)
    return [kind for name, kind in NONDET.items() if name in names]


def _reached_from_top(tree: ast.Module) -> set[str]:
    """The names that the top level mentions, and those in the definitions that they lead to."""
    definitions = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    reached = {
        name for node in tree.body if node not in definitions for name in _names_in(node, tree)
    }
    while found := [node for node in definitions if node.name in reached]:
        for node in found:
            definitions.remove(node)
            reached |= _names_in(node, tree)
    return reached


def default_function(tree: ast.Module) -> ast.FunctionDef | None:
    """The last one, unless the top level asks for inputs, or calls it and it can't be given any."""
    last = next((node for node in reversed(tree.body) if isinstance(node, ast.FunctionDef)), None)
    reached = _reached_from_top(tree)
    if not last or not reached.isdisjoint(NONDET):
        return None
    entry = entry_for(last)
    return last if last.name not in reached or (entry.parameters and not entry.fault) else None


def entry_for(function: ast.FunctionDef) -> Entry:
    entry = Entry(function.name, function.lineno, [], None)
    given = function.args
    for parameter in (*given.posonlyargs, *given.args, *given.kwonlyargs):
        written = ast.unparse(parameter.annotation).strip("'") if parameter.annotation else ""
        if written not in _ANNOTATIONS:
            entry.fault = (
                f"Nothing calls {function.name}(), and its parameter {parameter.arg} needs one of"
                " the annotations int, bool, str or list[int] to be an input."
            )
            break
        keyword = parameter in given.kwonlyargs
        entry.parameters.append(Parameter(parameter.arg, _ANNOTATIONS[written], keyword))
    if given.vararg or given.kwarg:
        entry.fault = (
            f"The verifier cannot give inputs to the starred parameter of {function.name}()."
        )
    if yields(function):
        entry.fault = f"{function.name}() is a generator, so a call alone runs none of it."
    return entry


def input_names(tree: ast.Module) -> dict[int, list[str]]:
    """By line and in order, for each assignment such as `x = nondet_int()`."""
    names: dict[int, list[str]] = {}

    def assign(target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Tuple(elts=targets), ast.Tuple(elts=values):
                for pair in zip(targets, values, strict=False):
                    assign(*pair)
            case ast.Name(id=name), ast.Call(func=f) if not _names_in(f, tree).isdisjoint(NONDET):
                names.setdefault(f.lineno, []).append(name)

    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[target], value=value):
                assign(target, value)
            case ast.AnnAssign(target=target, value=ast.Call() as value):
                assign(target, value)
    return names
