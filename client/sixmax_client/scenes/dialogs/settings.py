"""The settings and practice sheets. Every change takes effect, and is saved, at once."""

from functools import partial

from sixmax_client.art.sounds import Sound
from sixmax_client.preferences.settings import TEXT_SIZES
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs import pickers
from sixmax_client.scenes.dialogs.dialog import NestedDialog
from sixmax_client.scenes.dialogs.preset_editor import PresetEditor
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import dialogs as words
from sixmax_shared.rules.table_rules import SPEEDS

SPEED_LABELS = {speed: speed.capitalize() for speed in SPEEDS}
_COLUMN, _LABEL, _PITCH = 516, 104, 52
_VOLUME_STEP, _SAMPLE_SECONDS = 5, 0.2


class SettingsSheet(NestedDialog):
    close_keys = ("escape", "enter", "m")

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._presets = PresetEditor(app.settings)
        self._sample_due, self._sampled_at = False, -_SAMPLE_SECONDS

    def key(self, name: str) -> None:
        if name == "enter":
            self._finish()
        else:
            super().key(name)

    def take_sounds(self) -> set[Sound]:
        if not self._sample_due or self._app.now() - self._sampled_at < _SAMPLE_SECONDS:
            return set()
        self._sample_due, self._sampled_at = False, self._app.now()
        return {Sound.CHIPS}

    def paint(self, canvas: Canvas) -> None:
        if self._behind and self.fills_window:
            self._behind.paint(canvas)
        canvas.animating |= self._sample_due
        problem = self._app.settings.problem or ""
        height = 496 + 24 * len(canvas.wrap(problem, 14, 2 * _COLUMN))
        sheet = self._sheet(canvas, 2 * _COLUMN + 112, height, "Settings")
        left = [Rect(sheet.x + 32, sheet.y + 86 + _PITCH * row, _COLUMN, 42) for row in range(6)]
        canvas.fill(Rect(sheet.cx, left[0].y, 1, left[-1].bottom - left[0].y), theme.BUTTON)
        self._paint_looks(canvas, left)
        self._paint_play(canvas, [row._replace(x=sheet.cx + 24) for row in left])
        under = sheet.cx, left[-1].bottom + 16
        widgets.paragraph(canvas, problem, under, 2 * _COLUMN, 14, theme.ALARM)
        done = Rect(sheet.cx - 90, sheet.bottom - 72, 180, 44)
        widgets.button(canvas, done, "Done", self._finish, theme.AMBER, 16)

    def _paint_looks(self, canvas: Canvas, rows: list[Rect]) -> None:
        app, settings = self._app, self._app.settings
        sizes = {size: size.capitalize() for size in TEXT_SIZES}
        row, chosen = _labelled(canvas, "Text size", rows[0]), settings.values.text_size
        widgets.radio_row(canvas, row, "text", sizes, chosen, self._set_text_size)
        pickers.paint_felts(canvas, _labelled(canvas, "Felt", rows[1]), settings)
        area = _labelled(canvas, "Avatar", rows[2])._replace(h=_PITCH + rows[3].h)
        me = app.game and app.game.view.me
        name = me.name if me else app.setup.name or settings.values.name
        pickers.paint_avatars(canvas, area, settings, name)
        deck, statistics, motion, screen = (c for row in rows[4:] for c in row.columns(2, 10))
        _paint_setting(canvas, app, deck, "Four-colour deck", "four_colour")
        _paint_setting(canvas, app, statistics, "Statistics by each seat", "hud")
        _paint_setting(canvas, app, motion, "Reduced motion", "reduced_motion")
        toggle = partial(setattr, app, "full_screen", not app.full_screen)
        widgets.checkbox(canvas, screen, "Full screen", app.full_screen, toggle)

    def _paint_play(self, canvas: Canvas, rows: list[Rect]) -> None:
        app = self._app
        row = _labelled(canvas, "Speed", rows[0])
        widgets.radio_row(canvas, row, "speed", SPEED_LABELS, app.setup.speed, app.set_speed)
        self._paint_volume(canvas, _labelled(canvas, "Volume", rows[1]))
        self._presets.paint(canvas, _labelled(canvas, "Presets", rows[2]), rows[3])
        (blinds, tips), (sound, practice) = (row.columns(2, 10) for row in rows[4:])
        game = app.game
        if game and game.has_controls and not (game.view.hosted or game.is_set_hand):
            (sound, clock), timed = sound.columns(2, 10), game.view.rules.clock
            widgets.checkbox(canvas, clock, "Clock", timed, partial(app.set_clock, not timed))
        _paint_setting(canvas, app, blinds, "Amounts in big blinds", "big_blinds")
        _paint_setting(canvas, app, tips, "Tips on the first hand", "hint")
        on = self._volume > 0
        toggle = partial(self._set_volume, 0 if on else app.settings.values.volume or 100)
        widgets.checkbox(canvas, sound, "Sound", on, toggle)
        paint_practice_button(canvas, app, practice, app.settings.values.practises(draws=False))

    @property
    def _volume(self) -> int:
        values = self._app.settings.values
        return values.volume if values.sound else 0

    def _paint_volume(self, canvas: Canvas, row: Rect) -> None:
        volume = self._volume
        widgets.slider(
            canvas,
            Rect(row.x + 11, row.cy - 3, row.w - 92, 6),
            "volume",
            volume / 100,
            lambda share: self._set_volume(_VOLUME_STEP * round(100 * share / _VOLUME_STEP)),
            lambda by: self._set_volume(self._volume + _VOLUME_STEP * by),
        )
        text = f"{volume}%" if volume else "Off"
        canvas.text(text, (row.right, row.cy), 15, bold=True, align=RIGHT, width=60)

    def _set_volume(self, volume: int) -> None:
        """Silence turns the sound off, and keeps the last volume for when it is turned on."""
        if volume <= 0:
            self._app.settings.change(sound=False)
        elif min(100, volume) != self._volume:
            self._app.settings.change(sound=True, volume=min(100, volume))
            self._sample_due = True

    def _set_text_size(self, size: str) -> None:
        self._app.settings.change(text_size=size)

    def _finish(self) -> None:
        """A preset that cannot be read keeps the sheet open. Esc leaves without it."""
        if key := self._presets.key_at_fault:
            self._app.focus(key)
        else:
            self.close()


class PracticeSheet(NestedDialog):
    def paint(self, canvas: Canvas) -> None:
        if self._behind and self.fills_window:
            self._behind.paint(canvas)
        height = 21 * canvas.text_scale * len(canvas.wrap(words.PRACTICE_TERMS, 15, 700))
        sheet = self._sheet(canvas, 780, 282 + height, "Practice")
        for number, (setting, (label, key, about)) in enumerate(words.PRACTICE_AIDS.items()):
            cell = Rect(sheet.x + 32, sheet.y + 80 + 52 * number, 240, 42)
            _paint_setting(canvas, self._app, cell, label, setting)
            widgets.key_caps(canvas, (cell.right + 12, cell.cy), [key])
            canvas.text(about, (cell.right + 54, cell.cy), 15, theme.MUTED, width=430)
        widgets.paragraph(canvas, words.PRACTICE_TERMS, (sheet.cx, sheet.y + 194), 700, 15)
        self._done_button(canvas, sheet)


def _labelled(canvas: Canvas, label: str, row: Rect) -> Rect:
    return forms.labelled(canvas, label, row._replace(x=row.x + _LABEL, w=row.w - _LABEL), _LABEL)


def _paint_setting(canvas: Canvas, app: AppContext, cell: Rect, label: str, setting: str) -> None:
    on = getattr(app.settings.values, setting)
    widgets.checkbox(canvas, cell, label, on, partial(app.settings.change, **{setting: not on}))


def paint_practice_button(
    canvas: Canvas, app: AppContext, rect: Rect, on: bool, size: float = 15
) -> None:
    label = "Practice: on…" if on else "Practice: off…"
    fill = theme.GREEN if on else theme.BUTTON
    widgets.button(canvas, rect, label, lambda: app.show(PracticeSheet(app)), fill, size)
