"""A table that was found on the network, as a row of a list."""

from sixmax_client.connection.found import Found
from sixmax_client.scenes.lobby.rules_form import FORMATS
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import game_name
from sixmax_shared.config.names import plain
from sixmax_shared.protocol.messages import TableInfo

FOUND_ROW = 48


def paint_found(canvas: Canvas, found: Found, rect: Rect, chosen: bool, pointed_at: bool) -> None:
    face = theme.BUTTON if chosen else theme.lighter(theme.PANEL, 8 * pointed_at)
    canvas.panel(rect, face, 7, theme.AMBER if chosen else None, 1.5)
    table, upper, lower = found.table, rect.cy - 9.5, rect.cy + 10.5
    title = found.server or "The address that you last typed"
    if table:
        title = f"{table.host}’s table" if table.host else f"Table {table.table} on {found.server}"
    width = 250 if table else rect.w - 50
    x = rect.x + 12
    end = canvas.text(_one_line(title), (x, upper), 15, bold=True, width=width - 24).right
    if found.locked:
        widgets.padlock(canvas, (end + 14, upper), theme.GOLD)
    canvas.text(_one_line(found.address), (x, lower), 12.5, theme.MUTED, width=width)
    if table is None:
        return
    x = rect.x + 272
    canvas.text(game_name(table.game), (x, upper), 14, width=186)
    canvas.text(
        f"{FORMATS.get(table.format, 'Match')} · {table.blinds.small:,}/{table.blinds.big:,}",
        (x, lower),
        12.5,
        theme.MUTED,
        width=186,
    )
    x, ink = rect.right - 12, theme.MINT if table.free else theme.MUTED
    canvas.text(f"{table.taken} of {table.seats} seated", (x, upper), 14, align=RIGHT, width=160)
    canvas.text(_welcome(table), (x, lower), 12.5, ink, align=RIGHT, width=160)


def _welcome(table: TableInfo) -> str:
    if table.started:
        return "Started · seats free" if table.free else "Started · watch only"
    return "Waiting for players" if table.free else "Full · watch only"


def _one_line(text: str) -> str:
    """Anyone on the network may have written it."""
    return " ".join(plain(text).split())[:100]
