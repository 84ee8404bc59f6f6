"""The forms for a game on this machine: against bots, or hosted."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.lobby.blinds_panel import BlindsPanel
from sixmax_client.scenes.lobby.form import Form, FormAction
from sixmax_client.scenes.lobby.opponent_sheet import OpponentSheet
from sixmax_client.scenes.lobby.opponents import Opponents
from sixmax_client.scenes.lobby.rules_draft import RulesDraft
from sixmax_client.scenes.lobby.rules_form import RulesForm
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.learning.lessons import OFFER
from sixmax_client.wording.window import lobby as words
from sixmax_client.wording.window.rules import too_many_prizes
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.setup import Hosting, SavedGame, Setup, unfinished_game
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.plurals import counted
from sixmax_shared.protocol.messages import DEFAULT_PORT
from sixmax_shared.rules.length import PACE_ALONE, PACE_WITH_FRIENDS
from sixmax_shared.rules.table_rules import MAX_SEATS, MIN_SEATS, TableRules

_MAX_BOTS = MAX_SEATS - 1
_PITCH = 45
_HIGHEST_PORT = 65_535


class LineupForm:
    """`bots` always fills a table. Only the first `count` of them play."""

    def __init__(self, app: AppContext, bots: Sequence[str], changed: Callable[[], None]) -> None:
        self._app, self._changed = app, changed
        saved = SavedPersonas(app.settings.path.parent)
        given = (*app.services.setup.bots, *bots)
        self._opponents = opponents = Opponents(app.services, saved, given)
        usual = opponents.lineups.get(opponents.level_of(tuple(bots)) or "normal", ())
        others = [spec for spec in usual if spec not in bots] + ["average"] * _MAX_BOTS
        self.bots = [*bots, *others][:_MAX_BOTS]

    def paint_level(self, canvas: Canvas, row: Rect, count: int) -> None:
        options: dict[str | None, str] = {
            each: each.capitalize() for each in self._opponents.lineups
        }
        if options:
            chosen = self._opponents.level_of(tuple(self.bots[:count]))
            row = forms.labelled(canvas, "Line-up", row, 88)
            widgets.radio_row(canvas, row, "level", options, chosen, self._set_level)

    def paint(self, canvas: Canvas, row: Rect, count: int) -> None:
        """A button for each opponent, and a description under them."""
        about = words.LINEUP_HINT
        for number, cell in enumerate(row.columns(_MAX_BOTS, 6)[:count]):
            key, who = f"opponent {number}", self._opponents.describe(self.bots[number])
            face = theme.lighter(theme.BUTTON, 10 * (canvas.hovered == key))
            canvas.panel(cell, face, 8, theme.EDGE, shaded=True)
            at = cell.cx, cell.cy - 10
            canvas.text(who.title, at, 16, bold=True, align=CENTRE, width=cell.w - 12)
            canvas.text(who.kind, (cell.cx, cell.cy + 12), 13, theme.MUTED, align=CENTRE)
            canvas.add(Control(key, cell, partial(self._open, number), partial(self._step, number)))
            if key == canvas.hovered or (key == canvas.focused and not canvas.hovered):
                about = f"{who.about}."
        canvas.text(about, (row.x + 2, row.bottom + 16), 14, theme.MUTED, width=row.w)

    def _set_level(self, level: str | None) -> None:
        self.bots[:] = self._opponents.lineups[level or "normal"]
        self._changed()

    def _step(self, number: int, by: int) -> None:
        self.bots[number] = self._opponents.after(self.bots[number], by)

    def _open(self, number: int) -> None:
        self._app.show(OpponentSheet(self._app, self._opponents, self.bots, number))


class _GameForm(Form):
    """It starts from the last game of its kind, or else from the command line."""

    _hosted: bool
    _label: str
    _note: str

    def __init__(
        self, app: AppContext, saved: list[SavedGame], changed: Callable[[], None]
    ) -> None:
        self._app, self._saved, self._changed = app, saved, changed
        same_kind = (app.setup.hosting is not None) == self._hosted
        self._last = app.setup if same_kind else app.services.setup
        own = (self._last.hosting is not None) == self._hosted
        self._seats = len(self._last.bots) + 1 if own else MAX_SEATS
        self._last_bots = self._last.bots if own else ()
        if own and self._hosted:
            self._seats = self._last.rules.seats
        rules, chosen = self._last.rules, app.settings.values
        at_such_a_table = same_kind and app.game and not app.remote_table
        if not (at_such_a_table or "game" in app.services.setup.asked):
            rules = replace(rules, game=chosen.game, tiebreak=chosen.tiebreak)
        if self._last.clock is not None and not self._hosted:
            rules = replace(rules, clock=self._last.clock)
        self._draft = RulesDraft(rules, app.services.setup.rules)
        self._rows = RulesForm(self._draft)
        pace = PACE_WITH_FRIENDS if self._hosted else PACE_ALONE
        self._blinds = BlindsPanel(app, self._draft, pace)
        self._offered: object = self._game
        # Only a game that the command line does not rule out is offered again.
        self._request = app.services.setup
        if (self._request.hosting is not None) != self._hosted:
            self._request = Setup("", hosting=Hosting() if self._hosted else None)

    def _hosting(self) -> Hosting | None:
        """Raises InputError."""
        return None

    @abstractmethod
    def _lineup(self) -> tuple[str, ...]: ...

    @abstractmethod
    def _paint_rows(self, canvas: Canvas, first: Rect) -> None:
        """Those under the choice of game."""

    def paint(self, canvas: Canvas, first: Rect, side: Rect) -> None:
        self._rows.paint_format(canvas, first)
        self._paint_rows(canvas, first._replace(y=first.y + _PITCH))
        self._blinds.paint(canvas, side, self._rules)

    @property
    def problem(self) -> str:
        return too_many_prizes(self._rules)

    @property
    def _rules(self) -> TableRules:
        return replace(self._draft.rules, seats=self._seats)

    @property
    def _game(self) -> object:
        """A game alone can be resumed with another clock."""
        return self._rules if self._hosted else replace(self._rules, clock=True), self._lineup()

    def actions(self, name: str) -> list[FormAction]:
        """Enter resumes, unless the player has been setting up something else."""
        if (saved := unfinished_game(self._saved, replace(self._request, name=name))) is None:
            return [FormAction(self._label, self._start, self._note)]
        note = words.enter_resumes(saved)
        both = [
            FormAction("New game", self._start, self._note, place=1),
            FormAction("Resume", lambda _: self._resume(saved), note),
        ]
        return both if self._game == self._offered else both[::-1]

    def _resume(self, saved: SavedGame) -> None:
        self._app.setup = replace(self._app.setup, clock=self._remember_clock())
        self._app.resume(saved, self._hosting())

    def _remember_clock(self) -> bool | None:
        """Returns it, for `Setup.clock`."""
        if self._hosted or (chosen := self._draft.chosen_clock) is None:
            return self._last.clock
        self._app.settings.change(clock=chosen)
        return chosen

    def _start(self, name: str) -> None:
        if self.problem:
            return  # The screen is showing it, and stops once it is put right.
        rules, self._offered = self._rules, None
        self._app.settings.change(game=rules.game, tiebreak=rules.tiebreak)
        speed, level = self._app.setup.speed, self._app.services.setup.level
        asked = self._request.asked
        setup = Setup(name, self._lineup(), rules, speed, self._hosting(), level, asked)
        self._app.start(replace(setup, clock=self._remember_clock()))

    def _paint_seats(self, canvas: Canvas, row: Rect, label: str, counts: Iterable[int]) -> None:
        """The player is counted among the seats, and not among the opponents."""
        options = {seats: str(seats - (not self._hosted)) for seats in counts}
        row = forms.labelled(canvas, label, row)
        widgets.radio_row(canvas, row, label.lower(), options, self._seats, self._set_seats)

    def _set_seats(self, seats: int) -> None:
        self._seats = seats
        self._changed()


class SoloForm(_GameForm):
    _hosted, _label, _note = False, "Deal me in", words.ENTER_STARTS
    _took_lessons = False

    def paint(self, canvas: Canvas, first: Rect, side: Rect) -> None:
        super().paint(canvas, first, side)
        app = self._app
        if app.services.offers_lessons and not (app.setup.name or self._took_lessons):
            offer = Rect(first.x + 190, side.bottom + 16, first.w - 190, 48)
            canvas.glow(offer, (*theme.MINT, 120), 8, 10)
            widgets.button(canvas, offer, OFFER, self._take_lessons, theme.GREEN, 19)

    def _take_lessons(self) -> None:
        from sixmax_client.scenes.lessons.menu import LessonMenu  # A game needs none of it.

        self._took_lessons = True
        self._app.show(LessonMenu(self._app))

    def _paint_rows(self, canvas: Canvas, first: Rect) -> None:
        row, count = first, self._seats - 1
        left = row._replace(w=row.w / 2 - 50)
        self._paint_seats(canvas, left, "Opponents", range(MIN_SEATS, MAX_SEATS + 1))
        self._opponents.paint_level(canvas, row._replace(x=row.cx + 60, w=row.w / 2 - 60), count)
        row = forms.labelled(canvas, "Players", row._replace(y=row.y + _PITCH, h=52))
        self._opponents.paint(canvas, row, count)
        self._rows.paint(canvas, first._replace(y=row.bottom + 36), _PITCH)

    @property
    def practising(self) -> bool:
        return self._app.settings.values.practises(self._rules.game == "draw")

    @cached_property
    def _opponents(self) -> LineupForm:
        return LineupForm(self._app, self._last_bots, self._changed)

    def _lineup(self) -> tuple[str, ...]:
        return tuple(self._opponents.bots[: self._seats - 1])


class HostForm(_GameForm):
    _hosted, _label, _note = True, "Open the table", words.ENTER_HOSTS

    def __init__(
        self, app: AppContext, saved: list[SavedGame], changed: Callable[[], None]
    ) -> None:
        self._flags = app.setup.hosting or app.services.setup.hosting or Hosting()
        super().__init__(app, saved, changed)
        port = "" if self._flags.port is None else str(self._flags.port)
        self._port = TextField(port, len(str(_HIGHEST_PORT)), digits=True, changed=changed)
        self._password = TextField(self._flags.password or "", changed=changed)

    def _paint_rows(self, canvas: Canvas, first: Rect) -> None:
        bots = f" ({counted(len(self._lineup()), 'bot')})" if self._lineup() else ""
        least = max(MIN_SEATS, 1 + self._flags.open_bots)
        self._paint_seats(canvas, first, "Seats" + bots, range(least, MAX_SEATS + 1))
        self._rows.paint(canvas, first._replace(y=first.y + _PITCH), _PITCH)
        row = first._replace(y=first.y + (4 if self._draft.cash else 5) * _PITCH)
        self._rows.paint_rebuys(canvas, row)
        row = forms.labelled(canvas, "Password", row._replace(y=row.y + _PITCH))
        box = row._replace(w=row.w - 190)
        forms.text_box(canvas, box, "password", self._password, words.NO_PASSWORD)
        port = forms.labelled(canvas, "Port", row._replace(x=row.right - 110, w=110), 54)
        forms.text_box(canvas, port, "port", self._port, str(DEFAULT_PORT))

    def field_at_fault(self, error: SixmaxError) -> str | None:
        self._saved = [] if self._app.can_return else self._app.services.saved_games()
        if "port" not in str(error):
            return None
        self._port.set(self._port.text)
        return "port"

    def _hosting(self) -> Hosting:
        if (self._port.number or 0) > _HIGHEST_PORT:
            raise InputError(words.PORT_TOO_HIGH.format(highest=_HIGHEST_PORT))
        return replace(self._flags, port=self._port.number, password=self._password.text or None)

    def _lineup(self) -> tuple[str, ...]:
        """Bots from the command line are dropped when the seats are reduced."""
        fewer = max(0, self._last.rules.seats - self._seats)
        return self._last_bots[: max(0, len(self._last_bots) - fewer)]
