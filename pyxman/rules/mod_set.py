"""A game's mods, and the questions that the rules put to them."""

from __future__ import annotations

from functools import cache
from numbers import Real
from types import MethodType
from typing import TYPE_CHECKING, Any

from ..directions import LETTERS, Cell, Direction
from . import api
from .events import TickEvent
from .mod import HOOKS, Mod, has_hook
from .mod_errors import blame, guarded, mistake
from .mod_state import comparable, copied_mods
from .mover import Mover
from .offers import Offer, Option, read_options
from .snapshots import Actor, describe, public_events
from .units import CELL, FULL_STEP

if TYPE_CHECKING:
    from .game import GameState

TOP_SPEED = CELL * FULL_STEP  # a cell a tick: any faster, and an actor could skip one
NUMBERS = (int, float, Real)  # the last takes in NumPy's, but is slow to test for


class ModSet:
    def __init__(self, game: GameState, mods: list[Mod]) -> None:
        self.game, self.all = game, mods
        self.public_game = api.Game(game)  # what each hook is given
        self.called: Any = None  # the hook that was last called
        self._find_hooks()

    @classmethod
    def of(cls, game: GameState) -> ModSet:
        return cls(game, [guarded(mod_class) for mod_class in game.rules.mods])

    def copy_for(self, game: GameState) -> ModSet:
        return ModSet(game, copied_mods(self.all))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ModSet) and comparable(self.all) == comparable(other.all)

    # Hooks that may change the game

    def begin_level(self) -> None:
        self._find_hooks()
        self.tell("new_level")

    def tell(self, hook: str, *details: Any) -> None:
        for method in self.hooks[hook]:
            self._call(method, *details)

    def tick(self) -> None:
        """This and `speed` are most of the calls, so they do `_call`'s work in line."""
        try:
            for method in self.hooks["tick"]:
                self.called = method
                method(self.public_game)
        except BaseException as problem:
            blame(method, problem)

    def tell_of_entry(self, actor: Mover) -> None:
        for method in self.hooks["enter"]:
            # An earlier mod may have moved the actor, so each is given it afresh.
            self._call(method, describe(self.game, actor))

    def hear(self, events: list[TickEvent]) -> None:
        if self.hooks["hear"]:
            for event in public_events(events):
                self.tell("hear", event)

    def speed(self, actor: Mover, speed: int) -> int:
        if methods := self.hooks["speed"]:
            who = describe(self.game, actor)
            for method in methods:
                self.called = method
                try:
                    answer = method(self.public_game, who, speed)
                except BaseException as problem:
                    blame(method, problem)
                if answer is not speed:
                    speed = _checked_speed(answer, method)
        return speed

    def tell_of_pick(self, offer: Offer, name: str) -> None:
        if offer.owner is not None:
            self._call(_method(self.all[offer.owner], "chosen"), name)

    def steer(self, ghost: Mover, cell: Cell, ways: tuple[Direction, ...]) -> Direction | None:
        """The first mod's choice among these ways out of that cell, if any has one."""
        for method in self.hooks["steer"]:
            letters = [LETTERS[way] for way in ways]
            who = describe(self.game, ghost)._replace(cell=cell)
            answer = self._call(method, who, "".join(letters))
            if answer in letters:
                return ways[letters.index(answer)]
            if answer is not None:
                raise mistake(method, f"steer must return one of {letters} or None, not {answer!r}")
        return None

    def spare(self, ghost: Mover) -> bool:
        """Whether any of them keeps this ghost from catching him."""
        return any(self._call(m, describe(self.game, ghost)) for m in self.hooks["spares"])

    def place_of_caller(self) -> int:
        caller = getattr(self.called, "__self__", self.all[0])  # a static hook is of no one mod
        return next(place for place, mod in enumerate(self.all) if mod is caller)

    def _call(self, method: Any, *details: Any) -> Any:
        self.called = method
        return guarded(method, self.public_game, *details)

    # Hooks that may only look

    def ask(self, hook: str, *details: Any) -> list[Any]:
        """Each mod's answer."""
        game = self.public_game
        before, game._may_change = game._may_change, False
        try:
            return [guarded(method, game, *details) for method in self.hooks[hook]]
        finally:
            game._may_change = before

    def blocks(self, actor: Mover, way: Direction) -> bool:
        if not self.hooks["blocks"]:
            return False
        return any(self.ask("blocks", describe(self.game, actor), LETTERS[way]))

    def open_ways(self, actor: Mover, cell: Cell, heading: Direction) -> tuple[Direction, ...]:
        """The ways by which an actor could leave a cell, if it came into it with that heading."""
        ways = self.game.maze.exits(cell)
        if not self.hooks["blocks"]:
            return ways
        who = describe(self.game, actor)
        if (cell, heading) != (actor.cell, actor.heading):
            who = who._replace(cell=cell, heading=LETTERS[heading])
        return self.unblocked(who, ways)

    def unblocked(self, who: Actor, ways: tuple[Direction, ...]) -> tuple[Direction, ...]:
        return tuple([way for way in ways if not any(self.ask("blocks", who, LETTERS[way]))])

    def links(self) -> list[tuple[Cell, Cell]]:
        board, links = self.game.maze.board, []
        for method, answer in zip(self.hooks["links"], self.ask("links"), strict=True):
            try:
                pairs = [((int(x), int(y)), (int(u), int(v))) for (x, y), (u, v) in answer]
            except (TypeError, ValueError):
                raise mistake(method, "links must return pairs of cells") from None
            if not all(board.contains(cell) for pair in pairs for cell in pair):
                raise mistake(method, "links returned a cell that is outside the maze")
            links += pairs
        return links

    def goals(self) -> set[Cell]:
        goals: set[Cell] = set()
        for method, answer in zip(self.hooks["goals"], self.ask("goals"), strict=True):
            try:
                goals |= {(int(x), int(y)) for x, y in answer or ()}
            except (TypeError, ValueError):
                raise mistake(method, "goals must return a list of cells") from None
        return goals

    def inventory(self) -> list[Option]:
        held: list[Option] = []
        for method, answer in zip(self.hooks["inventory"], self.ask("inventory"), strict=True):
            try:
                held += read_options(answer or ())
            except (TypeError, ValueError) as problem:
                raise mistake(method, f"inventory: {problem}") from None
        return held

    def _find_hooks(self) -> None:
        """List the methods for each hook in this maze. A mod is never asked what it ignores."""
        symbols = frozenset(self.game.maze.symbols.values())
        places = _places_by_hook(tuple(map(type, self.all)), symbols)
        self.hooks = {hook: [_method(self.all[n], hook) for n in places[hook]] for hook in HOOKS}


def _method(mod: Mod, hook: str) -> Any:
    """A mod may keep its state under a hook's name, as in `self.goals = [...]`."""
    found = getattr(mod, hook)
    return found if callable(found) else MethodType(getattr(type(mod), hook), mod)


@cache
def _places_by_hook(
    classes: tuple[type[Mod], ...], symbols: frozenset[str]
) -> dict[str, list[int]]:
    awake = [n for n, mod in enumerate(classes) if not mod.local or symbols & {*mod.symbols}]
    return {hook: [n for n in awake if has_hook(classes[n], hook)] for hook in HOOKS}


def _checked_speed(answer: Any, method: object) -> int:
    is_number = type(answer) is not bool and isinstance(answer, NUMBERS)
    if not is_number or not 0 <= answer <= TOP_SPEED:
        raise mistake(method, f"speed must return a number from 0 to {TOP_SPEED}, not {answer!r}")
    return round(float(answer))
