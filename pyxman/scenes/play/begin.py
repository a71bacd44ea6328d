"""From a choice of game to the scene that plays it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...games.cart import Engine
from ...games.days import today
from ...games.ranking import table_for
from ...games.replay import Replay
from ...games.run import Run
from ...games.setup import Setup
from ...storage.runs import SavedRun
from ...ui.scene import Scene
from ..runs.kept import replayable
from ..runs.rival import OWN_BEST, Rival
from .choices import setup_for
from .onek import OneKPlay
from .play import Play


def begin(
    back: Scene, game: str | None = None, against: Replay | None = None, **choices: Any
) -> Scene:
    """`back` is where leaving the game leads, and `choices` are fields of its Setup."""
    setup = setup_for(back.console.options, game, **choices)
    again = partial(begin, back, game, against, **choices)
    return scene_for(back, Run(setup, rewinds=False), again, rival=_rival(back, setup, against))


def scene_for(
    back: Scene,
    run: Run,
    again: Callable[[], Scene],
    resumed: SavedRun | None = None,
    rival: Rival | None = None,
) -> Play | OneKPlay:
    if run.setup.spec.engine is Engine.PICO1K:
        return OneKPlay(back, run, again, resumed)
    return Play(back, run, again, resumed=resumed, rival=rival)


def _rival(back: Scene, setup: Setup, against: Replay | None) -> Rival | None:
    """The run chosen, or else the player's best in a game whose course is always the same."""
    spec, console, table = setup.spec, back.console, table_for(setup, today())
    if spec.engine is not Engine.MAIN or setup.players > 1:
        return None
    if against:
        return Rival(against, against.initials or "THEM")
    if table and (spec.is_race or spec.daily or setup.board):
        best = replayable(console.runs, console.runs.best(table, today() if spec.daily else ""))
        if best:
            return Rival(best, OWN_BEST)
    return None
