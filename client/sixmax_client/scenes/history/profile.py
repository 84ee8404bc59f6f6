"""One player's statistics, laid out."""

from collections.abc import Mapping, Sequence

from sixmax_client.ui import pieces, theme
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording import standings
from sixmax_client.wording.draws import draw_label
from sixmax_client.wording.phrases import capitalised, ordinal
from sixmax_client.wording.sound_ranges import VERDICTS, sound_note
from sixmax_client.wording.window import statistics as words
from sixmax_client.wording.window.statistics import Figure, abbreviated
from sixmax_shared.cards.ranking import Category
from sixmax_shared.history.summaries import DrawResults, PlayerStats
from sixmax_shared.odds.frequencies import expected_frequencies
from sixmax_shared.plurals import counted
from sixmax_shared.stats.tendencies import Rate

_GAP = 8
_VERDICT_INKS = {"too few": theme.MUTED, "sound": theme.net_colour(1)}


def paint(canvas: Canvas, player: PlayerStats, area: Rect) -> None:
    results, style, places = words.results(player), words.style(player), words.places(player)
    top = Rect(area.x, area.y, area.w, 88).columns(len(style), _GAP)
    second = [cell._replace(y=cell.bottom + _GAP, h=128) for cell in top]
    for figure, cell in zip(results, top, strict=False):
        _paint_figure(canvas, figure, cell)
    _paint_best_hand(canvas, player, top[4]._replace(w=area.right - top[4].x))
    for figure, cell in zip(style, second, strict=True):
        _paint_figure(canvas, figure, cell)
    y = second[0].bottom + _GAP
    left, right = Rect(area.x, y, area.w, area.bottom - 36 - y).columns(2, _GAP)
    if player.draw and any(player.draw.dealt.values()):
        _paint_categories(canvas, "Hands dealt", player.draw.dealt, left, expected_frequencies(5))
    elif player.draw:
        _paint_categories(canvas, "After the draw", player.categories, left)
    else:
        _paint_categories(canvas, "Hands made", player.categories, left, player.expected)
    upper = right._replace(h=right.h * 0.62)
    _paint_positions(canvas, player, upper)
    lower = Rect(right.x, upper.bottom + _GAP, right.w, right.h - upper.h - _GAP)
    if not player.many_tables.games:
        _paint_places(canvas, player, places, lower)
    elif any(player.places):
        one_table = lower._replace(w=lower.w * 0.56)
        _paint_places(canvas, player, places, one_table)
        rest = lower._replace(x=one_table.right + _GAP, w=lower.w - one_table.w - _GAP)
        _paint_many_tables(canvas, player, rest, 1)
    else:
        _paint_many_tables(canvas, player, lower, 2)

    meanings = words.MEANINGS | {each.title: each.meaning for each in (*results, *style, places)}
    meanings |= words.DRAW_MEANINGS if player.draw else {}
    _paint_meaning(canvas, meanings, area, sound_note(player.seats))


def paint_draws(canvas: Canvas, player: PlayerStats, area: Rect) -> None:
    """The second page of a player of five-card draw."""
    if not (draw := player.draw):
        return
    room = area._replace(h=area.h - 36)
    tables = room._replace(w=room.w * 0.66)
    upper = tables._replace(h=(room.h - _GAP) * 0.48)
    lower = Rect(room.x, upper.bottom + _GAP, tables.w, room.h - upper.h - _GAP)
    drawn = {draw_label(size): each for size, each in enumerate(draw.by_drawn)}
    _paint_results(canvas, "By cards drawn", drawn, upper, draw.reached.hands)
    _paint_results(canvas, "By starting hand", draw.by_start, lower)
    side = Rect(tables.right + _GAP, room.y, room.w - tables.w - _GAP, room.h)
    _paint_categories(canvas, "After the draw", player.categories, side)
    _paint_meaning(canvas, words.DRAW_MEANINGS, area)


def _paint_results(
    canvas: Canvas,
    title: str,
    groups: Mapping[str, DrawResults],
    rect: Rect,
    total: int | None = None,
) -> None:
    """With a `total`, each group's share of it is given in place of how often it was played."""
    _tile(canvas, rect, title, f"{counted(sum(g.hands for g in groups.values()), 'hand')} seen")
    edges = [rect.x + 206 + (rect.w - 218) * share for share in (0, 0.15, 0.31, 0.46, 0.68, 1)]
    headings = "Hands", "Played" if total is None else "Share", "Won", "Won, BB", "Improved"
    _paint_row(canvas, headings, edges, rect.y + 46, heading=True)
    pitch = (rect.h - 68) / len(groups)
    for number, (name, each) in enumerate(groups.items()):
        y = rect.y + 60 + pitch * (number + 0.5)
        canvas.text(capitalised(name), (rect.x + 12, y), 14, width=196)
        cells = (
            abbreviated(each.hands),
            words.percent(each.played if total is None else Rate(each.hands, total)),
            words.percent(Rate(each.won, each.hands)),
            words.signed(each.net_bb) if each.hands else "–",
            words.with_sample(each.improved),
        )
        _paint_row(canvas, cells, edges, y)


def _paint_meaning(canvas: Canvas, meanings: Mapping[str, str], area: Rect, note: str = "") -> None:
    at = (area.x + 4, area.bottom - 14)
    if title := next((key for key in (canvas.focused, canvas.hovered) if key in meanings), None):
        x = canvas.text(title, at, 14, theme.GOLD, bold=True).right + 10
        canvas.text(meanings[title], (x, at[1]), 14, width=area.right - x)
    else:
        canvas.text(f"{words.POINT_AT_A_FIGURE} {note}", at, 14, theme.MUTED, width=area.w - 8)


def _tile(canvas: Canvas, rect: Rect, title: str, sample: str = "") -> None:
    canvas.panel(rect, theme.PANEL, 10, theme.EDGE if canvas.hovered == title else None)
    canvas.text(title, (rect.x + 12, rect.y + 18), 14, theme.MUTED, True, width=rect.w - 20)
    canvas.text(sample, (rect.right - 12, rect.y + 18), 13, theme.MUTED, align=RIGHT)
    canvas.add(Control(title, rect))


def _paint_figure(canvas: Canvas, figure: Figure, rect: Rect) -> None:
    _tile(canvas, rect, figure.title)
    x, width = rect.x + 12, rect.w - 18
    size = 26 if len(figure.value) < 7 else 18
    canvas.text(figure.value, (x, rect.y + 45), size, bold=True, width=width)
    canvas.text(figure.sample, (x, rect.y + 72), 12.5, theme.MUTED, width=width)
    if figure.verdict:
        canvas.text(figure.sound, (x, rect.y + 93), 12.5, theme.MUTED, width=width)
        ink, judged = _VERDICT_INKS.get(figure.verdict, theme.GOLD), figure.verdict != "too few"
        canvas.text(VERDICTS[figure.verdict], (x, rect.y + 112), 12.5, ink, judged, width=width)


def _paint_best_hand(canvas: Canvas, player: PlayerStats, rect: Rect) -> None:
    _tile(canvas, rect, "Best hand")
    best, x, width = player.best_hand, rect.x + 12, rect.w - 208
    pieces.card_row(canvas, best.cards if best else (), (rect.right - 192, rect.cy), 34)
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


def _paint_categories(
    canvas: Canvas,
    title: str,
    counts: Mapping[Category, int],
    rect: Rect,
    expected: Mapping[Category, float] | None = None,
) -> None:
    """Beside the shares that random cards would make, if those are given."""
    total, expected = sum(counts.values()), expected or {}
    _tile(canvas, rect, title, f"{counted(total, 'hand')} seen")
    offsets = (200, 144, 78, 0) if expected else (122, 66, 0)
    edges = [rect.right - 12 - offset for offset in offsets]
    _paint_row(canvas, ("Times", "Share", "Expected"), edges, rect.y + 46, heading=True)
    pitch = (rect.h - 68) / len(counts)
    shares = {category: count / (total or 1) for category, count in counts.items()}
    widest = max(*shares.values(), *expected.values())
    for number, (category, count) in enumerate(sorted(counts.items(), reverse=True)):
        y = rect.y + 60 + pitch * (number + 0.5)
        canvas.text(capitalised(category.label), (rect.x + 12, y), 14, width=116)
        share = words.frequency(shares[category]) if total else "–"
        chance = expected.get(category, 0)
        _paint_row(canvas, (abbreviated(count), share, words.frequency(chance)), edges, y)
        track = Rect(rect.x + 136, y - 5, edges[0] - rect.x - 136, 10)
        if count:
            canvas.fill(track._replace(w=track.w * shares[category] / widest), theme.AMBER)
        if chance:
            canvas.fill(Rect(track.x + track.w * chance / widest, y - 9, 2, 18), theme.TEXT)
    if expected:
        canvas.fill(Rect(rect.x + 136, rect.y + 39, 2, 14), theme.TEXT)
        canvas.text("expected", (rect.x + 143, rect.y + 46), 12.5, theme.MUTED)


def _paint_positions(canvas: Canvas, player: PlayerStats, rect: Rect) -> None:
    _tile(canvas, rect, "By position")
    sums = ["Won, BB"] if player.draw else ["Won, BB", "Adjusted"]
    shares = (0, 0.25, 0.57, 1) if player.draw else (0, 0.17, 0.4, 0.64, 1)
    edges = [rect.x + 56 + (rect.w - 68) * share for share in shares]
    _paint_row(canvas, ("Hands", *sums, "Opens"), edges, rect.y + 46, heading=True)
    pitch = (rect.h - 68) / len(player.positions)
    for number, (name, seat) in enumerate(player.positions.items()):
        y = rect.y + 60 + pitch * (number + 0.5)
        canvas.text(name, (rect.x + 12, y), 14, bold=True)
        won = (seat.net_bb, seat.adjusted_bb)[: len(sums)]
        cells = (
            abbreviated(seat.hands),
            *(words.signed(bb) if seat.hands else "–" for bb in won),
            words.with_sample(seat.opens),
        )
        _paint_row(canvas, cells, edges, y)


def _paint_many_tables(canvas: Canvas, player: PlayerStats, rect: Rect, columns: int) -> None:
    _tile(canvas, rect, words.MANY_TABLES)
    figures = standings.figures(player.many_tables)
    area, rows = Rect(rect.x + 12, rect.y + 32, rect.w - 24, rect.h - 38), len(figures) // columns
    for number, (title, figure) in enumerate(figures.items()):
        column = area.columns(columns, 32)[number // rows]
        y = area.y + area.h / rows * (number % rows + 0.5)
        end = canvas.text(figure.replace("-", "−"), (column.right, y), 14, bold=True, align=RIGHT).x
        canvas.text(title, (column.x, y), 14, width=end - column.x - 6)


def _paint_places(canvas: Canvas, player: PlayerStats, figure: Figure, rect: Rect) -> None:
    _tile(canvas, rect, figure.title, figure.sample)
    bars = Rect(rect.x + 16, rect.y + 56, rect.w - 32, rect.h - 84).columns(len(player.places), 18)
    for place, (count, bar) in enumerate(zip(player.places, bars, strict=True), 1):
        height = max(1, bar.h * count / (max(player.places) or 1))
        top = bar.bottom - height
        canvas.fill(Rect(bar.x, top, bar.w, height), theme.AMBER if count else theme.EDGE)
        canvas.text(abbreviated(count), (bar.cx, top - 11), 14, bold=True, align=CENTRE)
        canvas.text(ordinal(place), (bar.cx, bar.bottom + 14), 13, theme.MUTED, align=CENTRE)
