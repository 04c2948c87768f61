"""Sudoku's puzzles, how they come in, and the short paths for classic ones."""

import json
import math
import os
import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from kletka._call import Call, Options
from kletka._decode import Record, decode, fields, trusted
from kletka._errors import ReadError, Stopped
from kletka._inputs import explaining_file_names, folded, plain, table, whole
from kletka._native import Error, solve_line, text_of
from kletka._puzzle import Base
from kletka._results import SolveResult

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

T = TypeVar("T")
MARKS = ".123456789ABCDEFGHIJKLMNOP"
_RATED = ("rating", "level", "technique")
_new_object, _new_str = object.__new__, str.__new__


class SudokuCall(Call):
    kind = "sudoku"

    def __init__(self, verb: str, options: Options, *puzzles: Any) -> None:
        super().__init__(verb, options, *puzzles)
        if (exclude := self.options.pop("exclude", None)) is not None:
            is_one = isinstance(exclude, str | bytes | os.PathLike)
            self.inputs = self.sources([exclude] if is_one else exclude)
        if (entries := options.get("entries")) is not None:
            self.options["entries"] = text_of(self.source(entries), options.get("encoding"))

    @staticmethod
    def line_of(rows: list[Any]) -> str:
        rows = folded(rows)
        side = len(rows)
        if not 4 <= side < len(MARKS):
            raise ReadError(f"{side} rows, but a Sudoku has from 4 to {len(MARKS) - 1}")

        def mark(cell: Any) -> str:
            if cell is None or cell == "":
                return "."
            is_mark = isinstance(cell, str) and len(cell) == 1 and cell in MARKS
            digit = MARKS.index(cell) if is_mark else whole(cell)
            if not 0 <= digit <= side:
                raise ReadError(f"{cell!r} is not from 0 to {side}")
            return MARKS[digit]

        return "".join(map("".join, table(rows, mark, square=True)))

    def one(self) -> Record:
        with explaining_file_names("entries", [self.options.get("entries")]):
            return super().one()

    def generate(self, result: type[T]) -> list[T]:
        options, seed = self.options, self.options["seed"]
        seed = options["seed"] = secrets.randbits(53) if seed is None else plain(seed)
        if not (self.inputs or any(map(options.get, ("level", "rating", "requires", "timeout")))):
            # JSON would rate every puzzle, which takes longer than making it.
            known = {"seed": seed, "_series": Series(options)}
            return self._generated("line", lambda line: trusted(result, line, known))
        try:
            return super().generate(result)
        except Stopped:
            raise
        except Error:
            # The engine may have said only that some excluded puzzle is bad.
            for index, source in enumerate(self.inputs):
                try:
                    for _ in SudokuCall("convert", {}, source).records():
                        pass
                except ReadError as error:
                    raise error._at(index) from None
            raise


class Puzzle(Base):
    """A Sudoku, or a solution, as its line. `Puzzle(x)` reads anything that the verbs take."""

    __module__ = "kletka.sudoku"
    _call = SudokuCall

    @property
    def rows(self) -> list[list[int]]:
        """The givens, with 0 for a blank."""
        marks = str(self)
        if marks.startswith("{"):
            fields = json.loads(marks)
            marks = fields.get("digits") or "." * fields.get("size", 9) ** 2
        if len(marks) == 9**3:
            candidates = (marks[at : at + 9].replace(".", "") for at in range(0, 9**3, 9))
            marks = "".join(cell if len(cell) == 1 else "." for cell in candidates)
        side, digits = math.isqrt(len(marks)), [MARKS.index(mark) for mark in marks]
        return [digits[start : start + side] for start in range(0, len(digits), side)]

    def to_numpy(self) -> "NDArray[numpy.uint8]":
        """`rows` as an array."""
        return super().to_numpy().astype("uint8")


def solve_classic(puzzle: object) -> SolveResult[Puzzle] | None:
    """The result for the line of a classic puzzle, if it has one solution."""
    if not (isinstance(puzzle, str) and (line := solve_line(puzzle))):
        return None
    # A frozen dataclass's `__init__` would take longer than the engine does.
    result: SolveResult[Puzzle] = _new_object(SolveResult)
    known = result.__dict__
    known["status"] = "unique"
    known["solution"] = _new_str(Puzzle, line)
    return result


@dataclass
class Series:
    """One call of `generate` that printed only lines. It is run again if more is wanted."""

    options: Options

    @cached_property
    def records(self) -> dict[str, Record]:
        records = SudokuCall("generate", self.options).records()
        return {record["puzzle"]: record for record in records if "puzzle" in record}


class Lazy(Puzzle):
    """A new puzzle. What its making did not need is worked out when first asked for."""

    _series: Series

    def _work_out(self, name: str) -> Any:
        kind: Any = type(self)
        if name not in fields(kind):
            raise AttributeError(f"{kind.__name__!r} object has no attribute {name!r}")
        if name == "solution":
            names, record = [name], SudokuCall("solve", {}, self).one()
        elif name in _RATED:
            try:
                names, record = [*_RATED], SudokuCall("rate", {}, self).one()
            except ReadError:  # Too large to rate.
                names, record = [*_RATED], {}
        else:
            names, record = [name], self._series.records[self]
        whole = decode(kind, {**record, "puzzle": self})
        self.__dict__.update({name: whole.__dict__[name] for name in names})
        return self.__dict__[name]

    # Type checkers would take it that every name is an attribute.
    if not TYPE_CHECKING:
        __getattr__ = _work_out
