"""`pyxman build` in a maker's folder: what it refuses, what it says, and what it leaves alone."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playing import ROOT
from tiny_rig import TINY

from pyxman.arguments import Refusal
from pyxman.making.dist_folder import fill_dist
from pyxman.making.new_folder import STARTER, make_folder, update_engine

PYXMAN = [sys.executable, "-m", "pyxman"]


class Folder:
    def __init__(self, root):
        self.root = root
        make_folder(root, None)

    def edit(self, old, new):
        path = self.root / "resources/cart.toml"
        text, count = re.subn(old, new, path.read_text(encoding="utf-8"), count=1)
        assert count, old
        path.write_text(text, encoding="utf-8")

    def add_mod(self, body, top="", name="odd", encoding="utf-8"):
        """The body begins on line 4."""
        lines = ["from pyxman import Mod, personality", top, "class Odd(Mod):"]
        lines += [f"    {line}" for line in body.splitlines()]
        (self.root / f"resources/mods/{name}.py").write_text("\n".join(lines), encoding=encoding)
        self.edit(r'mods = \["webs"', rf'\g<0>, "{name}"')

    def pyxman(self, *args):
        return subprocess.run([*PYXMAN, *args], cwd=self.root, capture_output=True, text=True)

    def output(self, *args):
        done = self.pyxman(*args)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def refusal(self):
        done = self.pyxman("build", "--cart")
        assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
        assert not (self.root / "carts").exists()
        return done.stderr


@pytest.fixture
def moth(tmp_path):
    return Folder(tmp_path / "moth")


SET_ORDER = """\
def enter(self, game, actor):
    ways = list(set(game.ways(actor.cell)))
    game.add_points(ord(ways[0]))"""
MISTAKES = {
    "set order": (SET_ORDER, "", "line 5: .*order of a set"),
    "late typo": (
        "def draw(self, game, pen):\n    if game.level == 2: pen.sprit()",
        "",
        "line 5: AttributeError",
    ),
    "game over": ("def status(self, game): 1 / game.lives", "", "line 4: ZeroDivisionError"),
    "needs a symbol": (
        "def new_level(self, game): game.cells('*')[0]",
        "",
        "line 4: .*local = True",
    ),
    "button": ("def tick(self, game): btn(1)", "from pyxel import btn", r"line 4: .*press\(game\)"),
    "sound": ("def tick(self, game): pyxel.play(0, 0)", "import pyxel", "line 4: .*game.sound"),
    "library": ("pass", "import PIL", "line 2: .*only Pyxel and the standard library"),
    "file beside it": ("pass", "open(__file__ + '.txt')", "line 2: .*no other file"),
    "file elsewhere": ("pass", f"open({__file__!r})", "line 2: .*no other file"),
}


@pytest.mark.parametrize("kind", MISTAKES)
def test_a_cart_that_would_fail_a_player_is_refused_with_its_line_and_cause(moth, kind):
    body, top, says = MISTAKES[kind]
    moth.add_mod(body, top)
    (moth.root / "resources/mods/odd.py.txt").touch()
    assert re.match(f"pyxman: mods/odd.py: {says}", moth.refusal())


def test_drawing_that_counts_is_refused_and_no_innocent_line_is_blamed(moth):
    body = "def draw(self, game, pen): N[0] = 1\ndef tick(self, game): game.add_points(N[0])"
    moth.add_mod(body, "N = [0]")
    said = moth.refusal()
    assert re.search("mods/odd.py.*draw, draw_over or status", said) and ": line " not in said


def test_a_mod_in_another_encoding_is_named(moth):
    moth.add_mod('"""みんな"""', encoding="shift_jis")
    assert re.search("mods/odd.py: line 4: .*save it as UTF-8", moth.refusal())


def test_accents_that_are_lost_to_another_encoding_are_named(moth):
    path = moth.root / "resources/cart.toml"
    path.write_bytes(path.read_bytes().replace(b"small maze", "café".encode("cp1252")))
    assert "'A caf? chase' has lost a letter; save" in moth.output("build", "--cart")


def test_a_personality_in_a_file_that_is_not_named_does_not_win(moth):
    lurk = "@personality\ndef lurk(view): return view.pac"
    moth.add_mod("pass", lurk, "second_try")
    shutil.copy(*(moth.root / f"resources/mods/{n}_try.py" for n in ("second", "first")))
    moth.edit('"shy"', '"lurk"')
    assert "mods/first_try.py and mods/second_try.py" in moth.refusal()
    moth.edit("second_try", "first_try")
    moth.output("trace", "--frames", "1")


def test_a_rule_that_reads_a_button_is_stopped_in_play_too(moth):
    moth.add_mod("def tick(self, game): pyxel.btn(pyxel.KEY_X)", "import pyxel")
    play = "from pyxman.making.rig import *; rig = Rig(None); rig.start(); rig.run(300)"
    done = subprocess.run([sys.executable, "-c", play], cwd=moth.root, capture_output=True)
    assert re.search(rb"mods/odd.py: line 4: .*press\(game\)", done.stderr)


@pytest.mark.parametrize(
    "worth",
    [
        "lambda: 10 * self.steps",
        "lambda mod=self: 10 * mod.steps",
        "partial(lambda times: times * self.steps, 10)",
        "partial(lambda timers: timers[0](), deque([lambda: 10 * self.steps]))",
    ],
)
def test_a_kept_function_sees_the_mod_that_is_playing(moth, worth):
    mod = "def new_level(self, game): self.steps, self.worth = 0, {}\n"
    mod += "def enter(self, game, actor): self.steps += 1; game.add_points({})"
    scores = []
    for kept, points in ((worth, "self.worth()"), (0, "10 * self.steps")):
        top = "from collections import deque; from functools import partial"
        moth.add_mod(mod.format(kept, points), top)
        last = moth.output("trace", "--bot", "--frames", "200").splitlines()[-1]
        scores.append(json.loads(last)["score"])
    assert scores[0] == scores[1] > 200


def test_a_build_bears_with_all_that_is_harmless_and_says_what_may_not_be_meant(moth):
    top = "import pyxel\ntry: from nowhere.near import this\nexcept ImportError: pass"
    draws = "symbols = '*'\ndef draw(self, game, pen): pyxel.btn(1), pyxel.frame_count"
    moth.add_mod(draws, top, encoding="utf-16")
    moth.add_mod(
        "def speed(self, game, actor, usual): return usual * (game.level != 1)", name="ice"
    )
    moth.edit("A small maze chase", "A café chase")
    moth.edit('"Flit"', '"Zoë"')
    moth.edit('"Dusk"', '"夕"')
    (moth.root / "dist").mkdir()
    for name in ("cover.png", "trailer.gif"):
        (moth.root / "dist" / name).write_text("by hand")
    said = moth.output("build")
    assert "Webs in mods/webs.py and Odd in mods/odd.py both claim the symbol '*'" in said
    assert re.findall("so it shows (.*)", said) == ["'?'"]
    assert "COULD NOT CLEAR" in said and re.search(r"pars = \[\?, \d+\]", said)
    assert re.search("Left alone.*dist/cover.png, dist/trailer.gif", said)
    assert "Set `address`" in said
    assert (moth.root / "dist/cover.png").read_text() == "by hand"
    assert "A café chase" in (moth.root / "dist/moth.html").read_text(encoding="utf-8")


def test_a_fourth_ghost_plays_or_else_the_build_says_why_not(moth):
    moth.edit(r"\[cast\]", '[cast]\nimp = { name = "Imp", colour = 11, target = "flank" }')
    assert len(json.loads(moth.output("trace", "--frames", "1"))["actors"]) == 5
    maze = (STARTER / "maze1.txt").read_text().replace("HHH", "GGG")
    (moth.root / "resources/boards/three.txt").write_text(maze)
    moth.edit("mazes = .*", 'mazes = ["three.txt", "three.txt"]')
    assert "cast.echo never appears" in moth.output("build", "--cart")


def test_only_the_builds_own_unchanged_files_are_replaced_or_deleted(tmp_path):
    def build(version, *names):
        pages, pictures = tmp_path / f"pages{version}", tmp_path / f"pictures{version}"
        for path in (pages / "game.html", *(pictures / name for name in names)):
            path.parent.mkdir(exist_ok=True)
            path.write_text(version)
        fill_dist(tmp_path / "dist", pages, pictures)

    build("1", "kept.png", "retouched.png", "dropped.png", "adopted.png")
    for name in ("game.html", "retouched.png", "adopted.png", "other.html"):
        (tmp_path / "dist" / name).write_text("mine")
    build("2", "kept.png", "retouched.png")
    assert {path.name: path.read_text() for path in tmp_path.glob("dist/[!.]*")} == {
        **dict.fromkeys(("game.html", "kept.png"), "2"),
        **dict.fromkeys(("retouched.png", "adopted.png", "other.html"), "mine"),
    }


@pytest.mark.parametrize("renames", [0, 1])
def test_an_update_that_fails_half_way_leaves_a_working_engine(moth, monkeypatch, renames):
    allowed, rename = iter(range(renames)), os.rename

    def held(old, new):
        if next(allowed, None) is None:
            raise PermissionError(13, "Access is denied")
        rename(old, new)

    with monkeypatch.context() as patch, pytest.raises(Refusal, match="Access is denied"):
        patch.setattr(os, "rename", held)
        update_engine(moth.root)
    assert (moth.root / "pyxman/cli.py").exists() and not list(moth.root.glob(".*-engine-*"))
    moth.output("trace", "--frames", "1")


def test_a_folders_engine_runs_in_the_commands_own_process_so_that_killing_it_ends_the_game(moth):
    moth.add_mod("pass", "import os, pyxman; print(os.getpid(), pyxman.__file__)")
    command = [sys.executable, "-P", "-m", "pyxman", "trace", "--frames", "0"]
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, cwd=moth.root, env=env, stdout=subprocess.PIPE) as process:
        pid, engine = process.communicate()[0].decode().splitlines()[0].split(maxsplit=1)
    assert (int(pid), Path(engine).parents[1]) == (process.pid, moth.root)


@pytest.mark.parametrize("keys", ["slow|no_up|hidden|bob", "player|fruit|corners|ghosts|headings"])
def test_any_landmark_may_be_left_out(tmp_path, keys):
    make_folder(tmp_path / "mine", "arcade")
    path = tmp_path / "mine/resources/cart.toml"
    top, marks = path.read_text(encoding="utf-8").split("[games.main.landmarks]")
    marks = re.sub(rf"(?m)^({keys}) = .*", "", marks)
    path.write_text(f"{top}[games.main.landmarks]{marks}", encoding="utf-8")
    subprocess.run([*PYXMAN, "trace", "--bot", "--frames", "400"], cwd=path.parents[1], check=True)


def test_tiny_is_built_only_where_its_source_is_and_stays_out_of_the_cart(moth):
    assert not list(moth.root.glob("**/*tiny*"))
    (moth.root / "carts").mkdir()
    shutil.copy(TINY, moth.root / "carts")
    moth.output("build")
    built = (moth.root / "carts/tiny.pyxapp").read_bytes()
    assert ZipFile(moth.root / "carts/tiny.pyxapp").read("tiny/tiny.py") == TINY.read_bytes()
    page = (moth.root / "dist/tiny.html").read_bytes()
    assert base64.b64encode(built) in page
    assert b"<title>Tiny Pyxman</title>" in page
    assert "tiny" not in str(ZipFile(moth.root / "carts/moth.pyxapp").namelist())
