"""A shadow of each object that the program can reach, and the log of how they change."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import is_not, ne
from sys import getrefcount
from types import FunctionType
from typing import Any
from weakref import ref

from .atoms import MAX_SMALL_INT, MAX_STRING_LENGTH, MIN_SMALL_INT, PLAIN_TYPES, Verbatim
from .classes import is_program_class, name_of
from .diff import changed_spans
from .log import NEW, SPLICE, Log, Value
from .shapes import GENERATOR_PREFIXES, Shape, shape_of

MAX_ORDERED_SET = 256
"""A larger set is listed in the order of arrival, so that `add` needn't walk it."""

MIN_ALLOWANCE = 50_000


class Shadow:
    """An object as the log last described it."""

    __slots__ = ("children", "class_id", "id", "obj", "parts", "places", "shape", "values")

    def __init__(self, number: int, shape: Shape, obj: Any) -> None:
        self.id = number
        self.shape = shape
        self.class_id = id(type(obj))
        self.obj = obj
        """The object, which pins its address. After `Heap.release`, a weak reference or None."""
        self.parts: list[Any] = []
        self.values: list[Value] = []
        """The parts as they were logged. They outlast the parts in `Heap.release`."""
        self.children: list[Any] | None = None
        """The parts that are on the heap, once a rescan has needed them."""
        self.places: dict[Any, int] | None = None
        """Where in `parts` a dict's values are, once a write has needed them."""


class Heap:
    def __init__(self, log: Log) -> None:
        self.entries = log.entries
        self.shadows: dict[int, Shadow] = {}
        self.closures: defaultdict[str, list[Shadow]] = defaultdict(list)
        """The functions and generators that show each captured name."""
        self.sorting: set[int] = set()
        """Lists that are being sorted, which CPython makes look empty."""
        self.allowance = MIN_ALLOWANCE
        """How many more parts may be added before a rescan drops the unreachable objects."""
        self._last_id = 0
        self._shapes: dict[int, tuple[Shape, type]] = {}
        self._unread: list[Shadow] = []
        self._unvisited: dict[int, Shadow] = {}
        self._released = False

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def shape_of(self, cls: type) -> Shape:
        if id(cls) not in self._shapes:
            self._shapes[id(cls)] = shape_of(cls), cls
        return self._shapes[id(cls)][0]

    def value(self, obj: Any) -> Value:
        """How the log refers to `obj`. What is new in it is logged first."""
        cls = type(obj)
        if cls is int and MIN_SMALL_INT < obj < MAX_SMALL_INT:
            return f"{obj}"
        if cls is str and len(obj) <= MAX_STRING_LENGTH:
            return f"{obj!r}"
        value = self._refer(obj)
        if self._unread:
            self._read_unread()
        return value

    def refresh(self, shadow: Shadow) -> None:
        """Logs every difference between an object and its shadow."""
        self._compare(shadow)
        self._read_unread()

    def splice(self, shadow: Shadow, start: int, end: int, parts: list[Any]) -> None:
        """Logs that `parts` have replaced `shadow.parts[start:end]`."""
        self._splice(shadow, start, end, parts)
        if self._unread:
            self._read_unread()

    def append(self, shadow: Shadow, part: Any) -> None:
        value = self.value(part)
        self.entries += SPLICE, shadow.id, len(shadow.parts), 0, (value,)
        shadow.parts.append(part)
        shadow.values.append(value)
        shadow.children = None

    def replace(self, shadow: Shadow, place: int, part: Any) -> None:
        value = self.value(part)
        if value != shadow.values[place] or is_shortened(value):
            self.entries += SPLICE, shadow.id, place, 1, (value,)
        shadow.parts[place] = part
        shadow.values[place] = value
        shadow.children = None

    @contextmanager
    def rescan(self) -> Iterator[Callable[[Any], Value]]:
        """Yields a function to call on each root. Refreshes what they reach, and drops the rest."""
        self._unvisited, self.shadows = self.shadows, {}
        self.closures.clear()
        yield self._refer
        size = 0
        while self._unread:
            shadow = self._unread.pop()
            self._compare(shadow)
            size += len(shadow.parts) + 4
            if shadow.children is None:
                pairs = zip(shadow.parts, shadow.values, strict=False)
                shadow.children = [part for part, value in pairs if type(value) is int]
            for child in shadow.children:
                self._refer(child)
        if not self._released:
            _free_from_outside_in(self._unvisited)
        self._unvisited = {}
        self._released = False
        self.allowance = max(MIN_ALLOWANCE, 4 * size)

    def release(self) -> None:
        """Lets go of everything but atoms. Only `rescan` may be called next."""
        self._released = True
        in_use = {shadow.class_id for shadow in self.shadows.values()}
        for class_id in self._shapes.keys() - in_use:
            if is_program_class(self._shapes[class_id][1]):
                del self._shapes[class_id]
        for shadow in self.shadows.values():
            obj = shadow.obj
            shadow.obj = ref(obj) if _weak_list_offset(type(obj)) else None
            if shadow.children or not PLAIN_TYPES.issuperset(map(id, map(type, shadow.parts))):
                shadow.parts = []
                shadow.children = None

    def forget(self) -> None:
        """Lets go of the program's classes too, once there is nothing more to log."""
        self.shadows.clear()
        self.closures.clear()
        self._shapes.clear()

    def _refer(self, obj: Any) -> Value:
        cls = type(obj)
        if cls is str:
            if len(obj) <= MAX_STRING_LENGTH:
                return f"{obj!r}"
            self.allowance -= len(obj) // 256
        elif shadow := self.shadows.get(id(obj)):
            return shadow.id
        known = self._shapes.get(id(cls))
        shape = known[0] if known else self.shape_of(cls)
        if shape.kind == "atom":
            return shape.label(obj)

        shadow = self._unvisited.pop(id(obj), None)
        if shadow and (not self._released or _survived(shadow, obj)):
            shadow.obj = obj
        else:
            shadow = Shadow(self.new_id(), shape, obj)
            self.entries += NEW, shadow.id, shape.kind, name_of(cls), shape.label(obj)
            self.allowance -= 4
        self.shadows[id(obj)] = shadow
        self._unread.append(shadow)
        if shape.named:
            for name in _captured_names(obj):
                self.closures[name].append(shadow)
        return shadow.id

    def _read_unread(self) -> None:
        while self._unread:
            self._compare(self._unread.pop())

    def _compare(self, shadow: Shadow) -> None:
        if self.sorting and id(shadow.obj) in self.sorting:
            return
        old, new = shadow.parts, shadow.shape.read(shadow.obj)
        if not shadow.values:
            if new:
                shadow.places = None
                self._splice(shadow, 0, 0, new)
        elif not old:
            self._compare_released(shadow, new)
        elif len(old) != len(new) or any(map(is_not, old, new, strict=True)):
            is_large_set = shadow.shape.kind == "set" and len(new) > MAX_ORDERED_SET
            if is_large_set and type(old[0]) is not Verbatim is not type(new[0]):
                new = _in_order_of_arrival(old, new)
            shadow.places = None
            for start, old_end, new_end in changed_spans(old, new, is_not):
                self._splice(shadow, start, old_end, new[start:new_end])

    def _compare_released(self, shadow: Shadow, parts: list[Any]) -> None:
        values = self._values(shadow, 0, parts)
        if values != shadow.values:
            for start, old_end, new_end in changed_spans(shadow.values, values, ne):
                self.entries += SPLICE, shadow.id, start, old_end - start, values[start:new_end]
        shadow.parts, shadow.values = parts, values

    def _splice(self, shadow: Shadow, start: int, end: int, parts: list[Any]) -> None:
        values = self._values(shadow, start, parts)
        if values != shadow.values[start:end] or any(map(is_shortened, values)):
            self.entries += SPLICE, shadow.id, start, end - start, values
        shadow.parts[start:end] = parts
        shadow.values[start:end] = values
        shadow.children = None
        self.allowance -= len(parts)

    def _values(self, shadow: Shadow, start: int, parts: list[Any]) -> list[Value]:
        refer = self._refer
        if shadow.shape.named:
            return [refer(part) if place % 2 else part for place, part in enumerate(parts, start)]
        return [refer(part) for part in parts]


def is_shortened(value: Value) -> bool:
    """Whether two different atoms might share this text."""
    return type(value) is str and (len(value) > MAX_STRING_LENGTH or value.endswith(" digits)"))


_weak_list_offset: Callable[[type], int] = vars(type)["__weakrefoffset__"].__get__


def _survived(shadow: Shadow, obj: Any) -> bool:
    """Whether `obj` is the object that the shadow released, and not a new one at its address."""
    if shadow.class_id != id(type(obj)):
        return False
    return shadow.obj is None or shadow.obj() is obj


def _free_from_outside_in(garbage: dict[int, Shadow]) -> None:
    """Frees containers before their parts. Freeing a long chain at once overflows the stack."""
    held: dict[int, list[int]] = {}
    for address, shadow in garbage.items():
        held[address] = [id(part) for part in shadow.parts if id(part) in garbage]
        shadow.parts, shadow.children, shadow.places = [], None, None
    candidates = list(garbage)
    while candidates:
        address = candidates.pop()
        shadow = garbage.get(address)
        # One reference is the shadow's, and one the argument's.
        if shadow and getrefcount(shadow.obj) == 2:
            del garbage[address]
            shadow.obj = None
            candidates += held[address]


def _captured_names(obj: Any) -> tuple[str, ...]:
    if type(obj) is FunctionType:
        return obj.__code__.co_freevars
    if prefix := GENERATOR_PREFIXES.get(id(type(obj))):
        code = getattr(obj, prefix + "_code")
        return code.co_freevars + code.co_cellvars
    return ()


def _in_order_of_arrival(old: list[Any], new: list[Any]) -> list[Any]:
    arrivals = dict(zip(map(id, new), new, strict=True))
    kept = [arrivals.pop(id(item)) for item in old if id(item) in arrivals]
    return kept + list(arrivals.values())
