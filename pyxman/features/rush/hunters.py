"""When the hunters come out. Once out, they are the ghosts of any other game."""

from ...copyable import Copyable
from ...rules.events import TickEvent
from ...rules.game import GameState
from ...rules.ghost import WAITING, Ghost
from ...rules.house import House
from ...rules.maze import USUAL_STARTS
from ...rules.units import CELL
from .events import RushKind
from .train import Train

WARNING_TICKS = 75  # a hunter's gate is marked for at least this long before it comes out
REST_TICKS = 150  # no warning comes this soon after a hunter, a feast or a hit
SAFE_DISTANCE = 7 * CELL  # a hunter waits until Pac-Man is this far from its gate, across plus down


class ShutHouse(House):
    """A ghost house that releases nobody, since `Hunters` decides that."""

    def tick(self, ghosts: list[Ghost]) -> None:
        pass


class Hunters(Copyable):
    def __init__(self, due_after: tuple[int, ...]) -> None:
        self.due_after = due_after  # each hunter may come once this many halves have been redrawn
        self.coming: int | None = None  # the index of the hunter whose gate is marked
        self.since = 0  # the tick on which the warning, or the rest, began

    def tick(self, game: GameState, halves: int, train: Train) -> list[TickEvent]:
        if game.life.ghost_clock.fright:
            self.rest(game)
        elif self.coming is not None:
            self._let_out(game, game.ghosts[self.coming])
        elif game.ticks - self.since >= REST_TICKS:
            for ghost in game.ghosts:
                is_due = ghost.state is WAITING and self._is_due(ghost.index, halves)
                if is_due and not train.carries(ghost.index):
                    self.coming, self.since = ghost.index, game.ticks
                    return [TickEvent(RushKind.HUNTER_COMING, ghost.home.gate)]
        return []

    def rest(self, game: GameState) -> None:
        self.coming, self.since = None, game.ticks

    def _is_due(self, index: int, halves: int) -> bool:
        """Four figures serve any cast, since the last repeats. Fewer keep the rest at home."""
        if index < len(self.due_after):
            return halves >= self.due_after[index]
        return len(self.due_after) >= USUAL_STARTS and halves >= self.due_after[-1]

    def _let_out(self, game: GameState, ghost: Ghost) -> None:
        (x, y), (gate_x, gate_y) = game.pac.point, ghost.home.gate
        clear = abs(x - gate_x) + abs(y - gate_y) >= SAFE_DISTANCE
        if clear and game.ticks - self.since >= WARNING_TICKS:
            ghost.release()
            self.rest(game)


def send_home(game: GameState, ghost: Ghost) -> None:
    game.ghosts[ghost.index] = Ghost(game.maze, ghost.index, ghost.persona)
