"""The program's frames, and the choice between logging known writes and rescanning the heap."""

import gc
from typing import Any

from .files import log_files
from .frames import Frame
from .heap import Heap
from .log import UNKNOWABLE, Log, Value
from .unknowable import Cause
from .writes import Write, apply_writes


class Stack:
    top: Frame

    def __init__(self, log: Log, *, always_rescan: bool, hold_nothing: bool) -> None:
        self.log = log
        self.heap = Heap(log)
        self.frames: list[Frame] = []
        self.modules: dict[int, Frame] = {}
        """By its plan's number, the frame that has each file's globals. It outlasts the import."""
        self.always_rescan = always_rescan or hold_nothing
        self.hold_nothing = hold_nothing
        """The tracer keeps none of the program's objects alive between two events."""

    def note(self, write: Write) -> None:
        if not self.always_rescan:
            self.top.writes.append(write)

    def mark_unknowable(self, cause: Cause) -> None:
        self.log.entries += UNKNOWABLE, cause

    def log_changes(self) -> None:
        """Logs what the top frame's line has done so far."""
        frame, heap = self.top, self.heap
        line = frame.line
        unknown = self.always_rescan or frame.stale or line.unprobed
        if unknown or heap.allowance < 0 or (frame.writes and not apply_writes(heap, frame.writes)):
            self.rescan()
        elif line.simple:
            if line.own:
                frame.update_top(line.own)
        else:
            frame.update(line.own)
            frame.update_comprehension(line.comprehension)
            self.modules[frame.plan.module].update(line.globals)
            for name in line.cells:
                self._update_cell(name)

    def log_changes_with(self, obj: Any) -> Value:
        """Also logs an object that no variable may hold, such as a returned value."""
        if self.always_rescan:
            return self.rescan(obj)
        self.log_changes()
        return self.heap.value(obj)

    def rescan(self, extra_root: Any = None) -> Value:
        # A collection here would run the program's finalizers where no event is reported.
        collecting = gc.isenabled()
        gc.disable()
        frames = dict.fromkeys((*self.frames, *self.modules.values()))
        try:
            log_files(self.log)
            with self.heap.rescan() as refer:
                for frame in frames:
                    frame.rescan(refer)
                value = refer(extra_root)
            if self.hold_nothing:
                self.heap.release()
                for frame in frames:
                    frame.release()
        finally:
            if collecting:
                gc.enable()
        return value

    def _update_cell(self, name: str) -> None:
        """Frames don't reveal their cells, so whatever has a cell of this name is read again."""
        for frame in self.frames:
            if name in frame.plan.shared:
                frame.update([name])
        for shadow in self.heap.closures.get(name, ()):
            self.heap.refresh(shadow)
