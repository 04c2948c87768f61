"""Input files: what they hold, and where they may be cut so that a shard reads only its part."""

import hashlib
import os
import re
from pathlib import Path
from typing import Any

from kletka import _native
from kletka._native import Error

# Lines whose meaning does not depend on their neighbours: a classic Sudoku, and maybe its solution.
PLAIN_LINES = re.compile(rb"(?:[0-9.]{81}(?:,[0-9.]{81})?\r?(?:\n|\Z))*+")
# Except that a full grid may be the solution of the puzzle with dots above it.
FULL_LINE = re.compile(rb"^[1-9]{81}\r?$", re.MULTILINE)
# Comments, and then a table's header. Every shard reads them before its own lines.
PREAMBLE = re.compile(rb"(?:#[ -~]*\r?\n)*(?:[A-Za-z_]+(?:,[A-Za-z_]+)+\r?\n)?")
LONGEST_PREAMBLE = 1 << 16


def digest(path: Path) -> str:
    if not path.is_file():
        raise Error(f"{path}: {'not a plain file' if path.exists() else 'no such file'}")
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def describe(path: str | os.PathLike[str]) -> dict[str, Any]:
    name = os.fsencode(path).decode(errors="replace")
    return {"name": name, "sha256": digest(Path(path)), "bytes": Path(path).stat().st_size}


def find_cuts(path: Path, shards: int) -> list[dict[str, Any]] | None:
    """Cuts a file of plain Sudoku lines into at most so many parts. Any other file has no cuts."""
    cuts: list[dict[str, Any]] = []
    with path.open("rb") as file:
        found = PREAMBLE.match(file.read(LONGEST_PREAMBLE))
        preamble = found[0] if found else b""
        if any(_native.Run("sudoku", "check", "{}", [preamble])):
            return None
        start, skipped = file.seek(len(preamble)), 0
        share = -((start - path.stat().st_size) // shards)
        has_dots = has_full_line = False
        while part := file.read(share) + file.readline(LONGEST_PREAMBLE):
            has_dots |= b"." in part
            has_full_line |= FULL_LINE.search(part) is not None
            if has_dots and has_full_line or not PLAIN_LINES.fullmatch(part):
                return None
            sha256 = hashlib.sha256(preamble + part).hexdigest()
            cuts.append({"start": start, "bytes": len(part), "skipped": skipped, "sha256": sha256})
            start, skipped = start + len(part), skipped + part.count(b"\n")
    return cuts or None


def changed(path: Path) -> Error:
    return Error(f"{path}: not the content that the job began with")


def read_cut(path: Path, cuts: list[dict[str, Any]], number: int) -> bytes:
    cut = cuts[number - 1]
    with path.open("rb") as file:
        text = file.read(cuts[0]["start"])
        file.seek(cut["start"])
        text += file.read(cut["bytes"])
    if hashlib.sha256(text).hexdigest() != cut["sha256"]:
        raise changed(path)
    return text
