"""Long work, such as playing a run's keys again, a little in each frame so that nothing freezes."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..console.video import sprites, text
from ..console.video.colours import SILVER
from ..directions import RIGHT
from ..ui import frames
from ..ui.scene import Scene

T = TypeVar("T")

SLICE_SECONDS = 0.025
LANE = range(16, 113, 4)


def work_a_slice(
    items: Iterator[T], step: Callable[[T], object], seconds: float = SLICE_SECONDS
) -> int:
    """Give items to `step` until they or the time run out. Returns how many it had."""
    ends, count = time.perf_counter() + seconds, 0
    for item in items:
        step(item)
        count += 1
        if time.perf_counter() > ends:
            break
    return count


def loading(
    back: Scene,
    title: str,
    items: Sequence[T],
    step: Callable[[T], object],
    then: Callable[[], Scene],
) -> Scene:
    """Give each of the items to `step`, and go on to `then`. A few need no screen."""
    scene = Loading(back, title, items, step, then)
    return then() if scene.work() else scene


class Loading(Scene):
    def __init__(
        self,
        back: Scene,
        title: str,
        items: Sequence[T],
        step: Callable[[T], object],
        then: Callable[[], Scene],
    ) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.title, self.step, self.then = title, step, then
        self.left, self.total, self.done = iter(items), len(items), 0

    def work(self) -> bool:
        """Do some more, and say whether that was the last of it."""
        self.done += work_a_slice(self.left, self.step)
        return self.done == self.total

    def update(self) -> Scene:
        if frames.wants_back(self.controls):
            return self.back
        return self.then() if self.work() else self

    def draw(self) -> None:
        frames.backdrop(self.console)
        frames.panel(6, 44, 116, 36)
        frames.heading(44, self.title)
        x = LANE[0] + (LANE[-1] - LANE[0]) * self.done // self.total
        for dot in LANE:
            if dot > x:
                sprites.pellet(dot, 58)
        sprites.pac(x, 58, RIGHT, self.console.frames // 2)
        text.small_centred(68, f"{100 * self.done // self.total}%", SILVER)
        frames.footer(self.controls, "CANCEL")
