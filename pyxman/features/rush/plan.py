"""The settings of a race. The `race` table in cart.toml describes each field."""

from typing import NamedTuple

from ...rules.maze import Maze
from .halves import EAST, WEST, Half, Side, joined

TROPHIES = ("BRONZE", "SILVER", "GOLD")


class Plan(NamedTuple):
    halves: tuple[Half, ...]
    ticks: int
    full_train: int
    bites: tuple[int, ...]
    full_bonus: int
    hunters: tuple[int, ...]
    trophies: tuple[int, ...]
    fruit: tuple[str, ...]

    def half(self, number: int, side: Side) -> Half:
        """The course goes round again when it runs out, without its opening pair."""
        if number >= len(self.halves):
            number = 2 + (number - 2) % (len(self.halves) - 2)
        return self.halves[number].on(side)

    def maze(self, level: int, seed: int) -> Maze:
        """The board at the start. With this method, a plan can serve as the rules' MazeSource."""
        return joined(self.half(0, WEST), self.half(1, EAST))

    def trophies_for(self, score: int) -> int:
        return sum(score >= needed for needed in self.trophies)

    def bite(self, chain: int) -> int:
        """The points for the ghost that comes at this place in a chain, counting from 1."""
        return self.bites[min(chain, len(self.bites)) - 1]
