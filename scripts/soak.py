"""Tries to break the game, on Unix: .venv/bin/python scripts/soak.py PART COUNT"""

import argparse
import faulthandler
import resource

from soaks import files, games, pages, screen

PARTS = {"screen": screen, "pages": pages, "games": games, "files": files}
MEMORY_CAP = 512 * 1024 * 1024  # Of address space; the programs that it launches inherit this.

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", choices=PARTS)
parser.add_argument("count", type=int)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
faulthandler.enable()
resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
for name, number in sorted(PARTS[options.part].run(options.count, options.seed).items()):
    print(f"{number:>10,}  {name}")
