from contextlib import ExitStack

import pytest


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
