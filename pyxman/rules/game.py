"""One player's game: its score, its lives, and its phases from READY to OVER.

From here on there is no Pyxel, no clock and no chance that is not seeded, so the same keys always
give the same game. A GameState holds a Life, which is made afresh after each death. A Life holds
the Level, which has the maze and its pellets, and lasts through any deaths.
"""

from enum import StrEnum, auto
from typing import Protocol, Self

from ..copyable import Copyable
from ..directions import ARROWS, BUTTON, PICK_SHIFT, Cell
from ..rng import Rng
from .events import Kind, TickEvent, kinds
from .fruit import leaving_time
from .ghost import Ghost
from .level import Level
from .life import Life
from .maze import Maze
from .mod_set import ModSet
from .offers import Offer
from .pacman import PacMan
from .pellets import BytePellets
from .ruleset import Ruleset


class Phase(StrEnum):
    READY = auto()
    PLAY = auto()
    DYING = auto()
    CLEAR = auto()
    OVER = auto()


READY, PLAY, DYING, CLEAR, OVER = Phase


class Goal(Protocol):
    """What a game is played for.

    The usual goal, in goals.py, freezes play for a moment when a ghost is eaten. After a death it
    takes a life, and after a cleared maze it starts the next level.
    """

    def judge(self, game: "GameState", events: list[TickEvent]) -> list[TickEvent]:
        """Act on what happened in a tick of play. Returns the events, with any changes."""

    def carry_on(self, game: "GameState") -> list[TickEvent]:
        """Decide what comes next, now that the pause for a death or a cleared maze is over."""

    def extras(self) -> dict[str, tuple[Cell, ...]]:
        """Where its own things are in the maze, for a bot or a mod to see."""

    def describe(self, game: "GameState") -> dict[str, int]:
        """Its own fields for a frame of a trace."""


class GameState(Copyable):
    def __init__(self, rules: Ruleset, goal: Goal, level: int = 1, seed: int = 0) -> None:
        self.rules, self.goal, self.seed = rules, goal, seed
        self.score = 0
        self.lives = rules.lives
        self.ticks = 0
        self.keys = 0  # the directions and the action button that are held
        self.offers: tuple[Offer, ...] = ()  # nothing moves until each has had a pick
        self.won = False
        self.frozen_until = 0  # everything stops for a moment when a ghost is eaten
        self.mod_rng = Rng(seed, 2)  # the mods' luck is their own, so it never changes a ghost's
        self.unscored: tuple[TickEvent, ...] = ()  # for the pellets that a mod has had him eat
        self.unreported: tuple[TickEvent, ...] = ()  # for a mod's points and sounds
        self.life = self._new_life(Level(rules, level, seed, BytePellets()), after_death=False)
        self.phase = READY
        self.phase_began = 1  # the tick on which this phase began
        self.phase_ends: int | None = 1 + rules.opening_ticks  # None if it has no set length
        self._wake_mods(ModSet.of(self) if rules.mods else None, is_new_level=True)

    def copy(self) -> Self:
        twin = super().copy()
        twin.life.mods = self.mods and self.mods.copy_for(twin)
        return twin

    def change_luck(self, seed: int) -> None:
        """Draw afresh all that is still left to chance: turns, fruit, mods and mazes to come."""
        life = self.life
        # It is scrambled, or a copy that was given its own game's seed would foresee that game.
        self.seed = life.seed = seed = Rng(seed, self.ticks, 3).below(1 << 63)
        life.rng, self.mod_rng = Rng(seed, 0), Rng(seed, 2)
        if life.fruit and life.fruit.came is not None:
            life.fruit = life.fruit._replace(leaves=leaving_time(seed, life.fruit.came))

    def tick(self, keys: int) -> list[TickEvent]:
        """Advance a sixtieth of a second with these keys held, and say what happened."""
        frozen, events = self.frozen, []
        self.ticks += 1
        before, self.keys = self.keys, keys & self.rules.usable_keys
        is_choosing = bool(self.offers)
        if self.phase_ends is not None and self.ticks >= self.phase_ends and not is_choosing:
            events += self._end_phase()
        self.life.pac.steering.press(keys & ARROWS)  # even while all is still: an early turn counts
        if is_choosing:
            self._pick(keys >> PICK_SHIFT)
        elif frozen:
            self.life.tick_frozen()
        elif self.phase is PLAY:
            events += self.goal.judge(self, self._play(bool(self.keys & ~before & BUTTON)))
        if events:
            events += self.add_points(events)
        if events or self.unreported:
            events = self._report(events)
        if self.won and self.phase not in (CLEAR, OVER):
            self.enter(CLEAR, self.rules.clear_ticks)
        elif self.phase is DYING and self.life.is_cleared:  # a mod's clear calls off his death
            self.enter(PLAY)
        return events

    # What a goal may do

    def enter(self, phase: Phase, length: int | None = None) -> None:
        """Begin a phase that lasts for this many ticks, or until the goal ends it."""
        self.phase, self.phase_began = phase, self.ticks
        self.phase_ends = None if length is None else self.ticks + length
        if phase is OVER:
            self.offers = ()
        if phase is not PLAY:
            self.life.end_fright()
            self.life.fruit = None

    def next_life(self) -> None:
        self._begin_life(self.level, after_death=True)

    def next_level(self) -> None:
        level = Level(self.rules, self.level.number + 1, self.seed, self.level.pellets)
        self._begin_life(level, after_death=False)

    def add_points(self, events: list[TickEvent]) -> list[TickEvent]:
        """Returns an event for the extra life, if these points win it."""
        before = self.score
        self.score += sum(event.points for event in events)
        if before < self.rules.extra_life_points <= self.score:
            self.lives += 1
            return [TickEvent(Kind.EXTRA_LIFE, self.pac.point)]
        return []

    # Shortcuts

    @property
    def level(self) -> Level:
        return self.life.level

    @property
    def maze(self) -> Maze:
        return self.life.level.maze

    @property
    def pac(self) -> PacMan:
        return self.life.pac

    @property
    def ghosts(self) -> list[Ghost]:
        return self.life.ghosts

    @property
    def mods(self) -> ModSet | None:
        return self.life.mods

    @property
    def over(self) -> bool:
        return self.phase is OVER

    @property
    def is_moving(self) -> bool:
        """Whether the player can steer, and is in danger."""
        return self.phase is PLAY and not self.offers

    @property
    def phase_name(self) -> str:
        """A choice holds up whichever phase it comes in."""
        return "choose" if self.offers else self.phase.value

    @property
    def alive(self) -> bool:
        return self.won or self.phase not in (DYING, OVER)

    @property
    def frozen(self) -> bool:
        return self.ticks < self.frozen_until

    @property
    def phase_ticks(self) -> int:
        """How many ticks this phase has had."""
        return self.ticks - self.phase_began + 1

    # The steps of a tick

    def _end_phase(self) -> list[TickEvent]:
        if self.won:
            self.enter(OVER)
        elif self.phase is READY:
            self.enter(PLAY)
        else:
            return self.goal.carry_on(self)
        return []

    def _pick(self, place: int) -> None:
        """This tick is the pick's alone, so whatever is being timed ends one tick later."""
        offer, self.offers = self.offers[0], self.offers[1:]
        if self.frozen_until >= self.ticks:
            self.frozen_until += 1
        if self.phase_ends is not None:
            self.phase_ends += 1
        if self.mods:
            self.mods.tell_of_pick(offer, offer.names[place % len(offer.names)])

    def _play(self, pressed: bool) -> list[TickEvent]:
        """Move everyone. A mod may also have fed him, caught him or ended the maze."""
        life = self.life
        events = [] if life.is_cleared or self.won else life.tick(pressed)
        if self.unscored:
            events, self.unscored = [*self.unscored, *events], ()
        if life.is_cleared or self.won:  # which he has done, even if a ghost touches him as well
            events = [event for event in events if event.kind is not Kind.CAUGHT]
            life.is_caught = False
        if life.is_caught or life.is_cleared or life.level.is_eaten:
            if not {Kind.CAUGHT, Kind.CLEARED}.intersection(kinds(events)):
                kind = Kind.CAUGHT if life.is_caught else Kind.CLEARED
                events.append(TickEvent(kind, life.pac.point))
            life.is_caught = life.is_cleared = False
        return events

    def _report(self, events: list[TickEvent]) -> list[TickEvent]:
        """The mods hear the tick's events. What they do then is not heard, or it might not end."""
        events, self.unreported = [*events, *self.unreported], ()
        if self.mods:
            self.mods.hear(events)
            events, self.unreported = [*events, *self.unreported], ()
        return events

    def _begin_life(self, level: Level, after_death: bool) -> None:
        mods, self.life = self.mods, self._new_life(level, after_death)
        self.enter(READY, self.rules.ready_ticks)
        self._wake_mods(mods, is_new_level=not after_death)

    def _new_life(self, level: Level, after_death: bool) -> Life:
        luck = 0 if self.rules.same_luck else self.ticks  # varies the random turns of each life
        life = Life(self.rules, level, self.seed, luck)
        level.house.start_life(life.ghosts, after_death)
        return life

    def _wake_mods(self, mods: ModSet | None, is_new_level: bool) -> None:
        self.life.mods = mods
        if mods:
            if is_new_level:
                mods.begin_level()
            mods.tell("new_life")
