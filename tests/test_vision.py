"""What ghost vision foresees is what then happens."""

import pytest
from playing import U, begin, eat, harmless, tick, until
from soak import random_keys

from pyxman.foresight.vision import Forecast, aim, deciding_cell
from pyxman.rng import Rng
from pyxman.rules import minds
from pyxman.rules.ghost import ROAMING
from pyxman.rules.pellets import POWER_DOT


@pytest.mark.parametrize("mind", minds.MINDS)
def test_a_forecast_path_is_the_path_then_taken(mind):
    game = begin(level=5, mind=mind)
    forecast = Forecast(game, U)
    foreseen = forecast.path(game.ghosts[0])
    taken = [tick(game, U) or game.ghosts[0].point for _ in forecast.points]
    assert len(foreseen) > 30
    assert foreseen == list(dict.fromkeys(taken))


@pytest.mark.parametrize("name", ["pocket", "arcade"])
def test_the_target_shown_is_the_one_then_used(name, monkeypatch):
    game, used, checked = harmless(begin(name, 3)), [], 0
    nearest = minds.nearest
    monkeypatch.setattr(minds, "nearest", lambda *args: used.append(args) or nearest(*args))
    for _, keys in zip(range(2500), random_keys(Rng(2)), strict=False):
        game.tick(keys)
        for ghost in game.ghosts:
            if ghost.state == ROAMING and not ghost.frightened and not ghost.must_reverse:
                twin = game.copy()
                used.clear()
                while not used:
                    twin.ghosts[ghost.index].move(twin.life)
                cell, _, goal = used[0]
                assert (deciding_cell(game, ghost), aim(game, ghost)) == (cell, goal)
                checked += 1
    assert checked > 3000


def test_a_scared_ghost_is_shown_no_target():
    game = harmless(begin())
    blinky = game.ghosts[0]
    until(game, lambda: aim(game, blinky))
    eat(game, kind=POWER_DOT)
    assert (blinky.frightened, aim(game, blinky)) == (True, None)
