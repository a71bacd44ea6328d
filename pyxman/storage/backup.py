"""A backup: all that the store holds, as one piece of text that merges into any other store."""

import base64
import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..games.cart import cart
from .backend import READ_LIMIT
from .runs import Runs, SavedRun, format_of
from .save import SAVE_FORMAT, SIGNERS, UNSIGNED, Save, SaveData
from .scores import ScoreRow
from .store import DAMAGE, MAZES, NEWER, RUNS, SAVE, TEXT, VERSION, Store, Text

OPENING = re.compile(r'\{\s*"backup"\s*:')
PIECE = re.compile(r'"(save\.json|(mazes|runs)/[^"\n]+)": "')  # one of its files, out of the middle
DAMAGED = "the backup is cut short or damaged; copy all of it"
TOO_LARGE = f"a backup may be up to {READ_LIMIT >> 20} MB"


class BackupError(ValueError):
    """Why a backup cannot be restored, in one line."""


class Backup(NamedTuple):
    save: SaveData
    mazes: dict[str, bytes]  # each by the name of its file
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
    files |= {name: format_of(name).dump(run) for name, run in runs.by_name().items()}
    texts, binary = {}, {}
    for name, data in files.items():
        try:
            texts[name] = data.decode()
        except UnicodeDecodeError:
            binary[name] = base64.b64encode(data).decode()
    fields = {"backup": VERSION, "cart": cart().id, "files": texts, "binary": binary}
    backup = json.dumps(fields, indent=1) + "\n"
    if len(backup) >= READ_LIMIT:
        largest = max(files, key=lambda name: len(files[name]))
        raise OSError(f"{TOO_LARGE}, and yours would be more. Its largest file is {largest}")
    return backup


def find_backup(text: str) -> Backup | None:
    """The backup in some text, if it holds one. All of it is checked before any is restored."""
    opening = OPENING.search(text)
    if not opening:
        if PIECE.search(text):
            raise BackupError(DAMAGED)
        return None
    try:
        fields, _ = json.JSONDecoder().raw_decode(text, opening.start())
        if fields["backup"] > VERSION:
            raise BackupError("the backup is from a newer version of the game")
        if fields["cart"] != cart().id:
            raise BackupError("the backup is of another game")
        files = {name: content.encode() for name, content in fields["files"].items()}
        for name, content in fields.get("binary", {}).items():
            files[name] = base64.b64decode(content, validate=True)
        save = SAVE_FORMAT.parse(files.pop(SAVE))
        mazes = {_safe(n, MAZES): data for n, data in files.items() if n.startswith(MAZES)}
        runs = {n: format_of(n).parse(data) for n, data in files.items() if n.startswith(RUNS)}
    except BackupError:
        raise
    except DAMAGE:
        if len(text) >= READ_LIMIT:
            raise BackupError(f"{TOO_LARGE}, and this one is more") from None
        raise BackupError(DAMAGED) from None
    return Backup(save, mazes, {_safe(name, RUNS): run for name, run in runs.items()})


def restoring(backup: Backup, runs: Runs) -> list[Callable[[], None]]:
    """The steps that add what the store lacks, a file at a time. It is safe to stop after any."""
    return [
        partial(_restore_save, runs.save, backup.save),
        *(partial(runs.merge, name, run) for name, run in backup.runs.items()),
        partial(runs.drop_ended, backup.runs, backup.save.scores),
        *(partial(_restore_maze, runs.store, name, data) for name, data in backup.mazes.items()),
    ]


def _restore_save(save: Save, theirs: SaveData) -> None:
    """This device keeps its options, and any initials that were signed on it."""
    save.refresh()
    scores = {}
    for table, rows in theirs.scores.items():
        ours = {row.id: row for row in save.data.scores.get(table, [])}
        scores[table] = [_merged_row(ours.get(row.id, row), row) for row in rows]
    initials = {name: theirs.options[name] for name in SIGNERS if name in theirs.options}
    save.change(replace(theirs, scores=scores, options=initials | save.data.options))


def _merged_row(ours: ScoreRow, theirs: ScoreRow) -> ScoreRow:
    signed = theirs if ours.initials in UNSIGNED else ours
    return replace(max(ours, theirs, key=lambda row: row.progress), initials=signed.initials)


def _restore_maze(store: Store, name: str, data: bytes) -> None:
    if not (ours := store.get(name, TEXT)):
        store.put(name, TEXT, Text(data))
    elif ours.data != data:
        store.add(name, data)


def _safe(name: str, folder: str) -> str:
    """A backup may come from anywhere, so its names must not lead out of their folders."""
    return folder + (re.sub(r'[\\/:*?"<>|\0-\x1f]', "-", name[len(folder) :]).lstrip(".") or "maze")
