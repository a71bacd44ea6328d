"""From a run as it is stored to a Recording."""

from collections.abc import Callable

from ...games.packing import DAMAGED, CodeError, unpack_run
from ...games.recording import Recording
from ...games.setup import Standing
from ...storage.runs import Kept, as_packed
from ...storage.save import Save
from ...ui.menu import message
from ...ui.scene import Scene


def recording_of(kept: Kept, save: Save) -> Recording:
    """Under the initials that its score now has. May raise CodeError."""
    recording = unpack_run(as_packed(kept.run))
    try:
        carried = tuple(Standing(*map(int, numbers)) for numbers in kept.carried)
    except (TypeError, ValueError):
        raise CodeError(DAMAGED) from None
    recording = recording._replace(setup=recording.setup._replace(carried=carried))
    ids = [record["id"] for record in kept.records]
    for record in save.table(kept.table, kept.day or None):
        if record["id"] in ids:
            return recording._replace(initials=record["initials"][:3])
    return recording


def replayable(kept: Kept | None, save: Save) -> Recording | None:
    try:
        recording = recording_of(kept, save) if kept else None
    except CodeError:
        return None
    return None if not recording or recording.obstacle() else recording


def with_recording(act: Callable[[Scene, Recording], Scene], back: Scene, kept: Kept) -> Scene:
    try:
        return act(back, recording_of(kept, back.console.save))
    except CodeError:
        return message(back, "CANNOT OPEN", "This run was damaged while it was stored.")
