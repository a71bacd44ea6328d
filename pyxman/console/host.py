"""What differs between a desktop and a browser. Each of the two has a module with these names.

Functions that deal with the player return a sentence to show, or "" if the page says it all.
"""

import sys

from ..storage.store import file_stem

if sys.platform == "emscripten":
    from . import browser as _machine
else:
    from . import desktop as _machine

IN_BROWSER = sys.platform == "emscripten"

open_storage = _machine.open_storage
forgets_storage = _machine.forgets_storage
on_leaving = _machine.on_leaving
has_touch_screen = _machine.has_touch_screen
page_input = _machine.page_input
fullscreen = _machine.fullscreen
can_fill_screen = _machine.can_fill_screen
set_fullscreen = _machine.set_fullscreen
on_fullscreen_change = _machine.on_fullscreen_change
choose_screenshot_folder = _machine.choose_screenshot_folder
address = _machine.address

# Files, pasted text and links all arrive as dropped files.
watch_for_drops = _machine.watch_for_drops
dropped_files = _machine.dropped_files
ask_for_file = _machine.ask_for_file
ask_for_code = _machine.ask_for_code


def export(stem: str, text: str) -> str:
    """Hand the player a text file. May raise OSError."""
    return _machine.export(file_stem(stem, 50), text)


def share(stem: str, text: str) -> str:
    """Hand the player some text to send on, in the page's panel or else as a file."""
    return _machine.share(file_stem(stem, 50), text)
