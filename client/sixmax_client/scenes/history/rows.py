"""A game, a hand and a player, each as a row of a list."""

from collections.abc import Sequence, Set
from typing import cast

from sixmax_client.scenes.review import grades
from sixmax_client.ui import pictures, pieces, theme
from sixmax_client.ui.canvas import RIGHT, Art, Canvas, Control
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.draws import draw_summary
from sixmax_client.wording.window import history as words
from sixmax_client.wording.window.history import day
from sixmax_client.wording.window.winnings import money
from sixmax_shared.cards.card import Card
from sixmax_shared.cards.ranking import best_five
from sixmax_shared.hands.amounts import Scale
from sixmax_shared.history.money import is_currency, money_title
from sixmax_shared.history.summaries import GameSummary, HandSummary, PlayerStats
from sixmax_shared.plurals import counted
from sixmax_shared.review.reviews import Grade

GAME_ROW, HAND_ROW, PLAYER_ROW = 76, 58, 56
_CARD = 32
_DRAW_X = 276
_POT_END, _RESULT_END = 144, 36  # From the right.
_RIBBON = ((0.2, 0.06), (0.8, 0.06), (0.8, 0.94), (0.5, 0.68), (0.2, 0.94))


def _as_many_as_fit(canvas: Canvas, names: Sequence[str], size: float, width: float) -> str:
    for shown in range(len(names), 0, -1):
        more = f" +{len(names) - shown}" if shown < len(names) else ""
        text = ", ".join(names[:shown]) + more
        if shown == 1 or canvas.measure(text, size) <= width:
            return text
    return ""


def paint_game(canvas: Canvas, game: GameSummary, rect: Rect, reserved: float = 0) -> None:
    """`reserved` is the room on the right for a button."""
    x, width = rect.x + 12, rect.w - 24 - reserved
    canvas.text(words.title_of(game), (x, rect.cy - 21), 15, bold=True, width=width)
    after = canvas.text(words.VARIANTS[game.variant], (x, rect.cy + 1), 13).right + 10
    opponents = [name for name in game.players if name != game.name]
    who = _as_many_as_fit(canvas, opponents, 13, x + width - after)
    if game.owner:
        who = f"{game.owner}, {money_title(game.money)}"
    elif game.standings:
        who = words.many_tables(game)
    canvas.text(who, (after, rect.cy + 1), 13, theme.MUTED, width=x + width - after)
    ink = theme.GOLD if game.place == 1 else theme.TEXT
    end = canvas.text(words.outcome(game), (x, rect.cy + 21), 13, ink, bold=True).right + 10
    hands = counted(game.hands, "hand")
    longer = "practice" if game.restaged else f"{hands}, {game.practice_hands:,} practice"
    if game.practice_hands and canvas.measure(longer, 13) <= x + width - end:
        hands = longer
    canvas.text(hands, (end, rect.cy + 21), 13, theme.MUTED, width=x + width - end)


def paint_all_games(canvas: Canvas, games: Sequence[GameSummary], rect: Rect) -> None:
    canvas.text(words.title_of(None), (rect.x + 12, rect.cy - 11), 15, bold=True)
    about = f"{counted(len(games), 'game')}, {counted(sum(each.hands for each in games), 'hand')}"
    canvas.text(about, (rect.x + 12, rect.cy + 12), 13, theme.MUTED, width=rect.w - 24)


def paint_player(canvas: Canvas, player: PlayerStats, rect: Rect) -> None:
    ink, x, width = theme.GOLD if player.is_you else theme.TEXT, rect.x + 12, rect.w - 24
    canvas.text(player.name, (x, rect.cy - 10), 15, ink, True, width=width)
    about = [counted(player.hands, "hand"), "you" if player.is_you else player.bot]
    about.append(player.where)
    canvas.text(" · ".join(filter(None, about)), (x, rect.cy + 12), 13, theme.MUTED, width=width)


def paint_hand_headings(canvas: Canvas, rect: Rect, variants: Set[str]) -> None:
    middle = ("Board or draw", 180) if "draw" in variants else ("Board", 180)
    if variants == {"draw"}:
        middle = "Draw", _DRAW_X
    for title, x in (("Hand", 12), ("Yours", 96), middle, ("Winner", 366)):
        canvas.text(title, (rect.x + x, rect.cy), 13, theme.MUTED)
    for title, from_right in (("Pot", _POT_END), ("Your result", _RESULT_END)):
        canvas.text(title, (rect.right - from_right, rect.cy), 13, theme.MUTED, align=RIGHT)


def paint_hand(canvas: Canvas, hand: HandSummary, rect: Rect, bookmark: Click) -> None:
    digits = hand.site_number or str(hand.number)
    number = f"{int(digits):,}" if len(digits) <= 6 and digits.isdecimal() else f"…{digits[-5:]}"
    canvas.text(number, (rect.x + 12, rect.cy - 10 * bool(hand.played_at)), 15, bold=True, width=76)
    if hand.practice:
        canvas.text("Practice", (rect.x + 12, rect.cy + 11), 13, theme.MINT, width=76)
    elif hand.played_at:
        canvas.text(day(hand.played_at), (rect.x + 12, rect.cy + 11), 13, theme.MUTED, width=76)
    yours = best_five(hand.cards) if len(hand.cards) == 5 else hand.cards
    _paint_cards(canvas, yours, (rect.x + 96, rect.cy), "–")
    if hand.variant == "draw":
        _paint_draw(canvas, hand, rect)
    else:
        _paint_cards(canvas, hand.board, (rect.x + 180, rect.cy), "No flop")
    x, width = rect.x + 366, rect.w - 366 - _POT_END - 104
    winners = _as_many_as_fit(canvas, hand.winners, 14, width)
    canvas.text(winners, (x, rect.cy - 10), 14, width=width)
    how = hand.hand_name or ("At showdown" if hand.showdown else "Without showing")
    how, ink = (hand.note, theme.GOLD) if hand.note else (how, theme.MUTED)
    canvas.text(how, (x, rect.cy + 11), 13, ink, width=width)
    _paint_amounts(canvas, hand, rect)
    _paint_ribbon(canvas, hand, Rect(rect.right - 32, rect.y, 32, rect.h), bookmark)


def _paint_amounts(canvas: Canvas, hand: HandSummary, rect: Rect) -> None:
    big_blind = hand.big_blind if canvas.settings.big_blinds else None
    amounts, scale = Amounts(big_blind or None, hand.decimals), Scale(hand.decimals)
    pot, net = amounts(hand.pot), "–" if hand.net is None else amounts.signed(hand.net)
    if is_currency(hand.money) and not big_blind:
        pot = money(scale.amount(hand.pot), hand.money, signed=False)
        net = net if hand.net is None else money(scale.amount(hand.net), hand.money)
    canvas.text(pot, (rect.right - _POT_END, rect.cy), 14, align=RIGHT, width=100)
    right, y = rect.right - _RESULT_END, rect.cy - 10 * bool(hand.position)
    canvas.text(net, (right, y), 14, theme.net_colour(hand.net or 0), True, RIGHT, 104)
    if hand.position:
        used = canvas.text(hand.position, (right, rect.cy + 11), 13, theme.MUTED, align=RIGHT)
        if hand.grade and hand.grade != "good":
            grades.paint_badge(canvas, cast(Grade, hand.grade), (used.x - 15, rect.cy + 12), 19)


def _paint_ribbon(canvas: Canvas, hand: HandSummary, area: Rect, click: Click) -> None:
    key, marked = f"bookmark {hand.key}", hand.note is not None
    ink = theme.TEXT if canvas.hovered == key else theme.lighter(theme.EDGE, 50)
    ink = theme.AMBER if marked else ink
    canvas.put(Art(pictures.polygon, (canvas.px(18), ink, _RIBBON, marked)), area.centre)
    canvas.add(Control(key, area, click, tab_stop=False))


def _paint_draw(canvas: Canvas, hand: HandSummary, rect: Rect) -> None:
    """An imported hand lists everyone's draws, and may use the room of the viewer's cards."""
    x = _DRAW_X if hand.cards else min(_DRAW_X, 358 - canvas.measure(draw_summary(hand), 13))
    ink = theme.MUTED if hand.discards is None else theme.TEXT
    canvas.text(draw_summary(hand), (rect.x + x, rect.cy), 13, ink)


def _paint_cards(canvas: Canvas, cards: Sequence[Card], left: Point, none: str) -> None:
    pieces.card_row(canvas, cards, left, _CARD)
    if not cards:
        canvas.text(none, left, 13, theme.MUTED)
