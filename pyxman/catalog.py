"""The games by name, and the choices that start one. Cheap to import, unlike the games."""

import time
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .boards.board import Board


class Listing(NamedTuple):
    title: str
    blurb: str
    takes_boards: bool = True
    intermissions: bool = False
    green_fright: bool = False


GAMES = {
    "pocket": Listing("POCKET", "Small mazes, real ghosts", intermissions=True),
    "arcade": Listing("ARCADE", "The whole 1980 game", intermissions=True),
    "endless": Listing("ENDLESS", "A new maze every level", takes_boards=False),
    "daily": Listing("DAILY", "Today's mazes, for everyone", takes_boards=False),
    "1k": Listing("1K", "After a 1020-byte PICO-8 cart", takes_boards=False),
    "js1k": Listing("JS1K", "After feiss's JS1K 2019 entry"),
    "web99": Listing("WEB 99", "After Matt Platts' 1999 game"),
    "web16": Listing("WEB 16", "After Matt Platts' 2016 game"),
    "lac": Listing("LAC", "After the spreadsheet Lac-Man", green_fright=True),
}


class Setup(NamedTuple):
    """What to play. None means the game's own."""

    game: str = "pocket"
    board: "Board | None" = None
    mind: str | None = None
    steering: str | None = None
    level: int = 1
    seed: int | None = None
    players: int = 1


def today() -> str:
    """The UTC date, which turns at the same moment for everyone."""
    return time.strftime("%Y-%m-%d", time.gmtime())


def daily_seed() -> int:
    return int(today().replace("-", ""))
