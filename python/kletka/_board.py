"""Battleship's boards, which are also Bimaru's solutions."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar, Literal, Self, TypedDict, Unpack

from kletka._errors import ReadError
from kletka._inputs import PuzzleLike, table
from kletka._kind import Kind, Options
from kletka._puzzle import Base, trusted


class Rules(TypedDict, total=False):
    """`size`, `fleet` and `touching` override the game that `rules` names."""

    rules: Literal["russian", "hasbro"] | None
    size: int | tuple[int, int] | None
    fleet: Sequence[int] | None
    touching: bool | None


def _mark(cell: Any) -> str:
    if cell in (".", "~", "X", "#"):
        return str(cell)
    if cell in (0, 1):
        return "X" if cell else "."
    raise ReadError(f"{cell!r} is none of 0, 1, '.', '~', 'X' and '#'")


def _write(rows: list[Any]) -> str:
    rows = [list(row) if isinstance(row, str) else row for row in rows]
    return "/".join(map("".join, table(rows, _mark)))


BATTLESHIP = Kind("battleship", _write)


def rules_in(options: Options) -> dict[str, Any]:
    """The rules among these options, in a copy that the caller can't change."""
    rules = {key: options[key] for key in Rules.__annotations__ if options.get(key) is not None}
    return {**rules, "fleet": tuple(rules["fleet"])} if "fleet" in rules else rules


def with_rules(board: object, options: Options) -> dict[str, Any]:
    """The options over a board's own rules, unless they name another game."""
    own = board._rules if isinstance(board, _Ruled) and not options.get("rules") else {}
    return {**options, **own, **rules_in(options)}


class _Ruled(Base):
    _kind = BATTLESHIP
    _rules: Options
    _reading: ClassVar[Options] = {}

    def __new__(cls, board: PuzzleLike, /, **rules: Unpack[Rules]) -> Self:
        options = with_rules(board, rules)
        line = BATTLESHIP.one("convert", board, {**options, **cls._reading})["puzzle"]
        return trusted(cls, line, {"_rules": rules_in(options)})

    @property
    def _options(self) -> Options:
        return {**self._rules, **self._reading}

    def _marks(self) -> list[str]:
        if set(self) <= set(".~X#/"):
            return self.split("/")
        # A list of ships, or a log, is a grid only when it is drawn.
        drawn = str(BATTLESHIP.convert(self, "drawn", self._options))
        return [row.replace(" ", "") for row in re.findall("│(.*)│", drawn)]


class Board(_Ruled):
    """A fleet, as its line. It remembers its rules, so the verbs need not be told again."""

    __module__ = "kletka.battleship"

    @property
    def rows(self) -> list[list[int]]:
        """1 for ship and 0 for water."""
        return [[int(mark == "X") for mark in row] for row in self._marks()]


class Position(_Ruled):
    """A game in progress, as its line. It remembers its rules."""

    __module__ = "kletka.battleship"
    _reading: ClassVar[Options] = {"position": True}

    @property
    def rows(self) -> list[list[str]]:
        """`.` is unknown, `~` a miss, `X` a hit on a ship afloat, and `#` sunk."""
        return [list(row) for row in self._marks()]
