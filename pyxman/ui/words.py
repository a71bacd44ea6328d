"""Times, switches and errors, as the screens write them."""

from pathlib import Path
from string import digits

from ..console.video import text
from ..games.words import reword
from ..rules.units import FPS


def minutes(ticks: int, ticks_a_second: int = FPS) -> str:
    seconds = ticks // ticks_a_second
    return f"{seconds // 60}:{seconds % 60:02}"


def clock_time(thirtieths: int) -> str:
    """The time in a timed game, to a tenth of a second."""
    return f"{minutes(thirtieths, 30)}.{thirtieths // 3 % 10}"


def on_or_off(on: bool) -> str:
    return "ON" if on else "OFF"


def reason(problem: OSError) -> str:
    return problem.strerror or str(problem)


def sentence(words: object) -> str:
    return reword(f"{str(words)[:1].upper()}{str(words)[1:]}.")


def file_title(name: str, longest: int = 26) -> str:
    """A file's name for the screen. If it is cut short, any number at its end is kept."""
    title = text.plain(Path(name).stem)
    number = title[len(title.rstrip(digits)) :][-3:]
    return title if len(title) <= longest else f"{title[: longest - 2 - len(number)]}..{number}"
