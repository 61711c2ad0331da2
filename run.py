"""Start Maze Lab: `python3 run.py` opens the page, and `python3 run.py test` runs every test.

Other arguments go on to `maze serve` or to pytest.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def must(command: list[str], failure: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(failure)


def install(extra: str) -> None:
    """Make the virtual environment, unless it already matches pyproject.toml."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra}"
    if stamp.exists() and stamp.read_text() == recipe:
        return
    print("Installing into .venv…", flush=True)
    failure = "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
    must([sys.executable, "-m", "venv", str(ENVIRONMENT)], failure)
    must([PYTHON, "-m", "pip", "install", "-q", "-e", f".[{extra}]"], "pip could not install.")
    stamp.write_text(recipe)


def find_chromium() -> str:
    """A path to Chromium, installed if need be. Empty means Playwright's own copy."""
    for name in filter(None, (os.environ.get("CHROMIUM"), *BROWSERS)):
        if path := shutil.which(name):
            return path
    failure = "Could not install Chromium. Install it, or set CHROMIUM to its path."
    if Path("/etc/debian_version").exists() and getattr(os, "geteuid", lambda: 1)() == 0:
        must(["apt-get", "update", "-qq"], failure)
        must(["apt-get", "install", "-y", "-qq", "chromium"], failure)
        return shutil.which("chromium") or ""
    must([PYTHON, "-m", "playwright", "install", "chromium"], failure)
    return ""


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Maze Lab needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if not (shutil.which("npm") and shutil.which("node")):
        sys.exit("Maze Lab needs npm, which was not found. Install Node.js, which includes it.")
    if arguments[:1] == ["test"]:
        install("dev")
        os.environ["CHROMIUM"] = find_chromium()
        command = [PYTHON, "-m", "pytest", "-n", "2", *arguments[1:]]
    else:
        install("images")
        command = [PYTHON, "-m", "maze", "serve", *arguments]
    os.chdir(ROOT)
    if os.name == "posix":  # become the command, so that stopping this process stops it
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
