"""The player's own mazes, each a file of its own in the store."""

import re
from itertools import count

from .save import CANNOT_SAVE, Save

FOLDER = "mazes"


class MazeShelf:
    def __init__(self, save: Save) -> None:
        self.save = save
        self.unsaved: dict[str, str] = {}  # what the store would not take, kept while we run

    def names(self) -> list[str]:
        try:
            stored = self.save.store.names(FOLDER)
        except OSError:
            stored = []
        return sorted({*stored, *self.unsaved}, key=str.lower)

    def read(self, name: str) -> bytes:
        """May raise OSError."""
        if name in self.unsaved:
            return self.unsaved[name].encode()
        return self.save.store.read(f"{FOLDER}/{name}") or b""

    def write(self, name: str, text: str) -> None:
        self.unsaved[name] = text
        if not self.save.frozen:
            try:
                self.save.store.write(f"{FOLDER}/{name}", text)
                del self.unsaved[name]
            except OSError:
                self.save.tell(CANNOT_SAVE)

    def add(self, title: str, text: str, reuse: bool = True) -> str:
        """Keep a maze under a free name, or with `reuse` under one that holds it already."""
        stem = re.sub(r"[^\w-]+", "-", title).strip("-")[:40] or "maze"
        taken = {name.lower(): name for name in self.names()}  # some disks ignore letter case
        for number in count(1):
            name = f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt"
            if name.lower() not in taken:
                self.write(name, text)
                break
            name = taken[name.lower()]
            if reuse and self._holds(name, text):
                break
        return name

    def remove(self, name: str) -> None:
        self.unsaved.pop(name, None)
        try:
            self.save.store.remove(f"{FOLDER}/{name}")
        except OSError:
            self.save.tell(CANNOT_SAVE)

    def _holds(self, name: str, text: str) -> bool:
        try:
            return self.read(name) == text.encode()
        except OSError:
            return False
