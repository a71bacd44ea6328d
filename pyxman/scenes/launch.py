"""The way into a game that is played for a score: a new one, or one that was left."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from ..console.video import text
from ..games.cart import cart
from ..games.catalogue import games_allowing
from ..games.checkpoint import Checkpoint
from ..games.days import day_of, seed_of, today
from ..games.packing import CodeError
from ..games.replay import Replay
from ..games.run import Run
from ..games.setup import Setup
from ..rules.minds import MINDS
from ..storage.options import Options
from ..storage.runs import SavedRun
from ..storage.store import DAMAGE
from ..ui.menu import Dialog, Item, cycled, message
from ..ui.scene import Scene
from ..ui.words import readable
from .autosave import Autosave, Recheck
from .hooks import new_presenter, screen_hooks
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

    If a game of this kind is under way, the player is asked first. Own mazes are one kind.
    """
    console = back.console

    def begin() -> Scene:
        run = Run(chosen_setup(console.options, game, **choices), rewinds=False)
        again = partial(launch, back, game, rival, **choices)
        return new_play(back, Autosave(console, run), again, rival)

    asked = chosen_setup(console.options, game, **choices)
    same: list[SavedRun] = []
    others: list[SavedRun] = []
    for saved in console.runs.under_way():
        with suppress(CodeError):
            left = console.runs.replay(saved)
            if (left.setup.game, bool(left.setup.board)) == (asked.game, bool(asked.board)):
                is_same = not rival and _is_asked_for(left, asked, choices)
                (same if is_same else others).append(saved)
    if same or others:
        return _offer(asked_from or back, back, same + others, begin, bool(same))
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
    unchosen = {
        "seed": seed_of(today()) if usual.spec.daily else time.time_ns() // 1000 % 10**9,
        "steering": None if options.steering == "own" else options.steering,
        "lives": None if options.lives == "own" else options.lives,
        "quirks": options.quirks,
    }
    chosen = unchosen | {name: value for name, value in choices.items() if value is not None}
    return Setup.of(
        usual.game, **{name: chosen[name] for name in chosen if name in usual.game_type.choices}
    )


def new_play(
    back: Scene,
    autosave: Autosave,
    again: Callable[[], Scene],
    rival: Replay | None = None,
    kind: type[Play] = Play,
) -> Play:
    ours = [row.id for row in autosave.saved.rows]  # a game that is continued is in the table
    best = max((row.score for row in autosave.table() if row.id not in ours), default=0)
    play = kind(back, new_presenter(back.console, autosave.run, best), autosave, again, rival)
    play.listeners += filter(None, (hooks.listener(play) for hooks in screen_hooks()))
    return play


def _is_asked_for(left: Replay, asked: Setup, choices: dict[str, Any]) -> bool:
    """Whether a game that was left is the very one that the player has just picked."""
    names = ["players", "board", "mind"]
    if asked.spec.daily or choices.get("seed") is not None:
        names.append("seed")
    on_level = choices.get("level") in (None, left.best.level)
    return on_level and all(getattr(left.setup, name) == getattr(asked, name) for name in names)


def _offer(
    under: Scene, back: Scene, games: list[SavedRun], begin: Callable[[], Scene], is_same: bool
) -> Scene:
    """The first row gives what was asked for, and ends nothing. Only the first game `is_same`."""
    runs, shown = back.console.runs, games[0]

    def pick(step: int) -> None:
        nonlocal shown
        shown = cycled(games, shown, step)
        lines[1:] = _describe(shown, runs.replay(shown))

    def end_it() -> Scene:
        runs.retire(shown)
        return begin()

    items = [] if is_same else [Item("KEEP IT, AND PLAY", begin)]
    items += [Item("CONTINUE IT", lambda: resume(back, shown)), Item("END IT, AND PLAY", end_it)]
    lines = ["You have a game under way:", *_describe(shown, runs.replay(shown))]
    if len(games) > 1:
        lines[0] = f"You have {len(games)} games under way:"
        items.append(Item("WHICH", None, "", lambda: str(games.index(shown) + 1), pick))
    return Dialog(under, "NEW GAME?", items, lines)


def _describe(saved: SavedRun, left: Replay) -> list[str]:
    setup, level = left.setup, left.best.level
    name = readable(saved.title)[:14]
    if setup.spec.daily:
        name += f" {day_of(setup.seed)}"
    elif setup.players > 1:
        name += ", two players"
    place = setup.world(level).title if setup.names_worlds else f"Level {level}"
    return [name[:28], f"{text.plain(place)[:14]}, at {saved.score}"[:28]]


def _catch_up(back: Scene, saved: SavedRun, replay: Replay, checkpoint: str = "") -> Scene:
    """Play the keys after the checkpoint. If anything is wrong with that, play all of them."""
    play = _resumed_play(back, saved, replay)
    autosave, run = play.autosave, play.run

    def carry_over() -> Scene:
        return _carry_over(back, autosave.saved, autosave.replay())

    if checkpoint:
        try:
            recheck = Recheck(replay, Checkpoint.unpack(checkpoint, replay.keys), carry_over)
            autosave.skip(recheck, play.listeners)
        except DAMAGE:
            return _catch_up(back, saved, replay)

    def caught_up() -> Scene:
        if replay.mismatch(run):
            return (_catch_up if checkpoint else _carry_over)(back, saved, replay)
        # A game may have ended without its results, and then there is nothing to pause.
        return play if play.presenter.is_finished else play.paused()

    return loading(back, "CONTINUE", replay.keys[run.ticks :], play.catch_up, caught_up)


def _resumed_play(back: Scene, saved: SavedRun, replay: Replay) -> Play:
    setup = replay.setup
    autosave = Autosave(back.console, Run(setup, rewinds=False))
    autosave.resume(saved, replay)
    same = {name: getattr(setup, name) for name in ("players", "level", "board", "mind")}
    return new_play(back, autosave, partial(launch, back, setup.game, **same))


def _carry_over(back: Scene, saved: SavedRun, replay: Replay) -> Scene:
    """The cart's data or code has changed, so the keys lead somewhere else."""
    setup = replay.setup
    if cart().games.get(setup.game) not in games_allowing("carried") or setup.mind not in MINDS:
        return _cannot_continue(back, saved, "This game has changed since.")
    carried = replay._replace(setup=setup._replace(carried=replay.standings), keys=b"")
    words = "This game has changed since. The level starts again, with your score and lives."
    dialog = message(_resumed_play(back, saved, carried), "CONTINUE", words)
    dialog.cancel = lambda: back
    return dialog


def _cannot_continue(back: Scene, saved: SavedRun, why: str) -> Scene:
    def retire() -> Scene:
        back.console.runs.retire(saved)
        return back

    items = [Item("KEEP IT", lambda: back), Item("LET IT GO", retire)]
    return Dialog(back, "CANNOT CONTINUE", items, [why, f"It had scored {saved.score}."])
