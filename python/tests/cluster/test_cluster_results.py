"""A cluster's results are those of the command on one machine."""

import gzip
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pyarrow.parquet
import pytest
from kletka import cluster
from kletka.cluster._supply import local_cluster


@pytest.fixture(scope="module")
def puzzles(command):
    return command("sudoku", "generate", "-n", 12, "--seed", 5, "--clues", 45).stdout.split()


def assert_same(summary, on, alone):
    assert alone.stdout, alone.stderr
    assert on["output"].read_bytes() == alone.stdout
    assert (summary.rows, summary.exit_code) == (alone.stdout.count(b"\n"), alone.returncode)


@pytest.mark.parametrize(
    ("kind", "n", "options", "words"),
    [
        ("sudoku", 200, {"size": 4, "format": "parquet"}, "--size 4"),
        ("sudoku", 5, {"level": "medium"}, "--level medium"),
        ("sudoku", 3, {"size": 6, "box": (3, 2)}, "--size 6 --box 3x2"),
        ("pentamagic", 3, {}, ""),
        ("battleship", 30, {"size": 3, "fleet": [2]}, "--size 3x3 --fleet 2"),
        ("bimaru", 4, {"size": 6}, "--size 6x6"),
    ],
)
def test_generating(on, command, kind, n, options, words):
    summary = cluster.generate(kind, n, seed=3, **options, **on)
    alone = command(kind, "generate", "-n", n, "--seed", 3, "--json", *words.split())
    assert_same(summary, on, alone)


def test_repeats_are_dropped_until_it_gives_up(on, command):
    summary = cluster.generate("magic", 999, order=3, seed=1, shard_size=700, **on)
    assert_same(summary, on, command("magic", "generate", 3, "-n", 999, "--seed", 1, "--json"))
    assert summary.exit_code == 3 and f"gave up after {summary.rows} of 999" in summary.messages[0]
    assert len([*cluster.read(on["folder"], partial=True)]) > 10 * summary.rows


def test_excluded_puzzles_stay_out(on, command, tmp_path):
    old, words = tmp_path / "old.txt", ["sudoku", "generate", "--size", 4, "--seed", 2, "-n", 20]
    old.write_bytes(command(*words, "--json").stdout)
    summary = cluster.generate("sudoku", 20, size=4, seed=2, exclude=old, shard_size=15, **on)
    assert_same(summary, on, command(*words, "--json", "--exclude", old))
    assert next(cluster.read(on["folder"]))["index"] >= 20


def grids(puzzles):
    return b"\n".join(b"".join(it[at : at + 9] + b"\n" for at in range(0, 81, 9)) for it in puzzles)


def table(puzzles):
    rows = [b'"n\xc2\xba %d, ""x""",%s\n' % row for row in enumerate(puzzles)]
    return b"id,puzzle\n" + b"".join(rows)


LAYOUTS = {
    "lines": (True, lambda it: b"\n".join([*it, b"." * 81])),
    "header": (True, lambda it: b"\r\n".join([b"# Mine", b"puzzle,solution", *it, b""])),
    "one": (True, lambda it: it[0]),
    "errors": (False, lambda it: b"\n".join([*it[:5], it[5][:70], *it[6:]])),
    "grids": (False, grids),
    "table": (False, table),
    "gzip": (False, lambda it: gzip.compress(table(it))),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_files(on, command, puzzles, tmp_path, layout):
    (is_cut, write), file = LAYOUTS[layout], Path(os.path.relpath(tmp_path / 'the "in" é.txt'))
    file.write_bytes(write(puzzles))
    verb, format = ("rate", "parquet") if layout in ("header", "errors") else ("solve", "jsonl")
    summary = getattr(cluster, verb)("sudoku", file, shards=5, format=format, **on)
    alone = command("sudoku", verb, file, "--json")
    assert_same(summary, on, alone)
    assert "\n".join(summary.messages) == alone.stderr.decode().rstrip("\n")
    assert bool(json.loads((on["folder"] / "manifest.json").read_text())["cuts"]) == is_cut


def test_a_file_with_no_puzzle_is_an_error(on, tmp_path):
    (tmp_path / "in").write_text("# Nothing\n")
    summary = cluster.solve("sudoku", tmp_path / "in", shards=2, **on)
    assert (summary.rows, summary.exit_code) == (0, 2)
    assert summary.messages == [f"{tmp_path / 'in'}: no puzzle found"]


@pytest.mark.parametrize(
    ("kind", "puzzle", "options", "words"),
    [
        ("sudoku", "." * 16, {}, ""),
        ("magic", "4", {"unique": True}, "--unique"),
        ("magic", "3", {"by": "centre", "numbers": range(11)}, "--by centre --numbers 0..10"),
        ("magic", "4", {"by": "centre"}, "--by centre"),
        ("battleship", "empty", {"size": 5, "fleet": [3, 2]}, "--size 5x5 --fleet 3,2"),
        (
            "battleship",
            "empty",
            {"size": 5, "fleet": [3, 2], "by": "points"},
            "--size 5x5 --fleet 3,2 --by points",
        ),
    ],
)
def test_counts_add_up(on, command, kind, puzzle, options, words):
    summary = cluster.count(kind, puzzle, shards=4, **options, **on)
    assert_same(summary, on, command(kind, "count", puzzle, "--json", *words.split()))


def test_parquet_holds_every_field(on, tmp_path):
    cluster.generate("battleship", 6, size=5, fleet=[3, 2], seed=2**64 - 1, shard_size=3, **on)
    cluster.merge(on["folder"], tmp_path / "all.parquet")
    rows = pyarrow.parquet.read_table(tmp_path / "all.parquet").to_pylist()
    rows = [
        json.loads(row.pop("more")) | {k: v for k, v in row.items() if v is not None}
        for row in rows
    ]
    assert rows == [json.loads(line) for line in on["output"].read_text().splitlines()]


def test_the_command_takes_the_verbs_options(machines, command, tmp_path):
    words = ["generate", "-n", 9, "--seed", 4, "--size", 4, "--clues", "5..8"]
    where = [
        "--folder",
        tmp_path / "job",
        "-o",
        tmp_path / "out.jsonl",
        "--scheduler",
        machines.address,
    ]
    ran = command("cluster", words[0], "sudoku", *words[1:], *where)
    assert (ran.returncode, ran.stderr) == (0, b"")
    alone = command("sudoku", *words, "--json").stdout
    assert alone == (tmp_path / "out.jsonl").read_bytes()
    assert alone == command("cluster", "read", tmp_path / "job").stdout


def test_clusters_listen_on_loopback_only(machines):
    with local_cluster(1):
        ours = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sockets = [it for process in ours for it in process.net_connections()]
    assert {it.laddr.ip for it in sockets if it.status == "LISTEN"} == {"127.0.0.1"}


def test_a_worker_is_killed_in_mid_job(machines, on, command):
    def is_busy(dask_worker):
        return dask_worker.name == "second" and dask_worker.state.executing_count > 0

    def shards():
        return len([*on["folder"].glob("shard-*")])

    on["scheduler"] = machines.address
    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(cluster.generate, "sudoku", 300, size=6, seed=8, shard_size=15, **on)
        while shards() < 2 or not any(machines.client.run(is_busy).values()):
            assert not job.done(), job.result()
        machines.workers["second"].kill()
        machines.workers["second"].wait()
        at_death = shards()
        summary = job.result(timeout=120)
    assert at_death < shards()
    words = ["--size", 6, "-n", 300, "--seed", 8, "--json"]
    assert_same(summary, on, command("sudoku", "generate", *words))
