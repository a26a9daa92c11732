from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from gridgames.play.saves import Saves
from gridgames.store.library import Library

settings.register_profile(
    "quick",
    max_examples=15,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's files."""
    monkeypatch.setenv("GRIDGAMES_HOME", str(tmp_path / "home"))
    for name in "HOME", "USERPROFILE":  # A run that cannot be saved is written there.
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path / "home"


@pytest.fixture
def saves(home):
    with Saves(Library(str(home))) as saves:
        yield saves


@pytest.fixture
def launch():
    """Starts a program, gridgames unless `program` is given, on a pseudo-terminal."""
    pytest.importorskip("termios", reason="needs a Unix terminal")
    from pseudo_terminal import GRIDGAMES, PseudoTerminal

    with ExitStack() as stack:

        def launch(*arguments, ready="q quit", program=GRIDGAMES, animation=False, **options):
            still = [] if animation or program is not GRIDGAMES else ["--no-animation"]
            command = [*program, *map(str, arguments), *still]
            terminal = stack.enter_context(PseudoTerminal(command, **options))
            terminal.wait_for(ready)
            return terminal

        yield launch


@pytest.fixture
def clearing(tmp_path):
    """Arguments for a forest with the party in the open at (5,5)."""
    path = tmp_path / "clearing.txt"
    path.write_text("E\n\n\n\n\n.....P\n")
    return "forest", "--map", path, "--seed", "a"
