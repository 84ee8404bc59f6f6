"""The poker terms, narrowed by whatever is typed."""

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import forms, theme
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.learning.glossary import GLOSSARY, terms_matching

_SEARCH = "glossary search"


class GlossarySheet(Dialog):
    takes_arrows = True
    first_focus = _SEARCH

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._search = TextField("", 40, changed=self._find)
        self._find()

    @property
    def field(self) -> TextField:
        return self._search

    def key(self, name: str) -> None:
        if not self._search.key(name):
            self._terms.key(name)
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        sheet = self._sheet(canvas, 1160, 650, "Glossary")
        box = Rect.around((sheet.cx, sheet.y + 92), 440, 38)
        forms.text_box(canvas, box, _SEARCH, self._search, "Type a word to find it")
        area = Rect(sheet.x + 24, box.bottom + 16, sheet.w - 40, sheet.h - 206)
        self._terms.paint(canvas, area, 40, _paint_term, self._terms.choose)
        if not self._terms.length:
            canvas.text("No term has that word.", area.centre, 17, theme.MUTED, align=CENTRE)
        self._done_button(canvas, sheet)

    def _find(self) -> None:
        self._terms = ScrollList.of("term", terms_matching(self._search.text), lambda: None)


class GlossaryOverlay(GlossarySheet):
    """Over a page, whose work goes on."""

    def close(self) -> None:
        self._app.show_overlay(None)


def _paint_term(canvas: Canvas, term: str, row: Rect) -> None:
    canvas.text(term, (row.x + 14, row.cy), 16, theme.GOLD, True, width=176)
    canvas.text(GLOSSARY[term], (row.x + 204, row.cy), 16, width=row.w - 214)
