"""Stop with one line where no window can be shown. Pyxel alone would panic, or run unseen."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .host import IN_BROWSER

STDERR = 2


@contextmanager
def window_or_exit(name: str) -> Iterator[None]:
    """Wrap `pyxel.init` in this. If there is no window, it exits with a line that starts `name`."""
    try:
        with silence():
            yield
    except BaseException as problem:
        if type(problem).__name__ != "PanicException":  # which cannot be imported
            raise
        cause = " ".join(str(problem).split())
        sys.exit(f"{name}: cannot open a window: is there a display? ({cause})")
    if _is_unseen():
        sys.exit(f"{name}: cannot open a window: there is no display")


@contextmanager
def silence() -> Iterator[None]:
    """Hide the report that Pyxel writes straight to standard error when it panics."""
    if IN_BROWSER or sys.__stderr__ is None:
        yield
        return
    real = os.dup(STDERR)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), STDERR)
    try:
        yield
    finally:
        os.dup2(real, STDERR)
        os.close(real)


def _is_unseen() -> bool:
    """Whether SDL found no display and, unasked, fell back on drawing to memory."""
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return False
    try:
        driver = ctypes.CDLL("libSDL2-2.0.so.0").SDL_GetCurrentVideoDriver  # the one Pyxel loaded
    except OSError:
        return False
    driver.restype = ctypes.c_char_p
    return driver() in (b"offscreen", b"dummy", b"evdev")
