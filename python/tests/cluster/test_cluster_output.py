"""The merged file replaces nothing that the user would miss."""

import shutil
from pathlib import Path

import pytest
from kletka import Error, cluster
from kletka.cluster import _command

STORED = Path(__file__).parent / "version-1"
PUZZLE = "...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2..."
# There are far fewer such puzzles.
TOO_MANY = {"n": 99, "seed": 1, "size": [3, 3], "fleet": [1], "shard_size": 500}


def test_an_input_is_not_replaced_by_a_job_or_a_later_merge(on, tmp_path):
    file, hard, moved = (tmp_path / f"{name}.jsonl" for name in ("in", "hard", "moved"))
    text = f'{{"puzzle": "{PUZZLE}"}}\n'
    file.write_text(text)
    hard.hardlink_to(file)
    for output in file, hard:
        with pytest.raises(Error, match="replace an input"):
            cluster.solve("sudoku", file, **on | {"output": output})
        with pytest.raises(Error, match="replace an input"):
            cluster.generate("sudoku", 1, exclude=file, **on | {"output": output})
    cluster.solve("sudoku", file, **on)
    with pytest.raises(Error, match="replace an input"):
        cluster.merge(on["folder"], file.rename(moved))
    assert moved.read_text() == text


def test_no_file_of_any_job_and_no_read_only_file_is_replaced(tmp_path):
    job, other = (shutil.copytree(STORED / name, tmp_path / name) for name in ("generate", "solve"))
    (tmp_path / "shard.jsonl").symlink_to(job / "shard-000001.jsonl")
    (tmp_path / "manifest.jsonl").symlink_to(job / "manifest.json")
    (tmp_path / "locked.jsonl").touch(0o444)
    for output in [other / "shard-000001.jsonl", *tmp_path.glob("*.jsonl")]:
        before = output.read_bytes()
        with pytest.raises(Error, match=r"belongs to|read-only"):
            cluster.merge(job, output)
        assert output.read_bytes() == before


@pytest.mark.parametrize("text", ["", "1234\n"])
def test_with_no_result_the_older_file_stays(on, tmp_path, text):
    (tmp_path / "in.txt").write_text(text)
    for name in "out.jsonl", "out.parquet":
        output = tmp_path / name
        output.write_text("old")
        summary = cluster.solve("sudoku", tmp_path / "in.txt", **on | {"output": output})
        assert (summary.exit_code, output.read_text()) == (2, "old")
        assert "left as it was" in summary.messages[-1]


def test_a_generator_that_gives_up_keeps_its_puzzles_and_the_older_file(on, tmp_path):
    on["output"].write_text("old")
    (tmp_path / "out.jsonl.old").write_text("older still")
    summary = cluster.generate("bimaru", **TOO_MANY, **on)
    assert summary.exit_code == 3 and summary.messages[-1].endswith("out.jsonl.old2")
    assert len(on["output"].read_text().splitlines()) == summary.rows > 0
    # The same again needs no copy.
    cluster.merge(on["folder"], on["output"])
    assert [it.read_text() for it in sorted(tmp_path.glob("*.old*"))] == ["older still", "old"]


def test_no_message_has_a_control_character_of_a_name(on, tmp_path, capsys, monkeypatch):
    name, shown = "a\x1b[2J\r\n\x9b\u202ez", r"a\u{1b}[2J\r\n\u{9b}\u{202e}z"
    monkeypatch.chdir(tmp_path)
    Path(name).write_text("1234\n")
    assert cluster.solve("sudoku", name, **on).messages[0].startswith(f"{shown}:1: 4 cells")
    assert _command.main(["read", name]) == 2
    with pytest.raises(SystemExit):
        _command.main(["read", "folder", name])
    assert capsys.readouterr().err.count(shown) == 2
