"""The gestures, the keys and the hand rankings."""

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import capitalised, game_name
from sixmax_client.wording.window import help as words
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import category_of, strength
from sixmax_shared.rules.table_rules import TableRules

# Each with the number of its cards that make the hand.
_EXAMPLES = (
    ("As Ks Qs Js Ts", 5),
    ("9h 8h 7h 6h 5h", 5),
    ("Qc Qd Qh Qs 4d", 4),
    ("9c 9d 9s 4h 4c", 5),
    ("Kd Td 8d 5d 2d", 5),
    ("8c 7d 6s 5h 4c", 5),
    ("7c 7h 7s Kd 2c", 3),
    ("Jc Jh 5d 5s Ac", 4),
    ("Tc Th Ks 6d 3c", 2),
    ("Ad Js 8c 6h 2s", 1),
)


class HelpSheet(Dialog):
    close_keys = ("escape", "enter", "?", "f1")

    def __init__(self, app: AppContext, rules: TableRules) -> None:
        super().__init__(app)
        self._rules = rules

    def paint(self, canvas: Canvas) -> None:
        canvas.dim()
        rect = Rect.around(canvas.area.centre, 1130, 650)
        widgets.sheet(canvas, rect)
        top = rect.y + 76
        mouse, keys, hands = rect.x + 32, rect.x + 356, rect.x + 764
        titles = game_name(self._rules.game), "With the keys", "Hands, best first"
        for x, title in zip((mouse, keys, hands), titles, strict=True):
            canvas.text(title, (x, rect.y + 40), 20, theme.GOLD, bold=True)

        y, pitch = top + 6, 20 * canvas.text_scale
        for title, how in words.gestures(self._rules).items():
            canvas.text(title, (mouse, y), 15, bold=True)
            for line in canvas.wrap(how, 14, 296):
                canvas.text(line, (mouse, y := y + pitch), 14, theme.MUTED)
            y += pitch + 16 / canvas.text_scale**4

        rows = words.keys(self._rules)
        for number, (names, what) in enumerate(rows):
            y = top + 6 + 540 * number / (len(rows) - 1)
            widgets.key_caps(canvas, (keys, y), names)
            canvas.text(what, (keys + 136, y), 15, width=250)

        for number, (text, used) in enumerate(_EXAMPLES):
            cards, y = parse_cards(text), top + 20 + 56 * number
            for place, card in enumerate(cards):
                light = 1 if place < used else 0.55
                pieces.card(canvas, card, (hands + 18 + 38 * place, y), 36, light=light)
            name = capitalised(category_of(strength(cards)).label)
            canvas.text(name, (hands + 202, y), 15, width=146)
        close = Rect(mouse, rect.bottom - 62, 140, 38)
        widgets.button(canvas, close, "Close", self.close, theme.AMBER, 16)
