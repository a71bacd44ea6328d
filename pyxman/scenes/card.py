"""What the results say about a game. Each presenter fills one in, and results.py shows it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..console.video.colours import RED

WON = "YOU WIN!"
PICTURE = (8, 65, 112, 27)  # left, top, width, height
COUNT_FRAMES = 40  # the score counts up for this long


class Card(NamedTuple):
    figures: Sequence[int | str]  # each player's score, or time
    facts: Sequence[tuple[str, str]]  # up to four, each a name and a value
    picture: Callable[[int], None]  # draws in PICTURE, given the card's age
    next_up: str = ""  # what there is to win next
    verdict: str = "GAME OVER"
    colour: int = RED
