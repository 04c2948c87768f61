"""Lists, arrays and batches are read rightly or refused."""

import pickle

import kletka
import numpy
import pytest
from kletka import battleship, bimaru, magic, pentamagic, sudoku

TEXT = "...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2..."
CLASH, EMPTY = "11" + "." * 79, "." * 81
# What a spreadsheet leaves of a puzzle that it took for a number.
ROUNDED = "53007000060019".ljust(81, "0")
ARRAY = numpy.array([int(mark) for mark in TEXT.replace(".", "0")]).reshape(9, 9)


def changed(value, dtype):
    array = ARRAY.astype(dtype)
    array[1, 2] = value
    return array


@pytest.mark.parametrize(
    "puzzle",
    [
        ARRAY,
        ARRAY.reshape(81),
        ARRAY.astype(float),
        ARRAY.astype(str),
        numpy.ma.masked_equal(ARRAY, 0),
        list(ARRAY),
        [[cell or None for cell in row] for row in ARRAY.tolist()],
        [list(TEXT[at : at + 9]) for at in range(0, 81, 9)],
        [TEXT[at : at + 9] for at in range(0, 81, 9)],
        list(TEXT),
        TEXT.encode(),
    ],
)
def test_every_shape_of_a_sudoku_is_the_same_puzzle(puzzle):
    assert sudoku.Puzzle(puzzle) == TEXT
    assert sudoku.solve(puzzle) == sudoku.solve(TEXT) == sudoku.solve_many([puzzle])[0]


def test_rows_read_back():
    large = sudoku.solve("." * 256, any=True).solution
    assert sudoku.Puzzle(large.to_numpy()) == large and large.to_numpy().max() == 16
    marked = sudoku.Puzzle("1........" + ".23......" * 2 + "123456789" * 78)
    assert marked.rows[0][:3] == [1, 0, 0]
    square = magic.generate(order=4, seed=1)[0]
    assert magic.Square(square.to_numpy()) == magic.Square(square.rows) == square
    assert magic.Square([[5]]).rows == [[5]] and magic.check(magic.build(1)).order == 1
    from_zero = magic.build(3, start=0)
    assert magic.Square(from_zero.to_numpy()) == from_zero and magic.check(from_zero.rows)
    pieces = pentamagic.generate(seed=1)[0]
    assert pentamagic.Puzzle(pieces.rows) == pentamagic.Puzzle(pieces.to_numpy()) == pieces
    board = battleship.generate(seed=1, size=(5, 3), fleet=[2, 1])[0]
    assert battleship.Board(board.to_numpy() == 1, size=(5, 3), fleet=[2, 1]) == board
    puzzle = bimaru.Puzzle.from_tallies([2, None], [1, 1, 0], fleet=[2], hints=["<..", "..."])
    assert puzzle.rows == [["<", ".", "."], [".", ".", "."]]


@pytest.mark.parametrize(
    ("verb", "puzzle", "said"),
    [
        (sudoku.solve, changed(10, int), "r2c3"),
        (sudoku.solve, changed(-1, int), "r2c3"),
        (sudoku.solve, changed(259, int), "r2c3"),
        (sudoku.solve, changed(2.5, float), "r2c3"),
        (sudoku.solve, ARRAY > 0, "r1c1"),
        (sudoku.solve, ARRAY.reshape(3, 27), "3 rows"),
        (sudoku.solve, ARRAY[:, :4], "row 1"),
        (sudoku.solve, numpy.stack([ARRAY] * 9), "r1c1"),
        (sudoku.solve, [], "0 rows"),
        (sudoku.solve, None, "NoneType"),
        (sudoku.solve, "", "no puzzle"),
        (sudoku.solve, ROUNDED, "spreadsheet"),
        (sudoku.solve, f"# title\n{TEXT[1:]}", "line 2"),
        (sudoku.solve, f"{TEXT}\n{TEXT}", "line 2: a second puzzle"),
        (sudoku.list, [TEXT, TEXT], "a second puzzle"),
        (sudoku.convert, f"{TEXT}\n{TEXT[1:]}", "line 2"),
        (magic.check, [[1, 2], [3]], "row 2"),
        (magic.check, [[1, 2], [3, 4.5]], "r2c2"),
        (battleship.check, [[0, 2]], "r1c2"),
        (bimaru.solve, [[0]], "from_tallies"),
    ],
)
def test_bad_input_says_where(verb, puzzle, said):
    with pytest.raises(ValueError, match=said) as caught:
        verb(puzzle)
    restored = pickle.loads(pickle.dumps(caught.value))
    assert type(restored) is kletka.ReadError and str(restored) == str(caught.value)


def test_a_bad_file_is_named(tmp_path):
    path = tmp_path / "puzzles.txt"
    with pytest.raises(kletka.Error, match="puzzles.txt"):
        sudoku.solve(path)
    path.write_text(f"{TEXT}\n{TEXT[1:]}\n")
    with pytest.raises(kletka.ReadError) as caught:
        sudoku.solve_many(path)
    assert (caught.value.file, caught.value.line) == (str(path), 2)


@pytest.mark.parametrize(
    "options",
    [
        {"level": "tough"},
        {"clues": range(30, 32)},
        {"seed": -1},
        {"n": 1.5},
        {"timeout": 0},
        {"threads": 0},
        {"to": "doc"},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(kletka.Error, match=next(iter(options))):
        sudoku.generate(**options)


@pytest.mark.parametrize(
    "shaped",
    [
        lambda array: array.astype("uint8"),
        lambda array: array.reshape(-1, 81),
        lambda array: numpy.asfortranarray(array.astype("uint8")),
        lambda array: array.astype("float32"),
        lambda array: array.tolist(),
        lambda array: ["".join(map(str, grid.flat)) for grid in array],
        lambda array: [sudoku.convert(grid, to="grid") for grid in array],
    ],
)
def test_a_batch_agrees_with_one_at_a_time(shaped):
    lines = [CLASH, *sudoku.generate(5, seed=1), EMPTY]
    grids = numpy.stack([sudoku.Puzzle(line).to_numpy() for line in lines]).astype(int)
    given = shaped(grids.copy())
    solved = sudoku.solve_many(given)
    assert list(solved) == solved[:] == [sudoku.solve(line) for line in lines]
    assert solved.statuses.tolist() == ["none", *["unique"] * 5, "several"]
    assert solved.solutions.shape == getattr(given, "shape", (7, 9, 9))
    assert numpy.array_equal(given, shaped(grids))
    grids[1:-1] = [result.solution.rows for result in solved[1:-1]]
    assert (solved.solutions.reshape(-1, 9, 9) == grids).all()
    assert list(pickle.loads(pickle.dumps(solved))) == list(solved)
    assert sudoku.rate_many(given) == [sudoku.rate(line) for line in lines]
    assert sudoku.solve_many(given, any=True)[-1].status == "solved"


def test_batches_may_be_empty_large_or_of_other_sizes():
    assert len(sudoku.solve_many([])) == 0
    assert sudoku.solve_many(numpy.empty((0, 81), int)).solutions.shape == (0, 81)
    puzzles = sudoku.shuffle(TEXT, n=5000, seed=1)
    solved = sudoku.solve_many(puzzles, threads=2)
    assert [it.solution for it in solved] == [sudoku.solve(it).solution for it in puzzles]
    small = sudoku.generate(16, size=4, seed=1)
    flat = numpy.stack([puzzle.to_numpy().reshape(16) for puzzle in small])
    assert [it.solution for it in sudoku.solve_many(flat)] == [it.solution for it in small]


@pytest.mark.parametrize(
    "batch",
    [
        numpy.stack([ARRAY, ARRAY, bad, ARRAY]).astype(bad.dtype)
        for bad in (
            changed(10, "uint8"),
            changed(259, int),
            changed(-1, "int8"),
            changed(0.5, float),
            changed(numpy.nan, float),
        )
    ]
    + [[TEXT, TEXT, bad, TEXT] for bad in ("", "title", TEXT[1:], f"{TEXT}\n{TEXT}", None, [[1]])]
    + [[TEXT, TEXT, ROUNDED, TEXT]]
    + [[TEXT, TEXT, "", f"{TEXT}\n{TEXT}"]],
)
def test_a_bad_item_is_named_by_its_index(batch):
    for verb in sudoku.solve_many, sudoku.rate_many:
        with pytest.raises(kletka.ReadError, match="index 2") as caught:
            verb(batch)
        assert caught.value.index == 2
