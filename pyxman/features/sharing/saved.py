"""Opening a stored run as a Replay, when it may be damaged or from another version."""

from collections.abc import Callable

from ...games.packing import CodeError
from ...games.replay import Replay
from ...storage.runs import Runs, SavedRun
from ...ui.menu import message
from ...ui.scene import Scene


def replayable(runs: Runs, saved: SavedRun | None) -> Replay | None:
    """The run's replay, or None if it cannot be played here."""
    try:
        replay = runs.replay(saved) if saved else None
    except CodeError:
        return None
    return None if not replay or replay.why_unplayable() else replay


def with_replay(act: Callable[[Scene, Replay], Scene], back: Scene, saved: SavedRun) -> Scene:
    """Go to the scene that `act` makes of the run's replay, or say that it is damaged."""
    try:
        return act(back, back.console.runs.replay(saved))
    except CodeError:
        return message(back, "CANNOT OPEN", "This run was damaged while it was stored.")
