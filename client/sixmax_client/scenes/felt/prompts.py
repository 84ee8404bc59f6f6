"""What stands in the action bar for someone who is not in the hand: why, and what to do."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.play.situation import seat_is_free
from sixmax_client.scenes.felt.between_turns import SIT_OUT
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import whole_seconds
from sixmax_shared.view.table_view import Seat

BUY, NO_REBUY = "b", "no rebuy"
_BUTTON = 200


class Prompt(NamedTuple):
    title: str
    detail: str
    buttons: tuple[tuple[str, str | None], ...] = ()  # Each a label and the key that it presses.


def prompt_for(game: Game, now: float) -> Prompt | None:
    view, me = game.view, game.view.me
    if view.finished or not view.started or (me and me.out):
        return None
    if me is None:
        if seat_is_free(game.view):
            return Prompt("You are watching", "A seat is free.", (("Take a seat", BUY),))
        return Prompt("You are watching", "You see only the cards that are face up.")
    if me.leaving:
        return Prompt("You are leaving", "Your seat is given up when this hand ends.")
    if me.rebuy_by:
        return _rebuy(game, me, me.rebuy_by - game.clock.read(now))
    cash, playing = view.rules.format == "cash", view.in_hand and view.dealt_in(me)
    if cash and not (playing or me.stack or me.ordered):
        return Prompt("You have no chips", "Add some to be dealt in.", (("Add chips", BUY),))
    if me.away:
        cost = "You are not dealt in." if cash else "Your blinds are paid and your hands folded."
        return Prompt("You are sitting out", cost, (("I’m back", SIT_OUT),))
    if cash and view.in_hand and not playing:
        if me.missed_blind:
            why = "You missed the big blind, so you come in when it reaches you."
            return Prompt("Waiting for the big blind", why)
        why = "You come in at the next hand, or once the button has passed you."
        return Prompt("Waiting to be dealt in", why)
    return None


def _rebuy(game: Game, me: Seat, left_ms: int) -> Prompt:
    rules = game.view.rules
    more = rules.rebuys - me.rebuys - 1
    detail = f"You can rebuy {more} more after this." if more else "This is your last rebuy."
    settled = rules.action_ms - left_ms >= 1000 * GUARD_SECONDS  # It lies where All in was.
    return Prompt(
        f"Out of chips. Rebuy? {whole_seconds(left_ms)} s",
        detail,
        ((f"Rebuy {rules.stack:,}", BUY), ("No, I’m out", NO_REBUY if settled else None)),
    )


def paint_prompt(canvas: Canvas, prompt: Prompt, area: Rect, press: Callable[[str], None]) -> None:
    """The first button is clear of where the action buttons come."""
    width = area.w - (_BUTTON + 12) * bool(prompt.buttons)
    ink = theme.GOLD if prompt.buttons else theme.TEXT
    canvas.text(prompt.title, (area.x, area.y + 17), 19, ink, bold=True, width=width)
    canvas.text(prompt.detail, (area.x, area.y + 48), 15, theme.MUTED, width=width)
    for number, (label, key) in enumerate(prompt.buttons):
        rect = Rect(area.right - _BUTTON, area.y + 46 * number, _BUTTON, 36)
        fill = theme.BUTTON if number else theme.AMBER
        widgets.button(canvas, rect, label, partial(press, key) if key else None, fill, 16)
        canvas.moving |= key is None
