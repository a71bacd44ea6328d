"""carts/tiny.py, played by keys with no window."""

import ast
import random
import sys
import zipfile

import pytest
import pyxel
from pyxel import KEY_DOWN, KEY_LEFT, KEY_RETURN, KEY_RIGHT, KEY_SPACE, KEY_UP
from tiny_rig import TINY, tiny_rig

SOURCE = TINY.read_text(encoding="utf-8")


@pytest.fixture
def rig():
    with tiny_rig() as rig:
        rig.start()
        yield rig


def keep_ghosts_still(rig):
    for ghost in rig.game.ghosts:
        ghost.wait = 10_000


def put(actor, rig, cell):
    actor.cell, (actor.x, actor.y) = cell, rig.tiny.centre(cell)


def wait_for(rig, phase, *keys, limit=3000):
    for _ in range(limit):
        if rig.game.phase == phase:
            return
        rig.hold(*keys)
    pytest.fail(f"it is still {rig.game.phase}")


def test_it_is_short_and_imports_only_pyxel_and_the_standard_library():
    nodes = list(ast.walk(ast.parse(SOURCE)))
    names = {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    names |= {n.module for n in nodes if isinstance(n, ast.ImportFrom)}
    assert {name.split(".")[0] for name in names} - sys.stdlib_module_names == {"pyxel"}
    assert len(SOURCE.splitlines()) <= 400


def test_the_committed_cart_holds_the_file_as_it_now_is():
    with zipfile.ZipFile(TINY.with_suffix(".pyxapp")) as cart:
        assert sorted(cart.namelist()) == ["tiny/.pyxapp_startup_script", "tiny/tiny.py"]
        assert cart.read("tiny/tiny.py") == TINY.read_bytes(), "run `pyxman build --cart`"


@pytest.mark.parametrize("key", [KEY_RETURN, pyxel.GAMEPAD1_BUTTON_A])
def test_the_title_waits_for_enter(key):
    with tiny_rig() as rig:
        rig.hold(KEY_LEFT, KEY_SPACE, frames=300)
        assert (rig.game.phase, rig.game.score) == ("title", 0)
        rig.hold(key, frames=100)
        assert rig.game.phase == "playing"


def test_a_bot_clears_a_level_and_the_next_is_full_and_faster(rig):
    tiny, game = rig.tiny, rig.game

    def distances():
        rig.hold(frames=35)
        return tiny.centre(tiny.START)[0] - game.pac.x, abs(game.ghosts[0].x - 60)

    first = distances()
    while game.level == 1:
        assert game.phase != "game over"
        rig.let_bot_play()
    assert game.score >= 10 * tiny.MAZE.count(".") + 4 * 50
    assert all(tiny.BOARD_BANK.pget(*spot) for spot in tiny.PELLET_SPOTS)
    wait_for(rig, "playing")
    assert all(now > before for now, before in zip(distances(), first, strict=True))


def test_ghosts_take_three_lives_and_enter_starts_afresh(rig):
    for lives in 2, 1, 0:
        wait_for(rig, "dying")
        assert (rig.game.lives, rig.game.score) == (lives, 40)  # what he ate stays eaten
        wait_for(rig, "playing" if lives else "game over")
    rig.start()
    rig.hold(frames=60)
    assert (rig.game.lives, rig.game.score) == (3, 40)


def test_erasing_a_pixel_takes_that_pellet_out_of_the_game(rig):
    rig.tiny.BOARD_BANK.pset(*rig.tiny.centre((5, 11)), 0)
    rig.hold(frames=60)
    assert (rig.game.pac.cell, rig.game.score) == ((3, 11), 30)
    for spot in rig.tiny.PELLET_SPOTS:
        rig.tiny.BOARD_BANK.pset(*spot, 0)
    wait_for(rig, "cleared", limit=2)


@pytest.mark.parametrize("key", [KEY_UP, pyxel.GAMEPAD1_BUTTON_DPAD_UP])
def test_he_takes_the_first_opening_for_a_held_key(rig, key):
    rig.hold(frames=3)
    rig.hold(key, frames=80)
    assert rig.game.pac.cell == (3, 7)


def test_a_key_that_is_let_go_is_forgotten(rig):
    rig.hold(frames=3)
    rig.hold(KEY_UP, frames=20)
    rig.hold(frames=60)
    assert rig.game.pac.cell == (3, 11)


def test_he_turns_back_between_cells_and_opposite_keys_cancel(rig):
    rig.hold(KEY_LEFT, KEY_RIGHT, frames=7)
    assert rig.game.pac.x == 55
    rig.hold(KEY_RIGHT, frames=2)
    assert rig.game.pac.x == 56


def test_he_cannot_enter_the_house(rig):
    keep_ghosts_still(rig)
    put(rig.game.ghosts[0], rig, (1, 1))
    put(rig.game.pac, rig, (8, 5))
    rig.hold(KEY_DOWN, frames=24)
    assert rig.game.pac.cell == (6, 5)


def test_each_ghost_is_worth_double_and_comes_back(rig):
    game = rig.game
    put(game.pac, rig, (1, 11))
    rig.hold()
    for ghost, prize in zip(game.ghosts, (200, 400, 800, 1600), strict=True):
        score, ghost.wait = game.score, 0
        put(ghost, rig, (1, 11))
        wait_for(rig, "gulp", limit=2)
        assert game.score == score + prize
        wait_for(rig, "playing")
    game.lives, returned = 99, set()
    for _ in range(600):
        rig.hold()
        assert game.phase == "playing" or len(returned) == 4
        returned |= {g for g in game.ghosts if not g.is_eaten and g.cell == (7, 5)}
    assert len(returned) == 4


def test_holding_space_draws_each_target_and_changes_nothing(rig):
    def corner_colours():
        return [pyxel.screen.pget(x, y) for x, y in ((120, 9), (8, 9), (120, 127), (8, 127))]

    colours = [ghost.colour for ghost in rig.game.ghosts]
    assert not {*corner_colours()} & {*colours}
    with tiny_rig() as title:
        title.hold(KEY_SPACE)
        assert corner_colours() == colours


def test_a_wall_tile_reaches_its_edge_only_toward_another_wall(rig):
    tiny = rig.tiny
    tiny.WALL_BANK.clip()
    edges = {tiny.UP: (4, 0), tiny.LEFT: (0, 4), tiny.DOWN: (4, 7), tiny.RIGHT: (7, 4)}
    for x, y in tiny.find("#"):
        u, v = tiny.WALLS.pget(x, y)
        for way, (dx, dy) in edges.items():
            is_joined = tiny.WALL_BANK.pget(8 * u + dx, 8 * v + dy) == tiny.NAVY
            assert is_joined == (tiny.SYMBOLS.get(tiny.ahead((x, y), way)) == "#")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("#.....#\n", "same length"),
        ("#......#......# \n", "same length"),
        ("#.#.#.#.#.#.#.#\n" * 2, "15 by 15"),
        ("#o#....p....#o#\n", "needs a P"),
    ],
)
def test_a_maze_that_would_be_drawn_wrongly_is_refused(rows, message):
    source = SOURCE.replace("#o#....P....#o#\n", rows)
    with pytest.raises(AssertionError, match=message), tiny_rig(source):
        pass


OTHER_MAZE = """
###########
#o..#....o#
#.#...#.#.#
#.##-####.#
#.##H##.#.#
#.#####.#.#
#....P....#
###########
"""


@pytest.mark.parametrize("maze", [SOURCE.split('"""')[3], OTHER_MAZE], ids=["own", "other"])
def test_under_random_keys_no_one_leaves_the_corridors(maze):
    """The other maze has a dead end, thick walls and a house of one cell."""
    dice, phases = random.Random(0), set()
    with tiny_rig(SOURCE.replace(SOURCE.split('"""')[3], maze)) as rig:
        for _ in range(3000):
            keys = dice.sample([KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT, KEY_RETURN, KEY_SPACE], 2)
            rig.hold(*keys, frames=dice.randrange(1, 20))
            phases.add(rig.game.phase)
            assert rig.tiny.SYMBOLS[rig.game.pac.cell] in ".oP "
            assert all(g.is_eaten or rig.tiny.SYMBOLS[g.cell] != "#" for g in rig.game.ghosts)
    assert phases >= {"playing", "gulp", "dying", "game over"}
