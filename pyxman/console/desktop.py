"""The host on Linux, macOS and Windows."""

import atexit
import ctypes
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import pyxel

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


def address() -> str | None:
    return None


def watch_for_drops() -> None:
    """Pyxel does this by itself on a desktop."""


def dropped_files() -> list[str]:
    """The files that have been dropped in this frame."""
    return pyxel.dropped_files


def ask_for_file() -> str:
    return "Drop a file on this window."


def ask_for_code() -> str:
    return "Drop the file that holds the code on this window."


def export(stem: str, text: str) -> str:
    folder = _desktop_folder()
    if not folder.is_dir():
        folder = Path.home()
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.txt" for n in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        path.write_bytes(text.encode())
    except OSError:
        path.unlink(missing_ok=True)  # half a file would look like a whole one
        raise
    return f"Wrote {path}"


share = export


def _desktop_folder() -> Path:
    if sys.platform == "win32":  # OneDrive often moves it
        found = ctypes.create_unicode_buffer(MAX_PATH)
        ask = ctypes.windll.shell32.SHGetFolderPathW
        if ask(None, CSIDL_DESKTOPDIRECTORY, None, 0, found) == 0:
            return Path(found.value)
    return Path.home() / "Desktop"
