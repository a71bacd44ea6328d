"""Pyxel's web runtime, as the files that a page needs beside it to do without any other site."""

import re
from pathlib import Path
from string import Template

from ..arguments import Refusal, file_bytes

LICENCES = Path(__file__).resolve().parent / "licences"
SCRIPT = "runtime/pyxel.js"  # which finds Pyxel's other files in its own folder
PYODIDE_URL = re.compile(r'(?<=const PYODIDE_URL = ")[^"]*')
# How pyxel.js names a file of its own: in a constant, or straight after its folder.
OWN_FILE = re.compile(r'(?:_PATH = "|\$\{_scriptDir\})([\w./-]+)["`]')
PYODIDE_FILES = ("pyodide.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def read_runtime(folder: Path) -> dict[str, bytes]:
    """The files for the ZIP, from a copy of Pyxel's wasm/ that has Pyodide's files in pyodide/."""
    script = file_bytes(str(folder / "pyxel.js")).decode(errors="replace")
    own_files, address = OWN_FILE.findall(script), PYODIDE_URL.search(script)
    wheel = re.search(r"pyxel-([\d.]+)-\S+\.whl", " ".join(own_files))
    if not address or not wheel:
        raise Refusal(f"{folder / 'pyxel.js'} does not name Pyodide and a wheel, as Pyxel's does")
    if outside := next((name for name in own_files if name.startswith(("/", ".."))), None):
        raise Refusal(f"{folder / 'pyxel.js'} needs {outside}, which is outside its folder")
    version = re.search(r"v([\d.]+)/", address[0])
    if not version:
        raise Refusal(f"{folder / 'pyxel.js'} needs a part such as v314.0.4/ in its PYODIDE_URL")

    files = {f"runtime/{name}": file_bytes(str(folder / name)) for name in own_files}
    pyodide = f"runtime/pyodide/v{version[1]}"  # pyxel.js reads the version from this path
    for name in _pyodide_files(folder / "pyodide"):
        files[f"{pyodide}/{name}"] = file_bytes(str(folder / "pyodide" / name))
    files[SCRIPT] = PYODIDE_URL.sub(f"{pyodide}/pyodide.js", script).encode()
    return files | _licences(pyxel=wheel[1], pyodide=version[1])


def _pyodide_files(folder: Path) -> tuple[str, ...]:
    """Before version 314, Pyodide's main module had another ending."""
    is_old = (folder / "pyodide.asm.js").exists() and not (folder / "pyodide.asm.mjs").exists()
    return (*PYODIDE_FILES, "pyodide.asm.js" if is_old else "pyodide.asm.mjs")


def _licences(**versions: str) -> dict[str, bytes]:
    texts = {path.name: path.read_text(encoding="utf-8") for path in LICENCES.glob("*.txt")}
    texts["NOTICE.txt"] = Template(texts["NOTICE.txt"]).substitute(versions)
    return {f"licences/{name}": text.encode() for name, text in texts.items()}
