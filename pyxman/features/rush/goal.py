"""Rush's goal: the highest score before the clock runs out. docs/rush.md tells the rules.

The engine moves everyone and eats the pellets, as in any game. After each tick this sets what
they were worth, moves the train, and redraws a half when its fruit is eaten.
"""

from ...copyable import Copyable
from ...directions import Cell
from ...rules.events import Kind, TickEvent
from ...rules.fruit import Fruit
from ...rules.game import DYING, OVER, PLAY, GameState
from ...rules.ghost import ROAMING
from ...rules.pellets import DOT, EMPTY, POWER_DOT
from ...rules.ruleset import Ruleset
from ...rules.units import FPS, Point, cell_of, centre
from .cornering import Cornering
from .events import RushKind
from .halves import EAST, WEST, Half, Side, joined
from .hunters import Hunters, ShutHouse, send_home
from .plan import Plan
from .train import Car, Feast, Train

STREAK_STEP = 30  # the pellets' multiplier rises by one for this many eaten without a hit
MAX_MULTIPLIER = 5
FRUIT_POINTS = 100  # the first fruit is worth this, the second twice this, and so on
BITE_TICKS = 12  # each ghost eaten adds this much blue time
TURNING_TICKS = 50  # no sleeper wakes this soon after a bite, as Pac-Man may still turn round
LEVELS_LOST = 3  # a hit puts him back this many levels
LAST_CALL = 17 * FPS  # with less time left, each new half has a power pellet, so no train is wasted
SAMPLE_TICKS = 2 * FPS  # the score is noted this often, for the graph on the results card


def new_race(rules: Ruleset, plan: Plan, level: int, seed: int) -> GameState:
    rush = Rush(plan, ends=1 + rules.opening_ticks + plan.ticks)
    rules = rules._replace(mazes=plan, house=ShutHouse, lives=1)
    game = GameState(rules, rush, min(level, len(rules.level_table)), seed)
    game.pac.steering = Cornering(rules.steering)
    for side, half in zip(Side, rush.pair, strict=True):
        rush.lay(game, side, half.powered)
    return game


class Rush(Copyable):
    """The state of a race. The engine calls `judge` and `carry_on`, as it does with any goal."""

    def __init__(self, plan: Plan, ends: int) -> None:
        self.plan = plan
        self.ends = ends  # time is up on this tick
        self.pair = plan.half(0, WEST), plan.half(1, EAST)  # the two halves that are on the board
        self.halves = 0  # how many halves have been redrawn
        self.side = WEST  # the side to clear next; while the fruit is out, the one just cleared
        self.sleepers: tuple[Cell, ...] = ()
        self.train = Train(plan.full_train)
        self.hunters = Hunters(plan.hunters)
        self.streak = 0  # how many pellets have been eaten since the last hit
        self.feast = Feast()
        self.was_at: Point | None = None  # where Pac-Man was a tick ago

        # The rest is history, kept for the view and the results card.
        self.previous_pair = self.pair  # the halves as they were before the last redraw
        self.redrawn_at = 0
        self.longest = 0  # the most ghosts that the train has had
        self.best_chain = 0  # the most ghosts eaten on one power pellet
        self.hits: tuple[int, ...] = ()  # the time of each hit, in ticks since the clock started
        self.scores: tuple[int, ...] = ()  # the score is added to these every SAMPLE_TICKS

    def time_left(self, game: GameState) -> int:
        return max(min(self.ends - game.ticks, self.plan.ticks), 0)

    def pellet_worth(self, game: GameState) -> int:
        return game.rules.pellet_points * min(1 + self.streak // STREAK_STEP, MAX_MULTIPLIER)

    def power_pellets(self, game: GameState) -> list[Cell]:
        """Where there is one still to be eaten."""
        kind = game.level.pellets.kind
        return [half.socket for half in self.pair if kind(half.socket) == POWER_DOT]

    def trail_left(self, game: GameState, side: Side) -> list[Cell]:
        """The cells of that side's trail that still have a pellet, in order."""
        return [cell for cell in self.pair[side].trail if game.level.pellets.kind(cell) == DOT]

    def extras(self) -> dict[str, tuple[Cell, ...]]:
        train = "frightened_train" if self.train.frightened else "train"
        cells = {"sleepers": self.sleepers, "train": (), "frightened_train": ()}
        return cells | {train: tuple(map(cell_of, self.train.places))}

    def describe(self, game: GameState) -> dict[str, int]:
        time, chain = self.time_left(game), game.life.chain
        return {"time": time, "train": len(self.train), "chain": chain, "halves": self.halves}

    def next_pair(self) -> tuple[Half, Half]:
        half = self.plan.half(self.halves + 2, self.side)
        return (half, self.pair[EAST]) if self.side is WEST else (self.pair[WEST], half)

    def judge(self, game: GameState, events: list[TickEvent]) -> list[TickEvent]:
        game.phase_ends = self.ends
        self._sample_score(game)
        self._lead_train(game)
        judged = [outcome for event in events for outcome in self._handle(game, event)]
        if game.phase is PLAY:
            judged += self._wake_sleepers(game) + self._meet_train(game)
        if game.phase is PLAY:
            judged += self.hunters.tick(game, self.halves, self.train)
        return judged + self._award_trophies(game, judged)

    def carry_on(self, game: GameState) -> list[TickEvent]:
        """Time is up, or he is back on his feet after a hit."""
        self._sample_score(game)
        if not self.time_left(game):
            game.enter(OVER)
            return [TickEvent(RushKind.TIME_UP, game.pac.point)]
        game.enter(PLAY)
        self.hunters.rest(game)
        for ghost in game.ghosts:
            send_home(game, ghost)
        self._offer_fruit(game)
        return []

    def lay(self, game: GameState, side: Side, powered: bool) -> None:
        """Put that side's half on the board, and leave the other side's pellets as they are."""
        half, maze = self.pair[side], joined(*self.pair)
        kinds = bytearray(game.level.pellets.dump())
        kinds[maze.board.index(self.previous_pair[side].socket)] = EMPTY
        for index in map(maze.board.index, half.trail):
            kinds[index] = maze.pellets[index]
        if powered:
            kinds[maze.board.index(half.socket)] = POWER_DOT
        game.level.swap(maze, bytes(kinds))
        self.sleepers = (*(bed for bed in self.sleepers if not side.holds(bed)), *half.sleepers)

    # What the engine's events mean here

    def _handle(self, game: GameState, event: TickEvent) -> list[TickEvent]:
        match event.kind:
            case Kind.PELLET:
                event = event._replace(points=self.pellet_worth(game))
                self.streak += 1
                return [event, *self._offer_fruit(game)]
            case Kind.FRUIT_EATEN:
                return [event, *self._redraw(game), *self._offer_fruit(game)]
            case Kind.POWER:
                self.feast = Feast(self.train.full, WEST.holds(game.pac.cell))
                self.train.frighten(game.maze)
            case Kind.GHOST_EATEN:
                return [self._bite(game, event.at, event.nth)]
            case Kind.CAUGHT:
                return self._hit(game)
            case Kind.CLEARED:  # both trails are eaten, but the fruit will bring another
                return []
        return [event]

    def _offer_fruit(self, game: GameState) -> list[TickEvent]:
        """Once a trail is eaten, the fruit waits at the start of the other."""
        if game.life.fruit:
            return []
        for side in (self.side, self.side.other):
            trail = reversed(self.pair[side].trail)  # any pellet that is left is near its end
            if not any(game.level.pellets.kind(cell) == DOT for cell in trail):
                self.side, names = side, self.plan.fruit
                name = names[min(self.halves // 2, len(names) - 1)]
                at = centre(self.pair[side.other].trail[0])
                game.life.fruit = Fruit(name, FRUIT_POINTS * (self.halves + 1), at, self.ends)
                return [TickEvent(RushKind.TRAIL_EATEN, at)]
        return []

    def _redraw(self, game: GameState) -> list[TickEvent]:
        """Replace the half that has been cleared. A power pellet that was saved is kept."""
        side = self.side
        saved = self.pair[side].socket in self.power_pellets(game)
        self.previous_pair, self.pair = self.pair, self.next_pair()
        self.lay(game, side, saved or self.pair[side].powered or self.time_left(game) < LAST_CALL)
        self.halves, self.redrawn_at, self.side = self.halves + 1, game.ticks, side.other
        _change_level(game, 1)
        for ghost in game.ghosts:
            if side.holds(ghost.cell):
                send_home(game, ghost)
        if self.train.frightened:
            self.train.frighten(game.maze)
        return [TickEvent(RushKind.REDRAWN, centre(self.pair[side].trail[0]))]

    def _bite(self, game: GameState, at: Point, chain: int) -> TickEvent:
        """Score a ghost that has been eaten, and lengthen the blue time."""
        ghost_clock, points = game.life.ghost_clock, self.plan.bite(chain)
        longest = game.level.difficulty.fright_seconds * FPS
        ghost_clock.fright = min(ghost_clock.fright + BITE_TICKS, longest)
        self.feast = self.feast._replace(points=self.feast.points + points, last_bite=game.ticks)
        self.best_chain = max(self.best_chain, chain)
        return TickEvent(Kind.GHOST_EATEN, at, points, chain)

    def _hit(self, game: GameState) -> list[TickEvent]:
        game.enter(DYING, min(game.rules.dying_ticks, self.time_left(game)))
        self.hits += (self.plan.ticks - self.time_left(game),)
        self.streak = 0
        self.train.disband(game.ticks)
        _change_level(game, -LEVELS_LOST)
        return [TickEvent(Kind.CAUGHT, game.pac.point)]

    # The train

    def _lead_train(self, game: GameState) -> None:
        pac, was_at = game.pac, self.was_at or game.pac.point
        self.was_at = pac.point
        self.train.follow(_steps_back(pac.point, was_at))
        if isinstance(pac.steering, Cornering):
            pac.steering.has_train = self.train.following
            if pac.cell != cell_of(was_at):
                pac.steering.entry_heading = pac.heading

    def _wake_sleepers(self, game: GameState) -> list[TickEvent]:
        """Sleepers in Pac-Man's cell, or beside it, join the train."""
        if (
            self.train.frightened
            or self.train.full
            or game.ticks - self.feast.last_bite < TURNING_TICKS
        ):
            return []
        (x, y), events = game.pac.cell, []
        for bed in ((x, y), (x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)):
            if bed in self.sleepers and not self.train.full:
                self.sleepers = tuple(other for other in self.sleepers if other != bed)
                events += self._join(game, Car(centre(bed), game.ticks), 0, RushKind.WOKEN)
        return events

    def _meet_train(self, game: GameState) -> list[TickEvent]:
        """Pac-Man eats a blue train, and is hit by any other. Hunters that touch it join it."""
        train, reach = self.train, game.rules.collisions.reach
        if train.frightened:
            return self._eat_train(game, train.touching(game.pac.point, reach))
        for place in train.touching(game.pac.point, reach):
            if train.is_solid(place, game.ticks):
                return self._hit(game)
        events = []
        for ghost in game.ghosts:
            hunting = ghost.state is ROAMING and not ghost.frightened
            if hunting and (touched := train.touching(ghost.point, reach)):
                send_home(game, ghost)
                car = Car(ghost.point, game.ticks, ghost.index)
                events += self._join(game, car, touched[0], RushKind.SWEPT_UP)
        return events

    def _join(self, game: GameState, car: Car, place: int, how: RushKind) -> list[TickEvent]:
        train, was_full = self.train, self.train.full
        train.join(car, place, game.pac.point)
        self.longest = max(self.longest, len(train))
        events = [TickEvent(how, car.origin, nth=len(train))]
        if train.full and not was_full:
            events.append(TickEvent(RushKind.TRAIN_FULL, game.pac.point))
        return events

    def _eat_train(self, game: GameState, touched: list[int]) -> list[TickEvent]:
        """One bite a tick. Those still uneaten when the blue time ends get away."""
        life, train = game.life, self.train
        if not life.ghost_clock.fright:
            train.disband(game.ticks)
            return []
        if not touched:
            return []
        life.chain += 1
        events = [self._bite(game, train.places[touched[0]], life.chain)]
        train.remove(touched[0])
        if not train and not any(ghost.solid for ghost in game.ghosts):
            life.end_fright()  # there is nobody left to eat
        if not train and self.feast.full:
            bonus = self.plan.full_bonus
            self.feast = self.feast._replace(points=self.feast.points + bonus, bonus_won=True)
            events.append(TickEvent(RushKind.FULL_FEAST, game.pac.point, bonus))
        return events

    # Trophies and history

    def _award_trophies(self, game: GameState, events: list[TickEvent]) -> list[TickEvent]:
        if not events:
            return []
        after = game.score + sum(event.points for event in events)
        ranks = range(self.plan.trophies_for(game.score), self.plan.trophies_for(after))
        return [TickEvent(RushKind.TROPHY, game.pac.point, nth=rank + 1) for rank in ranks]

    def _sample_score(self, game: GameState) -> None:
        while len(self.scores) * SAMPLE_TICKS <= self.plan.ticks - self.time_left(game):
            self.scores += (game.score,)


def rush_of(game: GameState) -> Rush:
    assert isinstance(game.goal, Rush), "this game is no race"
    return game.goal


def _change_level(game: GameState, steps: int) -> None:
    """In a race, the next level is the same maze at a higher speed."""
    level, rules = game.level, game.rules
    level.number = min(max(level.number + steps, 1), len(rules.level_table))
    level.difficulty = rules.difficulty(level.number)


def _steps_back(point: Point, to: Point) -> tuple[Point, ...]:
    """The points from one place back to just short of another, a unit apart."""
    steps: tuple[Point, ...] = ()
    while point != to:
        steps += (point,)
        (x, y), (to_x, to_y) = point, to
        point = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
    return steps
