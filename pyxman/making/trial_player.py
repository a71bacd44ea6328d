"""Records games on the source, and plays them again on a built cart, for trial.py."""

import os
import pickle
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import currentframe
from itertools import islice
from pathlib import Path
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple

import pyxel

from ..boards.generate import generate
from ..cart_files import PACKAGE, RESOURCES, CartError
from ..directions import BUTTON, PICK_SHIFT
from ..games.cart import cart
from ..games.catalogue import flexible_games, type_of
from ..games.game_type import GameType
from ..games.hooks import rule_hooks
from ..games.run import Run
from ..games.setup import Setup
from ..rng import Rng
from ..rules.match import Match
from ..rules.mod import Mod
from ..rules.mod_errors import is_mod_file
from ..rules.mod_state import attributes
from .handicapped_bot import handicapped
from .repeatable import check_loading, check_repeatable, mod_files

BOT_TICKS = 3600  # the most that the bot gets to clear a maze
BLUNDER_TICKS, GAME_OVER_TICKS = 400, 3600  # of random keys: after the bot, or to end a game
HOLD_TICKS = 20
SPARE_LIVES = 99


class Recording(NamedTuple):
    setup: Setup
    keys: bytes
    checksum: int  # of how the game stood after every tick


class Step(NamedTuple):
    """A mod is about to run a line."""

    place: str
    checksum: int  # of its variables


def main(folder: str) -> None:
    job, arguments = pickle.loads(Path(folder, "question").read_bytes())
    try:
        result = job(*arguments)
    except CartError as mistake:
        result = mistake
    Path(folder, "answer").write_bytes(pickle.dumps(result))


# On the source


def record() -> list[Recording]:
    """Pyxel has not started here, so a rule that calls on it fails, as it would for a bot."""
    check_loading()
    recordings = []
    for setup in (setup for game in cart().games for setup in _setups(type_of(game))):
        with _explained(setup):
            run, checksum = Run(setup, rewinds=False), 0
            for keys in _keys(run):
                run.tick(keys)
                checksum = _checksum(run, checksum)
            check_repeatable(run, name_of(setup))
        recordings.append(Recording(setup, bytes(run.keys), checksum))
    return recordings


def _setups(game_type: GameType) -> Iterator[Setup]:
    """Every maze; and for mods, a game that is lost, and a maze without their symbols."""
    game = game_type.spec.name
    if game_type.spec not in flexible_games():
        yield Setup.of(game)
        return
    for level in (*range(1, max(len(game_type.spec.mazes), 2) + 1), *dict(game_type.spec.maze_at)):
        yield Setup.of(game, level=level, seed=level, lives=SPARE_LIVES)
    if mod_files(game_type):
        yield Setup.of(game, lives=1)
        if game_type.allows("board") and _players_have_plain_mazes():
            yield Setup.of(game, board=generate(0, 15, 15), lives=SPARE_LIVES)


def _players_have_plain_mazes() -> bool:
    """Their own, or another game's, which MIX YOUR OWN offers."""
    lent = any(game.mazes and not game.mods for game in flexible_games())
    return lent or any(hooks.lets_players_make_mazes for hooks in rule_hooks())


def _keys(run: Run) -> Iterator[int]:
    """Where there are mods, the bot clears the maze. Then random keys and picks try the rest."""
    setup, rng = run.setup, Rng(run.setup.seed)
    is_modded = bool(mod_files(setup.game_type))
    if is_modded and setup.lives > 1:
        for keys in islice(handicapped(run.game), BOT_TICKS):
            yield keys
            if run.over or run.game.level.number > setup.level:
                break
    for tick in range(GAME_OVER_TICKS if is_modded and setup.lives == 1 else BLUNDER_TICKS):
        if run.over:
            return
        game = run.game if isinstance(run.state, Match) else None
        if tick % HOLD_TICKS == 0:
            keys = 1 << rng.below(4)
        if game and game.offers:
            yield rng.below(len(game.offers[0].options)) << PICK_SHIFT
        elif game and game.rules.has_button and rng.below(HOLD_TICKS) == 0:
            yield keys | BUTTON
        else:
            yield keys


# On the cart


def first_that_differs(recordings: list[Recording], with_drawing: bool) -> Recording | None:
    sys.addaudithook(_hide_other_files)
    if with_drawing:
        from .trial_screen import console_past_the_title, shown

        console = console_past_the_title()
    for recording in recordings:
        with _explained(recording.setup):
            run, checksum = Run(recording.setup, rewinds=False), 0
            keys = recording.keys
            for _ in shown(console, run, keys) if with_drawing else map(run.tick, keys):
                checksum = _checksum(run, checksum)
        if checksum != recording.checksum:
            return recording
    return None


def _hide_other_files(event: str, details: tuple[Any, ...]) -> None:
    """A player has none of the maker's files, so no mod may read one by its full path."""
    if event != "open" or not isinstance(details[0], str) or details[2] & os.O_CREAT:
        return
    if any(is_mod_file(frame.f_code.co_filename) for frame, _ in walk_stack(currentframe())):
        homes = (Path(file).resolve().parent for file in (PACKAGE, os.__file__, pyxel.__file__))
        if not any(Path(details[0]).resolve().is_relative_to(home) for home in homes):
            raise FileNotFoundError(f"{details[0]} is not in the cart")


# On both


def steps_of_mods(recording: Recording) -> list[Step]:
    steps = []

    def on_line(frame: FrameType, event: str, returned: object) -> Any:
        if not is_mod_file(frame.f_code.co_filename):
            return None
        place = f"mods/{Path(frame.f_code.co_filename).name}: line {frame.f_lineno}"
        variables = {name: v for name, v in frame.f_locals.items() if not name.startswith("__")}
        steps.append(Step(place, zlib.crc32(_spelt([variables, returned]).encode())))
        return on_line

    sys.settrace(on_line)
    Run(recording.setup, recording.keys, rewinds=False)
    sys.settrace(None)
    return steps


def _spelt(value: object, depth: int = 5) -> str:
    """Like `repr`, but the same in every process: sets are sorted, and nothing has an address."""
    if isinstance(value, Mod):
        value = attributes(value)
    if isinstance(value, dict):
        value = [item for pair in value.items() for item in pair]
    if isinstance(value, list | tuple | set | frozenset) and depth:
        items = [_spelt(item, depth - 1) for item in value]
        return repr(items if isinstance(value, list | tuple) else sorted(items))
    return repr(value) if isinstance(value, int | float | str) else ""


def _checksum(run: Run, so_far: int) -> int:
    return zlib.crc32(repr(run.state.describe()).encode(), so_far)


def name_of(setup: Setup) -> str:
    if setup.board:
        return f"{setup.game} on a plain maze"
    return f"level {setup.level} of {setup.game}"


@contextmanager
def _explained(setup: Setup) -> Iterator[None]:
    """If a mod raises an error, add its likely cause."""
    try:
        yield
    except CartError as mistake:
        cause = mistake.__cause__
        if isinstance(cause, ImportError):
            advice = "a player has only Pyxel and the standard library"
        elif isinstance(cause, OSError):
            advice = "the cart has no other file of yours, so put what is in it into the mod"
        elif "not initialized" in str(cause):
            advice = "only the hooks that draw can call on Pyxel; for a sound, use game.sound"
        elif cause and setup.board:
            advice = "a maze that a player chooses has no symbols, so set local = True"
        else:
            raise
        line = str(mistake).replace(f"{RESOURCES}{os.sep}", "")
        raise CartError(f"{line}; {advice}") from None
