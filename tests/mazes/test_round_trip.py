"""Generated mazes, written in every documented form and legend among clutter, and read back.

For a longer search: `SEEDS=50 python run.py test -k round_trip`.
"""

import json
import os
import random
from functools import cache
from typing import NamedTuple

import pytest
from maze_forms import (
    ALPHABETS,
    CELL_FORMS,
    CHARACTER_FORMS,
    LEVEL_FORMS,
    NOTES,
    NUMBER_FORMS,
    WHOLE_FILES,
    import_board,
    pyxres,
    spelt,
)
from playing import DATA

from pyxman.boards.board import BoardError
from pyxman.boards.generate import generate
from pyxman.features.mazes.importer.legends import SPELLINGS
from pyxman.features.mazes.importer.maze import Question, Reading
from pyxman.features.mazes.importer.reader import find_mazes

SEEDS = int(os.environ.get("SEEDS", "1"))
WORDS = ("wall", "pellet", "power", "floor", "door", "house", "player", "ghost")
SIZES = [(11, 11), (13, 11), (15, 15), (11, 17), (21, 13)]
FORMS = CHARACTER_FORMS | CELL_FORMS | NUMBER_FORMS
NAMED = {"pyxman": "#.o -HPG", "berkeley": "%.o   01", "sheet": "xoPeggee", "digits": "01215311"}
OTHERS = [alphabet for alphabet in ALPHABETS if alphabet[2] not in alphabet[3:]]
FAULTS = DATA / "maze-faults"  # a file for each kind that was once misread or refused
EXPECTED = json.loads((FAULTS / "expected.json").read_text())
generated = cache(generate)


class Sample(NamedTuple):
    data: bytes
    legend: str
    mazes: list  # the rows that each must have: `#`, `.`, `o`, and `?` for any other open cell


def legend_for(alphabet, suffix=""):
    pairs = {}
    for symbol, word in zip(alphabet, WORDS, strict=True):
        pairs.setdefault(SPELLINGS.get(symbol, symbol) + suffix, word)
    return ",".join(f"{symbol}={word}" for symbol, word in pairs.items())


def wall_tiles(form, alphabet):
    if alphabet[0].isdigit():
        return [str(n) for n in range(50, 66) if form not in CHARACTER_FORMS]
    return "abcdfijklmnqrstu"


def with_wall_tiles(rows, wall, tiles):
    """Each wall has one of 16 tiles, by the walls that it joins, as maps are drawn."""
    walls = {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s == wall}
    for x, y in walls:
        beside = (x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)
        rows[y][x] = tiles[sum((cell in walls) << n for n, cell in enumerate(beside))]


def suits(form, alphabet):
    if form in CHARACTER_FORMS:
        return all(len(symbol.rstrip("\ufe0f")) == 1 for symbol in alphabet)
    if form.startswith((*WHOLE_FILES, "pyxres")):
        return "".join(alphabet).isdigit() and "0" not in alphabet[:3]  # 0 is no tile at all
    return form not in NUMBER_FORMS or "".join(alphabet).isdigit()


def on_one_map(mazes, empty, rng):
    """Side by side or one above another, with empty cells between them."""
    if is_beside := rng.random() < 0.5:
        mazes = [list(map(list, zip(*rows, strict=True))) for rows in mazes]
    width = max(len(rows[0]) for rows in mazes)
    gaps = [rng.randint(1, 3) for _ in mazes[1:]] + [0]
    rows = [row for rows, gap in zip(mazes, gaps, strict=True) for row in [*rows, *[[]] * gap]]
    rows = [row + [empty] * (width - len(row)) for row in rows]
    return list(map(list, zip(*rows, strict=True))) if is_beside else rows


def written(form, mazes, rng):
    if form == "pyxres":
        return pyxres(*mazes)
    if form == "pyxres, one map":
        return pyxres(on_one_map(mazes, "0", rng))
    if form in LEVEL_FORMS:
        return LEVEL_FORMS[form](mazes).encode()
    if form.startswith(WHOLE_FILES):
        return FORMS[form](on_one_map(mazes, "0", rng)).encode()
    parts = rng.sample(NOTES, rng.randrange(2))
    for number, rows in enumerate(mazes, 2):
        between = rng.choice([[""], ["", ""], ["", f"Level {number}"], ["", rng.choice(NOTES), ""]])
        parts += [FORMS[form](rows), *between]
    return "\n".join([*parts[: -len(between)], rng.choice(["", *NOTES])]).encode()


def samples(form, seed):
    rng = random.Random(f"{form} {seed}")
    is_pyxres = form.startswith("pyxres")
    choices = [(a, legend_for(a, ":0" * is_pyxres)) for a in OTHERS if suits(form, a)]
    choices += [(a, name) for name, a in NAMED.items() if suits(form, a) and not is_pyxres]
    for alphabet, legend in rng.sample(choices, min(len(choices), 3)):
        count = rng.randint(1, 3)
        sizes = rng.choice([rng.sample(SIZES, count), [rng.choice(SIZES)] * count])
        boards = [generated(rng.randrange(20), *size) for size in sizes]
        mazes = [spelt(board, alphabet, legend not in ("sheet", "digits")) for board in boards]
        if legend == "digits":  # it has no outer wall, and marks its tunnels
            mazes = [without_ring(rows) for rows in mazes]
        plain = dict(zip(alphabet[:3], "#.o", strict=True))
        expected = [
            ["".join(plain.get(symbol, "?") for symbol in row) for row in rows] for rows in mazes
        ]
        if "=" in legend and rng.random() < 0.25 and (tiles := wall_tiles(form, alphabet)):
            legend += "".join(f",{tile}{':0' * is_pyxres}=wall" for tile in tiles)
            for rows in mazes:
                with_wall_tiles(rows, alphabet[0], tiles)
        yield Sample(written(form, mazes, rng), legend, expected)


def without_ring(rows):
    for row in rows:
        if row[0] != "0":
            row[1] = row[-2] = "4"
    return [row[1:-1] for row in rows[1:-1]]


def outline(maze):
    ring = maze.answer.legend.ring
    rows = maze.answer.board.rows
    rows = [row[1:-1] for row in rows[1:-1]] if ring else rows
    return ["".join(cell if cell in "#.o" else "?" for cell in row) for row in rows]


def check_with_its_legend(sample):
    mazes = find_mazes(sample.data, sample.legend, foreign=True)
    assert [maze.answer for maze in mazes if not isinstance(maze.answer, Reading)] == []
    assert list(map(outline, mazes)) == sample.mazes


def check_with_no_legend(sample):
    """The same mazes, or a question about grids of the right sizes."""
    mazes = find_mazes(sample.data, foreign=True)
    sizes = [(len(rows[0]), len(rows)) for rows in sample.mazes]
    assert [(maze.grid.width, maze.grid.height) for maze in mazes] == sizes
    for maze, rows in zip(mazes, sample.mazes, strict=True):
        assert isinstance(maze.answer, Question) or outline(maze) == rows


@pytest.mark.slow
@pytest.mark.parametrize("form", [*FORMS, *LEVEL_FORMS, "pyxres", "pyxres, one map"])
def test_a_file_gives_exactly_its_mazes(form):
    for seed in range(SEEDS):
        for sample in samples(form, seed):
            check_with_its_legend(sample)
            check_with_no_legend(sample)


@pytest.mark.parametrize(
    ("form", "seed"),
    [
        ("comment", 27),
        ("python tight text", 17),
        ("js sum", 17),
        ("json text", 3),
        ("sheet key", 1),
        ("sheet key", 3),
        ("sheet key", 6),
        ("sheet key", 18),
        ("sheet key", 24),
        ("sheet key", 48),
        ("bars", 13),
        ("lua text", 79),
        ("one line", 81),
        ("plain", 84),
        ("semicolons", 2),
        ("double spaced", 30),
        ("js flat", 44),
    ],
)
def test_a_maze_is_not_lost_among_the_lines_round_it(form, seed):
    for sample in samples(form, seed):
        check_with_its_legend(sample)
        check_with_no_legend(sample)


@pytest.mark.parametrize("between", [",", ", ", " ", "\n", ",\n"])
def test_a_list_of_bits_gives_its_maze(between):
    for seed in range(3 * SEEDS):
        halves = [row[1:14] for row in generated(seed, 27, 15).rows[1:-1]]
        halves = ["".join("." if cell in ".o " else "#" for cell in half) for half in halves]
        numbers = (str(int(half.replace(".", "1").replace("#", "0"), 2)) for half in halves)
        expected = [half + half[::-1] for half in halves]
        sample = Sample(between.join(numbers).encode(), "bits", [expected])
        check_with_its_legend(sample)
        check_with_no_legend(sample)


@pytest.mark.parametrize("form", ["commas", "plain", "tmx csv", "js arrays"])
def test_the_player_starts_inside_the_wall_however_wide_the_margin(form):
    for seed in range(5 * SEEDS):
        rng = random.Random(seed)
        board = generated(seed, *rng.choice(SIZES))
        left, top, right, bottom = (rng.choice([0, 1, 2, 14]) for _ in range(4))
        rows = [["7"] * left + row + ["7"] * right for row in spelt(board, "12374500", marks=False)]
        margin = [["7"] * len(rows[0])]
        data = FORMS[form](margin * top + rows + margin * bottom).encode()
        (maze,) = find_mazes(data, "1=wall,2=pellet,3=power,7=floor,4=door,5=house")
        x, y = maze.answer.board.player
        assert 0 < x - left < board.width - 1
        assert 0 < y - top < board.height - 1


@pytest.mark.parametrize("form", ["plain", "trimmed", "c strings", "commas", "json"])
def test_a_row_of_strange_symbols_is_kept_wherever_it_is_inside(form):
    rng = random.Random(form)
    for seed in range(10 * SEEDS):
        rows = spelt(generated(seed, 15, 15), "#.o -HPG")
        y = rng.randrange(1, 14)
        rows[y] = [rng.choice("abcdeklmn") if symbol == "#" else symbol for symbol in rows[y]]
        (maze,) = find_mazes(FORMS[form](rows).encode(), foreign=True)
        assert list(map(list, maze.grid.rows)) == rows


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_that_was_misread_is_asked_about_and_then_read(name):
    data, expected = (FAULTS / name).read_bytes(), EXPECTED[name]
    asked = find_mazes(data, foreign=True)
    read = find_mazes(data, expected["legend"] or str(asked[0].legend), foreign=True)
    assert len(asked) == len(read) == expected.get("mazes", 1)
    assert isinstance(asked[0].answer, Question)
    assert asked[0].grid.rows == read[0].grid.rows
    board = read[0].answer.board
    assert list(board.rows) == expected["grid"]
    left, top, right, bottom = expected.get("start_within", (0, 0, board.width, board.height))
    assert left < board.player[0] < right
    assert top < board.player[1] < bottom


def test_a_short_line_beyond_a_tunnel_is_not_added_unasked():
    (maze,) = find_mazes((FAULTS / "dots-below.txt").read_bytes(), foreign=True)
    assert isinstance(maze.answer, Question)
    assert maze.grid.height == 5


def test_a_refusal_names_the_legend_that_it_rests_on():
    with pytest.raises(BoardError, match="read as bits, the pellet"):
        import_board(b"8191, 4096, 8190, 0, 7000")


@pytest.mark.parametrize("across", [1, 10])
def test_a_file_may_hold_a_hundred_mazes(across):
    mazes = [generated(seed % 7, 21, 21).rows for seed in range(100)]
    bands = [map(" ".join, zip(*mazes[n : n + across], strict=True)) for n in range(0, 100, across)]
    text = ("\n\n" if across == 1 else "\n").join(map("\n".join, bands))
    found = find_mazes(text.encode(), "pyxman", foreign=True)
    assert [maze.answer.board.rows for maze in found] == mazes
