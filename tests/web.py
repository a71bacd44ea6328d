"""Helpers for the browser tests: a server on loopback, Pyodide from npm, and Pyxel's runtime."""

import io
import subprocess
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from pyxman.making.runtime_cache import PYODIDE_VERSION, PYXEL_BLOB_IDS, PYXEL_VERSION

FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
OLDER_PYXEL = "2.6.2"  # the oldest that the cart plays on
# With this header a browser refuses, and reports, any request to another host or port.
NO_OTHER_HOST = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if any(self.path.endswith(ending) for ending in self.server.refused):
            self.send_error(503)
        else:
            super().do_GET()

    def guess_type(self, path):
        return self.server.types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder, refused=(), asked=None, policy=None, handler=Handler, types=None):
    """Yields the port. A path with an ending that is in `refused` at the time gets a 503.

    Each path that is asked for is added to the list `asked`. A file with an ending that is in
    `types` at the time is sent as that type.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        server.refused, server.policy = refused, policy
        server.asked = [] if asked is None else asked
        server.types = {} if types is None else types
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def install_pyodide(npm, folder):
    """Puts the pinned Pyodide into `pyodide/` in that folder."""
    options = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
    command = [npm, "install", *options, "--prefix", folder, f"pyodide@{PYODIDE_VERSION}"]
    subprocess.run(command, check=True, capture_output=True)
    (folder / "node_modules" / "pyodide").rename(folder / "pyodide")


def git(checkout, *args):
    return subprocess.run(["git", "-C", checkout, *args], check=True, capture_output=True).stdout


def copy_runtime(checkout, npm, folder):
    """Writes the pinned runtime as a folder that `pyxman build --runtime` takes."""
    (folder / "images").mkdir(parents=True)
    for name in PYXEL_BLOB_IDS:
        try:
            data = git(checkout, "show", f"v{PYXEL_VERSION}:wasm/{name}")
        except subprocess.CalledProcessError:
            if not name.endswith(".whl"):
                raise
            data = _older_wheel(checkout)
        (folder / name).write_bytes(data)
    install_pyodide(npm, folder)


def _older_wheel(checkout):
    """A smaller wheel under the pinned one's name, for a checkout that leaves out large files."""
    old, new, renamed = f"pyxel-{OLDER_PYXEL}", f"pyxel-{PYXEL_VERSION}", io.BytesIO()
    data = git(checkout, "show", f"v{OLDER_PYXEL}:wasm/{old}-cp38-abi3-emscripten_4_0_9_wasm32.whl")
    with zipfile.ZipFile(io.BytesIO(data)) as older, zipfile.ZipFile(renamed, "w") as wheel:
        for name in older.namelist():
            wheel.writestr(name.replace(old, new), older.read(name), zipfile.ZIP_DEFLATED)
    return renamed.getvalue()


def embed(address, width="100vw"):
    """An outer page that is tall enough to scroll, as a game's page on itch.io is."""
    return f"""<!doctype html><meta name="viewport" content="width=device-width">
        <link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
        <iframe src="{address}" style="border: 0; width: {width}; height: 100vh"
          allow="autoplay; fullscreen; gamepad"></iframe>"""
