"""The cart's own words for ghosts and pellets, from `[words]` in cart.toml."""

import re

from .cart import cart

# The engine's words, and the key in `[words]` that replaces each.
KEYS = {
    **{"power pellet": "power_pellet", "big dot": "power_pellet"},
    **{"pellet": "pellet", "pellets": "pellets", "dots": "pellets"},
    **{"ghost": "enemy", "ghosts": "enemies"},
}
PATTERN = re.compile(rf"\b(an? )?({'|'.join(KEYS)})\b", re.I)


def reword(text: str) -> str:
    """Pass every line of the engine's that names a ghost or a pellet through this."""
    return PATTERN.sub(_in_own_words, text) if cart().words else text


def _in_own_words(match: re.Match[str]) -> str:
    own = cart().words.get(KEYS[match[2].lower()])
    if not own:
        return match[0]
    own = ("an " if own[0].lower() in "aeiou" else "a ") * bool(match[1]) + own
    if match[0].isupper():
        return own.upper()
    return own[0].upper() + own[1:] if match[0][0].isupper() else own
