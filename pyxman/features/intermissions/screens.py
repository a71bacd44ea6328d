"""Puts an intermission after each level that has one."""

from enum import Enum

from ...games.run import Run
from ...rules.events import Kind
from ...scenes.hooks import ScreenHooks
from ...scenes.listener import Listener
from ...scenes.play import Play
from ...ui.scene import Scene
from .acts import ACTS, Intermission
from .rules import has_intermissions


class IntermissionListener(Listener):
    def __init__(self, run: Run) -> None:
        self.run = run

    def react(self, happened: list[Enum], then: Scene) -> Scene:
        if Kind.NEW_LEVEL in happened and (cleared := self.run.game.level.number - 1) in ACTS:
            return Intermission(then, cleared, self.run.setup.world(cleared).tiles)
        return then


class IntermissionScreens(ScreenHooks):
    def listener(self, play: Play) -> Listener | None:
        return IntermissionListener(play.run) if has_intermissions(play.run.setup.spec) else None


HOOKS = IntermissionScreens()
