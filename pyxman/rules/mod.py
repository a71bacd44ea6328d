"""The base class of a mod, and the pen that it draws with. docs/mods.md describes both."""

from collections.abc import Iterable
from typing import Protocol

from ..directions import Cell
from .api import Game
from .offers import Written
from .snapshots import Actor, Event


class Pen(Protocol):
    """Says where things are on the screen. Draw there with it, or with Pyxel's own calls."""

    size: int  # of a cell, in pixels: 8, or less in a large maze
    calm: bool  # the player has asked for no flashing

    def xy(self, place: Cell | Actor) -> tuple[int, int]:
        """The pixel at the centre of a cell or an actor."""

    def sprite(self, place: Cell | Actor, u: int, v: int, w: int = 7, h: int = 7) -> None:
        """Draw that part of the sprite sheet, centred there. A negative `w` or `h` flips it."""


class Mod:
    """A new rule. Override the hooks that it needs, and keep its state in its own attributes.

    One is made for each player's game. The engine copies it, so it never thinks of rewinding.
    """

    symbols = ""  # the characters that it gives a meaning in a maze; each is floor, with no pellet
    unseen = ""  # those of its symbols that are only markers, and are not shown
    local = False  # if true, it is asked nothing in a maze that has none of its symbols
    icon: tuple[int, int] | None = None  # where in the sheet a 7x7 sprite for it begins
    hint = ""  # one line for READY, in the first maze that has its symbols

    def new_level(self, game: Game) -> None:
        """A maze is about to be played. `new_life` follows."""

    def new_life(self, game: Game) -> None:
        """Everyone is on their start: in a new maze, or after a death."""

    def press(self, game: Game) -> None:
        """The action button has gone down. A game has the button if a mod has this hook."""

    def tick(self, game: Game) -> None:
        """The actors are about to move."""

    def enter(self, game: Game, actor: Actor) -> None:
        """The player, or a ghost that is out in the maze, has come into another cell."""

    def hear(self, game: Game, event: Event) -> None:
        """Something has happened in this tick."""

    def chosen(self, game: Game, name: str) -> None:
        """The player has picked from this mod's offer."""

    def steer(self, game: Game, ghost: Actor, ways: str) -> str | None:
        """Return one of these ways out of the ghost's cell, or None to leave it to him."""
        return None

    def spares(self, game: Game, ghost: Actor) -> bool:
        """A ghost is about to catch the player. Return true to spare him, for this tick."""
        return False

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        """An actor's speed for this tick. 80 is a cell in eight ticks, and 0 stands still."""
        return usual

    # The rest may be asked at any time, so they must change neither the game nor the mod.

    def blocks(self, game: Game, actor: Actor, way: str) -> bool:
        """Whether an actor is kept from leaving its cell that way, although no wall is there."""
        return False

    def links(self, game: Game) -> Iterable[tuple[Cell, Cell]]:
        """Each jump that it makes actors take, from and to, for the bot and the maze's checks."""
        return ()

    def goals(self, game: Game) -> Iterable[Cell]:
        """The cells that a bot should head for. With none, it heads for the pellets."""
        return ()

    def inventory(self, game: Game) -> Iterable[Written]:
        """What the player holds, each written as an option of an offer is."""
        return ()

    def announce(self, game: Game) -> str | tuple[str, tuple[int, int]] | None:
        """A line to show at this READY, alone or with an icon."""
        return None

    def draw(self, game: Game, pen: Pen) -> None:
        """Draw over the walls and the pellets, and under the actors."""

    def draw_over(self, game: Game, pen: Pen) -> None:
        """Draw over the actors."""

    def status(self, game: Game) -> str:
        """A few words for the bottom of the screen."""
        return ""


HOOKS = tuple(name for name, value in vars(Mod).items() if callable(value) and name[0] != "_")


def has_hook(mod: type[Mod], hook: str) -> bool:
    own = getattr(mod, hook)
    return callable(own) and own is not getattr(Mod, hook)
