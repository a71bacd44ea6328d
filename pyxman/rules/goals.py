"""What a game is played for. A goal hears what happened, and decides what comes next."""

from ..copyable import Copyable
from ..directions import Cell
from .events import Kind, TickEvent
from .game import CLEAR, DYING, OVER, GameState


class ClearMazes(Copyable):
    """Clear one maze after another, until the lives run out."""

    def judge(self, game: GameState, events: list[TickEvent]) -> list[TickEvent]:
        for event in events:
            if event.kind is Kind.GHOST_EATEN:
                game.frozen_until = game.ticks + game.rules.freeze_ticks
            elif event.kind is Kind.CAUGHT:
                game.enter(DYING, game.rules.dying_ticks)
            elif event.kind is Kind.CLEARED:
                game.enter(CLEAR, game.rules.clear_ticks)
        return events

    def carry_on(self, game: GameState) -> list[TickEvent]:
        where = game.pac.point
        if game.phase is CLEAR:
            game.next_level()
            return [TickEvent(Kind.NEW_LEVEL, where)]
        game.lives -= 1
        if game.lives:
            game.next_life()
        else:
            game.enter(OVER)
        return [TickEvent(Kind.LIFE_LOST, where)]

    def extras(self) -> dict[str, tuple[Cell, ...]]:
        return {}

    def describe(self, game: GameState) -> dict[str, int]:
        return {}
