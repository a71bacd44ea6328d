"""Rush's presenter. It slows near a hit and stops on a bite; the rules know of neither."""

from collections.abc import Sequence

from ...console.console import Console
from ...console.video.banner import draw_banner
from ...console.video.colours import YELLOW
from ...console.video.text import MIDDLE
from ...games.game_type import GameType
from ...games.run import Run
from ...rules.events import Kind, TickEvent
from ...rules.game import GameState
from ...scenes.card import Card
from ...scenes.hooks import ScreenHooks
from ...scenes.maze_presenter import MazePresenter
from ...scenes.presenter import Presenter
from ...storage.scores import ScoreRow
from .card import rush_card
from .cornering import Cornering
from .events import RushKind
from .goal import rush_of
from .routes import in_danger
from .rules import RushGameType
from .sounds import play_race_sounds
from .taps import LastTapWins
from .view import RushView

SLOW_PERCENT = 35  # the game runs at this speed while a hit is near
# Each of these events freezes the game for so many frames. For TIME_UP, TIME! shows.
FREEZES = {Kind.GHOST_EATEN: 3, Kind.POWER: 14, RushKind.FULL_FEAST: 24, RushKind.TIME_UP: 50}
RESUME_FRAMES = 45  # the game stands still for this long after a pause, so the player can get ready


class RushPresenter(MazePresenter):
    view: RushView

    def __init__(self, console: Console, run: Run, best: int | None = None) -> None:
        super().__init__(console, run, best)
        self.taps = LastTapWins()
        self.frozen_frames = 0
        self.last_places: tuple[object, ...] = ()  # where everyone was at the last look for danger

    def new_view(self) -> RushView:
        return RushView(self.run.setup, self.console.options, self.best or 0)

    def ticks_due(self, keys: int) -> list[int]:
        due = super().ticks_due(keys)
        self.frozen_frames = max(self.frozen_frames - 1, 0)
        steering = self.run.game.pac.steering
        assert isinstance(steering, Cornering)
        return [self.taps.pass_on(held, steering) for held in due]

    def tick_rate(self) -> int:
        if self.frozen_frames:
            return 0
        return super().tick_rate() * (SLOW_PERCENT if self.view.is_slowed else 100) // 100

    def tick(self, keys: int) -> list[TickEvent]:
        if self.run.over:  # time ran out on the first of two ticks in one frame
            return []
        events = super().tick(keys)
        self._look_for_danger(has_changed=bool(events))
        self.frozen_frames = max((FREEZES.get(event.kind, 0) for event in events), default=0)
        return events

    def play_sounds(self, game: GameState, events: list[TickEvent]) -> None:
        play_race_sounds(self.console.sound, self.run.setup.spec, game, events, self.speed)

    def rewind(self, tick: int) -> None:
        super().rewind(tick)
        self._look_for_danger(has_changed=True)
        self.frozen_frames = 0

    def resume(self) -> None:
        super().resume()
        self.view.shows_hints = True
        if self.run.ticks:
            self.frozen_frames = RESUME_FRAMES

    @property
    def is_finished(self) -> bool:
        return self.run.over and not self.frozen_frames

    def draw_prompts(self, note: str) -> None:
        if self.run.over:
            draw_banner("TIME!", YELLOW, "", None, [(MIDDLE, y) for y in range(0, 52, 4)])
        else:
            super().draw_prompts(note)

    def card(self, table: Sequence[ScoreRow]) -> Card:
        return rush_card(self.run.game, table)

    def _look_for_danger(self, has_changed: bool) -> None:
        """Decide whether to slow down. That holds until the keys, or anyone's cell, change."""
        game = self.run.game
        pac = game.pac
        places = game.phase, pac.cell, pac.steering.wishes, [ghost.cell for ghost in game.ghosts]
        if has_changed or places != self.last_places:
            self.last_places, self.view.is_slowed = places, in_danger(game, rush_of(game))


class RushScreens(ScreenHooks):
    def presenter(self, game_type: GameType) -> type[Presenter] | None:
        return RushPresenter if isinstance(game_type, RushGameType) else None


HOOKS = RushScreens()
