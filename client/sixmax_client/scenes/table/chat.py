"""Typing to the table, and what the others have just said."""

from sixmax_client.play.game import Game
from sixmax_client.play.layout import HUD_SIZE, Layout, Place
from sixmax_client.scenes.common.keys import CHAT
from sixmax_client.ui import forms, pictures, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.window import table as words
from sixmax_shared.config.names import MAX_CHAT
from sixmax_shared.protocol.messages import Chat

_BUBBLE_TEXT = 13


class ChatBox:
    """While it is open it takes every key.

    It stays open after a message, so that the first letter of the next one cannot fold.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.field = TextField(max_length=MAX_CHAT)
        self.is_open = False

    @property
    def mid_sentence(self) -> bool:
        return self.is_open and bool(self.field.text)

    def open(self) -> None:
        self.is_open = self._game.view.hosted and not self._game.view.finished

    def key(self, name: str) -> None:
        if name == "enter" and self.field.text.strip():
            self._game.send(Chat(self.field.text))
            self.field.set("")
        elif name in ("enter", "escape"):
            self.is_open = False
        else:
            self.field.key(name)

    def paint(self, canvas: Canvas, box: Rect) -> float:
        """Returns where its top is."""
        canvas.panel(box, theme.WELL, 8, theme.CHAT if self.is_open else theme.EDGE, 1.5)
        hint = "Say something" if self.is_open else f"Press {CHAT} to chat"
        forms.typed_text(canvas, box, self.field, hint, 15, self.is_open)
        canvas.add(Control("chat", box, None if self._game.view.finished else self.open))
        if not self.is_open:
            return box.y
        at = box.cx, box.y - 15
        if self._game.choices.turn:
            widgets.pill(canvas, at, words.CHAT_ON_YOUR_TURN, theme.AMBER, theme.INK, 14, box.w)
        else:
            canvas.text(words.CHAT_KEYS, at, 13, theme.MUTED, align=CENTRE, width=box.w)
        return box.y - 22


def paint_bubbles(canvas: Canvas, game: Game, layout: Layout) -> None:
    """Each takes the place of its seat's HUD, where it hides no card and no bet."""
    for seat in game.view.seats.values():
        if text := game.bubble_of(seat.player, canvas.now):
            _paint_bubble(canvas, layout.places[seat.number], text)


def _paint_bubble(canvas: Canvas, place: Place, text: str) -> None:
    width, pitch = HUD_SIZE[0] - 12, 15 * canvas.text_scale
    lines = list(canvas.wrap(text, _BUBBLE_TEXT, width))
    if len(lines) > 2:
        while canvas.measure(f"{lines[1]}…", _BUBBLE_TEXT) > width:
            lines[1] = lines[1][:-1]
        lines[1:] = [f"{lines[1].rstrip()}…"]
    widest = max((canvas.measure(line, _BUBBLE_TEXT) for line in lines), default=0)
    rect = Rect.around(place.hud, widest + 20, pitch * len(lines) + 10)
    across, down = place.plate[0] - rect.cx, place.plate[1] - rect.cy
    if abs(across) > abs(down):
        side = 1 if across > 0 else -1
        rect = rect._replace(x=rect.x + side * (HUD_SIZE[0] + 8 - rect.w) / 2 - side * 4)
        tail = rect.cx + side * (rect.w / 2 - 1), rect.cy
    else:
        tail = rect.cx, rect.cy + (1 if down > 0 else -1) * (rect.h / 2 - 1)
    corner = (canvas.px(11), canvas.px(11), 1, theme.BUBBLE, None, 0, False)
    canvas.put(Art(pictures.panel, corner), tail, angle=45)
    canvas.panel(rect, theme.BUBBLE, 9)
    for number, line in enumerate(lines):
        at = rect.cx, rect.cy + pitch * (number - (len(lines) - 1) / 2)
        canvas.text(line, at, _BUBBLE_TEXT, theme.INK, align=CENTRE)
