"""The options, and the values that each may take."""

from typing import Any

# The first value is the default. "own" means whatever the game in play uses.
CHOICES: dict[str, tuple[Any, ...]] = {
    "volume": (8, 9, 10, 0, 1, 2, 3, 4, 5, 6, 7),
    "mute": (False, True),
    "steering": ("own", "held", "buffered", "step"),
    "speed": (100, 120, 50, 70, 85),
    "lives": ("own", 1, 2, 3, 5),
    "shapes": (False, True),
    "calm": (False, True),
    "quirks": (True, False),
    "fullscreen": (False, True),
    "filter": ("crisp", "smooth", "retro"),
}
LETTERS = {
    "up": "W",
    "left": "A",
    "down": "S",
    "right": "D",
    "pause": "P",
    "mute": "M",
    "rewind": "R",
    "slow": "T",
    "step": "F",
    "vision": "V",
}
DEFAULTS = {name: values[0] for name, values in CHOICES.items()}
DEFAULTS |= {"keys": LETTERS, "initials": "YOU"}
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


def is_valid(name: str, value: Any) -> bool:
    if name == "keys":
        if not isinstance(value, dict) or value.keys() != LETTERS.keys():
            return False
        letters = {letter for letter in INITIALS[:-1] if letter in value.values()}
        return len(letters) == len(LETTERS)
    if name == "initials":
        return isinstance(value, str) and len(value) == 3 and set(value) <= set(INITIALS)
    return any(type(value) is type(choice) and value == choice for choice in CHOICES[name])
