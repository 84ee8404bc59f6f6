"""Asks how many chips to sit down with at a cash table, or to add."""

from functools import partial

from sixmax_client.model.situation import seat_is_free
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.window import table as words
from sixmax_shared.protocol.messages import AddChips, TakeSeat


class BuyInSheet(Dialog):
    first_focus = "amount"

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._game, self._sitting_down = game, game.view.me is None
        rules, (least, most) = game.view.rules, self._range or (0, 0)
        usual = most - (rules.buy_in_range[1] - rules.stack)  # Tops up to the usual stack.
        self._usual = usual if least <= usual <= most else most
        self._amount = TextField(str(self._usual), 10, digits=True)

    @property
    def field(self) -> TextField:
        return self._amount

    @property
    def expired(self) -> bool:
        return self._range is None or bool(self._game.error)

    @property
    def _range(self) -> tuple[int, int] | None:
        view = self._game.view
        if self._sitting_down:
            return view.rules.buy_in_range if seat_is_free(self._game.view) else None
        return view.room_to_add(view.me) if view.me else None

    def _presets(self) -> list[int]:
        least, most = self._range or (0, 0)
        amounts = {most // 4, most // 2, self._usual, most}
        return sorted(each for each in amounts if least <= each <= most) or [most]

    @property
    def _allowed(self) -> bool:
        least, most = self._range or (1, 0)
        return least <= (self._amount.number or 0) <= most

    def key(self, name: str) -> None:
        if name == "escape":
            self.close()
        elif name == "enter":
            self._buy()
        else:
            self._amount.key(name)

    def paint(self, canvas: Canvas) -> None:
        verb = "Take a seat" if self._sitting_down else "Add chips"
        sheet = self._sheet(canvas, 480, 330, verb)
        least, most = self._range or (0, 0)
        note = words.buy_in_range(least, most, self._sitting_down)
        ink = theme.MUTED if self._allowed or not self._amount.text else theme.ALARM
        canvas.text(note, (sheet.cx, sheet.y + 78), 16, ink, align=CENTRE, width=432)
        box = Rect(sheet.x + 24, sheet.y + 106, sheet.w - 48, 46)
        forms.text_box(canvas, box, "amount", self._amount, "Chips", 20)
        presets = self._presets()
        cells = box._replace(y=box.bottom + 12, h=36).columns(len(presets), 8)
        for amount, cell in zip(presets, cells, strict=True):
            widgets.button(canvas, cell, f"{amount:,}", partial(self._amount.set, str(amount)))
        note = words.CHIPS_BETWEEN_HANDS
        canvas.text(note, (sheet.cx, box.bottom + 76), 14, theme.MUTED, align=CENTRE)
        back, buy = box._replace(y=sheet.bottom - 68, h=44).columns(2, 10)
        widgets.button(canvas, back, "Go back", self.close, size=16)
        widgets.button(canvas, buy, verb, self._buy if self._allowed else None, theme.AMBER, 16)

    def _buy(self) -> None:
        if self._allowed and (amount := self._amount.number):
            self._game.send(TakeSeat(amount) if self._sitting_down else AddChips(amount))
            self.close()
