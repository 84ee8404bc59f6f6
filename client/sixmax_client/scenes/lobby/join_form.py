"""The form for joining someone else's table: one that was found, or one at a typed address."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from sixmax_client.connection.found import Finder, FoundTable
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.lobby.form import Form, FormAction
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.phrases import game_name
from sixmax_client.wording.window import lobby as words
from sixmax_shared.config.names import plain
from sixmax_shared.errors import Code, InputError, RefusedError, SixmaxError
from sixmax_shared.protocol.addresses import RemoteTable, server_url

_ROWS = 4

_ROW_HEIGHT = 48


def _identity(found: FoundTable) -> tuple[str, int | None]:
    return found.address, found.table.table if found.table else None


class JoinForm(Form):
    """Searches for tables only while it is shown. Given an address, it waits to be asked."""

    def __init__(
        self, app: AppContext, remote_table: RemoteTable | None, changed: Callable[[], None]
    ) -> None:
        self._app, self._changed = app, changed
        self._given = remote_table = remote_table or RemoteTable("")
        self._fields = {
            "address": TextField(remote_table.address, changed=changed),
            "password": TextField(remote_table.password or "", changed=changed, secret=True),
            "buy-in": TextField(str(remote_table.buy_in or ""), 10, digits=True, changed=changed),
        }
        self._watch = remote_table.watch
        self._searches = not remote_table.address
        self._finder: Finder | None = None
        self._picked: tuple[str, int | None] | None = None
        self._tried = ""
        self._pager = forms.Pager("tables", _ROWS)

    def on_show(self) -> None:
        if self._searches and self._finder is None and (find := self._app.services.find):
            self._finder = find(self._app.wake)

    def on_hide(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None
        self._cancel_join()
        if (remote_table := self._app.remote_table) and remote_table.address == self._tried:
            self._app.settings.change(address=remote_table.address)  # The join succeeded.

    def actions(self, name: str) -> list[FormAction]:
        if self._app.joining and self._app.remote_table:
            note = words.JOINING.format(address=self._app.remote_table.address)
            return [FormAction("Joining…", self._join, note)]
        note = words.ENTER_JOINS if self._typed or self._chosen else ""
        if self._watch:
            return [FormAction("Watch", self._join, note)]
        if not (table := self._chosen and self._chosen.table) or not table.entrants:
            return [FormAction("Take a seat", self._join, note)]
        if table.free:
            return [FormAction("Register late" if table.started else "Register", self._join, note)]
        # One who has entered is known by the token that their last visit left.
        return [FormAction("Watch", partial(self._join, watch=True), words.ENTER_WATCHES)]

    def key(self, name: str) -> bool:
        rows, chosen = self._rows, self._chosen
        if name == "escape":
            self._cancel_join()
        elif name in ("up", "down") and rows:
            at = rows.index(chosen) + (1 if name == "down" else -1) if chosen in rows else 0
            self._pick(rows[at % len(rows)])
            self._pager.show_row(at % len(rows))
        else:
            return False
        return True

    def field_at_fault(self, error: SixmaxError) -> str | None:
        key = "address" if self._typed or not self._chosen else None
        if isinstance(error, RefusedError):
            causes: dict[str, str] = {Code.BAD_PASSWORD: "password", Code.BAD_AMOUNT: "buy-in"}
            key = causes.get(error.code)
        if key in ("password", "buy-in"):
            self._fields[key].set(self._fields[key].text)
        return key

    def paint(self, canvas: Canvas, first: Rect, side: Rect) -> None:
        first = first._replace(w=side.right - first.x)
        well = forms.labelled(canvas, "Tables", first)._replace(h=_ROWS * _ROW_HEIGHT + 6)
        self._paint_tables(canvas, well)
        row = forms.labelled(canvas, "Or an address", first._replace(y=well.bottom + 10))
        forms.text_box(canvas, row, "address", self._fields["address"], words.ADDRESS_HINT)
        row = forms.labelled(canvas, "Password", row._replace(y=row.y + forms.ROW))
        chosen = self._chosen
        hint = words.PASSWORD_NEEDED if chosen and chosen.locked else words.PASSWORD_OPTIONAL
        box = row._replace(w=row.w - 290)
        forms.text_box(canvas, box, "password", self._fields["password"], hint)
        if not self._watch and not (chosen and chosen.table and chosen.table.format != "cash"):
            box = forms.labelled(canvas, "Buy-in", row._replace(x=row.right - 190, w=190), 76)
            forms.text_box(canvas, box, "buy-in", self._fields["buy-in"], "Optional, for cash")
        switch = row._replace(y=row.y + forms.ROW, w=row.w - 290)
        widgets.checkbox(canvas, switch, "Watch without a seat", self._watch, self._toggle_watch)

    @property
    def _typed(self) -> str:
        return self._fields["address"].text.strip()

    @property
    def _rows(self) -> list[FoundTable]:
        """What was found, and then the address that was last typed, which has no server's name."""
        found = self._finder.found if self._finder else []
        last = self._app.settings.values.address
        if last and last not in (self._given.address, *(each.address for each in found)):
            return [*found, FoundTable(last, "", False, None)]
        return found

    @property
    def _chosen(self) -> FoundTable | None:
        """The row stays selected as others come and go. A typed address clears it."""
        rows = [] if self._typed else self._rows
        picked = (each for each in rows if _identity(each) == self._picked)
        return next(picked, rows[0] if rows else None)

    def _paint_tables(self, canvas: Canvas, well: Rect) -> None:
        canvas.panel(well, theme.WELL, 9, theme.EDGE)
        chosen, pages = self._chosen, Rect(well.x - 134, well.y + 44, 110, 30)
        rows = self._pager.paint(canvas, pages, self._rows)
        for number, found in enumerate(rows):
            rect = Rect(well.x + 5, well.y + 5 + number * _ROW_HEIGHT, well.w - 10, _ROW_HEIGHT - 4)
            key = f"table {_identity(found)}"
            _paint_found(canvas, found, rect, found == chosen, canvas.hovered == key)
            canvas.add(Control(key, rect, partial(self._pick, found), tab_stop=False))
        if self._finder and self._finder.found:
            return
        x, y = well.cx, well.cy + len(rows) * _ROW_HEIGHT / 2
        if self._app.services.find and not self._searches:
            widgets.button(canvas, Rect.around((x, y), 220, 40), "Look for tables", self._search)
            return
        text = words.SEARCHING
        if self._finder is None or self._finder.problem:
            text = (self._finder and self._finder.problem) or words.TYPE_ADDRESS
        lines = len(canvas.wrap(text, 15, 440))
        widgets.paragraph(canvas, text, (x, y - 11 * lines), 440, 15, theme.MUTED)

    def _search(self) -> None:
        self._searches = True
        self.on_show()

    def _pick(self, found: FoundTable) -> None:
        self._picked = _identity(found)
        self._fields["address"].set("")
        self._changed()

    def _toggle_watch(self) -> None:
        self._watch = not self._watch
        self._changed()

    def _cancel_join(self) -> None:
        if self._app.joining:
            self._app.leave()

    def _join(self, name: str, watch: bool = False) -> None:
        given = self._given
        if chosen := self._chosen:
            address, table = _identity(chosen)
        elif self._typed:
            address = server_url(self._typed, secure=given.cert is not None)
            table = given.table if given.address in ("", address) else None
            self._tried = address
        else:
            raise InputError(words.NONE_FOUND)
        watch = watch or self._watch
        remote_table = replace(given, address=address, table=table, name=name, watch=watch)
        password, buy_in = self._fields["password"].text, self._fields["buy-in"].number
        self._app.join(replace(remote_table, password=password or None, buy_in=buy_in))


def _paint_found(
    canvas: Canvas, found: FoundTable, rect: Rect, chosen: bool, hovered: bool
) -> None:
    canvas.panel(rect, theme.row_colour(chosen, hovered), 7, theme.AMBER if chosen else None, 1.5)
    table, upper, lower = found.table, rect.cy - 9.5, rect.cy + 10.5
    title = words.table_title(found.server, table)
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
    canvas.text(words.table_stakes(table), (x, lower), 12.5, theme.MUTED, width=186)
    x, ink = rect.right - 12, theme.MINT if table.free else theme.MUTED
    canvas.text(words.table_count(table), (x, upper), 14, align=RIGHT, width=160)
    canvas.text(words.table_status(table), (x, lower), 12.5, ink, align=RIGHT, width=160)


def _one_line(text: str) -> str:
    """Cleans up text that anyone on the network may have written."""
    return " ".join(plain(text).split())[:100]
