"""Starting a game from a menu, which never ends one that is under way without asking."""

from typing import Any

from ...console.video import text
from ...games.recording import Recording
from ...ui.menu import Dialog, Item
from ...ui.scene import Scene
from ..runs.resume import resume
from .begin import begin


def start(
    back: Scene, game: str | None = None, against: Recording | None = None, **choices: Any
) -> Scene:
    runs = back.console.runs
    kept = runs.under_way()
    if not kept:
        return begin(back, game, against, **choices)

    def replace() -> Scene:
        runs.retire(kept)
        return begin(back, game, against, **choices)

    items = [Item("CONTINUE IT", lambda: resume(back, kept)), Item("END IT, AND PLAY", replace)]
    lines = ["You have a game under way:", f"{text.plain(kept.title)[:14]}, at {kept.score}"]
    return Dialog(back, "NEW GAME?", items, lines)
