"""`new_game`: a game with no window, for a program to play. docs/bots.md describes it."""

import os
from functools import partial
from pathlib import Path

from .boards.board import MAX_GHOSTS
from .games.cart import cart
from .games.catalogue import board_for, main_engine_games, type_of
from .games.codes import run_code
from .games.days import seed_of, today
from .games.replay import Replay
from .games.run import Run
from .games.setup import MAX_LEVEL, Setup
from .rules import api
from .rules.game import GameState
from .rules.minds import MINDS


def new_game(
    game: str | None = None,
    seed: int | None = None,
    level: int = 1,
    maze: str | os.PathLike[str] | None = None,
    ghosts: str | int | None = None,
) -> api.Game:
    """Begin one of the cart's games, or its main game. Bad arguments raise ValueError.

    `maze` is the path of a maze file to play in place of the game's own. `ghosts` is how many
    there are, from 0, or the name of another mind for them, as for `pyxman play --ghosts`.
    """
    name = game or cart().main_game.name
    if name not in cart().games:
        raise ValueError(f"there is no game called {name!r}; there are {', '.join(cart().games)}")
    game_type = type_of(name)
    if game_type.spec not in main_engine_games():
        raise ValueError(f"{name} has rules of its own, which a bot cannot be given")
    if not isinstance(level, int) or not 1 <= level <= MAX_LEVEL:
        raise ValueError(f"level must be from 1 to {MAX_LEVEL}, not {level!r}")
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    if maze is not None and not game_type.allows("board"):
        raise ValueError(f"{name} plays only its own mazes")
    if seed is None and game_type.spec.daily:
        seed = seed_of(today())
    board = None if maze is None else board_for(game_type, Path(maze).read_bytes())[0]
    setup = Setup.of(name, seed=seed, level=level, board=board, **_ghost_choices(ghosts))
    return api.Game(Run(setup, rewinds=False).game, partial(_code, setup), bytearray())


def _ghost_choices(ghosts: str | int | None) -> dict[str, str | int | None]:
    if ghosts is None or ghosts in MINDS:
        return {"mind": ghosts}
    count = 0 if ghosts == "none" else ghosts
    if not isinstance(count, int) or not 0 <= count <= MAX_GHOSTS:
        minds = ", ".join(MINDS)
        raise ValueError(f"ghosts must be from 0 to {MAX_GHOSTS} or one of {minds}, not {ghosts!r}")
    return {"ghost_count": int(count)}


def _code(setup: Setup, keys: bytes, game: GameState) -> str:
    run = Run(setup, keys, rewinds=False)
    run.game.mod_rng = game.mod_rng  # a bot may have drawn numbers of its own from it
    if run.game != game:
        raise ValueError("this game was changed by more than its steps, so no code would replay it")
    return run_code(Replay.of(run, initials="BOT"))
