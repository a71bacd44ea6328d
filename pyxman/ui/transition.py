"""Going from one scene to the next, and the rule that keeps every screen up to date.

A screen shows what is so now. It reads what it shows in `refresh`, and nowhere else. That is called
on all the scenes in sight whenever the top one changes, and once a second for other windows.
"""

import gc
from collections.abc import Sequence

from .scene import Scene

REFRESH_FRAMES = 60  # how often to look for what another window has stored


def change_scene(old: Scene, new: Scene) -> None:
    """A dialog is drawn over the scene under it, so a scene may stay in sight through a change."""
    console, before, after = new.console, old.stack(), new.stack()
    is_new_picture = before[0] is not after[0]
    if is_new_picture:
        console.fader.fade_over()
    for scene in before:
        if scene not in after:
            scene.disappear()
    hidden_frames = max(console.fader.hidden_frames, 0 if new in before else new.opening_frames)
    # A player who is steering never lets go, so a game does not wait for that.
    is_game = len(after) == 1 and new.shows_a_game
    console.controls.new_screen(hidden_frames, is_game or old.was_left_by_a_press())
    show(new, before)
    if is_new_picture:
        gc.collect(1)  # collect garbage during the fade, and not in the middle of play


def show(top: Scene, in_sight: Sequence[Scene] = ()) -> None:
    """Bring a scene to the top, with those under it. Some may be `in_sight` already."""
    top.console.refresh()
    for scene in top.stack():
        scene.refresh()
        if scene not in in_sight:
            scene.appear()
        if scene is top or scene not in in_sight:
            scene.enter()


def refresh_for_other_windows(top: Scene) -> None:
    """Call in each frame. A game in play does not stop to read the disk."""
    console = top.console
    if console.frames % REFRESH_FRAMES == 0 and not top.shows_a_game:
        console.refresh()
        for scene in top.stack():
            scene.refresh()
