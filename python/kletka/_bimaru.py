"""Bimaru's puzzles, and how they come in."""

import re
from collections.abc import Sequence
from typing import Any

from kletka._battleship import Board
from kletka._call import Call, Options
from kletka._errors import ReadError
from kletka._inputs import Array, items, table, whole
from kletka._puzzle import Base


class BimaruCall(Call):
    kind = "bimaru"

    @staticmethod
    def line_of(rows: list[Any]) -> str:
        raise ReadError("a grid alone has no tallies: see bimaru.Puzzle.from_tallies")

    def context(self, kind: type, line: str) -> Options:
        """A solution has the rules that it shows: ships never touch, so each run is one."""
        if kind is not Board:
            return {}
        rows = line.split("/")
        lines = "/".join([line, *map("".join, zip(*rows, strict=True))])
        fleet = sorted(map(len, re.findall("XX+", lines)), reverse=True)
        fleet += [1] * (line.count("X") - sum(fleet))
        return {"_rules": {"size": (len(rows[0]), len(rows)), "fleet": fleet}}


def _hint(cell: Any) -> str:
    if cell is None or cell in tuple(".~o<>^v#X"):
        return cell or "."
    raise ReadError(f"{cell!r} is no hint")


class Puzzle(Base):
    """A fleet, its tallies and any hints, as their line."""

    __module__ = "kletka.bimaru"
    _call = BimaruCall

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
    def rows(self) -> list[list[str]]:
        """The grid of hints, with `.` where there is none."""
        lines = self.split("/")
        height, width = (len(tallies.split()) - 1 for tallies in lines[1:3])
        return [[*row] for row in lines[3:] or ["." * width] * height]
