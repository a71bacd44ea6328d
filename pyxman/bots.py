"""`new_game`: a game with no window, for a program to play. docs/bots.md describes it."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from .boards.board import MAX_GHOSTS, Board
from .games.cart import cart
from .games.catalogue import board_for, main_engine_games, type_of
from .games.codes import run_code
from .games.days import seed_of, today
from .games.game_type import GameType
from .games.packing import MOST_LIVES
from .games.replay import Replay
from .games.run import Run
from .games.setup import MAX_LEVEL, Setup
from .pickling import pack, unpack
from .rules import api
from .rules.game import GameState
from .rules.minds import MINDS


def new_game(
    game: str | None = None,
    seed: int | None = None,
    level: int = 1,
    maze: str | os.PathLike[str] | None = None,
    ghosts: str | int | None = None,
    lives: int | None = None,
    mind: str | None = None,
) -> api.Game:
    """Begin one of the cart's games, or its main game. Bad arguments raise ValueError.

    `maze` is the path of a maze file to play in place of the game's own. `ghosts` is how many
    there are, from 0, and `mind` is how they think. Either can be given as `ghosts`.
    """
    name = game or cart().main_game.name
    if name not in cart().games:
        raise ValueError(f"there is no game called {name!r}; there are {', '.join(cart().games)}")
    game_type = type_of(name)
    if game_type.spec not in main_engine_games():
        raise ValueError(f"{name} has rules of its own, which a bot cannot be given")
    if maze is not None and not game_type.allows("board"):
        raise ValueError(f"{name} plays only its own mazes")
    if lives is not None and not game_type.allows("lives"):
        raise ValueError(f"{name} has no lives to choose")
    if seed is None and game_type.spec.daily:
        seed = seed_of(today())
    if isinstance(ghosts, str) and ghosts != "none":
        if ghosts not in MINDS or mind not in (None, ghosts):
            minds = "" if mind else f" or one of {', '.join(MINDS)}"
            raise ValueError(f"ghosts must be from 0 to {MAX_GHOSTS}{minds}, not {ghosts!r}")
        ghosts, mind = None, ghosts
    if mind not in (None, *MINDS):
        raise ValueError(f"mind must be one of {', '.join(MINDS)}, not {mind!r}")
    setup = Setup.of(
        name,
        seed=None if seed is None else api.whole_number("seed", seed),
        level=_within("level", level, 1, MAX_LEVEL),
        board=None if maze is None else _board(game_type, maze),
        ghost_count=_within("ghosts", 0 if ghosts == "none" else ghosts, 0, MAX_GHOSTS),
        lives=_within("lives", lives, 1, MOST_LIVES),
        mind=mind,
    )
    return begin(setup)


def begin(setup: Setup) -> api.Game:
    return api.Game(Run(setup, rewinds=False).game, Origin(setup), bytearray())


class Origin(NamedTuple):
    setup: Setup

    def code(self, keys: bytes, game: GameState) -> str:
        run = Run(self.setup, keys, rewinds=False)
        run.game.mod_rng = game.mod_rng  # a bot may have drawn numbers of its own from it
        if run.game != game:
            raise ValueError(
                "this game has other luck, or changes beyond its steps, so no code would replay it"
            )
        return run_code(Replay.of(run, initials="BOT"))

    def pickled(self, keys: bytes, game: GameState) -> tuple[Any, ...]:
        return _unpickled, (self, keys, pack(game))


def _unpickled(origin: Origin, keys: bytes, packed: bytes) -> api.Game:
    rules = Run(origin.setup, rewinds=False).game.rules  # which also loads the mods
    return api.Game(unpack(packed, rules), origin, bytearray(keys))


def _within(name: str, value: object, least: int, most: int) -> int | None:
    if value is None:
        return None
    if not least <= (number := api.whole_number(name, value)) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def _board(game_type: GameType, maze: str | os.PathLike[str]) -> Board:
    try:
        data = Path(maze).read_bytes()
    except (OSError, TypeError, ValueError) as problem:
        cause = getattr(problem, "strerror", None) or "that is not a path"
        raise ValueError(f"maze must be the path of a maze file, not {maze!r}: {cause}") from None
    return board_for(game_type, data)[0]
