"""Actors and events as a mod or a bot sees them: values that cannot change the game."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ..directions import LETTERS, Cell
from .events import Kind, TickEvent
from .ghost import ROAMING, Ghost
from .mover import Mover
from .units import cell_of

if TYPE_CHECKING:
    from .game import GameState


class Actor(NamedTuple):
    """The player or a ghost, as it is at this moment."""

    cell: Cell
    heading: str  # one of "L", "R", "U" and "D"
    is_player: bool
    name: str  # "player", or a ghost's key in the cast, such as "blinky"
    state: str  # "player", or for a ghost: "house", "scatter", "chase", "frightened" or "eyes"
    stunned: int  # ticks left
    number: int  # its place in `game.ghosts`, or -1 for the player
    point: tuple[int, int]  # where it is exactly, in eighths of a cell


class Event(NamedTuple):
    """Something that has happened."""

    kind: str  # such as "pellet", "power", "ghost_eaten", "caught", "cleared" or "bonus"
    cell: Cell
    points: int
    words: str  # those that a mod gave with a bonus


def describe(game: GameState, who: Mover) -> Actor:
    heading = LETTERS[who.heading]
    if not isinstance(who, Ghost):
        return Actor(who.cell, heading, True, "player", "player", who.stunned, -1, who.point)
    name, state = game.rules.names[who.persona], ghost_state(game, who)
    return Actor(who.cell, heading, False, name, state, who.stunned, who.index, who.point)


def ghost_state(game: GameState, ghost: Ghost) -> str:
    if ghost.state is not ROAMING:
        return "eyes" if ghost.eaten else "house"
    if ghost.frightened:
        return "frightened"
    return "scatter" if game.life.ghost_clock.scatter else "chase"


def public_events(happened: list[TickEvent]) -> list[Event]:
    return [
        Event(_name_of(event.kind), cell_of(event.at), event.points, event.words)
        for event in happened
        if event.kind is not Kind.SOUND
    ]


@cache
def _name_of(kind: Enum) -> str:
    return kind.name.lower()
