"""The examples of docs/mods.md, played in a copy of the cart; and a maker's mistakes."""

import json
import re
from pathlib import Path

import pytest
from playing import ROOT
from swamp import Swamp

import pyxman

SCRIPT = Path(__file__).with_name("in_the_swamp.py")
CHECKS = re.findall(r"^def (\w+)\(\):", SCRIPT.read_text(), re.M)
CHECK_SWAMP = "from pyxman.making.trial_player import record; record()"
PLAY_SWAMP = """
from pathlib import Path
from tempfile import mkdtemp
from pyxman.making.rig import Rig
rig = Rig(Path(mkdtemp(dir=".")))
rig.start("swamp")
for _ in range(300):
    rig.run(1)
    rig.app.draw()
"""
TRACE = ("trace", "--game", "swamp", "--keys", "left.jsonl")


@pytest.fixture(scope="module")
def shared_swamp(tmp_path_factory):
    swamp = Swamp(tmp_path_factory.mktemp("swamp"))
    (swamp.root / "left.jsonl").write_text('{"keys": "L"}\n' * 900)
    return swamp


@pytest.fixture
def swamp(shared_swamp):
    """Its resources are put back afterwards."""
    files = {path: path.read_bytes() for path in shared_swamp.root.glob("resources/**/*.*")}
    yield shared_swamp
    for path, data in files.items():
        path.write_bytes(data)


def test_the_first_example_plays_by_itself(tmp_path):
    assert Swamp(tmp_path, with_every_mod=False).first_game("MORE", "SWAMP")["table"]


@pytest.mark.parametrize("check", CHECKS)
def test_in_the_swamp(swamp, check):
    swamp.output(SCRIPT, check)


def test_the_page_lists_every_public_name():
    page = (ROOT / "docs/mods.md").read_text(encoding="utf-8").partition("## The whole")[2]
    names = [*vars(pyxman.Mod), *vars(pyxman.Game), *vars(pyxman.Pen)]
    names += [*pyxman.Actor._fields, *pyxman.Event._fields]
    assert [name for name in names if name[0] != "_" and f"`{name}" not in page] == []


def test_the_page_lists_every_field_of_a_view():
    page = (ROOT / "docs/mods.md").read_text(encoding="utf-8").partition("`view` has")[2]
    assert [name for name in pyxman.View._fields if f"`{name}`" not in page.split("\n\n")[0]] == []


def test_a_run_outlives_a_reworded_mod_but_not_a_changed_one(swamp):
    last = json.loads(swamp.pyxman(*TRACE, "--record", "run.txt").stdout.splitlines()[-1])
    source = (swamp.root / "resources/mods/coins.py").read_text()
    swamp.write("mods/coins.py", f"\ufeff# Reworded\n{source}".replace("\n", "\r\n"))
    assert json.loads(swamp.pyxman("verify", "run.txt").stdout)["score"] == last["score"]
    swamp.write("mods/coins.py", source.replace("100 *", "150 *"))
    assert swamp.pyxman("verify", "run.txt").returncode == 2


ODD_STATE = """
from collections import deque
from dataclasses import dataclass
from pyxman import Mod

class Helper:
    __slots__ = ("owner", "count")

@dataclass(slots=True)
class Odd(Mod):
    steps: int = 0
    symbols = "~"

    def new_level(self, game):
        self.helpers, self.method, self.function = deque([Helper()]), self.enter, lambda: 1
        self.helpers[0].owner, self.helpers[0].count = self, 0

    def enter(self, game, actor):
        self.steps += 1
        self.helpers[0].count += self.helpers[0].owner.steps
        game.add_points(self.helpers[0].count % 7)

    def draw(self, game, pen):
        pass
"""


def test_state_of_any_shape_is_copied_and_compared(swamp):
    swamp.write("mods/mud.py", ODD_STATE)
    swamp.output("-c", CHECK_SWAMP)
    swamp.output(SCRIPT, "a_rewind_brings_the_coins_back")


def test_check_names_a_pellet_that_a_mod_shuts_off(swamp):
    swamp.edit("mods/hideout.py", "not actor.is_player and ", "")
    swamp.write("boards/shut.txt", "########\n#P..%..#\n#.#.####\n#..G####\n########\n")
    checked = swamp.pyxman("check", "--game", "swamp", "resources/boards/shut.txt")
    assert "shuts off the pellet at row 2, column 6" in checked.stderr


def test_check_knows_the_symbols_and_the_links(swamp):
    swamp.write("boards/islands.txt", "#########\n#P..@#~.#\n#.##.#..#\n#...G####\n#########\n")
    checked = swamp.pyxman("check", "--game", "swamp", "resources/boards/islands.txt")
    assert checked.returncode == 0 and "@#~." in checked.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("cart.toml", "'mud'", "'mdu'", "there is no mods/mdu.py; is mud meant?"),
        ("mods/mud.py", "class Mud", "clas Mud", "mods/mud.py: line 4: SyntaxError"),
        ("mods/mud.py", "import Mod", "import Mood", "mods/mud.py: line 1: ImportError"),
        ("mods/mud.py", "def speed", "def sped", "line 9: nothing calls sped"),
        ("mods/mud.py", "symbols", "symbol_", "is symbols meant?"),
        ("mods/mud.py", "return usual.*", "return -1", "line 9: speed must return a number"),
        ("mods/mud.py", "return usual.*", "pass", "not None"),
        ("mods/coins.py", r"self.purse \+= 1", "1 / 0", "mods/coins.py: line 21: ZeroDivision"),
        ("mods/hideout.py", "there = ", "game.add_points(1); there = ", "but not change it"),
        ("mods/robber.py", "return view.pac.*?\n", "return 3\n", "must return a cell"),
    ],
)
def test_a_mistake_gets_one_line(swamp, file, old, new, says):
    swamp.edit(file, old, new)
    swamp.change("[cast.pinky]", 'target = "tail"')
    done = swamp.pyxman(*TRACE)
    assert done.returncode and says in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize("hook", ["draw", "draw_over"])
def test_a_mod_that_changes_itself_as_it_draws_is_caught_among_others(swamp, hook):
    drawing = (
        f"    def {hook}(self, game, pen):\n        self.drawn = [*getattr(self, 'drawn', ()), 1]\n"
    )
    swamp.edit("mods/mud.py", r"\Z", f"\n{drawing}")
    done = swamp.python("-c", PLAY_SWAMP)
    assert "mods/mud.py: line" in done.stderr and f"{hook} changes the mod" in done.stderr


@pytest.mark.parametrize(
    ("top", "speed", "says"),
    [
        ("", "usual", ""),
        ("import random", "usual + random.randrange(1)", "line 8: replays would break"),
        ("from time import time", "usual * (time() > 0)", "reads the clock"),
        ("S = {1, 2}", "usual + [*vars(self).setdefault('s', {*S})][0]", "sort a set"),
        ("from itertools import count; N = count()", "next(N) % 97", "goes differently"),
    ],
)
def test_the_build_refuses_a_mod_that_would_break_replays(swamp, top, speed, says):
    swamp.keep_only("swamp")
    hook = f"    def speed(self, game, actor, usual):\n\n        return {speed}\n"
    swamp.write("mods/mud.py", f"from pyxman import Mod\n{top}\nclass M(Mod):\n")
    swamp.edit("mods/mud.py", r"\Z", f'    symbols = "~"\n\n{hook}')
    done = swamp.python("tools/build.py", "--cart") if says else swamp.python("-c", CHECK_SWAMP)
    assert bool(done.returncode) == bool(says) and says in done.stderr
