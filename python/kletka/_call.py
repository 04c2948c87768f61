"""Runs a verb, and turns what it prints into results and errors."""

import json
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from kletka._decode import Line, Record, decode, decoder
from kletka._errors import ReadError, Stopped
from kletka._inputs import Source, as_keywords, encode, items, mistaken_file_name
from kletka._native import Error, Run
from kletka._results import READING

T = TypeVar("T")
Options: TypeAlias = Mapping[str, Any]

# The mark overrules an `encoding` that is meant for files.
_MARKED_UTF8 = "utf-8-sig"
_EXIT_ERROR, _EXIT_STOPPED = 2, 3
# Its last chunk, which is empty, and that chunk's checksum.
_END_OF_PNG = re.compile(b"(?<=\0\0\0\0IEND\xae\x42\x60\x82)")


def _chunks(run: Run) -> Iterator[bytes]:
    try:
        yield from run
    except Error as error:
        raise Error(as_keywords(str(error))) from None


def _said(run: Run) -> str:
    return as_keywords("\n".join(run.plain_messages))


def _lines(run: Run) -> Iterator[str]:
    unfinished: list[bytes] = []
    for chunk in _chunks(run):
        whole, newline, rest = chunk.rpartition(b"\n")
        if newline:
            for line in b"".join([*unfinished, whole]).decode().split("\n"):
                run.check_process()
                yield line
            unfinished.clear()
        unfinished.append(rest)


def _is_one_line(source: Source) -> bool:
    if isinstance(source, bytes):
        return b"\n" not in source.rstrip()
    return isinstance(source, str) and "\n" not in source.rstrip()


def answered(record: Record) -> Record:
    """A record whose status is `ok`, for the verbs that return no status."""
    if record["status"] == "stopped":
        raise Stopped(record.get("reason", "stopped"))
    if record["status"] != "ok":
        said = {"none": "no solution", "several": "several solutions"}
        raise Error(record.get("reason") or said.get(record["status"], record["status"]))
    return record


class Call:
    """A verb with its options and inputs. Each kind of puzzle has a subclass."""

    kind: ClassVar[str]

    def __init__(self, verb: str, options: Options, *puzzles: Any) -> None:
        self.verb, self.options = verb, dict(options)
        self.inputs = [self.source(puzzle) for puzzle in puzzles]

    @staticmethod
    def line_of(rows: list[Any]) -> str:
        """The line of a puzzle that came as nested lists."""
        raise NotImplementedError

    def context(self, kind: type, line: str) -> Options:
        """What a puzzle that comes back must remember, besides its line."""
        return {}

    @classmethod
    def source(cls, puzzle: Any) -> Source:
        if isinstance(puzzle, Line):
            return puzzle.encode(_MARKED_UTF8)
        if isinstance(puzzle, str | bytes | os.PathLike):
            return puzzle
        rows = items(puzzle, "a puzzle as text, a path, lists or an array")
        if rows and all(isinstance(row, str) and len(row) > 2 for row in rows):
            return "\n".join(rows).encode(_MARKED_UTF8)
        return cls.line_of(rows).encode(_MARKED_UTF8)

    @classmethod
    def sources(cls, puzzles: Iterable[Any]) -> list[Source]:
        sources = []
        for index, puzzle in enumerate(puzzles):
            try:
                sources.append(cls.source(puzzle))
            except ReadError as error:
                raise error._at(index) from None
        return sources

    def reading(self) -> Self:
        """A call that only reads the same inputs."""
        options = {key: self.options.get(key) for key in READING[self.kind]}
        return type(self)("convert", options, *self.inputs)

    def _run(self, to: str) -> Run:
        return Run(self.kind, self.verb, encode({**self.options, "to": to}), self.inputs)

    def _unreadable(self, reason: str, line: int | None = None, file: Any = None) -> ReadError:
        if len(self.inputs) == 1 and (advice := mistaken_file_name(self.inputs[0])):
            return ReadError(advice)
        is_file = any(isinstance(source, os.PathLike) for source in self.inputs)
        error = ReadError(as_keywords(reason), file if is_file else None, line)
        error._is_one_line = all(map(_is_one_line, self.inputs))
        return error

    def records(self) -> Iterator[Record]:
        run = self._run("json")
        for line in _lines(run):
            record = json.loads(line)
            if record["status"] == "error":
                raise self._unreadable(record["reason"], record.get("line"), record.get("file"))
            yield record
        if run.exit_code == _EXIT_ERROR:
            raise self._unreadable(_said(run))

    def one(self) -> Record:
        """The record for an input that must hold exactly one puzzle."""
        found = list(islice(self.records(), 2))
        if len(found) > 1:
            reason = "a second puzzle, where one is expected; read() gives each in turn"
            raise self._unreadable(reason, found[1].get("line"), found[1].get("file"))
        if not found:
            paths = (os.fspath(it) for it in self.inputs if isinstance(it, os.PathLike))
            raise ReadError("no puzzle, or none in this shard", next(paths, None))
        return found[0]

    def report(self, result: type[T]) -> T:
        return decode(result, self.one(), self.context) if self.inputs else self.made(result)

    def made(self, result: type[T]) -> T:
        return decode(result, answered(self.one()), self.context)

    def read(self, result: type[T]) -> Iterator[T]:
        kind: Any = result
        make, context = decoder(kind), self.context
        for record in self.records():
            if record["status"] == "ok":
                yield make(record, context)
            elif record["status"] != "none":
                answered(record)

    def stream(self, result: type[T]) -> Iterator[T]:
        """The results of a verb that has many for one puzzle. The puzzle is checked at once."""
        self.reading().one()
        return self.read(result)

    def several(self, result: type[T]) -> list[T]:
        return list(self.stream(result))

    def generate(self, result: type[T]) -> list[T]:
        return self._generated("json", lambda text: decode(result, json.loads(text), self.context))

    def _generated(self, to: str, make: Callable[[str], T]) -> list[T]:
        run = self._run(to)
        failures = ("stopped", "error", '{"status":"stopped"', '{"status":"error"')
        found = [make(line) for line in _lines(run) if not line.startswith(failures)]
        if run.exit_code == _EXIT_ERROR:
            raise self._unreadable(_said(run))
        if run.exit_code == _EXIT_STOPPED:
            raise Stopped(_said(run), found)
        return found

    def write(self, to: str, several: bool = False) -> Any:
        """What the command prints. With `several`, SVG and PNG come as a list."""
        if self.inputs and self.verb != "generate":
            self.reading().one()
        return self._written(self._run(to), to, several)

    def convert(self, to: str | None) -> str | bytes:
        """The same, for any number of puzzles."""
        to = to or "line"
        run = self._run(to)
        written: str | bytes = self._written(run, to, several=False)
        for message in run.plain_messages:
            warnings.warn(as_keywords(message), stacklevel=3)
        return written

    def _written(self, run: Run, to: str, several: bool) -> Any:
        output = b"".join(_chunks(run))
        if run.exit_code == _EXIT_ERROR:
            # Only JSON says where, so the input is read again.
            for _ in self.reading().records() if self.inputs else ():
                pass
            raise Error(_said(run))
        written: Any = output
        if to == "png":
            written = _END_OF_PNG.split(output)[:-1]
            if not several and len(written) > 1:
                raise Error('a PNG holds one picture; `to="pdf"` gives a page to each')
            written = written if several else b"".join(written)
        elif to != "pdf":
            text = output.decode()
            written = text.split("\n")[:-1] if several and to == "svg" else text.removesuffix("\n")
        if run.exit_code == _EXIT_STOPPED:
            found = written if isinstance(written, list) else [written]
            raise Stopped(_said(run) or "the time allowed ran out", found)
        return written
