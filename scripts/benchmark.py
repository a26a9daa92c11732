"""Measures gridgames, on Linux. After scripts/test.py: .venv/bin/python scripts/benchmark.py"""

import argparse

from benchmarks import headless, interfaces, screen, storage

PARTS = {"screen": screen, "storage": storage, "interfaces": interfaces, "headless": headless}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--runs", type=int, default=9, help="launches of each program")
parser.add_argument("--moves", type=int, default=40, help="the most keys in each launch")
parser.add_argument("--rows", type=int, default=24)
parser.add_argument("--columns", type=int, default=80)
parser.add_argument("--only", default="", help="a pattern for the programs on the screen")
parser.add_argument("--steps", type=int, default=5000, help="the length of a long run")
parser.add_argument("--stored", type=int, default=5000, help="how many runs are many")
options = parser.parse_args()
for name in options.parts or PARTS:
    if name not in PARTS:
        parser.error(f"no part {name!r}")
    PARTS[name].run(options)
