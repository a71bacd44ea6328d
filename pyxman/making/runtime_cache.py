"""Download the pinned web runtime once, check it, and keep it in the user's cache folder."""

import hashlib
import os
import sys
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from ..arguments import Refusal
from .cart_builder import write_whole

PYXEL_VERSION, PYODIDE_VERSION = "2.9.9", "314.0.4"
PYXEL_ADDRESS = f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{PYXEL_VERSION}/wasm/"
# The CDN's copy of the npm package, which is what the checksums were taken from.
PYODIDE_ADDRESS = f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE_VERSION}/"
PATIENCE = 30  # seconds of silence before a download is given up

# Git's blob ids, as `git ls-tree -r v2.9.9 wasm` lists them in Pyxel's repository.
PYXEL_BLOB_IDS = {
    "images/click_to_start_114x14.png": "4ae0767a693f3704fa0e4247643d4ee8811a9494",
    "images/gamepad_button_98x98.png": "c5594223b932d028e9ebc185c263862ae6c583a2",
    "images/gamepad_cross_98x98.png": "899b17784e1e3cab95472d0781eb39811e39e969",
    "images/gamepad_menu_92x26.png": "e5ef263aa1e9a742a122fc794419c91e94df4271",
    "images/pyxel_icon_64x64.ico": "984fa766f0d83efccde3857c8c81dd4143c11f15",
    "images/pyxel_logo_76x32.png": "20cf2a92996f60c42812f9c3f8bca32c6857ce26",
    "images/touch_to_start_114x14.png": "209af23bfed6a506032d56ff788d4e5f07e4a87d",
    "import_hook.py": "6080f51ccdaed27de53c6ce6a2c5b2b833ba3d9c",
    "pyxel-2.9.9-cp311-abi3-emscripten_5_0_3_wasm32.whl": (
        "0c5b11d4f26b920f830445e19dfd4646679e73fc"
    ),
    "pyxel.css": "0b889317e6ac8c6211a3d4c448e57d65009d5329",
    "pyxel.js": "f31eec747d395e00ce48de669d5dc7343f8c3bdf",
}
PYODIDE_SHA256 = {
    "pyodide-lock.json": "c963d22858f6bcb8f41586a2142f03905ab370c88ea22a86a2736e95fac2a8f3",
    "pyodide.asm.mjs": "fd7a3cefa122ff6463dcf2997961eb341250e4cc4ed60281448390f0a767cca2",
    "pyodide.asm.wasm": "6c8986a8ee583401069aa403e76ee79d4633a1478ab11cea76030bc299aded9f",
    "pyodide.js": "0b67ae576fd39ce3ef96f46706e67ce184842bb4415515514a7ee6664c7491ea",
    "python_stdlib.zip": "b5ca2308e9fa72eda319889a1ddf086389e9f1234ced279cc71267fe9ba56e54",
}


def pinned_runtime() -> Path:
    """A folder for `read_runtime`. Every file is checked each time, and fetched if it is wrong."""
    folder = _cache_folder() / "pyxman" / f"pyxel-{PYXEL_VERSION}"
    sources = (
        (folder, PYXEL_ADDRESS, PYXEL_BLOB_IDS, blob_id),
        (folder / "pyodide", PYODIDE_ADDRESS, PYODIDE_SHA256, sha256),
    )
    for place, address, pins, checksum in sources:
        for name, pin in pins.items():
            path = place / name
            if path.is_file() and checksum(path.read_bytes()) == pin:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            print(f"Downloading {name}", flush=True)
            data = _download(address + name)
            if checksum(data) != pin:
                raise Refusal(f"cannot use {address}{name}: its checksum is not the pinned one")
            write_whole(path, data)
    return folder


def blob_id(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _download(address: str) -> bytes:
    try:
        with urlopen(address, timeout=PATIENCE) as response:
            return bytes(response.read())
    except HTTPError as problem:
        problem.close()
        reason = f"the server answered {problem.code} {problem.reason}"
    except IncompleteRead:
        reason = "it was cut off"
    except (OSError, HTTPException) as problem:
        cause = getattr(problem, "reason", problem)  # urllib wraps what the socket raised
        reason = getattr(cause, "strerror", None) or str(cause)
    raise Refusal(f"cannot download {address}: {reason}")


def _cache_folder() -> Path:
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual)
