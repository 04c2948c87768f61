"""A job's folder: resuming, refusing, and staying readable."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from kletka import Error, cluster
from kletka.cluster import _command, _job, _site, _whole, _work

STORED = Path(__file__).parent / "version-1"
JOB = {"n": 12, "size": 4, "shard_size": 4}
SIGNALLED = "os.fsync = lambda _: signal.raise_signal(signal.{})"
# Each is arranged by a line of code, and ends the command with an exit code.
MISHAPS = {
    "no room": ("resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))", 2),
    "stopped": (SIGNALLED.format("SIGTERM"), 143),
    "killed": (SIGNALLED.format("SIGKILL"), -9),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_only_missing_shards_are_done_again(on, format):
    first = cluster.generate("sudoku", **JOB, format=format, **on)
    before, output = contents(on["folder"]), on["output"].read_bytes()
    assert first.shards_done == len(before) - 1 >= 3
    (on["folder"] / f"shard-000002.{format}").unlink()
    again = cluster.generate("sudoku", **JOB, **on)
    assert (again.shards_done, again.seed) == (1, first.seed)
    assert (contents(on["folder"]), on["output"].read_bytes()) == (before, output)


@pytest.mark.parametrize("change", [{"n": 13}, {"seed": 2}, {"size": 6}, {"format": "parquet"}])
def test_a_different_job_is_refused(on, change):
    cluster.generate("sudoku", **JOB, seed=1, **on)
    before = contents(on["folder"])
    with pytest.raises(Error, match="holds a different job"):
        cluster.generate("sudoku", **JOB | change, **on)
    assert contents(on["folder"]) == before


def test_an_input_is_known_by_its_content(on, tmp_path):
    file, moved = tmp_path / "in", tmp_path / "moved"
    file.write_text(f"{'.' * 81}\n" * 4)
    cluster.solve("sudoku", file, shards=2, **on)
    output = on["output"].read_bytes()
    (on["folder"] / "shard-000002.jsonl").unlink()
    assert cluster.solve("sudoku", file.rename(moved), **on).shards_done == 1
    assert on["output"].read_bytes() == output
    moved.write_text(f"{'0' * 81}\n" * 4)
    with pytest.raises(Error, match="different job, with inputs"):
        cluster.solve("sudoku", moved, **on)
    (on["folder"] / "shard-000002.jsonl").unlink()
    with pytest.raises(Error, match="not the content"):
        _work.do_shard(on["folder"], _job.Job.load(on["folder"]).id, 2, [moved])


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


FAULTS = [
    ("shard 2 is missing", lambda it: it.unlink()),
    ("a repeat of shard 1", lambda it: shutil.copy(it.with_stem("shard-000001"), it)),
    ("repeated or foreign", lambda it: shutil.copy(it, it.with_stem("shard-000002 copy"))),
    ("of another job", lambda it: edit(it, b'"job":"', b'"job":"0')),
    ("of release 9", lambda it: edit(it, b'"release":"', b'"release":"9')),
    ("damaged", lambda it: edit(it, b'"puzzle":"', b'"puzzle":"1')),
    ("damaged", lambda it: edit(it, b'"keys":[2', b'"keys":[3')),
    ("damaged", lambda it: edit(it, b'"keys":[', b'"keys":[-')),
    ("damaged", lambda it: it.write_bytes(it.read_bytes()[:-9])),
    ("damaged", lambda it: it.write_bytes(b"")),
    ("changed or damaged", lambda it: edit(it.with_name("manifest.json"), b'"n": ', b'"n": 1')),
    ("version 21.*upgrade", lambda it: edit(it, b'_shard":', b'_shard":2')),
    (
        "version 21.*upgrade",
        lambda it: edit(it.with_name("manifest.json"), b'_job": ', b'_job": 2'),
    ),
]


@pytest.mark.parametrize(("words", "spoil"), FAULTS)
def test_the_merge_refuses_and_leaves_the_output_alone(tmp_path, words, spoil):
    folder, output = shutil.copytree(STORED / "generate", tmp_path / "job"), tmp_path / "out.jsonl"
    output.write_text("old")
    spoil(folder / "shard-000002.jsonl")
    with pytest.raises(Error, match=words):
        cluster.merge(folder, output)
    assert output.read_text() == "old" and {*tmp_path.iterdir()} == {folder, output}


@pytest.mark.parametrize("name", ["generate", "count", "solve", "rate"])
def test_version_1_stays_readable(tmp_path, name):
    cluster.merge(STORED / name, tmp_path / "out.jsonl")
    assert (tmp_path / "out.jsonl").read_bytes() == (STORED / f"{name}.jsonl").read_bytes()


def test_another_release_may_read_but_not_add(on, monkeypatch):
    cluster.generate("sudoku", **JOB, **on)
    for module in (_site, _job):
        monkeypatch.setattr(module, "release", lambda: "99.0")
    assert len([*cluster.read(on["folder"])]) == 12
    (on["folder"] / "shard-000002.jsonl").unlink()
    with pytest.raises(Error, match="release 99.0 can't add"):
        cluster.generate("sudoku", **JOB, **on)
    with pytest.raises(Error, match="release 99.0 can't add"):
        _work.do_shard(on["folder"], _job.Job.load(on["folder"]).id, 2, [])
    assert next(cluster.read(on["folder"], partial=True))["index"] == 0


def test_two_writers_of_one_file_do_not_mix(tmp_path):
    with _whole.whole(tmp_path / "shard") as one, _whole.whole(tmp_path / "shard") as other:
        one.write(b"the first")
        other.write(b"the other, longer")
        assert not (tmp_path / "shard").exists()
    assert contents(tmp_path) == {"shard": b"the first"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs limits and signals")
@pytest.mark.parametrize("name", ["out.jsonl", "out.parquet"])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_mishap_in_mid_write_leaves_the_old_file_and_no_other(
    tmp_path, tmp_path_factory, name, mishap
):
    (code, exit_code), output = MISHAPS[mishap], tmp_path / name
    if mishap == "killed":
        (_whole.nameless(tmp_path) or pytest.skip("this file system names every file")).close()
    output.write_bytes(b"old")
    folder = shutil.copytree(STORED / "generate", tmp_path_factory.mktemp("stored") / "job")
    script = f"import os, resource, signal; from kletka import __main__; {code}; __main__.main()"
    words = [sys.executable, "-c", script, "cluster", "merge", folder, "-o", output]
    ran = subprocess.run(words, capture_output=True, text=True, timeout=120, check=False)
    assert (ran.returncode, contents(tmp_path)) == (exit_code, {name: b"old"})
    assert mishap != "no room" or name in ran.stderr
    assert mishap == "killed" or contents(folder) == contents(STORED / "generate")


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_an_output_keeps_its_link_and_its_mode(tmp_path):
    link, file = tmp_path / "link.jsonl", tmp_path / "file"
    file.touch(0o600)
    link.symlink_to(file)
    cluster.merge(STORED / "count", link)
    assert link.is_symlink() and file.stat().st_mode & 0o777 == 0o600
    assert file.read_bytes() == (STORED / "count.jsonl").read_bytes()


def test_shards_cover_every_candidate_once():
    job = _job.Job("", "sudoku", "generate", {}, [], "jsonl", shard_size=7)
    ranges = [job.candidates(number) for number in range(1, 600)]
    assert [it.start for it in ranges] == [0] + [it.stop for it in ranges[:-1]]
    assert (len(ranges[0]), len(ranges[-1])) == (7, _job.MOST_CANDIDATES)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("generate sudoku -n 5 --level tough", "level: "),
        ("generate sudoku -n -5", "n: "),
        ("generate sudoku -n 5 --timeout 1", "no option `timeout`"),
        ("generate sudoku -n 5 --workers 0", "workers must be"),
        ("generate sudoku -n 5 -o out.txt", "must end in .jsonl or .parquet"),
        ("count magic 3 --numbers 1..2,000", "numbers: commas part"),
        ("rate sudoku absent.txt", "absent.txt: no such file"),
        ("count pentamagic 5", "no verb `count`"),
        ("generate sudoku -n 5", "pip install 'kletka[cluster]'"),
    ],
)
def test_a_refused_job_leaves_no_folder(tmp_path, monkeypatch, capsys, words, said):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert _command.main([*words.split(), "--folder", str(tmp_path / "job")]) == 2
    assert said in capsys.readouterr().err and not contents(tmp_path)


def test_options_are_spelled_as_for_the_verb():
    words = "--numbers -2..1,7 --fleet 3 --size=6x4 --rating 2.5..4 --unique --no-touching"
    assert _command._verb_options([*words.split(), "--memory", "1KiB", "--box", "2x3"]) == {
        "numbers": "-2..1,7",
        "fleet": [3],
        "size": [6, 4],
        "rating": [2.5, 4],
        "unique": True,
        "touching": False,
        "memory": 1024,
        "box": "2x3",
    }
