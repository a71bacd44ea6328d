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


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if any(self.path.endswith(ending) for ending in self.server.refused):
            self.send_error(503)
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder, refused=()):
    """Yields the port. A path with an ending that is in `refused` at the time gets a 503."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.refused = refused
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


def mix_runtime(checkout, npm, folder):
    """Writes a runtime that loads from /wasm/pyxel.js, when `folder` is a site's root."""

    def git(*args):
        return subprocess.run(
            ["git", "-C", checkout, *args], check=True, capture_output=True
        ).stdout

    older = git("show", f"{WHEEL_TAG}:wasm/pyxel.js").decode()
    version = re.search(r"pyodide/v([\d.]+)/", older)[1]
    wheel = re.search(r"pyxel-[^\"]+\.whl", older)[0]
    images = git("ls-tree", "--name-only", PAGE_TAG, "wasm/images/").decode().split()
    (folder / "wasm" / "images").mkdir(parents=True)
    for name in ("wasm/pyxel.js", "wasm/pyxel.css", "wasm/import_hook.py", *images):
        (folder / name).write_bytes(git("show", f"{PAGE_TAG}:{name}"))
    (folder / "wasm" / wheel).write_bytes(git("show", f"{WHEEL_TAG}:wasm/{wheel}"))
    install_pyodide(npm, version, folder).rename(folder / f"v{version}")

    script = folder / "wasm" / "pyxel.js"
    rest = script.read_text(encoding="utf-8").split("\n", 2)[2]
    first = f'const PYODIDE_URL = "/v{version}/pyodide.js";\nconst PYXEL_WHEEL_PATH = "{wheel}";\n'
    script.write_text(first + rest, encoding="utf-8")


def embed(address, width="100vw"):
    """An outer page that is tall enough to scroll, as a game's page on itch.io is."""
    return f"""<!doctype html><meta name="viewport" content="width=device-width">
        <link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
        <iframe src="{address}" style="border: 0; width: {width}; height: 100vh"
          allow="autoplay; fullscreen; gamepad"></iframe>"""
