"""The recent past of a game, for rewinding: a copy now and then, and the keys in between."""

from collections import deque

from .game import Game
from .levels import FPS

STRIDE = 20  # ticks between copies
SECONDS = 90


class History:
    def __init__(self, game: Game) -> None:
        self.marks: deque[tuple[Game, list[int]]] = deque(maxlen=SECONDS * FPS // STRIDE + 1)
        self.marks.append((game.copy(), []))

    @property
    def earliest(self) -> int:
        return self.marks[0][0].ticks

    def tick(self, game: Game, keys: int) -> None:
        """Play one tick of the game, and remember it. Any later past is forgotten."""
        while self.marks[-1][0].ticks > game.ticks:
            self.marks.pop()
        mark, played = self.marks[-1]
        played[game.ticks - mark.ticks :] = [keys]
        game.tick(keys)
        if len(played) == STRIDE:
            self.marks.append((game.copy(), []))

    def at(self, tick: int) -> Game:
        """A copy of the game as it was after that tick, or as long ago as is remembered."""
        tick = max(tick, self.earliest)
        mark, played = self.marks[(tick - self.earliest) // STRIDE]
        game = mark.copy()
        for keys in played[: tick - mark.ticks]:
            game.tick(keys)
        return game
