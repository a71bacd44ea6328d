"""When the four hunters come out. Once out, they are the ghosts of any other game."""

from ...part import Part
from ...rules.events import Event
from ...rules.game import Game
from ...rules.ghost import WAITING, Ghost
from ...rules.house import House
from ...rules.units import CELL
from .events import RushKind
from .train import Train

WARNING_TICKS = 75  # the least that its way in is marked before it comes
REST_TICKS = 150  # from one hunter's coming, or a feast or a hit, to the next warning
ELBOW_ROOM = 7 * CELL  # it waits until he is this far from its gate, across plus down


class ShutHouse(House):
    """It lets nobody out by itself."""

    def tick(self, ghosts: list[Ghost]) -> None:
        pass


class Hunters(Part):
    def __init__(self, due_after: tuple[int, ...]) -> None:
        self.due_after = due_after  # halves redrawn, by hunter
        self.coming: int | None = None  # the one whose way in is marked
        self.since = 0  # the tick on which the warning, or the rest, began

    def tick(self, game: Game, halves: int, train: Train) -> list[Event]:
        if game.life.modes.fright:
            self.rest(game)
        elif self.coming is not None:
            self._let_out(game, game.ghosts[self.coming])
        elif game.ticks - self.since >= REST_TICKS:
            for ghost, due in zip(game.ghosts, self.due_after, strict=False):
                if ghost.state is WAITING and halves >= due and not train.carries(ghost.index):
                    self.coming, self.since = ghost.index, game.ticks
                    return [Event(RushKind.HUNTER_COMING, ghost.berth.gate)]
        return []

    def rest(self, game: Game) -> None:
        self.coming, self.since = None, game.ticks

    def _let_out(self, game: Game, ghost: Ghost) -> None:
        (x, y), (gate_x, gate_y) = game.pac.point, ghost.berth.gate
        clear = abs(x - gate_x) + abs(y - gate_y) >= ELBOW_ROOM
        if clear and game.ticks - self.since >= WARNING_TICKS:
            ghost.release()
            self.rest(game)


def send_home(game: Game, ghost: Ghost) -> None:
    game.ghosts[ghost.index] = Ghost(game.maze, ghost.index, ghost.persona)
