"""Helpers for the browser tests: a server on loopback, and Pyodide from npm."""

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


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    """Yields the port."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


def install_pyodide(npm, version, folder):
    options = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
    command = [npm, "install", *options, "--prefix", folder, f"pyodide@{version}"]
    subprocess.run(command, check=True, capture_output=True)
    return folder / "node_modules" / "pyodide"


def embed(address, width="100vw"):
    """An outer page that is tall enough to scroll, as a game's page on itch.io is."""
    return f"""<!doctype html><meta name="viewport" content="width=device-width">
        <link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
        <iframe src="{address}" style="border: 0; width: {width}; height: 100vh"
          allow="autoplay; fullscreen; gamepad"></iframe>"""
