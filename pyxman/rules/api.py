"""The game as a mod or a bot sees it. docs/mods.md and docs/bots.md describe these public names.

Whatever it hands out is a fresh or unchangeable value, so reading a game can never alter it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from numbers import Integral
from typing import TYPE_CHECKING, Any, Protocol

from ..boards.board import CORRIDOR, MAX_GHOSTS, UNREACHED, Board, possible_links
from ..directions import (
    KEY_LETTERS,
    LETTERS,
    PICK_SHIFT,
    Cell,
    Direction,
    keys_from_letters,
    letters_from_keys,
)
from .events import Kind, TickEvent
from .fruit import new_fruit
from .ghost import REST_TICKS, ROAMING, WAITING, Ghost
from .mod_state import Cells
from .mover import Mover
from .offers import Written, new_offer
from .pellets import POWER_DOT
from .snapshots import Actor, Event, describe, public_events
from .units import CELL, cell_of, centre

if TYPE_CHECKING:  # a game hands itself to its mods through this module, so it imports this one
    from .game import GameState

SOUND = re.compile(r"(r|[a-g][#-]?[0-4])+\|[tspn]+\|[0-7]+\|[nsvfhq]+\|[1-9][0-9]?")
STUCK_TICKS = 30  # `advance` gives up on a player whom a mod has kept from getting on for so long


class Origin(Protocol):
    """How a bot's game began, which its code and its pickle both need."""

    def code(self, keys: bytes, game: GameState) -> str: ...

    def pickled(self, keys: bytes, game: GameState) -> tuple[Any, ...]: ...


class Game:
    """A game of one player. `new_game` gives one to a bot, and each hook of a mod is given one."""

    __slots__ = ("_game", "_keys", "_may_change", "_origin")

    def __init__(
        self, game: GameState, origin: Origin | None = None, keys: bytearray | None = None
    ) -> None:
        self._game, self._origin = game, origin
        self._keys = keys  # of every step so far; None for a mod's game, which cannot be stepped
        self._may_change = True

    # Playing

    def step(self, keys: str = "") -> list[Event]:
        """Play one tick, a sixtieth of a second, with these of "LRUDA" held."""
        return self._tick(_held(keys) & self._game.rules.usable_keys)

    def advance(self, way: str = "") -> list[Event]:
        """Step until the player is in another cell, is stopped or is caught, or has a choice.

        It passes over READY and the pauses, and returns the events of all its ticks.
        """
        game, events = self._game, []
        visited, stuck = {game.pac.point}, 0
        while stuck < STUCK_TICKS:
            life, cell, clock = game.life, game.pac.cell, game.life.clock
            events += self.step(way)
            if game.offers or game.over:
                break
            if life.clock == clock:  # it was a pause
                continue
            pac = life.pac
            if pac.cell != cell or not game.is_moving:
                break
            if pac.halted and not set(way.upper()) & set(self.ways(cell, self.player)):
                break
            stuck = stuck + 1 if pac.point in visited else 0
            visited.add(pac.point)
        return events

    def choose(self, name: str) -> list[Event]:
        """Play the tick in which one of the `options` is picked. A plain step picks the first."""
        if name not in self.options:
            raise ValueError(f"{name!r} is not among the options, which are {self.options}")
        return self._tick(self.options.index(name) << PICK_SHIFT)

    def copy(self, seed: int | None = None) -> Game:
        """Another game that goes on from here. With a `seed`, its luck from here on is fresh."""
        twin = self._game.copy()
        if seed is not None:
            twin.change_luck(whole_number("seed", seed))
        return Game(twin, self._origin, bytearray(self._keys or b""))

    def __reduce__(self) -> tuple[Any, ...]:
        if not self._origin or self._keys is None:
            raise TypeError("only a game from new_game can be pickled")
        return self._origin.pickled(bytes(self._keys), self._game)

    def __deepcopy__(self, _seen: object) -> Game:
        if self._keys is None:
            raise TypeError("do not keep the game in an attribute, since every hook is given it")
        return self.copy()

    def __copy__(self) -> Game:
        return self.copy()

    def code(self) -> str:
        """The run so far, for `pyxman watch`, `pyxman verify` or a friend's BEAT IT."""
        if not self._origin or self._keys is None:
            raise RuntimeError("only a game from new_game has a code")
        return self._origin.code(bytes(self._keys), self._game)

    # How it stands

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def phase(self) -> str:
        """One of "ready", "play", "choose", "dying", "clear" and "over"."""
        return self._game.phase_name

    @property
    def won(self) -> bool:
        return self._game.won

    @property
    def options(self) -> tuple[str, ...]:
        """The names that are on offer, while the phase is "choose"."""
        return self._game.offers[0].names if self._game.offers else ()

    @property
    def keys(self) -> str:
        """What is held, as letters from "LRUDA". "A" is the action button."""
        return letters_from_keys(self._game.keys)

    @property
    def score(self) -> int:
        return self._game.score

    @property
    def lives(self) -> int:
        """This includes the one in play."""
        return self._game.lives

    @property
    def level(self) -> int:
        return self._game.level.number

    @property
    def ticks(self) -> int:
        """All the ticks since the game began."""
        return self._game.ticks

    @property
    def clock(self) -> int:
        """The ticks of this life in which the actors have moved."""
        return self._game.life.clock

    @property
    def fright(self) -> int:
        """The ticks until the ghosts stop being frightened, or 0."""
        return self._game.life.ghost_clock.fright

    @property
    def player(self) -> Actor:
        return describe(self._game, self._game.life.pac)

    @property
    def ghosts(self) -> tuple[Actor, ...]:
        return tuple([describe(self._game, ghost) for ghost in self._game.life.ghosts])

    @property
    def pellets(self) -> frozenset[Cell]:
        """The cells that hold a pellet or a power pellet."""
        width, kinds = self._game.maze.board.width, self._game.level.pellets.dump()
        return Cells([(n % width, n // width) for n, kind in enumerate(kinds) if kind])

    @property
    def pellets_left(self) -> int:
        return self._game.level.left

    @property
    def power_pellets(self) -> frozenset[Cell]:
        width, kinds = self._game.maze.board.width, self._game.level.pellets.dump()
        return Cells((n % width, n // width) for n, k in enumerate(kinds) if k == POWER_DOT)

    @property
    def fruit(self) -> Cell | None:
        fruit = self._game.life.fruit
        return cell_of(fruit.at) if fruit else None

    @property
    def extras(self) -> dict[str, tuple[Cell, ...]]:
        """Where the things are that only this kind of game has, by their names."""
        return self._game.goal.extras()

    def mod(self, name: str) -> Any:
        """The mod in the file of that name, to read. If the file has several, the first."""
        for mod in self._game.mods.all if self._game.mods else ():
            if mod.__module__.partition(".")[2] == name:
                return mod
        raise ValueError(f"this game has no mod called {name!r}")

    # The maze

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height, in cells."""
        return self._game.maze.board.width, self._game.maze.board.height

    @property
    def walls(self) -> frozenset[Cell]:
        """The cells that the player can never enter, which take in the ghosts' house."""
        return _walls(self._game.maze.board)

    def cells(self, symbols: str) -> list[Cell]:
        """The cells that have this symbol of a mod's, or any of these, in reading order."""
        return [cell for symbol, cell in self._game.maze.board.symbols if symbol in symbols]

    def symbol(self, cell: Cell) -> str | None:
        """The mod's symbol in a cell, if it has one."""
        return self._game.life.level.maze.symbols.get(_plain(cell))

    def ways(self, cell: Cell, actor: Actor | None = None) -> str:
        """The ways out of a cell that no wall closes, nor any mod to that actor, from "ULDR"."""
        maze, mods, cell = self._game.maze, self._game.mods, _plain(cell)
        if not (0 <= cell[1] < maze.board.height and 0 <= cell[0] * CELL - maze.left < maze.across):
            return ""
        ways = maze.exits(cell)
        if actor and mods and actor.state not in ("house", "eyes"):
            ways = mods.unblocked(actor._replace(cell=cell), ways)
        return "".join([LETTERS[way] for way in ways])

    def beside(self, cell: Cell, way: str) -> Cell:
        """The next cell that way, through a tunnel if need be."""
        return self._game.maze.beside(_plain(cell), _direction(way))

    # What a mod may do. A bot's game that any of these has changed has no code.

    def add_points(self, points: int, cell: Cell | Actor | None = None, words: str = "") -> None:
        """With a `cell`, the points or the `words` pop up there. The score never goes below 0."""
        game = self._changed()
        points = max(whole_number("points", points), -game.score)
        if cell is not None:
            cell = cell.cell if isinstance(cell, Actor) else _plain(cell)
        shown = str(words or (points if cell else ""))
        at = centre(cell) if cell else game.pac.point
        bonus = TickEvent(Kind.BONUS, at, points, words=shown)
        game.unreported += (bonus, *game.add_points([bonus]))

    def move(self, who: Actor, cell: Cell, heading: str | None = None) -> None:
        """Put the player, or a ghost that is out in the maze, at the centre of a cell."""
        mover = self._actor(who)
        cell = self._floor(cell)
        if not mover.in_maze:
            return
        if isinstance(mover, Ghost):
            mover.plan, mover.planned_cell = None, cell
        mover.place(centre(cell))
        mover.heading = _direction(heading) if heading else mover.heading

    def stun(self, who: Actor, ticks: int) -> None:
        """Make an actor stand still for so many ticks. A stunned ghost is harmless."""
        stunned = self._actor(who)
        if stunned.in_maze:
            stunned.stunned = max(int(ticks), 0)

    def catch(self, who: Actor) -> None:
        """The player loses a life. A ghost goes home as a pair of eyes, for no points."""
        game, caught = self._game, self._actor(who)
        if not isinstance(caught, Ghost):
            game.life.is_caught = True
        elif caught.state is ROAMING:
            caught.be_eaten(game.maze, game.rules.instant_return)

    def frighten(self, ticks: int, ghosts: Iterable[Actor] | None = None) -> None:
        """Frighten all the ghosts for so many ticks, as a power pellet does, or only these."""
        life, ticks = self._changed().life, max(int(ticks), 0)
        if ghosts is None:
            life.frighten(ticks)
            return
        some = [life.ghosts[ghost.number] for ghost in ghosts if not ghost.is_player]
        if ticks and (some := [ghost for ghost in some if not ghost.eaten]):
            clock = life.ghost_clock  # there is only one, so they share any fright that is running
            if not clock.fright:
                life.chain = 0
            clock.fright = max(clock.fright, ticks)
            for ghost in some:
                ghost.frightened = ghost.must_reverse = True

    def add_ghost(self, name: str) -> None:
        """One of the cast or of the game's guests joins, until this life or this maze ends."""
        game = self._changed()
        rules = game.rules
        personas = {rules.names[persona]: persona for persona in rules.cast + rules.guests}
        if name not in personas:
            raise ValueError(f"{name!r} is not among the ghosts, who are {', '.join(personas)}")
        if len(game.ghosts) < MAX_GHOSTS:
            ghost = Ghost(game.maze, len(game.ghosts), personas[name])
            ghost.rest = REST_TICKS if ghost.state is WAITING else 0
            game.ghosts.append(ghost)

    def lure(self, cell: Cell, heading: str, ticks: int) -> None:
        """For so many ticks, the ghosts hunt as if the player were there, and facing that way."""
        life = self._changed().life
        life.lure, life.lure_ends = (_plain(cell), _direction(heading)), life.clock + int(ticks)

    def eat(self, cell: Cell) -> None:
        """The player eats whatever pellet is in a cell, wherever he is."""
        game = self._changed()
        game.unscored += tuple(game.life.eat(_plain(cell)))

    def put_pellet(self, cell: Cell) -> None:
        """It must be eaten too, before the maze is clear. A cell in the house takes none."""
        game, cell = self._changed(), _plain(cell)
        if game.maze.board.contains(cell) and game.maze.board.at(cell) in CORRIDOR:
            game.level.put(cell)

    def put_fruit(self, cell: Cell | None) -> None:
        """Move the fruit there, or bring one for the usual time. With None, it goes."""
        game = self._changed()
        life, row = game.life, game.level.difficulty
        if cell is None:
            life.fruit = None
            return
        cell = _plain(cell)
        if game.maze.board.contains(cell) or not self.ways(cell):  # it may go through a tunnel
            cell = self._floor(cell)
        if life.fruit:
            life.fruit = life.fruit._replace(at=centre(cell))
        elif row.fruit:
            life.fruit = new_fruit(row, centre(cell), game.seed, life.clock)

    def add_life(self) -> None:
        game = self._changed()
        if not game.over:
            game.lives += 1
            game.unreported += (TickEvent(Kind.EXTRA_LIFE, game.pac.point),)

    def clear(self) -> None:
        """This maze is cleared, whatever is left in it. No points come with that."""
        self._changed().life.is_cleared = True

    def win(self) -> None:
        """The game ends, as won. It is `over` once its flourish has played."""
        game = self._changed()
        if not (game.over or game.won):
            game.won, game.offers = True, ()
            game.unreported += (TickEvent(Kind.WON, game.pac.point),)

    def offer(self, title: str, options: Iterable[Written]) -> None:
        """Stop for a choice of two to four: each a name, or `(name, line, icon)`."""
        game = self._changed()
        owner = game.mods.place_of_caller() if game.mods and self._keys is None else None
        offer = new_offer(title, options, owner)
        if not (game.over or game.won):
            game.offers += (offer,)

    def random(self, count: int) -> int:
        """A number from 0 to `count - 1`, which is the same every time that the run is replayed."""
        if count < 1:
            raise ValueError(f"there must be at least one number to choose from, not {count}")
        return self._changed().mod_rng.below(_plain_number(count))

    def sound(
        self, notes: str, tones: str = "p", volumes: str = "5", effects: str = "n", speed: int = 4
    ) -> None:
        """Play a sound, written as for Pyxel's `Sound.set`. It takes none of Pyxel's 64 slots."""
        game = self._changed()
        written = "".join(f"{notes}|{tones}|{volumes}|{effects}|{speed}".lower().split())
        if not SOUND.fullmatch(written):
            raise ValueError('a sound is written like sound("c3 e3 g#3 r", "p", "5", "n", 4)')
        game.unreported += (TickEvent(Kind.SOUND, game.pac.point, words=written),)

    def _tick(self, keys: int) -> list[Event]:
        if self._keys is None:
            raise RuntimeError("a mod cannot step the game that it is in")
        if self._game.over:
            return []
        self._keys.append(keys)
        happened = self._game.tick(keys)
        return public_events(happened) if happened else []

    def _changed(self) -> GameState:
        if not self._may_change:
            raise RuntimeError("this hook may look at the game, but not change it")
        return self._game

    def _actor(self, who: Actor) -> Mover:
        life = self._changed().life
        return life.pac if who.is_player else life.ghosts[who.number]

    def _floor(self, cell: Cell) -> Cell:
        board, cell = self._game.maze.board, _plain(cell)
        if not board.contains(cell) or board.at(cell) not in CORRIDOR:
            raise ValueError(f"{cell} is not a corridor of this maze")
        return cell


def whole_number(name: str, value: object) -> int:
    if not isinstance(value, Integral):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return int(value)


def _plain_number(value: Any) -> Any:
    """NumPy's integers overflow, so they are kept out of the rules."""
    return int(value) if isinstance(value, Integral) else value


def _plain(cell: Cell) -> Cell:
    try:
        x, y = cell
    except (TypeError, ValueError):
        raise ValueError(f"a cell is written like (3, 4), not {cell!r}") from None
    return (x, y) if type(x) is type(y) is int else (_plain_number(x), _plain_number(y))


@lru_cache(maxsize=32)
def _walls(board: Board) -> Cells:
    steps = board.distances([board.player], possible_links(board.symbols))
    width = board.width
    return Cells((n % width, n // width) for n, far in enumerate(steps) if far == UNREACHED)


@cache
def _held(keys: str) -> int:
    if not isinstance(keys, str) or set(keys.upper()) - set(KEY_LETTERS):
        raise ValueError(f'keys are letters from "LRUDA", not {keys!r}')
    return keys_from_letters(keys.upper())


def _direction(way: str) -> Direction:
    if len(way) != 1 or way not in LETTERS:
        raise ValueError(f'a way is one of "L", "R", "U" and "D", not {way!r}')
    return Direction(LETTERS.index(way))
