"""The window of `render_mode="human"`: a program that shows the frames that it is sent.

It is a process of its own, since one whose Pyxel began with no window can never open one.
"""

import sys
from queue import Queue
from threading import Thread

import pyxel

from ..console.video.text import SCREEN
from ..main import open_window

FRAME_BYTES = SCREEN * SCREEN


def main() -> None:
    frames: Queue[bytes] = Queue(1)

    def read() -> None:
        """In a thread, so that the window still answers while the agent thinks."""
        while len(frame := sys.stdin.buffer.read(FRAME_BYTES)) == FRAME_BYTES:
            frames.put(frame)
        frames.put(b"")

    def update() -> None:
        if frames.empty():
            return
        if not (frame := frames.get()):
            pyxel.quit()
        memoryview(pyxel.screen.data_ptr()).cast("B")[:] = frame

    open_window()
    Thread(target=read, daemon=True).start()
    pyxel.run(update, lambda: None)


if __name__ == "__main__":
    main()
