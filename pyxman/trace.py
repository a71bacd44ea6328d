"""Play with no window, and describe each frame as a JSON object."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from .directions import DX, DY, LETTERS, keys_from_letters, letters_from_keys
from .encoding import as_text
from .foresight.bot import Bot
from .games.run import Run
from .rules.game import Game
from .rules.ghost import ROAMING, Ghost
from .rules.onek import OneK
from .rules.rush.goal import Rush

Frame = dict[str, Any]
FRAMES_AFTER_DEATH = 3


class KeysError(ValueError):
    pass


def read_keys(data: bytes) -> list[int]:
    """The directions held in each frame, from JSON Lines with a `keys` field."""
    frames = []
    text = as_text(data)
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            letters = json.loads(line)["keys"].upper()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise KeysError(f'line {number} is not an object such as {{"keys": "LU"}}') from None
        if set(letters) - set(LETTERS):
            raise KeysError(f"line {number}: keys may hold only L, R, U and D")
        frames.append(keys_from_letters(letters))
    return frames


def trace(
    run: Run, keys: Sequence[int] | None = None, frames: int | None = None, bot: bool = False
) -> Iterator[Frame]:
    if frames is None and keys is not None:
        frames = len(keys)
    player = Bot(run.game) if bot else chain(keys or (), repeat(0))
    for held in islice(player, frames):
        run.tick(held)
        frame = {"frame": run.ticks - 1, "keys": letters_from_keys(held)}
        if isinstance(run.state, OneK):
            yield frame | _describe_1k(run.state)
            ended = frames is None and run.state.frames_dead == FRAMES_AFTER_DEATH
        else:
            yield frame | describe(run.game)
            ended = run.over
        if ended:
            return


def describe(game: Game) -> Frame:
    actors = (game.pac, *game.ghosts)
    frame = {
        "actors": [[*actor.cell, DX[actor.heading], DY[actor.heading]] for actor in actors],
        "pellets": game.stage.left,
        "alive": game.alive,
        "score": game.score,
        "lives": game.lives,
        "level": game.stage.number,
        "phase": game.phase.value,
        "states": [_state(game, ghost) for ghost in game.ghosts],
    }
    if isinstance(rush := game.goal, Rush):
        frame["time"], frame["train"] = rush.time_left(game), len(rush.train)
        frame["chain"], frame["halves"] = game.life.chain, rush.halves
    return frame


def _state(game: Game, ghost: Ghost) -> str:
    if ghost.eaten:
        return "eyes"
    if ghost.state is not ROAMING:
        return "house"
    return "frightened" if ghost.blue else "scatter" if game.life.modes.scatter else "chase"


def _describe_1k(game: OneK) -> Frame:
    actors = [[*actor.cell, *actor.heading] for actor in game.actors]
    return {"actors": actors, "pellets": game.left, "alive": game.alive}
