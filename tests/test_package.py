"""Installing, and setting up in a clone."""

import sys
import tomllib
from pathlib import Path

import environment
import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())


@pytest.mark.parametrize(
    ("machine", "version", "wanted"),
    [
        ("AMD64", "3.11", True),
        ("AMD64", "3.14", True),
        ("AMD64", "3.15", False),
        ("ARM64", "3.13", False),
    ],
)
def test_windows_curses_is_asked_for_only_where_it_has_a_wheel(machine, version, wanted):
    requirements = map(Requirement, PROJECT["project"]["dependencies"])
    (curses,) = [one for one in requirements if one.name == "windows-curses"]
    windows = {"sys_platform": "win32", "platform_machine": machine, "python_version": version}
    assert curses.marker.evaluate(windows | {"implementation_name": "cpython"}) == wanted


def test_another_python_sets_up_afresh(tmp_path, monkeypatch):
    folder = tmp_path / "venv"
    monkeypatch.setattr(
        environment, "PYTHON", folder / environment.PYTHON.relative_to(environment.VENV)
    )
    monkeypatch.setattr(environment, "VENV", folder)
    environment.make_environment()
    (installed := folder / "installed-play").touch()
    environment.make_environment()
    assert installed.exists()
    monkeypatch.setattr(sys, "version", "3.99.0")
    environment.make_environment()
    assert (installed.exists(), environment.PYTHON.exists()) == (False, True)
