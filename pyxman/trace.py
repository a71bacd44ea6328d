"""Play with no window, and describe each frame as a JSON object."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from .directions import LETTERS, keys_from_letters, letters_from_keys
from .encoding import as_text
from .foresight.bot import Bot
from .games.run import Run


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
) -> Iterator[dict[str, Any]]:
    if frames is None and keys is not None:
        frames = len(keys)
    player = Bot(run.game) if bot else chain(keys or (), repeat(0))
    for held in islice(player, frames):
        run.tick(held)
        frame = {"frame": run.ticks - 1, "keys": letters_from_keys(held)}
        yield frame | run.state.describe()
        if run.state.ends_trace(has_limit=frames is not None):
            return
