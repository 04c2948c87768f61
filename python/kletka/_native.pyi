from collections.abc import Sequence
from os import PathLike
from typing import Self, final

from typing_extensions import Buffer

__all__ = [
    "Error",
    "Game",
    "Keys",
    "Run",
    "__version__",
    "book",
    "cells_of_lines",
    "main",
    "score",
    "solve_cells",
    "solve_line",
]

__version__: str

class Error(ValueError): ...

@final
class Run:
    def __new__(
        cls,
        kind: str,
        verb: str,
        options: str,
        inputs: Sequence[str | bytes | PathLike[str]],
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> bytes: ...
    @property
    def messages(self) -> list[str]: ...
    @property
    def plain_messages(self) -> list[str]: ...
    def check_process(self) -> None: ...
    @property
    def exit_code(self) -> int | None: ...

@final
class Game:
    def __new__(cls, options: str) -> Self: ...
    def call(self, name: str, argument: str) -> str: ...

@final
class Keys:
    def __new__(cls) -> Self: ...
    def add(self, keys: Sequence[int | None]) -> list[bool]: ...

def book(
    options: str, settings: str, toml: str | PathLike[str] | None
) -> tuple[bytes, int, int, int | None, str]: ...
def main(arguments: Sequence[str]) -> int: ...
def score(
    kind: str, puzzle: str, answer: str, partial: bool, timeout: float | None = None
) -> float | None: ...
def solve_line(line: str) -> str | None: ...
def cells_of_lines(lines: Sequence[object]) -> bytes | None: ...
def solve_cells(
    cells: Buffer, solutions: Buffer, statuses: Buffer, threads: int | None
) -> None: ...
