"""Casts of other sizes than four, each in a copy of the cart."""

import json

import pytest

FIRST = {"blinky": 8, "pinky": 14, "inky": 12, "clyde": 9}
MORE = {"fifth": 11, "sixth": 3, "seventh": 4, "eighth": 13}
COLOURS = [*FIRST.values(), *MORE.values()]


def recast(copy, size):
    for key in list(FIRST)[size:]:
        for group in ("cast", "lessons"):
            copy.edit("cart.toml", rf"\n\[{group}\.{key}\].*?(?=\n\[|\Z)", "")
    for key, colour in list(MORE.items())[: max(size - 4, 0)]:
        table = f'\n[cast.{key}]\nname = "{key}"\ncolour = {colour}\ntarget = "chase"\n'
        copy.edit("cart.toml", r"\Z", table)


LOOK = """
import json
from pathlib import Path
from pyxman.making import pictures
from pyxman.making.rig import Rig
from pyxman.features.intermissions.acts import ACTS, Intermission
from pyxman.games.cart import cart
from pyxman.scenes.attract import Attract, Chase

rig, seen = Rig(Path("saves")), {}
title = rig.app.title
def colours(scene, ticks, box):
    scene.ticks = ticks
    rig.app.go(scene)
    return sorted(set(rig.picture().crop(box).tobytes()))

seen["parade"] = colours(title, 75, (0, 37, 128, 44))
seen["roll call"], page = [], Attract(title)
while isinstance(page, Attract):
    seen["roll call"] += colours(page, page.length - 1, (10, 14, 24, 98))
    page = page.next_part()
seen["chase"] = colours(Chase(title), Chase.TURN - 1, (24, 70, 128, 86))
seen["cover"] = sorted(set(pictures.cover().crop((0, 280, 350, 340)).tobytes()))
for level in ACTS:
    colours(Intermission(title, level), 220, (0, 0, 1, 1))
for game in cart().games:
    rig.start(game, seed=1)
    rig.run(2)
    picture = rig.picture()
    if game in ("pocket", "arcade"):
        places = [rig.view.layout.of_point(ghost.point) for ghost in rig.game.ghosts]
        near = [picture.crop((x - 5, y - 5, x + 6, y + 4)).tobytes() for x, y in places]
        seen[game] = sorted(set(b"".join(near)))
print(json.dumps(seen))
"""


@pytest.mark.parametrize("size", [1, 2, 3, 5, 8])
def test_the_screens_show_the_whole_cast_and_nobody_else(copy, size):
    recast(copy, size)
    seen = json.loads(copy.output("-c", LOOK))
    for screen, colours in seen.items():
        assert set(COLOURS[:size]) <= set(colours), screen
    assert (FIRST["clyde"] in seen["roll call"]) == (FIRST["clyde"] in seen["chase"]) == (size > 3)


# The house's own count, with a pellet in every tick so that it never lets anyone out for idleness.
PELLETS_TO_LEAVE = """
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.ghost import WAITING
game = Run(Setup.of("arcade")).game
house, ghosts = game.level.house, game.ghosts
def pellets_to_empty():
    for count in range(game.level.total):
        house.tick(ghosts)
        if all(ghost.state is not WAITING for ghost in ghosts):
            return count
        house.count_pellet(ghosts)
"""


def test_all_of_eight_leave_the_arcade_house_in_the_first_level(copy):
    recast(copy, 8)
    assert int(copy.output("-c", PELLETS_TO_LEAVE + "print(pellets_to_empty())")) == 30 + 60 + 60


def test_a_ghost_eaten_after_a_death_comes_out_again_with_no_fourth_ghost(copy):
    recast(copy, 2)
    eaten_late = """
house.start_life(ghosts, after_death=True)
print(pellets_to_empty())
for _ in range(40):
    house.count_pellet(ghosts)
ghosts[1].state = WAITING
print(pellets_to_empty())
"""
    assert copy.output("-c", PELLETS_TO_LEAVE + eaten_late).split() == ["7", "0"]


APART = """
from pyxman.games.run import Run
from pyxman.games.setup import Setup
run = Run(Setup.of("js1k"))
for _ in range(150):
    run.tick(0)
print(len({ghost.point for ghost in run.game.ghosts}))
"""


def test_ghosts_that_share_a_start_in_the_open_part_company(copy):
    recast(copy, 8)
    assert copy.output("-c", APART) == "8\n"


HUNTERS = """
from pyxman.foresight.bot import Bot
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.ghost import ROAMING
run, out = Run(Setup.of("rush", seed=1), rewinds=False), set()
for keys in Bot(run.game):
    run.tick(keys)
    out |= {ghost.index for ghost in run.game.ghosts if ghost.state is ROAMING}
    if run.over or 4 in out:
        break
print(sorted(out))
"""


def test_a_fifth_ghost_hunts_in_rush(copy):
    recast(copy, 5)
    copy.change("[games.rush.race]", "hunters = [999, 999, 999, 0]")
    assert copy.output("-c", HUNTERS) == "[3, 4]\n"


def test_a_lesson_may_not_mark_a_ghost_that_the_cast_lacks(copy):
    copy.edit("cart.toml", "#P    #", "#P  5 #")
    done = copy.python("tools/build.py", "--cart")
    assert (
        done.stderr
        == "pyxman: cart.toml: lessons.blinky.maze has a 5, but the cast has no ghost 5\n"
    )
