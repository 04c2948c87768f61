"""Sudoku's puzzles and results."""

import json
import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from kletka._errors import ReadError
from kletka._inputs import folded, table, whole
from kletka._kind import Kind, Options
from kletka._puzzle import Base, trusted
from kletka._results import Cell, Level, RateResult, Record, decode, each

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

MARKS = ".123456789ABCDEFGHIJKLMNOP"


def _write(cells: list[Any]) -> str:
    rows = folded(cells)
    side = len(rows)
    if not 4 <= side < len(MARKS):
        raise ReadError(f"{side} rows, but a Sudoku has from 4 to {len(MARKS) - 1}")

    def mark(cell: Any) -> str:
        if cell is None or cell == "":
            return "."
        is_mark = isinstance(cell, str) and len(cell) == 1 and cell in MARKS
        digit = MARKS.index(cell) if is_mark else whole(cell)
        if not 0 <= digit <= side:
            raise ReadError(f"{cell!r} is not from 0 to {side}")
        return MARKS[digit]

    return "".join(map("".join, table(rows, mark, square=True)))


SUDOKU = Kind("sudoku", _write)


class Puzzle(Base):
    """A Sudoku, or a solution, as its line. `Puzzle(x)` reads anything that the verbs take."""

    __module__ = "kletka.sudoku"
    _kind = SUDOKU

    @property
    def rows(self) -> list[list[int]]:
        """The givens, with 0 for a blank."""
        marks = str(self)
        if marks.startswith("{"):
            fields = json.loads(marks)
            marks = fields.get("digits") or "." * fields.get("size", 9) ** 2
        if len(marks) == 9**3:
            candidates = (marks[at : at + 9].replace(".", "") for at in range(0, 9**3, 9))
            marks = "".join(cell if len(cell) == 1 else "." for cell in candidates)
        side, digits = math.isqrt(len(marks)), [MARKS.index(mark) for mark in marks]
        return [digits[start : start + side] for start in range(0, len(digits), side)]

    def to_numpy(self) -> "NDArray[numpy.uint8]":
        """`rows` as an array."""
        return super().to_numpy().astype("uint8")


def puzzle_of(line: str) -> Puzzle:
    return str.__new__(Puzzle, line)


class Varied(Puzzle):
    """From `shuffle` or `minimize`, with the `seed` that gives it again."""

    __module__ = "kletka.sudoku"
    seed: int


@dataclass
class Series:
    """One call of `generate` that printed only lines. It is run again if an index is wanted."""

    options: Options

    @cached_property
    def indexes(self) -> dict[str, int]:
        records = SUDOKU.records("generate", [], self.options)
        return {record["puzzle"]: record["index"] for record in records if "index" in record}


class Generated(Puzzle):
    """A new puzzle. What its making did not need is worked out when first asked for."""

    __module__ = "kletka.sudoku"
    seed: int
    _series: Series

    @cached_property
    def solution(self) -> Puzzle:
        return puzzle_of(SUDOKU.one("solve", self, {})["solution"])

    @cached_property
    def _rated(self) -> Record:
        try:
            return SUDOKU.one("rate", self, {})
        except ReadError:  # Too large to rate.
            return {}

    @cached_property
    def rating(self) -> float | None:
        return self._rated.get("rating")

    @cached_property
    def level(self) -> Level | None:
        return self._rated.get("level")

    @cached_property
    def technique(self) -> str | None:
        return self._rated.get("technique")

    @cached_property
    def index_(self) -> int:
        """Its place among the seed's candidates."""
        return self._series.indexes[self]


def generated_of(text: str) -> Generated:
    record = json.loads(text)
    fields = {key: record.get(key) for key in ("rating", "level", "technique", "seed")}
    fields.update(solution=puzzle_of(record["solution"]), index_=record["index"])
    return trusted(Generated, record["puzzle"], fields)


class Candidate(NamedTuple):
    """A digit in a cell."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True, kw_only=True)
class Link:
    """One inference of a chain: the candidate `holds` or not, because of the links `from_`."""

    row: int
    column: int
    digit: int
    holds: bool
    from_: tuple[int, ...]
    text: str
    chains: tuple["Chain", ...] = ()


@dataclass(frozen=True, kw_only=True)
class Chain:
    """A line of reasoning from one assumption."""

    links: tuple[Link, ...]


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction: its pattern is in `cells`, and it may `place` and `remove` candidates."""

    technique: str
    rating: float
    text: str
    cells: tuple[Cell, ...]
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    chains: tuple[Chain, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """Something wrong in a player's entries."""

    kind: Literal["clash", "given", "wrong", "marks"]
    row: int
    column: int
    digit: int | None = None
    text: str


@dataclass(frozen=True, kw_only=True)
class SudokuRateResult(RateResult[Step]):
    """From `hint`, it also has the `mistakes` in the entries."""

    cells: tuple[Cell, ...] = ()
    mistakes: tuple[Mistake, ...] = ()


def _chain(record: Record) -> Chain:
    links = each(lambda link: decode(Link, link, from_=tuple, chains=each(_chain)))
    return decode(Chain, record, links=links)


def _step(record: Record) -> Step:
    candidates = each(lambda it: Candidate(it["row"], it["column"], it["digit"]))
    return decode(Step, record, place=candidates, remove=candidates, chains=each(_chain))


def rated(record: Record) -> SudokuRateResult:
    mistakes = each(lambda mistake: decode(Mistake, mistake))
    return decode(SudokuRateResult, record, steps=each(_step), mistakes=mistakes)
