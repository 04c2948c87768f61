"""Print-ready books of puzzles and answers."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, Unpack

from kletka import _native
from kletka._inputs import encode, explaining_file_names, spelled
from kletka._results import Work

__all__ = ["Book", "make"]

_Path: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Book:
    """`saved_puzzles` is the text that the next volume can `exclude`."""

    pdf: bytes = field(repr=False)
    pages: int
    puzzles: int
    seed: int | None
    saved_puzzles: str = field(repr=False)


def _section(section: str | Mapping[str, Any]) -> str | dict[str, Any]:
    if isinstance(section, str):
        return section
    if not isinstance(section, Mapping):
        raise _native.Error(f"a section is a string or a mapping, not {type(section).__name__}")
    between = {"clues": "..", "rating": "..", "size": "x", "box": "x", "puzzles": "\n\n"}
    return {
        key: spelled(value, between[key]) if key in between else value
        for key, value in section.items()
        if value is not None
    }


def make(
    *sections: str | Mapping[str, Any],
    settings: _Path | None = None,
    seed: int | None = None,
    exclude: Iterable[Book | os.PathLike[str] | str] | Book | os.PathLike[str] | str = (),
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    paper: str | None = None,
    per_page: Literal[1, 2, 4, 6] | None = None,
    large_print: bool | None = None,
    worksheet: bool | None = None,
    colour: bool | None = None,
    language: Literal["en", "ru"] | None = None,
    font: _Path | None = None,
    bold_font: _Path | None = None,
    ignore_unread_rules: bool | None = None,
    **work: Unpack[Work],
) -> Book:
    """A book with these sections, after those of the TOML file `settings`.

    A section is `"sudoku,level=easy,n=20"`, or a mapping with `kind`, `n`, `title` and either the
    options of that kind's `generate`, a `file`, or a list of `puzzles`. `exclude` takes earlier
    books, `Path`s, and puzzles or other text.
    """
    avoided = [exclude] if isinstance(exclude, Book | os.PathLike | str) else list(exclude)
    texts = [it.saved_puzzles if isinstance(it, Book) else it for it in avoided]
    options = {
        "sections": [_section(section) for section in sections],
        "seed": seed,
        "exclude": [it for it in texts if not isinstance(it, str)],
        "exclude_puzzles": [it for it in texts if isinstance(it, str)],
        "title": title,
        "subtitle": subtitle,
        "author": author,
        "paper": paper,
        "per_page": per_page,
        "large_print": large_print,
        "worksheet": worksheet,
        "colour": colour,
        "language": language,
        "font": font,
        "bold_font": bold_font,
        "ignore_unread_rules": ignore_unread_rules,
    }
    with explaining_file_names("exclude", texts):
        pdf, pages, puzzles, seed, saved = _native.book(encode(options), encode(work), settings)
    return Book(pdf=pdf, pages=pages, puzzles=puzzles, seed=seed, saved_puzzles=saved)


def __dir__() -> list[str]:
    return __all__
