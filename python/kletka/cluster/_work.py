"""What a worker does: one shard, on one thread, from the job and the shard's number alone."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from kletka import _native
from kletka._native import Error
from kletka.cluster import _inputs, _shards
from kletka.cluster._files import Batch, line_of
from kletka.cluster._job import Job
from kletka.cluster._printable import printable

MOST_MESSAGES = 100
BYTES = "<bytes>"


def do_shard(folder: Path, job_id: str, number: int, paths: list[Path]) -> None:
    """`paths` are where the job's input files are today."""
    if not folder.is_dir():
        raise Error(f"{folder}: a worker can't see this folder, which all machines must share")
    job = Job.load(folder)
    if job.id != job_id:
        raise Error(f"{folder}: a worker finds a different job there")
    job.check_release(folder)
    if not (folder / job.shard_name(number)).exists():
        notes: dict[str, Any] = {}
        work = _generate if job.verb == "generate" else _answer
        _shards.write(job, folder, number, work(job, number, paths, notes), notes)


def _start(job: Job, inputs: list[Any], **more: object) -> _native.Run:
    return _native.Run(job.kind, job.verb, json.dumps(job.options | more | {"threads": 1}), inputs)


def _verified(job: Job, paths: list[Path]) -> list[Path]:
    for path, source in zip(paths, job.inputs, strict=True):
        if _inputs.digest(path) != source["sha256"]:
            raise _inputs.changed(path)
    return paths


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        lines, newline, rest = (rest + chunk).rpartition(b"\n")
        yield lines + newline


def _generate(job: Job, number: int, paths: list[Path], notes: dict[str, Any]) -> Iterator[Batch]:
    """Keeps repeats, with what the merge needs to drop them and to give up where one run would."""
    indices = job.candidates(number)
    run = _start(
        job, _verified(job, paths), seed=job.seed, candidates=[indices.start, indices.stop]
    )
    rows, keys, efforts, wasted = [], [], [], [0]
    for line in b"".join(run).splitlines(keepends=True)[1:]:
        effort, *found = line.split(b" ", 2)
        if found:
            keys.append(None if found[0] == b"-" else int(found[0]))
            rows.append(found[1])
            efforts.append(int(effort))
            wasted.append(0)
        else:
            wasted[-1] += int(effort)
    notes.update(keys=keys, efforts=efforts, wasted=wasted)
    yield rows


def _answer(job: Job, number: int, paths: list[Path], notes: dict[str, Any]) -> Iterator[Batch]:
    source, part, skipped = job.inputs[0], f"{number}/{job.shards}", 0
    if "text" in source:
        run, seen_as = _start(job, [source["text"]], shard=part), source["name"]
    elif job.cuts:
        run, seen_as = _start(job, [_inputs.read_cut(paths[0], job.cuts, number)]), BYTES
        skipped = job.cuts[number - 1]["skipped"]
    else:
        run, seen_as = _start(job, _verified(job, paths), shard=part), str(paths[0])

    # Without the closing quote, since a sheet's name may follow.
    theirs, ours = (b'"file":' + line_of(name)[:-2] for name in (seen_as, source["name"]))
    for text in _whole_lines(run):
        if skipped:
            text = re.sub(
                rb',"line":(\d+)', lambda at: b',"line":%d' % (int(at[1]) + skipped), text
            )
        yield text.replace(theirs, ours).splitlines(keepends=True)

    said, meant = printable(seen_as), printable(source["name"])

    def relocated(message: str) -> str:
        rest = re.sub(r"^:(\d+)", lambda at: f":{int(at[1]) + skipped}", message[len(said) :])
        return meant + rest if message.startswith(said) else message

    notes.update(exit_code=run.exit_code, messages=[*map(relocated, run.messages[:MOST_MESSAGES])])
