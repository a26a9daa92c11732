from collections.abc import Sequence

from gridgames.core.game import AnyGame
from gridgames.games import all_games


def measured_games() -> list[AnyGame]:
    """A tutorial is its campaign's rules on smaller boards."""
    return [game for game in all_games() if game.info.ranked]


def print_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, ready for docs/speed.md."""
    for row in columns, ["---"] * len(columns), *rows:
        print(f"| {' | '.join(map(str, row))} |")
    print()
