"""After a death, find the last decision that could have saved Pac-Man, and put it in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...directions import BUTTON, OPPOSITE, Cell, Direction
from ...games.run import SNAPSHOT_TICKS, Run
from ...rules.game import PLAY, GameState
from ...rules.units import FPS, Point
from .escape import EscapeSearch

LATE_TICKS = 9  # a route must still work if each press is this late, which is 150 ms
OUTLIVE_TICKS = 2 * FPS  # how long past the death a route must be safe
NEAREST_BACK, FURTHEST_BACK = 2 * LATE_TICKS, 10 * FPS
TRY_BUDGET = 8000  # the search plays this many ticks from one moment before it goes further back
WHOLE_BUDGET = 90_000  # it gives up after this many ticks in all
SLICE = 250  # it plays this many ticks in each frame


class Step(NamedTuple):
    """How Pac-Man left a cell."""

    cell: Cell
    way: Direction
    tick: int
    waited: bool  # he stood still there for longer than a late press explains


class Advice(NamedTuple):
    start: int  # the tick of the run from which to hold the keys
    keys: list[int]
    route: list[Point]  # where Pac-Man is after each of the keys
    words: str
    turn: Step  # the step that the words are about


class AdviceSearch:
    """The search after one death, done a slice at a time so that no frame is late."""

    def __init__(self, run: Run, earliest: int = 0, speed: int = 100) -> None:
        """The run's player is dying. `speed` is the game's, as a percentage."""
        self.run, self.earliest = run, earliest
        self.death = run.ticks - run.game.phase_ticks + 1
        self.late_ticks = -(-LATE_TICKS * max(speed, 100) // 100)
        self.advice: Advice | None = None
        self.done = False
        self._search = self._look_back()

    def work(self) -> None:
        spent = 0
        for ticks in self._search:
            spent += ticks
            if spent >= SLICE:
                return
        self.done = True

    def _look_back(self) -> Iterator[int]:
        budget = WHOLE_BUDGET
        for start in self._starting_ticks():
            game = self.run.game_at(start)
            yield SNAPSHOT_TICKS
            escape = EscapeSearch(game, self.death - start + OUTLIVE_TICKS, self.late_ticks)
            spent = 0
            for ticks in escape.search():
                yield ticks
                spent += ticks
                if spent > TRY_BUDGET:
                    break
            if escape.keys:
                yield SLICE  # putting it in words gets a frame of its own
                self.advice = _advise(game, start, escape.keys, self.run.keys[start : self.death])
                return
            budget -= spent
            if budget < 0:
                return

    def _starting_ticks(self) -> Iterator[int]:
        """Ticks to try from, ever further apart, back to the beginning of this life."""
        life_began = self.death - self.run.game_at(self.death - 1).phase_ticks
        first = max(life_began, self.earliest, self.death - FURTHEST_BACK)
        back = NEAREST_BACK
        while self.death - back > first:
            yield self.death - back
            back += 4 + back // 8
        yield first


def _advise(game: GameState, start: int, keys: list[int], fatal: Sequence[int]) -> Advice:
    route, steps = _follow(game, keys)
    _, fatal_steps = _follow(game, fatal)
    words, turn = _mistake(game.pac.heading, steps, fatal_steps)
    befores = (game.keys, *keys)
    presses = (n for n, held in enumerate(keys) if held & ~befores[n] & BUTTON)
    if (press := next(presses, None)) is not None:  # a route has one only if it needs it
        words, turn = "THE BUTTON, HERE", next((s for s in steps if s.tick > press), steps[-1])
    return Advice(start, keys, route, words, turn)


def _follow(start: GameState, keys: Sequence[int]) -> tuple[list[Point], list[Step]]:
    """Where the keys take Pac-Man, and how he leaves each cell. The last step is only begun."""
    game, points, steps = start.copy(), [], []
    pac, still = game.pac, 0
    for held in keys:
        cell = pac.cell
        game.tick(held)
        points.append(pac.point)
        still += pac.halted
        if pac.cell != cell:
            steps.append(Step(cell, pac.heading, len(points), still > LATE_TICKS))
            still = 0
        if game.phase is not PLAY:
            break
    return points, [*steps, Step(pac.cell, pac.heading, len(points), pac.halted)]


def _mistake(came: Direction, good: list[Step], bad: list[Step]) -> tuple[str, Step]:
    """Put in words the first real difference between two routes, and give its step."""
    for should, did in zip(good, bad, strict=False):
        way, late_by = should.way.name, did.tick - should.tick
        if should.waited and (should.way is not did.way or late_by < -LATE_TICKS):
            return f"WAIT, THEN GO {way}", should
        if should.way is not did.way:
            if should.way is OPPOSITE[came]:
                return "TURN BACK HERE", should
            if did.waited:
                return f"GO {way}, DON'T STOP", should
            wrong = "BACK" if did.way is OPPOSITE[came] else did.way.name
            return f"{way} HERE, NOT {wrong}", should
        if late_by > LATE_TICKS:
            return f"GO {way} SOONER", should
        came = should.way
    # The same way, and only a little quicker: he cuts a corner, or does not waver.
    turn = next((step for step in good[: len(bad)] if step.way is not good[0].way), good[0])
    return f"GO {turn.way.name} SOONER", turn
