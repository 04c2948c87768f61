"""Sudoku: sides from 4 to 25, with variants."""

import builtins
import os
import secrets
from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, Unpack, overload

from kletka import _sudoku_batch
from kletka._errors import Stopped
from kletka._inputs import Array, PuzzleLike, Source, explaining_file_names, plain
from kletka._kind import answered
from kletka._native import Error, solve_line
from kletka._puzzle import reported, trusted
from kletka._results import (
    BinaryForm,
    CheckResult,
    CountResult,
    Level,
    SolveResult,
    TextForm,
    Work,
    decode,
)
from kletka._score import reward
from kletka._sudoku_batch import Solutions
from kletka._sudoku_types import (
    SUDOKU,
    Candidate,
    Chain,
    Generated,
    Link,
    Mistake,
    Puzzle,
    Series,
    Step,
    SudokuRateResult,
    Varied,
    generated_of,
    puzzle_of,
    rated,
)

__all__ = [
    "Candidate",
    "Chain",
    "Generated",
    "Link",
    "Mistake",
    "Puzzle",
    "Solutions",
    "Step",
    "SudokuRateResult",
    "Symmetry",
    "Variant",
    "Varied",
    "canon",
    "canon_many",
    "check",
    "convert",
    "count",
    "explain",
    "generate",
    "hint",
    "list",
    "minimize",
    "rate",
    "rate_many",
    "read",
    "score",
    "shuffle",
    "solve",
    "solve_many",
]

_Batch: TypeAlias = Iterable[PuzzleLike] | Array | Source
Symmetry: TypeAlias = Literal[
    "none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal", "antidiagonal", "full"
]
Variant: TypeAlias = Literal["diagonal", "jigsaw", "windoku", "killer"]
_Exchange: TypeAlias = Literal["csv", "leetcode", "sdk", "opensudoku", "ipuz", "fpuzzles"]
_Form: TypeAlias = TextForm | _Exchange | Literal["pencilmarks", "fpuzzles-link", "sudokupad"]

_new_object, _new_str = object.__new__, str.__new__


class _Options(Work, total=False):
    from_: _Exchange | Literal["line", "grid", "json", "solo", "iss"] | None
    box: tuple[int, int] | None
    ignore_unread_rules: bool


def read(source: Source, /, **options: Unpack[_Options]) -> Iterator[Puzzle]:
    """Each puzzle of a `Path`, of a text, or of a file's bytes, in any format."""
    return map(puzzle_of, SUDOKU.read(source, options))


def check(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> CheckResult:
    """Whether the digits present obey the rules. A valid board need not be solvable."""
    return decode(CheckResult, SUDOKU.one("check", puzzle, options))


def solve(
    puzzle: PuzzleLike, /, *, any: bool = False, **options: Unpack[_Options]
) -> SolveResult[Puzzle]:
    """The solution, proved to be the only one; or with `any`, one solution without the proof."""
    if isinstance(puzzle, str) and not (any or options) and (line := solve_line(puzzle)):
        # A frozen dataclass's `__init__` would take longer than the engine does.
        result: SolveResult[Puzzle] = _new_object(SolveResult)
        fields = result.__dict__
        fields["status"] = "unique"
        fields["solution"] = _new_str(Puzzle, line)
        return result
    return _sudoku_batch.solved(SUDOKU.one("solve", puzzle, {**options, "any": any}))


def solve_many(puzzles: _Batch, /, *, any: bool = False, **options: Unpack[_Options]) -> Solutions:
    """Solves a sequence of puzzles, a file, or an (n, 81) or (n, 9, 9) array, on all cores."""
    return _sudoku_batch.solve_all(puzzles, {**options, "any": any})


def count(
    puzzle: PuzzleLike,
    /,
    *,
    limit: int | None = None,
    shard: tuple[int, int] | None = None,
    **options: Unpack[_Options],
) -> CountResult:
    """How many solutions. `limit` is 1,000,000 by default, and 0 lifts it."""
    asked = {**options, "limit": limit, "shard": shard}
    return decode(CountResult, SUDOKU.one("count", puzzle, asked))


def list(
    puzzle: PuzzleLike,
    /,
    *,
    limit: int | None = None,
    shard: tuple[int, int] | None = None,
    **options: Unpack[_Options],
) -> Iterator[Puzzle]:
    """Every solution, as it is found."""
    records = SUDOKU.stream("list", puzzle, {**options, "limit": limit, "shard": shard})
    return (puzzle_of(record["solution"]) for record in records)


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    level: Level | None = None,
    rating: float | tuple[float, float] | None = None,
    requires: str | None = None,
    clues: int | tuple[int, int] | None = None,
    symmetry: Symmetry | None = None,
    minimal: bool = False,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    variant: Variant | None = None,
    exclude: Iterable[PuzzleLike] | Source = (),
    shard: tuple[int, int] | None = None,
    **work: Unpack[Work],
) -> builtins.list[Generated]:
    """New puzzles with one solution, none equivalent to another or to one in `exclude`.

    Ranges include both ends. If it gives up, `kletka.Stopped` has what it found.
    """
    seed = secrets.randbits(53) if seed is None else plain(seed)
    options = dict(work, n=n, seed=seed, level=level, rating=rating, requires=requires, shard=shard)
    options.update(clues=clues, symmetry=symmetry, minimal=minimal, size=size, box=box)
    options.update(variant=variant)
    avoided = SUDOKU.sources(
        [exclude] if isinstance(exclude, str | bytes | os.PathLike) else exclude
    )
    if level or rating or requires or avoided or work.get("timeout"):
        try:
            return SUDOKU.generate(generated_of, options, avoided)
        except Stopped:
            raise
        except Error:
            SUDOKU.raise_if_unreadable(avoided)
            raise
    # JSON would rate every puzzle, which takes longer than making it.
    fields = {"seed": seed, "_series": Series(options)}
    return SUDOKU.generate(lambda line: trusted(Generated, line, fields), options, to="line")


def rate(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> SudokuRateResult:
    """The rating, the level and the hardest technique."""
    return rated(SUDOKU.one("rate", puzzle, options))


def rate_many(puzzles: _Batch, /, **options: Unpack[_Options]) -> builtins.list[SudokuRateResult]:
    """Rates each puzzle, on all cores."""
    return [rated(record) for record in _sudoku_batch.records("rate", puzzles, options)]


def explain(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> SudokuRateResult:
    """Every step to the solution."""
    return rated(SUDOKU.one("explain", puzzle, options))


def hint(
    puzzle: PuzzleLike, /, *, entries: PuzzleLike | None = None, **options: Unpack[_Options]
) -> SudokuRateResult:
    """The next step. `entries` are the player's own: a grid, or text such as `r1c3=1`."""
    text = None if entries is None else SUDOKU.source(entries)
    if isinstance(text, os.PathLike):
        with open(text, "rb") as file:
            text = file.read()
    text = text.decode() if isinstance(text, bytes) else text
    with explaining_file_names("entries", [entries]):
        return rated(SUDOKU.one("hint", puzzle, {**options, "entries": text}))


def minimize(
    puzzle: PuzzleLike,
    /,
    *,
    symmetry: Symmetry | None = None,
    seed: int | None = None,
    **options: Unpack[_Options],
) -> Varied:
    """Drops clues while one solution remains. It is an error if there is not just one."""
    record = SUDOKU.one("minimize", puzzle, {**options, "symmetry": symmetry, "seed": seed})
    return reported(Varied, answered(record)["puzzle"], record)


def canon(puzzle: PuzzleLike, /, **options: Unpack[_Options]) -> Puzzle:
    """The least of all equivalent puzzles."""
    return puzzle_of(answered(SUDOKU.one("canon", puzzle, options))["puzzle"])


def canon_many(
    puzzles: _Batch, /, *, unique: bool = False, **options: Unpack[_Options]
) -> builtins.list[Puzzle]:
    """The canonical form of each puzzle, on all cores; with `unique`, each form once."""
    records = _sudoku_batch.records("canon", puzzles, options)
    forms = [puzzle_of(answered(record)["puzzle"]) for record in records]
    return [*dict.fromkeys(forms)] if unique else forms


def shuffle(
    puzzle: PuzzleLike, /, *, n: int = 1, seed: int | None = None, **options: Unpack[_Options]
) -> builtins.list[Varied]:
    """`n` random equivalents."""
    records = SUDOKU.stream("shuffle", puzzle, {**options, "n": n, "seed": seed})
    return [reported(Varied, record["puzzle"], record) for record in records]


def score(
    puzzle: PuzzleLike, answer: object, /, *, partial: bool = False, timeout: float | None = None
) -> float:
    """1 if a reply's answer, in any layout, is a solution; otherwise 0.

    With `partial`, if there is just one solution, a wrong grid earns what it gets beyond chance.
    """
    return reward(SUDOKU, puzzle, answer, partial, timeout)


@overload
def convert(puzzle: PuzzleLike, /, *, to: BinaryForm, **options: Unpack[_Options]) -> bytes: ...
@overload
def convert(puzzle: PuzzleLike, /, *, to: _Form = "line", **options: Unpack[_Options]) -> str: ...
def convert(puzzle: PuzzleLike, /, *, to: str = "line", **options: Unpack[_Options]) -> str | bytes:
    """A puzzle, or all those of a text or file, in another form or as a picture."""
    return SUDOKU.convert(puzzle, to, options)


def __dir__() -> builtins.list[str]:
    return __all__
