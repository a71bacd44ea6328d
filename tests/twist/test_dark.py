"""The dark, as it is seen on the screen."""

import pytest
import pyxel
from driving import PAUSE, shows

from pyxman.console.video.colours import BLACK, NAVY, PEACH, RED, WHITE
from pyxman.games.catalogue import board_for, type_of
from pyxman.rules.game import PLAY

# He stands still until he is steered. A lamp is on his right, and a power pellet is below him.
MAZE = """\
###############
#P*#..........#
#o.#.########.#
#.##.........G#
#.###########.#
#.............#
###############
"""
FAR_WALL, FAR_PELLET = (14, 6), (12, 5)


def start(rig, maze=MAZE, ticks=70):
    board, _ = board_for(type_of("twist"), maze.encode())
    rig.start("twist", level=9, board=board)
    while rig.game.phase is not PLAY:
        rig.run(1)
    rig.run(ticks)


def steer(rig, way, ticks):
    rig.run(ticks, 1 << "ULDR".index(way))


def colours(rig, cell=None, point=None):
    """Those of the 7x7 pixels round a cell or a point."""
    rig.picture()
    layout = rig.view.layout
    x, y = layout.of_cell(*cell) if cell else layout.of_point(point)
    return [pyxel.screen.pget(x + dx, y + dy) for dx in range(-3, 4) for dy in range(-3, 4)]


def is_dark(rig, cell):
    return set(colours(rig, cell)) <= {BLACK, NAVY}


def test_the_dark_closes_in_and_leaves_light_round_him(rig):
    start(rig, ticks=0)
    assert not is_dark(rig, FAR_WALL)
    assert not is_dark(rig, FAR_PELLET)
    rig.run(70)
    assert is_dark(rig, FAR_WALL)
    assert is_dark(rig, FAR_PELLET)
    assert not is_dark(rig, (3, 1))


def test_a_maze_with_no_lamp_is_not_dark(rig):
    start(rig, MAZE.replace("*", "."))
    assert not is_dark(rig, FAR_WALL)


def test_only_a_far_ghosts_eyes_show(rig):
    start(rig)
    seen = colours(rig, point=rig.game.ghosts[0].point)
    assert WHITE in seen
    assert seen.count(RED) == 2  # its pupils


def test_a_lamp_widens_the_light(rig):
    start(rig)
    assert is_dark(rig, (1, 6))
    steer(rig, "R", 15)
    steer(rig, "L", 20)
    assert not is_dark(rig, (1, 6))


def test_a_power_pellet_lights_the_maze(rig):
    start(rig)
    steer(rig, "D", 60)
    assert not is_dark(rig, FAR_WALL)


def test_the_last_pellets_show(rig):
    start(rig, MAZE.replace("." * 9, " " * 9))
    assert is_dark(rig, FAR_WALL)
    assert PEACH in colours(rig, FAR_PELLET)


def test_the_dark_and_the_keys_come_together_so_both_are_explained(rig):
    for level, is_new in ((8, False), (9, True), (10, False)):
        rig.start("twist", level=level)
        rig.run(5)
        assert shows(rig, "Lamps push back the dark") == shows(rig, "Keys open gates") == is_new


@pytest.mark.parametrize(("level", "is_dark"), [(8, False), (10, True)])
def test_the_pause_menu_gives_the_rules_of_the_maze_in_play(rig, level, is_dark):
    rig.start("twist", level=level)
    rig.run(200)
    rig.press(PAUSE)
    assert shows(rig, "Lamps push back the dark") == shows(rig, "Keys open gates") == is_dark
    assert shows(rig, "Nobody can turn on ice") != is_dark
