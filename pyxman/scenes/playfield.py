"""A run on the screen: the one object that ticks it, draws it and sounds it.

Play, Practice, a replay and the title's demo each have a playfield. This base holds what is the
same in every mode. The usual mode's is in maze_playfield.py.
"""

from collections.abc import Sequence

from ..console.console import Console
from ..console.controls import Button
from ..console.video.hud import PAUSE_BUTTON
from ..console.video.pellet_layer import PelletLayer
from ..games.run import Run
from ..rules.events import Event
from ..rules.units import FPS
from ..storage.scores import ScoreRow
from ..ui.scene import Scene
from .card import Card


class Playfield:
    cell_pixels: int | None = None  # None leaves it to the maze's layout

    def __init__(self, console: Console, run: Run, best: int | None = None) -> None:
        """`best` is the high score to show. With None, there is no score bar at all."""
        self.console, self.run, self.best = console, run, best
        self.speed = console.options.speed  # as a percentage
        self.silent = False
        self.layers: list[PelletLayer] = []  # each player's pellets
        self._effort = 0  # time saved up toward the next tick
        self._keys = 0  # all that have been held since the last tick

    def show(self) -> None:
        """While a run can be seen, its pellets are in sprite memory."""
        banks, players = self.console.banks, range(self.run.setup.players)
        self.layers = [PelletLayer(banks.claim(), self.cell_pixels) for _ in players]
        self.run.keep_pellets_in(self.layers)

    def hide(self) -> None:
        self.run.keep_pellets_in(())
        while self.layers:
            self.console.banks.give_up(self.layers.pop().bank)

    def ticks_due(self, keys: int) -> list[int]:
        """Call once a frame. Returns the keys for each tick that should now be played.

        At full speed that is one tick. At a slower speed some frames have none, and their keys
        are kept for the next tick so that no press is lost.
        """
        self._keys |= keys
        due, self._effort = divmod(self._effort + self.tick_rate(), 100)
        if not due:
            return []
        keys, self._keys = self._keys, 0
        return [keys] * due

    def tick_rate(self) -> int:
        """How many ticks a hundred frames get."""
        return self.speed * self.run.setup.mode.ticks_a_second // FPS

    def steering(self) -> int:
        """The directions that the player is holding."""
        return self.console.controls.steering()

    def tick(self, keys: int) -> list[Event]:
        return self.run.tick(keys)

    def rewind(self, tick: int) -> None:
        self.run.rewind(tick)

    def draw(self) -> None:
        raise NotImplementedError

    # The rest is only for a game that someone is playing for a score.

    def resume(self) -> None:
        """Play is about to begin, or to go on after another screen."""
        self.console.sound.hush()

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


class PlayfieldScene(Scene):
    """A scene that has a playfield, and shows it for as long as the scene can be seen."""

    is_action = True

    def __init__(self, back: Scene, playfield: Playfield) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.playfield, self.run = playfield, playfield.run

    def appear(self) -> None:
        self.playfield.show()

    def disappear(self) -> None:
        self.playfield.hide()

    def enter(self) -> None:
        self.console.sound.hush()

    def draw_behind(self) -> None:
        self.playfield.draw()

    def wants_pause(self) -> bool:
        asked = Button.PAUSE in self.controls.pressed or self.controls.tapped(*PAUSE_BUTTON)
        return asked or self.console.interrupted
