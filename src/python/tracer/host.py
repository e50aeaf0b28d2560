"""What the tracer asks of JavaScript, and what it is asked to do. See interpreter.ts."""

from typing import Protocol, TypedDict


class Job(TypedDict):
    source: str
    seed: int
    steps: int
    interactive: bool
    rescan: bool
    expressions: bool
    belief: str


class Host(Protocol):
    def send(self, message: str, /) -> None: ...

    def foresee(self, outcome: str, /) -> None:
        """Gives the outcome to report should the interpreter die from here on."""
        ...

    def readLine(self) -> str:
        """The next line of standard input with its newline, or nothing at the end."""
        ...

    def sleep(self, seconds: float, /) -> None:
        """Moves the program's clock on, at once."""
        ...

    def stackIsLow(self) -> bool: ...

    def memoryRanOut(self) -> bool: ...
