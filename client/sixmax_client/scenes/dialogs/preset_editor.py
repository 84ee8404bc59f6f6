"""The boxes in which the bet presets are typed."""

from sixmax_client.preferences.bet_sizes import (
    DEFAULT_PRESETS,
    MAX_PRESETS,
    read_preset,
    read_presets,
)
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.window.dialogs import HOW_TO_TYPE_PRESETS
from sixmax_shared.errors import InputError

_MAX_LENGTH, _RESET_WIDTH = 14, 104


class PresetEditor:
    """They are saved whenever every box can be read. An empty box is no preset."""

    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._fields = {
            f"preset box {number}": TextField("", _MAX_LENGTH, changed=self._save)
            for number in range(MAX_PRESETS)
        }
        self._fill(settings.values.presets)

    @property
    def key_at_fault(self) -> str | None:
        return next(iter(self._problems), None)

    @property
    def _problems(self) -> dict[str, str]:
        problems = {}
        for key, field in self._fields.items():
            try:
                if field.text.strip():
                    read_preset(field.text)
            except InputError as error:
                problems[key] = f"{error}."
        return problems

    def paint(self, canvas: Canvas, row: Rect, under: Rect) -> None:
        problems = self._problems
        for (key, field), box in zip(
            self._fields.items(), row.columns(MAX_PRESETS, 4), strict=True
        ):
            if canvas.focused != key:
                field.set(field.text)  # Selected, so that typing there replaces it.
            forms.text_box(canvas, box, key, field, size=14 / canvas.text_scale**0.5)
            if key in problems:
                canvas.panel(box, None, 9, theme.ALARM, 2)
        problem = problems.get(canvas.focused or "") or next(iter(problems.values()), "")
        note = under._replace(y=under.y + 1, w=under.w - _RESET_WIDTH - 10, h=under.h + 4)
        ink = theme.ALARM if problem else theme.MUTED
        widgets.fitted_text(canvas, problem or HOW_TO_TYPE_PRESETS, note, 13.5, ink)
        reset = under._replace(x=under.right - _RESET_WIDTH, w=_RESET_WIDTH)
        edited = problems or self._settings.values.presets != DEFAULT_PRESETS
        widgets.button(canvas, reset, "Defaults", self._reset if edited else None)

    def _fill(self, presets: tuple[str, ...]) -> None:
        for number, field in enumerate(self._fields.values()):
            field.set(presets[number] if number < len(presets) else "")

    def _reset(self) -> None:
        self._fill(DEFAULT_PRESETS)
        self._save()

    def _save(self) -> None:
        if not self._problems:
            typed = [field.text for field in self._fields.values()]
            self._settings.change(presets=read_presets(typed))
