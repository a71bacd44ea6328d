"""The page of one run, from which it is watched or raced, and the list of runs received."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import GREEN, LAVENDER, NAVY, PINK, SILVER, WHITE, YELLOW
from ...directions import RIGHT
from ...games.days import day_of
from ...games.ranking import is_ranked, unusual_settings
from ...games.replay import Replay
from ...games.run import Run
from ...scenes.hooks import unless_locked
from ...scenes.launch import launch
from ...scenes.loading import loading
from ...scenes.watch import watch
from ...storage.runs import SavedRun
from ...ui.menu import Item, Menu, Page
from ...ui.scene import Scene
from ...ui.words import minutes, sentence
from .received import keep_received, received
from .saved import replayable, with_replay
from .share import share_run


def open_received(back: Scene, replay: Replay, watch_at_once: bool = False) -> Scene:
    """A friend's run is kept, so that a reload does not lose it."""

    def proven() -> Scene:
        keep_received(back.console.runs, replay, is_proven=True)
        return watch(back, replay) if watch_at_once else Challenge(back, replay)

    keep_received(back.console.runs, replay)
    return _checked(back, replay, proven)


def open_run(back: Scene, replay: Replay) -> Scene:
    return _checked(back, replay, partial(Challenge, back, replay))


def _checked(back: Scene, replay: Replay, proven: Callable[[], Scene]) -> Scene:
    """The run is played again first, and its score is believed only if the keys give it."""
    if why_unplayable := replay.why_unplayable():
        return Challenge(back, replay, f"No replay: {why_unplayable}.")
    run = Run(replay.setup, rewinds=False)

    def replayed() -> Scene:
        if mismatch := replay.mismatch(run):
            words = f"This run does not match, so it proves no score: {mismatch}."
            return Challenge(back, replay, words)
        return proven()

    return loading(back, "CHECKING", replay.keys, run.tick, replayed)


class ReceivedRuns(Page):
    def __init__(self, back: Scene) -> None:
        super().__init__(back, "RECEIVED", top=18)
        self.places: dict[str, int] = {}  # a run keeps its row, though opening it makes it latest

    def list_items(self) -> list[Item]:
        runs = sorted(received(self.console.runs), key=lambda run: self.places.get(run.id, -1))
        self.places = {run.id: place for place, run in enumerate(runs)}
        return list(map(self._row, runs))

    def _row(self, saved: SavedRun) -> Item:
        action = partial(with_replay, open_received, self, saved)
        replay = replayable(self.console.runs, saved)
        hint = f"From {text.plain(replay.initials)}" if replay and replay.initials else ""
        is_proven = saved.score or (replay and not replay.best.score)  # 0 needs no proof
        score = str(saved.score) if is_proven else "UNPROVEN"
        return Item(text.plain(saved.title)[:10], action, hint, lambda: score)


def beat(back: Scene, replay: Replay, asked_from: Scene | None = None) -> Scene:
    """Start the same game as that run's, with it as the rival."""
    setup = replay.setup
    if setup.players > 1:
        return _beat_winner(back, replay, asked_from)
    same = {
        name: getattr(setup, name) for name in ("seed", "level", "board", "mind", "ghost_count")
    }
    return launch(back, setup.game, replay, asked_from, **same)


def _beat_winner(back: Scene, replay: Replay, asked_from: Scene | None) -> Scene:
    """Each of two players has a game of his own, so the winner's keys alone make a whole run."""
    run, winner, keys = Run(replay.setup, rewinds=False), replay.standings.index(replay.best), []

    def tick(held: int) -> None:
        if run.match.turn == winner:
            keys.append(held)
        run.tick(held)

    def race() -> Scene:
        setup = replay.setup._replace(players=1, carried=replay.setup.carried[winner:][:1])
        alone = replay._replace(setup=setup, keys=bytes(keys), standings=(replay.best,))
        return beat(back, alone, asked_from)

    return loading(asked_from or back, "BEAT IT", replay.keys, tick, race)


class Challenge(Page):
    def __init__(self, back: Scene, replay: Replay, why_unplayable: str = "") -> None:
        """If the run cannot be replayed, `why_unplayable` says why its score is only a claim."""
        super().__init__(back, text.plain(replay.title)[:12])
        self.replay, self.why_unplayable = replay, why_unplayable
        self.ranked = not why_unplayable and is_ranked(replay)
        items = [Item("OK", lambda: back)]
        if not why_unplayable:
            race = partial(beat, self.home, replay, self)
            items = [
                Item("WATCH", partial(watch, self, replay)),
                Item("BEAT IT", partial(unless_locked, self, replay.setup.spec, race)),
                Item("SHARE", partial(share_run, self, replay)),
            ]
        self.menu = Menu(self.console, items, buttons=len(items))

    def draw(self) -> None:
        super().draw()
        replay, setup, best = self.replay, self.replay.setup, self.replay.best
        who = text.plain(replay.initials).upper() or "SOMEONE"
        text.initials_centred(15, f"{who} {'CLAIMS' if self.why_unplayable else 'SCORED'}", WHITE)
        text.big_centred(25, best.score, YELLOW)
        daily = setup.spec.daily and not self.why_unplayable
        facts = {
            "LEVEL": str(best.level)[:6],
            "TIME": minutes(len(replay.keys), setup.game_type.ticks_a_second),
            "DAY" if daily else "PLAYED": day_of(setup.seed) if daily else replay.date or "-",
        }
        pyxel.rect(6, 41, 116, 16, NAVY)
        for x, (name, value) in zip((21, 54, 97), facts.items(), strict=True):
            text.small_centred(43, name, LAVENDER, x)
            text.small_centred(50, text.plain(value)[:10], WHITE, x)
        notes = self._notes()
        for row, (line, colour) in enumerate(notes):
            text.small_centred(62 + 7 * row, line, colour)
        if len(notes) < 3:
            chomp = self.console.frames // 4
            sprites.rival(74, 88, RIGHT, chomp)
            sprites.pac(54 + abs(chomp // 2 % 16 - 8), 88, RIGHT, chomp)

    def _notes(self) -> list[tuple[str, int]]:
        if self.why_unplayable:
            return [(line, PINK) for line in text.wrap(self.why_unplayable, 28, 5)]
        players = ["two players"] if self.replay.setup.players > 1 else []
        settings = ", ".join([*unusual_settings(self.replay), *players])
        if self.ranked:
            return [("RANKED", GREEN), (f"With {settings or 'the usual settings'}", SILVER)]
        lines = text.wrap(sentence(settings or "it has no result for the table"), 28, 4)
        return [("NOT RANKED", PINK), *((line, SILVER) for line in lines)]
