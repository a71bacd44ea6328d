"""The presenter of a game with the usual rules.

The rules never draw or play a sound. They return events, and this passes those on.
"""

from collections.abc import Sequence

from ..console.audio import sound
from ..console.audio.game_sounds import play_game_sounds
from ..console.console import Console
from ..console.controls import Button
from ..console.video.colours import BLUE, GREEN, RED, YELLOW
from ..console.video.game_view import GameView
from ..console.video.hud import Hud
from ..console.video.pellet_layer import PelletLayer
from ..console.video.vision_view import draw_thoughts
from ..directions import BUTTON
from ..foresight.vision import Forecast
from ..games.highlights import Highlights
from ..games.run import Run
from ..rules.events import TickEvent
from ..rules.game import CLEAR, DYING, PLAY, READY, GameState
from ..rules.steering import Style
from ..storage.scores import ScoreRow
from ..ui import frames
from ..ui.option_list import OptionList
from .card import WON, Card
from .maze_card import maze_card
from .presenter import Presenter

CLEAR_BANNER_TICKS = 60
OUT_BANNER_TICKS = 24
FLOURISH_TICKS = 60  # after a win, a mod has the screen to itself for this long


class MazePresenter(Presenter):
    view: GameView

    def __init__(self, console: Console, run: Run, best: int | None = None) -> None:
        super().__init__(console, run, best)
        self.view = self.new_view()
        self.highlights = Highlights(best or 0)  # adds events for a near miss and a new best score
        self.forecast: Forecast | None = None  # while there is one, ghost vision is drawn

    def new_view(self) -> GameView:
        hud = None if self.best is None else Hud(self.run, self.best)
        return GameView(self.run.setup, self.console.options, hud)

    @property
    def layer(self) -> PelletLayer:
        """The pellets of the player whose turn it is."""
        return self.layers[self.run.match.turn]

    def steering(self) -> int:
        is_stepping = self.run.setup.steering is Style.CELL_BY_CELL
        return self.console.controls.steering(flick_lingers=not is_stepping)

    @property
    def has_button(self) -> bool:
        return self.run.game.rules.has_button

    def ticks_due(self, keys: int) -> list[int]:
        return self.with_button(super().ticks_due(keys))

    def with_button(self, due: list[int]) -> list[int]:
        """Add the action button to the directions of the coming ticks, in a game that has one."""
        if not self.has_button:
            return due
        is_down, ticks = bool(self.run.game.keys & BUTTON), []
        for keys in due:
            is_down = self.console.controls.action.take(was_down=is_down)
            ticks.append(keys | BUTTON if is_down else keys)
        return ticks

    def tick(self, keys: int) -> list[TickEvent]:
        """Play one tick, and tell the picture and the sound what happened."""
        game, turn = self.run.game, self.run.match.turn
        # The run notes the keys, and passes them to the `GameState.tick` of whoever's turn it is.
        events = self.run.tick(keys) + self.highlights.after_tick(game)
        self.view.effects.hear(game, events)
        if self.run.match.turn != turn:
            self.view.effects.forget()  # they are timed by the other player's ticks
        if game.offers:
            self._presses.clear()  # they were meant for the game as it was before the choice
        if not self.silent:
            self.play_sounds(game, events)
        return events

    def play_sounds(self, game: GameState, events: list[TickEvent]) -> None:
        play_game_sounds(self.console.sound, self.run.setup.spec, game, events, self.speed)
        if self.run.over and not any(game.won for game in self.run.match.games):
            self.console.sound.play(sound.GAME_OVER)

    def offer(self) -> OptionList | None:
        for title, options, _ in self.run.game.offers:
            return OptionList(title, options, self._player().strip())
        return None

    def rewind(self, tick: int) -> None:
        super().rewind(tick)
        self.console.controls.action.forget()
        self.view.effects.forget()
        self.highlights.close.clear()

    def foresee(self, keys: int, wanted: bool = True) -> None:
        if not wanted:
            self.forecast = None
        elif not (self.forecast and self.forecast.holds_for(self.run.game, keys)):
            self.forecast = Forecast(self.run.game, keys)

    def draw(self) -> None:
        game, forecast = self.run.game, self.forecast
        if forecast and forecast.game is game and game.phase in (READY, PLAY):
            self.view.draw(
                game, self.layer, lambda: draw_thoughts(game, self.view.layout, forecast)
            )
        else:
            self.view.draw(game, self.layer)

    def resume(self) -> None:
        if max(self.run.state.standings()).score > self.highlights.best:
            self.highlights.best = 0  # it was passed before the game was left
        game = self.run.game
        # A pick takes a tick but no time, so the tune waits for any choices that open the game.
        is_opening = game.phase_ends == game.ticks + 1 + game.rules.opening_ticks
        if is_opening and game.phase_began == 1 and not (game.offers or self.run.match.turn):
            self.console.sound.music(sound.START_TUNE)
        else:
            self.console.sound.stop_music()

    @property
    def is_moving(self) -> bool:
        return self.run.game.is_moving

    @property
    def player_pixel(self) -> tuple[int, int]:
        return self.view.layout.of_point(self.run.game.pac.point)

    def draw_prompts(self, note: str) -> None:
        game = self.run.game
        if self.draw_choice() or game.phase is PLAY:
            return
        player = self._player()
        if game.phase is READY:
            note = note if game.phase_began == 1 else ""
            self.view.banner(game, f"{player}READY!", BLUE if player else YELLOW, note)
            self.name_button()
        elif game.phase is DYING and game.lives == 1 and player:
            if game.phase_ticks > OUT_BANNER_TICKS:
                self.view.banner(game, f"{player}IS OUT", RED)
        elif game.won:
            if game.over or game.phase_ticks > FLOURISH_TICKS:
                self.view.banner(game, f"{player}MADE IT!" if player else WON, YELLOW)
        elif game.phase is CLEAR and game.phase_ticks < CLEAR_BANNER_TICKS:
            self.view.banner(game, "CLEAR!", GREEN)

    def card(self, table: Sequence[ScoreRow]) -> Card:
        return maze_card(self.run, table)

    def name_button(self) -> None:
        """Say how to work any action button. READY's plate has no room, so this goes below."""
        if self.has_button:
            frames.tag(self.console.controls.label(Button.ACTION) or "TAP", "FOR ACTION")

    def _player(self) -> str:
        return f"PLAYER {self.run.match.turn + 1} " if self.run.setup.players > 1 else ""
