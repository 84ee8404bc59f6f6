"""The gestures, the keys and the hand rankings."""

from functools import partial

from sixmax_client.scenes.common.guide import Guide
from sixmax_client.scenes.common.keys import GLOSSARY
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.dialogs.glossary import GlossarySheet
from sixmax_client.scenes.dialogs.hand_ranks import paint_example
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning.hand_ranks import HAND_RANKS, TITLE
from sixmax_client.wording.phrases import game_name
from sixmax_client.wording.window import help as words
from sixmax_shared.rules.table_rules import TableRules


class HelpSheet(Dialog):
    close_keys = ("escape", "enter", "?", "f1")

    def __init__(self, app: AppContext, rules: TableRules, guide: Guide | None = None) -> None:
        super().__init__(app)
        self._rules, self._keys = rules, words.keys(rules)
        if guide:
            buttons = {key: label for label, key, _ in guide.buttons}
            self._keys = words.practice_keys(rules, buttons, guide.set_hand)

    def key(self, name: str) -> None:
        if name.lower() == GLOSSARY:
            self._app.show(GlossarySheet(self._app))
        else:
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        canvas.dim()
        rect = Rect.around(canvas.area.centre, 1130, 650)
        widgets.sheet(canvas, rect)
        top = rect.y + 76
        mouse, keys, hands = rect.x + 32, rect.x + 356, rect.x + 764
        titles = game_name(self._rules.game), "With the keys", TITLE
        for x, title in zip((mouse, keys, hands), titles, strict=True):
            canvas.text(title, (x, rect.y + 40), 20, theme.GOLD, bold=True)

        y, pitch = top + 6, 20 * canvas.text_scale
        for title, how in words.gestures(self._rules).items():
            canvas.text(title, (mouse, y), 15, bold=True)
            for line in canvas.wrap(how, 14, 296):
                canvas.text(line, (mouse, y := y + pitch), 14, theme.MUTED)
            y += pitch + 16 / canvas.text_scale**4

        for number, (names, what) in enumerate(self._keys):
            y = top + 6 + number * min(36, 540 / (len(self._keys) - 1))
            widgets.key_caps(canvas, (keys, y), names)
            canvas.text(what, (keys + 136, y), 15, width=250)

        for number, rank in enumerate(HAND_RANKS):
            y = top + 20 + 56 * number
            paint_example(canvas, rank, (hands, y), 36)
            canvas.text(rank.name, (hands + 202, y), 15, width=146)
        close = Rect(mouse, rect.bottom - 62, 140, 38)
        widgets.button(canvas, close, "Close", self.close, theme.AMBER, 16)
        glossary = close._replace(x=close.right + 10)
        widgets.button(canvas, glossary, "Glossary", partial(self.key, GLOSSARY), size=16)
