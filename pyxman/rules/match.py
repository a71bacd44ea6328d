"""One player's game, or two that take turns."""

from .game import OVER, Event, Game


class Match:
    def __init__(self, games: list[Game]) -> None:
        self.games = games
        self.turn = 0
        self.game = games[0]

    @property
    def over(self) -> bool:
        return self.game.phase == OVER

    def tick(self, keys: int) -> None:
        self.game.tick(keys)
        if self.game.events and Event.LIFE_LOST in self.game.events:
            other = (self.turn + 1) % len(self.games)
            if self.games[other].phase != OVER:
                self.turn, self.game = other, self.games[other]
