"""One player's game, or two that take turns."""

from ..part import Part
from .events import Event, Kind, kinds
from .game import OVER, Game


class Match(Part):
    def __init__(self, games: list[Game]) -> None:
        self.games = games
        self.turn = 0

    @property
    def game(self) -> Game:
        return self.games[self.turn]

    def tick(self, keys: int) -> list[Event]:
        events = self.game.tick(keys)
        if events and Kind.LIFE_LOST in kinds(events):
            other = (self.turn + 1) % len(self.games)
            if self.games[other].phase is not OVER:
                self.turn = other
        return events
