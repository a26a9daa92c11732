from collections.abc import Sequence


def figure(value: float) -> str:
    return f"{value:.2f}" if value < 10 else f"{value:,.0f}"


def print_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    for row in columns, ["---"] * len(columns), *rows:
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)
