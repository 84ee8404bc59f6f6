"""The preflop chart: pick a seat, a table and the action so far, and see how each hand plays."""

from collections.abc import Callable
from functools import partial

from sixmax_client.reviewing.charts import Charts
from sixmax_client.scenes.chart import navigation, parts
from sixmax_client.scenes.common.page import Page, paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import forms, hand_grid, theme, widgets
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import chart as words
from sixmax_client.wording.phrases import capitalised
from sixmax_shared.cards.card import Cards, hand_class
from sixmax_shared.charts.chart import Chart, ChartSpot, Play

CHART = "c"
_SEATS, _GAP, _MOST_SIDE = 52, 12, 760


class ChartScreen(Page):
    """`cards` are the player's at `spot`, and are marked whenever that position is to act."""

    has_glossary = True

    def __init__(self, app: AppContext, spot: ChartSpot | None = None, cards: Cards = ()) -> None:
        super().__init__(app)
        self._charts = Charts(app.services.analyse, app.wake)
        self._first = self._wanted = spot or ChartSpot()
        self._own = hand_class(cards) if cards else None
        self._chosen, self._error = self._own, ""
        self.chart: Chart | None = None
        """The latest that has come. It stays up while the next is worked out."""

    def on_hide(self) -> None:
        self._charts.stop()

    def key(self, name: str) -> None:
        if self._closes(name, CHART):
            self.leave()
        elif (cell := hand_grid.moved(self._chosen or 0, name)) is not None:
            self._chosen = 0 if self._chosen is None else cell
        elif self.chart and (command := self._commands(self.chart).get(name.lower())):
            command()

    def paint(self, canvas: Canvas) -> None:
        if self._app.front is self:
            self._update()
        area = self._paint_background(canvas)
        self._paint_bar(canvas, words.TITLE, words.KEYS)
        if self._error or not (chart := self.chart):
            paint_notice(
                canvas, area, words.NO_CHART if self._error else words.LOADING, self._error
            )
            return
        side = min(area.h - _SEATS - _GAP, area.w / 2)
        width = min(area.w, side + _GAP + _MOST_SIDE)
        bar = Rect(area.cx - width / 2, area.y, width, _SEATS)
        parts.paint_seats(canvas, bar, chart, self._choose_seat)
        square = Rect(bar.x, bar.bottom + _GAP, side, side)
        pointed = self._paint_grid(canvas, square, chart)
        panel = Rect(square.right + _GAP, square.y, width - side - _GAP, side)
        canvas.panel(panel, theme.PANEL, 10, theme.BUTTON)
        self._paint_side(canvas, panel.grown(-14), chart, pointed)

    def _update(self) -> None:
        while (answer := self._charts.get(self._wanted)) is not None:
            if isinstance(answer, Chart):
                self.chart = answer
                return
            shorter = navigation.shortened(self._wanted)
            if not (answer.bad_input and self.chart) or shorter == self._wanted:
                self._error = capitalised(answer.error or "")
                return
            self._wanted = shorter

    def _commands(self, chart: Chart) -> dict[str, Callable[[], None]]:
        plays = {str(n): partial(self._play, each) for n, each in enumerate(chart.plays, 1)}
        return {
            **plays,
            **dict.fromkeys("+=", partial(self._step_depth, 1)),
            "-": partial(self._step_depth, -1),
            "t": partial(self._step_seats, 1),
            "a": self._toggle_ante,
            "n": partial(self._step_position, 1),
            "p": partial(self._step_position, -1),
            "backspace": self._undo,
            "home": self._restart,
        }

    def _play(self, play: Play) -> None:
        if self.chart and not play.ends:
            self._wanted = navigation.after(self.chart, play.step)

    def _choose_seat(self, position: str) -> None:
        if self.chart:
            self._wanted = navigation.at_seat(self.chart, position)

    def _step_position(self, by: int) -> None:
        if self.chart:
            positions = self.chart.spot.positions
            at = positions.index(self.chart.spot.position) + by
            self._choose_seat(positions[at % len(positions)])

    def _undo(self) -> None:
        if self.chart and self.chart.turns:
            self._wanted = navigation.before(self.chart, len(self.chart.turns) - 1)

    def _restart(self) -> None:
        self._wanted = navigation.restarted(self._wanted)

    @property
    def _stack(self) -> float:
        return self._wanted.depth or (round(self.chart.effective_stack) if self.chart else 0) or 1

    def _step_depth(self, by: int) -> None:
        self._wanted = navigation.with_depth(self._wanted, self._stack, by)

    def _step_seats(self, by: int) -> None:
        self._wanted = navigation.with_seats(self._wanted, self._stack, by)

    def _toggle_ante(self) -> None:
        self._wanted = navigation.with_ante(self._wanted, not self._wanted.ante)

    def _own_hand(self, chart: Chart) -> int | None:
        return self._own if chart.spot.position == self._first.position else None

    def _paint_grid(self, canvas: Canvas, square: Rect, chart: Chart) -> int | None:
        """Returns the hand under the pointer, or else the one that was chosen."""
        hand_grid.paint(canvas, parts.cells(chart), square)
        pointed = self._chosen
        for cell in range(len(chart.reach)):
            key, choose = f"hand {cell}", partial(setattr, self, "_chosen", cell)
            canvas.add(Control(key, hand_grid.rect_of(cell, square), choose, tab_stop=False))
            pointed = cell if canvas.hovered == key else pointed
        for marked, ink in ((pointed, theme.TEXT), (self._own_hand(chart), theme.GOLD)):
            if marked is not None:
                hand_grid.outline(canvas, marked, square, ink)
        return pointed

    def _paint_side(self, canvas: Canvas, area: Rect, chart: Chart, pointed: int | None) -> None:
        self._paint_table(canvas, area._replace(h=36))
        y = area.y + 64
        canvas.text(words.heading(chart), (area.x, y), 20, bold=True, width=area.w)
        story = f"{words.story(chart)} {words.stakes(chart.spot)}"
        widgets.fitted_text(canvas, story, Rect(area.x, y + 19, area.w, 54), 14.5)
        tiles = Rect(area.x, y + 78, area.w, 82)
        parts.paint_plays(canvas, tiles, chart, self._play)
        if not all(each.ends for each in chart.plays):
            canvas.text(words.CHOOSE, (area.x, tiles.bottom + 16), 13, theme.MUTED, width=area.w)
        hand = Rect(area.x, tiles.bottom + 44, area.w, 160)
        if pointed is None:
            widgets.fitted_text(canvas, words.POINT, hand._replace(h=50), 15)
            meaning = hand._replace(y=hand.y + 58, h=hand.h - 58)
            widgets.fitted_text(canvas, f"{words.LAYOUT} {words.MEANING}", meaning, 14, theme.MUTED)
        else:
            parts.paint_hand(canvas, hand, chart, pointed, pointed == self._own_hand(chart))
        buttons = Rect(area.x, area.bottom - 32, area.w, 32)
        notes = " ".join(
            filter(None, [words.reach_note(chart), words.fullness(chart), words.source(chart)])
        )
        foot = Rect(area.x, hand.bottom, area.w, buttons.y - hand.bottom - 8)
        widgets.fitted_text(canvas, notes, foot, 13, theme.MUTED, foot=True)
        self._paint_buttons(canvas, buttons, chart)

    def _paint_table(self, canvas: Canvas, row: Rect) -> None:
        spot, (depth, seats, ante) = self._wanted, row.split((4, 4, 3), 8)
        stacks = f"{words.blinds(spot.depth)} stacks" if spot.depth else "Uneven stacks"
        forms.stepper(canvas, depth, "depth", stacks, self._step_depth)
        forms.stepper(canvas, seats, "players", f"{len(spot.stacks)} players", self._step_seats)
        widgets.checkbox(canvas, ante, "Ante", bool(spot.ante), self._toggle_ante, 14)

    def _paint_buttons(self, canvas: Canvas, row: Rect, chart: Chart) -> None:
        undo, restart, *back = row.columns(2 if self._own is None else 3, 8)
        widgets.button(canvas, undo, "Undo", self._undo if chart.turns else None, size=14)
        widgets.button(
            canvas, restart, "Start over", self._restart if chart.turns else None, size=14
        )
        if back:
            go = partial(setattr, self, "_wanted", self._first)
            widgets.button(
                canvas,
                back[0],
                "Your decision",
                None if self._wanted == self._first else go,
                size=14,
            )
