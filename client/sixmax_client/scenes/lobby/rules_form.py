"""The rows of a form that set a table's rules."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import game_name
from sixmax_client.wording.window import lobby as words
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules

_STAKES = (Blinds(1, 2), Blinds(5, 10), Blinds(10, 20), Blinds(25, 50), Blinds(50, 100))


class RulesForm:
    """The values of the last game and of the table file are offered beside the usual ones."""

    def __init__(self, last: TableRules, file: TableRules) -> None:
        self._given = last, file
        self._rules = last if last.format == "tournament" else replace(last, blinds=file.blinds)
        self._stakes = last.blinds[0]

    @property
    def rules(self) -> TableRules:
        rules = self._rules
        if rules.game != "draw":
            rules = replace(rules, tiebreak="split")
        if not self._cash:
            return rules
        least, most = rules.buy_in_range
        buy_in = rules.buy_in if least <= rules.stack <= most else None
        return replace(rules, blinds=(self._stakes,), rebuys=0, buy_in=buy_in)

    @property
    def _cash(self) -> bool:
        return self._rules.format == "cash"

    def paint_format(self, canvas: Canvas, row: Rect) -> None:
        forms.labelled(canvas, "Game", row)
        rules, games = self._rules, {game: game_name(game) for game in words.GAMES}
        left = row._replace(w=256)
        widgets.radio_row(canvas, left, "game", games, rules.game, partial(self._set, "game"))
        chosen: str = rules.format
        set_format = partial(self._set, "format")
        formats = row._replace(x=row.x + 264, w=210)
        widgets.radio_row(canvas, formats, "format", words.FORMATS, chosen, set_format)
        if rules.game == "draw":
            on, rest = rules.tiebreak == "suit", row._replace(x=row.x + 482, w=row.w - 482)
            toggle = partial(self._set, "tiebreak", "split" if on else "suit")
            widgets.checkbox(canvas, rest, "Suits break ties", on, toggle, 14)

    def paint(self, canvas: Canvas, first: Rect, pitch: float) -> None:
        """The rows for the chips, the blinds and the clock."""
        chips, blinds, clock = (first._replace(y=first.y + n * pitch) for n in range(3))
        forms.labelled(canvas, "Buy-in" if self._cash else "Starting stack", chips)
        self._paint_options(canvas, chips, "stack", (500, 1000, 1500, 3000, 10_000), "{:,}".format)
        forms.labelled(canvas, "Blinds" if self._cash else "Blind levels", blinds)
        if self._cash:
            offered = {*_STAKES, *(rules.blinds[0] for rules in self._given)}
            options = {each: str(each) for each in sorted(offered, key=lambda each: each.big)}
            widgets.radio_row(canvas, blinds, "stakes", options, self._stakes, self._set_stakes)
        else:
            minutes = (60_000 * each for each in (2, 3, 5, 10, 15))
            self._paint_options(
                canvas, blinds, "level_ms", minutes, lambda ms: f"{ms / 60_000:g} min"
            )
        forms.labelled(canvas, "Time to act", clock)
        seconds = (1000 * each for each in (10, 15, 30, 60, 120))
        self._paint_options(canvas, clock, "action_ms", seconds, lambda ms: f"{ms / 1000:g} s")

    def paint_rebuys(self, canvas: Canvas, row: Rect) -> None:
        forms.labelled(canvas, "Top-ups" if self._cash else "Rebuys", row)
        if self._cash:
            text = words.BUY_IN_NOTE.format(*self.rules.buy_in_range)
            canvas.text(text, (row.x + 2, row.cy), 15, theme.MUTED, width=row.w)
        else:
            self._paint_options(canvas, row, "rebuys", (0, 1, 2, 3, 5), lambda n: str(n or "None"))

    def _paint_options(
        self, canvas: Canvas, row: Rect, rule: str, usual: Iterable[int], name: Callable[[int], str]
    ) -> None:
        values = sorted({*usual, *(getattr(rules, rule) for rules in self._given)})
        options, chosen = {value: name(value) for value in values}, getattr(self._rules, rule)
        widgets.radio_row(canvas, row, rule, options, chosen, partial(self._set, rule))

    def _set(self, rule: str, value: object) -> None:
        self._rules = replace(self._rules, **{rule: value})

    def _set_stakes(self, stakes: Blinds) -> None:
        self._stakes = stakes
