"""What the scenes that run a game share: its rules under the options, its pace and its record."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..catalog import Setup, daily_seed, today
from ..console.controls import PAUSE, Controls
from ..console.hud import PAUSE_BUTTON
from ..console.save import Record
from ..games import ruleset
from ..rules.ruleset import Ruleset

if TYPE_CHECKING:
    from .app import App

CHECKPOINT_TICKS = 300  # against a crash, and for an older Pyxel, which quits unannounced


def rules_for(setup: Setup, options: dict[str, Any]) -> Ruleset:
    rules = ruleset(setup.game, setup.board, setup.mind)
    steering = setup.steering or options["steering"]
    return replace(
        rules,
        steering=rules.steering if steering == "own" else steering,
        lives=rules.lives if options["lives"] == "own" else options["lives"],
        overflow=rules.overflow and options["quirks"],
        pass_through=rules.pass_through and options["quirks"],
    )


def seed_for(setup: Setup) -> int:
    if setup.seed is not None:
        return setup.seed
    return daily_seed() if setup.game == "daily" else time.time_ns() // 1000 % 10**9


def wants_pause(app: App) -> bool:
    controls: Controls = app.controls
    return bool(controls.pressed & PAUSE or app.interrupted) or controls.tapped(*PAUSE_BUTTON)


class Pace:
    """Runs the rules at a percentage of the frame rate, and loses no key pressed between ticks."""

    def __init__(self, percent: int) -> None:
        self.percent = percent
        self.effort = 0
        self.keys = 0

    def ticks(self, keys: int) -> list[int]:
        """The keys for each tick that is due in this frame."""
        self.keys |= keys
        due, self.effort = divmod(self.effort + self.percent, 100)
        if not due:
            return []
        keys, self.keys = self.keys, 0
        return [keys] * due


class Recorder:
    """Keeps one game's line in the table current, since the window may close at any moment."""

    def __init__(self, app: App, game: str, easy: bool) -> None:
        self.save, self.game = app.save, game
        self.record: Record = {
            "id": app.save.new_id(),
            "initials": app.options["initials"],
            "score": 0,
            "level": 1,
            "date": today(),
            "easy": easy,
        }
        self.stored = dict(self.record)

    def store(self, flush: bool = True, **fields: Any) -> None:
        self.record |= fields
        if self.record != self.stored and self.record["score"]:
            self.stored = dict(self.record)
            self.save.put(self.game, self.record, flush)

    def table(self) -> list[Record]:
        return self.save.table(self.game, self.record["date"] if self.game == "daily" else None)

    def place(self) -> int | None:
        """From 1; None if it is not in the table."""
        ids = [record["id"] for record in self.table()]
        return ids.index(self.record["id"]) + 1 if self.record["id"] in ids else None
