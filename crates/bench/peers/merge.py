"""Measures the time and the peak memory of merging a generator's shards, with no cluster.

    python crates/bench/peers/merge.py [MILLIONS ...]

Generating so many would take long, so the shards repeat one Sudoku's row under random keys, of which
one in a hundred is a repeat. Needs Linux, and 310 MB of temporary disk for each million.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from kletka import _native
from kletka.cluster import _shards
from kletka.cluster._job import MOST_CANDIDATES, Job, release

MERGE = """
import sys, time
from pathlib import Path
from kletka.cluster._job import Job
from kletka.cluster._merge import Merge
folder = Path(sys.argv[1])
rows = sum(map(len, Merge(Job.load(folder), folder).batches()))
peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
print(f"| {rows:,} | {time.process_time():.1f} | {peak / 1024:.0f} |")
"""


def fill(folder: Path, puzzles: int) -> None:
    size, chance = MOST_CANDIDATES, random.Random(1)
    row = b"".join(_native.Run("sudoku", "generate", '{"seed":1}', []))
    job = Job(release(), "sudoku", "generate", {}, [], "jsonl", 0, None, puzzles, 1, size, size)
    job.settle(folder)
    for number in range(1, puzzles // (size - size // 100) + 2):
        keys = [chance.getrandbits(64) for _ in range(size)]
        keys[::100] = [keys[1]] * (size // 100)
        notes = {"keys": keys, "efforts": [1] * size, "wasted": [0] * (size + 1)}
        _shards.write(job, folder, number, [[row] * size], notes)


def main() -> None:
    print("| Puzzles | Processor seconds | Peak MiB |\n| ---: | ---: | ---: |", flush=True)
    for millions in map(int, sys.argv[1:] or (4, 16)):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), millions * 1_000_000)
            subprocess.run([sys.executable, "-c", MERGE, folder], check=True)


if __name__ == "__main__":
    main()
