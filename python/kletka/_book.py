"""Makes a book from the arguments of `book.make`."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from kletka import _native
from kletka._inputs import encode, explaining_file_names


@dataclass(frozen=True, kw_only=True)
class Book:
    """`saved_puzzles` is the text that the next volume can `exclude`."""

    __module__ = "kletka.book"
    pdf: bytes = field(repr=False)
    pages: int
    puzzles: int
    seed: int | None
    saved_puzzles: str = field(repr=False)


_Avoided: TypeAlias = Book | os.PathLike[str] | str
Excluded: TypeAlias = Iterable[_Avoided] | _Avoided


def make_book(
    sections: Iterable[object],
    file: str | os.PathLike[str] | None,
    options: dict[str, Any],
    work: Mapping[str, Any],
) -> Book:
    exclude = () if options["exclude"] is None else options["exclude"]
    avoided = [exclude] if isinstance(exclude, Book | os.PathLike | str) else list(exclude)
    texts = [it.saved_puzzles if isinstance(it, Book) else it for it in avoided]
    options["sections"] = sections
    options["exclude"] = [it for it in texts if not isinstance(it, str)]
    options["exclude_puzzles"] = [it for it in texts if isinstance(it, str)]
    with explaining_file_names("exclude", texts):
        pdf, pages, puzzles, seed, saved = _native.book(encode(options), encode(work), file)
    return Book(pdf=pdf, pages=pages, puzzles=puzzles, seed=seed, saved_puzzles=saved)
