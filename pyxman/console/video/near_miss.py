"""Notices a ghost that all but caught him. The rules know nothing of it."""

from ...rules.game import PLAY, Game

NEAR, AWAY = 9, 14  # units, across plus down. Corridors with a wall between are 16 apart.


class NearMisses:
    def __init__(self) -> None:
        self.near: set[int] = set()

    def escaped(self, game: Game) -> bool:
        """Call every few ticks. True once for each hunter that came near and is now well away."""
        if game.phase is not PLAY:
            self.near.clear()
            return False
        escaped, here, gap = False, game.pac.point, game.maze.gap
        for ghost in game.ghosts:
            apart = gap(here, ghost.point)
            if apart > NEAR and ghost.index not in self.near:
                continue
            if ghost.blue or not ghost.solid:
                self.near.discard(ghost.index)
            elif apart < AWAY:
                self.near.add(ghost.index)
            else:
                self.near.remove(ghost.index)
                escaped = True
        return escaped
