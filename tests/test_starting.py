"""Starting in a bad place: with no display, nowhere to write, or a .venv that has gone stale."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from playing import ROOT

from pyxman.cli import main

pytestmark = pytest.mark.slow
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices")
PYXMAN = [sys.executable, "-m", "pyxman"]


def finish(command, env=None, cwd=ROOT):
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=120)


@linux_only
@pytest.mark.parametrize(
    "setting", [{}, {"DISPLAY": ""}, {"SDL_VIDEODRIVER": "x11"}, {"SDL_VIDEODRIVER": "dummy"}]
)
@pytest.mark.parametrize("command", [PYXMAN, [sys.executable, "-m", "pyxel", "run", "game.py"]])
def test_no_display_gets_one_line(command, setting, tmp_path):
    done = finish(command, {"HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy", **setting})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("pyxman: cannot open a window")


@linux_only
@pytest.mark.parametrize("output", [">/dev/full", ">&-"])
@pytest.mark.parametrize("args", ["maze", "trace --frames 1", "trace --frames 900", "--help"])
def test_a_full_or_closed_output_gets_one_line(args, output):
    done = finish(["sh", "-c", f'"$@" {args} {output}', "sh", *PYXMAN], env={})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("pyxman: cannot write the output: ")


@linux_only
def test_a_reader_may_stop_early_and_remarks_stay_out_of_the_output():
    done = finish(["sh", "-c", '"$@" trace --frames 9000 | head -n 1', "sh", *PYXMAN])
    assert (done.stdout.count("\n"), done.stderr) == (1, "")
    check = [*PYXMAN, "check", "resources/boards/pocket1.txt"]
    assert finish(["sh", "-c", '"$@" 2>&-', "sh", *check]).stdout == finish(check).stdout


def test_a_closed_pipe_as_windows_reports_it_gets_one_line(tmp_path, monkeypatch, capsys):
    def write(_text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as patch:
        pipe.write = write
        patch.setattr(sys, "stdout", pipe)
        assert main(["trace", "--frames", "1"]) == 1
    assert capsys.readouterr().err == "pyxman: cannot write the output: Invalid argument\n"


# A checkout that installs with no downloads, and whose game says where it is.
STAND_IN = {
    "pyproject.toml": '[build-system]\nrequires=[]\nbuild-backend="backend"\nbackend-path=["."]\n',
    "pyxman/__init__.py": "",
    "pyxman/__main__.py": "print(__file__)",
    "backend.py": """
import os, zipfile

def build_editable(folder, *_args, **_options):
    name, info = "pyxman-1-py3-none-any.whl", "pyxman-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("pyxman.pth", os.getcwd())
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: pyxman\\nVersion: 1")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(info + "RECORD", "")
    return name

build_wheel = build_editable
""",
}


@pytest.mark.skipif(os.name == "nt", reason="its Python is a link")
def test_run_py_mends_its_environment(tmp_path):
    def installs(checkout):
        done = finish([sys.executable, checkout / "run.py"], {"PIP_NO_INDEX": "1"}, tmp_path)
        assert done.stdout.strip() == str(checkout / "pyxman" / "__main__.py"), done.stderr
        return "Installing" in done.stderr

    first, moved = tmp_path / "first", tmp_path / "moved here"
    (first / "pyxman").mkdir(parents=True)
    shutil.copy(ROOT / "run.py", first)
    for name, content in STAND_IN.items():
        (first / name).write_text(content)
    assert [installs(first), installs(first)] == [True, False]

    first.rename(moved)
    assert [installs(moved), installs(moved)] == [True, False]

    for link in moved.glob(".venv/bin/python*"):
        link.unlink()
        link.symlink_to(tmp_path / "gone")
    assert [installs(moved), installs(moved)] == [True, False]
