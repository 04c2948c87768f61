"""Pentamagic's pieces, and how they come in."""

from typing import TYPE_CHECKING, Any

from kletka._call import Call
from kletka._decode import trusted
from kletka._inputs import number_mark, table
from kletka._magic import Square
from kletka._puzzle import Base

if TYPE_CHECKING:
    from numpy.typing import NDArray

_SIDE = 5


class PentamagicCall(Call):
    kind = "pentamagic"

    @staticmethod
    def line_of(rows: list[Any]) -> str:
        def mark(cell: Any) -> str:
            return "." if (text := number_mark(cell)) == "0" else text

        return " | ".join(" / ".join(map(" ".join, table(piece, mark))) for piece in rows)


class Puzzle(Base):
    """Five pieces, as their line."""

    __module__ = "kletka.pentamagic"
    _call = PentamagicCall

    @property
    def rows(self) -> list[list[list[int]]]:
        """The rows of each piece, with 0 outside it."""
        return [
            [[cell or 0 for cell in row] for row in trusted(Square, piece).rows]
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
