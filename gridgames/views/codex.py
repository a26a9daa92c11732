"""The codex, in lines."""

import textwrap
from itertools import groupby


def codex_lines(rows: list[dict[str, str | bool]]) -> list[str]:
    lines = []
    for kind, group in groupby(rows, key=lambda row: str(row["kind"])):
        lines += ["", kind.capitalize()]
        for row in group:
            text = f"{row['name']} ({row['id']}): {row['text']}"
            lines += textwrap.wrap(text, 79, initial_indent="  ", subsequent_indent="      ")
    return lines[1:]
