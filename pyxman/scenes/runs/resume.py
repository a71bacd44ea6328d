"""CONTINUE: back to a game that was left, by playing its keys again."""

from functools import partial

from ...games.cart import Engine, cart
from ...games.packing import CodeError, unpack_run
from ...games.recording import Recording
from ...games.run import Run
from ...rules.minds import MINDS
from ...storage.runs import Kept, as_packed
from ...ui.menu import Dialog, Item
from ...ui.scene import Scene
from ..play.begin import begin, scene_for
from .kept import recording_of
from .loading import loading
from .rival import OWN_BEST, Rival


def resume(back: Scene, kept: Kept) -> Scene:
    try:
        recording = recording_of(kept, back.console.save)
        rival = unpack_run(as_packed(kept.rival)) if kept.rival else None
    except CodeError:
        return _give_up(back, kept, "It was damaged in storage.")
    if recording.obstacle():
        return _carry_over(back, kept, recording)
    racer = Rival(rival, kept.rival_name) if rival and not rival.obstacle() else None
    friend = racer.recording if racer and racer.name != OWN_BEST else None
    run = Run(recording.setup, rewinds=False)
    scene = scene_for(back, run, partial(_again, back, recording, friend), kept, racer)
    scene.keeper.slowest = min(scene.keeper.slowest, recording.speed)
    return loading(back, "CONTINUE", recording.keys, scene.catch_up, scene.paused)


def _again(back: Scene, recording: Recording, friend: Recording | None = None) -> Scene:
    setup = recording.setup
    same = {name: getattr(setup, name) for name in ("players", "level", "board", "mind")}
    return begin(back, setup.game, friend, seed=setup.seed if friend else None, **same)


def _carry_over(back: Scene, kept: Kept, recording: Recording) -> Scene:
    """The cart's data has changed, so the keys would lead somewhere else."""
    setup, game = recording.setup, cart().games.get(recording.setup.game)
    if not game or game.engine is not Engine.MAIN or game.is_race or setup.mind not in MINDS:
        return _give_up(back, kept, "This game has changed since.")
    run = Run(setup._replace(carried=recording.standings), rewinds=False)
    scene = scene_for(back, run, partial(_again, back, recording), kept)
    lines = [
        "This game has changed since.",
        "The level starts again, with",
        "your score and lives.",
    ]
    return Dialog(scene, "CONTINUE", [Item("OK", lambda: scene)], lines, cancel=lambda: back)


def _give_up(back: Scene, kept: Kept, why: str) -> Scene:
    def retire() -> Scene:
        back.console.runs.retire(kept)
        return back

    items = [Item("KEEP IT", lambda: back), Item("LET IT GO", retire)]
    return Dialog(back, "CANNOT CONTINUE", items, [why, f"It had scored {kept.score}."])
