import importlib.util
import json
from pathlib import Path

from kletka import sudoku

ROOT = Path(__file__).parents[2]
spec = importlib.util.spec_from_file_location("dataset", ROOT / "examples/dataset.py")
dataset = importlib.util.module_from_spec(spec)
spec.loader.exec_module(dataset)


def read(folder):
    return {
        path.stem: [json.loads(line) for line in path.read_text().splitlines()]
        for path in folder.iterdir()
    }


def test_rows_are_whole_and_no_form_is_in_two_splits(tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "BATCH", 40)
    dataset.write(tmp_path / "set", 100, seed=1)
    splits = read(tmp_path / "set")
    assert set(splits) == {"train", "validation", "test"} and all(splits.values())
    rows = [row for split in splits.values() for row in split]
    assert len(rows) == len({sudoku.canon(row["puzzle"]) for row in rows}) == 100
    for row in rows:
        assert sudoku.score(row["puzzle"], row["solution"]) == 1
        assert row["rating"] == sudoku.rate(row["puzzle"]).rating
        assert len(row["steps"]) >= row["puzzle"].count(".")


def test_disguises_of_a_puzzle_share_its_split(tmp_path, monkeypatch):
    puzzles = [
        twin for it in sudoku.generate(60, seed=2) for twin in sudoku.shuffle(it, n=2, seed=3)
    ]
    monkeypatch.setattr(sudoku, "generate", lambda n, seed: puzzles)
    dataset.write(tmp_path / "set", len(puzzles), seed=1)
    splits = read(tmp_path / "set").values()
    forms = [{sudoku.canon(row["puzzle"]) for row in rows} for rows in splits]
    assert sum(map(bool, forms)) > 1
    assert sum(map(len, forms)) == len(set.union(*forms)) == 60
