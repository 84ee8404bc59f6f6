"""The bar under the table: the clock, the action buttons and the size of a raise."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.aids import HINTS
from sixmax_client.play.choices import RAISE_SLOT, Choice
from sixmax_client.play.drawing import DISCARD, STAND
from sixmax_client.play.game import LOW_SECONDS, Game
from sixmax_client.play.sizing import Sizing
from sixmax_client.scenes.common.keys import PAUSE, SHOW, SIT_OUT, SKIP
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.table.between_turns import BetweenTurns
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import whole_seconds
from sixmax_client.wording.window import table as words

_WIDTH, _PRESETS_WIDTH, _PROMPT_BUTTON = 640, 396, 200
_FILLS: tuple[theme.Colour, ...] = (theme.RED, theme.GREEN, theme.BLUE)
_KEYS = "FCR"


def parts(bar: Rect) -> tuple[Rect, Rect, list[Rect]]:
    """The clock's corner, the row that sizes a raise, and the three action buttons."""
    inner = Rect(bar.cx - 458, bar.y + 8, 916, 86)
    upper = Rect(inner.right - _WIDTH, inner.y, _WIDTH, 30)
    buttons = Rect(upper.x, inner.y + 37, _WIDTH, 48).columns(3, 10)
    return inner._replace(w=inner.w - _WIDTH - 24), upper, buttons


def paint(
    canvas: Canvas,
    game: Game,
    bar: Rect,
    between: BetweenTurns | None,
    prompt: Prompt | None,
    press: Callable[[str], None],
    now: Callable[[], float],
    typing: bool,
) -> None:
    """`press` takes the key that a button stands for. While `typing`, the keys are the chat's."""
    choices, (left, upper, buttons) = game.choices, parts(bar)
    widgets.bottom_bar(canvas, bar, lit=choices.turn is not None)
    for slot, (choice, rect) in enumerate(zip(choices.slots, buttons, strict=True)):
        if choice:
            _paint_choice(canvas, game, choice, slot, rect, now)
        if choice and choice.action and not typing:
            canvas.text(_KEYS[slot], (rect.x + 11, rect.y + 11), 11.5, align=CENTRE)
    if choices.turn and choices.sizing:
        _paint_sizing(canvas, game, choices.sizing, upper)
        if not typing:  # The caret: digits go here.
            canvas.fill(Rect(upper.right - 10, upper.y + 7, 1.5, upper.h - 14), theme.GOLD)
    elif not choices.turn and any(choices.slots):
        canvas.text(words.PRE_ACTION, (upper.x + 2, upper.cy), 14, theme.MUTED)
    elif game.hand.at_the_draw and not (game.view.paused or prompt):
        _paint_draw_buttons(canvas, game, bar, press, typing)
    _paint_clock(canvas, game, left)
    if between:
        _paint_options(canvas, game, between, left, press)
    spot = Rect(upper.right - 262, upper.y, 262, upper.h + 4)  # Clear of the action buttons.
    if game.view.paused and game.has_controls:
        widgets.button(canvas, spot, "Resume", partial(press, PAUSE), theme.AMBER, 16, "on")
    elif prompt:
        _paint_prompt(canvas, prompt, upper._replace(h=left.h), press)
    elif between and between.may_skip and not game.view.paused:
        widgets.button(canvas, spot, "Next hand", partial(press, SKIP), size=16)


def _paint_choice(
    canvas: Canvas, game: Game, choice: Choice, slot: int, rect: Rect, now: Callable[[], float]
) -> None:
    choices, key = game.choices, f"slot {slot}: {choice.meaning}"
    guarded = choices.guarded(slot, canvas.now)
    canvas.animating |= guarded
    click = None if guarded else lambda: choices.press(slot, now())
    if choice.action is None:
        ticked = choices.pre_action == choice.pre_action
        widgets.checkbox(canvas, rect, choice.label, ticked, click, 17, key)
        return
    fill = theme.VIOLET if choices.is_all_in(choice.action) else _FILLS[slot]
    if guarded or (slot == RAISE_SLOT and choices.why_illegal(choice.action)):
        fill = theme.BUTTON
    elif canvas.hovered == key:
        fill = theme.lighter(fill, 10)
    canvas.panel(rect, fill, 9, theme.lighter(fill, 30), shaded=True)
    at = rect.cx + 6, rect.cy
    canvas.text(choice.label, at, 19, bold=True, align=CENTRE, width=rect.w - 36)
    canvas.add(Control(key, rect, click))


def _paint_sizing(canvas: Canvas, game: Game, sizing: Sizing, row: Rect) -> None:
    presets = sizing.presets
    shares = [max(24, canvas.measure(name, 14, bold=True)) + 14 for name in presets]
    cells = row._replace(w=min(_PRESETS_WIDTH, 1.3 * sum(shares)))
    for (name, to), cell in zip(presets.items(), cells.split(shares or [1], 3), strict=False):
        fill = theme.AMBER if to == sizing.to else theme.BUTTON
        size, click = 17 if len(name) == 1 else 14, partial(sizing.choose, to) if to else None
        widgets.button(canvas, cell, name, click, fill, size, f"preset {name}")

    track = Rect(cells.right + 18, row.cy - 3, row.w - cells.w - 136, 6)
    widgets.slider(canvas, track, "slider", sizing.slider, sizing.slide, sizing.step)

    box, amounts = Rect(row.right - 102, row.y, 102, row.h), game.choices.amounts
    canvas.panel(box, theme.WELL, 7, theme.AMBER if sizing.typed else theme.EDGE)
    shown = sizing.typed or amounts(sizing.to)
    canvas.text(shown, (box.right - 13, box.cy), 16, bold=True, align=RIGHT, width=box.w - 20)


def _paint_clock(canvas: Canvas, game: Game, area: Rect) -> None:
    view, y = game.view, area.y + 12
    turn, me = view.turn, view.me
    if turn is None or view.paused or view.skips_pauses:
        canvas.text(words.between_turns(view), (area.x, y), 17, bold=True, width=area.w)
        return
    seat = view.seats[turn.seat]
    title, ink = seat.name, theme.MUTED
    if seat is me:
        title, ink = "Your draw" if turn.draw else "Your turn", theme.GOLD
    if not game.clock.counts_down:
        canvas.text(title, (area.x, y), 17, ink, seat is me, width=area.w)
        return
    clock, bank = game.clock.turn_left(canvas.now)
    left, full = (clock, turn.clock_ms) if clock or not bank else (bank, turn.bank_ms)
    seconds = whole_seconds(left)
    time = words.time_left(clock, bank)
    used = canvas.text(time, (area.right, y), 15, theme.MUTED, align=RIGHT, width=area.w / 2)
    canvas.text(title, (area.x, y), 17, ink, seat is me, width=used.x - area.x - 8)
    track = Rect(area.x, y + 16, area.w, 5)
    canvas.fill(track, theme.BUTTON)
    low = whole_seconds(clock + bank) <= LOW_SECONDS
    colour = theme.ALARM if low else theme.AMBER if seat is me else theme.MUTED
    canvas.fill(track._replace(w=track.w * min(1, 1000 * seconds / full)), colour)


def _paint_options(
    canvas: Canvas, game: Game, between: BetweenTurns, left: Rect, press: Callable[[str], None]
) -> None:
    """These keep clear of the action buttons, so that an extra click cannot play a move."""
    view, me = game.view, game.view.me
    if me is None or me.out or me.leaving or view.finished:
        return
    sit_out, show = Rect(left.x, left.bottom - 37, left.w, 36).columns(2, 8)
    toggle = partial(between.key, SIT_OUT)
    widgets.checkbox(canvas, sit_out, "Sit out", between.sitting_out, toggle, 14)
    if between.may_show:
        widgets.checkbox(canvas, show, "Show", between.will_show, partial(between.key, SHOW), 14)
    elif between.sitting_out and not me.away:
        canvas.text("from next hand", (show.x + 2, show.cy), 14, theme.MUTED, width=show.w)
    elif view.may_practise(view.player) and me.live and not view.game.draws:
        widgets.checkbox(canvas, show, "Hints", canvas.settings.advice, partial(press, HINTS), 14)


def _paint_draw_buttons(
    canvas: Canvas, game: Game, bar: Rect, press: Callable[[str], None], typing: bool
) -> None:
    """Take back is where Call was, so that an extra click there can be undone."""
    _, upper, buttons = parts(bar)
    marked, turn = game.hand.marked, game.drawing.turn
    advice = words.how_to_discard(turn is not None, bool(marked), game.clock.counts_down)
    canvas.text(advice, (upper.x + 2, upper.cy), 14, theme.MUTED, width=buttons[2].x - upper.x - 10)
    switch, on = upper._replace(x=buttons[2].x, w=buttons[2].w), canvas.settings.chances
    if not game.is_set_hand:
        widgets.checkbox(canvas, switch, "Chances", on, partial(press, HINTS), 14)
    if marked and game.hand.may_mark:
        widgets.button(canvas, buttons[1], "Take back", game.hand.keep_all, size=17)
    if turn is None:
        return
    guarded = game.drawing.guarded(canvas.now)
    canvas.animating |= guarded
    discard = f"Discard {len(marked)}" if marked else "Discard"
    for rect, label, key, fill, live in (
        (buttons[0], "Stand pat", STAND, theme.GREEN, not marked),
        (buttons[2], discard, DISCARD, theme.BLUE, bool(marked)),
    ):
        click = partial(press, key) if live and not guarded else None
        widgets.button(canvas, rect, label, click, fill, 19, f"draw {key} {turn.turn}")
        if not typing:
            canvas.text(key.upper(), (rect.x + 11, rect.y + 11), 11.5, align=CENTRE)


def _paint_prompt(canvas: Canvas, prompt: Prompt, area: Rect, press: Callable[[str], None]) -> None:
    """The first button is clear of where the action buttons come."""
    width = area.w - (_PROMPT_BUTTON + 12) * bool(prompt.buttons)
    ink = theme.GOLD if prompt.buttons else theme.TEXT
    canvas.text(prompt.title, (area.x, area.y + 17), 19, ink, bold=True, width=width)
    canvas.text(prompt.detail, (area.x, area.y + 48), 15, theme.MUTED, width=width)
    for number, (label, key) in enumerate(prompt.buttons):
        rect = Rect(area.right - _PROMPT_BUTTON, area.y + 46 * number, _PROMPT_BUTTON, 36)
        fill = theme.BUTTON if number else theme.AMBER
        widgets.button(canvas, rect, label, partial(press, key) if key else None, fill, 16)
        canvas.animating |= key is None
