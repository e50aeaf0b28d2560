"""What each line of a code object can bind, read from its bytecode before it runs."""

from collections import defaultdict
from dataclasses import dataclass, field
from dis import Instruction, get_instructions
from inspect import (
    CO_ASYNC_GENERATOR,
    CO_COROUTINE,
    CO_GENERATOR,
    CO_OPTIMIZED,
    CO_VARARGS,
    CO_VARKEYWORDS,
)
from types import CodeType

from .classes import is_shown

RESUMABLE = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR


@dataclass(slots=True)
class LinePlan:
    own: list[str] = field(default_factory=list)
    globals: list[str] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    comprehension: list[str] = field(default_factory=list)
    unprobed: bool = False
    """It may write to an object with no probe to say which."""
    iterates_set: bool = False
    simple: bool = True
    """It binds nothing but `own`."""
    visited: bool = False
    is_special: bool = True
    """It is not yet visited, or it iterates over a set."""


class Plan:
    def __init__(
        self, code: CodeType, number: int, module: int, unprobed: set[int], set_loops: set[int]
    ) -> None:
        self.code = code
        self.number = number
        self.module = module
        """The number of the plan for the top level of its file."""
        self.is_module = number == module
        self.kind = _kind(code)
        self.resumable = bool(code.co_flags & RESUMABLE)
        self.has_namespace = not code.co_flags & CO_OPTIMIZED
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        self.parameters = list(filter(is_shown, code.co_varnames[:count]))
        self.free = [] if self.has_namespace else list(filter(is_shown, code.co_freevars))
        self.shared = set() if self.has_namespace else {*code.co_cellvars, *code.co_freevars}
        self.on_entry = [] if self.kind == "annotation" else self.parameters + self.free

        instructions = list(get_instructions(code))
        self.line_at = {step.offset: step.line_number for step in instructions}
        self.unpacking_calls = {s.offset for s in instructions if s.opname == "CALL_FUNCTION_EX"}
        self.comprehensions = _comprehensions(instructions)
        self.globals = sorted(
            {step.argval for step in instructions if step.opname.endswith(("_GLOBAL", "_NAME"))}
        )
        self.lines: defaultdict[int, LinePlan] = defaultdict(LinePlan)
        self._plan_lines(instructions, unprobed, set_loops)
        bound = (name for line in self.lines.values() for name in line.own + line.cells)
        self.names = {*self.on_entry, *bound}
        self._mentioned: set[str] | None = None
        if any(step.argrepr == "INTRINSIC_IMPORT_STAR" for step in instructions):
            self._mentioned = _names_in(code)

    def shows_global(self, name: str) -> bool:
        """Of the many names that `import *` binds, only those that the file uses are shown."""
        is_mentioned = self._mentioned is None or name in self._mentioned
        return self.kind == "module" and is_shown(name) and is_mentioned

    def is_in_comprehension(self, name: str, offset: int) -> bool:
        return any(name == bound and offset in span for bound, span in self.comprehensions)

    def _plan_lines(
        self, steps: list[Instruction], unprobed: set[int], set_loops: set[int]
    ) -> None:
        for number in {step.line_number for step in steps if step.line_number}:
            line = self.lines[number]
            line.unprobed = number in unprobed
            line.iterates_set = number in set_loops
        for step in [] if self.kind == "annotation" else steps:
            # An instruction with no line, such as the `del` that ends an `except`, can follow any.
            lines = [self.lines[step.line_number]] if step.line_number else self.lines.values()
            for line in lines:
                self._plan_instruction(step, line)
        for line in self.lines.values():
            line.simple = not (line.globals or line.cells or line.comprehension or line.unprobed)

    def _plan_instruction(self, step: Instruction, line: LinePlan) -> None:
        for name, span in self.comprehensions:
            if step.offset in span:
                _add(line.comprehension, name)
        if step.argrepr == "INTRINSIC_IMPORT_STAR":
            line.unprobed = True
        place = step.opname.partition("_")[2]
        for name in _stored_names(step):
            if place == "GLOBAL":
                _add(line.globals, name)
            elif place == "DEREF":
                _add(line.cells, name)
            elif place == "NAME" or (place.startswith("FAST") and not self.has_namespace):
                _add(line.own, name)


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if type(each) is CodeType)
    return set(code.co_names).union(*inner)


def _stored_names(step: Instruction) -> tuple[str, ...]:
    if not step.opname.startswith(("STORE_", "DELETE_")) or step.opname.endswith("_ATTR"):
        return ()
    names = step.argval if type(step.argval) is tuple else (step.argval,)
    return names[:1] if step.opname == "STORE_FAST_LOAD_FAST" else names


def _add(names: list[str], name: str) -> None:
    if is_shown(name) and name not in names:
        names.append(name)


def _kind(code: CodeType) -> str:
    name = code.co_name
    if name in ("<module>", "<lambda>", "<genexpr>"):
        return name.strip("<>")
    if name == "__annotate__" or name.startswith("<") or ".format" in code.co_varnames:
        return "annotation"
    if not code.co_flags & CO_OPTIMIZED:
        return "class"
    return "generator" if code.co_flags & RESUMABLE else "function"


def _comprehensions(steps: list[Instruction]) -> list[tuple[str, range]]:
    """Each variable of an inlined comprehension, with the offsets at which it hides its name."""
    found = []
    saved: list[Instruction] = []
    for step in steps:
        if step.opname == "LOAD_FAST_AND_CLEAR":
            saved.append(step)
        elif step.opname == "FOR_ITER":
            after = [later for later in steps if later.offset > step.argval]
            for save in saved:
                restore = next(later for later in after if save.argval in _stored_names(later))
                found.append((save.argval, range(save.offset + 2, restore.offset + 1)))
            saved.clear()
        elif step.opname == "GET_ANEXT":
            saved.clear()
    return [(name, span) for name, span in found if is_shown(name)]
