"""Jobs that span machines, on Dask, with the results that one machine would give.

Needs `pip install 'kletka[cluster]'`. Each job keeps its shards in a `folder`, and when it is run
again does only those that are missing. The jobs share these arguments:

- `output`: a `.jsonl` or `.parquet` file for the merged results.
- `format`: that of the shards, `"jsonl"` (the default) or `"parquet"`.
- `scheduler`: a scheduler's address, or a `distributed.Client`. By default a cluster of `workers`
  processes is started on this machine, so a script must be under `if __name__ == "__main__":`.
- Any others are the verb's options, named as on the command line.
"""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from kletka._native import Error
from kletka.cluster import _output
from kletka.cluster._job import Job
from kletka.cluster._merge import Merge, Summary
from kletka.cluster._shards import Shard, survey
from kletka.cluster._site import Site, Typed

__all__ = ["Summary", "count", "generate", "merge", "rate", "read", "solve"]

_Path = str | os.PathLike[str]


def generate(
    kind: str,
    /,
    n: int,
    *,
    folder: _Path,
    output: _Path | None = None,
    seed: int | None = None,
    exclude: _Path | Iterable[_Path] = (),
    shard_size: int | None = None,
    format: Literal["jsonl", "parquet"] | None = None,
    scheduler: Any = None,
    workers: int | None = None,
    **options: Any,
) -> Summary:
    """Makes the puzzles of `kletka KIND generate -n N --seed S`, in the same order.

    A fresh seed is kept in the folder. `shard_size` is how many candidates the first shards try.
    """
    files = [exclude] if isinstance(exclude, str | os.PathLike) else [*exclude]
    site = Site(folder, output, format, scheduler, workers)
    return site.generate(kind, n, seed, files, shard_size, options)


def solve(
    kind: str,
    file: _Path,
    /,
    *,
    folder: _Path,
    output: _Path | None = None,
    shards: int | None = None,
    format: Literal["jsonl", "parquet"] | None = None,
    scheduler: Any = None,
    workers: int | None = None,
    **options: Any,
) -> Summary:
    """Gives the results of `kletka KIND solve FILE --json`."""
    site = Site(folder, output, format, scheduler, workers)
    return site.answer(kind, "solve", file, shards, options)


def rate(
    kind: str,
    file: _Path,
    /,
    *,
    folder: _Path,
    output: _Path | None = None,
    shards: int | None = None,
    format: Literal["jsonl", "parquet"] | None = None,
    scheduler: Any = None,
    workers: int | None = None,
    **options: Any,
) -> Summary:
    """Gives the results of `kletka KIND rate FILE --json`."""
    site = Site(folder, output, format, scheduler, workers)
    return site.answer(kind, "rate", file, shards, options)


def count(
    kind: str,
    puzzle: _Path,
    /,
    *,
    folder: _Path,
    output: _Path | None = None,
    shards: int | None = None,
    format: Literal["jsonl", "parquet"] | None = None,
    scheduler: Any = None,
    workers: int | None = None,
    **options: Any,
) -> Summary:
    """Gives the results of `kletka KIND count --limit 0 --json`, with each search cut into parts.

    A string is the puzzle itself, or a shorthand such as `"5"`. A `Path` is a file of puzzles.
    """
    site = Site(folder, output, format, scheduler, workers)
    return site.answer(
        kind, "count", Typed(puzzle) if isinstance(puzzle, str) else puzzle, shards, options
    )


def merge(folder: _Path, /, output: _Path) -> Summary:
    """Writes a finished job's results to a `.jsonl` or `.parquet` file, whole or not at all."""
    _output.check(Path(output), Path(folder))
    job = Job.load(Path(folder))
    _output.spare_inputs(Path(output), job, None)
    survey(job, Path(folder))
    merging = Merge(job, Path(folder))
    _output.write(Path(output), merging)
    return merging.summary


def read(folder: _Path, /, *, partial: bool = False) -> Iterator[dict[str, Any]]:
    """The merged results of a finished job, of this release or an earlier one.

    With `partial`, the rows of whatever shards are there, as they are: repeats are not dropped,
    and counts are not added up.
    """
    job = Job.load(Path(folder))
    numbers = survey(job, Path(folder))
    if partial:
        batches = (it for number in numbers for it in Shard(job, Path(folder), number).batches())
    else:
        batches = (it for it in Merge(job, Path(folder)).batches())
    for batch in batches:
        try:
            rows = json.loads(b"[" + b",".join(batch) + b"]")
        except ValueError as cause:
            raise Error(f"{folder}: a shard is damaged: {cause}") from None
        yield from rows


def __dir__() -> list[str]:
    return __all__
