"""The first screen: a name, and a game to play, host or join. Enter starts it as it stands."""

from collections.abc import Callable
from functools import partial

from sixmax_client.art.emblem import emblem, wordmark
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.dialogs.settings import SettingsSheet, paint_practice_button
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.history.statistics import StatisticsScreen
from sixmax_client.scenes.lobby.form import NAME, Form
from sixmax_client.scenes.lobby.game_forms import HostForm, SoloForm
from sixmax_client.scenes.lobby.join_form import JoinForm
from sixmax_client.scenes.solver.screen import SolverScreen
from sixmax_client.services import DEFAULT_NAME
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.learning.ratings import LEFT_GAME_COUNTS
from sixmax_client.wording.practice import NOT_COUNTED
from sixmax_client.wording.window import lobby as words
from sixmax_shared.config.names import MAX_NAME, clean_name
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.addresses import RemoteTable


class NewGameScreen(Scene):
    """With a `remote_table`, it opens on joining, with that filled in."""

    pauses_game = fills_window = True
    first_focus = NAME

    def __init__(self, app: AppContext, remote_table: RemoteTable | None = None) -> None:
        self._app = app
        self._error = ""
        name = (remote_table and remote_table.name) or app.setup.name or app.settings.values.name
        self._name = TextField(name, MAX_NAME, changed=self._clear_error)
        saved = [] if app.can_return else app.services.saved_games()
        solo = SoloForm(app, saved, self._clear_error)
        host = HostForm(app, saved, self._clear_error)
        join = JoinForm(app, remote_table or app.services.remote_table, self._clear_error)
        self._forms: dict[str, Form] = {
            "Play the bots": solo,
            "Host a table": host,
            "Join a table": join,
        }
        self._form: Form = solo
        if remote_table:
            self._form = join
        elif app.setup.hosting and not app.remote_table:
            self._form = host
        self.takes_arrows = self._form is join

    @property
    def field(self) -> TextField:
        return self._name

    def on_show(self) -> None:
        self._form.on_show()

    def on_hide(self) -> None:
        self._form.on_hide()

    def show_error(self, error: SixmaxError) -> None:
        """Says why the game did not start. The focus goes to the cause when it is next shown."""
        self._error = words.error_sentence(error)
        self.first_focus = self._form.field_at_fault(error) or NAME

    def key(self, name: str) -> None:
        if name == "enter":
            self._submit(self._form.actions(self._player)[-1].run)
        elif name == "f3":
            self._learn()
        elif name == "escape" and self._app.can_return:
            self._app.show(None)
        elif not self._form.key(name):
            self._name.key(name)

    def paint(self, canvas: Canvas) -> None:
        app, (cx, cy) = self._app, canvas.area.centre
        pieces.room(canvas)
        sheet = Rect(cx - 584, cy - 258, 1168, 566)
        canvas.put(Art(emblem, (canvas.px(72),)), (cx - 136, sheet.y - 50))
        canvas.put(Art(wordmark, (canvas.px(47),)), (cx - 86, sheet.y - 50), (0, 0.5))
        widgets.sheet(canvas, sheet)
        row = forms.labelled(canvas, "Your name", Rect(sheet.x + 166, sheet.y + 72, 642, 42))
        forms.text_box(canvas, row, NAME, self._name, words.NAME_HINT, 19)
        side = Rect(row.right + 20, row.y, sheet.right - row.right - 52, 412)
        self._form.paint(canvas, row._replace(y=row.bottom + 10, h=38), side)

        actions = self._form.actions(self._player)
        button = Rect(sheet.right - 232, sheet.bottom - 66, 200, 48)
        for action in sorted(actions, key=lambda each: -each.place):
            fill = theme.AMBER if action is actions[-1] else theme.BUTTON
            click = None if app.joining else partial(self._submit, action.run)
            rect = button._replace(x=button.x - 210 * action.place)
            widgets.button(canvas, rect, action.label, click, fill, 19)
        if app.can_return:
            back = button._replace(x=sheet.x + 32)
            widgets.button(canvas, back, "Back to the table", partial(app.show, None), size=16)
        note = actions[-1].note
        if isinstance(self._form, SoloForm):
            spot = button._replace(x=sheet.x + 32 + 210 * app.can_return, w=170)
            paint_practice_button(canvas, app, spot, self._form.practising, 16)
            if self._form.practising:
                note = f"{note}. {NOT_COUNTED}"
        if app.game and app.game.risks_rating:
            note = f"{note}. {LEFT_GAME_COUNTS}" if note else LEFT_GAME_COUNTS
        error = self._error or self._form.problem
        note, ink = error or note, theme.ALARM if error else theme.MUTED
        widgets.paragraph(canvas, note, (cx, sheet.bottom + 4), 1120, 15, ink)
        self._paint_way_to_learn(canvas, Rect(sheet.x, sheet.y - 82, 330, 68))
        corner = Rect(canvas.area.right - 410, 12, 396, 34).columns(4, 6)
        pages: dict[str, Callable[[AppContext, str], Scene]] = {
            "Solver": lambda app, name: SolverScreen(app),
            "History": HistoryBrowser,
            "Statistics": StatisticsScreen,
            "Settings": lambda app, name: SettingsSheet(app),
        }
        for (label, page), rect in zip(pages.items(), corner, strict=True):
            widgets.button(canvas, rect, label, partial(self._open, page))
        self._paint_tabs(canvas, Rect(sheet.x + 32, sheet.y + 10, sheet.w - 64, 48))

    @property
    def _player(self) -> str:
        return self._name.text.strip() or DEFAULT_NAME

    def _paint_way_to_learn(self, canvas: Canvas, rect: Rect) -> None:
        title, detail = words.LEARN
        face = theme.lighter(theme.GREEN, 8 * (canvas.hovered == title) - 14)
        canvas.panel(rect, face, 14, theme.MINT, shaded=True)
        canvas.text(title, (rect.x + 18, rect.cy - 12), 21, bold=True)
        canvas.text(detail, (rect.x + 18, rect.cy + 15), 13.5, width=rect.w - 32)
        widgets.key_caps(canvas, (rect.right - 50, rect.cy - 12), ["F3"])
        canvas.add(Control(title, rect, self._learn))

    def _paint_tabs(self, canvas: Canvas, row: Rect) -> None:
        canvas.fill(Rect(row.x, row.bottom, row.w, 1), theme.EDGE)
        for (label, form), cell in zip(self._forms.items(), row.columns(3, 0), strict=True):
            chosen = form is self._form
            ink = theme.GOLD if chosen else theme.TEXT if canvas.hovered == label else theme.MUTED
            canvas.text(label, cell.centre, 19, ink, True, CENTRE)
            if chosen:
                canvas.fill(Rect(cell.x, cell.bottom - 2, cell.w, 3), theme.AMBER)
            canvas.add(Control(label, cell.grown(-2), partial(self._select_tab, form)))

    def _select_tab(self, form: Form) -> None:
        if form is not self._form:
            self._form.on_hide()
            self._form, self.takes_arrows = form, isinstance(form, JoinForm)
            form.on_show()
        self._error, self.first_focus = "", NAME
        self._app.show(self)

    def _open(self, page: Callable[[AppContext, str], Scene]) -> None:
        self._app.show(page(self._app, self._name.text.strip()))

    def _learn(self) -> None:
        self._app.show_progress(self._name.text.strip())

    def _clear_error(self) -> None:
        self._error = ""

    def _submit(self, run: Callable[[str], None]) -> None:
        if self._app.joining:
            return
        self._error = ""
        try:
            name = clean_name(self._player)
            self._app.settings.change(name=name)
            run(name)
        except SixmaxError as error:
            self.show_error(error)
            self._app.show(self)


def leave_table(app: AppContext) -> None:
    app.leave()
    app.show(NewGameScreen(app))
