"""The results that the kinds share. Their fields are those of the command's JSON."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypedDict, TypeVar

T = TypeVar("T")
Record: TypeAlias = dict[str, Any]
Level: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]
TextForm: TypeAlias = Literal["plain", "line", "grid", "drawn", "json", "svg"]
BinaryForm: TypeAlias = Literal["png", "pdf"]


class Work(TypedDict, total=False):
    """`threads` is all cores by default, and `timeout` is in seconds for each puzzle.

    `encoding` is that of files and bytes which are not UTF-8, such as `"windows-1251"`.
    """

    threads: int | None
    timeout: float | None
    encoding: str | None


class Cell(NamedTuple):
    """Rows and columns count from 1."""

    row: int
    column: int


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    """Whether a puzzle obeys the rules, which is also its truth value."""

    status: Literal["valid", "invalid", "stopped"]
    reason: str | None = None
    cells: tuple[Cell, ...] = ()

    def __bool__(self) -> bool:
        return self.status == "valid"


@dataclass(frozen=True, kw_only=True)
class SolveResult(Generic[T]):
    """With `several`, `solution` and `other` are two that differ."""

    status: Literal["unique", "solved", "none", "several", "stopped"]
    solution: T | None = None
    other: T | None = None
    reason: str | None = None
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Group:
    """One line of a count `by` something."""

    value: int
    count: int


@dataclass(frozen=True, kw_only=True)
class CountResult:
    """`complete` is false if the count ended at its limit."""

    status: Literal["ok", "stopped"]
    count: int | None = None
    complete: bool = False
    by: tuple[Group, ...] = ()
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class RateResult(Generic[T]):
    """The difficulty, the hardest technique, and from `explain` and `hint` the steps."""

    status: Literal["ok", "invalid", "none", "several", "stopped"]
    rating: float | None = None
    level: Level | None = None
    technique: str | None = None
    steps: tuple[T, ...] = ()
    reason: str | None = None


def each(make: Callable[[Any], T]) -> Callable[[list[Any]], tuple[T, ...]]:
    return lambda values: tuple(map(make, values))


cells = each(lambda cell: Cell(cell["row"], cell["column"]))

_READERS: Mapping[str, Callable[[Any], Any]] = {
    "cells": cells,
    "count": int,
    "by": each(lambda group: decode(Group, group)),
}


def decode(result: type[T], record: Record, **readers: Callable[[Any], Any]) -> T:
    """The dataclass `result`, from those fields of the record that it has."""
    fields = {}
    for name in result.__dataclass_fields__:  # type: ignore[attr-defined]
        value = record.get(name.rstrip("_"))
        if value is not None:
            read = readers.get(name) or _READERS.get(name)
            fields[name] = read(value) if read else value
    return result(**fields)
