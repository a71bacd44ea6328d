"""What differs between a desktop and a browser."""

import atexit
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

import pyxel

from .stores import BrowserStore, FileStore, Store

IN_BROWSER = sys.platform == "emscripten"


def open_store() -> Store:
    if IN_BROWSER:
        return BrowserStore()
    try:
        return FileStore(Path(pyxel.user_data_dir("pyxman", "pyxman")))
    except BaseException:  # an older Pyxel panics if it cannot make the folder
        return FileStore(None)


def on_leaving(callback: Callable[[], None]) -> None:
    """Call back when the window closes or, in a browser, the page loses the player's attention."""
    if not IN_BROWSER:
        atexit.register(callback)
        return
    import js
    from pyodide.ffi import create_proxy

    listener = create_proxy(lambda _event: callback())
    for event in ("blur", "pagehide", "visibilitychange"):
        js.window.addEventListener(event, listener)


def dropped_files() -> list[str]:
    if IN_BROWSER:  # Pyxel's page puts them in a private list that nothing else clears
        return list(vars(pyxel).pop("_dropped_files", ()))
    return pyxel.dropped_files


def export(stem: str, text: str) -> str:
    """Hand a text file to the player, and say where it went. May raise OSError."""
    if IN_BROWSER:
        import js

        link = js.document.createElement("a")
        link.href = "data:text/plain;charset=utf-8," + js.encodeURIComponent(text)
        link.download = f"{stem}.txt"
        link.click()
        return f"Downloaded {stem}.txt"
    desktop = Path.home() / "Desktop"
    folder = desktop if desktop.is_dir() else Path.home()
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.txt" for n in count(1))
    path = next(path for path in paths if not path.exists())
    path.write_bytes(text.encode())
    return f"Wrote {path}"
