"""The chart's seats, its grid, its legend and the figures for one hand."""

from collections.abc import Callable
from functools import lru_cache, partial

from sixmax_client.ui import hand_grid, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import chart as words
from sixmax_client.wording.phrases import percent
from sixmax_shared.cards.card import class_name
from sixmax_shared.charts.chart import COMBOS, Chart, ChartMove, Play

_COLOURS: dict[ChartMove, theme.Colour] = {
    "fold": (88, 42, 48),
    "check": theme.GREEN,
    "call": theme.GREEN,
    "raise": hand_grid.RANGE_COLOUR,
    "all-in": theme.VIOLET,
}
_LEAST_HEIGHT, _ROW = 0.12, 31


def paint_seats(canvas: Canvas, bar: Rect, chart: Chart, choose: Callable[[str], None]) -> None:
    """Each with what it last did."""
    spot, last = chart.spot, {each.position: each for each in chart.turns}
    tiles = bar.columns(len(spot.stacks), 6)
    for position, stack, tile in zip(spot.positions, spot.stacks, tiles, strict=True):
        key, step, acts = f"seat {position}", last.get(position), position == spot.position
        plays = step is not None and step.move != "fold" and not acts
        face = _COLOURS[step.move] if step and plays else theme.row_colour(acts, False)
        face = theme.lighter(face, 10 * (canvas.hovered == key) - 12 * plays)
        canvas.panel(tile, face, 8, theme.AMBER if acts else theme.EDGE, 2 if acts else 1)
        ink = theme.GOLD if acts else theme.MUTED if step and not plays else theme.TEXT
        name = position if spot.depth else f"{position} · {round(stack, stack < 100):g}"
        did = "To act" if acts else words.label(step, chart) if step else ""
        at = tile.cx, tile.y + 16 if did else tile.cy
        canvas.text(name, at, 15 if spot.depth else 13, ink, True, CENTRE, tile.w - 8)
        canvas.text(did, (tile.cx, tile.y + 37), 13, ink, align=CENTRE, width=tile.w - 8)
        canvas.add(Control(key, tile, partial(choose, position)))


@lru_cache(maxsize=2)
def cells(chart: Chart) -> tuple[hand_grid.Cell, ...]:
    """The boldest play is on the left, and a cell is as full as its hand is likely to get here."""
    plays = chart.made[::-1]
    return tuple(
        hand_grid.Cell(
            max(_LEAST_HEIGHT, reach),
            tuple((each.frequencies[cell], _COLOURS[each.step.move]) for each in plays),
        )
        if chart.reaches(cell)
        else hand_grid.Cell()
        for cell, reach in enumerate(chart.reach)
    )


def paint_plays(canvas: Canvas, row: Rect, chart: Chart, choose: Callable[[Play], None]) -> None:
    """The legend. A play that someone can answer is a button too."""
    combos = sum(each * reach for each, reach in zip(COMBOS, chart.reach, strict=True))
    tiles = row.columns(len(chart.plays), 6)
    for number, (play, tile) in enumerate(zip(chart.plays, tiles, strict=True), 1):
        key, inner = f"play {number}", tile.grown(-9)
        face = _COLOURS[play.step.move] if play.values else theme.PANEL
        face = theme.lighter(face, 8 * (canvas.hovered == key and not play.ends) - 8)
        canvas.panel(tile, face, 8, theme.lighter(face, 34), shaded=not play.ends)
        ink = theme.TEXT if play.values else theme.MUTED
        canvas.text(
            words.label(play.step, chart), (inner.x, inner.y + 6), 14, ink, True, width=inner.w
        )
        canvas.text(f"{play.share:.1%}", (inner.x, inner.y + 32), 23 / canvas.text_scale, ink, True)
        count = f"{play.share * combos:,.0f} combos" if play.values else "Never"
        canvas.text(count, (inner.x, inner.bottom - 6), 12, ink, width=inner.w - 26)
        if not play.ends:
            widgets.key_caps(canvas, (inner.right - 22, inner.bottom - 9), [str(number)])
            canvas.add(Control(key, tile, partial(choose, play)))


def paint_hand(canvas: Canvas, area: Rect, chart: Chart, cell: int, own: bool) -> None:
    """The bar behind each play is as long as its frequency."""
    y = area.y + 12
    x = (
        canvas.text(
            class_name(cell), (area.x, y), 20, theme.GOLD if own else theme.TEXT, True
        ).right
        + 10
    )
    note = ", ".join(filter(None, ["your hand" * own, words.arrival(chart, cell)]))
    title = "Prizes" if chart.spot.prizes else "Value"
    end = canvas.text(title, (area.right - 8, y + 2), 12.5, theme.MUTED, align=RIGHT).x
    canvas.text(note, (x, y + 2), 14, theme.MUTED, width=end - x - 8)
    for number, play in enumerate(chart.made):
        row, often = Rect(area.x, y + 20 + number * _ROW, area.w, _ROW - 3), play.frequencies[cell]
        canvas.panel(row, theme.WELL, 6)
        if (length := (row.w - 110) * often) >= 2:
            canvas.panel(row._replace(w=length), _COLOURS[play.step.move], 6)
        canvas.text(words.label(play.step, chart), (row.x + 9, row.cy), 14)
        canvas.text(percent(often), (row.right - 120, row.cy), 14, bold=True, align=RIGHT)
        worth, ink = words.value(play, cell), theme.net_colour(round(100 * play.values[cell]))
        canvas.text(
            worth.replace("-", "−"), (row.right - 8, row.cy), 14, ink, align=RIGHT, width=98
        )
