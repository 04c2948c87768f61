"""A shard's file: a header that says whose it is, its rows, and an ending that vouches for them."""

import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kletka import _native
from kletka._native import Error
from kletka.cluster._files import Batch, line_of, need, write_parquet
from kletka.cluster._job import VERSION, Job, unknown_version
from kletka.cluster._whole import whole

ENDING = b'{"kletka_end":'
# Small, since a merge may have hundreds of shards open.
BATCH_BYTES = 1 << 18
BATCH_ROWS = 1024
DAMAGE = ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError


def write(
    job: Job, folder: Path, number: int, batches: Iterable[Batch], notes: dict[str, Any]
) -> None:
    """`notes` go into the ending as they stand after the last batch."""
    header = {"kletka_shard": VERSION, "job": job.id, "release": job.release, "number": number}
    frame = {"kletka_header": line_of(header)}

    def summed() -> Iterator[Batch]:
        checksum = 0
        for batch in batches:
            checksum = zlib.crc32(b"".join(batch), checksum)
            yield batch
        checksum = zlib.crc32(line_of(notes), checksum)
        frame["kletka_ending"] = line_of({"kletka_end": checksum, **notes})

    with whole(folder / job.shard_name(number)) as file:
        if job.format == "parquet":
            write_parquet(file, summed(), frame)
        else:
            file.write(frame["kletka_header"])
            for batch in summed():
                file.write(b"".join(batch))
            file.write(frame["kletka_ending"])


class Shard:
    """A shard that is there, and is the one that its name says."""

    def __init__(self, job: Job, folder: Path, number: int) -> None:
        self.path = folder / job.shard_name(number)
        self.notes: dict[str, Any] = {}
        if not self.path.exists():
            raise Error(f"{self.path}: shard {number} is missing; run the job again")
        with self._reading():
            if job.format == "parquet":
                frame = need("pyarrow.parquet").read_metadata(self.path).metadata
                line = frame[b"kletka_header"]
            else:
                with self.path.open("rb") as file:
                    line = file.readline(BATCH_BYTES)
            header = json.loads(line)
            version = header["kletka_shard"]
        if version != VERSION:
            raise unknown_version(self.path, version)
        with self._reading():
            release, owner, found = header["release"], header["job"], header["number"]
        if release != job.release:
            raise Error(f"{self.path}: a foreign shard, of release {release}, not {job.release}")
        if owner != job.id:
            raise Error(f"{self.path}: a foreign shard, of another job")
        if found != number:
            raise Error(f"{self.path}: a repeat of shard {found}")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except DAMAGE as cause:
            raise Error(
                f"{self.path}: damaged, or not a shard; delete it and run the job again"
            ) from cause
        except OSError as cause:
            raise Error(f"{self.path}: {cause.strerror or cause}") from cause

    def batches(self) -> Iterator[Batch]:
        """The rows. Once they are spent, they have been verified and `notes` is filled."""
        checksum, ending = 0, b""
        with self._reading():
            for batch in self._lines():
                if ending:
                    raise ValueError("rows after the ending")
                if batch[-1].startswith(ENDING):
                    ending = batch.pop()
                checksum = zlib.crc32(b"".join(batch), checksum)
                yield batch
            self.notes = json.loads(ending)
            if self.notes.pop("kletka_end") != zlib.crc32(line_of(self.notes), checksum):
                raise ValueError("wrong checksum")

    def rows(self) -> Iterator[bytes]:
        for batch in self.batches():
            yield from batch

    def split_keys(self, shares: int) -> list[bytes]:
        """A generator's keys, by share. They are verified only when the rows are read."""
        with self._reading():
            return _native.split_keys(json.loads(self._ending())["keys"], shares)

    def _ending(self) -> bytes:
        if self.path.suffix == ".parquet":
            return bytes(
                need("pyarrow.parquet").read_metadata(self.path).metadata[b"kletka_ending"]
            )
        with self.path.open("rb") as file:
            start, tail = file.seek(0, os.SEEK_END), b""
            while start and ENDING not in tail:
                length = min(start, len(tail) + BATCH_BYTES)
                start = file.seek(start - length)
                tail = file.read(length) + tail
            return tail[tail.rindex(ENDING) :]

    def _lines(self) -> Iterator[Batch]:
        with self.path.open("rb") as file:
            if self.path.suffix == ".parquet":
                table = need("pyarrow.parquet").ParquetFile(file)
                for batch in table.iter_batches(BATCH_ROWS, columns=["json"]):
                    yield [line.encode() + b"\n" for line in batch.column(0).to_pylist()]
                yield [table.metadata.metadata[b"kletka_ending"]]
            else:
                file.readline()
                yield from iter(lambda: file.readlines(BATCH_BYTES), [])


def survey(job: Job, folder: Path) -> list[int]:
    """The numbers of the shards in a folder, all of which must be this job's."""
    numbers = []
    for path in folder.glob("shard-*"):
        digits = re.match(r"shard-([0-9]+)", path.name)
        number = int(digits[1]) if digits else 0
        if number < 1 or path.name != job.shard_name(number) or 0 < job.last < number:
            raise Error(f"{path}: a repeated or foreign shard; the job has none of that name")
        Shard(job, folder, number)
        numbers.append(number)
    return sorted(numbers)
