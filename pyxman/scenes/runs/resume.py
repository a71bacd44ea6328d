"""CONTINUE: back to a game that was left, by playing its keys again."""

from functools import partial

from ...games.cart import Engine, cart
from ...games.packing import CodeError
from ...games.replay import Replay
from ...games.run import Run
from ...rules.minds import MINDS
from ...storage.runs import SavedRun, from_stored
from ...ui.menu import Dialog, Item
from ...ui.scene import Scene
from ..play.begin import begin, scene_for
from .loading import loading
from .rival import OWN_BEST, Rival


def resume(back: Scene, saved: SavedRun) -> Scene:
    runs = back.console.runs
    # Another window may have taken it further since it was offered.
    saved = next((run for run in runs.under_way() if run.id == saved.id), saved)
    try:
        replay = runs.replay(saved)
        rival = from_stored(saved.rival) if saved.rival else None
    except CodeError:
        return _give_up(back, saved, "It was damaged in storage.")
    if replay.obstacle():
        return _carry_over(back, saved, replay)
    racer = Rival(rival, saved.rival_name) if rival and not rival.obstacle() else None
    friend = racer.replay if racer and racer.name != OWN_BEST else None
    run = Run(replay.setup, rewinds=False)
    scene = scene_for(back, run, partial(_again, back, replay, friend), saved, racer)

    def caught_up() -> Scene:
        if replay.mismatch(run):
            return _carry_over(back, saved, replay)
        scene.autosave.resume(replay)
        return scene.paused()

    return loading(back, "CONTINUE", replay.keys, scene.catch_up, caught_up)


def _again(back: Scene, replay: Replay, friend: Replay | None = None) -> Scene:
    setup = replay.setup
    same = {name: getattr(setup, name) for name in ("players", "level", "board", "mind")}
    return begin(back, setup.game, friend, seed=setup.seed if friend else None, **same)


def _carry_over(back: Scene, saved: SavedRun, replay: Replay) -> Scene:
    """The cart's data or code has changed, so the keys lead somewhere else."""
    setup, game = replay.setup, cart().games.get(replay.setup.game)
    if not game or game.engine is not Engine.MAIN or game.is_race or setup.mind not in MINDS:
        return _give_up(back, saved, "This game has changed since.")
    run = Run(setup._replace(carried=replay.standings), rewinds=False)
    scene = scene_for(back, run, partial(_again, back, replay), saved)
    scene.autosave.resume(replay)
    lines = [
        "This game has changed since.",
        "The level starts again, with",
        "your score and lives.",
    ]
    return Dialog(scene, "CONTINUE", [Item("OK", lambda: scene)], lines, cancel=lambda: back)


def _give_up(back: Scene, saved: SavedRun, why: str) -> Scene:
    def retire() -> Scene:
        back.console.runs.retire(saved)
        return back

    items = [Item("KEEP IT", lambda: back), Item("LET IT GO", retire)]
    return Dialog(back, "CANNOT CONTINUE", items, [why, f"It had scored {saved.score}."])
