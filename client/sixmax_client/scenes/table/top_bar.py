"""The bar over the table, with the hand, the blinds and the menu, and the marks under it."""

from collections.abc import Callable
from functools import partial

from sixmax_client.model.situation import in_waiting_room
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.guide import SETTINGS_AND_HELP, Guide
from sixmax_client.scenes.common.keys import PLAYERS
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.settings import PracticeSheet
from sixmax_client.scenes.table.game_dialogs import BrokenSealDialog, SealDialog
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Point, Rect, shifted
from sixmax_client.wording.field import break_is_next, rank
from sixmax_client.wording.learning.ratings import rung_title
from sixmax_client.wording.phrases import clock_face, game_name
from sixmax_client.wording.window import table as words
from sixmax_client.wording.window.tournament import table_name
from sixmax_shared.plurals import counted
from sixmax_shared.rules.events import HandStarted
from sixmax_shared.view.field import Field


def paint(
    canvas: Canvas, game: Game, bar: Rect, press: Callable[[str], None], guide: Guide | None
) -> None:
    """Each button stands for a key."""
    view = game.view
    widgets.top_bar(canvas, bar)
    buttons = [
        ("History", "h", 82),
        ("Statistics", "t", 96),
        *SETTINGS_AND_HELP,
        ("New game", "n", 104),
    ]
    if guide:
        buttons = list(guide.buttons)
    if view.hosted and view.started:
        buttons.insert(0, ("Players", PLAYERS, 84))
    x = first = bar.right - 8 - sum(width + 6 for *_, width in buttons)
    for label, key, width in buttons:
        rect = Rect(x, bar.y + 7, width, 30)
        widgets.button(canvas, rect, label, partial(press, key), size=14, key=f"menu {key}")
        x += width + 6
    if in_waiting_room(game.view):
        canvas.text("Waiting room", (52, bar.cy), 18, bold=True)
    if view.field and view.table:
        name, parts = table_name(view.field, view.table), _field_parts(canvas, game, view.field)
    elif hand := view.hand:
        name, parts = guide.title if guide else game_name(hand.game), _parts(canvas, game, hand)
        if game.stakes and game.stakes.rung:
            name = rung_title(game.stakes.rung)
        if guide and guide.set_hand:
            parts = [("Blinds", str(hand.blinds))]
    else:
        if guide:
            canvas.text(guide.title, (52, bar.cy), 16, theme.GOLD, bold=True)
        return
    wanted = sum(canvas.measure(a, 16) + canvas.measure(b, 16, True) + 32 for a, b in parts)
    size = 16 * min(1, (first - 76) / (wanted + canvas.measure(name, 16, True) + 24))
    x = canvas.text(name, (52, bar.cy), size, theme.GOLD, bold=True).right + size * 1.4
    for title, value in parts:
        x = canvas.text(title, (x, bar.cy), size, theme.MUTED).right + size / 2
        x = canvas.text(value, (x, bar.cy), size, bold=True).right + size * 1.4


def _parts(canvas: Canvas, game: Game, hand: HandStarted) -> list[tuple[str, str]]:
    view = game.view
    level = "Blinds" if view.rules.format == "cash" else f"Level {hand.level.number}"
    title = "Final hand" if view.last_hand_called else "Hand"
    parts = [(title, f"{hand.hand:,}"), (level, str(hand.blinds))]
    left = game.clock.level_left(canvas.now)
    if left is not None:
        when = f"in {clock_face(left)}" if left else "next hand"
    elif hand.level.last_hand:
        when = f"in {counted(hand.level.last_hand - hand.hand + 1, 'hand')}"
    else:
        when = ""
    if when and not view.finished:
        parts.append(("Next", f"{hand.level.next_blinds} {when}"))
    return parts


def _field_parts(canvas: Canvas, game: Game, field: Field) -> list[tuple[str, str]]:
    """A hand in play keeps its blinds when the level changes."""
    view, me = game.view, game.view.entrant(game.view.player)
    parts = [("Left", f"{len(field.left)} of {len(field.players)}")]
    if me:
        parts = [("Place" if me.place else "Rank", rank(field, me))]
    if field.level is None or view.finished:
        return parts
    current = view.hand if view.hand and view.in_hand else field
    number = current.level.number if current.level else 1
    parts.append((f"Level {number}", str(current.blinds)))
    if field.break_until:
        parts.append(("Break", clock_face(game.clock.break_left(canvas.now))))
    elif number != field.level.number:
        parts.append(("Next hand", str(field.blinds)))
    elif (left := game.clock.level_left(canvas.now)) is not None:
        rests = break_is_next(view, field)
        parts.append(("Break in" if rests else "Next level", clock_face(left)))
    return parts


def paint_practice_mark(canvas: Canvas, app: AppContext, game: Game, right: Point) -> None:
    """Shown while a practice aid is on, or the hand is practice already."""
    view = game.view
    if view.is_practice or (canvas.settings.practises(view.game.draws) and game.has_controls):
        centre = shifted(right, -widgets.pill_width(canvas, words.PRACTICE_MARK, 12, 240) / 2, 0)
        rect = widgets.pill(canvas, centre, words.PRACTICE_MARK, theme.GREEN, theme.TEXT, 12, 240)
        canvas.add(Control("practice mark", rect, lambda: app.show(PracticeSheet(app))))


def paint_seal_mark(canvas: Canvas, app: AppContext, game: Game, left: Point) -> None:
    broken = bool(game.alarms)
    if not (broken or game.view.sealed):
        return
    label, ink = ("Seal broken", theme.TEXT) if broken else ("Sealed deck", theme.MUTED)
    rect = Rect(left[0], left[1] - 11, canvas.measure(label, 13, broken) + 38, 22)
    if broken or canvas.hovered == "seal":
        fill, edge = (theme.RED, theme.ALARM) if broken else (theme.BUTTON, None)
        canvas.panel(rect, fill, 11, edge)
    widgets.padlock(canvas, (rect.x + 15, rect.cy), ink)
    canvas.text(label, (rect.x + 28, rect.cy), 13, ink, broken)

    def explain() -> None:
        app.show(BrokenSealDialog(app, game) if broken else SealDialog(app))

    canvas.add(Control("seal", rect, explain))
