"""One player's game, or two that take turns."""

from collections.abc import Sequence
from typing import NamedTuple

from ..copyable import Copyable
from .events import Event, Kind, kinds
from .game import OVER, Game
from .pellets import Pellets


class Standing(NamedTuple):
    """How far one player has got."""

    score: int
    level: int
    lives: int


class Match(Copyable):
    def __init__(self, games: list[Game]) -> None:
        self.games = games
        self.turn = 0

    @property
    def game(self) -> Game:
        return self.games[self.turn]

    @property
    def over(self) -> bool:
        return self.games[self.turn].phase is OVER

    def standings(self) -> tuple[Standing, ...]:
        return tuple(Standing(game.score, game.stage.number, game.lives) for game in self.games)

    def keep_pellets_in(self, homes: Sequence[Pellets]) -> None:
        for game, home in zip(self.games, homes, strict=True):
            game.stage.keep_pellets_in(home)

    def tick(self, keys: int) -> list[Event]:
        events = self.games[self.turn].tick(keys)
        if events and Kind.LIFE_LOST in kinds(events):
            other = (self.turn + 1) % len(self.games)
            if self.games[other].phase is not OVER:
                self.turn = other
        return events
