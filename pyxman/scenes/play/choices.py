"""From a choice of game to its Setup. The options and the clock are read here, once."""

import time
from typing import Any

from ...games.cart import Engine
from ...games.days import seed_of, today
from ...games.setup import Setup
from ...storage.options import Options


def setup_for(options: Options, game: str | None = None, **choices: Any) -> Setup:
    usual = Setup.of(game, board=choices.get("board"))
    if usual.spec.engine is Engine.PICO1K:  # which has no luck, and no options
        return usual
    unchosen = {
        "seed": seed_of(today()) if usual.spec.daily else time.time_ns() // 1000 % 10**9,
        "steering": None if options.steering == "own" else options.steering,
        "lives": None if options.lives == "own" or usual.spec.is_race else options.lives,
        "quirks": options.quirks,
    }
    return Setup.of(game, **unchosen | {k: v for k, v in choices.items() if v is not None})
