"""What a feature may add to the rules. Its `rules.py` sets `HOOKS` to one of these."""

from functools import cache

from ..boards.board import Board
from ..feature_table import load_hooks
from .cart import GameSpec
from .mode import Mode


class RuleHooks:
    """Override whichever are wanted. Nothing here may import Pyxel."""

    def mode(self, spec: GameSpec) -> Mode | None:
        """The feature's own way to play this game, if its table in cart.toml asks for one."""
        return None

    def check(self) -> None:
        """Read all of the feature's keys in cart.toml, and raise CartError for any mistake."""

    def reminders(self) -> list[str]:
        """Lines for the end of a build, about anything to do before the cart is published."""
        return []

    def count_mazes(self, data: bytes, legend: str | None) -> int:
        """How many mazes `import_maze` can choose from. May raise BoardError."""
        return 0

    def import_maze(
        self, data: bytes, legend: str | None, wary: bool, number: int | None = None
    ) -> tuple[Board, list[str]] | None:
        """The maze in any file, with remarks on how it was read. May raise BoardError.

        Be `wary` of a file from outside the cart, which may look like Pyxman's only by chance.
        If the file holds several, `number` picks one, counting from 1.
        """
        return None


@cache
def rule_hooks() -> list[RuleHooks]:
    return load_hooks("rules")
