"""A run as it is kept or sent: its setup and keys, who played it, and what came of it."""

from typing import NamedTuple

from ..rules.minds import MINDS
from ..rules.onek import OneK
from .cart import Engine, cart
from .digest import digest_of
from .run import Run
from .setup import Setup, Standing


class Replay(NamedTuple):
    setup: Setup
    keys: bytes
    standings: tuple[Standing, ...]  # each player's, after the last key. A claim, until replayed.
    digest: int  # of the cart's data that it was played with
    speed: int = 100
    initials: str = ""
    date: str = ""

    @classmethod
    def of(cls, run: Run, speed: int = 100, initials: str = "", date: str = "") -> "Replay":
        digest = digest_of(run.setup.game, own_maze=bool(run.setup.board))
        return cls(run.setup, bytes(run.keys), standings_of(run), digest, speed, initials, date)

    @property
    def best(self) -> Standing:
        """The winner's, if two played."""
        return max(self.standings)

    @property
    def title(self) -> str:
        game = cart().games.get(self.setup.game)
        return game.title if game else self.setup.game.upper()

    def obstacle(self) -> str:
        """Why this cart cannot replay it; "" if it can."""
        setup = self.setup
        game = cart().games.get(setup.game)
        if not game or setup.mind not in MINDS:
            return "it is of a game that this cart does not have"
        if self.digest != digest_of(setup.game, own_maze=bool(setup.board)):
            return "it was played with other mazes, speeds or rules than this cart's"
        takes_two = game.engine is Engine.MAIN and not game.is_race
        if (setup.board and not game.takes_boards) or (setup.players > 1 and not takes_two):
            return "that game cannot be played in that way"
        return ""

    def mismatch(self, run: Run) -> str:
        """Once its keys have been played again, how the outcome differs; "" if it does not."""
        if (standings := standings_of(run)) == self.standings:
            return ""
        claimed, found = self.best, max(standings)
        if claimed.score == found.score:
            return f"its keys give {found.score}, but not the level and lives that it claims"
        return f"it claims {claimed.score}, but its keys give {found.score}"


def standings_of(run: Run) -> tuple[Standing, ...]:
    if isinstance(game := run.state, OneK):
        return (Standing(game.total - game.left, 1, int(game.alive)),)
    return tuple(Standing(game.score, game.stage.number, game.lives) for game in run.match.games)
