"""Changing a clone's resources/; and the mistakes that a maker will make."""

import pytest
from playing import ROOT

from pyxman.games.level_table import COLUMNS, MODES

SETTINGS = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", ["rush", "daily", "1k"])
def test_any_kind_of_game_can_stand_alone(copy, game):
    copy.keep_only(game)
    words = copy.output("touring.py").splitlines()
    assert not {"MAZES", "MAP", "TRIBUTES", "TWO PLAYERS", "LESSONS"} & {*words}
    assert ("PRACTICE" in words) == (game == "daily")


def test_a_players_maze_goes_to_the_first_game_that_takes_one(copy):
    copy.edit("cart.toml", r"\[games\.pocket\].*?(?=\[games\.rush\])", "")
    play = "r = Rig(None); r.start(board=generate(1, 15, 15)); print(r.playing.run.setup.game)"
    imports = "from pyxman.making.rig import Rig; from pyxman.boards.generate import generate"
    assert copy.output("-c", f"{imports}; {play}") == "arcade\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "line"),
    [
        ("cart.toml", '"cherries"', '"moons"', "levels/pocket.csv: line 2: 'cherries' is not"),
        ("cart.toml", "pocket6.txt", "gone.txt", "boards/gone.txt: No such file"),
        ("cart.toml", r"\[111, 188\]", "[3, 4]", "cart.toml: games.arcade.landmarks.player has"),
        ("cart.toml", "#P    #", "#     #", "cart.toml: lessons.blinky.maze must have one P"),
        ("cart.toml", '"shy"', '"chase"', "cart.toml: lessons.clyde.target is shy, but"),
        ("boards/1k.txt", r"#\.####", "######", "boards/1k.txt: row 2, column 2: this engine"),
        ("halves/well.txt", "F", ".", "halves/well.txt: there must be one F"),
        ("pyxman.pyxpal", "1d2b53", "navy", "pyxman.pyxpal: line 2 must be like"),
    ],
)
def test_the_build_refuses_a_mistake_in_one_line(copy, file, old, new, line):
    copy.edit(file, old, new)
    done = copy.python("tools/build.py")
    assert (
        done.returncode
        and done.stderr.startswith(f"pyxman: {line}")
        and done.stderr.count("\n") == 1
    )
    assert not (copy.root / "carts").exists()


PRESS_ENTER = """
import functools, pyxel
from pyxman import main
from pyxman.console.controls import Button, Sample
from pyxman.console.devices import Devices
def loop(update, draw):
    for frame in range(60):
        Devices.sample = lambda *_: Sample(Button.OK * (frame == 40))
        update()
        draw()
main.open_window = functools.partial(main.open_window, headless=True)
pyxel.run, pyxel.text = loop, lambda x, y, words, colour: print(words)
main.run()
"""


@pytest.mark.parametrize(
    ("file", "old", "new", "title_shows"),
    [("cart.toml", '"pyxman"', "pyxman", False), ("boards/pocket6.txt", "#.*", "", True)],
)
def test_the_window_shows_a_mistake_by_the_time_that_it_matters(copy, file, old, new, title_shows):
    copy.edit(file, old, new)
    done = copy.python("-c", PRESS_ENTER)
    [line] = done.stderr.splitlines()
    assert file in line and line in done.stdout.replace("\n", " ")
    assert ("OPTIONS" in done.stdout) == title_shows


def test_the_docs_list_every_column():
    assert not [name for name in COLUMNS if f"`{name}`" not in SETTINGS and name not in MODES[3:]]
