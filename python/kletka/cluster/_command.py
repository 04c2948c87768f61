"""`kletka cluster`."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from kletka import cluster
from kletka._native import Error
from kletka.cluster._files import line_of, need
from kletka.cluster._printable import printable, printable_json

JOBS = {
    "generate": "Make new puzzles",
    "solve": "Solve a file",
    "rate": "Rate a file",
    "count": "Count solutions, with each search cut into parts",
}
NUMBER = r"-?[0-9]+(?:\.[0-9]+)?"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="kletka cluster", description="Run a job on a Dask cluster, and resume it if cut short"
    )
    verbs = parser.add_subparsers(dest="verb", required=True)
    for verb, words in JOBS.items():
        more = f"The options of `kletka KIND {verb}` may follow, such as `--size 6`."
        job = verbs.add_parser(verb, help=words, description=words, epilog=more, allow_abbrev=False)
        job.add_argument("kind", choices=["sudoku", "magic", "pentamagic", "battleship", "bimaru"])
        if verb == "generate":
            job.add_argument("-n", type=int, required=True, help="how many to generate")
            job.add_argument("--seed", type=int, help="default: fresh, and kept in the folder")
            job.add_argument("--order", type=int, help="the side of a magic square")
            job.add_argument("--exclude", action="append", default=[], metavar="FILE")
            job.add_argument("--shard-size", type=int, metavar="N", help="candidates in a shard")
        else:
            job.add_argument("puzzle" if verb == "count" else "file")
            job.add_argument("--shards", type=int, metavar="N", help="how many parts")
        job.add_argument("--folder", required=True, help="where the shards are kept")
        job.add_argument("-o", "--output", metavar="FILE", help="merge to .jsonl or .parquet")
        job.add_argument("--format", choices=["jsonl", "parquet"], help="of the shards")
        job.add_argument("--scheduler", metavar="ADDRESS", help="default: a local cluster")
        job.add_argument("--workers", type=int, metavar="N", help="of a local cluster")
    merge = verbs.add_parser("merge", help="Write a finished job's results to one file")
    merge.add_argument("folder")
    merge.add_argument("-o", "--output", metavar="FILE", required=True, help=".jsonl or .parquet")
    read = verbs.add_parser("read", help="Print a finished job's results")
    read.add_argument("folder")
    read.add_argument("--partial", action="store_true", help="the shards so far, unmerged")
    return parser


def _value(name: str, text: str) -> Any:
    """Reads `7`, `2.5..4`, `6x8` and `4,3,2` as numbers, and leaves words alone."""
    if name == "memory":
        try:
            return need("dask.utils").parse_bytes(text)
        except (ValueError, OverflowError):
            raise Error(f"memory: `{text}` is not a size such as 8GiB") from None
    if name == "fleet":
        if not re.fullmatch(r"[0-9]+(?:[, ]+[0-9]+)*", text):
            raise Error(f"fleet: `{text}` is not a list of lengths such as 4,3,2")
        return [int(length) for length in re.split("[, ]+", text)]
    parts = re.split(r"\.\.|x", text)
    if name in ("box", "numbers") or not all(re.fullmatch(NUMBER, part) for part in parts):
        return "centre" if text == "center" else text
    numbers = [float(part) if "." in part else int(part) for part in parts]
    return numbers if len(numbers) > 1 else numbers[0]


def _verb_options(words: Sequence[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    name = None
    for word in words:
        if word == "--no-touching":
            name, options["touching"] = None, False
        elif word.startswith("--"):
            name, equals, text = word[2:].partition("=")
            name = name.replace("-", "_")
            options[name] = _value(name, text) if equals else True
        elif name is not None and options[name] is True:
            options[name] = _value(name, word)
        else:
            raise Error(f"unexpected argument `{word}`")
    return options


def _print(folder: str, partial: bool = False) -> None:
    lines = map(line_of, cluster.read(folder, partial=partial))
    sys.stdout.buffer.writelines(map(printable_json, lines) if sys.stdout.isatty() else lines)
    sys.stdout.flush()


def main(arguments: Sequence[str]) -> int:
    parser = _parser()
    known, rest = parser.parse_known_args(arguments)
    given = vars(known)
    verb = given.pop("verb")
    if rest and verb not in JOBS:
        parser.error(f"unexpected argument `{rest[0]}`")
    try:
        if verb == "read":
            _print(given["folder"], given["partial"])
            return 0
        if verb == "count" and os.path.exists(given["puzzle"]):
            given["puzzle"] = Path(given["puzzle"])
        options = _verb_options(rest)
        if clash := options.keys() & given.keys():
            raise Error(f"unexpected option `--{clash.pop()}`")
        leading = ("kind", "file", "puzzle") if verb in JOBS else ("folder",)
        operands = [given.pop(name) for name in leading if name in given]
        summary: cluster.Summary = getattr(cluster, verb)(*operands, **given, **options)
        if verb == "count" and given["output"] is None:
            _print(given["folder"])
    except BrokenPipeError:
        # Python would otherwise complain as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Error, ImportError, OSError) as cause:
        print(printable(f"error: {cause}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    for message in summary.messages:
        # A folder of an earlier release has its messages unescaped.
        print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)
    return summary.exit_code
