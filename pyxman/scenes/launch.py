"""The way into a game that is played for a score: a new one, or one that was left."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from ..console.video import text
from ..games.cart import cart
from ..games.checkpoint import Checkpoint
from ..games.days import seed_of, today
from ..games.packing import CodeError
from ..games.replay import Replay
from ..games.run import Run
from ..games.setup import Setup
from ..rules.minds import MINDS
from ..storage.options import Options
from ..storage.runs import SavedRun
from ..storage.store import DAMAGE
from ..ui.menu import Dialog, Item, cycled
from ..ui.scene import Scene
from .autosave import Autosave
from .hooks import new_playfield, screen_hooks
from .loading import loading
from .play import Play


def launch(
    back: Scene,
    game: str | None = None,
    rival: Replay | None = None,
    asked_from: Scene | None = None,
    **choices: Any,
) -> Scene:
    """Start a game that leads `back` when it is left. The `choices` are fields of its Setup.

    If the same game is under way already, the player is offered that one first.
    """
    console = back.console
    setup = chosen_setup(console.options, game, **choices)

    def begin() -> Scene:
        again = partial(launch, back, game, rival, **choices)
        return new_play(back, Autosave(console, Run(setup, rewinds=False)), again, rival)

    if under_way := console.runs.under_way(like=setup):
        return _offer(asked_from or back, back, under_way, begin)
    return begin()


def resume(back: Scene, saved: SavedRun) -> Scene:
    """Bring back a game that was left, paused, by playing its keys again."""
    runs = back.console.runs
    # Another window may have taken it further since it was offered.
    saved = next((run for run in runs.under_way() if run.id == saved.id), saved)
    try:
        replay = runs.replay(saved)
    except CodeError:
        return _cannot_continue(back, saved, "It was damaged in storage.")
    if replay.why_unplayable():
        return _carry_over(back, saved, replay)
    return _catch_up(back, saved, replay, saved.checkpoint)


def chosen_setup(options: Options, game: str | None = None, **choices: Any) -> Setup:
    """The options and the clock fill in whatever has not been chosen. They are read only here."""
    usual = Setup.of(game, board=choices.get("board"))
    if not usual.mode.has_usual_rules:
        return usual
    unchosen = {
        "seed": seed_of(today()) if usual.spec.daily else time.time_ns() // 1000 % 10**9,
        "steering": None if options.steering == "own" else options.steering,
        "lives": options.lives if options.lives != "own" and usual.mode.is_flexible else None,
        "quirks": options.quirks,
    }
    return Setup.of(game, **unchosen | {k: v for k, v in choices.items() if v is not None})


def new_play(
    back: Scene,
    autosave: Autosave,
    again: Callable[[], Scene],
    rival: Replay | None = None,
    kind: type[Play] = Play,
) -> Play:
    best = max((row.score for row in autosave.table()), default=0)
    play = kind(back, new_playfield(back.console, autosave.run, best), autosave, again)
    play.listeners += filter(None, (hooks.listener(play, rival) for hooks in screen_hooks()))
    return play


def _offer(under: Scene, back: Scene, games: list[SavedRun], begin: Callable[[], Scene]) -> Scene:
    shown = games[0]

    def pick(step: int) -> None:
        nonlocal shown
        shown = cycled(games, shown, step)

    def end_it() -> Scene:
        back.console.runs.retire(shown)
        return begin()

    items = [Item("CONTINUE IT", lambda: resume(back, shown)), Item("END IT, AND PLAY", end_it)]
    lines = ["You have a game under way:", f"{text.plain(shown.title)[:14]}, at {shown.score}"]
    if len(games) > 1:
        lines = [f"You have {len(games)} games under way"]
        items.append(Item("WHICH", None, "", lambda: f"AT {shown.score}", pick))
    return Dialog(under, "NEW GAME?", items, lines)


def _catch_up(back: Scene, saved: SavedRun, replay: Replay, checkpoint: str = "") -> Scene:
    """Play the keys after the checkpoint. If anything is wrong with that, play all of them."""
    play = _resumed_play(back, saved, replay.setup)
    if checkpoint:
        try:
            play.skip_to(Checkpoint.unpack(checkpoint, replay.keys), replay)
        except DAMAGE:
            return _catch_up(back, saved, replay)
        autosave = play.autosave
        play.carry_over = lambda: _carried_play(back, autosave.hand_over(), autosave.replay())

    def caught_up() -> Scene:
        if replay.mismatch(play.run):
            return (_catch_up if checkpoint else _carry_over)(back, saved, replay)
        play.autosave.resume(replay)
        # A game may have ended without its results, and then there is nothing to pause.
        return play if play.playfield.is_finished else play.paused()

    return loading(back, "CONTINUE", replay.keys[play.run.ticks :], play.catch_up, caught_up)


def _resumed_play(back: Scene, saved: SavedRun, setup: Setup) -> Play:
    same = {name: getattr(setup, name) for name in ("players", "level", "board", "mind")}
    again = partial(launch, back, setup.game, **same)
    return new_play(back, Autosave(back.console, Run(setup, rewinds=False), saved), again)


def _carry_over(back: Scene, saved: SavedRun, replay: Replay) -> Scene:
    """The cart's data or code has changed, so the keys lead somewhere else."""
    setup = replay.setup
    if setup.game not in cart().games or not setup.mode.is_flexible or setup.mind not in MINDS:
        return _cannot_continue(back, saved, "This game has changed since.")
    return _carried_play(back, saved, replay).level_restarted()


def _carried_play(back: Scene, saved: SavedRun, replay: Replay) -> Play:
    play = _resumed_play(back, saved, replay.setup._replace(carried=replay.standings))
    play.autosave.resume(replay)
    return play


def _cannot_continue(back: Scene, saved: SavedRun, why: str) -> Scene:
    def retire() -> Scene:
        back.console.runs.retire(saved)
        return back

    items = [Item("KEEP IT", lambda: back), Item("LET IT GO", retire)]
    return Dialog(back, "CANNOT CONTINUE", items, [why, f"It had scored {saved.score}."])
