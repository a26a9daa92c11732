"""Measures gridgames, on Linux. After scripts/test.py: .venv/bin/python scripts/benchmark.py"""

import argparse
import tempfile

from benchmarks import endurance, headless, screen, sizes
from benchmarks.player import install

PARTS = {"screen": screen, "endurance": endurance, "sizes": sizes, "headless": headless}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--runs", type=int, default=5, help="launches of each program")
parser.add_argument("--moves", type=int, default=40, help="the most moves in each launch")
parser.add_argument("--windows", nargs="+", default=["80x24", "160x48"], metavar="COLUMNSxROWS")
parser.add_argument("--only", default="", help="a pattern for the games and peers to measure")
parser.add_argument("--seed", default="benchmark")
parser.add_argument("--steps", type=int, default=250, help="the length of a usual run")
parser.add_argument("--stored", type=int, default=500, help="a usual number of past runs")
parser.add_argument("--endurance", type=int, default=50_000, help="steps with debug on")
options = parser.parse_args()
for name in set(options.parts) - set(PARTS):
    parser.error(f"no part {name!r}")
with tempfile.TemporaryDirectory() as folder:
    options.program = install(folder)
    for name in options.parts or PARTS:
        PARTS[name].run(options)
