"""The turn to draw: confirming the marked discards, or standing pat."""

from sixmax_client.play.choices import GUARD_SECONDS, Choices
from sixmax_client.play.own_hand import OwnHand
from sixmax_client.wording.window import table as words
from sixmax_shared.rules.actions import Draw
from sixmax_shared.rules.events import TurnStarted

DISCARD, STAND, SORT, PICK = "d", "s", "z", "x"
PLACES = tuple("12345")
LAST_SECOND = 1


class Drawing:
    """Discarding and standing pat each have their own button and key, unlike any bet's."""

    def __init__(self, hand: OwnHand, choices: Choices) -> None:
        self._hand, self._choices = hand, choices

    @property
    def turn(self) -> TurnStarted | None:
        turn = self._choices.turn
        return turn if turn and turn.draw else None

    def guarded(self, now: float) -> bool:
        return now - self._choices.turn_since < GUARD_SECONDS

    def confirm(self, pat: bool, now: float) -> None:
        marked = self._hand.marked
        if self.turn is None:
            self._choices.notify(self._choices.why_no_turn, now)
        elif self.guarded(now):
            return
        elif pat and marked:
            self._choices.notify(words.UNMARK_TO_STAND, now)
        elif not pat and not marked:
            self._choices.notify(words.MARK_DISCARDS, now)
        else:
            self._send(now)

    def watch_clock(self, seconds_left: int, now: float) -> None:
        """The table would stand pat, which is not what someone who has marked cards wants."""
        if self.turn and self._hand.marked and seconds_left <= LAST_SECOND:
            self._send(now)

    def arrange(self, name: str) -> bool:
        """Returns whether it took the key. While a card is picked, the arrows and Enter are its."""
        hand = self._hand
        if not hand.may_arrange:
            return False
        if name == SORT:
            hand.sort()
        elif name == PICK:
            hand.pick_next()
        elif hand.picked and name in ("left", "right"):
            hand.move_picked(1 if name == "right" else -1)
        else:
            picked, hand.picked = hand.picked, None  # Any other key puts the card down.
            return picked is not None and name in ("enter", "escape")
        return True

    def key(self, name: str, now: float) -> bool:
        """Returns whether it took the key."""
        hand = self._hand
        if not hand.at_the_draw:
            return False
        if name in PLACES:
            if card := hand.order[PLACES.index(name)]:
                hand.toggle(card)
        elif name in (DISCARD, "enter", STAND):
            self.confirm(name == STAND, now)
        else:
            return False
        return True

    def _send(self, now: float) -> None:
        self._hand.committed = True
        self._choices.answer(Draw(self._hand.marked), now)
