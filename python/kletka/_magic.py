"""Magic squares, and how they come in."""

from typing import TYPE_CHECKING, Any

from kletka._call import Call, Options
from kletka._inputs import folded, number_mark, plain, table
from kletka._puzzle import Base

if TYPE_CHECKING:
    from numpy.typing import NDArray


def _given(square: Any) -> Any:
    """An integer is the empty square of that order."""
    order = plain(square) if getattr(square, "ndim", None) == 0 else square
    return str(order) if isinstance(order, int) else square


class MagicCall(Call):
    kind = "magic"

    def __init__(self, verb: str, options: Options, *squares: Any) -> None:
        fills = verb in ("solve", "count", "list")
        super().__init__(verb, options, *(map(_given, squares) if fills else squares))

    @staticmethod
    def line_of(rows: list[Any]) -> str:
        return " / ".join(map(" ".join, table(folded(rows), number_mark, square=True)))


class Square(Base):
    """A square, whole or with blanks, as its line."""

    __module__ = "kletka.magic"
    _call = MagicCall

    @property
    def rows(self) -> list[list[int | None]]:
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
