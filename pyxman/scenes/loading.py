"""Playing a run's keys again as fast as can be, a little in each frame so that nothing freezes."""

import time
from collections.abc import Callable, Iterator

from ..console.video import sprites, text
from ..console.video.colours import SILVER
from ..directions import RIGHT
from ..ui import frames
from ..ui.scene import Scene

SLICE_SECONDS = 0.025
LANE = range(16, 113, 4)


def play_a_slice(
    keys: Iterator[int], tick: Callable[[int], object], seconds: float = SLICE_SECONDS
) -> int:
    """Returns how many ticks were played: none, once the keys have run out."""
    ends, count = time.perf_counter() + seconds, 0
    for count, held in enumerate(keys, 1):
        tick(held)
        if count % 16 == 0 and time.perf_counter() > ends:
            break
    return count


def loading(
    back: Scene, title: str, keys: bytes, tick: Callable[[int], object], then: Callable[[], Scene]
) -> Scene:
    """Give each of the keys to `tick`, and go on to `then`. A short run needs no screen."""
    scene = Loading(back, title, keys, tick, then)
    return then() if scene.work() else scene


class Loading(Scene):
    def __init__(
        self,
        back: Scene,
        title: str,
        keys: bytes,
        tick: Callable[[int], object],
        then: Callable[[], Scene],
    ) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.title, self.tick, self.then = title, tick, then
        self.keys, self.total, self.done = iter(keys), len(keys), 0

    def work(self) -> bool:
        """Play some more, and say whether that was the last of them."""
        self.done += play_a_slice(self.keys, self.tick)
        return self.done == self.total

    def update(self) -> Scene:
        if frames.wants_back(self.controls):
            return self.back
        return self.then() if self.work() else self

    def draw(self) -> None:
        frames.backdrop(self.console.frames, self.console.options.calm)
        frames.panel(6, 44, 116, 36)
        frames.heading(44, self.title)
        x = LANE[0] + (LANE[-1] - LANE[0]) * self.done // self.total
        for dot in LANE:
            if dot > x:
                sprites.pellet(dot, 58)
        sprites.pac(x, 58, RIGHT, self.console.frames // 2)
        text.small_centred(68, f"{100 * self.done // self.total}%", SILVER)
        frames.footer(self.controls, "CANCEL")
