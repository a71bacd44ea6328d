"""Each lesson is won by its trick, and only so."""

import re
from heapq import heappop, heappush

import pytest
from driving import RIGHT, run_until, scene
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import D, L, R, U
from rewinding import SPELLS, assert_rewinds_truly

from pyxman.cart_files import resource
from pyxman.console.video.colours import GREEN
from pyxman.features.practice.rules import WinLesson, lesson_rules, lesson_run, lessons
from pyxman.making.rig import Rig
from pyxman.rules.game import CLEAR, PLAY, READY, GameState
from pyxman.rules.steering import Style
from pyxman.rules.targets import BLINKY

# For each lesson: keys to hold, each until a condition on Pac-Man's cell and the ghost's.
TRICKS = [
    [
        (0, lambda p, g: g == (3, 1)),
        (D, lambda p, g: p == (1, 5)),
        (R, lambda p, g: p == (5, 5)),
        (U, lambda p, g: p == (5, 3)),
        (R, None),
    ],
    [(0, lambda p, g: g[0] == 5), (R, None)],
    [
        (U, lambda p, g: g[1] < 5),
        (D, lambda p, g: p == (3, 6)),
        (R, lambda p, g: p[0] == 13),
        (D, None),
    ],
    [
        (D, lambda p, g: g[1] > 5),
        (R, lambda p, g: p[0] == 11),
        (U, lambda p, g: p[1] == 1),
        (L, None),
    ],
]


def attempt(rules, plan):
    game = GameState(rules, WinLesson())
    for keys, done in plan:
        while game.phase in (READY, PLAY) and not (
            done and done(game.pac.cell, game.ghosts[-1].cell)
        ):
            game.tick(keys)
            assert game.ticks < 5000
    return game.phase == CLEAR


def can_be_won(rules):
    """Try every way of steering, four ticks at a time, the nearest to the pellet first."""
    start, seen = GameState(rules, WinLesson()), set()
    while start.phase == READY:
        start.tick(0)
    board = start.maze.board
    steps, queue = board.distances(board.find("o")), [(0, 0, start)]
    while queue:
        *_, game = heappop(queue)
        for keys in (U, L, D, R):
            after = game.copy()
            for _ in range(4):
                after.tick(keys)
            if after.phase == CLEAR:
                return True
            mark = tuple((a.point[0], a.point[1], a.heading) for a in (after.pac, after.ghosts[-1]))
            if after.alive and mark not in seen:
                seen.add(mark)
                heappush(queue, (steps[board.index(after.pac.cell)], len(seen), after))
    return False


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("number", range(4))
def test_each_lesson_is_won_with_its_trick_and_lost_without(number, style):
    rules = lesson_run(lessons()[number], style).game.rules
    assert attempt(rules, TRICKS[number])
    dash = [
        [(R, lambda p, g: p == (5, 1)), (D, lambda p, g: p == (5, 3)), (R, None)],
        [(R, None)],
        TRICKS[2][2:],
        [(D, lambda p, g: p == (2, 5)), *TRICKS[3][1:]],
    ][number]
    assert not attempt(rules, dash)
    assert not attempt(rules, [(0, None)])


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.slow
def test_a_lesson_cannot_be_won_if_its_ghost_merely_chases(number):
    rules = lesson_rules(lessons()[number])
    assert can_be_won(rules)
    assert not can_be_won(rules._replace(cast=(BLINKY,)))


def play_pinkys_lesson(rig, trick):
    rig.choose("MORE", "PRACTICE", "LESSONS", "PINKY", "GET THE PELLET")
    if trick:
        run_until(rig, lambda: rig.game.ghosts[0].cell[0] == 5)
    run_until(rig, lambda: rig.game.phase not in (READY, PLAY), RIGHT)


@pytest.mark.parametrize("style", Style)
def test_a_lesson_obeys_the_steering_option(rig, style):
    rig.console.set_option("steering", style.value)
    play_pinkys_lesson(rig, trick=True)
    assert (rig.game.rules.steering, rig.game.phase) == (style, CLEAR)


def test_a_lesson_stays_marked_from_the_moment_that_it_is_won(tmp_path):
    def marked_rows():
        rig = Rig(tmp_path)
        rig.choose("MORE", "PRACTICE", "LESSONS")
        picture, menu = rig.picture(), rig.menu
        tops = [menu.top + row * menu.pitch for row in range(4)]
        return [GREEN in picture.crop((90, y, 110, y + 7)).tobytes() for y in tops]

    play_pinkys_lesson(Rig(tmp_path), trick=False)
    assert marked_rows() == [False] * 4
    play_pinkys_lesson(Rig(tmp_path), trick=True)
    assert marked_rows() == [False, True, False, False]


def test_a_lesson_is_played_from_the_menu(rig):
    rig.choose("MORE", "PRACTICE", "LESSONS", "PINKY", "GET THE PELLET")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.choose("TRY AGAIN")
    run_until(rig, lambda: rig.game.ghosts[0].cell[0] == 5)
    run_until(rig, lambda: scene(rig) == "Dialog", RIGHT)
    assert rig.app.scene.title == "WELL DONE!"


@pytest.mark.parametrize("number", range(4))
@settings(max_examples=4)
@given(seed=st.integers(0, 999), steering=st.sampled_from(Style), spells=SPELLS)
def test_a_lesson_with_rewinds_equals_one_rebuilt_from_its_keys(number, seed, steering, spells):
    assert_rewinds_truly(lambda: lesson_run(lessons()[number], steering), seed, spells)


PLAY_EVERY_LESSON = """
from pyxman.making.rig import Rig
from pyxman.games.catalogue import check_every_game

check_every_game()
for ghost in ("BLINKY", "PINKY", "INKY", "CLYDE"):
    rig = Rig(None)
    rig.choose("MORE", "PRACTICE", "LESSONS", ghost, "GET THE PELLET")
    rig.run(200)
    rig.picture()
    print(rig.playing.lesson.name)
"""
PLAY_AND_LIST_MORE = """
from pyxman.making.rig import Rig

rig = Rig(None)
rig.start()
rig.run(200)
rig.picture()
rig.app.go(rig.app.title)
rig.choose("MORE")
print(*(item.label for item in rig.menu.items), sep="\\n")
"""


def test_the_lessons_play_in_a_cart_without_pocket(copy):
    copy.edit("cart.toml", r"\n\[games\.pocket\].*?(?=\n\[games\.rush\])", "")
    assert copy.output("-c", PLAY_EVERY_LESSON).split() == [each.name for each in lessons()]


@pytest.mark.parametrize("game", ["rush", "1k"])
def test_a_cart_with_lessons_but_no_game_for_them_plays_and_offers_none(copy, game):
    taught = re.search(r"(?s)\n\[lessons\..*", resource("cart.toml").decode())[0]
    copy.keep_only(game)
    with (copy.root / "resources" / "cart.toml").open("a") as file:
        file.write(taught)
    copy.build_and_unpack()
    offered = copy.output("-c", PLAY_AND_LIST_MORE).splitlines()
    assert offered and "PRACTICE" not in offered
