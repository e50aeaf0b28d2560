"""Turns `sys.monitoring` events into steps."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from opcode import opmap, opname
from sys import _getframe, monitoring
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodDescriptorType
from typing import Any

from . import host
from .calls import NO_RECEIVER, NOTHING, UNKNOWN, describe, library_effect, may_write
from .classes import is_program_class, name_of
from .errors import renumber, safe_message
from .expressions import PlacesBySpan
from .frames import Frame
from .instrument import Program
from .log import (
    BACK,
    CALL,
    CODE,
    EXPRESSION,
    FAILED_PART,
    LEAVE,
    RAISE,
    RESUME,
    RETURN,
    YIELD,
    Halt,
)
from .places import Span, span_at
from .plans import LinePlan, Plan
from .probes import Probes
from .reach import reachable_by
from .recursion import RecursionGuard
from .stack import Stack
from .test_results import TEST_MODULES, note_test
from .unknowable import BUILTIN_CAUSES, cause_in_library, has_order, is_numpy_random
from .writes import GROWN, MEMBER, POPPED, WHOLE, Extent

TOOL = 4
DISABLE = monitoring.DISABLE
_on = monitoring.events
_EVERYWHERE = _on.PY_START | _on.PY_RESUME | _on.PY_THROW | _on.PY_UNWIND | _on.RAISE | _on.RERAISE
_IN_PROGRAM = _on.LINE | _on.JUMP | _on.CALL | _on.PY_RETURN | _on.PY_YIELD


class Monitor:
    def __init__(
        self, program: Program, stack: Stack, guard: RecursionGuard, expressions: PlacesBySpan
    ) -> None:
        self.expressions = expressions
        self.parts: dict[str, dict[Span, int]] = {}
        """By file, the number of each part of a line, if the run reports those."""
        self.stack = stack
        self.log = stack.log
        self.entries = stack.log.entries
        self.guard = guard
        self.plans: dict[int, Plan] = {}
        self.paused: dict[int, Frame] = {}
        """Generators' frames by address, which a frame object keeps for as long as it can run."""
        self.described: dict[int, tuple[Any, tuple[str, Any, Any]]] = {}
        self.methods: dict[object, tuple[str, Any, Any]] = {}
        self._plan(program.code, 0, program)

    def add_module(self, program: Program) -> None:
        """Follows the code of one more file, while the program runs."""
        first = len(self.plans)
        self._plan(program.code, first, program)
        for plan in islice(self.plans.values(), first, None):
            monitoring.set_local_events(TOOL, plan.code, _IN_PROGRAM)

    @contextmanager
    def looking_away(self) -> Iterator[None]:
        """For the tracer's own long work, during which no finalizer of the program's may run."""
        collecting, events = gc.isenabled(), monitoring.get_events(TOOL)
        gc.disable()
        monitoring.set_events(TOOL, 0)
        try:
            yield
        finally:
            monitoring.set_events(TOOL, events)
            if collecting:
                gc.enable()

    @property
    def is_watching(self) -> bool:
        return monitoring.get_tool(TOOL) is not None

    def _plan(self, code: CodeType, module: int, program: Program) -> None:
        plan = Plan(code, len(self.plans), module, program.unprobed, program.set_loops)
        self.plans[id(code)] = plan
        self.entries += CODE, code.co_name, plan.kind, plan.free, plan.globals
        for constant in code.co_consts:
            if type(constant) is CodeType:
                self._plan(constant, module, program)

    def __enter__(self) -> None:
        callbacks: dict[int, Callable[..., object]] = {
            _on.LINE: self.on_line,
            _on.JUMP: self.on_jump,
            _on.CALL: self.on_call,
            _on.PY_START: self.on_start,
            _on.PY_RESUME: self.on_resume,
            _on.PY_THROW: self.on_throw,
            _on.PY_RETURN: self.on_return,
            _on.PY_YIELD: self.on_yield,
            _on.PY_UNWIND: self.on_unwind,
            _on.RAISE: self.on_raise,
            _on.RERAISE: self.on_reraise,
        }
        monitoring.use_tool_id(TOOL, "lockstep")
        for event, callback in callbacks.items():
            monitoring.register_callback(TOOL, event, callback)
        for plan in self.plans.values():
            monitoring.set_local_events(TOOL, plan.code, _IN_PROGRAM)
        monitoring.set_events(TOOL, _EVERYWHERE)

    def __exit__(self, *_: object) -> None:
        monitoring.set_events(TOOL, 0)
        for plan in self.plans.values():
            monitoring.set_local_events(TOOL, plan.code, 0)
        monitoring.free_tool_id(TOOL)

    def on_line(self, _: CodeType, number: int) -> None:
        """Most of a run's time goes here, at some 30 ns for each bytecode instruction."""
        stack, log = self.stack, self.log
        frame = stack.top
        line = frame.line
        if frame.writes or frame.stale or not line.simple or stack.always_rescan or log.ended:
            if log.ended:
                raise Halt
            if frame.sorting:
                self._finish_sorting(frame)
            stack.log_changes()
            frame.writes = []
            frame.stale = False
        elif line.own:
            frame.update_top(line.own)
        line = frame.line = frame.plan.lines[number]
        self.entries.append(~number)
        log.steps += 1
        if line.is_special or log.steps >= log.due:
            self._on_special_line(line)

    def _on_special_line(self, line: LinePlan) -> None:
        if line.iterates_set:
            self.stack.mark_unknowable("set-order")
        # A line that hangs or kills the interpreter most often does so at its first visit.
        if self.log.steps >= self.log.due or not line.visited:
            line.visited, line.is_special = True, line.iterates_set
            self.log.deliver()

    def on_jump(self, code: CodeType, origin: int, target: int) -> object:
        """A loop within one line has no LINE event of its own, though `settrace` reports one."""
        line_at = self.plans[id(code)].line_at
        number = line_at[target]
        if target > origin or number is None or number != line_at[origin]:
            return DISABLE
        return self.on_line(code, number)

    def on_start(self, code: CodeType, _: int) -> object:
        plan = self.plans.get(id(code))
        if plan is None:
            return self._on_library(code, _getframe(1))
        stack = self.stack
        frame = self._enter(Frame(plan, stack.heap), _getframe(1), CALL)
        if plan.is_module:
            stack.modules[plan.number] = frame
        if stack.always_rescan:
            stack.rescan()
        else:
            frame.update_top(plan.on_entry)
        return None

    def on_resume(self, code: CodeType, _: int) -> object:
        if id(code) not in self.plans:
            return self._on_library(code, _getframe(1))
        return self._resume(code, _getframe(1))

    def on_throw(self, code: CodeType, _: int, error: BaseException) -> None:
        if id(code) not in self.plans:
            self._on_library(code, _getframe(1))
        elif self.stack.hold_nothing or type(error) is not GeneratorExit:
            # Otherwise no generator has a handler to run, and closing one is not worth a step.
            self._resume(code, _getframe(1))

    def on_return(self, _: CodeType, __: int, value: object) -> None:
        stack = self.stack
        frame = stack.top
        if frame.sorting:
            self._finish_sorting(frame)
        if len(stack.frames) == 1:
            stack.log_changes()
        else:
            self._leave(RETURN, None if frame.plan.has_namespace else value)

    def on_yield(self, _: CodeType, __: int, value: object) -> None:
        frame = self.stack.top
        self.paused[id(frame.live)] = frame
        self._leave(YIELD, value)

    def on_unwind(self, code: CodeType, *_: object) -> None:
        if self._is_top(code, _getframe(1)):
            self.stack.log_changes()
            if len(self.stack.frames) > 1:
                self._pop()

    def on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        if self.log.ended:
            return
        if type(error) is MemoryError and host.memory_ran_out():
            self.log.halt({"kind": "limit", "limit": "memory"})
        if self._is_top(code, _getframe(1)) and not _ends_await(code, offset, error):
            self._raise(error)
            # When an exception comes out of a call, `offset` is the instruction before that call.
            offset = _getframe(1).f_lasti
            is_in_main = self.expressions and self.stack.top.plan.module == 0
            if is_in_main and (place := self.expressions.get(span_at(code, offset))):
                self.entries += EXPRESSION, *place, name_of(type(error))
            parts = self.parts.get(code.co_filename)
            ends_loop = type(error) is StopIteration and _operation(code, offset) == "FOR_ITER"
            if parts and not ends_loop and (number := parts.get(span_at(code, offset))) is not None:
                self.entries += FAILED_PART, number, name_of(type(error))

    def on_reraise(self, code: CodeType, offset: int, error: BaseException) -> None:
        """Only a bare `raise` is a step. The end of a `finally` raises again too."""
        if self._is_top(code, _getframe(1)) and code.co_code[offset] == opmap["RAISE_VARARGS"]:
            self._raise(error)

    def on_call(self, code: CodeType, offset: int, function: Any, first: Any) -> object:
        stack = self.stack
        frame, cls = stack.top, type(function)
        if type(first) is Probes or offset in frame.plan.unpacking_calls:
            return DISABLE
        member, frame.member = frame.member, ()
        if frame.arguments:
            self._confine(frame, offset, function, frame.arguments)
        if cls is FunctionType:
            return None
        if cls is type:
            # `map` and its kind keep their first argument, to call it where no event shows.
            if callable(first) and not is_program_class(function) and may_write(first):
                stack.always_rescan = True
            # The probes know such a call only by the name that the program gives it.
            if (function is list or function is tuple) and has_order(first):
                stack.mark_unknowable("set-order")
            return None
        # A method of a built-in type hashes by its address, and runs no code to do so.
        known = cls is MethodDescriptorType and self.methods.get(function)
        name, effect, receiver = known or self._describe(function)
        if name in BUILTIN_CAUSES:
            stack.mark_unknowable(BUILTIN_CAUSES[name])
        elif effect is UNKNOWN:
            frame.stale |= frame.confined != offset
            if is_numpy_random(function, first):
                stack.mark_unknowable("random")
        elif effect is GROWN and receiver is NO_RECEIVER:
            stack.note((first, GROWN, None))
        elif effect is not NOTHING:
            obj = first if receiver is NO_RECEIVER else receiver
            self._on_write(name, effect, obj, member, arguments=code.co_code[offset + 1])
        return None

    def _confine(self, frame: Frame, offset: int, function: Any, arguments: list[Any]) -> None:
        frame.arguments, frame.confined = None, 0
        # A call that is known to write little is followed more cheaply without this.
        is_known = type(function) is BuiltinFunctionType and describe(function)[1] is not UNKNOWN
        reached = None if is_known else reachable_by(self.stack.heap, function, arguments)
        if reached is not None:
            frame.confined = offset
            frame.writes += ((obj, WHOLE, None) for obj in reached)

    def _describe(self, function: Any) -> tuple[str, Any, Any]:
        if known := self.described.get(id(function)):
            return known[1]
        described = name, _, receiver = describe(function)
        if type(function) is MethodDescriptorType:
            self.methods[function] = described
        elif name and receiver is NO_RECEIVER:
            self.described[id(function)] = function, described
        return described

    def _on_write(
        self, name: str, extent: Extent, obj: Any, member: tuple[Any, ...], arguments: int
    ) -> None:
        stack = self.stack
        frame, key = stack.top, None
        if obj is monitoring.MISSING:
            frame.stale = True
        elif extent is POPPED and arguments:
            extent = WHOLE
        elif extent is MEMBER:
            extent, key = (MEMBER, member[0]) if member else (WHOLE, None)
        elif name == "set.pop" and has_order(obj):
            stack.mark_unknowable("set-order")
        elif name == "list.sort":
            if frame.sorting:
                stack.heap.sorting.discard(frame.sorting)
            frame.sorting = id(obj)
        stack.note((obj, extent, key))

    def _finish_sorting(self, frame: Frame) -> None:
        self.stack.heap.sorting.discard(frame.sorting)
        frame.sorting = 0

    def _on_library(self, code: CodeType, live: FrameType) -> object:
        if code.co_filename.startswith("<tracer>"):
            return DISABLE
        stack = self.stack
        if not stack.frames:
            return None
        module = live.f_globals.get("__name__")
        module = module if type(module) is str else ""
        if module in TEST_MODULES:
            note_test(self.log, live)
        cause = cause_in_library(module, code)
        if cause:
            stack.mark_unknowable(cause)
        effect, parameter = library_effect(module, code)
        if effect is NOTHING:
            return None if cause else DISABLE
        if isinstance(effect, Extent):
            stack.note((live.f_locals.get(parameter), effect, None))
        elif not _is_confined(stack.top):
            stack.top.stale = True
        return None

    def _is_top(self, code: CodeType, live: FrameType) -> bool:
        """False for library code, and for a frame that was refused before it started."""
        return id(code) in self.plans and not self.log.ended and self.stack.top.live is live

    def _enter(self, frame: Frame, live: FrameType, event: int) -> Frame:
        stack, log = self.stack, self.log
        if log.ended:
            raise Halt
        depth = 1
        if stack.frames:
            caller = stack.top
            depth = self.guard.admit(live, caller.live, caller.depth)
            if caller.confined and _is_confined(caller):
                caller.stale = True
            if caller.sorting:
                stack.heap.sorting.add(caller.sorting)
            if frame.plan.resumable:
                stack.note((live.f_generator, WHOLE, None))
            stack.log_changes()
            log.steps += 1
        frame.attach(live, depth)
        stack.frames.append(frame)
        stack.top = frame
        self.entries += event, frame.id, frame.plan.number, live.f_lineno or 0
        return frame

    def _resume(self, code: CodeType, live: FrameType) -> None:
        plan = self.plans[id(code)]
        frame = self.paused.pop(id(live), None)
        if frame is None or frame.plan is not plan:
            frame = Frame(plan, self.stack.heap)
        self._enter(frame, live, RESUME)
        if self.stack.always_rescan:
            self.stack.rescan()
        else:
            frame.rescan(self.stack.heap.value)
        self.entries.append(BACK)

    def _raise(self, error: BaseException) -> None:
        frame = self.stack.top
        if frame.sorting:
            self._finish_sorting(frame)
        renumber(error)
        value = self.stack.log_changes_with(error)
        self.entries += RAISE, frame.live.f_lineno or 0, value, safe_message(error)
        self.log.steps += 1

    def _leave(self, event: int, obj: object) -> None:
        stack, log = self.stack, self.log
        if log.ended:
            raise Halt
        value = stack.log_changes_with(obj)
        log.entries += event, stack.top.live.f_lineno or 0, value
        log.steps += 1
        self._pop()

    def _pop(self) -> None:
        stack = self.stack
        frame = stack.frames.pop()
        stack.top = stack.frames[-1]
        self.entries.append(LEAVE)
        if frame.plan.resumable:
            stack.note((frame.live.f_generator, WHOLE, None))
        if not frame.plan.is_module:
            frame.detach()


def _is_confined(frame: Frame) -> bool:
    """Whether the frame is waiting for a call whose reach is known."""
    return frame.confined > 0 and frame.confined == frame.live.f_lasti


def _ends_await(code: CodeType, offset: int, error: BaseException) -> bool:
    """Whether it is only Python's way to end an `await`, a `yield from` or an `async for`."""
    is_signal = type(error) is StopIteration or type(error) is StopAsyncIteration
    return is_signal and _operation(code, offset) in ("SEND", "CLEANUP_THROW")


def _operation(code: CodeType, offset: int) -> str:
    """The offset may be that of a cache entry after the instruction."""
    while not code.co_code[offset]:
        offset -= 2
    return opname[code.co_code[offset]]
