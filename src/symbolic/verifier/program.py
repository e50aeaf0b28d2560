"""A program compiled three ways: as it is written, watched, and symbolic."""

import ast
import warnings
from types import CodeType

from .entry import Entry, default_function, entry_for, functions_of, input_names, types_asked_for
from .inputs import InputType
from .instrument import Instrumented
from .run import PROGRAM_FILE, Ending, Settings, undecided
from .vet import vet
from .watched import Watched


class Unusable(Exception):
    """The options don't fit the program. Its argument is a message for the user."""


def _compile(tree: ast.Module) -> CodeType:
    return compile(ast.fix_missing_locations(tree), PROGRAM_FILE, "exec", dont_inherit=True)


class Program:
    def __init__(self, source: str, settings: Settings) -> None:
        self.settings = settings
        self.refusal: Ending | None = None
        """Why it can't be run."""
        self.entry: Entry | None = None
        self.asks: list[InputType] = []
        self.callable: list[str] = []
        try:
            with warnings.catch_warnings(action="ignore"):
                self.plain = compile(source, PROGRAM_FILE, "exec", dont_inherit=True)
                self._prepare(ast.parse(source))
        except SyntaxError as error:
            self.refusal = undecided("syntax", f"SyntaxError: {error.msg}", error.lineno or 0)
        except RecursionError, MemoryError:
            self.refusal = undecided("syntax", "It is nested too deeply to compile.", 0)
        except UnicodeError:
            self.refusal = undecided("syntax", "It holds a character that is not Unicode.", 0)

    def _prepare(self, tree: ast.Module) -> None:
        self.refusal = vet(tree)
        self.names = input_names(tree)
        self.entry = self._entry(tree)
        self.asks = types_asked_for(tree)
        entries = map(entry_for, functions_of(tree).values())
        self.callable = [entry.name for entry in entries if entry.parameters and not entry.fault]
        nodes = list(ast.walk(tree))
        self.assertions = {
            line
            for node in nodes
            if isinstance(node, ast.Assert)
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        }
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str)
        self.letters = "".join(
            sorted({c for c in "".join(texts) if not c.isascii() and c.isalnum()})
        )
        if self.refusal:
            return
        Watched(ranged=self.settings["range"] is not None).visit(tree)
        self.watched = _compile(tree)
        self.symbolic = _compile(Instrumented().visit(tree))

    def _entry(self, tree: ast.Module) -> Entry | None:
        name = self.settings["function"]
        function = default_function(tree) if name is None else functions_of(tree).get(name)
        if name is not None and function is None:
            raise Unusable(f"The program has no top-level function called {name}.")
        return function and entry_for(function)
