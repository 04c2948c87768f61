"""The reward for a language model's reply."""

import sys

from kletka import _native
from kletka._errors import Stopped
from kletka._inputs import PuzzleLike, check_timeout, plain
from kletka._kind import Kind


def _text(answer: object) -> str:
    """Lists and arrays are written out, to be read as any reply is."""
    answer = plain(answer)
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, list | tuple):
        return f"[{', '.join(map(_text, answer))}]"
    return answer if isinstance(answer, str) else str(answer)


def reward(
    kind: Kind, puzzle: PuzzleLike, answer: object, partial: bool, timeout: float | None
) -> float:
    check_timeout(timeout)
    timeout = None if timeout is None else min(timeout, sys.float_info.max)
    line = puzzle if isinstance(puzzle, str) else kind.one("convert", puzzle, {})["puzzle"]
    text = _text(answer)
    try:
        score = _native.score(kind.name, line, text, bool(partial), timeout)
    except (_native.Error, UnicodeEncodeError):
        # The verbs know more shorthands, and their errors say where.
        read = kind.one("convert", puzzle, {})["puzzle"]
        if read == line:
            raise
        score = _native.score(kind.name, read, text, bool(partial), timeout)
    if score is None:
        raise Stopped("the time ran out while solving the puzzle for partial credit")
    return score
