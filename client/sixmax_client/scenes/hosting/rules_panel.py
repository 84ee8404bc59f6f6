"""The strip that shows a hosted table's rules."""

from sixmax_client.ui import theme
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import rules as words
from sixmax_shared.rules.length import PACE_WITH_FRIENDS, expected_minutes
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView

_HEIGHT, _SECOND_ROW, _GAP = 84, 46, 14


def height(rules: TableRules) -> float:
    return _HEIGHT + _SECOND_ROW * bool(rules.entrants)


def paint_rules(canvas: Canvas, panel: Rect, view: TableView) -> None:
    canvas.panel(panel, theme.WELL, 10, theme.BUTTON)
    rules, inner, y = view.rules, panel.grown(-14), panel.y + 18
    end = inner.right
    if rules.format == "tournament" and not view.started:
        length = f"Lasts {words.length(expected_minutes(rules, PACE_WITH_FRIENDS))} when full"
        end = canvas.text(length, (end, y), 14, theme.GOLD, align=RIGHT, width=290).x - _GAP
    canvas.text(words.title(rules), (inner.x, y), 14, bold=True, width=end - inner.x)
    rows = [words.summary(rules), *([words.field_summary(view)] if rules.entrants else [])]
    columns = list(zip(*(row.items() for row in rows), strict=True))
    widths = [
        max(max(canvas.measure(label, 13), canvas.measure(value, 14)) for label, value in column)
        for column in columns
    ]
    for column, cell in zip(columns, inner.split(widths, _GAP), strict=True):
        for number, (label, value) in enumerate(column):
            top = y + 26 + number * _SECOND_ROW
            canvas.text(label, (cell.x, top), 13, theme.MUTED, width=cell.w)
            canvas.text(value, (cell.x, top + 21), 14, width=cell.w)
