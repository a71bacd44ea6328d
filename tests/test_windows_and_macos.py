"""Saving on Windows and macOS, with stand-ins for the system's calls."""

import errno
import os
import stat
from pathlib import Path
from types import SimpleNamespace

import pytest

from pyxman.storage import backend
from pyxman.storage.backend import Disk
from pyxman.storage.save import Save
from pyxman.storage.store import Store


class Windows:
    """Stands in for `msvcrt`, and for a clock that only sleeping moves."""

    LK_UNLCK, LK_LOCK, LK_NBLCK = range(3)
    now = held_until = 0  # another window holds the lock until then
    is_ours = False

    def sleep(self, seconds):
        self.now += seconds

    def locking(self, _descriptor, mode, _count):
        while mode == self.LK_LOCK and self.now < self.held_until:
            self.sleep(1)
        if self.now < self.held_until:
            raise OSError(errno.EACCES, "Permission denied")
        self.is_ours = mode != self.LK_UNLCK


@pytest.fixture
def windows(monkeypatch):
    system = Windows()
    monkeypatch.setattr(backend, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(backend, "time", system)
    monkeypatch.setattr(backend, "msvcrt", system, raising=False)
    return system


@pytest.fixture
def macos(monkeypatch):
    """A list of what has been flushed right through the drive's cache."""
    flushed = []

    def control(descriptor, command):
        assert command == system.F_FULLFSYNC
        flushed.append("folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file")

    system = SimpleNamespace(F_FULLFSYNC=51, LOCK_EX=2, fcntl=control, flock=lambda *_: None)
    monkeypatch.setattr(backend, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(backend, "fcntl", system, raising=False)
    return flushed


def refuse(monkeypatch, method, is_busy):
    usual = getattr(Path, method)

    def call(path, *args, **options):
        if is_busy(path):
            raise OSError(errno.EACCES, "The file is being used by another process")
        return usual(path, *args, **options)

    monkeypatch.setattr(Path, method, call)


@pytest.mark.parametrize("method", ["open", "replace", "rename", "unlink"])
def test_a_file_that_a_scanner_has_for_a_moment_is_waited_for(
    windows, monkeypatch, tmp_path, method
):
    (tmp_path / "old").write_bytes(b"old")
    (tmp_path / "gone").touch()
    disk = Disk(tmp_path)
    refuse(monkeypatch, method, lambda _: windows.now < 0.02)
    assert disk.read("old") == b"old"
    disk.write("old", b"new", durable=True)
    disk.rename("old", "new")
    disk.remove("gone")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"new": b"new"}


def test_a_probe_that_cannot_be_deleted_has_still_shown_that_saving_works(
    windows, monkeypatch, tmp_path
):
    refuse(monkeypatch, "unlink", lambda path: path.name == ".probe")
    assert Store(Disk(tmp_path)).notices == []


def test_a_lock_is_taken_as_soon_as_it_is_free_and_given_back(windows, tmp_path):
    save = Save(Store(Disk(tmp_path)))
    windows.held_until = 0.005
    save.earn(["a"])
    assert save.is_saved and not windows.is_ours
    assert 0.005 <= windows.now < 1 / 60


def test_a_window_that_hangs_with_the_lock_loses_the_other_nothing(windows, tmp_path):
    save = Save(Store(Disk(tmp_path)))
    windows.held_until = 60
    save.earn(["a"])
    assert not save.is_saved and windows.now < 0.6
    windows.sleep(60)
    save.store.retry()
    assert Save(Store(Disk(tmp_path))).marks == {"a"}


def test_a_durable_write_goes_through_a_macs_drive_cache(macos, tmp_path):
    Disk(tmp_path).write("run", b"in play", durable=False)
    assert macos == []
    Disk(tmp_path).write("run", b"paused", durable=True)
    assert macos == ["file", "folder"]


def test_a_macs_network_drive_that_cannot_do_that_still_saves(macos, tmp_path):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    backend.fcntl.fcntl = unsupported
    Disk(tmp_path).write("run", b"paused", durable=True)
    assert Disk(tmp_path).read("run") == b"paused"
