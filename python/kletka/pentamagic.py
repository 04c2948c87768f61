"""Pentamagic: a magic square of order 5, cut into five pentominoes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack, overload

from kletka._inputs import PuzzleLike, Source, number_mark, table
from kletka._kind import Kind
from kletka._puzzle import Base, reported, trusted
from kletka._results import (
    BinaryForm,
    Cell,
    CheckResult,
    SolveResult,
    TextForm,
    Work,
    decode,
    each,
)
from kletka._score import reward
from kletka.magic import Square

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = [
    "Generated",
    "PentamagicCheckResult",
    "PentamagicSolveResult",
    "Placement",
    "Puzzle",
    "check",
    "convert",
    "generate",
    "read",
    "score",
    "solve",
]

_SIDE = 5


def _write(pieces: list[Any]) -> str:
    def mark(cell: Any) -> str:
        return "." if (text := number_mark(cell)) == "0" else text

    return " | ".join(" / ".join(map(" ".join, table(piece, mark))) for piece in pieces)


_PENTAMAGIC = Kind("pentamagic", _write)


class Puzzle(Base):
    """Five pieces, as their line."""

    _kind = _PENTAMAGIC

    @property
    def rows(self) -> list[list[list[int]]]:
        """The rows of each piece, with 0 outside it."""
        return [
            [[cell or 0 for cell in row] for row in _square(piece).rows]
            for piece in self.split("|")
        ]

    def to_numpy(self) -> "NDArray[Any]":
        """Each piece at the top left of a 5x5 of zeros."""
        import numpy

        pieces = self.rows
        array = numpy.zeros((len(pieces), _SIDE, _SIDE), numpy.int64)
        for room, rows in zip(array, pieces, strict=True):
            room[: len(rows), : len(rows[0])] = rows
        return array


@dataclass(frozen=True, kw_only=True)
class Placement:
    """Where a piece lies in the square, and by how many quarter turns it was turned."""

    turns: int
    cells: tuple[Cell, ...]


class Generated(Puzzle):
    """A new puzzle. `index_` is its place among the seed's candidates."""

    solution: Square
    pieces: tuple[Placement, ...]
    seed: int
    index_: int


@dataclass(frozen=True, kw_only=True)
class PentamagicCheckResult(CheckResult):
    """`piece` is the one at fault."""

    piece: int | None = None


@dataclass(frozen=True, kw_only=True)
class PentamagicSolveResult(SolveResult[Square]):
    """`pieces` says where each lies in the solution."""

    pieces: tuple[Placement, ...] = ()


def _square(line: str) -> Square:
    return trusted(Square, line)


_placements = each(lambda record: decode(Placement, record))


def read(source: Source, /, *, encoding: str | None = None) -> Iterator[Puzzle]:
    """Each puzzle of a `Path`, of a text, or of a file's bytes."""
    return (trusted(Puzzle, line) for line in _PENTAMAGIC.read(source, {"encoding": encoding}))


def check(puzzle: PuzzleLike, /, **work: Unpack[Work]) -> PentamagicCheckResult:
    """Whether the pieces are five pentominoes that hold 1 to 25."""
    return decode(PentamagicCheckResult, _PENTAMAGIC.one("check", puzzle, work))


def solve(
    puzzle: PuzzleLike, /, *, any: bool = False, **work: Unpack[Work]
) -> PentamagicSolveResult:
    """The magic square that the pieces make. Its four turns count as one."""
    record = _PENTAMAGIC.one("solve", puzzle, {**work, "any": any})
    return decode(
        PentamagicSolveResult, record, solution=_square, other=_square, pieces=_placements
    )


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    shard: tuple[int, int] | None = None,
    **work: Unpack[Work],
) -> list[Generated]:
    """New puzzles with one solution."""

    def make(text: str) -> Generated:
        record = json.loads(text)
        solution, pieces = _square(record["solution"]), _placements(record["pieces"])
        return reported(Generated, record["puzzle"], record, solution=solution, pieces=pieces)

    return _PENTAMAGIC.generate(make, dict(work, n=n, seed=seed, shard=shard))


def score(
    puzzle: PuzzleLike, answer: object, /, *, partial: bool = False, timeout: float | None = None
) -> float:
    """1 if a reply's answer, in any layout, is any turn of a solution; otherwise 0.

    With `partial`, if there is just one solution, a wrong grid earns what it gets beyond chance.
    """
    return reward(_PENTAMAGIC, puzzle, answer, partial, timeout)


@overload
def convert(puzzle: PuzzleLike, /, *, to: BinaryForm, encoding: str | None = None) -> bytes: ...
@overload
def convert(
    puzzle: PuzzleLike, /, *, to: TextForm = "line", encoding: str | None = None
) -> str: ...
def convert(puzzle: PuzzleLike, /, *, to: str = "line", encoding: str | None = None) -> str | bytes:
    """A puzzle, or all those of a text or file, in another form or as a picture."""
    return _PENTAMAGIC.convert(puzzle, to, {"encoding": encoding})


def __dir__() -> list[str]:
    return __all__
