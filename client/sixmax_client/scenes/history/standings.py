"""Everyone's place in a stored tournament of many tables."""

from sixmax_client.ui import theme
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording import standings as words
from sixmax_client.wording.window.history import title_of
from sixmax_shared.history.standings import Entrant, Standings
from sixmax_shared.history.summaries import GameSummary

_COLUMNS, _LEAST_ROWS, _ROW = 3, 12, 34


def paint(canvas: Canvas, game: GameSummary, sheet: Rect) -> None:
    if not (standings := game.standings):
        return
    x, width = sheet.x + 24, sheet.w - 48
    canvas.text(f"Standings · {title_of(game)}", (x, sheet.y + 32), 20, bold=True, width=width)
    canvas.text(words.note(standings), (x, sheet.y + 60), 14, theme.MUTED, width=width)
    area = Rect(x, sheet.y + 84, width, sheet.h - 100)
    columns = area.columns(_COLUMNS, 12)
    rows = max(_LEAST_ROWS, -(-len(standings.entrants) // _COLUMNS))
    pitch = min(_ROW, area.h / rows)
    for number, entrant in enumerate(standings.entrants):
        column, row = divmod(number, rows)
        rect = columns[column]._replace(y=area.y + row * pitch, h=pitch - 2)
        _paint_entrant(canvas, standings, entrant, rect, entrant.name == game.name)


def _paint_entrant(
    canvas: Canvas, standings: Standings, entrant: Entrant, rect: Rect, is_you: bool
) -> None:
    canvas.panel(rect, theme.WELL, 6, theme.GOLD if is_you else None)
    place = words.place(standings, entrant)
    canvas.text(place, (rect.x + 54, rect.cy), 14, theme.MUTED, align=RIGHT)
    end = rect.right - 8
    entries = f"×{entrant.reentries + 1}" if entrant.reentries else ""
    for text, ink in (words.prize(standings.prize(entrant)), theme.GOLD), (entries, theme.MUTED):
        if text:
            end = canvas.text(text, (end, rect.cy), 13, ink, align=RIGHT).x - 8
    ink, x = theme.GOLD if is_you else theme.TEXT, rect.x + 64
    canvas.text(entrant.name, (x, rect.cy), 14, ink, is_you, width=end - x)
