"""All that a game depends on, apart from the keys."""

from typing import Any, NamedTuple

from ..boards.board import Board
from ..boards.reader import read_board
from ..boards.writer import write_board
from ..rules.collisions import SAME_CELL, SAME_CELL_OR_SWAP
from ..rules.maze import Maze
from ..rules.minds import MINDS
from ..rules.ruleset import Ruleset
from ..rules.steering import Style
from .cart import GameSpec, World, cart
from .courses import Only
from .rulesets import own_rules

MAX_LEVEL = 999


class Standing(NamedTuple):
    score: int
    level: int
    lives: int


class Setup(NamedTuple):
    game: str  # or a lesson's name
    seed: int
    level: int
    players: int
    board: Board | None  # None: the game's own mazes
    mind: str
    steering: Style
    lives: int
    quirks: bool
    carried: tuple[Standing, ...] = ()  # how each player begins, if not from nothing

    @classmethod
    def of(cls, game: str | None = None, **choices: Any) -> "Setup":
        """A game as it usually is, but for these choices. None chooses nothing."""
        for_mazes = cart().maze_game if choices.get("board") else None
        game = game or (for_mazes or cart().main_game).name
        rules = own_rules(game)
        mind = next(name for name in MINDS if MINDS[name] is rules.mind)
        usual = cls(game, 0, 1, 1, None, mind, rules.steering, rules.lives, True)
        setup = usual._replace(
            **{key: value for key, value in choices.items() if value is not None}
        )
        return setup._replace(steering=Style(setup.steering))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Setup":
        board = read_board(data["board"].encode()).board if data.get("board") else None
        carried = tuple(Standing(*numbers) for numbers in data.get("carried", ()))
        return cls.of(**{**data, "board": board, "carried": carried})

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"board": write_board(self.board) if self.board else None}

    @property
    def spec(self) -> GameSpec:
        """A lesson looks and sounds like the main game."""
        return cart().games.get(self.game) or cart().main_game

    @property
    def has_own_mind(self) -> bool:
        """Whether its ghosts think as they usually do in this game."""
        return MINDS[self.mind] is own_rules(self.game).mind

    def world(self, level: int) -> World:
        return self.spec.world(level)

    def rules(self) -> Ruleset:
        rules = own_rules(self.game)
        rules = rules._replace(mind=MINDS[self.mind], steering=self.steering, lives=self.lives)
        if self.board:
            rules = rules._replace(course=Only(Maze(self.board)))
        if not self.quirks:
            mended = SAME_CELL_OR_SWAP if rules.collisions is SAME_CELL else rules.collisions
            rules = rules._replace(overflow=False, collisions=mended)
        return rules
