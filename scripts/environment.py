"""Sets up the project's own virtual environment, so the system's Python is never changed."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extra: str = "") -> None:
    """Install the project and one of its extras, unless that is done and still current."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("gridgames needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    make_environment()
    stamp = VENV / f"installed-{extra or 'play'}"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up in .venv; this happens once.", file=sys.stderr)
    target = f".[{extra}]" if extra else "."
    install = [*_pip(), "install", "--quiet", "--editable", target]
    if subprocess.call(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The installation failed; pip's reason is above.")
    subprocess.call([PYTHON, "-m", "compileall", "-q", ROOT / "gridgames"])
    stamp.write_bytes(wanted)


def make_environment() -> None:
    """An environment serves only the Python that made it, so any other begins afresh."""
    stamp, maker = VENV / "made-by", os.fsencode(f"{sys.version}\n{sys.base_prefix}")
    if not (PYTHON.exists() and stamp.exists() and stamp.read_bytes() == maker):
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
        stamp.write_bytes(maker)


def run(*arguments: str) -> None:
    """Become the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _pip() -> list:
    own = [PYTHON, "-m", "pip"]
    if _works(*own, "--version") or _works(PYTHON, "-m", "ensurepip"):
        return own
    # Debian and Ubuntu ship ensurepip separately, but their pip can serve another Python.
    borrowed = [sys.executable, "-m", "pip", "--python", PYTHON]
    if _works(*borrowed, "--version"):
        return borrowed
    sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")


def _works(*command: object) -> bool:
    return subprocess.run([str(part) for part in command], capture_output=True).returncode == 0
