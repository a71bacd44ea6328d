"""What differs between a desktop and a browser."""

import atexit
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import pyxel

from ..games.cart import cart
from ..storage.stores import READ_LIMIT, BrowserStore, FileStore, Store

IN_BROWSER = sys.platform == "emscripten"
_dropped_on_page: list[str] = []


def open_store() -> Store:
    if IN_BROWSER:
        return BrowserStore(cart().id)
    try:
        return FileStore(Path(pyxel.user_data_dir(cart().id, cart().id)))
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


def watch_for_drops() -> None:
    """In a browser, take dropped files ourselves: `pyxel.dropped_files` never has them there."""
    if not IN_BROWSER:
        return
    import js
    from pyodide.ffi import create_proxy

    def keep(name: str, content: Any) -> None:
        path = Path("/tmp", name)  # on Pyodide's disk, which is in memory
        path.write_bytes(content.to_bytes())
        _dropped_on_page.append(str(path))

    def on_drag(event: Any) -> None:
        event.preventDefault()  # or the browser would leave the game to show the file
        event.stopPropagation()
        for file in event.dataTransfer.files if event.type == "drop" else ():
            file.slice(0, READ_LIMIT).arrayBuffer().then(partial(keep, file.name))

    for event in ("dragover", "drop"):
        js.window.addEventListener(event, create_proxy(on_drag), True)


def dropped_files() -> list[str]:
    """Those that are new in this frame."""
    return [_dropped_on_page.pop(0)] if _dropped_on_page else pyxel.dropped_files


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
