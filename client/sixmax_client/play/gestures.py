"""Playing by hand: dragging chips and cards, and tapping the felt."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sixmax_client.art.chips import CHIP_THICKNESS
from sixmax_client.play.chips import rack, rack_denominations
from sixmax_client.play.choices import GUARD_SECONDS, Choices
from sixmax_client.play.fan import Fan
from sixmax_client.play.layout import RACK_CHIP, RACK_TALLEST, Layout
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.wording.window import table as words
from sixmax_shared.cards.card import Card
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action
from sixmax_shared.view.table_view import TableView

DOUBLE_CLICK_SECONDS = 0.45
_DRAG_DISTANCE = 6  # A pointer that moves less than this has clicked, not dragged.


@dataclass
class Held:
    """What the player is dragging. `amount` is chips on top of those already bet."""

    source: Literal["card", "cards", "rack", "stack", "call", "raise"]
    home: Point
    amount: int = 0
    denomination: int = 0  # Set while the chips are just as they came off one pile of the rack.
    grabbed_at: Point = (0, 0)
    since: float = 0
    hand: int = 0
    moved: bool = False
    card: Card | None = None  # One of five, in draw.


class DropResult(NamedTuple):
    """What letting go would do. With no action, `text` says why not, or what to do."""

    text: str
    action: Action | None = None
    illegal: bool = False
    marks: bool = False  # It changes which cards are to be discarded.


class Release(NamedTuple):
    held: Held
    at: Point
    when: float
    played: bool  # Otherwise it slides home.


class Gestures:
    """Chips put down short of the betting line are not bet: they join the raise being built."""

    def __init__(self, view: TableView, choices: Choices, fan: Fan, layout: Layout) -> None:
        self.layout = layout
        self.held: Held | None = None
        self.pointer: Point = (-1, -1)
        self.release: Release | None = None
        self._view, self._choices, self._fan = view, choices, fan
        self._tap: tuple[Point, float] | None = None

    @property
    def set_aside(self) -> int:
        """The chips that the player has moved from the rack to the raise."""
        sizing, me = self._choices.sizing, self._view.me
        if sizing is None or sizing.chosen is None or me is None:
            return 0
        return max(0, min(me.stack, sizing.chosen - me.bet))

    @property
    def rack(self) -> list[tuple[int, int]]:
        """Denominations and counts, without what is set aside or held."""
        me, held = self._view.me, self.held
        if me is None:
            return []
        values = rack_denominations(me.stack)
        left = me.stack - self.set_aside
        if held and held.moved and not held.denomination:
            left = me.stack - held.amount if held.amount else left
        counts = dict(zip(values, rack(max(0, left), values), strict=True))
        if held and held.moved and held.denomination in counts:
            counts[held.denomination] -= held.amount // held.denomination
        return list(counts.items())

    def under(self, point: Point) -> Held | None:
        """What a press here would pick up."""
        me, layout, turn = self._view.me, self.layout, self._choices.turn
        if card := self._fan.card_under(layout, point):
            return Held("card", point, card=card)
        if me is None or not (me.live and self._view.in_hand) or me.all_in or self._view.awards:
            return None
        if me.cards and layout.grip.contains(point):
            return Held("cards", layout.own_cards.centre)
        if layout.tray.contains(point):
            return Held("stack", layout.tray.centre, me.stack)
        if turn and turn.legal.to_call and layout.call_pile.contains(point):
            return Held("call", layout.call_pile.centre, turn.legal.to_call)
        if turn and (sizing := self._choices.sizing) and layout.raise_pile.contains(point):
            chips = max(1, min(me.stack, sizing.to - me.bet))
            return Held("raise", layout.raise_pile.centre, chips)
        for slot, (value, count) in enumerate(piles := self.rack):
            if count > 0 and (pile := layout.rack_pile(slot, len(piles), count)).contains(point):
                return Held("rack", pile.centre, value * _chips_above(point, pile, count), value)
        return None

    def press(self, point: Point, now: float) -> None:
        self.pointer, self.held = point, None
        tap, self._tap = self._tap, None
        if (held := self.under(point)) and self._view.hand:
            held.grabbed_at, held.since, held.hand = point, now, self._view.hand.hand
            self.held = held
            self._choices.notify("", now)
        elif self.layout.on_felt(point):
            if (
                tap
                and now - tap[1] <= DOUBLE_CLICK_SECONDS
                and math.dist(tap[0], point) < 3 * _DRAG_DISTANCE
            ):
                if not self._began_before_turn(tap[1], now):
                    self._choices.submit(CHECK, now)
            else:
                self._tap = point, now

    def move(self, point: Point) -> None:
        self.pointer = point
        if self.held and math.dist(point, self.held.grabbed_at) > _DRAG_DISTANCE:
            self.held.moved = True

    def drop(self, point: Point, now: float) -> None:
        self.move(point)
        held, result = self.held, self.drop_result()
        if held is None or result is None:
            return
        if held.card:
            self._drop_card(held, held.card, now)
            return
        if held.moved and result.action and self._began_before_turn(held.since, now):
            result = DropResult(words.TOO_SOON, illegal=True)
        played = False
        if held.moved and result.action:
            played = self._choices.submit(result.action, now)
        elif held.moved and result.illegal:
            self._choices.notify(result.text, now)
        elif self._resize_raise(held, point):
            self.held = None
            return
        self._release(now, played)

    def cancel(self, now: float) -> None:
        self._release(now, played=False)

    def take_back(self, point: Point) -> None:
        """The other mouse button: on the raise it resets it, and on a pile it takes back a chip."""
        sizing, held = self._choices.sizing, self.under(point)
        if sizing and held and held.source == "raise":
            sizing.choose(None)
        elif sizing and held and held.denomination:
            sizing.choose(max(sizing.least, sizing.to - held.denomination))

    def wheel(self, by: int) -> None:
        """A big blind a notch, stopping at a call, the minimum raise and the whole stack."""
        held, turn, me, hand = self.held, self._choices.turn, self._view.me, self._view.hand
        if held is None or not held.amount:
            if turn and self._choices.sizing:
                self._choices.sizing.step(by)
        elif turn and me and hand:
            call, sizes = turn.legal.to_call, turn.legal.raise_range
            least, most = (sizes[0] - me.bet, me.stack) if sizes else (call, call)
            amount = held.amount + by * hand.blinds.big
            if amount < least:
                amount = call if call and (by < 0 or held.amount < call) else least
            elif by > 0 and held.amount < least:
                amount = call if held.amount < call else least
            held.amount, held.denomination, held.moved = max(1, min(amount, most)), 0, True

    def update(self, now: float) -> None:
        """Cancels a drag whose cards or chips the player no longer has."""
        view, me, held = self._view, self._view.me, self.held
        if held is None or me is None:
            self.held = None
            return
        if held.card:
            gone = not self._fan.hand.may_arrange or held.card not in self._fan.hand.order
        else:
            gone = not me.live or bool(view.awards) or held.amount > me.stack
        if gone or view.hand is None or held.hand != view.hand.hand:
            self.cancel(now)

    def drop_result(self) -> DropResult | None:
        held, layout, choices = self.held, self.layout, self._choices
        if held is None:
            return None
        if held.card:
            tip, marks = self._fan.tip(layout, held.card, self.pointer)
            return DropResult(tip, marks=marks)
        if held.source == "cards":
            if not layout.in_muck(self.pointer):
                return DropResult(words.DRAG_TO_MUCK)
            action = FOLD
        elif not layout.over_line(self.pointer):
            return DropResult(words.DRAG_OVER_LINE.format(amount=choices.amounts(held.amount)))
        elif choices.turn and held.amount < choices.turn.legal.to_call:
            owed = choices.amounts(choices.turn.legal.to_call)
            return DropResult(words.TOO_FEW_CHIPS.format(amount=owed), illegal=True)
        else:
            action = self._bet_of(held)
        if why := choices.why_illegal(action):
            return DropResult(why, illegal=True)
        return DropResult(choices.describe(action), action)

    def _drop_card(self, held: Held, card: Card, now: float) -> None:
        self.held, hand = None, self._fan.hand
        if not held.moved:
            hand.toggle(card)
            return
        if self.layout.in_muck(self.pointer) and not hand.may_mark:
            self._choices.notify(self._fan.tip(self.layout, card, self.pointer)[0] + ".", now)
        self._fan.drop(self.layout, card, self.pointer)

    def _bet_of(self, held: Held) -> Action:
        turn, me = self._choices.turn, self._view.me
        if turn is None or me is None:
            return CALL
        legal, to = turn.legal, me.bet + held.amount
        short_of_raise = legal.raise_range is None or to < legal.raise_range[0]
        # As at a real table, one oversized chip is a call, and so is more than rivals can match.
        one_chip = held.amount == held.denomination and short_of_raise
        if legal.to_call and (held.amount == legal.to_call or one_chip):
            return CALL
        return CALL if legal.no_raise == "no_rival" else Action("raise", to)

    def _resize_raise(self, held: Held, point: Point) -> bool:
        """Add chips to the raise, or return it to the rack. Returns whether that was meant."""
        layout, me = self.layout, self._view.me
        sizing, turn = self._choices.sizing, self._choices.turn
        if sizing is None or turn is None or me is None:
            return False
        if held.source == "raise" and held.moved:
            on_rack = point[0] > layout.own_cards.right
            sizing.choose(None if on_rack else me.bet + held.amount)
            return True
        if held.source != "rack":
            return False
        if turn.legal.to_call and layout.call_pile.contains(point):
            sizing.choose(min(sizing.most, turn.legal.high_bet + held.amount))
        elif layout.raise_pile.contains(point) or not held.moved:
            sizing.choose(min(sizing.most, sizing.to + held.amount))
        else:
            return False
        return True

    def _began_before_turn(self, began: float, now: float) -> bool:
        since = self._choices.turn_since
        return began < since and now - since < GUARD_SECONDS

    def _release(self, now: float, played: bool) -> None:
        if self.held and self.held.moved and not self.held.card:
            self.release = Release(self.held, self.pointer, now, played)
        self.held = None


def _chips_above(point: Point, pile: Rect, count: int) -> int:
    """The face of a pile gives one chip, and its side gives all those from there up."""
    drawn = min(count, RACK_TALLEST)
    beneath = int((pile.bottom - point[1]) / (RACK_CHIP * CHIP_THICKNESS))
    return count if beneath == 0 else max(1, drawn - beneath)
