from collections.abc import Sequence


def print_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, ready for docs/speed.md."""
    for row in columns, ["---"] * len(columns), *rows:
        print(f"| {' | '.join(map(str, row))} |")
    print()
