"""Named pieces of text that outlive the program: files on a desktop, localStorage in a browser.

A store that cannot do what is asked raises OSError.
"""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import accumulate
from pathlib import Path
from typing import Any, Protocol

READ_LIMIT = 4 << 20
RUNS = "runs"  # the folder that gives way when a browser's storage is full
REPLACE_WAITS = (0.01, 0.02, 0.05)  # seconds


class Store(Protocol):
    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, text: str, flush: bool = True) -> None:
        """All or nothing. Without `flush`, do not wait for the disk."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def names(self, folder: str) -> list[str]: ...

    def locked(self) -> AbstractContextManager[None]:
        """Keep other copies of the game from writing between a read and a write."""


def fit_for_windows(stem: str) -> str:
    """Windows keeps a few names for its devices, and no file may have one."""
    return f"{stem}_" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE) else stem


class FileStore:
    def __init__(self, root: Path | None) -> None:
        self.root = root  # None: there is nowhere to save

    def path(self, name: str) -> Path:
        if not self.root:
            raise OSError("there is no folder for saves")
        return self.root / name

    def read(self, name: str) -> bytes | None:
        try:
            with self.path(name).open("rb") as file:
                return file.read(READ_LIMIT)
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str, flush: bool = True) -> None:
        path = self.path(name)
        path.parent.mkdir(exist_ok=True)
        draft = path.with_name(f".{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                if flush:
                    file.flush()
                    os.fsync(file.fileno())
            _replace(draft, path)
        except OSError:
            draft.unlink(missing_ok=True)
            raise

    def rename(self, name: str, new_name: str) -> None:
        self.path(name).rename(self.path(new_name))

    def remove(self, name: str) -> None:
        self.path(name).unlink(missing_ok=True)

    def names(self, folder: str) -> list[str]:
        self.path(folder).mkdir(exist_ok=True)  # so that people can find where mazes go
        files = (path for path in self.path(folder).iterdir() if path.is_file())
        return sorted(path.name for path in files if not path.name.startswith("."))

    @contextmanager
    def locked(self) -> Iterator[None]:
        with self.path(".lock").open("wb") as file:  # closing it, or dying, lets go
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX)
            yield


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner has either file open, and agrees a moment later."""
    for wait in REPLACE_WAITS:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(wait)
    draft.replace(path)


class BrowserStore:
    """Games on itch.io share one origin, so every key starts with the game's name."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def read(self, name: str) -> bytes | None:
        with _local_storage() as storage:
            text = storage.getItem(self._key(name))
        return text.encode(errors="replace") if isinstance(text, str) else None

    def write(self, name: str, text: str, flush: bool = True) -> None:
        try:
            self._set(name, text)
        except OSError:
            if name.startswith(RUNS) or not self._make_room(name, text):
                raise
            self._set(name, text)

    def _set(self, name: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(self._key(name), text)

    def _make_room(self, name: str, text: str) -> bool:
        """Remove runs for the sake of a score or a maze, but only if that will be enough."""
        wanted = len(self._key(name)) + len(text) - len(self.read(name) or b"")
        runs = [f"{RUNS}/{run}" for run in self.names(RUNS)]  # those under way sort last
        for count, freed in enumerate(accumulate(len(self.read(run) or b"") for run in runs), 1):
            if freed >= wanted:
                for run in runs[:count]:
                    self.remove(run)
                return True
        return False

    def rename(self, name: str, new_name: str) -> None:
        with _local_storage() as storage:
            storage.setItem(self._key(new_name), storage.getItem(self._key(name)))
            storage.removeItem(self._key(name))

    def remove(self, name: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(self._key(name))

    def names(self, folder: str) -> list[str]:
        prefix = self._key(folder + "/")
        with _local_storage() as storage:
            keys = [storage.key(index) for index in range(storage.length)]
        return sorted(key.removeprefix(prefix) for key in keys if key.startswith(prefix))

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()  # localStorage has no lock; each write merges what it finds instead

    def _key(self, name: str) -> str:
        return f"{self.prefix}.{name.removesuffix('.json')}"


@contextmanager
def _local_storage() -> Iterator[Any]:
    import js
    from pyodide.ffi import JsException

    try:
        yield js.localStorage  # where storage is blocked, even naming it throws
    except JsException as problem:
        raise OSError(str(problem)) from None
