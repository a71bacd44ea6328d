"""A run on the screen: the one object that ticks it, draws it and sounds it.

A run is a game's state, with the keys of every tick so far. A game, a replay and the title's demo
each show one through a presenter. This base class holds what is the same for every kind of game,
and maze_presenter.py adds the usual picture and sounds.
"""

from collections.abc import Iterator, Sequence

from ..console.console import Console
from ..console.video.game_view import GameView
from ..console.video.pellet_layer import PelletLayer
from ..directions import PICK_SHIFT
from ..games.run import Run
from ..rules.events import TickEvent
from ..rules.units import FPS
from ..storage.scores import ScoreRow
from ..ui.option_list import OptionList
from .card import Card

PICK_TICKS = 2 * FPS  # a replay shows each pick for this long


class Presenter:
    cell_pixels: int | None = None  # the size of a cell, if not the largest that fits
    view: GameView | None = None  # what draws the maze, unless the game has an engine of its own

    def __init__(self, console: Console, run: Run, best: int | None = None) -> None:
        """`best` is the high score to show. With None, there is no score bar at all."""
        self.console, self.run, self.best = console, run, best
        self.speed = console.options.speed  # 100 is full speed
        self.silent = False
        self.layers: list[PelletLayer] = []  # one for each player
        self._effort = 0  # hundredths of a tick, saved up toward the next one
        self._held = 0  # the keys that were down in the last frame
        self._presses: list[int] = []  # the keys at each press that no tick has had yet
        self._pick: tuple[OptionList, int] | None = None  # the last that was played back
        self.pick_ticks = 0  # for which it is still to be shown

    def show(self) -> None:
        """While a run can be seen, each player's pellets live in one of Pyxel's image banks."""
        banks, players = self.console.banks, range(self.run.setup.players)
        self.layers = [PelletLayer(banks.claim(), self.cell_pixels) for _ in players]
        self.run.keep_pellets_in(self.layers)

    def hide(self) -> None:
        """Move the pellets back into plain bytes, so that another game can use the banks."""
        self.run.keep_pellets_in(())
        while self.layers:
            self.console.banks.give_up(self.layers.pop().bank)

    def ticks_due(self, keys: int) -> list[int]:
        """Call once a frame. Returns the keys for each tick that should now be played.

        Usually that is one tick. At a slower speed some frames have none, so presses queue up,
        and none is lost or swapped with another.
        """
        if keys & ~self._held:
            self._presses.append(keys)
        self._held = keys
        due, self._effort = divmod(self._effort + self.tick_rate(), 100)
        queued, self._presses = self._presses[:due], self._presses[due:]
        return queued + [keys] * (due - len(queued))

    def tick_rate(self) -> int:
        """How many ticks a hundred frames get."""
        return self.speed * self.run.setup.game_type.ticks_a_second // FPS

    def steering(self) -> int:
        """The directions that the player is holding."""
        return self.console.controls.steering()

    def tick(self, keys: int) -> list[TickEvent]:
        return self.run.tick(keys)

    def offer(self) -> OptionList | None:
        """The choice that the game is waiting for, if any. The next tick is the pick."""
        return None

    def play_back(self, recorded: Iterator[int]) -> None:
        """Call once a frame, to play keys that are not the player's. It waits at each pick."""
        for _ in self.ticks_due(0):
            if self.pick_ticks:
                self.pick_ticks -= 1
            elif (keys := next(recorded, None)) is not None:
                if offer := self.offer():
                    self._pick = offer, (keys >> PICK_SHIFT) % len(offer.options)
                    self.pick_ticks = PICK_TICKS
                self.tick(keys)
                if offer:
                    self.console.sound.stop_music()

    def draw_choice(self) -> bool:
        """Draw the pick that is being played back, or else any offer. Says if there was one."""
        offer, lit = self._pick if self._pick and self.pick_ticks else (self.offer(), None)
        if offer:
            offer.draw(self.console, lit)
        return bool(offer)

    def rewind(self, tick: int) -> None:
        self.run.rewind(tick)
        self.pick_ticks = 0

    def foresee(self, keys: int, wanted: bool = True) -> None:
        """For ghost vision, call this in each frame with the keys that are held."""

    def draw(self) -> None:
        raise NotImplementedError

    @property
    def player_pixel(self) -> tuple[int, int]:
        """Where on the screen the player was last drawn."""
        raise NotImplementedError

    # The rest is only for a game that someone is playing for a score.

    def resume(self) -> None:
        """Play is about to begin, or to go on after another screen."""
        self.console.sound.stop_music()

    @property
    def is_moving(self) -> bool:
        """Whether the player can steer, and is in danger."""
        return not self.run.over

    @property
    def is_finished(self) -> bool:
        """Whether it is time for the results."""
        return self.run.over

    @property
    def offers_restart(self) -> bool:
        """Whether a press starts again at once, without the results."""
        return False

    def draw_prompts(self, note: str) -> None:
        """Words such as READY!, over the picture. The `note` is for the start of the game."""

    def card(self, table: Sequence[ScoreRow]) -> Card:
        """What the results say, given the table of scores that this game is in."""
        raise NotImplementedError
