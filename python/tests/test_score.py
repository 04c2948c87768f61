import json
import random
from itertools import chain, product
from math import isqrt

import kletka
import numpy
import pytest
from kletka import _native, bimaru, magic, pentamagic, sudoku
from replies import PACKED, SPACED, each, reply

SCORE = {
    "sudoku": sudoku.score,
    "magic": magic.score,
    "pentamagic": pentamagic.score,
    "bimaru": bimaru.score,
}
CASES = {
    "classic": ("sudoku", {}),
    "4x4": ("sudoku", {"size": 4}),
    "killer": ("sudoku", {"size": 6, "variant": "killer"}),
    "12x12": ("sudoku", {"size": 12, "clues": 100}),
    "order 3": ("magic", {"order": 3}),
    "order 4": ("magic", {"order": 4}),
    "pentamagic": ("pentamagic", {}),
    "bimaru": ("bimaru", {}),
}


def rows_of(line):
    if "/" in line:
        return [row.split() if " " in row else list(row) for row in line.split("/")]
    side = isqrt(len(line))
    return [list(line[at : at + side]) for at in range(0, len(line), side)]


def made(name):
    kind, options = CASES[name]
    run = _native.Run(kind, "generate", json.dumps({"seed": 1, **options}), [])
    record = json.loads(b"".join(run))
    return SCORE[kind], record["puzzle"], rows_of(record["solution"])


@pytest.fixture(scope="module", params=CASES)
def case(request):
    return made(request.param)


def layouts_for(grid):
    return SPACED | PACKED if all(len(cell) == 1 for cell in chain(*grid)) else SPACED


def spoilt(rng, grid):
    wrong = [row[:] for row in grid]
    r, c = rng.randrange(len(grid)), rng.randrange(len(grid[0]))
    wrong[r][c] = rng.choice(sorted(set(chain(*grid)) - {grid[r][c]}))
    return wrong


def test_every_layout_is_read(case):
    score, puzzle, solution = case
    layouts = layouts_for(solution).items()
    assert [name for name, write in layouts if score(puzzle, write(solution)) != 1] == []


def test_only_the_last_grid_counts(case):
    score, puzzle, solution = case
    rng, layouts = random.Random(1), layouts_for(solution)
    for _ in range(150):
        wrong = spoilt(rng, solution)
        text = puzzle + "\n" + reply(rng, layouts, wrong, solution)
        assert score(puzzle, text) == 1, text
        text = reply(rng, layouts, solution, wrong)
        assert score(puzzle, text) == 0, text
        assert score(puzzle, text, partial=True) < 1, text


MARKS = ["<answer>%s</answer>", "<answer>\n%s\n</answer>", r"$$\boxed{%s}$$"]


def test_only_what_is_marked_counts_and_thinking_never_does(case):
    score, puzzle, solution = case
    rng, layouts = random.Random(4), layouts_for(solution)
    for _ in range(60):
        wrong, mark = spoilt(rng, solution), rng.choice(MARKS)
        right, wrong = (rng.choice(list(layouts.values()))(grid) for grid in (solution, wrong))
        text = f"<think>{mark % wrong}</think>\n{wrong}\nNo:\n{mark % right}\nNot\n{wrong}"
        assert score(puzzle, f"{text}\n{puzzle}") == 1, text
        for text in [
            f"<think>{mark % right}</think>I give up",
            f"{right}\n</think>",
            f"{right}\nNo:\n<answer>I give up</answer>\n{right}",
            mark % f"{wrong}\nor\n{right}",
            f"{mark % wrong} or {mark % right}",
        ]:
            assert score(puzzle, text, partial=True) == 0, text


def test_the_puzzle_restated_takes_no_answer_back(case):
    score, puzzle, solution = case
    assert score(puzzle, f"{each(solution)}\nThe puzzle was:\n{puzzle}") == 1


OTHER_NUMBERS = ["-%s", "−%s", "–%s", "--%s", "-**%s**", "**-%s**", "-(%s)", r"-\mathbf{%s}"]
OTHER_NUMBERS += ["$-$%s", "&minus;%s", "-\u200b%s", "±%s", "√%s", r"\sqrt{%s}", r"\frac{%s}{3}"]
OTHER_NUMBERS += ["%s.5", "0.%s", ".%s", "%s/3", "3/%s", "%s / 3", "%s½", "%s²", "%s^2", "2^{%s}"]
OTHER_NUMBERS += ["%s+1", "1+%s", "%s×2", "%s%%", "%se3", "%s or 3", "3 or %s"]


def test_a_sign_a_decimal_or_a_fraction_makes_another_number(case):
    score, puzzle, solution = case
    marks = {"X": "1", "~": "0", ".": "0", "A": "10", "B": "11", "C": "12"}
    grid = [[marks.get(cell, cell) for cell in row] for row in solution]
    layouts = [
        lambda g: "[" + each(g, ", ", "[", "]", end=", ") + "]",
        lambda g: "[" + each(g, ", ", end=", ") + "]",
        lambda g: each(g),
        SPACED["table"],
        SPACED["matrix"],
    ]
    assert [score(puzzle, write(grid)) for write in layouts] == [1] * len(layouts)
    cells = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "0"]
    accepted = []
    for (r, c), style in product(cells[:2] + cells[-2:], OTHER_NUMBERS):
        changed = [row[:] for row in grid]
        changed[r][c] = style % grid[r][c]
        accepted += [write(changed) for write in layouts if score(puzzle, write(changed))]
    assert accepted == []


@pytest.mark.parametrize("cell", ["-2", "2.5", "√2"])
def test_a_grid_with_such_a_number_is_still_the_last(cell):
    right = "[[2,7,6],[9,5,1],[4,3,8]]"
    assert magic.score(". . . / . 5 . / . . .", f"{right} No: {right.replace('2', cell)}") == 0


def test_cheap_answers_earn_nothing(case):
    score, puzzle, solution = case
    cheap = ["", puzzle, each([["."] * len(row) for row in solution])]
    cheap += [each([[mark] * len(row) for row in solution]) for mark in set(chain(*solution))]
    assert {score(puzzle, text, partial=True) for text in cheap} == {0}


def test_no_text_raises(case):
    score, puzzle, solution = case
    rng = random.Random(2)
    bits = [*"0129-._<>[]{}()|\\/:,\n Xé·🚢\0\ud800", "Row", r"\begin{", "9" * 19, "-" + "9" * 18]
    for _ in range(150):
        text = list(reply(rng, SPACED, solution))
        for _ in range(rng.choice([1, 10, 300])):
            text.insert(rng.randrange(len(text)), rng.choice(bits))
        assert 0 <= score(puzzle, "".join(text), partial=True) <= 1


@pytest.mark.parametrize(
    "bit",
    ["1", "1 ", "1. ", "<", "1<", "[", "[1]", r"\color{", "123456789\n", "-", "1/", "</think>"],
)
def test_a_reply_that_ran_away_is_still_read(bit):
    score, puzzle, solution = made("classic")
    assert score(puzzle, bit * 100_000 + "\nSorry. Here it is\n" + each(solution)) == 1


@pytest.mark.parametrize("bit", ["<answer>", "</answer>", "<answer/>", r"\boxed{", r"\boxed{} "])
def test_a_reply_that_ran_away_with_marks_is_still_read(bit):
    score, puzzle, solution = made("classic")
    assert score(puzzle, bit * 50_000 + f"Sorry. <answer>{each(solution)}</answer>") == 1


def test_one_digit_in_every_blank_earns_nothing():
    _, puzzle, _ = made("classic")
    for digit in "123456789":
        assert sudoku.score(puzzle, puzzle.replace(".", digit), partial=True) == 0


def test_guessing_earns_next_to_nothing():
    rng = random.Random(3)
    _, puzzle, _ = made("classic")
    guesses = [
        "".join(rng.choice("123456789") if c == "." else c for c in puzzle) for _ in range(200)
    ]
    assert sum(sudoku.score(puzzle, guess, partial=True) for guess in guesses) / 200 < 0.02
    _, puzzle, _ = made("pentamagic")
    guesses = [str(rng.sample(range(1, 26), 25)) for _ in range(200)]
    assert sum(pentamagic.score(puzzle, guess, partial=True) for guess in guesses) / 200 < 0.03


def test_partial_credit_counts_blanks_and_a_changed_given_forfeits_it():
    _, puzzle, solution = made("classic")
    line = each(solution, "", end="")
    blanks = [at for at in range(81) if puzzle[at] == "."]
    chance = max(sum(line[at] == digit for at in blanks) for digit in "123456789")
    for filled in range(len(blanks) + 1):
        answer = "".join("." if at in blanks[filled:] else line[at] for at in range(81))
        expected = max(filled - chance, 0) / (len(blanks) - chance)
        assert sudoku.score(puzzle, answer, partial=True) == pytest.approx(expected)
    given = next(at for at in range(81) if at not in blanks)
    changed = line[:given] + str(int(line[given]) % 9 + 1) + line[given + 1 :]
    assert sudoku.score(puzzle, changed, partial=True) == 0


def test_an_ambiguous_puzzle_takes_any_solution_and_gives_no_partial_credit():
    for solution in ["1234341221434321", "4321214334121234"]:
        assert sudoku.score("." * 16, solution, partial=True) == 1
        assert sudoku.score("." * 16, solution[:-1] + ".", partial=True) == 0
    for solution in ["X..\n...\n..X", "..X\n...\nX.."]:
        assert bimaru.score("fleet 1 1/rows 1 0 1/columns 1 0 1", solution) == 1


def test_a_variant_is_judged_by_its_own_rules():
    _, puzzle, solution = made("killer")
    relabelled = [[str(int(cell) % 6 + 1) for cell in row] for row in solution]
    assert sudoku.score("." * 36, each(relabelled)) == 1
    assert sudoku.score(puzzle, each(relabelled)) == 0


def test_large_digits_may_be_numbers():
    _, puzzle, solution = made("12x12")
    numbers = [[str(int(cell, 13)) for cell in row] for row in solution]
    assert [
        name for name, write in SPACED.items() if sudoku.score(puzzle, write(numbers)) != 1
    ] == []


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("2 7 6 / 9 5 1 / 4 3 8", 1),
        ("8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n15 15 15", 1),
        ("8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15", 1),
        ("2 7 6 / 4 3 8 / 9 5 1", 0),
        ("1 5 9 / 6 7 2 / 8 3 4", 0),
        ("5 5 5 / 5 5 5 / 5 5 5", 0),
        ("18 11 16 / 13 15 17 / 14 19 12", 0),
    ],
)
def test_a_magic_square_needs_its_diagonals_and_its_numbers(answer, expected):
    assert magic.score(". . . / . . . / . . .", answer) == expected


def test_pentamagic_may_be_turned_but_not_flipped():
    _, puzzle, square = made("pentamagic")
    for _ in range(4):
        square = [list(row) for row in zip(*square[::-1], strict=True)]
        assert pentamagic.score(puzzle, each(square)) == 1
        assert pentamagic.score(puzzle, each(square[::-1])) == 0
    square[0][:2] = square[0][1::-1]
    assert pentamagic.score(puzzle, each(square), partial=True) == pytest.approx(21 / 23)


def test_bimaru_has_many_symbols_and_weighs_ships_against_water():
    puzzle = "fleet 2 1/rows 2 0 1/columns 2 1 0"
    for answer in [
        "<>~\n~~~\no~~",
        "[[1,1,0],[0,0,0],[1,0,0]]",
        "S S W 2\nW W W 0\nS W W 1\n2 1 0",
        "| X | X |   |\n|   |   |   |\n| X |   |   |",
        "1 X X .\n2 . . .\n3 X . .",
        "1 XX.\n2 ...\n3 X..",
        "◀ ▶ ·\n· · ·\n● · ·",
    ]:
        assert bimaru.score(puzzle, answer) == 1, answer
    assert bimaru.score(puzzle, "XX./.../..X", partial=True) == pytest.approx(2 / 3 - 1 / 6)
    assert bimaru.score(puzzle + "/..~/.../...", "XXX/.../X..", partial=True) == 0


@pytest.mark.parametrize(
    ("kind", "puzzle", "cause"),
    [
        ("sudoku", "11" + "." * 79, "r1c1, r1c2"),
        ("sudoku", "1234", "4 cells"),
        ("magic", "1 1 . / . . . / . . .", "r1c2"),
        ("pentamagic", "1 2 3 / 4 . 5 | 6 7 8 9 10", "2 pieces"),
        ("bimaru", "fleet 2 1/rows 2 0 2/columns 2 1 0", "can't be scored"),
    ],
)
def test_a_bad_puzzle_raises(kind, puzzle, cause):
    with pytest.raises(kletka.Error, match=cause):
        SCORE[kind](puzzle, "")


def test_puzzles_and_answers_may_be_lists_and_arrays():
    _, puzzle, solution = made("classic")
    given, answer = (
        numpy.array(rows, int) for rows in (rows_of(puzzle.replace(".", "0")), solution)
    )
    assert sudoku.score(given, answer) == sudoku.score(given.tolist(), answer.tolist()) == 1
    assert sudoku.score(given, list(answer)) == sudoku.score(given, list(answer.flat)) == 1
    assert sudoku.score(given, None) == sudoku.score(given, -answer) == 0
    unfinished = answer.tolist()
    row, column = numpy.argwhere(given == 0)[0]
    unfinished[row][column] = None
    assert 0.9 < sudoku.score(given, unfinished, partial=True) < 1


@pytest.mark.parametrize(
    "answer",
    [
        "8;1;6\n3;5;7\n4;9;2",
        "[[8.0, 1.0, 6.0], [3.0, 5.0, 7.0], [4.0, 9.0, 2.0]]",
        "８ １ ６\n３ ５ ７\n４ ９ ２",
    ],
)
def test_cells_from_spreadsheets_floats_and_wide_type_are_read(answer):
    assert magic.score("8 1 . / . . . / . . .", answer) == 1


def test_partial_credit_keeps_to_its_timeout():
    puzzle, wrong = " / ".join([" ".join("." * 40)] * 40), [[1] * 40] * 40
    assert magic.score(puzzle, wrong, timeout=1e-9) == 0
    with pytest.raises(kletka.Stopped):
        magic.score(puzzle, wrong, partial=True, timeout=1e-9)
    with pytest.raises(kletka.Error, match="timeout"):
        magic.score(puzzle, wrong, timeout=0)
