"""From a choice of game, and the player's options, to its first scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..catalog import Setup
from .scene import Scene

if TYPE_CHECKING:
    from .app import App


def start(app: App, setup: Setup, back: Scene | None = None) -> Scene:
    """`back` is where leaving the game leads, if not to the title."""
    if setup.game == "1k":
        from .onek import OneKPlay

        return OneKPlay(app)
    from .play import Play

    return Play(app, setup, back)
