"""Glacier's ice."""

import pytest
from stepping import start

RINK = """ghosts: 11,5
#############
#o..........#
#.###.#####.#
#.~~~~~~~.P.#
#.###.#.###.#
#...........#
#############
"""


def begin(ghosts=0, maze=RINK):
    return start("twist", maze, ghosts=ghosts)


def route(game, who, ticks, keys=""):
    cells = []
    for _ in range(ticks):
        game.step(keys)
        cells.append(who().cell)
    return cells


@pytest.mark.parametrize("keys", ["U", "D", "R"])
def test_he_cannot_turn_or_turn_back(keys):
    game = begin()
    game.move(game.player, (8, 3), "L")
    cells = route(game, lambda: game.player, 70, keys)
    assert list(dict.fromkeys(cells))[:8] == [(x, 3) for x in range(8, 0, -1)]


def test_everyone_is_faster():
    def distances(maze):
        game = begin(1, maze)
        game.move(game.player, (5, 3), "L")
        game.move(game.ghosts[0], (6, 3), "R")
        before = game.player, game.ghosts[0]
        route(game, lambda: game.player, 30)
        after = game.player, game.ghosts[0]
        return [abs(a.point[0] - b.point[0]) for a, b in zip(before, after, strict=True)]

    plain = distances(RINK.replace("~", ".").replace("#.#.###.#", "#.#####.#"))
    assert distances(RINK) == pytest.approx([1.7 * units for units in plain], abs=2)


def test_a_wall_ends_the_slide_and_he_may_leave_any_way():
    for keys, cell in (("L", (6, 3)), ("R", (8, 3)), ("D", (7, 4))):
        game = begin()
        game.move(game.player, (7, 4), "U")
        assert route(game, lambda game=game: game.player, 40)[-1] == (7, 3)
        assert cell in route(game, lambda game=game: game.player, 15, keys)


def slide_past(game, fright=0):
    """A ghost slides by the crossing, with the player standing just above it."""
    game.move(game.player, (5, 2))
    game.stun(game.player, 70)
    game.move(game.ghosts[0], (7, 3), "L")
    if fright:
        game.frighten(fright)
    events = [event for _ in range(60) for event in game.step()]
    assert game.ghosts[0].cell in {(2, 3), (3, 3), (4, 3)}
    return [event.points for event in events if event.words == "DODGE"]


def test_a_ghost_slides_past_him_and_he_must_eat_before_that_pays_again():
    game = begin(1)
    assert slide_past(game) == [300]
    assert slide_past(game) == []
    for x in range(2, 7):
        game.eat((x, 5))
    assert slide_past(game) == [300]


def test_a_frightened_ghost_cannot_turn_back_and_is_not_dodged():
    assert slide_past(begin(1), fright=200) == []
