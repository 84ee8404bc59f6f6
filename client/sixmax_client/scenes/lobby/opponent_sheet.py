"""Changes one opponent: to someone else, or by its traits, which can be saved as a persona."""

from functools import partial

from msgspec.structs import replace

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm, NestedDialog
from sixmax_client.scenes.lobby.opponent_list import OpponentList
from sixmax_client.scenes.lobby.opponents import TRAIT_LABELS, Opponents
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.window import lobby as words
from sixmax_shared.config.names import MAX_NAME
from sixmax_shared.config.personas import Persona, persona_in, persona_name, persona_named
from sixmax_shared.config.traits import LEAST, MOST, Traits
from sixmax_shared.errors import InputError

_NAME = "persona's name"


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
        self._paint_editor(
            canvas, Rect(left.right + 46, left.y, sheet.right - left.right - 74, left.h)
        )
        widgets.paragraph(
            canvas, self._note, (sheet.cx, left.bottom + 4), sheet.w - 56, 14, self._ink
        )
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
            self._spec = Persona(
                persona.name if persona else "", replace(traits, **{trait: value})
            ).spec
            self._set_note("")

    def _named(self) -> Persona | None:
        """The persona under the typed name. If the name is invalid, says why; returns None."""
        traits, persona = self._opponents.describe(self._spec).traits, persona_in(self._spec)
        try:
            name = persona_name(self._name.text)
            member = persona_named(name, self._opponents.cast.values())
            if member and not (persona and persona.name == name):
                raise InputError(words.name_taken(member.name))
        except InputError as error:
            typed = self._name.text.strip()
            reason = f"{capitalised(str(error))}." if typed else words.PERSONA_NAME_MISSING
            self._set_note(reason, theme.ALARM)
            return None
        return Persona(name, traits) if traits else None

    def _save(self) -> None:
        if (persona := self._named()) is None:
            return
        old, store = (
            persona_named(persona.name, self._saved.personas),
            partial(self._store, persona),
        )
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
        self._set_note(words.persona_saved(persona.name))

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
        self._set_note(words.persona_deleted(persona.name))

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
