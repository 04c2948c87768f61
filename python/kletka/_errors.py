"""What the package raises, besides the native `Error`."""

from collections.abc import Iterable
from typing import Any

from kletka._native import Error


class ReadError(Error):
    """A puzzle that can't be read. `line` counts from 1, and `index`, in a batch, from 0."""

    __module__ = "kletka"
    # Of a puzzle that is all one line, the message names no line.
    _is_one_line = False

    def __init__(
        self,
        reason: str,
        file: str | None = None,
        line: int | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(reason, file, line, index)
        self.reason, self.file, self.line, self.index = reason, file, line, index

    def _at(self, index: int) -> "ReadError":
        error = ReadError(self.reason, self.file, self.line, index)
        error._is_one_line = self._is_one_line
        return error

    def __str__(self) -> str:
        places = [self.file] if self.file else []
        if self.index is not None:
            places.append(f"index {self.index}")
        if self.line is not None and not (self.line == 1 and self._is_one_line):
            places.append(f"line {self.line}")
        return f"{', '.join(places)}: {self.reason}" if places else self.reason


class Stopped(Error):
    """A generator gave up, or the time ran out. `found` is what was not yet handed over."""

    __module__ = "kletka"

    def __init__(self, reason: str, found: Iterable[Any] = ()) -> None:
        super().__init__(reason)
        self.reason, self.found = reason, list(found)
