"""Play with no window, and describe each frame as a JSON object."""

import json
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from .catalog import Setup, daily_seed
from .directions import DX, DY, LETTERS, keys_from_letters, letters_from_keys
from .games import POCKET_BOARDS, built_in_board, ruleset
from .rules.bot import Bot
from .rules.game import OVER, Game
from .rules.ghost import ROAMING, Ghost
from .rules.onek import OneK

Frame = dict[str, Any]
FRAMES_AFTER_DEATH = 3


class KeysError(ValueError):
    pass


def read_keys(data: bytes) -> list[int]:
    """The directions held in each frame, from JSON Lines with a `keys` field."""
    frames = []
    text = data.decode(json.detect_encoding(data), "replace")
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
    setup: Setup, keys: Sequence[int] | None = None, frames: int | None = None, bot: bool = False
) -> Iterator[Frame]:
    if frames is None and keys is not None:
        frames = len(keys)
    script = keys or ()
    held = (script[n] if n < len(script) else 0 for n in count())
    numbers = count() if frames is None else range(frames)
    if setup.game == "1k":
        onek = OneK(built_in_board(POCKET_BOARDS[0]))
        for number, down in zip(numbers, held, strict=False):
            onek.tick(down)
            yield {"frame": number, "keys": letters_from_keys(down), **_describe_1k(onek)}
            if frames is None and onek.frames_dead == FRAMES_AFTER_DEATH:
                break
        return
    default_seed = daily_seed() if setup.game == "daily" else 0
    seed = default_seed if setup.seed is None else setup.seed
    game = Game(ruleset(setup.game, setup.board, setup.mind), setup.level, seed)
    for number, down in zip(numbers, Bot(game) if bot else held, strict=False):
        game.tick(down)
        yield {"frame": number, "keys": letters_from_keys(down), **describe(game)}
        if game.phase == OVER:
            break


def describe(game: Game) -> Frame:
    actors = [(game.pac.cell, game.pac.heading), *((g.cell, g.heading) for g in game.ghosts)]
    return {
        "actors": [[*cell, DX[heading], DY[heading]] for cell, heading in actors],
        "pellets": game.left,
        "alive": game.alive,
        "score": game.score,
        "lives": game.lives,
        "level": game.level_number,
        "phase": game.phase,
        "states": [_state(game, ghost) for ghost in game.ghosts],
    }


def _state(game: Game, ghost: Ghost) -> str:
    if ghost.eaten:
        return "eyes"
    if ghost.state != ROAMING:
        return "house"
    return "frightened" if ghost.blue else "scatter" if game.modes.scatter else "chase"


def _describe_1k(game: OneK) -> Frame:
    actors = [[*actor.cell, *actor.heading] for actor in game.actors]
    return {"actors": actors, "pellets": game.left, "alive": game.alive}
