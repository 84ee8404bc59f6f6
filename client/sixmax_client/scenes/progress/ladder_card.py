"""The ladder, with the masters at the top."""

from collections.abc import Callable, Collection
from functools import partial

from sixmax_client.play.avatars import free_kind
from sixmax_client.scenes.progress import cards
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import progress as words
from sixmax_client.wording.learning.ratings import RUNG_TEXTS, rung_title
from sixmax_shared.learning.ladder import RUNGS, Rung
from sixmax_shared.learning.overview import Overview

KEY = "P"


def paint(
    canvas: Canvas,
    rect: Rect,
    overview: Overview,
    unfinished: Collection[Rung],
    play: Callable[[Rung], None],
) -> None:
    area = cards.card(canvas, rect, "The ladder", KEY)
    note, ink = _note(canvas, overview)
    canvas.text(note, (area.x, area.y + 5), 12.5, ink, width=area.w)
    rows = cards.rows(Rect(area.x, area.y + 20, area.w, area.h - 18), len(RUNGS))
    for rung, row in zip(RUNGS, reversed(rows), strict=True):
        _paint_rung(canvas, row, rung, overview, rung in unfinished)
        is_open = rung.number <= overview.current_rung.number
        canvas.add(
            Control(_key(rung), row, partial(play, rung) if is_open else None, None, None, is_open)
        )


def _key(rung: Rung) -> str:
    return f"rung {rung.id}"


def _note(canvas: Canvas, overview: Overview) -> tuple[str, theme.Colour]:
    for rung in RUNGS:
        if _key(rung) == (canvas.hovered or canvas.focused):
            if rung.number > overview.current_rung.number:
                return ", ".join(rung.names), theme.MUTED
            return RUNG_TEXTS[rung.id].tip, theme.MUTED
    if canvas.settings.practises(False):
        return words.LADDER_WITH_AIDS, theme.GOLD
    if overview.record(RUNGS[-1]).wins:
        return words.LADDER_TOPPED, theme.GOLD
    return words.LADDER, theme.MUTED


def _paint_rung(canvas: Canvas, row: Rect, rung: Rung, overview: Overview, saved: bool) -> None:
    record, locked = overview.record(rung), rung.number > overview.current_rung.number
    current = rung == overview.current_rung and not record.wins
    lit = current or (canvas.hovered == _key(rung) and not locked)
    canvas.panel(row, theme.BUTTON if lit else theme.WELL, 8, theme.AMBER if current else None, 1.5)
    badge = row.x + 19, row.cy
    if record.wins:
        cards.mark(canvas, badge, 20, True)
    elif locked:
        widgets.padlock(canvas, badge, theme.MUTED)
    else:
        canvas.text(str(rung.number), badge, 15, theme.GOLD, True, CENTRE)
    faces = row.right - 250
    ink = theme.MUTED if locked else theme.GOLD if current else theme.TEXT
    canvas.text(
        rung_title(rung), (row.x + 38, row.cy), 14, ink, not locked, width=faces - row.x - 54
    )
    kinds: list[int] = []
    for number, name in enumerate(rung.names):
        kinds.append(free_kind(name, kinds))
        pieces.avatar(
            canvas, name, kinds[-1], (faces + 26 * number, row.cy), 25, 0.55 if locked else 1
        )
    canvas.text(f"{rung.strength:.0f}", (faces + 124, row.cy), 12, theme.MUTED, width=44)
    if current or saved:
        label = "Resume" if saved else "Play"
        button = Rect(row.right - 78, row.cy - 12, 72, 24)
        canvas.panel(button, theme.AMBER, 7, shaded=True)
        canvas.text(label, button.centre, 13, theme.INK, True, CENTRE, button.w - 6)
    elif record.tries:
        at = row.right - 8, row.cy
        canvas.text(words.record_text(record), at, 12, theme.MUTED, False, RIGHT, 76)
