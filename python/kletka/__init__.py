"""A fast engine for grid puzzles: Sudoku, magic squares and Battleship."""

from kletka import battleship, bimaru, book, magic, pentamagic, sudoku
from kletka._errors import ReadError, Stopped
from kletka._inputs import PuzzleLike
from kletka._native import Error, __version__
from kletka._results import Cell, CheckResult, CountResult, Group, Level, RateResult, SolveResult

__all__ = [
    "Cell",
    "CheckResult",
    "CountResult",
    "Error",
    "Group",
    "Level",
    "PuzzleLike",
    "RateResult",
    "ReadError",
    "SolveResult",
    "Stopped",
    "__version__",
    "battleship",
    "bimaru",
    "book",
    "magic",
    "pentamagic",
    "sudoku",
]


def __dir__() -> list[str]:
    return __all__
