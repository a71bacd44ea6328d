"""`pyxman build`, for this checkout, from any folder and with nothing of Pyxman's installed."""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    command = [sys.executable, "-m", "pyxman", "build", *sys.argv[1:]]
    sys.exit(subprocess.call(command, cwd=Path(__file__).resolve().parent.parent))
