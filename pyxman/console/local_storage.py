"""The store's backend in a browser."""

import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import accumulate
from typing import Any

import js
from pyodide.ffi import JsException

from ..storage.runs import UNDER_WAY
from ..storage.store import MAZES, RUNS, SAVE, SPARE


class LocalStorage:
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix  # games on itch.io share one storage, so each key starts with this

    def read(self, name: str) -> bytes | None:
        with _storage() as storage:
            text = storage.getItem(self._key(name))
        return text.encode(errors="replace") if isinstance(text, str) else None

    def write(self, name: str, data: bytes, durable: bool) -> None:
        """The browser decides when its storage reaches the disk."""
        try:
            self._set(name, data)
        except OSError:
            if not (name.startswith((SAVE, MAZES)) and self._make_room(name, data)):
                raise
            self._set(name, data)

    def rename(self, name: str, new_name: str) -> None:
        """The old key goes first, so that a full storage needs no room for two copies."""
        data = self.read(name) or b""
        self.remove(name)
        try:
            self.write(new_name, data, durable=True)
        except OSError:
            self._set(name, data)
            raise

    def remove(self, name: str) -> None:
        with _storage() as storage:
            storage.removeItem(self._key(name))

    def names(self, folder: str) -> list[str]:
        prefix = self._key(folder)
        with _storage() as storage:
            keys = [storage.key(index) for index in range(storage.length)]
        return sorted(key.removeprefix(prefix) for key in keys if key.startswith(prefix))

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()  # localStorage has no lock

    def _set(self, name: str, data: bytes) -> None:
        with _storage() as storage:
            storage.setItem(self._key(name), data.decode(errors="replace"))

    def _make_room(self, name: str, data: bytes) -> bool:
        """Remove runs for the sake of a score or a maze, but only if that will be enough."""
        wanted = len(self._key(name)) + len(data) - len(self.read(name) or b"")
        runs = [folder + run for folder in (SPARE + RUNS, RUNS) for run in self.names(folder)]
        runs.sort(key=lambda run: run.startswith(UNDER_WAY))  # those go last
        for count, freed in enumerate(accumulate(len(self.read(run) or b"") for run in runs), 1):
            if freed >= wanted:
                for run in runs[:count]:
                    self.remove(run)
                return True
        return False

    def _key(self, name: str) -> str:
        return f"{self.prefix}.{name.removesuffix('.json')}"


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        yield js.localStorage  # where storage is blocked, even naming it throws
    except JsException as problem:
        code = errno.ENOSPC if problem.name == "QuotaExceededError" else errno.EACCES
        raise OSError(code, str(problem)) from None
