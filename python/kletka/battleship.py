"""Battleship: the referee, exact counts and odds, random fleets, and a game."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Unpack, overload

from kletka._board import BATTLESHIP, Board, Position, Rules, rules_in, with_rules
from kletka._game import Game, Hint, Shot, Side, Strength
from kletka._inputs import PuzzleLike, Source
from kletka._kind import answered
from kletka._puzzle import reported, trusted
from kletka._results import BinaryForm, CheckResult, CountResult, TextForm, Work, decode, each

__all__ = [
    "BattleshipCheckResult",
    "Board",
    "Game",
    "Generated",
    "Hint",
    "OddsResult",
    "Position",
    "Sampling",
    "Shot",
    "Side",
    "SimulateResult",
    "Strength",
    "check",
    "convert",
    "count",
    "generate",
    "odds",
    "read",
    "simulate",
]


class _Play(Rules, Work, total=False):
    pass


class _Options(_Play, total=False):
    from_: Literal["line", "grid", "list", "lists"] | None


class _Converting(_Options, total=False):
    position: bool


class Generated(Board):
    """A random fleet. `index_` is its place among the seed's candidates."""

    solution: Board
    ships: tuple[str, ...]
    points: int
    seed: int
    index_: int


@dataclass(frozen=True, kw_only=True)
class BattleshipCheckResult(CheckResult):
    """`points` is the score of a fleet that is accepted."""

    points: int | None = None


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """How odds were estimated."""

    samples: int
    effective_samples: int


@dataclass(frozen=True, kw_only=True)
class OddsResult:
    """Of all the `fleets` that agree, `cells` says how many cover each cell."""

    status: Literal["ok", "none", "stopped"]
    fleets: int | None = None
    cells: tuple[tuple[int, ...], ...] = ()
    chances: tuple[tuple[float, ...], ...] = ()
    best: str | None = None
    estimate: Sampling | None = None
    seed: int | None = None
    reason: str | None = None
    shot: int | None = None
    culprit: str | None = None


@dataclass(frozen=True, kw_only=True)
class SimulateResult:
    """`mean` is the number of shots that it takes to sink a fleet."""

    status: Literal["ok"]
    games: int
    mean: float | None = None
    standard_error: float | None = None
    strength: Strength
    seed: int


@overload
def read(
    source: Source, /, *, position: Literal[False] = False, **options: Unpack[_Options]
) -> Iterator[Board]: ...
@overload
def read(
    source: Source, /, *, position: Literal[True], **options: Unpack[_Options]
) -> Iterator[Position]: ...
def read(
    source: Source, /, *, position: bool = False, **options: Unpack[_Options]
) -> Iterator[Board | Position]:
    """Each fleet, or each position, of a `Path`, of a text, or of a file's bytes."""
    asked = with_rules(source, options)
    fields = {"_rules": rules_in(asked)}
    for line in BATTLESHIP.read(source, {**asked, "position": position}):
        yield trusted(Position, line, fields) if position else trusted(Board, line, fields)


def check(board: PuzzleLike, /, **options: Unpack[_Options]) -> BattleshipCheckResult:
    """Whether a fleet obeys the rules, and its points."""
    return decode(BattleshipCheckResult, BATTLESHIP.one("check", board, with_rules(board, options)))


def count(
    position: PuzzleLike = "empty",
    /,
    *,
    by: Literal["points"] | None = None,
    limit: int | None = None,
    memory: int | None = None,
    shard: tuple[int, int] | None = None,
    **options: Unpack[_Options],
) -> CountResult:
    """How many fleets agree with a position. `memory` bounds the tables, in bytes."""
    asked = dict(with_rules(position, options), by=by, limit=limit, memory=memory, shard=shard)
    return decode(CountResult, BATTLESHIP.one("count", position, asked))


def odds(
    position: PuzzleLike = "empty",
    /,
    *,
    samples: int | None = None,
    seed: int | None = None,
    memory: int | None = None,
    **options: Unpack[_Options],
) -> OddsResult:
    """The chance of a ship on each cell, and the best shot: exact, or from `samples`."""
    asked = dict(with_rules(position, options), samples=samples, seed=seed, memory=memory)
    return decode(
        OddsResult,
        BATTLESHIP.one("odds", position, asked),
        fleets=int,
        cells=each(each(int)),
        chances=each(tuple),
        estimate=lambda record: decode(Sampling, record),
    )


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    points: int | None = None,
    memory: int | None = None,
    shard: tuple[int, int] | None = None,
    **options: Unpack[_Play],
) -> list[Generated]:
    """Random fleets, each as likely as any other."""
    rules = rules_in(options)

    def make(text: str) -> Generated:
        record = json.loads(text)
        solution = trusted(Board, record["solution"], {"_rules": rules})
        known = {"_rules": rules, "ships": tuple(record["ships"]), "solution": solution}
        return reported(Generated, record["puzzle"], record, **known)

    asked = {"n": n, "seed": seed, "points": points, "memory": memory, "shard": shard}
    return BATTLESHIP.generate(make, {**options, **rules, **asked})


def simulate(
    games: int = 100,
    *,
    strength: Strength = "hard",
    seed: int | None = None,
    shard: tuple[int, int] | None = None,
    **options: Unpack[_Play],
) -> SimulateResult:
    """How many shots the computer takes to sink random fleets."""
    asked = dict(options, games=games, strength=strength, seed=seed, shard=shard)
    (record,) = BATTLESHIP.records("simulate", [], asked)
    return decode(SimulateResult, answered(record))


@overload
def convert(board: PuzzleLike, /, *, to: BinaryForm, **options: Unpack[_Converting]) -> bytes: ...
@overload
def convert(
    board: PuzzleLike, /, *, to: TextForm = "line", **options: Unpack[_Converting]
) -> str: ...
def convert(
    board: PuzzleLike, /, *, to: str = "line", **options: Unpack[_Converting]
) -> str | bytes:
    """Fleets, or with `position` positions, in another form or as a picture."""
    asked = {"position": isinstance(board, Position), **with_rules(board, options)}
    return BATTLESHIP.convert(board, to, asked)


def __dir__() -> list[str]:
    return __all__
