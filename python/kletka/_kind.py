"""Runs a kind's verbs, and turns what they print into records and errors."""

import json
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from kletka._errors import ReadError, Stopped
from kletka._inputs import Source, encode, items, mistaken_file_name
from kletka._native import Error, Run
from kletka._results import Record

T = TypeVar("T")
Options: TypeAlias = Mapping[str, Any]

# The options that bear on reading.
_READING = (
    "from_",
    "box",
    "ignore_unread_rules",
    "position",
    "rules",
    "size",
    "fleet",
    "touching",
    "encoding",
)
# The mark overrules an `encoding` that is meant for files.
MARKED_UTF8 = "utf-8-sig"
_EXIT_ERROR, _EXIT_STOPPED = 2, 3


class Line(str):
    """Text that is a puzzle's line, and so never a shorthand such as `4` for an empty square."""

    __slots__ = ()


def _lines(run: Run) -> Iterator[str]:
    unfinished: list[bytes] = []
    for chunk in run:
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


def _unreadable(
    inputs: list[Source], reason: str, file: str | None = None, line: int | None = None
) -> ReadError:
    if len(inputs) == 1 and (advice := mistaken_file_name(inputs[0])):
        return ReadError(advice)
    error = ReadError(reason, file, line)
    error._is_one_line = all(map(_is_one_line, inputs))
    return error


def _raise_if_failed(run: Run, inputs: list[Source]) -> None:
    if run.exit_code == _EXIT_ERROR:
        raise _unreadable(inputs, "\n".join(run.plain_messages))


def _warn(run: Run) -> None:
    for message in run.plain_messages:
        warnings.warn(message, stacklevel=4)


def answered(record: Record) -> Record:
    """A record whose status is `ok`, for the verbs that return a bare puzzle."""
    if record["status"] == "stopped":
        raise Stopped(record.get("reason", "stopped"))
    if record["status"] != "ok":
        said = {"none": "no solution", "several": "several solutions"}
        raise Error(record.get("reason") or said.get(record["status"], record["status"]))
    return record


@dataclass(frozen=True)
class Kind:
    name: str
    write: Callable[[list[Any]], str]
    """Gives the line of a puzzle that came as nested lists."""

    def source(self, puzzle: Any) -> Source:
        if isinstance(puzzle, Line):
            return puzzle.encode(MARKED_UTF8)
        if isinstance(puzzle, str | bytes | os.PathLike):
            return puzzle
        rows = items(puzzle, "a puzzle as text, a path, lists or an array")
        if rows and all(isinstance(row, str) and len(row) > 2 for row in rows):
            return "\n".join(rows).encode(MARKED_UTF8)
        return self.write(rows).encode(MARKED_UTF8)

    def sources(self, puzzles: Iterable[Any]) -> list[Source]:
        sources = []
        for index, puzzle in enumerate(puzzles):
            try:
                sources.append(self.source(puzzle))
            except ReadError as error:
                raise error._at(index) from None
        return sources

    def run(self, verb: str, inputs: list[Source], options: Options, to: str = "json") -> Run:
        if "to" in options:
            raise TypeError(f"{verb}() has no option `to`: see convert()")
        return Run(self.name, verb, encode({**options, "to": to}), inputs)

    def records(self, verb: str, inputs: list[Source], options: Options) -> Iterator[Record]:
        run = self.run(verb, inputs, options)
        for line in _lines(run):
            record = json.loads(line)
            if record["status"] == "error":
                is_file = any(isinstance(source, os.PathLike) for source in inputs)
                file = record.get("file") if is_file else None
                raise _unreadable(inputs, record["reason"], file, record.get("line"))
            yield record
        _raise_if_failed(run, inputs)

    def one(self, verb: str, puzzle: Any, options: Options) -> Record:
        """The result for an input that must hold exactly one puzzle."""
        source = self.source(puzzle)
        found = list(islice(self.records(verb, [source], options), 2))
        file = os.fspath(source) if isinstance(source, os.PathLike) else None
        if len(found) > 1:
            reason = "a second puzzle, where one is expected; read() gives each in turn"
            raise _unreadable([source], reason, file, found[1].get("line"))
        if not found:
            raise ReadError("no puzzle, or none in this shard", file)
        return found[0]

    def many(self, verb: str, sources: list[Source], options: Options) -> list[Record]:
        """One result for each source."""
        if not sources:
            return []
        try:
            found = list(self.records(verb, sources, options))
            if len(found) == len(sources):
                return found
            failure = ReadError(f"{len(found)} results for {len(sources)} puzzles")
        except ReadError as error:
            failure = error
        if len(sources) == 1:
            try:
                self.one(verb, sources[0], options)
            except ReadError as error:
                failure = error
            raise failure._at(0)
        # Records do not say which source they came from, so the fault is found by halving.
        half = len(sources) // 2
        for start, part in (0, sources[:half]), (half, sources[half:]):
            try:
                self.many(verb, part, options)
            except ReadError as error:
                raise error._at(start + (error.index or 0)) from None
        raise failure

    def read(self, source: Any, options: Options) -> Iterator[str]:
        reading = {key: options[key] for key in _READING if key in options}
        records = self.records("convert", [self.source(source)], reading)
        return (record["puzzle"] for record in records)

    def raise_if_unreadable(self, sources: list[Source]) -> None:
        """Says where, after the engine has said only that some source is bad."""
        for index, source in enumerate(sources):
            try:
                for _ in self.read(source, {}):
                    pass
            except ReadError as error:
                raise error._at(index) from None

    def stream(self, verb: str, puzzle: Any, options: Options) -> Iterator[Record]:
        """The results of a verb that has many for one puzzle. The puzzle is checked at once."""
        source = self.source(puzzle)
        self.one("convert", source, {key: options[key] for key in _READING if key in options})
        records = self.records(verb, [source], options)
        return (answered(record) for record in records if record["status"] != "none")

    def generate(
        self,
        make: Callable[[str], T],
        options: Options,
        inputs: Iterable[Source] = (),
        to: str = "json",
    ) -> list[T]:
        """Makes a puzzle of each line that is printed in the form `to`."""
        inputs = list(inputs)
        run = self.run("generate", inputs, options, to)
        failures = ("stopped", "error", '{"status":"stopped"', '{"status":"error"')
        found = [make(line) for line in _lines(run) if not line.startswith(failures)]
        _raise_if_failed(run, inputs)
        if run.exit_code == _EXIT_STOPPED:
            raise Stopped("\n".join(run.plain_messages), found)
        return found

    def convert(self, puzzle: Any, to: str, options: Options) -> str | bytes:
        source = self.source(puzzle)
        run = self.run("convert", [source], options, to)
        output = b"".join(run)
        if run.exit_code == _EXIT_ERROR:
            # Only JSON says where, so the input is read again.
            for _ in self.read(source, options):
                pass
            raise Error("\n".join(run.plain_messages))
        _warn(run)
        return output if to in ("png", "pdf") else output.decode().removesuffix("\n")
