"""How the journey joins the game: MAP on the title, and a listener that awards the medals."""

from enum import Enum
from functools import partial

from ...games.cart import cart
from ...games.replay import Replay
from ...rules.events import Event, Kind
from ...scenes.card import Card
from ...scenes.hooks import Place, ScreenHooks, Subject
from ...scenes.listener import Listener
from ...scenes.maze_playfield import MazePlayfield
from ...scenes.play import Play
from ...storage.save import Save
from ...ui.menu import Item
from ...ui.scene import Scene
from .crowning import Crowning
from .ending import Ending
from .map import Map
from .medals import JourneyProgress, MazeStats, StatsTracker, has_crown, wins_medals
from .rules import has_tally, pars_of
from .tally import Tally


class JourneyListener(Listener):
    """Stores what a game wins, and picks the screens between one maze and the next."""

    def __init__(self, play: Play) -> None:
        self.play, self.run, self.save = play, play.run, play.console.save
        self.tracker = StatsTracker()
        self.stats: MazeStats | None = None  # what was done in the maze that was cleared last
        # The progress before that maze, if this run wins medals.
        self.before: JourneyProgress | None = None

    @property
    def progress(self) -> JourneyProgress:
        return JourneyProgress(self.run.setup.spec, self.save.marks)

    def resume(self) -> None:
        if isinstance(self.play.playfield, MazePlayfield):
            self.play.playfield.view.crowned = has_crown(self.save.marks)

    def hear(self, events: list[Event]) -> None:
        if events and (stats := self.tracker.hear(self.run.game, events)):
            self.stats = stats
            self.before = self.progress if wins_medals(self.run.setup) else None

    def react(self, happened: list[Enum], then: Scene) -> Scene:
        if Kind.CLEARED in happened and self.stats and self.before:
            self.save.earn(self.before.marks_for(self.stats))
        if Kind.NEW_LEVEL in happened and self.stats:
            return self._between_mazes(self.stats, then)
        return then

    def amend(self, card: Card) -> Card:
        if not wins_medals(self.run.setup):
            return card
        level = max(self.run.state.standings()).level
        return card._replace(next_up=self.progress.next_to_win(level))

    def _between_mazes(self, stats: MazeStats, then: Scene) -> Scene:
        """The tally; then the crown, if it has just been won; then the ending, if this is it."""
        run, before, now = self.run, self.before, self.progress
        if before and stats.level == len(before.worlds):
            then = Ending(self.play, now, run.game.score)  # it replaces any intermission
        if before and now.crowned and not before.crowned:
            then = Crowning(then, now)
        who = f"PLAYER {run.match.turn + 1}: " if run.setup.players > 1 else ""
        return Tally(then, run.setup.world(stats.level), stats, before, who)


class JourneyScreens(ScreenHooks):
    def menu_items(self, scene: Scene, subject: Subject) -> list[Item]:
        journey = next(filter(pars_of, cart().games.values()), None)
        if subject is Place.TITLE_PLAY and journey:
            return [Item("MAP", partial(Map, scene, journey), "Worlds and medals to win")]
        return []

    def listener(self, play: Play, rival: Replay | None) -> Listener | None:
        setup = play.run.setup
        return JourneyListener(play) if has_tally(setup.spec) and setup.mode.is_flexible else None

    def is_crowned(self, save: Save) -> bool:
        return has_crown(save.marks)


HOOKS = JourneyScreens()
