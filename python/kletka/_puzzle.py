"""What all puzzles have in common."""

from typing import TYPE_CHECKING, Any, ClassVar, Self

from kletka._call import Call, Options
from kletka._decode import Line, trusted
from kletka._inputs import PuzzleLike

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Base(Line):
    """A puzzle is the string that the command prints as its line, and can't be changed."""

    _call: ClassVar[type[Call]]

    def __new__(cls, puzzle: PuzzleLike, /) -> Self:
        return str.__new__(cls, cls._call("convert", {}, puzzle).one()["puzzle"])

    def __reduce__(self) -> tuple[Any, ...]:
        return trusted, (type(self), str(self), self.__dict__)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a puzzle can't be changed, so `{name}` can't be set")

    @property
    def _options(self) -> Options:
        """What must be known, besides the line, to read it."""
        return {}

    @property
    def rows(self) -> list[list[Any]]:
        raise NotImplementedError

    def to_numpy(self) -> "NDArray[Any]":
        """`rows` as an array."""
        import numpy

        return numpy.array(self.rows)

    def _repr_svg_(self) -> str:
        return str(self._call("convert", self._options, self).convert("svg"))
