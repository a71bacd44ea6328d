"""What a feature may add to the rules. Its `rules.py` sets `HOOKS` to one of these."""

from functools import cache
from pathlib import Path

from ..boards.reader import FileMaze
from ..feature_table import load_hooks
from .cart import GameSpec
from .game_type import GameType


class RuleHooks:
    """Override whichever are wanted. Nothing here may import Pyxel."""

    lets_players_make_mazes = False  # if so, the build also tries the mods on a plain maze

    def game_type(self, spec: GameSpec) -> GameType | None:
        """The feature's own way to play this game, if its table in cart.toml asks for one."""
        return None

    def check(self) -> None:
        """Read all of the feature's keys in cart.toml, and raise CartError for any mistake."""

    def reminders(self) -> list[str]:
        """Lines for the end of a build, about anything to do before the cart is published."""
        return []

    def tables_for_update(self, old_engine: Path) -> list[str]:
        """What `pyxman update` must add to cart.toml, so that players' saves keep their meaning."""
        return []

    def import_mazes(self, data: bytes, legend: str | None, foreign: bool) -> list[FileMaze]:
        """The mazes in any file, as `maze_files.mazes_in` asks. May raise BoardError."""
        return []


@cache
def rule_hooks() -> list[RuleHooks]:
    return load_hooks("rules")
