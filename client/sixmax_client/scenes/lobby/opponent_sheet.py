"""Changes one opponent: to someone else, or by its traits, which can be saved as a persona."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm, NestedDialog
from sixmax_client.scenes.lobby.opponents import TRAIT_LABELS, Opponents
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.stepping import neighbour
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.window import lobby as words
from sixmax_shared.config.names import MAX_NAME
from sixmax_shared.config.personas import (
    LEAST,
    MOST,
    Persona,
    Traits,
    persona_in,
    persona_name,
    persona_named,
)
from sixmax_shared.errors import InputError

_COLUMNS, _CELL, _GAP = 5, 48, 6

_NAME = "persona's name"


class OpponentList:
    """The styles, the cast and the player's own. Tab reaches a group, the arrows its members."""

    def __init__(self, opponents: Opponents, choose: Callable[[str], None]) -> None:
        self._opponents, self._choose = opponents, choose
        self._pager = forms.Pager("pages of your own", 2 * _COLUMNS)
        self._shown: str | None = None

    def paint(self, canvas: Canvas, area: Rect, chosen: str) -> None:
        opponents, own = self._opponents, self._opponents.own
        if chosen != self._shown and chosen in own:
            self._pager.show_row(own.index(chosen))
        self._shown = chosen
        row = _section(canvas, area, area.y, "Styles")._replace(h=38)
        self._paint_group(canvas, "styles", opponents.styles, row, chosen)
        cells = row.columns(len(opponents.styles), _GAP)
        for spec, cell in zip(opponents.styles, cells, strict=True):
            self._paint_one(canvas, cell, spec, chosen)
        cast = list(opponents.cast)
        grid = _section(canvas, area, row.bottom + 12, words.CAST_HEADING, len(cast))
        self._paint_group(canvas, "cast", cast, grid, chosen)
        self._paint_grid(canvas, grid, cast, chosen)
        grid = _section(canvas, area, grid.bottom + 12, "Your own", self._pager.length)
        if not own:
            canvas.panel(grid, None, 8, theme.BUTTON)
            canvas.text(words.NO_PERSONAS, grid.centre, 15, theme.MUTED, align=CENTRE)
            return
        self._paint_group(canvas, "own", own, grid, chosen)
        page = self._pager.paint(canvas, Rect(grid.right - 120, grid.y - 32, 120, 26), own)
        self._paint_grid(canvas, grid, page, chosen)

    def _paint_group(
        self, canvas: Canvas, key: str, specs: Sequence[str], rect: Rect, chosen: str
    ) -> None:
        def step(by: int) -> None:
            self._choose(neighbour(specs, chosen, by))

        canvas.add(Control(key, rect, step=step))

    def _paint_grid(self, canvas: Canvas, grid: Rect, specs: Sequence[str], chosen: str) -> None:
        for number, spec in enumerate(specs):
            down, across = divmod(number, _COLUMNS)
            row = grid._replace(y=grid.y + down * (_CELL + _GAP), h=_CELL)
            self._paint_one(canvas, row.columns(_COLUMNS, _GAP)[across], spec, chosen)

    def _paint_one(self, canvas: Canvas, cell: Rect, spec: str, chosen: str) -> None:
        who, key, selected = self._opponents.describe(spec), f"choose {spec}", spec == chosen
        hovered = canvas.hovered == key
        face = theme.AMBER if selected else theme.lighter(theme.BUTTON, 10 * hovered)
        ink, faint = (theme.INK, theme.INK) if selected else (theme.TEXT, theme.MUTED)
        canvas.panel(cell, face, 8, theme.lighter(face, 26), shaded=True)
        if who.named:
            pieces.avatar(canvas, who.title, None, (cell.x + 23, cell.cy), 34)
            canvas.text(who.title, (cell.x + 45, cell.cy - 9), 15, ink, True, width=cell.w - 50)
            canvas.text(who.kind, (cell.x + 45, cell.cy + 11), 12.5, faint, width=cell.w - 50)
        else:
            canvas.text(who.title, cell.centre, 15, ink, True, CENTRE, cell.w - 10)
        canvas.add(Control(key, cell, partial(self._choose, spec), tab_stop=False))


def _section(canvas: Canvas, area: Rect, y: float, title: str, cells: int = 1) -> Rect:
    """Paints a heading, and returns the room for a grid of `cells` under it."""
    canvas.text(title, (area.x + 2, y + 13), 14, theme.MUTED, bold=True)
    return area._replace(y=y + 32, h=-(-cells // _COLUMNS) * (_CELL + _GAP) - _GAP)


class OpponentSheet(NestedDialog):
    """It sets `bots[number]` when it is done."""

    def __init__(self, app: AppContext, opponents: Opponents, bots: list[str], number: int) -> None:
        super().__init__(app)
        self._opponents, self._saved = opponents, opponents.saved
        self._bots, self._number = bots, number
        self._list = OpponentList(opponents, self._choose)
        self._name = TextField("", MAX_NAME, changed=partial(self._set_note, ""))
        self._typing = False
        self._choose(bots[number])

    def key(self, name: str) -> None:
        if name == "escape":
            self.close()
        elif name == "enter" and self._typing and self._name.text and self._unsaved:
            self._save()
        elif name == "enter":
            self._done()

    def paint(self, canvas: Canvas) -> None:
        pieces.room(canvas)
        sheet = self._sheet(canvas, 1160, 640, f"Opponent {self._number + 1}")
        self._typing = canvas.focused == _NAME
        left = Rect(sheet.x + 28, sheet.y + 68, 712, 440)
        self._list.paint(canvas, left, self._spec)
        canvas.fill(Rect(left.right + 22, left.y + 4, 1, left.h - 10), theme.EDGE)
        right = left._replace(x=left.right + 46, w=sheet.right - left.right - 74)
        self._paint_editor(canvas, right)
        under = sheet.cx, left.bottom + 4
        widgets.paragraph(canvas, self._note, under, sheet.w - 56, 14, self._ink)
        self._buttons(canvas, sheet, {"Go back": self.close, "Take this opponent": self._done})

    def _paint_editor(self, canvas: Canvas, area: Rect) -> None:
        who = self._opponents.describe(self._spec)
        canvas.text(who.title, (area.x, area.y + 16), 22, theme.GOLD, True, width=area.w)
        for number, line in enumerate(canvas.wrap(f"{who.about}.", 15, area.w)):
            canvas.text(line, (area.x, area.y + 46 + 22 * number), 15)
        if who.traits is None:
            canvas.text(words.NO_TRAITS, (area.x, area.y + 104), 15, theme.MUTED)
            return
        for number, (trait, (low, high)) in enumerate(TRAIT_LABELS.items()):
            y, value = area.y + 104 + 60 * number, getattr(who.traits, trait)
            canvas.text(trait.capitalize(), (area.x, y), 16, bold=True)
            canvas.text(f"{value:g}", (area.right, y), 16, theme.GOLD, True, RIGHT)
            track = Rect(area.x + 74, y + 23, area.w - 148, 6)
            canvas.text(low, (area.x, track.cy), 13, theme.MUTED)
            canvas.text(high, (area.right, track.cy), 13, theme.MUTED, align=RIGHT)
            slide = partial(self._slide, who.traits, trait)
            step = partial(self._step, who.traits, trait)
            widgets.slider(canvas, track, trait, value / MOST, slide, step)
        box = Rect(area.x, area.y + 342, area.w, 42)
        forms.text_box(canvas, box, _NAME, self._name, words.PERSONA_NAME_HINT)
        delete, save = box._replace(y=box.bottom + 10, h=38).columns(2, 8)
        widgets.button(canvas, delete, "Delete", self._ask_to_delete if self._original else None)
        widgets.button(canvas, save, "Save persona", self._save if self._unsaved else None)

    @property
    def _original(self) -> Persona | None:
        """The saved persona that is being looked at or edited."""
        persona = persona_in(self._spec)
        return persona and persona_named(persona.name, self._saved.personas)

    @property
    def _unsaved(self) -> bool:
        traits = self._opponents.describe(self._spec).traits
        return traits is not None and Persona(self._name.text, traits) not in self._saved.personas

    def _set_note(self, note: str, ink: theme.Colour = theme.MINT) -> None:
        """An empty note shows the error in the personas file instead, if there is one."""
        self._note, self._ink = (note, ink) if note else (self._saved.problem or "", theme.ALARM)

    def _choose(self, spec: str) -> None:
        self._spec, persona = spec, persona_in(spec)
        self._name.set(persona.name if persona else "")
        self._set_note("")

    def _slide(self, traits: Traits, trait: str, share: float) -> None:
        self._set(traits, trait, round(share * MOST))

    def _step(self, traits: Traits, trait: str, by: int) -> None:
        self._set(traits, trait, round(getattr(traits, trait) + by))

    def _set(self, traits: Traits, trait: str, value: int) -> None:
        """Editing a style or a cast member makes a new, unnamed persona."""
        persona, value = persona_in(self._spec), max(LEAST, min(MOST, value))
        if persona or value != getattr(traits, trait):
            name = persona.name if persona else ""
            self._spec = Persona(name, replace(traits, **{trait: value})).spec
            self._set_note("")

    def _named(self) -> Persona | None:
        """The persona under the typed name. If the name is invalid, says why; returns None."""
        traits, persona = self._opponents.describe(self._spec).traits, persona_in(self._spec)
        try:
            name = persona_name(self._name.text)
            member = persona_named(name, self._opponents.cast.values())
            if member and not (persona and persona.name == name):
                raise InputError(words.NAME_TAKEN.format(name=member.name))
        except InputError as error:
            typed = self._name.text.strip()
            reason = f"{capitalised(str(error))}." if typed else words.PERSONA_NAME_MISSING
            self._set_note(reason, theme.ALARM)
            return None
        return Persona(name, traits) if traits else None

    def _save(self) -> None:
        if (persona := self._named()) is None:
            return
        old = persona_named(persona.name, self._saved.personas)
        store = partial(self._store, persona)
        if old and old is not self._original:
            self._app.show(Confirm(self._app, words.replace_persona(old.name), store))
        else:
            store()

    def _store(self, persona: Persona) -> None:
        old = persona_named(persona.name, self._saved.personas)
        try:
            self._saved.save(persona)
        except InputError as error:
            self._set_note(str(error), theme.ALARM)
            return
        if old:
            self._swap(old.spec, persona.spec)
        self._choose(persona.spec)
        self._set_note(words.PERSONA_SAVED.format(name=persona.name))

    def _ask_to_delete(self) -> None:
        if persona := self._original:
            delete = partial(self._delete, persona)
            self._app.show(Confirm(self._app, words.delete_persona(persona.name), delete))

    def _delete(self, persona: Persona) -> None:
        try:
            self._saved.delete(persona.name)
        except InputError as error:
            self._set_note(str(error), theme.ALARM)
            return
        self._swap(persona.spec, "average")
        self._choose(self._bots[self._number])
        self._set_note(words.PERSONA_DELETED.format(name=persona.name))

    def _swap(self, old: str, new: str) -> None:
        self._opponents.forget(old)
        self._bots[:] = [new if spec == old else spec for spec in self._bots]

    def _done(self) -> None:
        """A name that is typed is used for this game, whether or not it was saved."""
        if self._name.text.strip():
            if (persona := self._named()) is None:
                return
            self._spec = persona.spec
        self._bots[self._number] = self._spec
        self.close()
