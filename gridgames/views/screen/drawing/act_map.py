"""An act's map, as a tree that runs from left to right."""

from gridgames.core.scene import ActMap, Role, Waypoint
from gridgames.views.screen.drawing.canvas import Line, Span, length


def map_lines(chart: ActMap, selected: str, width: int) -> list[Line]:
    """With the branch of the `selected` action lit. Nothing, if it would not fit."""
    first_width = max([len(first.name) for first, _ in chart.forks])
    later_width = max([len(one.name) for _, following in chart.forks for one in following])
    rows = [
        (first, following, at) for first, following in chart.forks for at in range(len(following))
    ]
    lines: list[Line] = []
    for row, (first, following, at) in enumerate(rows):
        point = following[at]
        opening = (
            _name(first, selected, first_width)
            if not at
            else ((" " * (first_width + 3), Role.FAINT),)
        )
        fork = (
            "─"
            if len(following) == 1
            else "┬"
            if not at
            else "└"
            if at + 1 == len(following)
            else "├"
        )
        join = "┬" if not row else "┘" if row + 1 == len(rows) else "┤"
        finale = ((f"─ {chart.finale}", Role.DANGER),) if not row else ()
        onward = _name(point, selected, later_width, lit=first.action == selected)
        lines.append((*opening, (f"{fork}─", Role.FAINT), *onward, (join, Role.FAINT), *finale))
    margin = (width - max(map(length, lines))) // 2
    return [((" " * margin, Role.PLAIN), *line) for line in lines] if margin >= 0 else []


def _name(point: Waypoint, selected: str, width: int, lit: bool = False) -> tuple[Span, ...]:
    sign, role = " ", Role.STRONG if lit else Role.PLAIN
    if point.action == selected:
        sign, role = "▶", Role.STRONG
    elif point.passed:
        sign, role = "■", Role.ENERGY
    elif point.missed:
        role = Role.FAINT
    return (f"{sign}{point.name} ", role), ("─" * (width - len(point.name) + 1), Role.FAINT)
