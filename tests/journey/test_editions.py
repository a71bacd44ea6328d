"""A maker changes the mazes of a published game, and its players lose nothing."""

import json
import os
import shutil

import pytest
from driving import OK, PAUSE, run_until, scene
from playing import ROOT
from test_journey import SPEC, clear, marks

from pyxman.arguments import Refusal
from pyxman.boards.generate import generate
from pyxman.boards.writer import write_board
from pyxman.features.journey.medals import JourneyProgress, MazeStats
from pyxman.games.cart import cart
from pyxman.games.table import Table
from pyxman.making.new_folder import update_engine
from pyxman.making.rig import Rig
from pyxman.scenes.dropped import open_dropped
from pyxman.storage.backup import make_backup

# Pyxman 1.2.0 stored this, in the middle of Pocket's fourth maze.
RELEASED = ROOT / "tests/data/released-1.2.0/journey"
# Each maze's medals by their initials; "." if it is open and has none, and "#" if it is locked.
AS_RELEASED = "LTG LT T . # #"
OLD_ORDER = r"\[old_order\].*?\n\n"
LOOK = """
import pathlib, sys
sys.path.insert(0, {journey!r})
from pyxman.making.rig import Rig
from test_editions import *
rig = Rig(pathlib.Path("saves"))
"""


def medals(rig):
    rig.app.go(rig.app.title)
    rig.choose("MAP")
    rig.picture()
    progress = rig.app.scene.progress
    return " ".join(
        "".join(medal.name[0] for medal in progress.medals(n)) or ".#"[n > progress.furthest]
        for n in progress.worlds
    )


def win(rig, level):
    rig.start(level=level)
    clear(rig)
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Play")
    rig.press(PAUSE)


class Maker:
    def __init__(self, copy):
        self.copy, self.boards = copy, copy.root / "resources/boards"
        (self.boards / "pocket0.txt").write_text(write_board(generate(1, 15, 15)))
        shutil.copytree(RELEASED, copy.root / "saves")

    def play(self, code="print(medals(rig))"):
        return self.copy.output("-c", LOOK.format(journey=str(ROOT / "tests/journey")) + code)[:-1]

    def order(self, numbers):
        mazes = json.dumps([f"pocket{number}.txt" for number in numbers])
        self.copy.change("[games.pocket]", f"mazes = {mazes}\npars = {[30] * len(numbers)}")

    def renumber(self, numbers):
        """The same, by moving the mazes from file to file."""
        texts = [(self.boards / f"pocket{number}.txt").read_text() for number in numbers]
        for number, text in enumerate(texts, 1):
            (self.boards / f"pocket{number}.txt").write_text(text)
        self.order(range(1, len(numbers) + 1))

    def rename(self):
        (self.boards / "pocket2.txt").rename(self.boards / "pocket9.txt")
        self.order("193456")

    def edit(self):
        self.copy.edit("boards/pocket2.txt", r"#o", "#.")

    def redraw(self):
        shutil.copy(self.boards / "pocket0.txt", self.boards / "pocket2.txt")


@pytest.fixture
def maker(copy):
    """Its player has opened the game once since 1.2.0, and so the cart needs no `old_order`."""
    maker = Maker(copy)
    Rig(copy.root / "saves")
    copy.edit("cart.toml", OLD_ORDER, "")
    return maker


@pytest.mark.parametrize("how", [Maker.order, Maker.renumber])
@pytest.mark.parametrize(
    ("numbers", "after"),
    [("1203456", "LTG LT . T . # #"), ("321456", "T LT LTG . # #"), ("12456", "LTG LT . # #")],
)
def test_medals_follow_a_maze_past_an_insertion_a_swap_or_a_deletion(maker, how, numbers, after):
    how(maker, numbers)
    assert maker.play() == after


@pytest.mark.parametrize("changes", ["edit", "rename", "redraw", "edit rename"])
def test_a_maze_that_is_edited_or_renamed_is_the_same_maze(maker, changes):
    for change in changes.split():
        getattr(maker, change)()
    assert maker.play() == AS_RELEASED


def test_a_new_maze_in_a_deleted_ones_place_has_no_medals_and_they_return_with_it(maker):
    maker.order("103456")
    assert maker.play() == "LTG . T . # #"
    maker.order("1034562")
    assert maker.play() == "LTG . T . . . LT"


def test_a_copy_of_a_maze_does_not_share_its_medals(maker):
    shutil.copy(maker.boards / "pocket2.txt", maker.boards / "pocket0.txt")
    maker.order("0123456")
    assert maker.play() == ". LTG LT T . # #"


def test_medals_of_two_editions_add_up_and_a_backup_carries_them(maker):
    maker.order("0123456")
    keep = "pathlib.Path('backup').write_text(make_backup(rig.console.runs))"
    assert maker.play(f"win(rig, 1); win(rig, 4); {keep}; print(medals(rig))") == (
        "LT LTG LT LT . # #"
    )
    shutil.rmtree(maker.copy.root / "saves")
    maker.order("3210456")
    take = "rig.app.go(open_dropped(rig.app.scene, ['backup'])); rig.run(60)"
    assert maker.play(f"{take}; print(medals(rig))") == "LT LT LTG LT . # #"


def test_with_no_old_order_a_released_save_goes_by_the_first_mazes_that_it_meets(copy):
    maker = Maker(copy)
    copy.edit("cart.toml", OLD_ORDER, "")
    assert maker.play() == AS_RELEASED
    maker.renumber("1230456")
    assert maker.play() == "LTG LT T . . # #"  # the fifth was open as the fourth


@pytest.fixture
def on_1_2(copy):
    copy.edit("cart.toml", OLD_ORDER, "")
    (copy.root / "pyxman/features/journey/editions.py").unlink()
    return copy.root / "resources/cart.toml"


def test_an_update_records_the_mazes_so_that_a_released_save_can_follow_them(copy, on_1_2):
    maker = Maker(copy)
    update_engine(copy.root)
    maker.renumber("321456")
    assert maker.play() == "T LT LTG . # #"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_an_update_only_adds_to_cart_toml_and_only_once(copy, on_1_2, encoding):
    own = f"# café\n{on_1_2.read_text(encoding='utf-8')}".rstrip().encode(encoding, "replace")
    on_1_2.write_bytes(own)
    for _ in range(2):
        update_engine(copy.root)
    assert on_1_2.read_bytes().startswith(own)
    assert on_1_2.read_text(encoding=encoding).count("\n[old_order]") == 1


def test_an_update_that_fails_adds_nothing(copy, on_1_2, monkeypatch):
    def held(*_):
        raise PermissionError(13, "Access is denied")

    own = on_1_2.read_bytes()
    monkeypatch.setattr(os, "rename", held)
    with pytest.raises(Refusal, match="Access is denied"):
        update_engine(copy.root)
    (copy.root / "resources/boards/pocket2.txt").unlink()
    with pytest.raises(Refusal, match=r"update again: boards/pocket2\.txt"):
        update_engine(copy.root)
    assert on_1_2.read_bytes() == own


def test_a_released_save_that_first_meets_new_mazes_keeps_twist_and_its_game_under_way(copy):
    maker = Maker(copy)
    maker.order("1203456")  # Twist opens after the third
    go_on = "rig.choose('CONTINUE'); print(rig.playing.run.game.score, medals(rig))"
    twist = "rig.app.go(rig.app.title); rig.choose('MORE', 'TWIST'); print(scene(rig))"
    assert maker.play(f"{go_on}; {twist}") == "4700 LTG LT . T . # #\nPlay"


def test_a_crown_stays_when_a_maze_is_added(copy):
    maker, save = Maker(copy), copy.root / "saves/save.json"
    save.write_text(json.dumps({"version": 1, "marks": sorted(marks(range(1, 7)))}))
    maker.order("1234560")
    assert maker.play("print(rig.app.title.crowned, medals(rig))") == f"True {'LTG ' * 6}."


def test_so_does_a_crown_that_took_two_editions_to_win(rig):
    longer = SPEC._replace(mazes=(*SPEC.mazes, "garden1.txt"), table=Table({"pars": [30] * 7}))
    longer = longer._replace(mods=cart().games["twist"].mods)
    rig.console.save.earn(JourneyProgress(longer, ()).marks_for(MazeStats(1, 0)))
    for level in range(2, 7):
        rig.console.save.earn(JourneyProgress(SPEC, ()).marks_for(MazeStats(level, 0)))
    medals(rig)
    assert JourneyProgress(longer, rig.console.save.marks).crowned


def test_a_misspelt_game_in_the_old_order_is_refused(copy):
    copy.edit("cart.toml", r"\npocket = \[", "\npokcet = [")
    assert "old_order.pokcet is not a key" in copy.python("tools/build.py", "--cart").stderr


def test_a_released_save_keeps_its_marks_and_is_written_to_once(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    assert medals(Rig(tmp_path)) == AS_RELEASED
    stored = json.loads((tmp_path / "save.json").read_text())["marks"]
    assert set(stored) > set(json.loads((RELEASED / "save.json").read_text())["marks"])
    assert sorted(Rig(tmp_path).console.save.marks) == stored


def test_marks_that_make_no_sense_are_passed_over():
    won = JourneyProgress(SPEC, ()).marks_for(MazeStats(2, 4))
    odd = ["pocket/0/life", "pocket/99/cleared", "pocket/1/life@1", "pocket@2/", "pocket@3/a=f/=/"]
    odd += ["pocket/1/life@2", "pocket/1/life@3", "pocket/" + "9" * 5000 + "/life"]
    progress = JourneyProgress(SPEC, [*won, *odd])
    assert (progress.won, progress.furthest) == (2, 3)


def test_a_restore_counts_each_win_once(rig, tmp_path):
    win(rig, 1)
    (tmp_path / "backup.txt").write_text(make_backup(rig.console.runs))
    other = Rig(tmp_path / "other")
    dialog = open_dropped(other.app.scene, [str(tmp_path / "backup.txt")])
    assert "Wins and medals: 3" in dialog.lines
