"""A published pattern for the cabinet works here too.

It is Ken Arromdee's ninth-key pattern, from coinop.org's "Pac-Man strategy, tips, and 9th Key
Pattern", written out as each cell and the way to leave it.
"""

import pytest
from playing import DATA, begin, rows_of

from pyxman.directions import LETTERS, Direction
from pyxman.rules.game import CLEAR, PLAY, READY

ROUTE = [
    ((int(row["x"]), int(row["y"])), Direction(LETTERS.index(row["leave"])))
    for row in rows_of(DATA / "ninth_key.csv")
    if row["leave"]
]


@pytest.mark.parametrize("level", [21, 255])
def test_the_ninth_key_pattern_clears_the_level_with_both_keys(level):
    game, step = begin("arcade", level), 0
    while game.phase in (READY, PLAY) and game.life.clock < 5000:
        if step + 1 < len(ROUTE) and game.pac.cell == ROUTE[step + 1][0]:
            step += 1
        (cell, way), (_, next_way) = ROUTE[step], ROUTE[min(step + 1, len(ROUTE) - 1)]
        # Like a player, hold the next turn early, unless that way is open here too.
        early = game.pac.heading is way and next_way not in game.maze.exits(cell)
        game.tick(1 << (next_way if early else way))
    assert (game.phase, game.score) == (CLEAR, 12_600)
    assert game.life.clock == pytest.approx(3807, abs=5)
