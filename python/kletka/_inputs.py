"""From Python's values to the engine's inputs and options."""

import json
import math
import numbers
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeAlias

from kletka._errors import ReadError
from kletka._native import Error


class Array(Protocol):
    """A NumPy array, or anything like one."""

    def tolist(self) -> Any: ...


Source: TypeAlias = str | bytes | os.PathLike[str]
PuzzleLike: TypeAlias = Source | Sequence[Any] | Array
Batch: TypeAlias = Iterable[PuzzleLike] | Array | Source

_MOST_NUMBERS = 10_000_000
_FLAG = re.compile(r"(?<=[ `(])--([a-z][a-z-]+)(?: ([\w-]+)(?=[`)]))?")
_FILE_NAME = re.compile(
    r"(?!https?:).{1,250}\.(txt|[ct]sv|jsonl?|xlsx?|gz|xml|sd[km]|ss|ipuz|opensudoku|dat|dzn|md)",
    re.IGNORECASE,
)


def plain(value: Any) -> Any:
    """An array or a NumPy scalar as Python's own lists and numbers."""
    return value.tolist() if hasattr(value, "tolist") else value


def mistaken_file_name(source: object) -> str | None:
    """What to say of a string that is no puzzle, if it was meant as a file's name."""
    if isinstance(source, str) and (_FILE_NAME.fullmatch(source) or os.path.isfile(source)):
        return f"a string is the puzzle itself; to read a file, give pathlib.Path({source!r})"
    return None


@contextmanager
def explaining_file_names(option: str, values: Iterable[object]) -> Iterator[None]:
    """Rewords a refusal of this option, if one of its values was meant as a file's name."""
    try:
        yield
    except Error as error:
        advice = next(filter(None, map(mistaken_file_name, values)), None)
        if advice and str(error).startswith(option):
            raise Error(f"{option}: {advice}") from None
        raise


def items(value: Any, what: str) -> list[Any]:
    value = plain(value)
    if not isinstance(value, Sequence) or isinstance(value, str | bytes):
        raise ReadError(f"expected {what}, not {type(value).__name__}")
    return [plain(item) for item in value]


def whole(value: Any) -> int:
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    if isinstance(value, str) and value.isascii() and value.removeprefix("-").isdigit():
        return int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    raise ReadError(f"{value!r} is not a whole number")


def table(rows: Any, mark: Callable[[Any], str], *, square: bool = False) -> list[list[str]]:
    """The mark of each cell, in rows of one length."""
    rows = [items(row, "a row of cells") for row in items(rows, "rows")]
    if not rows or not rows[0]:
        raise ReadError("a grid with no cells")
    width = len(rows) if square else len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise ReadError(f"row {number} of {len(rows)} has {len(row)} cells, not {width}")
        for column, cell in enumerate(row):
            try:
                row[column] = mark(cell)
            except ReadError as error:
                raise ReadError(f"r{number}c{column + 1}: {error}") from None
    return list(rows)


def folded(cells: list[Any]) -> list[Any]:
    """The rows of a square, which may have come as one run of cells."""
    if not cells or not isinstance(cells[0], int | float | str | None):
        return cells
    side = math.isqrt(len(cells))
    if side * side != len(cells):
        raise ReadError(f"{len(cells)} cells make no square")
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def number_mark(cell: Any) -> str:
    return "." if cell is None or cell in (".", "") else str(whole(cell))


def _jsonable(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        taken = [item for _, item in zip(range(_MOST_NUMBERS + 1), value, strict=False)]
        if len(taken) > _MOST_NUMBERS:
            raise Error(f"an option has more than {_MOST_NUMBERS} items")
        return taken
    raise TypeError(f"{value!r} can't be an option")


def as_keywords(message: str) -> str:
    """A message of the engine's, with the flags that it names spelt as they are here."""

    def keyword(flag: re.Match[str]) -> str:
        name = "from_" if flag[1] == "from" else flag[1].replace("-", "_")
        return f'{name}="{flag[2]}"' if flag[2] else name

    return _FLAG.sub(keyword, message)


def check_timeout(seconds: object) -> None:
    is_number = isinstance(seconds, numbers.Real) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and plain(seconds) > 0):
        raise Error("timeout: expected a number of seconds above 0")


def encode(options: Mapping[str, Any]) -> str:
    named = {key.rstrip("_"): value for key, value in options.items() if value is not None}
    for key, value in named.items():
        if key in ("clues", "rating") and isinstance(value, range):
            raise Error(f"{key}: give a number, or (least, most) with both ends included")
        if isinstance(value, float) and not math.isfinite(value):
            raise Error(f"{key}: {value} is not a finite number")
    check_timeout(named.get("timeout"))
    return json.dumps(named, default=_jsonable)
