"""A run's own page: who scored what, to be watched or beaten."""

from functools import partial

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import GREEN, LAVENDER, NAVY, PINK, SILVER, WHITE, YELLOW
from ...directions import RIGHT
from ...games.days import day_of
from ...games.ranking import easier_settings
from ...games.recording import Recording, standings_of
from ...games.run import Run
from ...ui.menu import Item, Menu, Page
from ...ui.scene import Scene
from ...ui.words import minutes
from ..play.start import start
from .loading import loading
from .share import share_run
from .watch import watch


def open_received(back: Scene, home: Scene, recording: Recording) -> Scene:
    """Someone else's run is replayed first, and what that gives is all that is believed."""
    if recording.obstacle():
        return Challenge(back, recording, home)
    run = Run(recording.setup, rewinds=False)

    def replayed() -> Scene:
        return Challenge(back, recording._replace(standings=standings_of(run)), home)

    return loading(back, "CHECKING", recording.keys, run.tick, replayed)


class Challenge(Page):
    def __init__(self, back: Scene, recording: Recording, home: Scene | None = None) -> None:
        """A game begun from here leads `home`."""
        super().__init__(back, text.plain(recording.title)[:12])
        self.recording, self.obstacle = recording, recording.obstacle()
        items = [Item("OK", lambda: back)]
        if not self.obstacle:
            setup = recording.setup
            same = {name: getattr(setup, name) for name in ("seed", "level", "board", "mind")}
            items = [
                Item("WATCH", partial(watch, self, recording)),
                Item("BEAT IT", partial(start, home or back, setup.game, recording, **same)),
                Item("SHARE", partial(share_run, self, recording)),
            ]
        self.menu = Menu(self.console, items, buttons=len(items))

    def draw(self) -> None:
        super().draw()
        recording, setup, best = self.recording, self.recording.setup, self.recording.best
        who = text.plain(recording.initials).upper() or "SOMEONE"
        text.bold_centred(15, f"{who} {'CLAIMS' if self.obstacle else 'SCORED'}", WHITE)
        text.big_centred(25, best.score, YELLOW)
        daily = setup.spec.daily and not self.obstacle
        facts = {
            "LEVEL": str(best.level)[:6],
            "TIME": minutes(len(recording.keys) * (2 if setup.spec.timed else 1)),
            "DAY" if daily else "PLAYED": day_of(setup.seed) if daily else recording.date or "-",
        }
        pyxel.rect(6, 41, 116, 16, NAVY)
        for x, (name, value) in zip((21, 54, 97), facts.items(), strict=True):
            text.small_centred(43, name, LAVENDER, x)
            text.small_centred(50, text.plain(value)[:10], WHITE, x)
        notes = self._notes()
        for row, (line, colour) in enumerate(notes):
            text.small_centred(62 + 7 * row, line, colour)
        if len(notes) < 3:
            beat = self.console.frames // 4
            sprites.rival(74, 88, RIGHT, beat)
            sprites.pac(54 + abs(beat // 2 % 16 - 8), 88, RIGHT, beat)

    def _notes(self) -> list[tuple[str, int]]:
        recording, setup = self.recording, self.recording.setup
        if self.obstacle:
            return [(line, PINK) for line in text.wrap(f"No replay: {self.obstacle}.", 28, 5)]
        unusual = [f"On {setup.board.name or 'their own maze'}"] if setup.board else []
        unusual += [f"Ghosts: {setup.mind}"] if not setup.has_own_mind else []
        unusual += ["Two players"] if setup.players > 1 else []
        notes = [(line, SILVER) for line in text.wrap(", ".join(unusual), 28, 2)]
        if easier := easier_settings(setup, recording.speed):
            notes += [(line, GREEN) for line in text.wrap(f"Easier: {', '.join(easier)}", 28, 3)]
        return notes or [("With the usual settings", SILVER)]
