"""Bimaru, or Solitaire Battleships."""

import builtins
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, Unpack, overload

from kletka._board import Board
from kletka._errors import ReadError
from kletka._inputs import Array, PuzzleLike, Source, items, table, whole
from kletka._kind import Kind
from kletka._puzzle import Base, reported, trusted
from kletka._results import (
    BinaryForm,
    Cell,
    CheckResult,
    CountResult,
    Level,
    RateResult,
    Record,
    SolveResult,
    TextForm,
    Work,
    cells,
    decode,
    each,
)
from kletka._score import reward

__all__ = [
    "Generated",
    "Puzzle",
    "Step",
    "check",
    "convert",
    "count",
    "explain",
    "generate",
    "hint",
    "list",
    "rate",
    "read",
    "score",
    "solve",
]

_Form: TypeAlias = TextForm | Literal["puzzlink"]


class _Options(Work, total=False):
    from_: Literal["text", "puzzlink", "boats", "json"] | None


class _Search(_Options, total=False):
    limit: int | None
    shard: tuple[int, int] | None


def _write(_: builtins.list[Any]) -> str:
    raise ReadError("a grid alone has no tallies: see bimaru.Puzzle.from_tallies")


def _hint(cell: Any) -> str:
    if cell is None or cell in tuple(".~o<>^v#X"):
        return cell or "."
    raise ReadError(f"{cell!r} is no hint")


_BIMARU = Kind("bimaru", _write)


class Puzzle(Base):
    """A fleet, its tallies and any hints, as their line."""

    _kind = _BIMARU

    @staticmethod
    def from_tallies(
        rows: Sequence[int | None] | Array,
        columns: Sequence[int | None] | Array,
        *,
        fleet: Sequence[int] | Array | None = None,
        hints: Sequence[Sequence[str | None]] | Array | None = None,
    ) -> "Puzzle":
        """`None` is a hidden tally. `fleet` may be left out on 10x10."""
        lines = []
        for name, numbers in ("fleet", fleet), ("rows", rows), ("columns", columns):
            if numbers is not None:
                words = ("?" if it is None else str(whole(it)) for it in items(numbers, name))
                lines.append(" ".join([name, *words]))
        if hints is not None:
            grid = [[*row] if isinstance(row, str) else row for row in items(hints, "rows")]
            lines.extend(map("".join, table(grid, _hint)))
        return Puzzle("\n".join(lines))

    @property
    def rows(self) -> builtins.list[builtins.list[str]]:
        """The grid of hints, with `.` where there is none."""
        lines = self.split("/")
        height, width = (len(tallies.split()) - 1 for tallies in lines[1:3])
        return [[*row] for row in lines[3:] or ["." * width] * height]


class Generated(Puzzle):
    """A new puzzle. `index_` is its place among the seed's candidates."""

    solution: Board
    rating: float
    level: Level
    technique: str
    seed: int
    index_: int


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction: its pattern is in `cells`, and it finds `ship` and `water`."""

    technique: str
    rating: float
    text: str
    cells: tuple[Cell, ...]
    ship: tuple[Cell, ...]
    water: tuple[Cell, ...]


def _board(line: str) -> Board:
    """A solution, with the rules that it shows: ships never touch, so each run is one."""
    rows = line.split("/")
    lines = "/".join([line, *map("".join, zip(*rows, strict=True))])
    fleet = sorted(map(len, re.findall("XX+", lines)), reverse=True)
    fleet += [1] * (line.count("X") - sum(fleet))
    return trusted(Board, line, {"_rules": {"size": (len(rows[0]), len(rows)), "fleet": fleet}})


def _rated(record: Record) -> RateResult[Step]:
    steps = each(lambda step: decode(Step, step, ship=cells, water=cells))
    return decode(RateResult, record, steps=steps)


def read(source: Source, /, **options: Unpack[_Options]) -> Iterator[Puzzle]:
    """Each puzzle of a `Path`, of a text, or of a file's bytes."""
    return (trusted(Puzzle, line) for line in _BIMARU.read(source, options))


def check(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> CheckResult:
    """Whether the tallies and hints obey the rules."""
    return decode(CheckResult, _BIMARU.one("check", puzzle, options))


def solve(
    puzzle: PuzzleLike, /, *, any: bool = False, **options: Unpack[_Options]
) -> SolveResult[Board]:
    """The solution, proved to be the only one; or with `any`, one solution without the proof."""
    record = _BIMARU.one("solve", puzzle, {**options, "any": any})
    return decode(SolveResult, record, solution=_board, other=_board)


def count(puzzle: PuzzleLike, /, **options: Unpack[_Search]) -> CountResult:
    """How many solutions. `limit` is 1,000,000 by default, and 0 lifts it."""
    return decode(CountResult, _BIMARU.one("count", puzzle, options))


def list(puzzle: PuzzleLike, /, **options: Unpack[_Search]) -> Iterator[Board]:
    """Every solution, as it is found."""
    return (_board(record["solution"]) for record in _BIMARU.stream("list", puzzle, options))


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    size: int | tuple[int, int] | None = None,
    fleet: Sequence[int] | None = None,
    level: Level | None = None,
    shard: tuple[int, int] | None = None,
    **work: Unpack[Work],
) -> builtins.list[Generated]:
    """New puzzles with one solution. `size` is a side, or (width, height)."""

    def make(text: str) -> Generated:
        record = json.loads(text)
        return reported(Generated, record["puzzle"], record, solution=_board(record["solution"]))

    options = dict(work, n=n, seed=seed, size=size, fleet=fleet, level=level, shard=shard)
    return _BIMARU.generate(make, options)


def rate(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> RateResult[Step]:
    """The rating, the level and the hardest technique."""
    return _rated(_BIMARU.one("rate", puzzle, options))


def explain(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> RateResult[Step]:
    """Every step to the solution."""
    return _rated(_BIMARU.one("explain", puzzle, options))


def hint(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> RateResult[Step]:
    """The next step."""
    return _rated(_BIMARU.one("hint", puzzle, options))


def score(
    puzzle: PuzzleLike, answer: object, /, *, partial: bool = False, timeout: float | None = None
) -> float:
    """1 if a reply's answer, in any layout, is a solution; otherwise 0.

    With `partial`, if there is just one solution, a wrong grid earns what it gets beyond chance.
    """
    return reward(_BIMARU, puzzle, answer, partial, timeout)


@overload
def convert(puzzle: PuzzleLike, /, *, to: BinaryForm, **options: Unpack[_Options]) -> bytes: ...
@overload
def convert(puzzle: PuzzleLike, /, *, to: _Form = "line", **options: Unpack[_Options]) -> str: ...
def convert(puzzle: PuzzleLike, /, *, to: str = "line", **options: Unpack[_Options]) -> str | bytes:
    """A puzzle, or all those of a text or file, in another form or as a picture."""
    return _BIMARU.convert(puzzle, to, options)


def __dir__() -> builtins.list[str]:
    return __all__
