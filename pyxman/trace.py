"""Play with no window, and describe each frame as a JSON object."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from .directions import KEY_LETTERS, PICK_SHIFT, keys_from_letters, letters_from_keys
from .encoding import as_text
from .foresight.bot import Bot
from .games.run import Run
from .rules.offers import MOST_OPTIONS


class KeysError(ValueError):
    pass


def read_keys(data: bytes) -> list[int]:
    """The keys of each frame, from JSON Lines with a `keys` field, and perhaps a `pick`."""
    frames = []
    text = as_text(data)
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            frame = json.loads(line)
            letters, pick = frame["keys"].upper(), frame.get("pick", 1)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise KeysError(f'line {number} is not an object such as {{"keys": "LU"}}') from None
        if set(letters) - set(KEY_LETTERS):
            raise KeysError(f"line {number}: keys may hold only L, R, U, D and A")
        if type(pick) is not int or not 1 <= pick <= MOST_OPTIONS:
            raise KeysError(f"line {number}: pick must be from 1 to {MOST_OPTIONS}")
        frames.append(keys_from_letters(letters) | (pick - 1) << PICK_SHIFT)
    return frames


def trace(
    run: Run, keys: Sequence[int] | None = None, frames: int | None = None, bot: bool = False
) -> Iterator[dict[str, Any]]:
    if frames is None and keys is not None:
        frames = len(keys)
    player = Bot(run.game) if bot else chain(keys or (), repeat(0))
    usable = run.setup.game_type.rules.usable_keys
    state = run.state.describe()
    for held in islice(player, frames):
        frame: dict[str, Any] = {"frame": run.ticks, "keys": letters_from_keys(held & usable)}
        if options := state.get("options"):
            frame["pick"] = (held >> PICK_SHIFT) + 1
            if frame["pick"] > len(options):
                raise KeysError(f"frame {run.ticks}: pick must be from 1 to {len(options)}")
        run.tick(held & usable | (frame.get("pick", 1) - 1) << PICK_SHIFT)
        state = run.state.describe()
        yield frame | state
        if run.state.ends_trace(has_limit=frames is not None):
            return
