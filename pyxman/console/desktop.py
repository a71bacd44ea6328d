"""The host on Linux, macOS and Windows."""

import atexit
import ctypes
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import pyxel

from ..encoding import as_text
from ..games.cart import cart
from ..storage.backend import Backend, Disk

CSIDL_DESKTOPDIRECTORY, MAX_PATH = 0x10, 260  # constants of the Windows API


def open_storage() -> Backend:
    try:
        return Disk(Path(pyxel.user_data_dir(cart().id, cart().id)))
    except BaseException:  # an older Pyxel panics if it cannot make the folder
        return Disk(None)


def forgets_storage() -> bool:
    return False


def on_leaving(callback: Callable[[], None]) -> None:
    """Call back when the window closes."""
    atexit.register(callback)


def has_touch_screen() -> bool:
    return False


def page_input() -> dict[str, Any] | None:
    return None


def can_fill_screen() -> bool:
    return True


def fullscreen() -> bool | None:
    """None, because Pyxel cannot be asked: the saved option decides."""
    return None


def set_fullscreen(on: bool) -> None:
    pyxel.fullscreen(on)


def on_fullscreen_change(_callback: Callable[[bool], None]) -> None:
    """Pyxel reports no such thing, so the console listens for Alt+Enter."""


def choose_screenshot_folder() -> None:
    """If Pyxel finds no desktop, it uses the working directory, which `init` moved to our code."""
    with suppress(OSError):
        os.chdir(_export_folder())


def address() -> str | None:
    return None


def watch_for_drops() -> None:
    """Pyxel does this by itself on a desktop."""


def dropped_files() -> list[str]:
    """The files that have been dropped in this frame."""
    return pyxel.dropped_files


def ask_for_file(kind: str = "file") -> str:
    return f"Drop a {kind} on this window."


def ask_for_code() -> str:
    return "Drop the file that holds the code on this window."


def export(stem: str, text: str) -> str:
    folder = _export_folder()
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.txt" for n in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        path.write_bytes(text.encode())
    except OSError:
        path.unlink(missing_ok=True)  # half a file would look like a whole one
        raise
    return f"Wrote {path}"


share = export


def _export_folder() -> Path:
    return desktop if (desktop := _desktop_folder()).is_dir() else Path.home()


def _desktop_folder() -> Path:
    if sys.platform == "win32":  # OneDrive often moves it
        found = ctypes.create_unicode_buffer(MAX_PATH)
        ask = ctypes.windll.shell32.SHGetFolderPathW
        if ask(None, CSIDL_DESKTOPDIRECTORY, None, 0, found) == 0:
            return Path(found.value)
    return _xdg_desktop() or Path.home() / "Desktop"


def _xdg_desktop() -> Path | None:
    """Linux names the desktop in the player's language, and notes that name in this file."""
    file = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "user-dirs.dirs")
    with suppress(OSError):
        if found := re.search(
            r'(?m)^XDG_DESKTOP_DIR="(?:\$HOME/?)?(.*)"', as_text(file.read_bytes())
        ):
            return Path.home() / found[1]
    return None
