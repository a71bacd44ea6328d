"""A backup: all that the store holds, as one piece of text that merges into any other store."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

from ..encoding import as_text
from ..games.cart import cart
from .runs import Runs, SavedRun, format_of
from .save import SAVE_FORMAT, SIGNERS, SaveData
from .store import DAMAGE, MAZES, NEWER, RUNS, SAVE, TEXT, VERSION

OPENING = re.compile(r'\{\s*"backup"\s*:')


class BackupError(ValueError):
    """Why a backup cannot be restored, in one line."""


class Backup(NamedTuple):
    save: SaveData
    mazes: dict[str, str]  # each by the name of its file
    runs: dict[str, SavedRun]


def make_backup(runs: Runs) -> str:
    """May raise OSError."""
    store = runs.store
    if store.problem == NEWER:
        raise OSError(f"{NEWER}, which is needed to read it")
    runs.save.refresh()
    files = {SAVE: SAVE_FORMAT.dump(runs.save.data)}
    for name in store.names(MAZES):
        if text := store.get(name, TEXT):
            files[name] = text.data
    for name in store.names(RUNS):
        if run := store.get(name, format_of(name)):
            files[name] = format_of(name).dump(run)
    texts = {name: as_text(data) for name, data in files.items()}
    return json.dumps({"backup": VERSION, "cart": cart().id, "files": texts}, indent=1) + "\n"


def find_backup(text: str) -> Backup | None:
    """The backup in some text, if it holds one. All of it is checked before any is restored."""
    opening = OPENING.search(text)
    if not opening:
        return None
    try:
        fields, _ = json.JSONDecoder().raw_decode(text, opening.start())
        if fields["backup"] > VERSION:
            raise BackupError("the backup is from a newer version of the game")
        if fields["cart"] != cart().id:
            raise BackupError("the backup is of another game")
        files = {name: content.encode() for name, content in fields["files"].items()}
        save = SAVE_FORMAT.parse(files.pop(SAVE))
        mazes = {_safe(n, MAZES): data.decode() for n, data in files.items() if n.startswith(MAZES)}
        runs = {n: format_of(n).parse(data) for n, data in files.items() if n.startswith(RUNS)}
    except BackupError:
        raise
    except DAMAGE:
        raise BackupError("the backup is cut short or damaged; copy all of it") from None
    return Backup(save, mazes, {_safe(name, RUNS): run for name, run in runs.items()})


def restore(backup: Backup, runs: Runs) -> None:
    """Add what the store lacks. Nothing that is here is lost, and this device keeps its options."""
    save, theirs = runs.save, backup.save
    runs.merge(backup.runs, {row.id: row.score for rows in theirs.scores.values() for row in rows})
    for table, rows in theirs.scores.items():
        save.post(table, rows)
    initials = {name: theirs.options[name] for name in SIGNERS if name in theirs.options}
    save.change(replace(theirs, scores={}, options=initials | save.data.options))
    for name, text in backup.mazes.items():
        runs.store.add(name, text.encode())


def _safe(name: str, folder: str) -> str:
    """A backup may come from anywhere, so its names must not lead out of their folders."""
    return folder + (re.sub(r'[\\/:*?"<>|\0-\x1f]', "-", name[len(folder) :]).lstrip(".") or "maze")
