"""The player's own mazes, each a text file in the store."""

import re
from pathlib import PurePath

from ...storage.store import MAZES, TEXT, Store, Text, file_stem


class MazeShelf:
    """Mazes go by the names of their files, suffix and all."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def names(self) -> list[str]:
        """In natural order: maze 2 comes before maze 10."""
        return sorted(map(_name, self.store.names(MAZES)), key=_natural)

    def read(self, name: str) -> bytes | None:
        """None if the file cannot be read."""
        text = self.store.get(MAZES + name, TEXT)
        return text.data if text else None

    def is_saved(self, name: str) -> bool:
        return self.store.is_saved(MAZES + name)

    def add(self, title: str, text: str, reuse: bool = True) -> str:
        """Returns the new file's name. With `reuse`, a file with the same text is not doubled."""
        return _name(self.store.add(f"{MAZES}{file_stem(title)}.txt", text.encode(), reuse))

    def write(self, name: str, text: str, replaces: bytes | None) -> str:
        """Returns the maze's name. If another program has changed the file, that is a new one."""
        return _name(self.store.put(MAZES + name, TEXT, Text(text.encode(), replaces)))

    def follow(self, name: str) -> str:
        """The name that a maze has now, in case a late write had to put it under another."""
        return _name(self.store.moved.pop(MAZES + name, name))

    def rename(self, name: str, title: str) -> str:
        """Returns the new name, with a number added if it is taken. May raise OSError."""
        old, wanted = MAZES + name, MAZES + file_stem(title) + PurePath(name).suffix
        new = self.store.free_name(wanted, ignoring=old)
        if new != old:
            self.store.rename(old, new)
        return _name(new)

    def remove(self, name: str) -> None:
        """May raise OSError."""
        self.store.remove(MAZES + name)


def _name(path: str) -> str:
    return path.removeprefix(MAZES)


def _natural(name: str) -> tuple[list[str], str]:
    parts = re.split(r"([0-9]+)", PurePath(name).stem.casefold())
    return [part.zfill(20) if i % 2 else part for i, part in enumerate(parts)], name
