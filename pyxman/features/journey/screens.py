"""How the journey joins the game: MAP on the title, and a listener that awards the medals."""

from enum import Enum
from functools import partial

from ...games.cart import GameSpec
from ...games.world_names import named_world
from ...rules.events import Kind, TickEvent
from ...scenes.card import Card
from ...scenes.hooks import Place, ScreenHooks, Subject
from ...scenes.listener import Listener
from ...scenes.play import Play
from ...storage.save import Save
from ...ui.menu import Item
from ...ui.scene import Scene
from .crowning import Crowning
from .curtain_call import CurtainCall
from .ending import Ending
from .map import Map
from .medals import JourneyProgress, MazeStats, StatsTracker, has_crown, new_journeys, wins_medals
from .rules import ending_of, has_tally, journeys
from .tally import Tally
from .unlocking import Unlocking

ENDINGS = {"lap": Ending, "curtain_call": CurtainCall}


class JourneyListener(Listener):
    """Stores what a game wins, and picks the screens between one maze and the next."""

    def __init__(self, play: Play) -> None:
        self.play, self.run, self.save = play, play.run, play.console.save
        self.tracker = StatsTracker()
        self.stats: MazeStats | None = None  # what was done in the maze that was cleared last
        self.personas: list[int] = []  # the ghosts of that maze
        # The progress before that maze, if this run wins medals.
        self.before: JourneyProgress | None = None

    @property
    def progress(self) -> JourneyProgress:
        return JourneyProgress(self.run.setup.spec, self.save.marks)

    def is_crowned(self) -> bool:
        return has_crown(self.save.marks)

    def hear(self, events: list[TickEvent]) -> None:
        if events and (stats := self.tracker.hear(self.run.game, events)):
            self.stats, self.personas = stats, [ghost.persona for ghost in self.run.game.ghosts]
            self.before = self.progress if wins_medals(self.run.setup) else None

    def memory(self) -> list[int]:
        return [number for game in self.run.match.games for number in self.tracker.memory(game)]

    def recall(self, memory: list[int]) -> None:
        numbers = iter(memory)
        for game in self.run.match.games:
            self.tracker.recall(game, numbers)

    def react(self, happened: list[Enum], then: Scene) -> Scene:
        if {Kind.CLEARED, Kind.WON} & {*happened} and self.stats and self.before:
            self.save.earn(self.before.marks_for(self.stats))
            keep_progress(self.save)
        is_won = self.run.over and self.run.game.won
        if (stats := self.stats) and (is_won or Kind.NEW_LEVEL in happened):
            self.stats = None
            return self._between_mazes(stats, then)
        return then

    def amend(self, card: Card) -> Card:
        if not wins_medals(self.run.setup):
            return card
        level = max(self.run.state.standings()).level
        return card._replace(next_up=self.progress.next_to_win(level))

    def _between_mazes(self, stats: MazeStats, then: Scene) -> Scene:
        """The tally; then whichever are due of the crown, the ending and news of a journey."""
        run, before, now = self.run, self.before, self.progress
        if before and stats.level == len(before.worlds):
            then = self.play  # the ending replaces any intermission
        for spec in reversed(new_journeys(now.marks)):
            if before and spec not in new_journeys(before.marks):
                then = Unlocking(then, JourneyProgress(spec, now.marks))
        if before and stats.level == len(before.worlds):
            then = ENDINGS[ending_of(now.spec)](then, now, run.game.score)
        if before and now.crowned and not before.crowned:
            then = Crowning(then, now)
        who = f"PLAYER {run.match.turn + 1}: " if run.setup.players > 1 else ""
        return Tally(then, run.setup.world(stats.level), stats, before, who, self.personas)


def keep_progress(save: Save) -> None:
    """Store now whatever the next version of the cart could not work out."""
    for spec in journeys():
        save.earn(JourneyProgress(spec, save.marks).marks_to_keep())


def open_map(title: Scene) -> Map:
    """The map of the journey that was played last."""
    save, runs = title.console.save, title.console.runs
    by_title = {s.title: s for s in journeys() if JourneyProgress(s, save.marks).is_open}
    played = [run for run in (*runs.under_way(), runs.last()) if run and run.title in by_title]
    latest = max(played, key=lambda run: run.saved, default=None)
    return Map(title, by_title[latest.title] if latest else journeys()[0])


class JourneyScreens(ScreenHooks):
    def menu_items(self, scene: Scene, subject: Subject) -> list[Item]:
        if subject is not Place.TITLE_PLAY or not journeys():
            return []
        keep_progress(scene.console.save)  # an old save or a backup may have just come in
        new = new_journeys(scene.console.save.marks)
        hint = f"New: {new[0].title.title()} is open!" if new else "Worlds and medals to win"
        return [Item("MAP", partial(open_map, scene), hint)]

    def listener(self, play: Play) -> Listener | None:
        setup = play.run.setup
        return JourneyListener(play) if has_tally(setup.spec) and play.presenter.view else None

    def why_locked(self, save: Save, game: GameSpec) -> str:
        progress = JourneyProgress(game, save.marks)
        if progress.is_open or not progress.lock:
            return ""
        earlier, maze = progress.lock
        task = f"clear {named_world(earlier, maze).title} in {earlier.title.title()}"
        return f"To open {game.title.title()}, {task}."

    def is_crowned(self, save: Save) -> bool:
        return has_crown(save.marks)


HOOKS = JourneyScreens()
