"""The store's backend in a browser."""

import base64
import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

import js
from pyodide.ffi import JsException

BINARY = "data:;base64,"  # localStorage holds only text, so any other file is stored after this


class LocalStorage:
    has_quota = True

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix  # games on itch.io share one storage, so each key starts with this

    def read(self, name: str) -> bytes | None:
        with _storage() as storage:
            text = storage.getItem(self._key(name))
        if not isinstance(text, str):
            return None
        with suppress(ValueError):
            if text.startswith(BINARY):
                return base64.b64decode(text.removeprefix(BINARY))
        return text.encode(errors="replace")

    def write(self, name: str, data: bytes, durable: bool) -> None:
        """The browser decides when its storage reaches the disk."""
        text = data.decode(errors="replace")
        if text.encode() != data or text.startswith(BINARY):
            text = BINARY + base64.b64encode(data).decode()
        with _storage() as storage:
            storage.setItem(self._key(name), text)

    def rename(self, name: str, new_name: str) -> None:
        """The old key goes first, so that a full storage needs no room for two copies."""
        data = self.read(name) or b""
        self.remove(name)
        try:
            self.write(new_name, data, durable=True)
        except OSError:
            self.write(name, data, durable=True)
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

    def _key(self, name: str) -> str:
        return f"{self.prefix}.{name.removesuffix('.json')}"


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        yield js.localStorage  # where storage is blocked, even naming it throws
    except JsException as problem:
        code = errno.ENOSPC if problem.name == "QuotaExceededError" else errno.EACCES
        raise OSError(code, str(problem)) from None
