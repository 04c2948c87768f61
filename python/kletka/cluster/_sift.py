"""Drops a generator's repeats, with no process holding all the keys.

The shards are taken a wave at a time. A wave's keys are split by value and added to the shares'
files, a worker looks in each share for those that are new, and the engine's sieve then counts.
"""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kletka import _native
from kletka.cluster._files import Batch
from kletka.cluster._job import Job
from kletka.cluster._shards import Shard
from kletka.cluster._supply import Supply

PUZZLES_IN_SHARE = 1 << 16
# Their files are all open at once.
MOST_SHARES = 64


def new_rows(job: Job, folder: Path, supply: Supply, sieve: _native.Sieve) -> Iterator[Batch]:
    """The rows of each shard that the sieve keeps, until it is done."""
    first, made = 1, 0
    with _scratch(folder) as scratch:
        count = min(job.n // PUZZLES_IN_SHARE + 1, MOST_SHARES)
        shares = [scratch / str(share) for share in range(count)]
        while not sieve.is_done:
            wave = supply.wave(first, made)
            parts = _add_keys(shares, (Shard(job, folder, number) for number in wave))
            sieve.expect(supply.map(_find_new_keys, parts))
            for number in wave:
                shard = Shard(job, folder, number)
                rows = [*shard.rows()]
                notes = shard.notes
                rows = sieve.sift(rows, notes["keys"], notes["efforts"], notes["wasted"])
                made += len(rows)
                yield rows
                if sieve.is_done:
                    return
            first = wave.stop


def _add_keys(shares: list[Path], shards: Iterator[Shard]) -> list[tuple[Path, int, int]]:
    """Returns each share's file, with where these shards' keys start and end in it."""
    with ExitStack() as stack:
        files = [stack.enter_context(path.open("ab")) for path in shares]
        starts = [file.tell() for file in files]
        for shard in shards:
            for file, keys in zip(files, shard.split_keys(len(files)), strict=True):
                file.write(keys)
        return [*zip(shares, starts, [file.tell() for file in files], strict=True)]


def _find_new_keys(part: tuple[Path, int, int]) -> bytes:
    return _native.find_new_keys(*part)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A hidden folder that the workers can see, unless the job's folder is only for reading."""
    scratch = folder.absolute() / f".keys.{secrets.token_hex(8)}.tmp"
    try:
        scratch.mkdir()
    except OSError:
        scratch = Path(tempfile.mkdtemp(prefix="kletka-keys-"))
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
