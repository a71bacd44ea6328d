"""`pyxman build --bundle` and `--runtime`, against a server on loopback in the CDN's place."""

import errno
import os
import shutil
import socket
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import pyxel
from playing import CART
from web import Handler, copy_runtime, git, serve

from pyxman.making import build, runtime_cache
from pyxman.making.runtime import read_runtime
from pyxman.making.runtime_cache import blob_id, sha256

pytestmark = pytest.mark.slow
WHEEL = "pyxel-2.9.9-any.whl"
PYXEL = {
    "pyxel.js": b"""const PYODIDE_URL = "https://cdn.jsdelivr.net/pyodide/v314.0.4/full/pyodide.js";
        const PYXEL_WHEEL_PATH = "pyxel-2.9.9-any.whl";
        icon.href = `${_scriptDir}images/icon.ico`;""",
    WHEEL: b"a wheel",
    "images/icon.ico": b"an icon",
}
PYODIDE = {name: name.encode() for name in runtime_cache.PYODIDE_SHA256}
IN_ZIP = "runtime/pyodide/v314.0.4/"


class CutsOffTheWheel(Handler):
    def copyfile(self, source, output):
        output.write(source.read(3 if self.path.endswith(WHEEL) else -1))


def point_at(monkeypatch, port):
    monkeypatch.setattr(runtime_cache, "PYXEL_ADDRESS", f"http://127.0.0.1:{port}/")
    monkeypatch.setattr(runtime_cache, "PYODIDE_ADDRESS", f"http://127.0.0.1:{port}/pyodide/")


@pytest.fixture
def maker(tmp_path, monkeypatch):
    """A small runtime that is pinned and served, and a dist/ with an earlier build's ZIP."""
    wasm, upload = tmp_path / "wasm", tmp_path / "dist/pyxman-itch.zip"
    for name, data in (PYXEL | {f"pyodide/{n}": data for n, data in PYODIDE.items()}).items():
        (wasm / name).parent.mkdir(parents=True, exist_ok=True)
        (wasm / name).write_bytes(data)
    upload.parent.mkdir()
    upload.write_bytes(b"from a plain build")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(runtime_cache, "PYXEL_BLOB_IDS", {n: blob_id(d) for n, d in PYXEL.items()})
    monkeypatch.setattr(runtime_cache, "PYODIDE_SHA256", {n: sha256(d) for n, d in PYODIDE.items()})
    monkeypatch.setattr(build, "FOLDER", tmp_path)
    # The slow parts of a build have tests of their own.
    monkeypatch.setattr(build, "CAN_DRAW_UNSEEN", False)
    monkeypatch.setattr(build, "prove", lambda _app, with_drawing: None)
    monkeypatch.setattr(build, "bot_report", list)
    monkeypatch.setattr(build, "build_cart", lambda path: shutil.copy(CART, path))
    refused, asked, cache = [], [], tmp_path / "cache/pyxman/pyxel-2.9.9"
    with serve(wasm, refused, asked) as port:
        point_at(monkeypatch, port)
        yield SimpleNamespace(wasm=wasm, upload=upload, cache=cache, refused=refused, asked=asked)


@pytest.fixture
def failure(pyxman, maker):
    """Builds, sees that it fails in one line and leaves no ZIP, and returns the line."""

    def line(*args):
        code, _, err = pyxman("build", *args)
        assert (code, len(err.splitlines())) == (2, 1)
        assert list(maker.upload.parent.glob("*.zip*")) == []
        return err

    return line


def unzipped(path):
    with zipfile.ZipFile(path) as upload:
        return {name: upload.read(name) for name in upload.namelist()}


def test_a_bundle_holds_the_runtime_and_its_licences_and_names_no_other_host(pyxman, maker):
    assert pyxman("build", "--bundle")[::2] == (0, "")
    files = unzipped(maker.upload)
    assert files[f"runtime/{WHEEL}"] == b"a wheel"
    assert files["runtime/images/icon.ico"] == b"an icon"
    assert {name: files[IN_ZIP + name] for name in PYODIDE} == PYODIDE
    assert f'"{IN_ZIP}pyodide.js"'.encode() in files["runtime/pyxel.js"]
    assert b'<script src="runtime/pyxel.js">' in files["index.html"]
    assert b"https:" not in files["index.html"] + files["runtime/pyxel.js"]
    notice = files["licences/NOTICE.txt"].decode()
    assert "Pyxel 2.9.9" in notice and "Pyodide 314.0.4" in notice
    for name in ("Pyxel-MIT.txt", "Pyodide-MPL-2.0.txt", "Python-PSF.txt"):
        assert name in notice and b"License" in files[f"licences/{name}"]
    assert 'src="https://' in maker.upload.with_name("pyxman.html").read_text(encoding="utf-8")


def test_a_file_is_downloaded_once_and_again_only_if_the_cached_one_is_damaged(pyxman, maker):
    pyxman("build", "--bundle")
    first = maker.upload.read_bytes()
    assert len(maker.asked) == len(PYXEL) + len(PYODIDE)
    maker.asked.clear()
    (maker.cache / "pyodide/pyodide.asm.wasm").write_bytes(b"damaged")
    pyxman("build", "--bundle")
    assert (maker.asked, maker.upload.read_bytes()) == (["/pyodide/pyodide.asm.wasm"], first)


def test_a_plain_build_and_a_runtime_folder_download_nothing(pyxman, maker, monkeypatch):
    pyxman("build")
    assert list(unzipped(maker.upload)) == ["index.html"]
    (maker.wasm / WHEEL).write_bytes(b"my own wheel")
    monkeypatch.chdir(maker.wasm.parent)
    pyxman("build", "--runtime", "wasm")
    assert unzipped(maker.upload)[f"runtime/{WHEEL}"] == b"my own wheel"
    assert (maker.asked, maker.cache.exists()) == ([], False)


def test_another_installed_pyxel_is_told_which_one_it_gets(pyxman, maker, monkeypatch):
    monkeypatch.setattr(pyxel, "VERSION", "2.9.9")
    assert "pinned" not in pyxman("build", "--bundle")[1]
    monkeypatch.setattr(pyxel, "VERSION", "2.6.2")
    for options in ((), ("--bundle",)):
        said = pyxman("build", *options)[1]
        assert said.count("Pyxel 2.9.9, the pinned version, and not on your 2.6.2") == 1
    assert f"runtime/{WHEEL}" in unzipped(maker.upload)


@pytest.mark.parametrize("name", [WHEEL, "pyodide/pyodide.js"])
def test_a_wrong_checksum_is_refused_and_not_cached(failure, maker, name):
    (maker.wasm / name).write_bytes(b"<html>Blocked by the school's filter")
    assert f"{name}: its checksum is not the pinned one" in failure("--bundle")
    assert not (maker.cache / name).exists()


def test_a_refused_download_is_taken_up_where_it_stopped(failure, pyxman, maker):
    maker.refused.append("python_stdlib.zip")
    assert "python_stdlib.zip: the server answered 503" in failure("--bundle")
    maker.refused.clear()
    maker.asked.clear()
    assert pyxman("build", "--bundle")[0] == 0
    assert maker.asked == ["/pyodide/python_stdlib.zip"]


def test_a_cut_off_download_is_not_cached(failure, maker, monkeypatch):
    with serve(maker.wasm, handler=CutsOffTheWheel) as port:
        point_at(monkeypatch, port)
        assert f"{WHEEL}: it was cut off" in failure("--bundle")
    assert not (maker.cache / WHEEL).exists()


def test_a_server_that_is_down_or_silent_is_given_up(failure, monkeypatch):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        point_at(monkeypatch, server.getsockname()[1])
        assert "refused" in failure("--bundle")
        server.listen()
        monkeypatch.setattr(runtime_cache, "PATIENCE", 0.1)
        assert "timed out" in failure("--bundle")


@pytest.mark.parametrize("name", [WHEEL, "pyxman-itch.zip"])
def test_a_full_disk_leaves_no_part_of_a_file(failure, tmp_path, monkeypatch, name):
    write = Path.write_bytes

    def fill_up(path, data):
        if name not in path.name:
            return write(path, data)
        write(path, data[:3])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert f"{name}: No space left" in failure("--bundle")
    assert [*tmp_path.glob(f"cache/**/*{name}*"), *tmp_path.glob(f"dist/*{name}*")] == []


@pytest.mark.parametrize("name", [*PYXEL, *(f"pyodide/{name}" for name in PYODIDE)])
def test_a_runtime_folder_that_lacks_a_file_is_refused(failure, maker, name):
    (maker.wasm / name).unlink()
    assert f"cannot read {maker.wasm / name}" in failure("--runtime", maker.wasm)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b"PYODIDE_URL", b"OTHER", "does not name Pyodide"),
        (b"images/", b"../docs/images/", "outside its folder"),
    ],
)
def test_a_script_that_cannot_be_bundled_is_refused(failure, maker, old, new, words):
    (maker.wasm / "pyxel.js").write_bytes(PYXEL["pyxel.js"].replace(old, new))
    assert words in failure("--runtime", maker.wasm)


def test_a_cart_alone_cannot_be_bundled(pyxman, maker):
    code, _, err = pyxman("build", "--cart", "--bundle")
    assert (code, "--cart builds no ZIP" in err, maker.asked) == (2, True, [])


def test_the_pins_are_true_and_name_all_that_the_runtime_needs(pyxel_checkout, need, tmp_path):
    tree = git(pyxel_checkout, "ls-tree", "-r", f"v{runtime_cache.PYXEL_VERSION}:wasm").decode()
    for name, pin in runtime_cache.PYXEL_BLOB_IDS.items():
        assert f"{pin}\t{name}\n" in tree
    copy_runtime(pyxel_checkout, need("npm"), tmp_path)
    for name, pin in runtime_cache.PYODIDE_SHA256.items():
        assert sha256((tmp_path / "pyodide" / name).read_bytes()) == pin
    assert {f"runtime/{name}" for name in runtime_cache.PYXEL_BLOB_IDS} == {
        name for name in read_runtime(tmp_path) if not name.startswith((IN_ZIP, "licences/"))
    }
