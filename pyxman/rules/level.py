"""What lasts a level, through any deaths: its maze, its pellets and its ghost house."""

from ..copyable import Copyable
from ..directions import Cell
from .maze import Maze
from .pellets import EMPTY, Pellets
from .ruleset import Ruleset


class Level(Copyable):
    def __init__(self, rules: Ruleset, number: int, seed: int, pellets: Pellets) -> None:
        self.number = number
        self.difficulty = rules.difficulty(number)  # its speeds and times
        self.maze = rules.mazes.maze(number, seed)
        self.house = rules.house(self.difficulty, len(rules.cast))
        self.needs_eating = rules.clears == "pellets"
        self.pellets = pellets
        pellets.load(self.maze.board, self.maze.pellets)
        self.total = self.left = pellets.count()

    @property
    def is_eaten(self) -> bool:
        """Whether the last pellet has gone, in a game where that clears the maze."""
        return not self.left and self.needs_eating

    @property
    def elroy_speed(self) -> int:
        """Blinky turns into "Cruise Elroy", and speeds up, when few pellets are left. Else 0."""
        row = self.difficulty
        if self.house.elroy_held or self.left > row.elroy1_dots_left or not self.total:
            return 0
        return row.elroy1_speed if self.left > row.elroy2_dots_left else row.elroy2_speed

    def take(self, cell: Cell) -> int:
        """Remove and return what this cell holds."""
        kind = self.pellets.take(cell) if self.maze.board.contains(cell) else EMPTY
        if kind != EMPTY:
            self.left = self.pellets.count()  # the pellets themselves are the only record
        return kind

    def put(self, cell: Cell) -> None:
        self.pellets.put(cell)
        added = self.pellets.count() - self.left
        self.total, self.left = self.total + added, self.left + added

    def swap(self, maze: Maze, kinds: bytes) -> None:
        """Play on in another maze of the same size, with these pellets."""
        self.maze = maze
        self.pellets.load(maze.board, kinds)
        self.total = self.left = self.pellets.count()

    def keep_pellets_in(self, home: Pellets) -> None:
        home.load(self.maze.board, self.pellets.dump())
        self.pellets = home
