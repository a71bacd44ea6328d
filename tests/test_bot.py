"""The bot, and the handicapped one that measures how hard a level is."""

import pytest
from difficulty import clear_rate
from playing import begin

from pyxman.foresight.bot import BURST, Bot
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.game import OVER, GameState


@pytest.mark.parametrize("name", ["pocket", "arcade"])
@pytest.mark.slow
def test_the_bot_clears_five_levels_on_nine_seeds_of_ten(name):
    games = [Run(Setup.of(name, seed=seed)).game for seed in range(10)]
    for game in games:
        for keys in Bot(game):
            game.tick(keys)
            if game.phase == OVER or game.level.number > 5 or game.ticks > 50_000:
                break
    assert sum(game.level.number > 5 for game in games) >= 9
    assert len({game.ticks for game in games}) > 7


def test_the_bot_works_to_a_count(monkeypatch):
    game = begin("arcade", 21)
    bot, counts, tick = Bot(game), [], GameState.tick
    monkeypatch.setattr(
        GameState, "tick", lambda *args: counts.append(counts.pop() + 1) or tick(*args)
    )
    for _ in range(3000):
        counts.append(0)
        game.tick(next(bot))
    assert max(counts) < BURST + 200


@pytest.mark.slow
def test_pocket_starts_easy_and_gets_hard_for_the_handicapped_bot():
    first, middle, tenth = (clear_rate(level, 50) for level in (1, 5, 10))
    assert first >= 80 > middle > 30 > tenth
