"""Battleship's boards, which are also Bimaru's solutions."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar, Self, Unpack

from kletka._call import Call, Options
from kletka._decode import trusted
from kletka._errors import ReadError
from kletka._inputs import PuzzleLike, table
from kletka._puzzle import Base
from kletka._results import Rules


def _mark(cell: Any) -> str:
    if cell in (".", "~", "X", "#"):
        return str(cell)
    if cell in (0, 1):
        return "X" if cell else "."
    raise ReadError(f"{cell!r} is none of 0, 1, '.', '~', 'X' and '#'")


def rules_in(options: Options) -> dict[str, Any]:
    """The rules among these options, in a copy that the caller can't change."""
    rules = {key: options[key] for key in Rules.__annotations__ if options.get(key) is not None}
    fleet = rules.get("fleet", "")
    return rules if isinstance(fleet, str) else {**rules, "fleet": tuple(fleet)}


class BattleshipCall(Call):
    kind = "battleship"

    def __init__(self, verb: str, options: Options, *boards: Any) -> None:
        super().__init__(verb, options, *boards)
        self._board = boards[0] if boards else None
        # The options override a board's own rules, unless they name another game.
        if isinstance(self._board, _Ruled) and not options.get("rules"):
            self.options.update(self._board._rules)
        self.options.update(rules_in(options))
        self._context = {"_rules": rules_in(self.options)}

    @staticmethod
    def line_of(rows: list[Any]) -> str:
        rows = [list(row) if isinstance(row, str) else row for row in rows]
        return "/".join(map("".join, table(rows, _mark)))

    def context(self, kind: type, line: str) -> Options:
        return self._context

    def reading(self) -> Self:
        call = super().reading()
        if self.verb in ("count", "odds"):
            call.options["position"] = True
        return call

    def read(self, result: type[Any]) -> Iterator[Any]:
        return super().read(Position if self.options.get("position") else result)

    def convert(self, to: str | None) -> str | bytes:
        if isinstance(self._board, Position):
            self.options["position"] = True
        return super().convert(to)


class _Ruled(Base):
    _call = BattleshipCall
    _rules: Options
    _reading: ClassVar[Options] = {}

    def __new__(cls, board: PuzzleLike, /, **rules: Unpack[Rules]) -> Self:
        call = BattleshipCall("convert", {**rules, **cls._reading}, board)
        return trusted(cls, call.one()["puzzle"], call._context)

    @property
    def _options(self) -> Options:
        return {**self._rules, **self._reading}

    def _marks(self) -> list[str]:
        if set(self) <= set(".~X#/"):
            return self.split("/")
        # A list of ships, or a log, is a grid only when it is drawn.
        drawn = str(BattleshipCall("convert", self._options, self).convert("drawn"))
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
