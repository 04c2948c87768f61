"""What all puzzles have in common."""

from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from kletka._inputs import PuzzleLike
from kletka._kind import Kind, Line, Options
from kletka._results import Record

if TYPE_CHECKING:
    from numpy.typing import NDArray

P = TypeVar("P", bound="Base")


class Base(Line):
    """A puzzle is the string that the command prints as its line, and can't be changed."""

    _kind: ClassVar[Kind]

    def __new__(cls, puzzle: PuzzleLike, /) -> Self:
        return str.__new__(cls, cls._kind.one("convert", puzzle, {})["puzzle"])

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
        return str(self._kind.convert(self, "svg", self._options))


def trusted(kind: type[P], line: str, fields: Options | None = None) -> P:
    """A puzzle from a line that the engine wrote. Pickles name this function."""
    puzzle = str.__new__(kind, line)
    if fields:
        puzzle.__dict__.update(fields)
    return puzzle


def reported(kind: type[P], line: str, record: Record, **known: Any) -> P:
    """A puzzle with the fields that its class declares: those `known`, and the rest as recorded."""
    names = (name for name in kind.__annotations__ if not name.startswith("_"))
    return trusted(kind, line, {name: record.get(name.rstrip("_")) for name in names} | known)
