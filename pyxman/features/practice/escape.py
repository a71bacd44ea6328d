"""Look for a route that a person could take: one that works even if its presses come late.

A route is a few presses, each held until the next. The search plays two copies of the game side by
side, one pressed on time and one as late as is allowed. A route that both survive is then tried
with every mixture of delays. That is cheaper than it sounds, because a turn that is asked for early
enough is taken at the same moment whatever the delay, and games that have come to agree are
played only once.

The generators here yield the work that they have just done, in ticks, so that it can be spread
over frames.
"""

from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ...directions import BUTTON, DX, DY, OPPOSITE, Cell, Direction
from ...foresight.search import TIME_GRAIN
from ...rules.collisions import TOUCH
from ...rules.game import PLAY, GameState
from ...rules.steering import Style
from ...rules.units import CELL, cell_of, centre, moved

COPY_TICKS = 8  # a copy of a game costs about as much as this many ticks
LONGEST_MOVE = 24  # a move that reaches no other cell ends after this many ticks
STRAYED = 4 * CELL  # a late Pac-Man this far from the punctual one has missed a turn
MOST_GAMES = 30  # a route whose delays lead to more different games than this is too delicate
SIGHT = 5  # a ghost within this many cells makes a way look worse
FAR = 1000  # more cells than any maze has across and down


@dataclass(eq=False)
class Move:
    """One press of a route, and where it leads."""

    keys: int
    ends: int  # the move ends this many ticks after the route's start
    on_time: GameState  # the game after it, if every press came on time
    delayed: GameState  # the game after it, if every press came as late as is allowed
    untried: list[int]  # keys for the next move, the best first
    games: list[GameState]  # one for each outcome of the delays so far; empty until they are tried


class EscapeSearch:
    """A depth-first search from one moment, a cell a move. `keys` is what it found."""

    def __init__(self, start: GameState, length: int, late: int) -> None:
        self.start, self.length, self.late = start, length, late
        self.keys: list[int] = []  # the keys to hold in each tick

    def search(self) -> Iterator[int]:
        start = self.start
        first = Move(start.keys, 0, start, start, _choices(start, True), [start])
        path, tried = [first], set()
        while path:
            last = path[-1]
            if last.ends >= self.length:
                for before, move in pairwise(path):
                    move.games = move.games or (yield from self._every_delay(before, move))
                    if not move.games:
                        del path[path.index(move) :]
                        break
                else:
                    for before, move in pairwise(path):
                        self.keys += [move.keys] * (move.ends - before.ends)
                    return
            elif last.untried:
                move, safe = self._move(last, last.untried.pop(0))
                yield 2 * (move.ends - last.ends + COPY_TICKS)
                pac, pressed = move.on_time.pac, move.on_time.life.pressed_at
                mark = move.ends // TIME_GRAIN, move.keys, pac.cell, pac.heading, pressed
                if safe and mark not in tried:
                    tried.add(mark)
                    move.untried = _choices(move.on_time, pac.halted)
                    path.append(move)
            else:
                path.pop()

    def _move(self, last: Move, keys: int) -> tuple[Move, bool]:
        """Hold the keys into another cell, and for long enough that presses keep their order."""
        on_time, delayed = last.on_time.copy(), last.delayed.copy()
        delay = self.late if keys != last.keys else 0
        for tick in range(1, LONGEST_MOVE + 1):
            safe = _survives(on_time, keys) and _survives(
                delayed, keys if tick > delay else last.keys
            )
            if not safe or (tick > delay and on_time.pac.cell != last.on_time.pac.cell):
                break
        move = Move(keys, last.ends + tick, on_time, delayed, [], [])
        return move, safe and _near(on_time, delayed)

    def _every_delay(self, before: Move, move: Move) -> Generator[int, None, list[GameState]]:
        """All the games that a move can lead to, or none if any of them goes wrong."""
        ticks, games = move.ends - before.ends, {}
        delays = [0] if move.keys == before.keys else [0, self.late, *range(1, self.late)]
        for start in before.games:
            prints = []
            for delay in delays:
                game = start.copy()
                safe = _survives(game, before.keys, delay) and _survives(
                    game, move.keys, ticks - delay
                )
                yield ticks + COPY_TICKS
                prints.append(_fingerprint(game))
                games[prints[-1]] = game
                if not (safe and _near(game, move.on_time)) or len(games) > MOST_GAMES:
                    return []
                if len(prints) == 2 and prints[0] == prints[1]:
                    break  # the longest delay makes no difference, so nor does a shorter one
        return list(games.values())


def _survives(game: GameState, keys: int, ticks: int = 1) -> bool:
    """Play on, and say whether Pac-Man touched no ghost, even one that the rules let pass."""
    for _ in range(ticks):
        if game.phase is not PLAY:
            break
        game.tick(keys)
        life = game.life
        gap, point = life.maze.gap, life.pac.point
        for ghost in life.ghosts:
            # A scared ghost that is this close and not eaten is being passed through.
            if gap(point, ghost.point) < (2 if ghost.frightened else TOUCH.reach) and ghost.solid:
                return False
    return game.alive


def _near(one: GameState, other: GameState) -> bool:
    return one.maze.gap(one.pac.point, other.pac.point) < STRAYED


def _fingerprint(game: GameState) -> Hashable:
    """Games that agree on this differ only in what no longer matters, such as a press's age."""
    pac, life = game.pac, game.life
    return (
        (pac.point, pac.heading, pac.effort, max(pac.stalled_until, life.clock), pac.halted),
        tuple((g.point, g.heading, g.plan, g.state, g.effort, g.frightened) for g in life.ghosts),
        (life.clock, life.ghost_clock.fright, life.pressed_at, game.score, game.phase),
    )


def _choices(game: GameState, may_reverse: bool) -> list[int]:
    """The keys worth holding. A way out with no press of the button is simpler to follow."""
    plain = _directions(game, may_reverse)
    may_press = game.rules.has_button and not game.keys & BUTTON
    return plain + [keys | BUTTON for keys in plain if may_press]


def _directions(game: GameState, may_reverse: bool) -> list[int]:
    """Keys for the ways out of the next junction, the safest looking first."""
    pac, maze, held = game.pac, game.maze, game.pac.steering.keys
    heading, back = pac.heading, OPPOSITE[pac.heading]
    junction = pac.cell
    for _ in range(SIGHT):
        if set(maze.exits(junction)) != {heading, back}:
            break
        junction = cell_of(maze.wrap(moved(centre(junction), heading, CELL)))
    if game.phase is not PLAY or (junction == pac.cell and not may_reverse):
        return [held]  # it is too late for a change of mind
    threats = [ghost.cell for ghost in game.ghosts if ghost.solid and not ghost.frightened]

    goals = list(game.mods.goals()) if game.mods else []

    def appeal(way: Direction) -> tuple[int, int, bool]:
        safety, to_go = _nearest(junction, way, threats, SIGHT), _nearest(junction, way, goals, FAR)
        return safety, -to_go, way is heading

    ways = sorted((way for way in maze.exits(junction) if way != back), key=appeal, reverse=True)
    # Where he stops without a key, the old one stays down until the turn comes.
    onward = 1 << heading if game.rules.steering is Style.CELL_BY_CELL else 0
    choices = [1 << way | onward for way in ways] + ([1 << back] if may_reverse else [])
    return list(dict.fromkeys([*choices, 1 << heading]))  # the last may be a wait at a wall


def _nearest(cell: Cell, way: Direction, others: list[Cell], most: int) -> int:
    """How far the nearest of them is from the next cell that way."""
    x, y = cell[0] + DX[way], cell[1] + DY[way]
    return min([most, *(abs(x - u) + abs(y - v) for u, v in others)])
