"""A run as it is kept or sent: its setup and keys, who played it, and what came of it."""

from typing import NamedTuple

from ..rules.match import Standing
from ..rules.minds import MINDS
from .cart import cart
from .days import today
from .digest import digest_of
from .mod_files import symbols_of
from .run import Run
from .setup import Setup


class Replay(NamedTuple):
    setup: Setup
    keys: bytes
    standings: tuple[Standing, ...]  # where the keys led; only a claim until they are replayed
    digest: int  # stands for the mazes and figures that it was played with
    speed: int = 100
    initials: str = ""
    date: str = ""

    @classmethod
    def of(cls, run: Run, speed: int = 100, initials: str = "", date: str = "") -> "Replay":
        digest = digest_of(run.setup.game, own_maze=bool(run.setup.board))
        date = date or (today() if run.setup.spec.daily else "")  # it is ranked only on its day
        return cls(run.setup, bytes(run.keys), run.state.standings(), digest, speed, initials, date)

    @property
    def best(self) -> Standing:
        """The player's standing, or the winner's if two played."""
        return max(self.standings)

    @property
    def title(self) -> str:
        game = cart().games.get(self.setup.game)
        return game.title if game else self.setup.game.upper()

    def why_unplayable(self) -> str:
        """Why this cart cannot replay the run, or "" if it can."""
        setup = self.setup
        if setup.game not in cart().games or setup.mind not in MINDS:
            return "it is of a game that this cart does not have"
        if self.digest != digest_of(setup.game, own_maze=bool(setup.board)):
            return "it was played with other mazes, speeds or rules than this cart's"
        game_type = setup.game_type
        if setup.board and set(dict(setup.board.symbols)) - set(symbols_of(game_type.spec)):
            return "its maze needs a mod that this game does not have"
        chosen = {"board": setup.board, "players": setup.players > 1}
        if not all(game_type.allows(choice) for choice in chosen if chosen[choice]):
            return "that game cannot be played in that way"
        return ""

    def mismatch(self, run: Run) -> str:
        """Once its keys have been played again, how the outcome differs; "" if it does not."""
        if (standings := run.state.standings()) == self.standings:
            return ""
        claimed, found = self.best, max(standings)
        if claimed.score == found.score:
            return f"its keys give {found.score}, but not the level and lives that it claims"
        return f"it claims {claimed.score}, but its keys give {found.score}"
