"""What `sixmax chart --json` prints."""

from msgspec import to_builtins

from sixmax_shared.cards.card import class_name
from sixmax_shared.charts.chart import Chart, Play


def chart_fields(chart: Chart) -> dict[str, object]:
    """In `hands` and `shares`, a raise is of any size or all in. `actions` tells them apart."""
    spot, names = chart.spot, [class_name(cell) for cell in range(len(chart.reach))]
    by_move: dict[str, list[Play]] = {"raise": [], "fold": []}
    for play in chart.made:
        by_move.setdefault("raise" if play.step.to else play.step.move, []).append(play)
    return {
        "hands": {
            name: {
                move: round(sum((each.frequencies[cell] for each in plays), 0.0), 3)
                for move, plays in by_move.items()
            }
            for cell, name in enumerate(names)
        },
        "shares": {
            move: round(sum((each.share for each in plays), 0.0), 4)
            for move, plays in by_move.items()
        },
        "reach": dict(zip(names, chart.reach, strict=True)),
        "unreached": [name for cell, name in enumerate(names) if not chart.reaches(cell)],
        "actions": [
            {
                "move": each.step.move,
                "to": each.step.to or None,
                "share": round(each.share, 4),
                "range": each.range,
                "frequencies": dict(zip(names, each.frequencies, strict=True)),
                "values_bb": dict(zip(names, each.values, strict=True)),
            }
            for each in chart.made
        ],
        "position": spot.position,
        "line": [{"position": s.position, "move": s.move, "to": s.to or None} for s in chart.turns],
        "off_strategy": chart.strays,
        "stacks": dict(zip(spot.positions, spot.stacks, strict=True)),
        "pot": chart.pot,
        "to_call": chart.to_call,
        "book": to_builtins(chart.book),
    }
