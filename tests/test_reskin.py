"""docs/reskinning.md, followed in a copy; and the mistakes that a maker will make."""

import json
import os
import re
import shutil
import zipfile

import pytest
import pyxel.cli
from PIL import Image
from playing import ROOT

from pyxman.games.level_table import COLUMNS, MODES
from pyxman.making.cart_builder import COMMAND_LINE

GUIDE = (ROOT / "docs" / "reskinning.md").read_text(encoding="utf-8")
OURS = re.compile("pyxman|blinky|pinky|inky|clyde|pocket|arcade|rush|tribute", re.I)


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.S)


def follow_the_guide(copy):
    names, game, ghost = blocks("toml")
    copy.change("", names)
    copy.edit("cart.toml", r"\[games\.twist\].*", "")
    copy.change("\n[games.pocket]", game)
    (copy.root / "resources/boards/attic.txt").write_text(blocks("text")[0])
    copy.change("\n[cast.blinky]", ghost)
    for key, name in (("pinky", "Dusk"), ("inky", "Echo"), ("clyde", "Gus")):
        copy.change(f"\n[cast.{key}]", f'name = "{name}"')
    (copy.root / "resources/mods").mkdir(exist_ok=True)
    (copy.root / "resources/mods/mirror.py").write_text(blocks("python")[0])
    copy.change("\n[cast.clyde]", 'target = "mirror"')
    (copy.root / "resources/levels/pocket.csv").write_text(blocks("csv")[0])
    copy.edit("pyxman.pyxpal", "1d2b53", "301040")
    copy.output("-c", AS_THE_EDITOR)


AS_THE_EDITOR = """
import os, pyxel
art = os.path.abspath("resources/pyxman.pyxres")
pyxel.init(8, 8, headless=True)
pyxel.load(art)
pyxel.images[0].rect(0, 0, 72, 7, 6)
pyxel.sounds[34].set("c2e2g2", "t", "5", "n", 30)
pyxel.save(art)
"""

IN_PRACTICE = """
from pyxman.making.rig import Rig
from pyxman.foresight.vision import aim
from pyxman.features.practice.practice import practise
rig = Rig(None)
rig.app.go(practise(rig.app.title))
rig.let_bot_play(900, lambda game: aim(game, game.ghosts[3]) and not game.ghosts[3].eaten)
x, y = rig.game.pac.cell
crossed = rig.picture().getpixel(rig.view.layout.of_cell(14 - x, y))
flit_x, flit_y = rig.view.layout.of_point(rig.game.ghosts[0].point)
flit = rig.picture().getpixel((flit_x, flit_y + 2))
print([aim(rig.game, rig.game.ghosts[3]) == (14 - x, y), crossed, flit])
print(rig.picture().getpixel(rig.view.layout.of_point(rig.game.pac.point)))
"""


def test_the_guide_leads_to_a_game_with_nothing_of_ours_to_be_seen(copy):
    follow_the_guide(copy)
    copy.output("tools/build.py")
    dist, app = copy.root / "dist", copy.root / "carts" / "moth-night.pyxapp"
    assert not OURS.search(" ".join(path.name for path in (*dist.iterdir(), app)))
    about = pyxel.cli.get_pyxel_app_metadata(str(app))
    assert (about["title"], about["author"]) == ("Moth Night", "Ada Jammer")
    assert not OURS.search(str(about))
    page = zipfile.ZipFile(dist / "moth-night-itch.zip").read("index.html").decode()
    assert "<title>Moth Night</title>" in page and "#301040" in page
    assert Image.open(dist / "cover.png").getpalette()[3:6] == [0x30, 0x10, 0x40]

    # From here on, it is the cart's own files that are played.
    copy.unpack("moth-night")
    assert sorted(os.listdir(copy.root / "resources/boards")) == ["attic.txt", "pocket2.txt"]  # noqa: PTH208
    words = copy.output("touring.py")
    assert {"Moth Night", "PLAY ATTIC", "Aims opposite Flit", "Ada Jammer"} <= {*words.splitlines()}
    assert not OURS.findall(words)
    for module in ROOT.glob("pyxman/*.py"):
        if module.stem in COMMAND_LINE:  # which a cart leaves out
            shutil.copy(module, copy.root / "pyxman")
    frames = copy.output("-m", "pyxman", "trace", "--bot", "--frames", "900").splitlines()
    assert json.loads(frames[0])["lives"] == 5 and json.loads(frames[-1])["score"] > 300
    assert copy.output("-c", IN_PRACTICE).splitlines() == ["[True, 9, 11]", "6"]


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
    assert done.returncode and done.stderr.startswith(line) and done.stderr.count("\n") == 1
    assert not (copy.root / "carts").exists()


PRESS_ENTER = """
import functools, pyxel
from pyxman import main
from pyxman.console.controls import Button, Sample
from pyxman.console.devices import Devices
def loop(update, draw):
    for frame in range(60):
        Devices.sample = lambda self: Sample(Button.OK * (frame == 40))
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


def test_the_guide_lists_every_column():
    assert not [name for name in COLUMNS if f"`{name}`" not in GUIDE and name not in MODES[3:]]
