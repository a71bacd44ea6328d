"""What the scenes that show a run have in common."""

from collections.abc import Callable, Sequence
from functools import partial

import pyxel

from ...console.audio.game_sounds import voice, voice_against_clock
from ...console.console import Console
from ...console.controls import Button, Device
from ...console.video import sprites
from ...console.video.colours import NAVY
from ...console.video.game_view import GameView
from ...console.video.hud import PAUSE_BUTTON, Hud
from ...console.video.onek_view import draw_1k
from ...console.video.pellet_layer import PelletLayer
from ...console.video.rush_view import RushView
from ...console.video.vision_view import draw_thoughts
from ...foresight.vision import Forecast
from ...games.moments import Moments
from ...games.run import Run
from ...rules.events import Event
from ...rules.game import PLAY, READY, Game
from ...rules.onek import CELL, OneK
from ...rules.rush.goal import Rush
from ...rules.steering import Style
from ...rules.units import FPS
from ...ui.menu import Dialog, Item, confirm
from ...ui.scene import Scene
from .pace import Pace


class RunScene(Scene):
    """While it can be seen, its run's pellets are in sprite memory."""

    is_action = True
    ticks_a_second = FPS
    cell_pixels: int | None = None  # None: as the maze's layout has it

    def __init__(self, console: Console, run: Run) -> None:
        super().__init__(console)
        self.run = run
        self.pace = Pace(console.options.speed * self.ticks_a_second // FPS)
        self.layers: list[PelletLayer] = []

    def appear(self) -> None:
        players = range(self.run.setup.players)
        self.layers = [PelletLayer(self.console.banks.claim(), self.cell_pixels) for _ in players]
        self.run.keep_pellets_in(self.layers)

    def disappear(self) -> None:
        self.run.keep_pellets_in(())
        while self.layers:
            self.console.banks.give_up(self.layers.pop().bank)

    def enter(self) -> None:
        self.console.sound.hush()

    def advance(self, keys: int) -> list[Event]:
        return self.run.tick(keys)

    def rewind(self, tick: int) -> None:
        self.run.rewind(tick)

    @property
    def would_be_lost(self) -> bool:
        """Whether someone is playing this, and could not come back to it after leaving."""
        return False

    def wants_pause(self) -> bool:
        asked = Button.PAUSE in self.controls.pressed or self.controls.tapped(*PAUSE_BUTTON)
        return asked or self.console.interrupted


class OneKScene(RunScene):
    ticks_a_second = 30
    cell_pixels = CELL

    @property
    def game(self) -> OneK:
        assert isinstance(self.run.state, OneK)
        return self.run.state

    def draw_behind(self) -> None:
        draw_1k(self.game, self.layers[0])
        if self.controls.device is Device.TOUCH:
            pyxel.rect(121, 0, 7, 6, NAVY)
            sprites.item(124, 3, sprites.PAUSE)


class GameScene(RunScene):
    """A run of the main engine, with its picture and its sounds."""

    def __init__(self, console: Console, run: Run, hud: Hud | None = None) -> None:
        super().__init__(console, run)
        view = RushView if run.setup.spec.is_race else GameView
        self.view = view(run.setup, console.options, hud)
        self.moments = Moments(hud.best if hud else 0)
        self.forecast: Forecast | None = None  # while there is one, ghost vision is drawn

    @property
    def layer(self) -> PelletLayer:
        return self.layers[self.run.match.turn]

    def steering(self) -> int:
        return self.controls.steering(flick_lingers=self.run.setup.steering is not Style.STEP)

    def advance(self, keys: int) -> list[Event]:
        """Play one tick, and let the picture and the sound hear of it."""
        game = self.run.game
        events = self.run.tick(keys) + self.moments.after_tick(game)
        self.view.effects.hear(game, events)
        self.sound_out(game, events)
        self._keep_pace(game, events)
        return events

    def sound_out(self, game: Game, events: list[Event]) -> None:
        speaker, setup = self.console.sound, self.run.setup
        if isinstance(game.goal, Rush):
            left, speed = game.goal.time_left(game), self.console.options.speed
            voice_against_clock(speaker, setup, game, events, left, speed)
        else:
            voice(speaker, setup, game, events)

    def rewind(self, tick: int) -> None:
        super().rewind(tick)
        self.view.effects.forget()
        self._keep_pace(self.run.game, [])
        self.moments.close.clear()

    def foresee(self, keys: int, wanted: bool = True) -> None:
        """Call in each frame for ghost vision, with the keys that are held."""
        if not wanted:
            self.forecast = None
        elif not (self.forecast and self.forecast.holds_for(self.run.game, keys)):
            self.forecast = Forecast(self.run.game, keys)

    def draw_behind(self) -> None:
        game, forecast, thoughts = self.run.game, self.forecast, None
        if forecast and forecast.game is game and game.phase in (READY, PLAY):
            thoughts = partial(self._draw_thoughts, forecast)
        self.view.draw(game, self.layer, thoughts)

    def _draw_thoughts(self, forecast: Forecast) -> None:
        draw_thoughts(forecast.game, self.view.layout, forecast)

    def _keep_pace(self, game: Game, events: list[Event]) -> None:
        self.pace.follow(game, events)
        self.view.slowed = self.pace.slowed


def pause(
    game: Scene,
    restart: Callable[[], Scene],
    back: Scene,
    at_stake: bool = False,
    extras: Sequence[Item] = (),
) -> Scene:
    """The menu over a game that is paused. RESTART asks first if there is progress `at_stake`."""

    def ask() -> Scene:
        again = Item("START AGAIN", restart)
        return confirm(game, "RESTART?", "This game will be over.", again, no=lambda: menu)

    game.console.sound.hush(effects_too=True)
    items = [
        Item("RESUME", lambda: game),
        Item("RESTART", ask if at_stake else restart),
        *extras,
        Item(back.way_back, lambda: back),
    ]
    menu: Scene = Dialog(game, "PAUSED", items)
    return menu
