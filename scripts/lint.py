"""Set up if need be, and run ruff on all code and strict mypy on the source."""

import subprocess
import sys

import environment

CHECKS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"])

environment.prepare("lint")
results = [
    subprocess.call([environment.PYTHON, "-m", *check], cwd=environment.ROOT) for check in CHECKS
]
sys.exit(any(results))
