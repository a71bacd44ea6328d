"""What differs between a desktop and a browser. Each of the two has a module with these names.

Functions that deal with the player return a sentence to show, or "" if the page says it all.
"""

import re
import sys

from ..storage.stores import fit_for_windows

if sys.platform == "emscripten":
    from . import browser as _machine
else:
    from . import desktop as _machine

IN_BROWSER = sys.platform == "emscripten"

open_store = _machine.open_store
on_leaving = _machine.on_leaving
has_touch_screen = _machine.has_touch_screen
page_input = _machine.page_input
fullscreen = _machine.fullscreen
can_fill_screen = _machine.can_fill_screen
set_fullscreen = _machine.set_fullscreen
address = _machine.address

# Files, pasted text and links all arrive as dropped files.
watch_for_drops = _machine.watch_for_drops
dropped_files = _machine.dropped_files
ask_for_file = _machine.ask_for_file
ask_for_code = _machine.ask_for_code


def export(stem: str, text: str) -> str:
    """Hand the player a text file. May raise OSError."""
    return _machine.export(_safe(stem), text)


def share(stem: str, text: str) -> str:
    """Hand the player some text to send on: in the page's panel, or else as `export` does."""
    return _machine.share(_safe(stem), text)


def _safe(stem: str) -> str:
    """A name that every system allows for a file."""
    return fit_for_windows(re.sub(r"[^\w -]", "_", stem).strip()[:50] or "_")
