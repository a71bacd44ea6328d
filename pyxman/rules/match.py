"""One player's game, or two that take turns."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..copyable import Copyable
from ..directions import DX, DY
from .events import Kind, TickEvent, kinds
from .game import OVER, GameState
from .pellets import Pellets
from .snapshots import ghost_state


class Standing(NamedTuple):
    """How far one player has got."""

    score: int
    level: int
    lives: int


class Match(Copyable):
    win_time = None  # it is played for points

    def __init__(self, games: list[GameState]) -> None:
        self.games = games
        self.turn = 0

    @property
    def game(self) -> GameState:
        return self.games[self.turn]

    @property
    def over(self) -> bool:
        return self.games[self.turn].phase is OVER

    def standings(self) -> tuple[Standing, ...]:
        return tuple(Standing(game.score, game.level.number, game.lives) for game in self.games)

    def keep_pellets_in(self, homes: Sequence[Pellets]) -> None:
        for game, home in zip(self.games, homes, strict=True):
            game.level.keep_pellets_in(home)

    def describe(self) -> dict[str, Any]:
        game = self.game
        actors = (game.pac, *game.ghosts)
        return {
            "actors": [[*actor.cell, DX[actor.heading], DY[actor.heading]] for actor in actors],
            "pellets": game.level.left,
            "alive": game.alive,
            "score": game.score,
            "lives": game.lives,
            "level": game.level.number,
            "phase": game.phase_name,
            "states": [ghost_state(game, ghost) for ghost in game.ghosts],
            **({"options": game.offers[0].names} if game.offers else {}),
            **({"won": True} if game.won else {}),
        } | game.goal.describe(game)

    def ends_trace(self, has_limit: bool) -> bool:
        return self.over

    def tick(self, keys: int) -> list[TickEvent]:
        events = self.games[self.turn].tick(keys)
        if self.over or (events and Kind.LIFE_LOST in kinds(events)):
            other = (self.turn + 1) % len(self.games)
            if self.games[other].phase is not OVER:
                self.turn = other
        return events
