"""The reward for a language model's reply."""

from kletka import _native
from kletka._errors import Stopped
from kletka._inputs import PuzzleLike, check_timeout, plain
from kletka._kind import Kind


def reward(
    kind: Kind, puzzle: PuzzleLike, answer: object, partial: bool, timeout: float | None
) -> float:
    check_timeout(timeout)
    line = puzzle if isinstance(puzzle, str) else kind.one("convert", puzzle, {})["puzzle"]
    text = answer if isinstance(answer, str) else str(plain(answer))
    try:
        score = _native.score(kind.name, line, text, partial, timeout)
    except _native.Error:
        # The verbs know more shorthands, and their errors say where.
        read = kind.one("convert", puzzle, {})["puzzle"]
        if read == line:
            raise
        score = _native.score(kind.name, read, text, partial, timeout)
    if score is None:
        raise Stopped("the time ran out while solving the puzzle for partial credit")
    return score
