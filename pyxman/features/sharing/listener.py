"""What sharing adds to a game in play: a rival to race, and WATCH and SHARE on the results."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...console.video.layout import Layout
from ...games.packing import CodeError
from ...rules.events import TickEvent
from ...scenes.card import Card
from ...scenes.listener import Listener
from ...scenes.options import option_item
from ...scenes.play import Play
from ...scenes.watch import watch
from ...storage.runs import as_stored, from_stored
from ...ui.menu import Dialog, Item
from ...ui.scene import Scene
from .challenge import beat
from .rival import OWN_BEST, Rival
from .saved import replayable, with_replay
from .share import share_run


class SharingListener(Listener):
    def __init__(self, play: Play) -> None:
        self.play, self.console, self.autosave = play, play.console, play.autosave
        self.rival = self._find_rival()
        if self.rival:
            with suppress(CodeError):  # one that is too large to store is raced all the same
                packed, name = as_stored(self.rival.replay), self.rival.name
                self.autosave.saved = replace(self.autosave.saved, rival=packed, rival_name=name)

    @property
    def shown_rival(self) -> Rival | None:
        return self.rival if self.console.options.rival else None

    def hear(self, events: list[TickEvent]) -> None:
        if self.rival:
            self.rival.tick()

    def memory(self) -> list[int] | None:
        return None if self.rival else []  # a rival's own keys cannot be skipped

    def draw_under(self, layout: Layout) -> None:
        if rival := self.shown_rival:
            rival.draw(self.play.run.game, layout)

    def draw(self) -> None:
        if rival := self.shown_rival:
            rival.draw_lead(self.play.run.game)

    def note(self) -> str:
        if not (rival := self.shown_rival):
            return ""
        goal = f"{rival.name}: {rival.replay.best.score}"
        return f"{goal} TO BEAT" if self.autosave.saved.table else f"{goal}. NO RECORD"

    def pause_items(self) -> list[Item]:
        return [option_item(self.console, "rival", "RIVAL")] if self.rival else []

    def amend(self, card: Card) -> Card:
        verdict = self.rival.verdict(self.play.run.game.score) if self.rival else ""
        return card._replace(next_up=verdict or card.next_up)

    def result_buttons(self, results: Scene) -> list[Item]:
        return [
            Item("WATCH", partial(self._watch, results)),
            Item("SHARE", lambda: share_run(results, self.autosave.replay())),
        ]

    def again(self) -> Scene | None:
        """A race against a friend is run again, even if it was left and continued."""
        if self.rival and self.rival.name != OWN_BEST:
            return beat(self.play.back, self.rival.replay)
        return None

    def _watch(self, results: Scene) -> Scene:
        saved, this_game = self.autosave.saved, partial(watch, results, self.autosave.replay())
        best = self.console.runs.best(saved.table, saved.day)
        if not best or best.id == saved.id:
            return this_game()
        the_best = partial(with_replay, watch, results, best)
        return Dialog(results, "WATCH", [Item("THIS GAME", this_game), Item("THE BEST", the_best)])

    def _find_rival(self) -> Rival | None:
        """The one chosen, or else the player's best where every game has the same course."""
        setup, saved, runs = self.play.run.setup, self.autosave.saved, self.console.runs
        if not self.play.presenter.view or setup.players > 1 or setup.carried:
            return None
        if against := self.play.rival:
            return Rival(against, against.initials or "THEM")
        if saved.ticks:  # the game has been continued, so it keeps whichever rival it had
            with suppress(CodeError):
                replay = from_stored(saved.rival)
                return None if replay.why_unplayable() else Rival(replay, saved.rival_name)
        elif saved.table and (setup.game_type.has_one_course or setup.spec.daily or setup.board):
            best = replayable(runs, runs.best(saved.table, saved.day))
            return Rival(best, OWN_BEST) if best else None
        return None
