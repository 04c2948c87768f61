"""What the package raises, besides the native `Error`."""

from collections.abc import Iterable
from typing import Any

from kletka._native import Error


class ReadError(Error):
    """A puzzle that can't be read. `line` counts from 1, and `index`, in a batch, from 0."""

    __module__ = "kletka"

    def __init__(
        self,
        reason: str,
        file: str | None = None,
        line: int | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(reason, file, line, index)
        self.reason, self.file, self.line, self.index = reason, file, line, index

    def __str__(self) -> str:
        places = [self.file] if self.file else []
        if self.index is not None:
            places.append(f"index {self.index}")
        if self.line is not None:
            places.append(f"line {self.line}")
        return f"{', '.join(places)}: {self.reason}" if places else self.reason


class Stopped(Error):
    """A generator gave up, or the time ran out. `found` is what was not yet handed over."""

    __module__ = "kletka"

    def __init__(self, reason: str, found: Iterable[Any] = ()) -> None:
        super().__init__(reason)
        self.reason, self.found = reason, list(found)
