"""One life in a maze. `Life.tick` is the order in which everyone moves, eats and meets.

The arcade's rules are from Jamey Pittman's Pac-Man Dossier. docs/ghosts.md lists the differences.
"""

from ..copyable import Copyable
from ..directions import LETTERS, Cell, Direction
from ..rng import Rng
from . import fruit
from .events import Kind, TickEvent
from .fruit import Fruit
from .ghost import EYES, ROAMING, Ghost
from .ghost_clock import GhostClock
from .level import Level
from .maze import Maze
from .minds import Junction, way_home
from .mod_set import ModSet
from .mover import Mover
from .pacman import new_pacman
from .pellets import EMPTY, POWER_DOT
from .ruleset import Ruleset
from .targets import View, lead
from .units import FPS

GHOST_POINTS = (200, 400, 800, 1600)  # for each ghost in turn, on one power pellet
PELLET_STALL, POWER_STALL = 1, 3  # in the arcade, eating stops him for this many ticks


def ghost_points(eaten_before: int) -> int:
    """A fifth ghost in a row, or a later one, is worth as much as the fourth."""
    return GHOST_POINTS[min(eaten_before, len(GHOST_POINTS) - 1)]


class Life(Copyable):
    def __init__(self, rules: Ruleset, level: Level, seed: int, luck: int) -> None:
        self.rules, self.level, self.seed = rules, level, seed
        self.mods: ModSet | None = None  # the game hands them on from life to life, if it has any
        maze = level.maze
        self.pac = new_pacman(maze, rules.steering, rules.steers_by_step)
        self.ghosts = [Ghost(maze, n, persona) for n, persona in enumerate(rules.cast_in(maze))]
        # The clock that switches the ghosts between scatter and chase, and times a fright.
        self.ghost_clock = GhostClock(level.difficulty.mode_frames if rules.mind.scatters else ())
        self.rng = Rng(seed, luck)
        self.fruit: Fruit | None = None
        self.clock = 0  # counts only the ticks in which everyone moves
        self.last_cell: Cell | None = None  # where Pac-Man was a tick ago
        self.chain = 0  # ghosts eaten on this power pellet
        self.just_eaten: tuple[int, ...] = ()  # the indexes of the ghosts that were eaten last
        self.is_caught = False  # a mod has caught him, and he dies at the end of the tick
        self.is_cleared = False  # a mod has cleared the maze
        self.pressed_at: int | None = None  # when the action button last fired, by the clock
        self.lure = self.pac.cell, self.pac.heading  # where a mod has the ghosts think that he is
        self.lure_ends = 0

    @property
    def maze(self) -> Maze:
        return self.level.maze

    def tick(self, pressed: bool = False) -> list[TickEvent]:
        """`pressed` is true if the action button has just gone down."""
        level, pac = self.level, self.pac
        self.clock += 1
        self._tick_ghost_clock()
        level.house.tick(self.ghosts)  # which may let a ghost out

        # Pac-Man moves, and eats whatever is in a cell that he has just come into.
        self._move_pac(pressed)
        came_from, self.last_cell = self.last_cell, pac.cell
        events, oncoming = [], []
        if pac.cell != came_from:
            events += self.eat(pac.cell)
            if level.is_eaten:
                return [*events, TickEvent(Kind.CLEARED, pac.point)]
            oncoming = [ghost for ghost in self.ghosts if ghost.cell == pac.cell]
        if self.fruit:
            events += self._tick_fruit(self.fruit)

        self._move_ghosts()

        # Any ghosts that touch him catch him, or are eaten. Swapping cells with him may count too.
        met = self.rules.collisions.met(level.maze, pac, self.ghosts)
        if oncoming:
            passed = [ghost for ghost in oncoming if ghost.cell == came_from]
            met += self.rules.collisions.swapped(passed)
        if met and self.mods:
            met = [ghost for ghost in met if ghost.frightened or not self.mods.spare(ghost)]
        if met:
            events += self._meet(met)
        return events

    def tick_frozen(self) -> None:
        """In the pause for an eaten ghost, only the eyes of those eaten earlier move."""
        for ghost in self.ghosts:
            if ghost.eaten and ghost.index not in self.just_eaten:
                ghost.move(self)

    def end_fright(self) -> None:
        self.ghost_clock.fright = 0
        for ghost in self.ghosts:
            ghost.frightened = False

    # What the actors ask

    @property
    def prompt_exit(self) -> bool:
        return self.rules.prompt_exit

    def speed_of(self, ghost: Ghost) -> int:
        level = self.level
        if ghost.state is not ROAMING:  # nothing slows a pair of eyes, so they always get home
            ghost.stunned = 0
            return self.rules.eyes_speed if ghost.eaten else self.rules.house_speed
        if ghost.cell in level.maze.slow:
            usual = level.difficulty.ghost_tunnel_speed
        elif ghost.frightened:
            usual = level.difficulty.fright_ghost_speed
        else:  # When few pellets are left, the first ghost speeds up. Players call him Elroy.
            usual = (ghost.index == 0 and level.elroy_speed) or level.difficulty.ghost_speed
        return self._speed_now(ghost, usual)

    def is_open(self, actor: Mover, way: Direction) -> bool:
        if way not in self.level.maze.exits(actor.cell):
            return False
        return not (self.mods and self.mods.blocks(actor, way))

    def exits_for(self, actor: Mover, cell: Cell) -> tuple[Direction, ...]:
        if self.mods and actor.in_maze:
            return self.mods.open_ways(actor, cell, actor.heading)
        return self.level.maze.exits(cell)

    def way_for(self, ghost: Ghost, cell: Cell) -> Direction | None:
        """The way out of a cell.

        The usual mind hunts by picking a target, which is the ghost's corner during scatter, and
        taking the `nearest` of the `onward` ways to it. All three are in targets.py.
        """
        mind, junction = self.rules.mind, self.junction(ghost, cell)
        if not junction.ways:
            return None
        if ghost.state is EYES:
            return way_home(junction)
        if self.mods and (way := self.mods.steer(ghost, cell, junction.onward)) is not None:
            return way
        return mind.flee(junction, self.rng) if ghost.frightened else mind.hunt(junction, self.rng)

    def plans_early(self, ghost: Ghost) -> bool:
        """Whether it chooses each turn one cell early, as the arcade's ghosts do."""
        aims = bool(self.maze.eyes_target) if ghost.state is EYES else self.rules.mind.always_aims
        return self.rules.look_ahead and aims

    def junction(self, ghost: Ghost, cell: Cell) -> Junction:
        """What a ghost knows as it chooses its way out of that cell."""
        maze, first, rules = self.maze, self.ghosts[0], self.rules
        is_lured = self.clock < self.lure_ends
        pac, facing = self.lure if is_lured else (self.pac.cell, self.pac.heading)
        view = View(
            cell=cell,
            heading=LETTERS[ghost.heading],
            corner=maze.corners[rules.corners[ghost.persona]],
            pac=pac,
            pac_heading=LETTERS[facing],
            ahead=lead(facing, maze.lead, rules.overflow),
            leader=first.planned_cell if rules.look_ahead else first.cell,
            near=maze.shy_radius,
            size=(maze.board.width, maze.board.height),
            clock=self.clock,
        )
        return Junction(
            view=view,
            maze=maze,
            heading=ghost.heading,
            ways=self.exits_for(ghost, cell),
            rule=rules.targets[ghost.persona],
            scatter=self.ghost_clock.scatter and not is_lured,
            elroy=ghost.index == 0 and self.level.elroy_speed > 0,
        )

    # The steps of a tick

    def _move_pac(self, pressed: bool) -> None:
        pac, difficulty, mods = self.pac, self.level.difficulty, self.mods
        usual = difficulty.fright_pac_speed if self.ghost_clock.fright else difficulty.pac_speed
        if mods:
            if pressed:
                self.pressed_at = self.clock
                mods.tell("press")
            mods.tick()
        came_from = pac.cell
        pac.move(self, self._speed_now(pac, usual), self.clock)
        if mods and pac.cell != came_from:
            mods.tell_of_entry(pac)

    def _move_ghosts(self) -> None:
        mods = self.mods
        for ghost in self.ghosts:
            if mods and ghost.state is EYES and self._is_cut_off(ghost):
                ghost.be_eaten(self.maze, instant_return=True)
            came_from = ghost.cell
            ghost.move(self)  # it asks this object for its speed, and which way to turn
            if mods and ghost.cell != came_from and ghost.state is ROAMING:
                mods.tell_of_entry(ghost)

    def _speed_now(self, actor: Mover, usual: int) -> int:
        """Call once a tick, since it also lets a stun wear off."""
        if actor.stunned:
            actor.stunned -= 1
            return 0
        return self.mods.speed(actor, usual) if self.mods else usual

    def _is_cut_off(self, ghost: Ghost) -> bool:
        """Whether only a mod's link leads home from here. Eyes do not use those."""
        board = self.maze.board
        return board.contains(ghost.cell) and self.maze.home_steps[board.index(ghost.cell)] < 0

    def _tick_ghost_clock(self) -> None:
        ghost_clock = self.ghost_clock
        if ghost_clock.fright and self.rules.short_fright and self._all_revived():
            self.end_fright()
        if ghost_clock.fright:  # the scatter and chase clock stands still meanwhile
            ghost_clock.fright -= 1
            if not ghost_clock.fright:
                self.end_fright()
        elif ghost_clock.advance():  # which is true when the mode changes
            self._reverse_ghosts()

    def _all_revived(self) -> bool:
        return not any(ghost.frightened or ghost.eaten for ghost in self.ghosts)

    def eat(self, cell: Cell) -> list[TickEvent]:
        rules, level, pac = self.rules, self.level, self.pac
        elroy_speed = level.elroy_speed
        kind = level.take(cell)  # on screen, this erases a pixel: see pellet_layer.py
        if kind == EMPTY:
            return []
        if kind == POWER_DOT:
            self.frighten(level.difficulty.fright_seconds * FPS)
            events, stall = [TickEvent(Kind.POWER, pac.point, rules.power_points)], POWER_STALL
        else:
            events, stall = [TickEvent(Kind.PELLET, pac.point, rules.pellet_points)], PELLET_STALL
        if rules.pellet_stalls:
            pac.stalled_until = self.clock + stall
        level.house.count_pellet(self.ghosts)
        if level.elroy_speed > elroy_speed and self.ghosts:
            events.append(TickEvent(Kind.ELROY, self.ghosts[0].point))
        difficulty = level.difficulty
        if difficulty.fruit and fruit.is_due(level.total - level.left, level.total):
            self.fruit = fruit.new_fruit(difficulty, self.maze.fruit, self.seed, self.clock)
        return events

    def _tick_fruit(self, shown: Fruit) -> list[TickEvent]:
        (x, y), (pac_x, pac_y) = shown.at, self.pac.point
        taken = abs(pac_x - x) + abs(pac_y - y) < self.rules.collisions.reach
        if taken or self.clock >= shown.leaves:
            self.fruit = None
        return [TickEvent(Kind.FRUIT_EATEN, shown.at, shown.points)] if taken else []

    def _meet(self, ghosts: list[Ghost]) -> list[TickEvent]:
        if not all(ghost.frightened for ghost in ghosts):
            return [TickEvent(Kind.CAUGHT, self.pac.point)]
        self.just_eaten = tuple(ghost.index for ghost in ghosts)
        events = []
        for ghost in ghosts:
            points = ghost_points(self.chain)
            self.chain += 1
            events.append(TickEvent(Kind.GHOST_EATEN, ghost.point, points, self.chain))
            ghost.be_eaten(self.maze, self.rules.instant_return)
        return events

    def frighten(self, ticks: int) -> None:
        self._reverse_ghosts()
        self.chain = 0
        self.ghost_clock.fright = ticks
        for ghost in self.ghosts:
            ghost.frightened = self.ghost_clock.fright > 0 and not ghost.eaten

    def _reverse_ghosts(self) -> None:
        for ghost in self.ghosts:
            ghost.must_reverse = self.rules.eyes_reverse or not ghost.eaten
