"""Has a Dask cluster do the missing shards, a little ahead of the merge."""

import logging
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from kletka.cluster._files import need
from kletka.cluster._job import Job
from kletka.cluster._work import do_shard

LOOPBACK = "127.0.0.1"
# Enough that one slow shard does not leave the other workers idle.
SHARDS_AHEAD_PER_THREAD = 8


def local_cluster(workers: int | None) -> Any:
    """One-thread processes that only this machine can reach."""
    return need("distributed").LocalCluster(
        n_workers=workers or need("dask.system").CPU_COUNT,
        threads_per_worker=1,
        processes=True,
        host=LOOPBACK,
        dashboard_address=None,
        # Even with no dashboard, a scheduler opens a port for its health checks.
        scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
        silence_logs=logging.CRITICAL,
    )


def _ignore_interrupts() -> None:
    """Ctrl-C reaches a local cluster's workers too, but closing them is up to the job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _if_lost(what: str) -> Iterator[None]:
    try:
        yield
    except (CancelledError, need("distributed").KilledWorker) as cause:
        raise OSError(f"the cluster lost {what}; run the job again: {cause}") from cause


class Supply(ExitStack):
    """Connects to the cluster, or starts one, only when a shard proves to be missing.

    Without the `paths` of the job's inputs, it does no shards.
    """

    def __init__(
        self,
        job: Job,
        folder: Path,
        paths: list[Path] | None = None,
        scheduler: Any = None,
        workers: int | None = None,
    ) -> None:
        super().__init__()
        self.job, self.folder, self.paths = job, folder, paths
        self.scheduler, self.workers = scheduler, workers
        self.client: Any = None
        self.futures: dict[int, Any] = {}
        self.considered = 0
        self.shards_done = 0

    def wait_for(self, number: int, rows: int = 0) -> None:
        """Returns when this shard is there. A generator's shards before it gave so many rows."""
        if self.client is None:
            if self.paths is None or self._has(number):
                return
            self.job.check_release(self.folder)
            self.client = self._connect()
            self.callback(lambda: self.client.cancel([*self.futures.values()]))
        for later in range(max(number, self.considered + 1), number + self._ahead(number)):
            if later > number and not self._seems_needed(later, number, rows):
                break
            self.considered = later
            if not self._has(later):
                arguments = self.folder.absolute(), self.job.id, later, self.paths
                self.futures[later] = self.client.submit(
                    do_shard, *arguments, pure=False, priority=-later
                )
        self._collect(number)

    def wave(self, first: int, rows: int) -> range:
        """Waits for a shard and up to half of those ahead. The rest keep the workers busy."""
        self.wait_for(first, rows)
        stop, most = first + 1, first + self._ahead(first) // 2
        while stop < most and (stop in self.futures or self._has(stop)):
            self._collect(stop)
            stop += 1
        return range(first, stop)

    def map(self, task: Callable[[Any], bytes], parts: list[Any]) -> list[bytes]:
        """Has the workers do these tasks before any shard, or does them here if there are none."""
        if self.client is None:
            return [*map(task, parts)]
        futures = self.client.map(task, parts, pure=False, priority=1)
        with _if_lost("a share of the keys"):
            return [*self.client.gather(futures)]

    def finish(self) -> None:
        """Waits for the shards that proved to be spare, so that the folder is left at rest."""
        for number in [*self.futures]:
            self._collect(number)

    def _ahead(self, number: int) -> int:
        """It grows, since each of a generator's waves reads all the keys before it."""
        threads = sum(self.client.nthreads().values()) if self.client else 0
        return SHARDS_AHEAD_PER_THREAD * max(1, threads) + number // 4

    def _collect(self, number: int) -> None:
        if number in self.futures:
            with _if_lost(f"shard {number}"):
                self.futures[number].result()
            del self.futures[number]
            self.shards_done += 1
            # A network file system may remember that the shard was not there, until it is listed.
            if not self._has(number):
                os.listdir(self.folder)

    def _has(self, number: int) -> bool:
        return (self.folder / self.job.shard_name(number)).exists()

    def _seems_needed(self, later: int, number: int, rows: int) -> bool:
        if self.job.verb != "generate":
            return later <= self.job.last
        tried, start = self.job.candidates(number).start, self.job.candidates(later).start
        return (start - tried) * (rows + 1) < (self.job.n - rows) * (tried + 1)

    def _connect(self) -> Any:
        client = need("distributed").Client
        if isinstance(self.scheduler, client):
            return self.scheduler
        address = self.scheduler or self.enter_context(local_cluster(self.workers))
        connected = self.enter_context(client(address, set_as_default=False))
        if not self.scheduler:
            connected.run(_ignore_interrupts)
        return connected
