"""A sheet to name a file on, with what its folder holds."""

import os
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.solver.sheets import Sheet
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.ui.text_field import TextField
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window import solver as words

_MOST_ENTRIES = 5000  # Of a folder. A file beyond them can still be typed.


class FileUse(NamedTuple):
    label: str
    suffixes: tuple[str, ...]  # The first is added to a name without it.
    about: str
    run: Callable[[Path], None]


class _Entry(NamedTuple):
    is_file: bool
    name: str


class FileSheet(Sheet):
    """With a `name` to start from it saves, and otherwise it opens."""

    first_focus = "file name"

    def __init__(
        self, app: AppContext, close: Click, folder: Path, uses: Sequence[FileUse], name: str = ""
    ) -> None:
        super().__init__(app, close)
        self._uses, self._use, self._saves = uses, uses[0], bool(name)
        self._name = TextField(name and name + self._use.suffixes[0], 1000, changed=self._changed)
        self._changed()
        self._enter(folder)

    @property
    def field(self) -> TextField:
        return self._name

    def key(self, name: str) -> None:
        if name == "enter":
            self._submit()
        elif name in ("up", "down", "page up", "page down"):
            if self._browsing:
                self._list.key(name)
            self._point_at(self._list.chosen)
        elif not self._name.key(name):
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        sheet = self._sheet(canvas, 720, 620, "Save" if self._saves else "Open")
        row = Rect(sheet.x + 28, sheet.y + 72, sheet.w - 56, 38)
        if self._saves:
            options = {use: use.label for use in self._uses}
            widgets.radio_row(canvas, row, "file kind", options, self._use, self._choose_use)
            row = row._replace(y=row.bottom + 6)
        canvas.text(
            self._use.about, (row.cx, row.y + 12), 14, theme.MUTED, align=CENTRE, width=row.w
        )
        folder = _end_of(canvas, str(self._folder), 14, row.w)
        canvas.text(folder, (row.x, row.y + 44), 14, theme.GOLD, bold=True)
        box = row._replace(y=sheet.bottom - 158)
        area = Rect(row.x, row.y + 62, row.w + 12, box.y - row.y - 68)
        self._list.paint(canvas, area, 36, _paint_entry, self._click, self._browsing)
        forms.text_box(canvas, box, "file name", self._name, "A file’s name or path")
        warning = Rect(box.x, box.bottom + 6, box.w, 40)
        widgets.fitted_text(canvas, self._warning, warning, 14, theme.ALARM)
        verb = "Replace" if self._replacing else "Save" if self._saves else "Open"
        self._buttons(canvas, sheet, {"Cancel": self.close, verb: self._submit})

    def _enter(self, folder: Path) -> None:
        self._folder, self._browsing = folder, False
        entries: list[_Entry] = []
        try:
            with os.scandir(folder) as found:
                for each in islice(found, _MOST_ENTRIES):
                    is_file = not os.path.isdir(each)  # noqa: PTH112  It never raises.
                    if not is_file or each.name.lower().endswith(self._use.suffixes):
                        entries += [] if each.name[0] == "." else [_Entry(is_file, each.name)]
        except OSError:
            self._warning = words.FOLDER_UNREADABLE
        entries.sort(key=lambda each: (not each.is_file, each.name.casefold()))
        parent = [_Entry(False, os.pardir)] if folder.parent != folder else []
        self._list = ScrollList.of("file", [*parent, *entries], lambda: None)

    def _changed(self) -> None:
        self._warning, self._replacing, self._browsing = "", False, False

    def _choose_use(self, use: FileUse) -> None:
        stem = self._name.text.removesuffix(self._use.suffixes[0])
        self._name.set(stem and stem + use.suffixes[0])
        self._use = use
        self._changed()
        self._enter(self._folder)

    def _point_at(self, row: int) -> None:
        self._changed()
        self._list.choose(row)
        self._browsing = True
        if (entry := self._list.row(row)) and entry.is_file:
            self._name.set(entry.name)

    def _click(self, row: int) -> None:
        self._point_at(row)
        if (entry := self._list.row(row)) and not (entry.is_file and self._saves):
            self._submit()

    def _submit(self) -> None:
        entry = self._list.row(self._list.chosen) if self._browsing else None
        typed = entry.name if entry else self._name.text.strip()
        # These of os.path, unlike pathlib's, take any name without raising.
        path = Path(os.path.normpath(self._folder / os.path.expanduser(typed)))  # noqa: PTH111
        if not typed:
            self._warning = "Type a name, or choose a file."
        elif os.path.isdir(path):  # noqa: PTH112
            self._changed()
            self._name.set(self._name.text if entry and self._saves else "")
            self._enter(path)
        elif self._saves and not typed.lower().endswith(suffix := self._use.suffixes[0]):
            self._accept(path.with_name(path.name + suffix))
        else:
            self._accept(path)

    def _accept(self, path: Path) -> None:
        exists = os.path.lexists(path)
        if exists and not os.path.isfile(path):  # noqa: PTH113
            self._warning = "That is not a file."
        elif self._saves and exists and not self._replacing:
            self._warning, self._replacing = "A file of that name is there already.", True
        elif not (self._saves or exists):
            self._warning = "There is no such file."
        else:
            self.close()
            self._use.run(path)


def _paint_entry(canvas: Canvas, entry: _Entry, rect: Rect) -> None:
    name = "The folder above" if entry.name == os.pardir else entry.name
    name = name.encode(errors="replace").decode()  # A name on the disk need not be Unicode.
    canvas.text(name, (rect.x + 12, rect.cy), 15, bold=entry.is_file, width=rect.w - 100)
    if not entry.is_file:
        canvas.text("Folder", (rect.right - 12, rect.cy), 13, theme.MUTED, align=RIGHT)


def _end_of(canvas: Canvas, text: str, size: float, width: float) -> str:
    """The end of a path says more than its start."""
    text = shown = text.encode(errors="replace").decode()[-200:]
    while canvas.measure(shown, size, bold=True) > width:
        shown = "…" + (text := text[4:])
    return shown
