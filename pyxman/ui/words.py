"""Times, switches and errors, as the screens write them."""

import unicodedata
import zlib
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


def readable(name: str) -> str:
    """A name in the letters that the fonts have. If it is in another script, it is called by that
    script and a number of its own, such as "Greek 482", so that no two look alike."""
    foreign = [letter for letter in name if letter != "?" and "?" in text.plain(letter)]
    if len(foreign) <= sum(map(str.isalpha, text.plain(name))):
        return text.plain(name)
    script = unicodedata.name(foreign[0], "NAME").split()[0].replace("CJK", "HAN").title()
    return f"{script} {zlib.crc32(name.encode(errors='replace')) % 900 + 100}"


def file_title(name: str, longest: int = 26) -> str:
    """A file's name for the screen. If it is cut short, any number at its end is kept."""
    title = readable(Path(name).stem)
    number = title[len(title.rstrip(digits)) :][-3:]
    return title if len(title) <= longest else f"{title[: longest - 2 - len(number)]}..{number}"
