"""The stream that a trace is built from. src/core/trace/store/log.ts defines it and reads it."""

from _json import encode_basestring_ascii, make_encoder
from collections.abc import Mapping
from typing import Any, NoReturn

from . import host

CALL, RESUME, BACK, RETURN, YIELD, RAISE, LEAVE = range(1, 8)
CODE, NEW, SPLICE, BIND, OUTPUT, ERROR_OUTPUT, UNKNOWABLE, EXPRESSION = range(8, 16)
PROMPT, TYPED, MODULE, FILE_WRITE = range(16, 20)
NOTE, PART, FAILED_PART = range(24, 27)

type Value = str | int
"""An atom's text, or the id of an object."""

type Outcome = Mapping[str, object]

MAX_BATCH = 1024

# The C encoder, called directly: the program may patch the json module, or be watching it run.
_options: Any = (None, None, encode_basestring_ascii, None, ":", ",", False, False, True)
_encode = make_encoder(*_options)


class Halt(BaseException):
    """Unwinds a program whose trace has ended."""


class Log:
    """Batches entries by counting steps. A clock would make addresses differ from run to run."""

    def __init__(self, step_limit: int) -> None:
        self.step_limit = step_limit
        self.entries: list[object] = []
        self.steps = 0
        self.due = 0
        """The step at which to call `deliver`."""
        self.ended = False

    def note(self, kind: str, text: str) -> None:
        if not self.ended:
            self.entries += NOTE, kind, text

    def deliver(self) -> None:
        """Sends the entries so far, which then survive whatever happens to the interpreter."""
        if self.ended:
            raise Halt
        if self.steps > self.step_limit:
            self.halt({"kind": "limit", "limit": "steps"})
        self.flush()
        batch = min(self.steps // 16, MAX_BATCH, self.step_limit - self.steps)
        self.due = self.steps + batch + 1

    def flush(self) -> None:
        if not self.ended:
            self._send(self.entries)
            self.entries.clear()

    def end(self, outcome: Outcome) -> None:
        if not self.ended:
            self.ended = True
            self.due = 0
            self._send(self.entries)
            self._send(outcome)

    def keep_outcome(self, outcome: Outcome) -> None:
        """Gives the host the outcome before finalizers run, since they may kill the interpreter."""
        self.entries.append(BACK)
        self.flush()
        host.keep_outcome("".join(_encode(outcome, 0)))

    def halt(self, outcome: Outcome) -> NoReturn:
        """Ends the trace now. Each later step raises again, so no `except` can keep it going."""
        self.end(outcome)
        raise Halt

    def _send(self, message: object) -> None:
        host.send("".join(_encode(message, 0)))
