"""Helpers for the browser tests: a server on loopback, Pyodide from npm, and Pyxel's runtime."""

import re
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
# The current runtime's page script, over the wheel of the oldest Pyxel that the cart plays on.
PAGE_TAG, WHEEL_TAG = "v2.9.9", "v2.6.2"
# With this header a browser refuses, and reports, any request to another host or port.
NO_OTHER_HOST = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if any(self.path.endswith(ending) for ending in self.server.refused):
            self.send_error(503)
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder, refused=(), asked=None, policy=None, handler=Handler):
    """Yields the port. A path with an ending that is in `refused` at the time gets a 503.

    Each path that is asked for is added to the list `asked`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        server.refused, server.policy = refused, policy
        server.asked = [] if asked is None else asked
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def install_pyodide(npm, version, folder):
    options = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
    command = [npm, "install", *options, "--prefix", folder, f"pyodide@{version}"]
    subprocess.run(command, check=True, capture_output=True)
    return folder / "node_modules" / "pyodide"


def git(checkout, *args):
    return subprocess.run(["git", "-C", checkout, *args], check=True, capture_output=True).stdout


def copy_page_files(checkout, folder):
    """All that the current pyxel.js needs from Pyxel's wasm/ folder, but for the wheel."""
    images = git(checkout, "ls-tree", "--name-only", f"{PAGE_TAG}:wasm/images").decode().split()
    (folder / "images").mkdir(parents=True)
    for name in ("pyxel.js", "pyxel.css", "import_hook.py", *(f"images/{i}" for i in images)):
        (folder / name).write_bytes(git(checkout, "show", f"{PAGE_TAG}:wasm/{name}"))


def mix_runtime(checkout, npm, folder):
    """Writes a folder that `pyxman build --runtime` takes."""
    copy_page_files(checkout, folder)
    script = folder / "pyxel.js"
    older = git(checkout, "show", f"{WHEEL_TAG}:wasm/pyxel.js").splitlines(keepends=True)
    script.write_bytes(b"".join(older[:2] + script.read_bytes().splitlines(keepends=True)[2:]))
    version = re.search(r"pyodide/v([\d.]+)/", older[0].decode())[1]
    wheel = re.search(r"pyxel-[^\"]+\.whl", older[1].decode())[0]
    (folder / wheel).write_bytes(git(checkout, "show", f"{WHEEL_TAG}:wasm/{wheel}"))
    install_pyodide(npm, version, folder).rename(folder / "pyodide")


def embed(address, width="100vw"):
    """An outer page that is tall enough to scroll, as a game's page on itch.io is."""
    return f"""<!doctype html><meta name="viewport" content="width=device-width">
        <link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
        <iframe src="{address}" style="border: 0; width: {width}; height: 100vh"
          allow="autoplay; fullscreen; gamepad"></iframe>"""
