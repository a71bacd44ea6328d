"""A game with mods. It plays the usual rules, and asks the mods at each step that they can change.

A game with no mods never comes here, and so pays nothing for them.
"""

from typing import Self

from ..boards.board import Link
from ..directions import LETTERS, Cell, Direction
from . import api
from .actor import Actor
from .events import Event, Kind, kinds
from .game import Game, Goal
from .ghost import EYES, ROAMING, Ghost
from .life import Life
from .mod_set import ModSet, guarded, mistake
from .ruleset import Ruleset
from .units import CELL, FULL_STEP, Point

TOP_SPEED = CELL * FULL_STEP  # a cell a tick: any faster, and an actor could skip one


def start_game(rules: Ruleset, goal: Goal, level: int = 1, seed: int = 0) -> Game:
    return (ModdedGame if rules.mods else Game)(rules, goal, level, seed)


class ModdedLife(Life):
    asker: "Asker"  # which its game gives it

    def tick(self) -> list[Event]:
        events, effects = super().tick(), self.asker.game.effects
        if effects.meals:
            events, effects.meals = effects.meals + events, []
        is_caught, effects.is_caught = effects.is_caught, False
        if (is_caught or not self.stage.left) and not {Kind.CAUGHT, Kind.CLEARED} & {
            *kinds(events)
        }:
            events.append(Event(Kind.CAUGHT if is_caught else Kind.CLEARED, self.pac.point))
        return events

    def move_pac(self, speed: int) -> None:
        asker, pac = self.asker, self.pac
        asker.tell("tick")
        came_from = pac.cell
        pac.move(asker, asker.speed(pac, speed), self.clock)
        if pac.cell != came_from:
            asker.tell("enter", pac)

    def move_ghosts(self) -> None:
        for ghost in self.ghosts:
            if ghost.state is EYES and self._is_cut_off(ghost):
                ghost.be_eaten(self.maze, instant_return=True)
            came_from = ghost.cell
            ghost.move(self)
            if ghost.cell != came_from and ghost.state is ROAMING:
                self.asker.tell("enter", ghost)

    def speed_of(self, ghost: Ghost) -> int:
        """No mod slows or stops a pair of eyes, so they always get home."""
        usual = super().speed_of(ghost)
        if ghost.state is ROAMING:
            return self.asker.speed(ghost, usual)
        ghost.stunned = 0
        return usual

    def exits_for(self, ghost: Ghost, cell: Cell) -> tuple[Direction, ...]:
        if ghost.state is ROAMING:
            return self.asker.open_ways(ghost, cell, ghost.heading)
        return super().exits_for(ghost, cell)

    def _is_cut_off(self, ghost: Ghost) -> bool:
        """Whether only a mod's link leads home from here. Eyes do not use those."""
        board = self.maze.board
        return board.contains(ghost.cell) and self.maze.home_steps[board.index(ghost.cell)] < 0


class ModdedGame(Game):
    life_class = ModdedLife

    def __init__(self, rules: Ruleset, goal: Goal, level: int, seed: int) -> None:
        self.effects = api.ModEffects(seed)
        self.mods = ModSet.of(rules.mods)
        super().__init__(rules, goal, level, seed)
        self._announce(is_new_level=True)

    def copy(self) -> Self:
        twin = super().copy()
        twin._connect()
        return twin

    def tick(self, keys: int) -> list[Event]:
        events, effects = super().tick(keys), self.effects
        if not (events or effects.news):
            return events
        events, effects.news = events + effects.news, []
        if self.mods.hooks["hear"]:
            for event in api.public_events(events):
                self.mods.tell("hear", self.asker.view, event)
            # What a mod does on hearing is reported but not heard, or it might never end.
            events, effects.news = events + effects.news, []
        return events

    def next_life(self) -> None:
        super().next_life()
        self._announce(is_new_level=False)

    def next_level(self) -> None:
        super().next_level()
        self._announce(is_new_level=True)

    def _connect(self) -> None:
        assert isinstance(self.life, ModdedLife)
        self.asker = self.life.asker = Asker(self)

    def _announce(self, is_new_level: bool) -> None:
        if is_new_level:
            self.mods = ModSet(self.mods.mods, "".join(dict(self.maze.board.symbols)))
        self._connect()
        self.effects.is_caught = False
        if is_new_level:
            self.asker.tell("new_level")
        self.asker.tell("new_life")


class Asker:
    """Puts the rules' questions to the mods. It is also the `Paths` that Pac-Man moves along."""

    def __init__(self, game: ModdedGame) -> None:
        self.game, self.mods, self.view = game, game.mods, api.Game(game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asker)  # it has no state of its own

    def tell(self, hook: str, actor: Actor | None = None) -> None:
        for method in self.mods.hooks[hook]:
            # An earlier mod may have moved the actor, so each is given it afresh.
            guarded(method, self.view, *([api.describe(self.game, actor)] if actor else ()))

    def speed(self, actor: Actor, speed: int) -> int:
        if actor.stunned:
            actor.stunned -= 1
            return 0
        if methods := self.mods.hooks["speed"]:
            who = api.describe(self.game, actor)
            for method in methods:
                answer = guarded(method, self.view, who, speed)
                if answer is not speed:
                    speed = _checked_speed(answer, method)
        return speed

    def open_ways(self, actor: Actor, cell: Cell, heading: Direction) -> tuple[Direction, ...]:
        """The ways by which an actor could leave a cell, if it came into it with that heading."""
        ways = self.game.maze.exits(cell)
        if not self.mods.hooks["blocks"]:
            return ways
        who = api.describe(self.game, actor)
        if (cell, heading) != (actor.cell, actor.heading):
            who = who._replace(cell=cell, heading=LETTERS[heading])
        ask, view = self.mods.ask, self.view
        return tuple([way for way in ways if not any(ask("blocks", view, who, LETTERS[way]))])

    def links(self) -> list[Link]:
        board, links = self.game.maze.board, []
        for method, answer in zip(
            self.mods.hooks["links"], self.mods.ask("links", self.view), strict=True
        ):
            try:
                pairs = [((int(x), int(y)), (int(u), int(v))) for (x, y), (u, v) in answer]
            except (TypeError, ValueError):
                raise mistake(method, "links must return pairs of cells") from None
            if not all(board.contains(cell) for pair in pairs for cell in pair):
                raise mistake(method, "links returned a cell that is outside the maze")
            links += pairs
        return links

    def exits(self, cell: Cell) -> tuple[Direction, ...]:
        return self.open_ways(self.game.pac, cell, self.game.pac.heading)

    def is_shut(self, cell: Cell, way: Direction) -> bool:
        return way in self.game.maze.exits(cell) and way not in self.exits(cell)

    def wrap(self, point: Point) -> Point:
        return self.game.maze.wrap(point)


def _checked_speed(answer: object, method: object) -> int:
    if (
        isinstance(answer, bool)
        or not isinstance(answer, int | float)
        or not 0 <= answer <= TOP_SPEED
    ):
        raise mistake(method, f"speed must return a number from 0 to {TOP_SPEED}, not {answer!r}")
    return round(answer)
