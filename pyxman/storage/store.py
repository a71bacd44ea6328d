"""The one store under scores, runs and mazes. It merges, retries, repairs and reports for them all.

Several windows may share the store, so a write never simply replaces a file: it locks the store,
reads the file, and merges the new value in, by the rule of that file's `Format`. A value that
cannot be written waits in memory, where `get` still finds it, and is tried again.
"""

import errno
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, chain, count
from pathlib import PurePosixPath
from typing import Any, Generic, NamedTuple, TypeVar

from .backend import Backend

T = TypeVar("T")

VERSION = 1
SAVE = "save.json"  # its version stands for the whole store
MAZES, RUNS, SPARE = "mazes/", "runs/", "spare/"
UNDER_WAY = RUNS + "open-"  # how the names of games under way begin
PROBE, PROBE_SIZE = ".probe", 2048
KEY_SIZE = 40  # the most that a backend adds to a name

# What a parser may raise when it is given a damaged file.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)

FULL = "storage is full"
BLOCKED = "storage is blocked"
NEWER = "the save is from a newer version"


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one kind of file is read, written and merged."""

    parse: Callable[[bytes], T]
    dump: Callable[[T], bytes]
    # Takes the stored value and a new one. None means that they clash, and both must be kept.
    merge: Callable[[T, T], T | None]
    # What to call the file if it is damaged. A format with a title has a spare copy kept.
    title: str = ""


class Notice(NamedTuple):
    """News for the player."""

    words: str
    brief: str = ""  # one line that can show during play


class Waiting(NamedTuple):
    format: Format[Any]
    value: Any
    durable: bool


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.problem = ""  # why things cannot be saved at the moment
        self.notices: list[Notice] = []  # whoever shows one removes it
        self.moved: dict[str, str] = {}  # the new name of each value that met a clash
        self._waiting: dict[str, Waiting] = {}
        self._discarded: set[str] = set()  # files that are still to be removed
        self._parsed: dict[str, tuple[bytes | None, Any]] = {}  # so that nothing is parsed twice
        self._told: set[Notice] = set()
        self._attempt(self._probe)

    def get(self, name: str, format: Format[T]) -> T | None:
        """The file's value, with any change that is still waiting to be written."""
        if name in self._discarded:
            return None
        try:
            stored = self._read(name, format)
        except OSError:
            _, stored = self._parsed.get(name, (None, None))
        if name not in self._waiting:
            return stored
        ours: T = self._waiting[name].value
        return _merged(format, stored, ours) or ours

    def put(self, name: str, format: Format[T], value: T, durable: bool = True) -> str:
        """Merge a value into a file. Returns the file's name, which is a new one after a clash.

        A durable write waits for the disk, so it must not come while anything on screen moves.
        """
        if name in self._waiting:
            earlier = self._waiting[name]
            value = format.merge(earlier.value, value) or value
            durable = durable or earlier.durable
        self._discarded.discard(name)
        self._waiting[name] = Waiting(format, value, durable)
        self._attempt(lambda: self._write(name))
        return self.moved.pop(name, name)

    def discard(self, name: str) -> None:
        """Remove a file, but not before the save is written: it may hold a score's only copy."""
        self._waiting.pop(name, None)
        self._discarded.add(name)
        self._attempt(self._remove_discarded)

    def remove(self, name: str) -> None:
        """Remove a file now, or raise OSError."""
        if self._exists(name):
            self._refuse_if_newer()
            self.backend.remove(name)
        self._waiting.pop(name, None)

    def rename(self, name: str, new_name: str) -> None:
        """Rename a file now, or raise OSError."""
        if self._exists(name):
            self._refuse_if_newer()
            self.backend.rename(name, new_name)
        if name in self._waiting:
            self._waiting[new_name] = self._waiting.pop(name)

    def names(self, folder: str) -> list[str]:
        stored = []
        with suppress(OSError):
            stored = [folder + name for name in self.backend.names(folder)]
        waiting = (name for name in self._waiting if name.startswith(folder))
        return sorted({*stored, *waiting} - self._discarded)

    def add(self, name: str, data: bytes, reuse: bool = True) -> str:
        """Keep a text under a free name, or with `reuse` under one that holds it already."""

        def holds_it(other: str) -> bool:
            text = self.get(other, TEXT)
            return reuse and text is not None and text.data == data

        name = self.free_name(name, holds_it)
        return name if holds_it(name) else self.put(name, TEXT, Text(data))

    def free_name(
        self, name: str, will_do: Callable[[str], bool] = lambda _: False, ignoring: str = ""
    ) -> str:
        """That name, numbered if another file has it, unless that file `will_do` as it is."""
        path = PurePosixPath(name)
        # Some disks ignore letter case.
        taken = {other.lower(): other for other in self.names(f"{path.parent}/")}
        taken.pop(ignoring.lower(), None)
        numbered = (str(path.with_stem(f"{path.stem}-{number}")) for number in count(2))
        for free in chain([name], numbered):
            if free.lower() not in taken or will_do(taken[free.lower()]):
                break
        return taken.get(free.lower(), free)

    def is_saved(self, name: str) -> bool:
        return name not in self._waiting

    def retry(self) -> None:
        """Try again whatever has been refused."""
        if self.problem:
            self.problem = ""
            self._attempt(self._remove_discarded)  # which may make room for the rest
            for name in list(self._waiting):
                self._attempt(lambda name=name: self._write(name))  # type: ignore[misc]
            self._attempt(self._remove_discarded)
            self._attempt(self._probe)
            if not self.problem:
                self._told.clear()  # so that a later failure is news again

    def tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def _attempt(self, change: Callable[[], None]) -> None:
        try:
            self._refuse_if_newer()
            with self.backend.locked():
                change()
        except OSError as problem:
            self.problem = cause_of(problem)
            words = f"Cannot save: {self.problem}. What you do lasts until you close the game."
            brief = "CANNOT SAVE" if self.problem == NEWER else f"CANNOT SAVE: {self.problem}"
            self.tell(Notice(words, brief.upper()))

    def _probe(self) -> None:
        """Find out that nothing can be written before there is something to lose."""
        self.backend.write(PROBE, b" " * PROBE_SIZE, durable=False)
        with suppress(OSError):  # the write has shown that saving works
            self.backend.remove(PROBE)

    def _write(self, name: str) -> None:
        format, ours, durable = self._waiting[name]
        merged, target = _merged(format, self._read(name, format), ours), name
        data = format.dump(merged or ours)
        if not merged:
            target = self.free_name(name, lambda other: self.backend.read(other) == data)
        needs_spare = durable and bool(format.title) and self.backend.read(SPARE + name) != data
        if needs_spare or self.backend.read(target) != data:
            self._write_or_make_room(target, data, durable)
        if needs_spare:
            with suppress(OSError):  # an older spare is better than none
                self.backend.write(SPARE + name, data, durable)
        del self._waiting[name]
        if target != name:
            self.moved[name] = target

    def _write_or_make_room(self, name: str, data: bytes, durable: bool) -> None:
        """Within a quota, finished runs give way to a score or a maze, if that will be enough."""
        try:
            self.backend.write(name, data, durable)
        except OSError:
            if not self.backend.has_quota or name.startswith(RUNS):
                raise
            runs = [run for run in self.names(RUNS) if not run.startswith(UNDER_WAY)]
            losers = self.names(SPARE + RUNS) + runs
            wanted = len(name) + len(data) - len(self.backend.read(name) or b"") + KEY_SIZE
            freed = accumulate(len(self.backend.read(loser) or b"") for loser in losers)
            if not (enough := next((n for n, size in enumerate(freed, 1) if size >= wanted), 0)):
                raise
            for loser in losers[:enough]:
                self.backend.remove(loser)
                if loser in runs:
                    self.tell(Notice("Storage is full, so some replays have been removed."))
            self.backend.write(name, data, durable)

    def _remove_discarded(self) -> None:
        for name in list(self._discarded) if self.is_saved(SAVE) else ():
            self.backend.remove(name)
            self.backend.remove(SPARE + name)
            self._discarded.remove(name)

    def _read(self, name: str, format: Format[T]) -> T | None:
        data = self.backend.read(name)
        if data is None or (name == SAVE and _is_newer(data)):
            return None
        if data != self._parsed.get(name, (None, None))[0]:
            value = _parsed(format, data)
            if value is None and format.title:
                return self._repair(name, format, data)
            self._parsed[name] = data, value
        known: T | None = self._parsed[name][1]
        return known

    def _repair(self, name: str, format: Format[T], damaged: bytes) -> T | None:
        """Set a damaged file aside, and put its spare copy in its place."""
        spare = self.backend.read(SPARE + name)
        value = _parsed(format, spare) if spare else None
        self._parsed[name] = None, value  # for `get`, if the repair cannot be written
        outcome = "Its last good copy is back" if value else "It is set aside"
        self.tell(Notice(f"{format.title} was damaged. {outcome}."))
        self._refuse_if_newer()
        asides = (f"{PurePosixPath(name).stem}-damaged-{number}.json" for number in count(1))
        aside = next(name for name in asides if self.backend.read(name) in (None, damaged))
        self.backend.write(aside, damaged, durable=True)
        if spare and value:
            self.backend.write(name, spare, durable=True)
        else:
            self.backend.remove(name)
        return value

    def _exists(self, name: str) -> bool:
        """Whether it has ever been written. With storage blocked, all is only in memory."""
        with suppress(OSError):
            return self.backend.read(name) is not None
        return self.is_saved(name)

    def _refuse_if_newer(self) -> None:
        if _is_newer(self.backend.read(SAVE) or b""):
            raise OSError(NEWER)


class Text(NamedTuple):
    """A file that cannot be merged, such as a maze. It replaces only the version that it saw."""

    data: bytes
    replaces: bytes | None = None


def _merge_text(stored: Text, ours: Text) -> Text | None:
    return Text(ours.data, stored.replaces) if stored.data in ours else None


TEXT = Format(Text, lambda text: text.data, _merge_text)


def cause_of(problem: OSError) -> str:
    """Why a change to the store failed, in a player's words."""
    if str(problem) == NEWER:
        return NEWER
    return FULL if problem.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else BLOCKED


def file_stem(title: str, longest: int = 40) -> str:
    """A name that every system allows for a file. Windows keeps a few for its devices."""
    stem = re.sub(r"[^\w -]+", "-", title)[:longest].strip("- ") or "maze"
    return f"{stem}_" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE) else stem


def _merged(format: Format[T], stored: T | None, ours: T) -> T | None:
    return ours if stored is None else format.merge(stored, ours)


def _parsed(format: Format[T], data: bytes) -> T | None:
    with suppress(*DAMAGE):
        return format.parse(data)
    return None


def _is_newer(save: bytes) -> bool:
    if save.startswith(b'{"version": %d,' % VERSION):  # as we write it, so no need to parse it all
        return False
    with suppress(*DAMAGE):
        return bool(json.loads(save)["version"] > VERSION)
    return False
