"""From shards, in order, to the rows that one machine would have printed."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from pathlib import Path

from kletka import _native
from kletka._native import Error
from kletka.cluster._files import Batch, line_of
from kletka.cluster._job import Job
from kletka.cluster._shards import BATCH_ROWS, Shard
from kletka.cluster._sift import new_rows
from kletka.cluster._supply import Supply

EXIT_CODES_BY_RANK = (0, 1, 3, 2)
MOST_MESSAGES = 1000
ERROR = b'{"status":"error"'


@dataclass(kw_only=True)
class Summary:
    """What came of a job."""

    rows: int = 0
    """How many results there are."""
    exit_code: int = 0
    """As the command's: 1 for any no, 2 for any unreadable record, 3 if a generator gave up."""
    messages: list[str] = field(default_factory=list)
    """The first of what the command would have put on standard error."""
    seed: int | None = None
    """A generator's seed."""
    shards_done: int = 0
    """How many shards this call had to do."""


class Merge:
    """Without a `supply`, the shards must all be there."""

    def __init__(self, job: Job, folder: Path, supply: Supply | None = None) -> None:
        self.job, self.folder, self.supply = job, folder, supply or Supply(job, folder)
        self.summary = Summary(seed=job.seed if job.verb == "generate" else None)
        self.has_answer = False

    def batches(self) -> Iterator[Batch]:
        if self.job.verb == "generate":
            batches = self._sifted()
        else:
            batches = self._joined() if self.job.cuts else self._side_by_side()
        for batch in batches:
            self.summary.rows += len(batch)
            self.has_answer = self.has_answer or any(not row.startswith(ERROR) for row in batch)
            yield batch

    def _shard(self, number: int) -> Shard:
        self.supply.wait_for(number)
        return Shard(self.job, self.folder, number)

    def _hear(self, shard: Shard) -> None:
        summary = self.summary
        codes = summary.exit_code, shard.notes["exit_code"]
        summary.exit_code = max(codes, key=EXIT_CODES_BY_RANK.index)
        messages = dict.fromkeys(summary.messages + shard.notes["messages"])
        summary.messages = [*messages][:MOST_MESSAGES]

    def _sifted(self) -> Iterator[Batch]:
        sieve = _native.Sieve(self.job.n, self.job.patience)
        yield from new_rows(self.job, self.folder, self.supply, sieve)
        if sieve.has_given_up:
            self.summary.exit_code = 3
            self.summary.messages.append(
                f"gave up after {self.summary.rows} of {self.job.n} puzzles: many tries in a row "
                "gave nothing new; there may be no more that fit the options"
            )

    def _joined(self) -> Iterator[Batch]:
        for number in range(1, self.job.last + 1):
            shard = self._shard(number)
            yield from shard.batches()
            self._hear(shard)

    def _side_by_side(self) -> Iterator[Batch]:
        """Records were dealt round like cards, or else each shard has a part of every count."""
        shards = [self._shard(number) for number in range(1, self.job.last + 1)]
        rounds = zip_longest(*(shard.rows() for shard in shards))
        if self.job.verb == "count":
            rows = map(self._total, rounds)
        else:
            rows = map(bytes, (row for dealt in rounds for row in dealt if row))
        yield from iter(lambda: [*islice(rows, BATCH_ROWS)], [])
        for shard in shards:
            self._hear(shard)

    def _total(self, lines: tuple[bytes, ...]) -> bytes:
        try:
            parts = [json.loads(line) for line in lines]
            for line, part in zip(lines, parts, strict=True):
                if part["status"] != "ok":
                    return line
            total, groups = parts[0], Counter[int]()
            total["count"] = str(sum(int(part["count"]) for part in parts))
            total["complete"] = all(part["complete"] for part in parts)
            for part in parts:
                groups.update({it["value"]: int(it["count"]) for it in part.get("by", ())})
        except (ValueError, KeyError, TypeError) as cause:
            raise Error(f"{self.folder}: a shard is damaged, so its counts don't add up") from cause
        if "by" in total:
            total["by"] = [
                {"value": value, "count": str(groups[value])} for value in sorted(groups)
            ]
        return line_of(total)
