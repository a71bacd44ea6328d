"""docs/learn.md: its excerpts are in the file, and its answers do what the exercises ask."""

import re
import textwrap

import pytest
import pyxel
from copying import Copy
from tiny_rig import TINY, tiny_rig

DOCS = TINY.parent.parent / "docs"
SOURCE = TINY.read_text(encoding="utf-8")
PAGE = (DOCS / "learn.md").read_text(encoding="utf-8")
WALK, EXERCISES, MOD = re.split(r"^## (?:Exercises|On to the full game)$", PAGE, flags=re.M)


def fences(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)


def answered(diff):
    source = "\n" + SOURCE
    for hunk in diff.split("@@\n"):
        old, new = (
            "".join(f"\n{line[1:]}" for line in hunk.splitlines() if line[0] in marks) + "\n"
            for marks in (" -", " +")
        )
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


@pytest.mark.parametrize("excerpt", fences(WALK, "python"), ids=lambda text: text[:20])
def test_an_excerpt_is_whole_lines_of_the_file(excerpt):
    assert any("\n" + textwrap.indent(excerpt, " " * n) in SOURCE for n in (0, 4, 8, 12))


def test_the_page_shows_every_picture():
    shown = {DOCS / path for path in re.findall(r"\((images/.*?)\)", PAGE)}
    assert shown == set(DOCS.glob("images/tiny/*"))


def put(rig, actor, cell):
    actor.cell, (actor.x, actor.y) = cell, rig.tiny.centre(cell)


def only(rig, *ghosts):
    for ghost in rig.game.ghosts:
        ghost.wait = 0 if ghost in ghosts else 10_000


def pinky_looks_further(rig):
    rig.game.clock, pinky = 600, rig.game.ghosts[1]
    put(rig, pinky, (1, 1))
    rig.hold()
    return pinky.target == (7 - 8, 11)


def a_short_cut(rig):
    put(rig, rig.game.pac, (8, 1))
    rig.hold(frames=24)
    return (rig.game.pac.cell, rig.game.score) == ((6, 1), 30)


def a_hungry_ghost(rig):
    only(rig, clyde := rig.game.ghosts[3])
    put(rig, clyde, (13, 13))
    rig.hold()
    return not rig.tiny.BOARD_BANK.pget(clyde.x, clyde.y) and rig.game.score == 0


def a_warning(rig):
    turns = []
    for clock in 6 * 60, 24 * 60, 25 * 60:
        rig.game.clock, way = clock - 1, rig.game.ghosts[3].way
        rig.hold()
        turns.append(rig.game.ghosts[3].way != way)
    return turns == [True, True, False]


def blinky_gets_angry(rig):
    blinky = rig.game.ghosts[0]
    for spot in rig.tiny.PELLET_SPOTS[19:]:
        rig.tiny.BOARD_BANK.pset(*spot, 0)
    rig.hold(frames=20)
    return blinky.target == rig.game.pac.cell and abs(blinky.x - 60) == int(20 * 0.55 * 1.25)


def a_fifth_ghost(rig):
    rig.game.clock, last = 600, rig.game.ghosts[-1]
    only(rig, last)
    rig.hold(frames=90)
    guarded = last.target
    for spot in rig.tiny.POWER_SPOTS:
        rig.tiny.BOARD_BANK.pset(*spot, 0)
    rig.hold()
    return (len(rig.game.ghosts), guarded, last.target) == (5, (1, 11), rig.game.pac.cell)


def a_tunnel(rig):
    put(rig, rig.game.pac, (1, 9))
    rig.hold(frames=33)
    went = rig.game.pac.cell
    rig.hold(pyxel.KEY_RIGHT, frames=33)
    return (went, rig.game.pac.cell) == ((13, 9), (1, 9))


def a_fruit(rig):
    only(rig)
    shown = []
    for frames in 599, 1, 479, 1:
        rig.hold(frames=frames)
        shown.append(pyxel.screen.pget(64, 85) == rig.tiny.RED)
    rig.game.clock, score = 599, rig.game.score
    put(rig, rig.game.pac, (7, 9))
    rig.hold(frames=3)
    return shown == [False, True, True, False] and rig.game.score == score + 500


TITLES = re.findall(r"^### \d\. (.*)", EXERCISES, re.M)
ANSWERS = dict(zip(TITLES, fences(EXERCISES, "diff"), strict=True))


@pytest.mark.parametrize("title", ANSWERS)
def test_an_answer_does_what_the_file_did_not_and_the_game_still_plays(title):
    """Each exercise is checked by the function above that has its title."""
    is_done = globals()[title.lower().replace(" ", "_")]
    for source, expected in (SOURCE, False), (answered(ANSWERS[title]), True):
        with tiny_rig(source) as rig:
            rig.start()
            assert is_done(rig) == expected
    with tiny_rig(answered(ANSWERS[title])) as rig:
        for _ in range(2400):
            rig.let_bot_play()
        assert rig.game.level > 1


PINKYS_WAY = """
import pyxman
game = pyxman.new_game("pocket", seed=1, maze="maze.txt")
while game.ghosts[1].state != "chase":
    for ghost in game.ghosts:
        game.move(ghost, (1, 1))
    game.step("")
for _ in range(20):
    game.step("")
game.move(game.player, (1, 13), "R")
game.move(game.ghosts[1], (7, 11), "D")
for _ in range(3):
    game.step("")
print(game.ghosts[1].heading)
"""


def test_the_mod_sends_pinky_further_ahead(tmp_path):
    """Three ahead of him is to her left, and eight ahead is straight on."""
    copy = Copy(tmp_path)
    (tmp_path / "maze.txt").write_text(SOURCE.split('"""')[3].lstrip())
    assert copy.output("-c", PINKYS_WAY) == "L\n"
    (tmp_path / "resources/mods/far.py").write_text(fences(MOD, "python")[0])
    copy.change("[cast.pinky]", fences(MOD, "toml")[0])
    assert copy.output("-c", PINKYS_WAY) == "D\n"
