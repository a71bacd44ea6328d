"""Tiny's ghosts turn as the engine's do. Both are put in the same places, and played on."""

import random
from collections import Counter

import pytest
from tiny_rig import tiny_rig

from pyxman import new_game

POSITIONS = 2000


def engines_turn(game, places, number):
    """Everyone else is stunned, which holds them still."""
    game = game.copy()
    for actor, (cell, heading) in zip((game.player, *game.ghosts), places, strict=True):
        game.move(actor, cell, heading)
        game.stun(actor, 0 if actor.number == number and not actor.is_player else 99)
    start = game.ghosts[number].point
    while game.ghosts[number].point == start:
        game.step("")
    return game.ghosts[number].heading


def tinys_turn(rig, places, number, clock):
    ways, game = dict(zip("ULDR", rig.tiny.WAYS, strict=True)), rig.game
    game.new_life()
    game.phase, game.clock = "playing", clock
    for actor, (cell, heading) in zip((game.pac, *game.ghosts), places, strict=True):
        actor.cell, actor.way, (actor.x, actor.y) = cell, ways[heading], rig.tiny.centre(cell)
        actor.wait = 99
    ghost = game.ghosts[number]
    ghost.wait, ghost.spare = 0, 0.9  # so that it takes a step in this frame, and he takes none
    rig.update()
    return "ULDR"[rig.tiny.WAYS.index(ghost.way)]


def engine_with_all_ghosts_out(maze, state):
    game = new_game("pocket", seed=1, maze=maze)
    while any(ghost.state != state for ghost in game.ghosts):
        assert not game.over
        game.stun(game.player, 99)
        for ghost in game.ghosts:
            game.move(ghost, (1, 1), "U")
        game.step("")
    for _ in range(20):  # the engine's ghosts turn round as the state changes, and Tiny's do not
        game.step("")
    return game


@pytest.mark.parametrize(("state", "clock"), [("scatter", 0), ("chase", 600)])
def test_every_ghost_turns_as_the_engines_does(tmp_path, state, clock):
    dice, turns = random.Random(0), Counter()
    with tiny_rig() as rig:
        (maze := tmp_path / "maze.txt").write_text(rig.tiny.MAZE.lstrip())
        game = engine_with_all_ghosts_out(maze, state)
        cells = rig.tiny.find(".P ")
        junctions = [cell for cell in cells if len(game.ways(cell)) > 2]
        for position in range(POSITIONS):
            number = position % 4
            junction = dice.choice(junctions)
            others = dice.sample([cell for cell in cells if cell != junction], 5)
            places = [(cell, dice.choice("ULDR")) for cell in others]
            came_from = dice.choice(game.ways(junction))
            places[1 + number] = junction, "DRUL"["ULDR".index(came_from)]
            turn = engines_turn(game, places, number)
            assert tinys_turn(rig, places, number, clock) == turn, (number, places)
            turns[number, turn] += 1
    assert len(turns) >= 12
