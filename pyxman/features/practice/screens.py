"""How Practice joins the game: a row under MORE, and TAKE OVER in a replay."""

from functools import partial
from typing import Any

from ...games.catalogue import flexible_games, main_engine_games
from ...games.run import Run
from ...games.setup import Setup
from ...games.words import reword
from ...scenes.chooser import Chooser
from ...scenes.hooks import Place, ScreenHooks, Subject, unless_locked
from ...scenes.loading import loading
from ...ui.menu import Item
from ...ui.scene import Scene
from .lesson import Lessons
from .practice import Practice, practise
from .rules import lessons


class PracticeChooser(Chooser):
    heading, start_hint = "PRACTICE", "Rewind, ghost vision, coach"

    def extra_items(self) -> list[Item]:
        item = Item("LESSONS", partial(Lessons, self), reword("Learn each ghost's weak spot"))
        return [item] if lessons() else []

    def begin(self, **choices: Any) -> Scene:
        return practise(self, **choices)


def take_over(back: Scene, setup: Setup, keys: bytes) -> Scene:
    """Go on in Practice from where these keys lead."""
    run, again = Run(setup), partial(take_over, back, setup, keys)
    return loading(back, "TAKING OVER", keys, run.tick, partial(Practice, back, run, again))


class PracticeScreens(ScreenHooks):
    def menu_items(self, scene: Scene, subject: Subject) -> list[Item]:
        if subject is Place.MORE_PLAY and flexible_games():
            hint = reword("See what the ghosts think")
            return [Item("PRACTICE", partial(PracticeChooser, scene), hint)]
        if (
            isinstance(subject, Run)
            and not subject.over
            and subject.setup.spec in main_engine_games()
        ):
            back = scene.back or scene
            play = partial(take_over, back, subject.setup, bytes(subject.keys))
            return [Item("TAKE OVER", partial(unless_locked, scene, subject.setup.spec, play))]
        return []


HOOKS = PracticeScreens()
