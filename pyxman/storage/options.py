"""The options, and the values that each may take."""

from typing import Any, Literal, NamedTuple

LETTERS = {
    "up": "W",
    "left": "A",
    "down": "S",
    "right": "D",
    "action": "Z",
    "pause": "P",
    "mute": "M",
    "rewind": "R",
    "slow": "T",
    "step": "F",
    "vision": "V",
}
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


class Options(NamedTuple):
    """With their defaults. "own" means whatever the game in play uses."""

    volume: int = 8
    mute: bool = False
    music: bool = True
    steering: str = "own"
    speed: int = 100
    lives: int | Literal["own"] = "own"
    shapes: bool = False
    calm: bool = False
    rival: bool = True
    quirks: bool = True
    fullscreen: bool = False
    filter: str = "crisp"
    keys: dict[str, str] = LETTERS
    initials: str = "YOU"
    initials2: str = "P2"


CHOICES: dict[str, tuple[Any, ...]] = {
    "volume": tuple(range(11)),
    "steering": ("own", "held", "buffered", "step"),
    "speed": (50, 70, 85, 100, 120),
    "lives": ("own", 1, 2, 3, 5),
    "filter": ("crisp", "smooth", "retro"),
} | {name: (False, True) for name, usual in Options._field_defaults.items() if type(usual) is bool}


def options_from(stored: dict[str, Any]) -> Options:
    """What is unknown or not allowed is passed over."""
    if isinstance(keys := stored.get("keys"), dict) and "action" not in keys:
        # Version 1.2 had no action button. It gets a key that the player has not used.
        free = next((letter for letter in "ZXCBNGHJKLQ" if letter not in keys.values()), "")
        stored = stored | {"keys": keys | {"action": free}}
    return Options(**{name: value for name, value in stored.items() if _is_valid(name, value)})


def _is_valid(name: str, value: Any) -> bool:
    if name == "keys":
        if not isinstance(value, dict) or value.keys() != LETTERS.keys():
            return False
        letters = {letter for letter in INITIALS[:-1] if letter in value.values()}
        return len(letters) == len(LETTERS)
    if name in ("initials", "initials2"):
        return isinstance(value, str) and 1 <= len(value) <= 3 and set(value) <= set(INITIALS)
    return any(type(value) is type(choice) and value == choice for choice in CHOICES.get(name, ()))
