"""`pyxman new`, from an installed wheel: docs/reskinning.md followed to a built page, and more."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
import pyxel.cli
from PIL import Image
from playing import ROOT

GUIDE = (ROOT / "docs" / "reskinning.md").read_text(encoding="utf-8")
PAC_MAN = re.compile(r"pac-?man|ghost|pellet|blinky|pinky|inky|clyde|pocket|rush|namco", re.I)
# Pyxel cannot copy a tilemap onto itself.
THIRD_MAZE = "t = pyxel.tilemaps; t[1].blt(0, 0, 0, 0, 0, 15, 15); t[0].blt(32, 0, 1, 0, 0, 15, 15)"
AS_THE_EDITOR = """
import os, pyxel
art = os.path.abspath("resources/pyxman.pyxres")
pyxel.init(8, 8, headless=True)
pyxel.load(art)
{}
pyxel.save(art)
"""


class Maker:
    """Someone who has installed the wheel, and has a terminal open in a folder."""

    def __init__(self, site, folder):
        self.site, self.folder = site, folder
        self.env = os.environ | {"PYTHONPATH": str(site), "HOME": str(folder)}
        self.env |= {"SDL_AUDIODRIVER": "dummy", "PYTHONIOENCODING": "cp1252"}

    def python(self, *args):
        command = [sys.executable, *args]
        return subprocess.run(
            command, cwd=self.folder, env=self.env, capture_output=True, text=True
        )

    def pyxman(self, *args):
        return self.python(self.site / "bin" / "pyxman", *args)

    def output(self, *args):
        done = self.pyxman(*args)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def new(self, name, *args):
        self.output("new", name, *args)
        self.folder /= name

    def change(self, lines):
        path = self.folder / "resources/cart.toml"
        text = path.read_text(encoding="utf-8")
        for line in lines.splitlines():
            text, count = re.subn(rf"(?m)^{line.split()[0]} = .*", line, text, count=1)
            assert count, line
        path.write_text(text, encoding="utf-8")

    def paint(self, code):
        assert self.python("-c", AS_THE_EDITOR.format(code)).returncode == 0

    def script(self, name):
        """One of the tests' scripts, saved beside game.py."""
        done = self.python(shutil.copy(ROOT / "tests" / name, self.folder))
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture
def maker(installed, tmp_path):
    return Maker(installed, tmp_path)


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.S)


def test_the_guide_leads_from_a_wheel_to_a_page_with_nothing_of_pac_man(maker):
    maker.new("frog-pond")
    maker.change("".join(blocks("toml")).replace("Ada Jammer", "Łucja Żak"))
    maker.paint("pyxel.images[0].rect(0, 0, 23, 7, 3); " + THIRD_MAZE)
    (maker.folder / "resources/boards/reeds.txt").write_text(blocks("text")[0])
    (maker.folder / "resources/mods/lilies.py").write_text(blocks("python")[0])
    assert maker.output("check", "resources/boards/reeds.txt").count("!") == 2
    assert re.search(r"suggests pars = \[\d+, \d+, \d+, \d+\]", maker.output("build"))

    about = pyxel.cli.get_pyxel_app_metadata(str(maker.folder / "carts/frog-pond.pyxapp"))
    assert (about["title"], about["author"]) == ("Frog Pond", "Łucja Żak")
    page = zipfile.ZipFile(maker.folder / "dist/frog-pond-itch.zip").read("index.html").decode()
    assert "<title>Frog Pond</title>" in page
    assert Image.open(maker.folder / "dist/cover.png").getpixel((87 * 5, 58 * 5)) == 3
    assert not list(maker.folder.rglob("*.pyc"))  # which would restart `pyxel watch`
    words = maker.script("touring.py")
    assert {"Frog Pond", "THE HERONS"} <= {*words.splitlines()} and not PAC_MAN.findall(words)


def test_the_editor_and_the_import_screen_use_the_makers_words(maker):
    maker.new("Moth Night")
    code = "from pyxman.features.mazes.sketch_view import symbol_names as n; print(*n().values())"
    names = maker.python("-c", code).stdout
    assert names == "WALL SPARK LAMP FLOOR DOOR HOUSE PLAYER BAT\n"


def test_plain_pyxel_package_gives_a_titled_cart_that_plays_by_itself(maker):
    maker.new("Moth Night")
    assert maker.python("-m", "pyxel", "package", ".", "game.py").returncode == 0
    app = maker.folder / "Moth Night.pyxapp"
    assert pyxel.cli.get_pyxel_app_metadata(str(app))["title"] == "Moth Night"
    zipfile.ZipFile(app).extractall(maker.folder / "unpacked")
    maker.folder /= "unpacked/Moth Night"
    assert json.loads(maker.script("first_game.py"))["table"]


@pytest.mark.parametrize("game", ["twist", "haunt", "rush", "arcade", "daily"])
def test_a_folder_from_one_of_our_games_plays_it_the_same(maker, game):
    trace = ("trace", "--seed", "1", "--frames", "400")
    ours = maker.output(*trace, "--game", game)
    maker.new("mine", "--from", game)
    assert maker.output(*trace, "--game", "main") == ours


def test_a_painted_maze_is_found_and_a_mistake_names_its_tile(maker):
    maker.new("mine")
    assert maker.output("check", "resources/pyxman.pyxres", "--maze", "all").count("P") == 2
    maker.paint("pyxel.tilemaps[3].blt(40, 21, 0, 16, 0, 15, 15)")
    maker.change('mazes = ["tilemap 0", "Tilemap 3 at (44, 30)"]')
    second = maker.output("trace", "--level", "2", "--frames", "1")
    assert json.loads(second)["actors"][0][:2] == [7, 11]
    for code, says in (
        ("pyxel.tilemaps[3].pset(41, 22, (6, 0))", "second player at (47,32)"),
        ("pyxel.tilemaps[3].pset(41, 22, (2, 1))", "at (41,22) is '~', which no mod"),
        ("pyxel.tilemaps[3].pset(41, 22, (20, 9))", "at (41,22) is not one of the maze tiles"),
        ("pyxel.tilemaps[3].cls((0, 0))", "no maze is drawn there"),
    ):
        maker.paint(code)
        assert says in maker.pyxman("build").stderr


def test_update_replaces_the_engine_and_keeps_the_old_one(maker):
    maker.new("mine")
    (maker.folder / "pyxman/rng.py").write_text("# changed by its maker")
    own = {path: path.read_bytes() for path in maker.folder.glob("resources/**/*.*")}
    maker.output("update")
    assert maker.output("trace", "--frames", "1")
    assert (maker.folder / ".old-engine-1/rng.py").read_text() == "# changed by its maker"
    assert own == {path: path.read_bytes() for path in maker.folder.glob("resources/**/*.*")}


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (("new", "full"), "not empty"),
        (("new", "full/notes.txt"), "cannot make"),
        (("new", "Pyxman"), "another name"),
        (("build",), "no game in this folder"),
        (("update",), "that `pyxman new` made"),
    ],
)
def test_a_refusal_changes_nothing(maker, args, says):
    (maker.folder / "full").mkdir()
    (maker.folder / "full/notes.txt").write_text("mine")
    done = maker.pyxman(*args)
    assert done.returncode == 2 and says in done.stderr
    assert [path.name for path in maker.folder.rglob("*")] == ["full", "notes.txt"]
