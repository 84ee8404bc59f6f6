"""The forms for a game on this machine: against bots, or hosted."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property

from msgspec.structs import replace

from sixmax_client.preferences.settings import Settings
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.lobby.blinds_panel import BlindsPanel
from sixmax_client.scenes.lobby.field_form import FieldForm
from sixmax_client.scenes.lobby.form import Form, FormAction
from sixmax_client.scenes.lobby.lineup_form import LineupForm
from sixmax_client.scenes.lobby.rules_draft import RulesDraft
from sixmax_client.scenes.lobby.rules_form import RulesForm
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.learning.lessons import OFFER
from sixmax_client.wording.window import lobby as words
from sixmax_client.wording.window.rules import too_many_prizes
from sixmax_shared.config.entrants import with_entrants
from sixmax_shared.config.setup import Hosting, SavedGame, Setup, unfinished_game
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.plurals import counted
from sixmax_shared.protocol.messages import DEFAULT_PORT
from sixmax_shared.rules.length import PACE_ALONE, PACE_WITH_FRIENDS
from sixmax_shared.rules.table_rules import MAX_SEATS, MIN_SEATS, TableRules

_MANY = 0  # In place of a number of seats.
_PITCH = 45
_REMEMBERED = "late_levels", "reentries", "break_levels"
_SEATS_WIDTH = 290
_HIGHEST_PORT = 65_535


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
        self._last_bots = self._last.bots if own else ()
        players = self._last.rules.capacity if self._hosted else len(self._last_bots) + 1
        self._seats = min(players, MAX_SEATS) if own else MAX_SEATS
        rules, chosen = self._last.rules, app.settings.values
        at_such_a_table = same_kind and app.game and not app.remote_table
        if not (at_such_a_table or "game" in app.services.setup.asked):
            rules = replace(rules, game=chosen.game, tiebreak=chosen.tiebreak)
        if self._last.clock is not None and not self._hosted:
            rules = replace(rules, clock=self._last.clock)
        self._draft = RulesDraft(_at_one_table(rules), _at_one_table(app.services.setup.rules))
        if not (at_such_a_table or rules.entrants or app.services.setup.asked - {"game"}):
            rules = _with_last_field(rules, chosen)
        self._many = bool(rules.entrants)
        kept = self._last.hosting.open_bots if self._last.hosting and self._hosted else 0
        self._field = FieldForm(rules, app.services.setup.rules, self._hosted, 1 + kept, changed)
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

    def field_at_fault(self, error: SixmaxError) -> str | None:
        self._saved = [] if self._app.can_return else self._app.services.saved_games()
        return "entrants" if self._rules.entrants and "memory" in str(error) else None

    @property
    def _rules(self) -> TableRules:
        rules = replace(self._draft.rules, seats=self._seats)
        many = self._many and rules.format == "tournament"
        return self._field.applied_to(rules) if many else rules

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
        field = {rule: getattr(rules, rule) for rule in _REMEMBERED if rules.entrants}
        self._app.settings.change(
            game=rules.game, tiebreak=rules.tiebreak, entrants=rules.capacity, **field
        )
        speed, level = self._app.setup.speed, self._app.services.setup.level
        asked = self._request.asked
        setup = Setup(name, self._lineup(), rules, speed, self._hosting(), level, asked)
        self._app.start(replace(setup, clock=self._remember_clock()))

    def _paint_seats(self, canvas: Canvas, row: Rect, label: str, counts: Iterable[int]) -> None:
        """The player is counted among the seats, and not among the opponents."""
        options = {seats: str(seats - (not self._hosted)) for seats in counts}
        if self._draft.rules.format == "tournament":
            options[_MANY] = words.MANY_TABLES
        chosen = _MANY if self._rules.entrants else self._seats
        forms.labelled(canvas, label, row)
        widgets.radio_row(canvas, row, label.lower(), options, chosen, self._set_seats, True)

    def _set_seats(self, seats: int) -> None:
        self._seats, self._many = seats or MAX_SEATS, seats == _MANY
        self._changed()

    def _paint_rules(self, canvas: Canvas, first: Rect) -> Rect:
        """From the stack to the prizes. Returns the next row."""
        self._rows.paint(canvas, first, _PITCH)
        row = first._replace(y=first.y + 3 * _PITCH)
        if self._draft.cash:
            return row
        rows = self._field if self._rules.entrants else self._rows
        rows.paint_prizes(canvas, forms.labelled(canvas, "Prizes, %", row))
        return row._replace(y=row.y + _PITCH)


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
        row, count = first, self._rules.capacity - 1
        left = row._replace(w=_SEATS_WIDTH)
        self._paint_seats(canvas, left, "Opponents", range(MIN_SEATS, MAX_SEATS + 1))
        self._opponents.paint_level(canvas, row._replace(x=row.cx + 60, w=row.w / 2 - 60), count)
        row = row._replace(y=row.y + _PITCH)
        if self._rules.entrants:
            button = row._replace(x=row.right - 176, w=176)
            size = forms.labelled(canvas, "Entrants", row._replace(w=button.x - row.x - 10))
            self._field.paint_entrants(canvas, size)
            self._opponents.paint_button(canvas, button, count)
            self._field.paint_entry(canvas, row._replace(y=row.y + _PITCH), self._rules)
        else:
            cells = forms.labelled(canvas, "Players", row._replace(h=52))
            self._opponents.paint(canvas, cells, count)
        self._paint_rules(canvas, row._replace(y=row.y + 2 * _PITCH - 2))

    @property
    def practising(self) -> bool:
        return self._app.settings.values.practises(self._rules.game == "draw")

    @cached_property
    def _opponents(self) -> LineupForm:
        return LineupForm(self._app, self._last_bots, self._changed)

    def _lineup(self) -> tuple[str, ...]:
        return tuple(self._opponents.bots[: self._rules.capacity - 1])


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
        least = min(MAX_SEATS, max(MIN_SEATS, 1 + self._flags.open_bots))
        seats = first if self._draft.cash else first._replace(w=_SEATS_WIDTH)
        self._paint_seats(canvas, seats, "Seats" + bots, range(least, MAX_SEATS + 1))
        rest = first._replace(x=seats.right + 8, w=first.w - seats.w - 8)
        if self._rules.entrants:
            self._field.paint_entrants(canvas, rest)
        elif self._rules.format == "tournament":
            at = rest.x + 6, rest.cy
            canvas.text(words.MANY_TABLES_NOTE, at, 14, theme.MUTED, width=rest.w)
        row = self._paint_rules(canvas, first._replace(y=first.y + _PITCH))
        if self._rules.entrants:
            self._field.paint_entry(canvas, row, self._rules)
        else:
            self._rows.paint_rebuys(canvas, row)
        row = forms.labelled(canvas, "Password", row._replace(y=row.y + _PITCH))
        box = row._replace(w=row.w - 190)
        forms.text_box(canvas, box, "password", self._password, words.NO_PASSWORD)
        port = forms.labelled(canvas, "Port", row._replace(x=row.right - 110, w=110), 54)
        forms.text_box(canvas, port, "port", self._port, str(DEFAULT_PORT))

    @property
    def problem(self) -> str:
        if self._flags.open_bots >= self._rules.capacity:
            return words.TOO_MANY_OPEN_BOTS.format(self._flags.open_bots)
        return super().problem

    def field_at_fault(self, error: SixmaxError) -> str | None:
        other = super().field_at_fault(error)
        if "port" not in str(error):
            return other
        self._port.set(self._port.text)
        return "port"

    def _hosting(self) -> Hosting:
        if (self._port.number or 0) > _HIGHEST_PORT:
            raise InputError(words.PORT_TOO_HIGH.format(highest=_HIGHEST_PORT))
        return replace(self._flags, port=self._port.number, password=self._password.text or None)

    def _lineup(self) -> tuple[str, ...]:
        """Bots from the command line are dropped when the seats are reduced."""
        fewer = max(0, self._last.rules.capacity - self._rules.capacity)
        return self._last_bots[: max(0, len(self._last_bots) - fewer)]


def _at_one_table(rules: TableRules) -> TableRules:
    """A large field's prizes are left behind too."""
    if not rules.entrants:
        return rules
    return with_entrants(replace(rules, suggest_prizes=True), MAX_SEATS)


def _with_last_field(rules: TableRules, settings: Settings) -> TableRules:
    rules = replace(rules, **{rule: getattr(settings, rule) for rule in _REMEMBERED})
    if settings.entrants <= MAX_SEATS:
        return rules
    return replace(rules, entrants=settings.entrants, suggest_prizes=True)
