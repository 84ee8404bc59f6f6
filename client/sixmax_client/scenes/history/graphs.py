"""The two charts: every stack through a game, and winnings beside all-in-adjusted winnings."""

from typing import TYPE_CHECKING, NamedTuple

from sixmax_client.ui import chart, theme
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.chart import STROKES, Series
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import statistics as words
from sixmax_client.wording.window.history import title_of
from sixmax_client.wording.window.statistics import abbreviated, signed
from sixmax_shared.history.summaries import GameSummary

if TYPE_CHECKING:
    from sixmax_shared.history.history import History


class Graph(NamedTuple):
    title: str
    note: str
    lines: list[Series]
    up: str


def stacks(history: "History", game: GameSummary | None, name: str | None) -> Graph | None:
    by_name = history.stacks(game.id, game.name) if game else {}
    if game is None or (points := max(map(len, by_name.values()), default=0)) < 2:
        return None
    unit = 10 ** history.stack_decimals(game.id)
    hands = max(game.hands, points - 1)  # A long import is stored downsampled.
    names = list(by_name)
    note = words.stacks_note(hands, only_six=len(names) > len(STROKES))
    note = words.field_stacks_note(hands) if game.standings else note
    if len(names) > len(STROKES):
        names.sort(key=lambda each: min(by_name[each]) - max(by_name[each]))
    names.sort(key=lambda each: each != game.name)
    lines = []
    for each, stroke in zip(names, STROKES, strict=False):
        chips = by_name[each]
        if out := not (game.source or game.cash or chips[-1]):
            last = max((at for at, held in enumerate(chips) if held), default=-1)
            chips = chips[: last + 2]  # An earlier bust was followed by a rebuy.
        path = tuple((x * hands / (points - 1), y / unit) for x, y in chart.downsample(chips))
        figure = "out" if out else abbreviated(chips[-1] / unit)
        if out and len(chips) < points:
            figure += f" in hand {len(chips) - 1:,}"
        lines.append(Series(each, figure, path, stroke))
    return Graph(f"Stacks · {title_of(game)}", note, lines, "Chips")


def winnings(
    history: "History", game: GameSummary | None, name: str | None, variant: str = "holdem"
) -> Graph | None:
    """Without a game, over all games of the variant."""
    variant = game.variant if game else variant
    points = history.winnings(name, game.id if game else variant)
    if not points:
        return None
    hands, real, adjusted = points[-1]
    lines = [
        Series("Winnings", signed(real), tuple((x, y) for x, y, _ in points), STROKES[0]),
        Series("Adjusted", signed(adjusted), tuple((x, y) for x, _, y in points), STROKES[1]),
    ]
    note = words.winnings_note(variant, hands, luck=real - adjusted)
    if variant == "draw":
        lines = lines[:1]
    return Graph(f"Your winnings · {title_of(game)}", note, lines, "Big blinds")


def paint(canvas: Canvas, graph: Graph, sheet: Rect) -> None:
    x, width = sheet.x + 24, sheet.w - 48
    canvas.text(graph.title, (x, sheet.y + 32), 20, bold=True, width=width)
    canvas.text(graph.note, (x, sheet.y + 60), 14, theme.MUTED, width=width)
    chart.paint(canvas, Rect(x, sheet.y + 88, width, sheet.h - 100), graph.lines, "Hands", graph.up)
