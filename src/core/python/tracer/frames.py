"""A frame of the program, and the log of its variables."""

from collections.abc import Callable
from sys import _getframe
from types import FrameType
from typing import Any

from .atoms import MAX_SMALL_INT, MIN_SMALL_INT, PLAIN_TYPES
from .classes import inherits
from .heap import Heap, is_shortened
from .log import BIND, Value
from .plans import LinePlan, Plan
from .writes import Write

UNBOUND = object()
_RELEASED = object()
_NO_LINE = LinePlan()


class Frame:
    __slots__ = (
        "arguments",
        "bound",
        "confined",
        "depth",
        "given",
        "heap",
        "id",
        "line",
        "live",
        "look_up",
        "member",
        "namespace",
        "plan",
        "sorting",
        "stale",
        "target",
        "values",
        "writes",
    )

    def __init__(self, plan: Plan, heap: Heap) -> None:
        self.id = 0
        self.plan = plan
        self.heap = heap
        self.line = _NO_LINE
        self.bound: dict[str, Any] = {}
        self.values: dict[str, Value | None] = {}
        """The variables as they were logged. A comprehension's names are marked with a dot."""
        self.writes: list[Write] = []
        """What the current line has written to, or is about to."""
        self.stale = False
        """The current line has run code whose writes are unknown."""
        self.sorting = 0
        self.member: tuple[Any, ...] = ()
        """The argument of the `add` that is about to be called, if a probe saw it."""
        self.given: tuple[Any, ...] = ()
        """The arguments so far of the library calls that are being put together."""
        self.arguments: list[Any] | None = None
        """All the arguments of the call that is about to be made, if probes saw them."""
        self.confined = 0
        """The offset of the last call, if `writes` has all that the call can reach."""
        self.target: Any = None
        """The container of a subscript store, while its key is being worked out."""

    def attach(self, live: FrameType, depth: int) -> None:
        self.id = self.id or self.heap.new_id()
        self.live = live
        self.depth = depth
        namespace: Any = live.f_locals
        if self.plan.has_namespace:
            # A metaclass can supply any mapping, and only a dict can be read without running it.
            namespace = namespace if inherits(type(namespace), dict) else {}
            self.look_up: Callable[[str, Any], Any] = vars(dict)["get"].__get__(namespace)
        else:
            self.look_up = namespace.get
        self.namespace = namespace

    def detach(self) -> None:
        """Lets the frame's variables die when they would have."""
        del self.live, self.namespace, self.look_up
        self.bound = {}

    def _bind(self, name: str, obj: Any) -> None:
        self.bound[name] = obj
        value = self.values[name] = None if obj is UNBOUND else self.heap.value(obj)
        self.heap.entries += BIND, self.id, name, value

    def update(self, names: list[str]) -> None:
        for name in names:
            obj = self.look_up(name, UNBOUND)
            if obj is not self.bound.get(name, UNBOUND) and not self._is_hidden(name):
                self._bind(name, obj)

    def update_top(self, names: list[str]) -> None:
        """A quicker `update`, for the frame on top of the stack while it is in no comprehension."""
        bound = self.bound
        for name in names:
            obj = self.look_up(name, UNBOUND)
            if name in bound and bound[name] is obj:
                continue
            if type(obj) is int and MIN_SMALL_INT < obj < MAX_SMALL_INT:
                value = f"{obj}"
            elif obj is not UNBOUND:
                value = self.heap.value(obj)
                self.stale |= self.heap.allowance < 0
            elif name in bound:
                value = None
            else:
                continue
            bound[name] = obj
            self.values[name] = value
            self.heap.entries.extend((name, value))

    def update_comprehension(self, names: list[str]) -> None:
        for name in names:
            obj = self._comprehension_variable(name)
            if obj is not self.bound.get("." + name, UNBOUND):
                self._bind("." + name, obj)

    def rescan(self, refer: Callable[[Any], Value]) -> None:
        """Logs every variable that differs from what was last logged."""
        plan, values = self.plan, self.values
        items = dict.items(self.namespace) if plan.has_namespace else self.namespace.items()
        found = {name: obj for name, obj in items if name in plan.names or plan.shows_global(name)}
        for name in {name: None for name, _ in plan.comprehensions}:
            found["." + name] = self._comprehension_variable(name)
            if self._is_hidden(name):
                found[name] = self.bound.get(name, UNBOUND) if name in values else UNBOUND
        for name in values:
            found.setdefault(name, UNBOUND)
        for name, obj in found.items():
            if obj is _RELEASED:
                continue
            value = None if obj is UNBOUND else refer(obj)
            if value != values.get(name) or (
                value is not None and is_shortened(value) and self._is_another(name, obj)
            ):
                values[name] = value
                self.heap.entries += BIND, self.id, name, value
        self.bound = found

    def release(self) -> None:
        """Lets go of everything but atoms. Only `rescan` may be called next."""
        for name, obj in self.bound.items():
            if obj is not UNBOUND and id(type(obj)) not in PLAIN_TYPES:
                self.bound[name] = _RELEASED

    def _is_another(self, name: str, obj: Any) -> bool:
        known = self.bound.get(name, _RELEASED)
        return known is not obj and known is not _RELEASED

    def _is_hidden(self, name: str) -> bool:
        """In a function, a comprehension borrows the slot of any variable with the same name."""
        plan = self.plan
        if plan.has_namespace or not plan.comprehensions:
            return False
        return plan.is_in_comprehension(name, self.live.f_lasti)

    def _comprehension_variable(self, name: str) -> Any:
        if not self.plan.is_in_comprehension(name, self.live.f_lasti):
            return UNBOUND
        variables = self.live.f_locals
        if self.plan.has_namespace and type(variables) is not _Variables:
            return UNBOUND
        return variables.get(name, UNBOUND)


_Variables = type((lambda: _getframe().f_locals)())
