"""Drawing a maze loses nothing."""

import random
from dataclasses import replace

import pytest
from maze_forms import import_board
from playing import DATA

from pyxman.boards.generate import generate
from pyxman.boards.reader import read_draft
from pyxman.boards.writer import write_board
from pyxman.features.mazes.importer.legends import MEANINGS
from pyxman.features.mazes.importer.maze import Unplayable
from pyxman.features.mazes.sketch import Sketch, blank, draft_from

CASES = DATA / "maze-cases"


def stroke(sketch, brush, *cells):
    for cell in cells:
        sketch.paint(cell, brush)
    sketch.lift()


@pytest.mark.parametrize("name", ["no-marks.txt", "one-bed.csv", "front-matter.txt"])
def test_a_maze_that_is_opened_is_the_same_maze(name):
    board = import_board((CASES / name).read_bytes()).board
    sketch = Sketch(draft_from(board))
    assert sketch.board == import_board(write_board(sketch.draft).encode()).board == board


def test_default_starts_are_shown_and_placed_ghosts_take_their_places_one_by_one():
    sketch = Sketch(blank(11, 11))
    defaults = sketch.shown.ghosts
    stroke(sketch, "G", (1, 1))
    assert sketch.board.ghosts == ((1, 1), *defaults[1:])
    for x in (2, 3, 4, 5):
        stroke(sketch, "G", (x, 1))
    assert sketch.board.ghosts == tuple((x, 1) for x in range(1, 6))
    stroke(sketch, " ", (2, 1))
    assert len(sketch.board.ghosts) == 4


@pytest.mark.parametrize("brush", "PGF")
def test_dragging_a_start_moves_it_and_leaves_what_it_passes(brush):
    board = generate(1, 15, 15)
    sketch = Sketch(draft_from(board))
    stroke(sketch, brush, *((x, 2) for x in range(1, 15)))
    draft = sketch.draft
    assert draft.find("#") == board.find("#")
    assert len(board.find(".o")) - len(draft.find(".o")) == (brush == "F")
    assert {"P": draft.player, "G": draft.ghosts[-1], "F": draft.fruit}[brush] == (13, 2)


def test_the_fruit_gives_back_what_it_covered_when_it_moves_on():
    sketch = Sketch(blank(11, 11))
    stroke(sketch, "o", (2, 1))
    before = sketch.draft.rows
    for brush, cell in (("F", (1, 1)), ("G", (5, 9)), ("F", (2, 1)), ("P", (1, 9)), ("F", (3, 1))):
        stroke(sketch, brush, cell)
    assert sketch.undo()
    stroke(sketch, "F", sketch.draft.find(" ")[-1])
    assert sketch.draft.rows == before


def test_any_drawing_reads_back_and_every_stroke_can_be_undone_and_redone():
    rng = random.Random(1)
    for _ in range(40):
        sketch = Sketch(replace(blank(9, 9), name="Mine"))
        drafts = [sketch.draft]
        for _ in range(20):
            sketch.mirror = rng.random() < 0.5
            x, y = rng.randrange(9), rng.randrange(9)
            cells = [(i, y) for i in range(x, 9)][: rng.choice([1, 3, 9])]
            stroke(sketch, rng.choice(list(MEANINGS.values())), *cells)
            if sketch.draft != drafts[-1]:
                drafts.append(sketch.draft)
            data = write_board(sketch.draft).encode()
            assert read_draft(data) == sketch.draft
            if sketch.board:
                assert import_board(data).board == sketch.board
            else:
                with pytest.raises(Unplayable):
                    import_board(data)
        assert [sketch.undo() and sketch.draft for _ in drafts] == [*drafts[-2::-1], False]
        assert [sketch.redo() and sketch.draft for _ in drafts] == [*drafts[1:], False]
