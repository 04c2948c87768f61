"""Magic squares. Where a verb takes a square, an integer is the empty square of that order."""

import builtins
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, Unpack, overload

from kletka._inputs import PuzzleLike, Source, folded, number_mark, plain, table
from kletka._kind import Kind, answered
from kletka._puzzle import Base, reported, trusted
from kletka._results import (
    BinaryForm,
    CheckResult,
    CountResult,
    Record,
    SolveResult,
    TextForm,
    Work,
    decode,
)
from kletka._score import reward

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = [
    "Built",
    "Class",
    "Generated",
    "MagicCheckResult",
    "Method",
    "Square",
    "build",
    "check",
    "convert",
    "count",
    "generate",
    "list",
    "read",
    "score",
    "solve",
    "transform",
]

Class: TypeAlias = Literal[
    "normal",
    "associative",
    "pandiagonal",
    "most-perfect",
    "ultramagic",
    "concentric",
    "bordered",
    "bimagic",
    "semi-magic",
]
Method: TypeAlias = Literal["siamese", "strachey", "lux", "bordered", "pandiagonal", "dems"]


class _Options(Work, total=False):
    from_: Literal["line", "grid", "csplib"] | None


class _Numbers(_Options, total=False):
    numbers: Iterable[int] | str | None
    sum: int | None


class _Search(_Numbers, total=False):
    unique: bool
    class_: Class | None
    method: Literal["dems"] | None
    limit: int | None
    shard: tuple[int, int] | None


def _write(cells: builtins.list[Any]) -> str:
    return " / ".join(map(" ".join, table(folded(cells), number_mark, square=True)))


_MAGIC = Kind("magic", _write)


class Square(Base):
    """A square, whole or with blanks, as its line."""

    _kind = _MAGIC

    @property
    def rows(self) -> builtins.list[builtins.list[int | None]]:
        """The numbers, with `None` for a blank."""
        rows = (row.split() for row in self.split("/"))
        return [[None if cell == "." else int(cell) for cell in row] for row in rows]

    def to_numpy(self) -> "NDArray[Any]":
        """The numbers. If there are blanks, it is a masked array."""
        import numpy

        rows = self.rows
        numbers = numpy.array([[cell or 0 for cell in row] for row in rows], numpy.int64)
        if "." not in self:
            return numbers
        return numpy.ma.masked_array(numbers, [[cell is None for cell in row] for row in rows])


class Built(Square):
    """From `build` or `transform`: it has a `sum` if it is magic, and a `seed` if it was varied."""

    sum: int | None
    seed: int | None


class Generated(Square):
    """A new puzzle. `index_` is its place among the seed's candidates."""

    solution: Square
    seed: int
    index_: int


@dataclass(frozen=True, kw_only=True)
class MagicCheckResult(CheckResult):
    """`dudeney` is Dudeney's group, at order 4."""

    order: int | None = None
    sum: int | None = None
    classes: tuple[Class, ...] = ()
    dudeney: int | None = None


def _square(line: str) -> Square:
    return trusted(Square, line)


def _built(record: Record) -> Built:
    return reported(Built, answered(record)["solution"], record)


def _given(square: PuzzleLike | int) -> Any:
    order = plain(square) if getattr(square, "ndim", None) == 0 else square
    return str(order) if isinstance(order, int) else square


def read(source: Source, /, **options: Unpack[_Options]) -> Iterator[Square]:
    """Each square of a `Path`, of a text, or of a file's bytes."""
    return map(_square, _MAGIC.read(source, options))


def check(square: PuzzleLike, /, **options: Unpack[_Options]) -> MagicCheckResult:
    """Whether it is magic, and of which classes."""
    return decode(MagicCheckResult, _MAGIC.one("check", square, options), classes=tuple)


def solve(
    square: PuzzleLike | int, /, *, any: bool = False, **options: Unpack[_Numbers]
) -> SolveResult[Square]:
    """Fills the blanks from `numbers` (by default 1 to n²), or so as to reach `sum`.

    `numbers` may also be written as on the command line: `"primes:3..500"`.
    """
    record = _MAGIC.one("solve", _given(square), {**options, "any": any})
    return decode(SolveResult, record, solution=_square, other=_square)


def count(
    square: PuzzleLike | int,
    /,
    *,
    by: Literal["centre", "center"] | None = None,
    **options: Unpack[_Search],
) -> CountResult:
    """How many ways to fill it. `unique` takes rotations and reflections as one."""
    return decode(CountResult, _MAGIC.one("count", _given(square), {**options, "by": by}))


def list(square: PuzzleLike | int, /, **options: Unpack[_Search]) -> Iterator[Square]:
    """Every way to fill it, as it is found."""
    records = _MAGIC.stream("list", _given(square), options)
    return (_square(record["solution"]) for record in records)


def build(
    order: int,
    *,
    method: Method | None = None,
    seed: int | None = None,
    random: bool = False,
    start: int | None = None,
    step: int | None = None,
    sum: int | None = None,
) -> Built:
    """A magic square of any order. `seed` or `random` varies it."""
    numbers = {"start": start, "step": step, "sum": sum}
    options = dict(numbers, order=order, method=method, seed=seed, random=random)
    (record,) = _MAGIC.records("build", [], options)
    return _built(record)


def transform(
    square: PuzzleLike, /, apply: str | Iterable[str], **options: Unpack[_Options]
) -> Built:
    """Applies operations such as `rotate`, `complement` and `add=5`, first to last."""
    operations = [it.strip() for it in apply.split(",")] if isinstance(apply, str) else apply
    record = _MAGIC.one("transform", square, {**options, "apply": operations})
    return _built(record)


def generate(
    n: int = 1,
    *,
    order: int,
    clues: int | tuple[int, int] | None = None,
    seed: int | None = None,
    shard: tuple[int, int] | None = None,
    **work: Unpack[Work],
) -> builtins.list[Generated]:
    """New fill-in puzzles with one solution, of an order from 3 to 6."""

    def make(text: str) -> Generated:
        record = json.loads(text)
        return reported(Generated, record["puzzle"], record, solution=_square(record["solution"]))

    return _MAGIC.generate(make, dict(work, n=n, order=order, clues=clues, seed=seed, shard=shard))


def score(
    puzzle: PuzzleLike, answer: object, /, *, partial: bool = False, timeout: float | None = None
) -> float:
    """1 if a reply's answer, in any layout, is a completion with 1 to n²; otherwise 0.

    With `partial`, if there is just one solution, a wrong grid earns what it gets beyond chance.
    """
    return reward(_MAGIC, puzzle, answer, partial, timeout)


@overload
def convert(square: PuzzleLike, /, *, to: BinaryForm, **options: Unpack[_Options]) -> bytes: ...
@overload
def convert(
    square: PuzzleLike, /, *, to: TextForm = "line", **options: Unpack[_Options]
) -> str: ...
def convert(square: PuzzleLike, /, *, to: str = "line", **options: Unpack[_Options]) -> str | bytes:
    """A square, or all those of a text or file, in another form or as a picture."""
    return _MAGIC.convert(square, to, options)


def __dir__() -> builtins.list[str]:
    return __all__
