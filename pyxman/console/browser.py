"""The host in a browser.

Our own page (making/page/) adds a touch pad and a panel, through one object. On a plain
`pyxel app2html` page or the Web Launcher there is no such object, and the browser's dialogs do.
"""

import asyncio
import json
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import js
import pyxel
from pyodide.ffi import JsException, create_proxy

from ..games.cart import cart
from ..storage.backend import READ_LIMIT, Backend
from .local_storage import LocalStorage

_page = getattr(js, "cartPage", None)
_sample_page = _page.sample if _page else None  # each look at a JavaScript object is slow
_arrived: list[str] = []  # paths on Pyodide's disk, which is in memory
_on_quit = ExitStack()
_pyxels_quit = pyxel.quit


def _quit() -> None:
    """Pyxel's reset calls this, and then starts a new game in the same page.

    The old game must save itself and stop listening, or it would write over the new one later.
    """
    pyxel.quit = _pyxels_quit
    _on_quit.close()
    pyxel.quit()


pyxel.quit = _quit


def open_storage() -> Backend:
    return LocalStorage(cart().id)


def forgets_storage() -> bool:
    """In another site's frame, Apple's browsers take every write and drop it when they close."""
    on_ios = any(device in js.navigator.userAgent for device in ("iPhone", "iPad", "iPod"))
    return _is_framed() and (on_ios or str(js.navigator.vendor).startswith("Apple"))


def on_leaving(callback: Callable[[], None]) -> None:
    """Call back when the page loses attention or is reset. A hidden tab also falls silent."""
    _on_quit.callback(callback)
    _listen(lambda _event: callback(), "blur", "pagehide", "visibilitychange")
    _listen(_match_sound_to_tab, "visibilitychange", "pointerup")


def has_touch_screen() -> bool:
    return bool(js.matchMedia("(pointer: coarse)").matches)


def page_input() -> dict[str, Any] | None:
    """What our page's pad and pointer say in this frame: see its bridge.js."""
    return None if _sample_page is None else json.loads(_sample_page())


def can_fill_screen() -> bool:
    """An iPhone cannot go fullscreen, and nor can a frame that is not allowed to."""
    return bool(getattr(js.document, "fullscreenEnabled", False))


def fullscreen() -> bool | None:
    return bool(getattr(js.document, "fullscreenElement", None))


def set_fullscreen(on: bool) -> None:
    """Fill the screen with the whole page. Pyxel's own fullscreen leaves out the touch pad."""
    if can_fill_screen() and on != fullscreen():
        change = js.document.documentElement.requestFullscreen if on else js.document.exitFullscreen
        change().catch(lambda _refusal: None)  # `fullscreen` goes on telling the truth


def on_fullscreen_change(callback: Callable[[bool], None]) -> None:
    _listen(lambda _event: callback(bool(fullscreen())), "fullscreenchange")


def choose_screenshot_folder() -> None:
    """In a browser, a screenshot is a download."""


def address() -> str | None:
    """Where a link can bring a friend. A frame never sees the fragment of the page round it."""
    if _is_framed() or js.location.protocol not in ("http:", "https:"):
        return None
    return _without_fragment()


def watch_for_drops() -> None:
    """`pyxel.dropped_files` is always empty in a browser."""
    _listen(_take_link, "hashchange")
    _take_link(None)
    if _page:
        _page.onFiles(create_proxy(_take_files))
    else:
        _listen(_take_drop, "dragover", "drop", capture=True)


def dropped_files() -> list[str]:
    files = _arrived.copy()
    _arrived.clear()
    return files


def ask_for_file(kind: str = "file") -> str:
    if _page:
        _page.askForFile(kind)
        return ""
    chooser = js.document.createElement("input")
    chooser.type, chooser.multiple = "file", True
    chooser.onchange = create_proxy(lambda _event: _take_files(chooser.files))
    chooser.click()
    return ""


def ask_for_code() -> str:
    if _page:
        _page.askForCode()
    elif isinstance(text := js.prompt("Paste a code or a link"), str) and text.strip():
        _take_text("pasted.txt", text)
    return ""


def share(stem: str, text: str) -> str:
    if not _page:
        return export(stem, text)
    _page.showText(f"{stem}.txt", text, "Share", "Send this to a friend.")
    return ""


def export(stem: str, text: str) -> str:
    """A frame may forbid downloads without saying so. There the text is offered to copy too."""
    if _page and _is_framed():
        _page.showText(f"{stem}.txt", text, "Export", "Copy this text, or save it as a file.")
        return ""
    link = js.document.createElement("a")
    link.href = "data:text/plain;charset=utf-8," + js.encodeURIComponent(text)
    link.download = f"{stem}.txt"
    link.click()
    if _is_framed():
        js.prompt(f"If {stem}.txt does not download, copy this", text)
        return f"This page may forbid downloads. If not, {stem}.txt is among yours."
    return f"Look for {stem}.txt in your downloads."


def _is_framed() -> bool:
    return bool(js.window != js.window.top)


def _listen(listener: Callable[[Any], None], *events: str, capture: bool = False) -> None:
    proxy = create_proxy(listener)
    for event in events:
        js.window.addEventListener(event, proxy, capture)
        _on_quit.callback(js.window.removeEventListener, event, proxy, capture)


def _match_sound_to_tab(_event: object) -> None:
    """A hidden tab gets no frame in which to stop a loop, and Safari resumes only on a tap."""
    try:
        audio = js.pyxelContext.pyodide._module.SDL2.audioContext  # as Pyxel's own page does
    except AttributeError:  # there is no sound device
        return
    (audio.suspend if js.document.hidden else audio.resume)()


def _without_fragment() -> str:
    return str(js.location.href).partition("#")[0]


def _take_link(_event: object) -> None:
    if fragment := js.location.hash[1:]:
        _take_text("link.txt", fragment)
        # Take the code out of the address, or a reload would open it again.
        js.history.replaceState(None, "", _without_fragment())


def _take_drop(event: Any) -> None:
    event.preventDefault()  # or the browser would leave the game to show the file
    event.stopPropagation()
    if event.type == "drop":
        _take_files(event.dataTransfer.files)


def _take_text(name: str, text: str) -> None:
    path = Path(tempfile.mkdtemp(), name)
    path.write_bytes(text.encode(errors="replace"))
    _arrived.append(str(path))


def _take_files(files: Any) -> None:
    asyncio.ensure_future(_read(list(files)))  # noqa: RUF006 (the browser keeps it alive)


async def _read(files: list[Any]) -> None:
    """Pass the files on all at once. One that cannot be read arrives too, but will not open."""
    paths = [Path(tempfile.mkdtemp(), file.name) for file in files]
    for path, file in zip(paths, files, strict=True):
        with suppress(JsException, OSError):
            path.write_bytes((await file.slice(0, READ_LIMIT).arrayBuffer()).to_bytes())
    _arrived.extend(map(str, paths))
