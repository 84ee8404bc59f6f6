"""The first screen: a name and the game to play. Enter starts it as it stands."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from sixmax_client.art.emblem import emblem, wordmark
from sixmax_client.art.table import room
from sixmax_client.new_game import DEFAULT_NAME, SavedGame, unfinished_game
from sixmax_client.scenes.history import HistoryBrowser
from sixmax_client.scenes.scene import Scene, Stage
from sixmax_client.scenes.statistics import StatisticsScreen
from sixmax_client.ui import pictures, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_shared.errors import RefusedError
from sixmax_shared.names import MAX_NAME, clean_name
from sixmax_shared.table_rules import MAX_SEATS

_NAME = "name"
_GAMES = {"holdem": "No-limit Texas hold’em"}
_ARROWS = {
    -1: ((0.66, 0.14), (0.3, 0.5), (0.66, 0.86)),
    1: ((0.34, 0.14), (0.7, 0.5), (0.34, 0.86)),
}
_ROW = 48


class NewGameScreen(Scene):
    holds_game = fills_window = True
    first_focus = _NAME

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._name = stage.setup.name or stage.settings.values.name
        self._replacing = bool(self._name)  # The first key typed replaces a remembered name.
        self._rules = stage.setup.rules
        self._opponents = len(stage.setup.bots)
        self._bots = [*stage.setup.bots, *["average"] * (MAX_SEATS - 1 - self._opponents)]
        self._problem = ""
        self._saved = [] if stage.can_return else stage.saved_games()
        self._offered = self._game

    @property
    def _game(self) -> object:
        return self._rules, tuple(self._bots[: self._opponents])

    @property
    def _unfinished(self) -> SavedGame | None:
        return unfinished_game(self._saved, self._name or DEFAULT_NAME)

    @property
    def _resumes(self) -> SavedGame | None:
        """Enter resumes, unless the player has been setting up something else."""
        return self._unfinished if self._game == self._offered else None

    def key(self, name: str) -> None:
        if name == "enter" and self._resumes:
            self._stage.resume(self._resumes)
        elif name == "enter":
            self._start()
        elif name == "escape" and self._stage.can_return:
            self._stage.show(None)
        elif name == "backspace" or len(name) == 1:
            kept = "" if self._replacing else self._name
            self._name = kept[:-1] if name == "backspace" else (kept + name).lstrip()[:MAX_NAME]
            self._replacing, self._problem = False, ""
        elif name in ("left", "right", "end"):
            self._replacing = False

    def paint(self, canvas: Canvas) -> None:
        stage, (cx, cy) = self._stage, canvas.area.centre
        canvas.put(Art(room, (canvas.size,)), (0, 0), (0, 0))
        sheet = Rect(cx - 420, cy - 196, 840, 474)
        if stage.venue.visit:
            sheet = Rect(cx - 300, cy - 90, 600, 236)
        canvas.put(Art(emblem, (canvas.px(84),)), (cx - 156, sheet.y - 74))
        canvas.put(Art(wordmark, (canvas.px(54),)), (cx - 98, sheet.y - 74), (0, 0.5))
        widgets.sheet(canvas, sheet)
        row = Rect(sheet.x + 166, sheet.y + 28, sheet.w - 198, 38)
        self._paint_name(
            canvas, self._labelled(canvas, "Your name", row._replace(y=row.y - 2, h=44))
        )
        row = row._replace(y=row.y + _ROW + 6)
        if stage.venue.visit:
            self._labelled(canvas, "Table", row)
            canvas.text(stage.venue.visit.address, (row.x + 14, row.cy), 16, width=row.w - 14)
        else:
            self._paint_game(canvas, row)

        start = Rect(sheet.right - 252, sheet.bottom - 72, 220, 48)
        label = "Take a seat" if stage.venue.visit else "Deal me in"
        enter = "Press Enter to start"
        if saved := self._unfinished:
            fills = (theme.BUTTON, theme.AMBER) if self._resumes else (theme.AMBER, theme.BUTTON)
            widgets.button(
                canvas,
                start._replace(x=start.x - 190, w=180),
                "New game",
                self._start,
                fills[0],
                19,
            )
            widgets.button(canvas, start, "Resume", partial(stage.resume, saved), fills[1], 19)
            if self._resumes:
                enter = f"Press Enter to resume hand {saved.hand:,}, with {saved.stack:,} chips"
        else:
            widgets.button(canvas, start, label, self._start, theme.AMBER, 19)
        if stage.can_return:
            back = Rect(sheet.x + 32, start.y, 190, start.h)
            widgets.button(canvas, back, "Back to the table", partial(stage.show, None), size=16)
        note, ink = (
            self._problem or enter,
            theme.ALARM if self._problem else theme.MUTED,
        )
        canvas.text(note, (cx, sheet.bottom + 28), 16, ink, align=CENTRE, width=sheet.w)
        corner = Rect(canvas.area.right - 240, 12, 226, 34).columns(2, 6)
        pages = {"History": HistoryBrowser, "Statistics": StatisticsScreen}
        for (label, page), rect in zip(pages.items(), corner, strict=True):
            widgets.button(canvas, rect, label, partial(self._open, page))

    def _open(self, page: Callable[[Stage, str], Scene]) -> None:
        self._stage.show(page(self._stage, self._name.strip()))

    def _labelled(self, canvas: Canvas, label: str, row: Rect) -> Rect:
        canvas.text(label, (row.x - 134, row.cy), 16, theme.MUTED, width=126)
        return row

    def _paint_name(self, canvas: Canvas, box: Rect) -> None:
        canvas.panel(box, theme.WELL, 9, theme.EDGE)
        canvas.add(Control(_NAME, box))
        at, most = (box.x + 14, box.cy), box.w - 28
        if self._replacing:
            width = min(most, canvas.measure(self._name, 19, bold=True))
            canvas.panel(Rect(at[0] - 3, box.y + 7, width + 6, box.h - 14), theme.BLUE, 4)
        end = canvas.text(self._name, at, 19, bold=True, width=most).right
        if not self._name:
            canvas.text("Type your name", (at[0] + 6, at[1]), 17, theme.MUTED)
        if not self._replacing:
            canvas.fill(Rect(end + 1, box.y + 10, 2, box.h - 20), theme.GOLD)

    def _paint_game(self, canvas: Canvas, first: Rect) -> None:
        def row(label: str, number: float) -> Rect:
            return self._labelled(canvas, label, first._replace(y=first.y + number * _ROW))

        def rule(field: str, usual: Iterable[int], name: Callable[[int], str], rect: Rect) -> None:
            """What a table file asked for stays on offer beside the usual values."""
            values = sorted({*usual, getattr(self._stage.venue.setup.rules, field)})
            options = {value: name(value) for value in values}
            chosen = getattr(self._rules, field)
            widgets.chooser(canvas, rect, field, options, chosen, partial(self._set_rule, field))

        canvas.text(_GAMES[self._rules.game], (first.x + 14, row("Game", -0.1).cy), 16, bold=True)
        counts = {count: str(count) for count in range(1, MAX_SEATS)}
        widgets.chooser(
            canvas, row("Opponents", 0.8), "opponents", counts, self._opponents, self._set_opponents
        )
        self._paint_styles(canvas, row("Their styles", 1.8))
        rule(
            "stack",
            (500, 1000, 1500, 3000, 10_000),
            lambda chips: f"{chips:,}",
            row("Starting stack", 3.3),
        )
        minutes = (60_000 * each for each in (2, 3, 5, 10, 15))
        rule("level_ms", minutes, lambda ms: f"{ms / 60_000:g} min", row("Blind levels", 4.3))
        seconds = (1000 * each for each in (10, 15, 30, 60, 120))
        rule("action_ms", seconds, lambda ms: f"{ms / 1000:g} s", row("Time to act", 5.3))

    def _paint_styles(self, canvas: Canvas, row: Rect) -> None:
        styles, about = self._stage.venue.styles, "Click an opponent to change its style."
        for number, cell in enumerate(row.columns(MAX_SEATS - 1, 6)[: self._opponents]):
            key, spec = f"style {number}", self._bots[number]
            pointed_at = (canvas.hovered or "").startswith(key)
            canvas.panel(
                cell, theme.lighter(theme.BUTTON, 10 * pointed_at), 8, theme.EDGE, shaded=True
            )
            canvas.text(
                spec.capitalize(), cell.centre, 14, bold=True, align=CENTRE, width=cell.w - 38
            )
            turn = partial(self._turn_style, number)
            canvas.add(Control(key, cell, step=turn))
            for by, part in (
                (-1, cell._replace(w=24)),
                (1, Rect(cell.x + 24, cell.y, cell.w - 24, cell.h)),
            ):
                arrow = Art(pictures.strokes, (canvas.px(11), theme.MUTED, _ARROWS[by]))
                canvas.put(arrow, (cell.cx + by * (cell.w / 2 - 11), cell.cy))
                canvas.add(Control(f"{key} {by}", part, partial(turn, by), tab_stop=False))
            if pointed_at or canvas.focused == key:
                about = f"{spec.capitalize()}: {styles[spec].lower()}."
        canvas.text(about, (row.x + 2, row.bottom + 16), 14, theme.MUTED, width=row.w)

    def _set_rule(self, field: str, value: int) -> None:
        self._rules = replace(self._rules, **{field: value})

    def _set_opponents(self, count: int) -> None:
        self._opponents, self._problem = count, ""

    def _turn_style(self, number: int, by: int) -> None:
        styles = list(self._stage.venue.styles)
        self._bots[number] = styles[(styles.index(self._bots[number]) + by) % len(styles)]

    def _start(self) -> None:
        stage, seats = self._stage, self._opponents + 1
        try:
            name = clean_name(self._name or DEFAULT_NAME)
        except RefusedError as error:
            self._problem = str(error)
            return
        if len(self._rules.prizes) > seats:
            self._problem = f"The table file lists {len(self._rules.prizes)} prizes: add opponents."
            return
        stage.settings.change(name=name)
        bots, rules = tuple(self._bots[: self._opponents]), replace(self._rules, seats=seats)
        stage.start(replace(stage.setup, name=name, bots=bots, rules=rules))
