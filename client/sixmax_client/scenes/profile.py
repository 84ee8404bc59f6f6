"""One player's statistics, laid out."""

from collections.abc import Sequence

from sixmax_client.phrases import capitalised, counted, ordinal
from sixmax_client.scenes import figures
from sixmax_client.scenes.figures import Figure
from sixmax_client.ui import pieces, theme
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.chart import brief
from sixmax_client.ui.geometry import Rect
from sixmax_shared.history.summaries import PlayerStats
from sixmax_shared.statistics.frequencies import expected_frequencies

_GAP = 8
_MEANINGS = {
    "Best hand": "The strongest five cards that were seen, in a hand that was not folded.",
    "Hands made": "What known hole cards made with a full board, beside seven random cards.",
    "By position": "Big blinds won, the same adjusted for all-in luck, and raises when first in.",
}


def paint(canvas: Canvas, player: PlayerStats, area: Rect) -> None:
    results, style, places = figures.results(player), figures.style(player), figures.places(player)
    top = Rect(area.x, area.y, area.w, 92).columns(len(style), _GAP)
    second = [cell._replace(y=cell.bottom + _GAP) for cell in top]
    for figure, cell in zip(results, top, strict=False):
        _paint_figure(canvas, figure, cell)
    _paint_best_hand(canvas, player, top[4]._replace(w=area.right - top[4].x))
    for figure, cell in zip(style, second, strict=True):
        _paint_figure(canvas, figure, cell)
    y = second[0].bottom + _GAP
    left, right = Rect(area.x, y, area.w, area.bottom - 36 - y).columns(2, _GAP)
    _paint_categories(canvas, player, left)
    upper = right._replace(h=right.h * 0.62)
    _paint_positions(canvas, player, upper)
    lower = Rect(right.x, upper.bottom + _GAP, right.w, right.h - upper.h - _GAP)
    _paint_places(canvas, player, places, lower)

    meanings = _MEANINGS | {each.title: each.meaning for each in (*results, *style, places)}
    at = (area.x + 4, area.bottom - 14)
    if title := next((key for key in (canvas.focused, canvas.hovered) if key in meanings), None):
        x = canvas.text(title, at, 14, theme.GOLD, bold=True).right + 10
        canvas.text(meanings[title], (x, at[1]), 14, width=area.right - x)
    else:
        canvas.text("Point at a figure, or Tab to it, to see what it counts.", at, 14, theme.MUTED)


def _tile(canvas: Canvas, rect: Rect, title: str, sample: str = "") -> None:
    canvas.panel(rect, theme.PANEL, 10, theme.EDGE if canvas.hovered == title else None)
    canvas.text(title, (rect.x + 12, rect.y + 18), 14, theme.MUTED, True, width=rect.w - 20)
    canvas.text(sample, (rect.right - 12, rect.y + 18), 13, theme.MUTED, align=RIGHT)
    canvas.add(Control(title, rect))


def _paint_figure(canvas: Canvas, figure: Figure, rect: Rect) -> None:
    _tile(canvas, rect, figure.title)
    x, width = rect.x + 12, rect.w - 18
    canvas.text(
        figure.value, (x, rect.y + 47), 26 if len(figure.value) < 7 else 18, bold=True, width=width
    )
    canvas.text(figure.sample, (x, rect.y + 75), 12.5, theme.MUTED, width=width)


def _paint_best_hand(canvas: Canvas, player: PlayerStats, rect: Rect) -> None:
    _tile(canvas, rect, "Best hand")
    best, x, width = player.best_hand, rect.x + 12, rect.w - 208
    for number, card in enumerate(best.cards if best else ()):
        pieces.card(canvas, card, (rect.right - 174 + 36 * number, rect.cy), 34)
    lines = canvas.wrap(best.name if best else "None seen yet", 15, width * 1.15, True)
    for number, line in enumerate(lines):
        y = rect.y + 47 + 21 * number - 10 * (len(lines) > 2)
        canvas.text(line, (x, y), 15, bold=True, width=width)


def _paint_row(
    canvas: Canvas, cells: Sequence[str], edges: Sequence[float], y: float, heading: bool = False
) -> None:
    """Each cell ends at its edge; the first edge is where the room for them begins."""
    size, ink = (12.5, theme.MUTED) if heading else (14, theme.TEXT)
    for cell, left, right in zip(cells, edges, edges[1:], strict=False):
        canvas.text(cell, (right, y), size, ink, align=RIGHT, width=right - left - 6)


def _share(share: float) -> str:
    return f"{100 * share:.{1 if share >= 0.001 or not share else 3}f}%"


def _paint_categories(canvas: Canvas, player: PlayerStats, rect: Rect) -> None:
    total, expected = sum(player.categories.values()), expected_frequencies()
    _tile(canvas, rect, "Hands made", f"{counted(total, 'hand')} seen")
    edges = [rect.right - 12 - back for back in (200, 144, 78, 0)]
    _paint_row(canvas, ("Times", "Share", "Expected"), edges, rect.y + 46, heading=True)
    pitch = (rect.h - 68) / len(expected)
    shares = {category: count / (total or 1) for category, count in player.categories.items()}
    widest = max(*shares.values(), *expected.values())
    for number, (category, count) in enumerate(reversed(player.categories.items())):
        y = rect.y + 60 + pitch * (number + 0.5)
        canvas.text(capitalised(category.label), (rect.x + 12, y), 14, width=116)
        cells = brief(count), _share(shares[category]) if total else "–", _share(expected[category])
        _paint_row(canvas, cells, edges, y)
        track = Rect(rect.x + 136, y - 5, edges[0] - rect.x - 136, 10)
        if count:
            canvas.fill(track._replace(w=track.w * shares[category] / widest), theme.AMBER)
        canvas.fill(Rect(track.x + track.w * expected[category] / widest, y - 9, 2, 18), theme.TEXT)
    canvas.fill(Rect(rect.x + 136, rect.y + 39, 2, 14), theme.TEXT)
    canvas.text("expected", (rect.x + 143, rect.y + 46), 12.5, theme.MUTED)


def _paint_positions(canvas: Canvas, player: PlayerStats, rect: Rect) -> None:
    _tile(canvas, rect, "By position")
    edges = [rect.x + 56 + (rect.w - 68) * share for share in (0, 0.17, 0.4, 0.64, 1)]
    _paint_row(canvas, ("Hands", "Won, BB", "Adjusted", "Opens"), edges, rect.y + 46, heading=True)
    pitch = (rect.h - 68) / len(player.positions)
    for number, (name, seat) in enumerate(player.positions.items()):
        y = rect.y + 60 + pitch * (number + 0.5)
        canvas.text(name, (rect.x + 12, y), 14, bold=True)
        opens = f"{figures.percent(seat.opens)} of {brief(seat.opens.chances)}"
        cells = (
            brief(seat.hands),
            *(figures.signed(bb) if seat.hands else "–" for bb in (seat.net_bb, seat.adjusted_bb)),
            opens if seat.opens.chances else "–",
        )
        _paint_row(canvas, cells, edges, y)


def _paint_places(canvas: Canvas, player: PlayerStats, figure: Figure, rect: Rect) -> None:
    _tile(canvas, rect, figure.title, figure.sample)
    bars = Rect(rect.x + 16, rect.y + 56, rect.w - 32, rect.h - 84).columns(len(player.places), 18)
    for place, (count, bar) in enumerate(zip(player.places, bars, strict=True), 1):
        height = max(1, bar.h * count / (max(player.places) or 1))
        top = bar.bottom - height
        canvas.fill(Rect(bar.x, top, bar.w, height), theme.AMBER if count else theme.EDGE)
        canvas.text(brief(count), (bar.cx, top - 11), 14, bold=True, align=CENTRE)
        canvas.text(ordinal(place), (bar.cx, bar.bottom + 14), 13, theme.MUTED, align=CENTRE)
