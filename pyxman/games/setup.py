"""All that a game depends on, apart from the keys."""

from typing import Any, NamedTuple

from ..boards.board import PELLET, POWER, Board
from ..rules.collisions import SAME_CELL, SAME_CELL_OR_SWAP
from ..rules.match import Standing
from ..rules.maze import Maze
from ..rules.minds import MINDS
from ..rules.ruleset import Ruleset
from ..rules.steering import Style
from .cart import GameSpec, World, cart
from .catalogue import maze_game, type_of
from .game_type import GameType
from .maze_sources import OneMaze
from .mod_files import symbols_of
from .world_names import named_world

MAX_LEVEL = 999


class Setup(NamedTuple):
    game: str
    seed: int
    level: int
    players: int
    board: Board | None  # None for the game's own mazes
    mind: str
    steering: Style
    lives: int
    quirks: bool
    carried: tuple[Standing, ...] = ()  # where each player begins, in a game carried over
    ghost_count: int | None = None  # None leaves it to each maze

    @classmethod
    def of(cls, game: str | None = None, **choices: Any) -> "Setup":
        """A game as it usually is, but for these choices. A choice of None is ignored."""
        for_mazes = maze_game() if choices.get("board") else None
        game = game or (for_mazes or cart().main_game).name
        rules = type_of(game).rules
        mind = next(name for name in MINDS if MINDS[name] is rules.mind)
        usual = cls(game, 0, 1, 1, None, mind, rules.steering, rules.lives, True)
        setup = usual._replace(
            **{key: value for key, value in choices.items() if value is not None}
        )
        return setup._replace(steering=Style(setup.steering))

    @property
    def spec(self) -> GameSpec:
        """For a run of a game that this cart lacks, the main game's stands in."""
        return cart().games.get(self.game) or cart().main_game

    @property
    def game_type(self) -> GameType:
        return type_of(self.spec.name)

    @property
    def has_own_mind(self) -> bool:
        """Whether its ghosts are as many as usual in this game, and think as they usually do."""
        return MINDS[self.mind] is self.game_type.rules.mind and self.ghost_count is None

    @property
    def names_worlds(self) -> bool:
        """A maze that the player chose borrows a world's look, but not its name."""
        return len(self.spec.worlds) > 1 and not self.board

    def world(self, level: int) -> World:
        return named_world(self.spec, level)

    def rules(self) -> Ruleset:
        rules = self.game_type.rules
        rules = rules._replace(mind=MINDS[self.mind], steering=self.steering, lives=self.lives)
        rules = rules._replace(ghost_count=self.ghost_count)
        if self.board:
            rules = rules._replace(mazes=OneMaze(Maze(self.board)))
            if symbols_of(self.spec) and not self.board.symbols and self.board.find(PELLET + POWER):
                rules = rules._replace(clears="pellets")  # a player's maze has no exit to reach
        if not self.quirks:
            mended = SAME_CELL_OR_SWAP if rules.collisions is SAME_CELL else rules.collisions
            rules = rules._replace(overflow=False, collisions=mended)
        return rules
