"""The rows of a form that set a table's rules."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from sixmax_client.scenes.lobby.rules_draft import RulesDraft
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import game_name
from sixmax_client.wording.window import lobby as words
from sixmax_client.wording.window import rules as rule_words

_PRIZES = (100.0,), (80.0, 20.0), (65.0, 35.0), (50.0, 30.0, 20.0)


class RulesForm:
    """The values of the last game and of the table file are offered beside the usual ones."""

    def __init__(self, draft: RulesDraft) -> None:
        self._draft = draft

    def paint_format(self, canvas: Canvas, row: Rect) -> None:
        forms.labelled(canvas, "Game", row)
        rules, games = self._draft.rules, {game: game_name(game) for game in words.GAMES}
        left, set_rule = row._replace(w=256), self._draft.set
        widgets.radio_row(canvas, left, "game", games, rules.game, partial(set_rule, "game"))
        chosen: str = rules.format
        set_format = partial(set_rule, "format")
        formats = row._replace(x=row.x + 264, w=210)
        widgets.radio_row(canvas, formats, "format", words.FORMATS, chosen, set_format)
        if rules.game == "draw":
            on, rest = rules.tiebreak == "suit", row._replace(x=row.x + 482, w=row.w - 482)
            toggle = partial(set_rule, "tiebreak", "split" if on else "suit")
            widgets.checkbox(canvas, rest, "Suits break ties", on, toggle, 14)

    def paint(self, canvas: Canvas, first: Rect, pitch: float) -> None:
        """The rows for the chips, the blinds and the clock."""
        chips, blinds, clock = (first._replace(y=first.y + n * pitch) for n in range(3))
        draft = self._draft
        forms.labelled(canvas, "Buy-in" if draft.cash else "Starting stack", chips)
        self._paint_options(canvas, chips, "stack", (500, 1000, 1500, 3000, 10_000), "{:,}".format)
        forms.labelled(canvas, "Blinds" if draft.cash else "Blind levels", blinds)
        if draft.cash:
            options = {each: str(each) for each in draft.stakes_on_offer}
            choose = partial(setattr, draft, "stakes")
            widgets.radio_row(canvas, blinds, "stakes", options, draft.stakes, choose)
        else:
            minutes = (60_000 * each for each in (2, 3, 5, 10, 15))
            self._paint_options(canvas, blinds, "level_ms", minutes, rule_words.level_time)
        self._paint_clock(canvas, forms.labelled(canvas, "Time to act", clock))

    def paint_rebuys(self, canvas: Canvas, row: Rect) -> None:
        forms.labelled(canvas, "Top-ups" if self._draft.cash else "Rebuys", row)
        if self._draft.cash:
            text = words.BUY_IN_NOTE.format(*self._draft.rules.buy_in_range)
            canvas.text(text, (row.x + 2, row.cy), 15, theme.MUTED, width=row.w)
        else:
            self._paint_options(canvas, row, "rebuys", (0, 1, 2, 3, 5), lambda n: str(n or "None"))

    def _paint_clock(self, canvas: Canvas, row: Rect) -> None:
        times = sorted(self._offered("action_ms", (1000 * each for each in (10, 15, 30, 60, 120))))
        options: dict[int | None, str] = {ms: f"{ms / 1000:g} s" for ms in times}
        options[None], rules = rule_words.NO_CLOCK, self._draft.rules
        chosen = rules.action_ms if rules.clock else None
        widgets.radio_row(canvas, row, "action_ms", options, chosen, self._draft.set_time_to_act)

    def paint_prizes(self, canvas: Canvas, row: Rect) -> None:
        offered = in_order(self._offered("prizes", _PRIZES))
        options = {prizes: rule_words.prizes(prizes) for prizes in offered}
        chosen, choose = self._draft.rules.prizes, partial(self._draft.set, "prizes")
        widgets.radio_row(canvas, row, "prizes", options, chosen, choose, by_label=True)

    def _paint_options(
        self, canvas: Canvas, row: Rect, rule: str, usual: Iterable[int], name: Callable[[int], str]
    ) -> None:
        options = {value: name(value) for value in sorted(self._offered(rule, usual))}
        chosen = getattr(self._draft.rules, rule)
        widgets.radio_row(canvas, row, rule, options, chosen, partial(self._draft.set, rule))

    def _offered(self, rule: str, usual: Iterable[object]) -> set[Any]:
        return {*usual, *(getattr(rules, rule) for rules in self._draft.given)}


def in_order(prizes: Iterable[tuple[float, ...]]) -> list[tuple[float, ...]]:
    """From the steepest to the flattest."""
    return sorted(prizes, key=lambda each: (len(each), -each[0]))
