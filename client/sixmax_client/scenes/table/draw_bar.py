"""The controls of the draw: its buttons in the action bar, and the bar that holds the hand."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.aids import HINTS
from sixmax_client.play.drawing import DISCARD, PLACES, SORT, STAND
from sixmax_client.play.game import Game
from sixmax_client.play.gestures import Gestures
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect, shifted

Press = Callable[[str], None]


def paint_buttons(
    canvas: Canvas, game: Game, upper: Rect, buttons: list[Rect], press: Press, typing: bool
) -> None:
    """Where Check and Call were, a click too many does nothing that cannot be undone."""
    marked, turn = game.hand.marked, game.drawing.turn
    advice = "Choose your discards now, and confirm on your turn"
    if turn:
        advice = "Click or drag cards, or press 1 to 5"
        advice = "These go when you confirm, or when time runs out" if marked else advice
    canvas.text(advice, (upper.x + 2, upper.cy), 14, theme.MUTED, width=buttons[2].x - upper.x - 10)
    switch, on = upper._replace(x=buttons[2].x, w=buttons[2].w), canvas.settings.chances
    widgets.switch(canvas, switch, "Chances", on, partial(press, HINTS), 14)
    if marked and game.hand.may_mark:
        widgets.button(canvas, buttons[1], "Take back", game.hand.keep_all, size=17)
    if turn is None:
        return
    guarded = game.drawing.guarded(canvas.now)
    canvas.moving |= guarded
    discard = f"Discard {len(marked)}" if marked else "Discard"
    for rect, label, key, fill, live in (
        (buttons[0], "Stand pat", STAND, theme.GREEN, not marked),
        (buttons[2], discard, DISCARD, theme.BLUE, bool(marked)),
    ):
        click = partial(press, key) if live and not guarded else None
        widgets.button(canvas, rect, label, click, fill, 19, f"draw {key} {turn.turn}")
        if not typing:
            canvas.text(key.upper(), (rect.x + 11, rect.y + 11), 11.5, align=CENTRE)


def paint_grip(canvas: Canvas, game: Game, gestures: Gestures, press: Press) -> None:
    """It lies over the foot of the cards, and under the name plate."""
    layout, hand = gestures.layout, game.hand
    if not (hand.may_arrange and hand.order):
        return
    under = None if gestures.held else gestures.under(gestures.pointer)
    grip, lit = layout.grip, under is not None and under.source == "cards"
    canvas.panel(grip, theme.PLATE, 8, theme.GOLD if lit else theme.EDGE, shaded=True)
    for rib in range(3):
        canvas.fill(Rect(grip.x + 17, grip.cy - 5 + 4 * rib, 28, 1.5), theme.MUTED)
    sort = Rect(grip.right - 56, grip.y + 3, 53, grip.h - 6)
    widgets.button(canvas, sort, "Sort", partial(press, SORT), size=13)
    if hand.at_the_draw:
        for place, name in enumerate(PLACES):
            at = shifted(layout.fan_card(place), -10, -layout.own_cards.h / 2 - 12)
            widgets.pill(canvas, at, name, size=11)
