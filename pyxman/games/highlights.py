"""Near misses and new best scores. The rules make nothing of them, so they become events here."""

from ..rules.events import Kind, TickEvent
from ..rules.game import PLAY, GameState

CLOSE, CLEAR_AWAY = 10, 15  # in units; two corridors with a wall between are 16 apart


class Highlights:
    def __init__(self, best: int = 0) -> None:
        self.best = best  # the score to pass; 0 once it is passed, or if there is none
        self.close: set[int] = set()  # the indexes of the ghosts that have nearly caught him

    def after_tick(self, game: GameState) -> list[TickEvent]:
        life = game.life
        events, pac, maze = [], life.pac.point, life.level.maze
        if 0 < self.best < game.score:
            self.best = 0
            events.append(TickEvent(Kind.HIGH_SCORE, pac))
        for ghost in life.ghosts:
            if game.phase is not PLAY or ghost.frightened or not ghost.solid:
                self.close.discard(ghost.index)
            elif (gap := maze.gap(pac, ghost.point)) <= CLOSE:
                self.close.add(ghost.index)
            elif gap >= CLEAR_AWAY and ghost.index in self.close:
                self.close.remove(ghost.index)
                events.append(TickEvent(Kind.NEAR_MISS, pac))
        return events
