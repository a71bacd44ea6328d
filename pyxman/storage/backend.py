"""Where the store's files really are: a folder on a desktop, or a browser's localStorage."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Protocol, TypeVar

if sys.platform == "win32":
    import msvcrt
elif sys.platform != "emscripten":
    import fcntl

T = TypeVar("T")

READ_LIMIT = 16 << 20  # bytes
# The seconds to wait between tries, for a file that is in use and for another window's lock.
BUSY_WAITS, LOCK_WAITS = (0.01, 0.02, 0.05), (0.002,) * 250


class Backend(Protocol):
    """A name is a path, such as `runs/last.run`. Whatever cannot be done raises OSError."""

    has_quota: bool  # it is small, and so removing a few files makes a difference

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes, durable: bool) -> None:
        """Write all of it or none. A durable write waits until a power cut could not undo it."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def names(self, folder: str) -> list[str]: ...

    def locked(self) -> AbstractContextManager[None]:
        """Keep other windows from writing between a read and a write."""


class Disk:
    has_quota = False

    def __init__(self, root: Path | None) -> None:
        self.root = root  # None if there is nowhere to save

    def path(self, name: str) -> Path:
        if not self.root:
            raise OSError("there is no folder for saves")
        return self.root / name

    def read(self, name: str) -> bytes | None:
        waits = BUSY_WAITS if sys.platform == "win32" else ()  # elsewhere, a refusal is for good
        try:
            with _patiently(lambda: self.path(name).open("rb"), waits) as file:
                return file.read(READ_LIMIT)
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes, durable: bool) -> None:
        """The data goes into a new file, which then takes the old one's place in a single step."""
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    _sync(file.fileno())
            _patiently(lambda: draft.replace(path))
        except OSError:
            draft.unlink(missing_ok=True)
            raise
        if durable:
            _sync_folder(path.parent)

    def rename(self, name: str, new_name: str) -> None:
        _patiently(lambda: self.path(name).rename(self.path(new_name)))

    def remove(self, name: str) -> None:
        _patiently(lambda: self.path(name).unlink(missing_ok=True))

    def names(self, folder: str) -> list[str]:
        self.path(folder).mkdir(exist_ok=True)  # so that people can find where mazes go
        files = (path for path in self.path(folder).iterdir() if path.is_file())
        return sorted(path.name for path in files if not path.name.startswith("."))

    @contextmanager
    def locked(self) -> Iterator[None]:
        # The system releases the lock when the file is closed, even by a crash.
        with self.path(".lock").open("ab") as file:
            if sys.platform == "win32":  # whose own way to wait tries only once a second
                _patiently(lambda: msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1), LOCK_WAITS)
                try:
                    yield
                finally:  # after a mere close, Windows may take its time
                    msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
            else:
                fcntl.flock(file, fcntl.LOCK_EX)
                yield


def _patiently(act: Callable[[], T], waits: tuple[float, ...] = BUSY_WAITS) -> T:
    """Windows refuses while a virus scanner or another window has a file, and agrees later."""
    for wait in waits:
        with suppress(PermissionError):
            return act()
        time.sleep(wait)
    return act()


def _sync(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's own cache."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        with suppress(OSError):  # a network drive may offer no more than `fsync`
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make a file's new name durable too. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
