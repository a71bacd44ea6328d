"""The player's own mazes, each a file of its own in the store.

Nothing here writes over a version that it has not seen. What the store will not take stays in
memory, and is tried again.
"""

import re
from itertools import count
from pathlib import PurePath
from typing import NamedTuple

from .save import CANNOT_SAVE, Save
from .stores import fit_for_windows

FOLDER = "mazes"
LONGEST_STEM = 40


class Unsaved(NamedTuple):
    text: str
    over: bytes | None  # what the file held when we last saw it


class MazeShelf:
    def __init__(self, save: Save) -> None:
        self.save = save
        self.unsaved: dict[str, Unsaved] = {}
        self.moved: dict[str, str] = {}  # by a retry, to make way for another version

    def names(self) -> list[str]:
        """In natural order: maze 2 comes before maze 10."""
        try:
            stored = self.save.store.names(FOLDER)
        except OSError:
            stored = []
        return sorted({*stored, *self.unsaved}, key=_natural)

    def read(self, name: str) -> bytes:
        """May raise OSError."""
        if name in self.unsaved:
            return self.unsaved[name].text.encode()
        return self.save.store.read(_path(name)) or b""

    def is_kept(self, name: str) -> bool:
        return name not in self.unsaved

    def add(self, title: str, text: str, reuse: bool = True) -> str:
        """Keep a maze under a free name, or with `reuse` under one that holds it already."""
        name = self._free_name(title, holding=text if reuse else None)
        return name if self._holds(name, text) else self.write(name, text, over=None)

    def write(self, name: str, text: str, over: bytes | None) -> str:
        """Replace the version `over`, and give the name that the text now has.

        That is a new name if something else has changed the file since, so that both are kept.
        """
        if name in self.unsaved:
            over = self.unsaved[name].over
        self.unsaved[name] = Unsaved(text, over)
        return self._store(name)

    def retry(self) -> None:
        for name in list(self.unsaved):
            if (new := self._store(name)) != name:
                self.moved[name] = new

    def rename(self, name: str, title: str) -> str:
        """Give the new name, with a number added if it is taken. May raise OSError."""
        new = self._free_name(title, PurePath(name).suffix, but_for=name)
        if new != name and self._is_stored(name):
            self._refuse_if_frozen()
            self.save.store.rename(_path(name), _path(new))
        if name in self.unsaved:
            self.unsaved[new] = self.unsaved.pop(name)
        return new

    def remove(self, name: str) -> None:
        """May raise OSError."""
        if self._is_stored(name):
            self._refuse_if_frozen()
            self.save.store.remove(_path(name))
        self.unsaved.pop(name, None)

    def _store(self, name: str) -> str:
        text, over = self.unsaved[name]
        store = self.save.store
        try:
            self._refuse_if_frozen()
            with store.locked():
                clash = store.read(_path(name)) not in (None, over, text.encode())
                new = self._free_name(PurePath(name).stem) if clash else name
                store.write(_path(new), text)
        except OSError:
            if not self.save.frozen:
                self.save.tell(CANNOT_SAVE)
            return name
        del self.unsaved[name]
        return new

    def _refuse_if_frozen(self) -> None:
        self.save.refresh()
        if self.save.frozen:
            raise OSError("the save is from a newer version, so nothing can be changed")

    def _is_stored(self, name: str) -> bool:
        return name not in self.unsaved or self.unsaved[name].over is not None

    def _free_name(
        self, title: str, suffix: str = ".txt", holding: str | None = None, but_for: str = ""
    ) -> str:
        """One that every system allows for a file. Some disks ignore letter case."""
        stem = fit_for_windows(re.sub(r"[^\w -]+", "-", title)[:LONGEST_STEM].strip("- ") or "maze")
        taken = {name.lower(): name for name in self.names() if name != but_for}
        for number in count(1):
            name = f"{stem}-{number}{suffix}" if number > 1 else stem + suffix
            if name.lower() not in taken:
                break
            if holding is not None and self._holds(name := taken[name.lower()], holding):
                break
        return name

    def _holds(self, name: str, text: str) -> bool:
        try:
            return self.read(name) == text.encode()
        except OSError:
            return False


def _path(name: str) -> str:
    return f"{FOLDER}/{name}"


def _natural(name: str) -> tuple[list[str], str]:
    parts = re.split(r"([0-9]+)", PurePath(name).stem.casefold())
    return [part.zfill(20) if i % 2 else part for i, part in enumerate(parts)], name
