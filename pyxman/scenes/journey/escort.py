"""Goes along with a game in play: stores what it wins, and says what to show between mazes."""

from ...games.medals import Feats, Judge, Progress, has_crown, wins_medals
from ...games.run import Run
from ...rules.events import Event
from ...rules.game import Game
from ...storage.save import Save
from ...ui.scene import Scene
from .crowning import Crowning
from .ending import Ending
from .tally import Tally


class Escort:
    def __init__(self, save: Save, run: Run) -> None:
        self.save, self.run = save, run
        self.judge = Judge()
        self.feats: Feats | None = None  # in the maze that was cleared last
        self.before: Progress | None = None  # the journey up to then, if this run counts for it

    @property
    def progress(self) -> Progress:
        return Progress(self.run.setup.spec, self.save.marks)

    @property
    def crowned(self) -> bool:
        """The crown is worn in every game that has a tally. The rest keep their own look."""
        return self.run.setup.spec.tally and has_crown(self.save.marks)

    def hear(self, game: Game, events: list[Event]) -> None:
        """Call after each tick. This shows nothing, so a whole replay can be fed to it."""
        if feats := self.judge.hear(game, events):
            self.feats = feats
            if wins_medals(self.run.setup):
                self.before = self.progress

    def store_medals(self) -> None:
        if self.feats and self.before:
            self.save.earn(self.before.marks_for(self.feats))

    @property
    def at_the_end(self) -> bool:
        """Whether the maze just cleared was the journey's last."""
        return bool(self.feats and self.before and self.feats.level == len(self.before.worlds))

    def interlude(self, then: Scene) -> Scene:
        """The first of the screens that lead from a cleared maze to `then`."""
        run, feats, before, now = self.run, self.feats, self.before, self.progress
        if not feats or not run.setup.spec.tally:
            return then
        if self.at_the_end:
            then = Ending(then, now, run.game.score)
        if before and now.crowned and not before.crowned:
            then = Crowning(then, now)
        who = f"PLAYER {run.match.turn + 1}: " if run.setup.players > 1 else ""
        return Tally(then, run.setup.world(feats.level), feats, before, who)
