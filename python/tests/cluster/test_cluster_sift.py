"""Finding repeats by shares of the keys gives what one set of all the keys would."""

import random
import shutil
from pathlib import Path

import pytest
from kletka import cluster
from kletka.cluster import _job, _shards, _sift

STORED = Path(__file__).parent / "version-1"


def plainly(candidates, n, patience):
    kept, seen, drought = [], set(), 0
    for index, (key, effort) in enumerate(candidates):
        if key is None or key != "miss" and key not in seen:
            kept, seen, drought = [*kept, index], seen | {key}, 0
        else:
            drought += effort
        if len(kept) == n or drought >= patience:
            return kept
    raise AssertionError("too few candidates")


@pytest.mark.parametrize("seed", range(12))
def test_any_shares_and_waves_agree_with_one_set(tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    n, patience = chance.randrange(1, 150), chance.randrange(8, 60)
    monkeypatch.setattr(_sift, "PUZZLES_IN_SHARE", chance.randrange(1, 50))
    # So that an ending takes several reads.
    monkeypatch.setattr(_shards, "BATCH_BYTES", 200)
    pool = [None, *["miss"] * 30, *(chance.getrandbits(64) for _ in range(120))]
    candidates = [(chance.choice(pool), chance.randrange(1, 4)) for _ in range(1200)]
    job = _job.Job("", "magic", "generate", {}, [], "jsonl", n=n, shard_size=20, patience=patience)
    job.settle(tmp_path)
    for number in range(1, 45):
        rows, notes = [], {"keys": [], "efforts": [], "wasted": [0]}
        for index in job.candidates(number):
            key, effort = candidates[index]
            if key == "miss":
                notes["wasted"][-1] += effort
            else:
                rows.append(b"%d\n" % index)
                for name, value in ("keys", key), ("efforts", effort), ("wasted", 0):
                    notes[name].append(value)
        _shards.write(job, tmp_path, number, [rows], notes)
    assert [*cluster.read(tmp_path)] == plainly(candidates, n, patience)


def test_the_workers_search_the_shares(on, command, monkeypatch):
    monkeypatch.setattr(_sift, "PUZZLES_IN_SHARE", 30)
    monkeypatch.setattr(_sift._native, "find_new_keys", None)
    cluster.generate("magic", 200, order=3, seed=1, shard_size=40, **on)
    alone = command("magic", "generate", 3, "-n", 200, "--seed", 1, "--json")
    assert on["output"].read_bytes() == alone.stdout


def test_a_job_of_version_1_is_finished(on):
    shutil.copytree(STORED / "generate", on["folder"])
    if _job.Job.load(on["folder"]).release != _job.release():
        pytest.skip("only the release that began a job may add to it")
    (on["folder"] / "shard-000002.jsonl").unlink()
    assert cluster.generate("magic", 6, order=3, **on).shards_done == 1
    assert on["output"].read_bytes() == (STORED / "generate.jsonl").read_bytes()


def test_a_folder_that_cannot_be_written_is_read(monkeypatch):
    def refuse(_):
        raise PermissionError

    monkeypatch.setattr(Path, "mkdir", refuse)
    assert [row["index"] for row in cluster.read(STORED / "generate")] == [*range(6)]
