"""The one way in which a file's bytes become text, and text fits the screen's letters."""

import json
import unicodedata
from functools import lru_cache

# Unicode does not count a stroke as an accent, nor know the plain form of a typographer's marks.
LOOKALIKES = str.maketrans("ØøŁłĐđ\u0131\u2018\u2019“”\u2013—", "OoLlDdi''\"\"--") | str.maketrans(
    {"ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe"}
)


def as_text(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Notepad and spreadsheets also save. No bytes make it fail."""
    return data.decode(json.detect_encoding(data), "replace")


@lru_cache  # the same few words are drawn in every frame
def plain(words: str) -> str:
    """Someone's own text in the letters that the fonts have: accents go, the rest becomes ?."""
    apart = unicodedata.normalize("NFKD", words).translate(LOOKALIKES)
    return "".join(c if " " <= c <= "~" else "?" for c in apart if not unicodedata.combining(c))
