"""Starting a game. If the same game is under way already, the player is offered that first."""

from typing import Any

from ...console.video import text
from ...games.replay import Replay
from ...games.setup import Setup
from ...ui.menu import Dialog, Item, cycled
from ...ui.scene import Scene
from ..runs.resume import resume
from .begin import begin


def start(
    back: Scene,
    game: str | None = None,
    against: Replay | None = None,
    asked_from: Scene | None = None,
    **choices: Any,
) -> Scene:
    runs = back.console.runs
    games = runs.under_way(like=Setup.of(game, board=choices.get("board")))
    if not games:
        return begin(back, game, against, **choices)
    shown = games[0]

    def pick(step: int) -> None:
        nonlocal shown
        shown = cycled(games, shown, step)

    def end_it() -> Scene:
        runs.retire(shown)
        return begin(back, game, against, **choices)

    items = [Item("CONTINUE IT", lambda: resume(back, shown)), Item("END IT, AND PLAY", end_it)]
    lines = ["You have a game under way:", f"{text.plain(shown.title)[:14]}, at {shown.score}"]
    if len(games) > 1:
        lines = [f"You have {len(games)} games under way"]
        items.append(Item("WHICH", None, "", lambda: f"AT {shown.score}", pick))
    return Dialog(asked_from or back, "NEW GAME?", items, lines)
