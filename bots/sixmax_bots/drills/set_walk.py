"""Puts a set hand through the rules, one decision at a time, without a table."""

from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.coach.hero_view import HeroView
from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import Code, IllegalError
from sixmax_shared.learning.set_hand import HERO, SetHand
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import NO_BETTING, Decision, Draw, Legal
from sixmax_shared.rules.hand import Hand, Phase


class SetWalk:
    """It starts at the deal, and goes no further than the cards that are set."""

    def __init__(self, table: SetHand) -> None:
        self._to_come, self._hand = table.board, Hand.from_start(table.start)
        for seat, player in enumerate(table.players):
            self._hand.deal_hole(seat, player.cards or (None,) * self._hand.game.hole_cards)
        self._go_on()

    @property
    def events(self) -> list[ev.Event]:
        """With a turn before each decision."""
        return self._hand.events

    @property
    def seat(self) -> int | None:
        """Whose turn it is."""
        return self._hand.actor.seat if self._hand.actor else None

    @property
    def legal(self) -> Legal:
        return self._hand.legal or NO_BETTING

    @property
    def board(self) -> Cards:
        return self._hand.board

    def play(self, decision: Decision) -> None:
        """Raises IllegalError."""
        if (seat := self.seat) is None:
            raise IllegalError(Code.OUT_OF_TURN, "Nobody is to act.")
        if isinstance(decision, Draw):
            self._hand.discard(seat, decision.discards)
            if decision.discards:
                self._hand.deal_draw(seat, (None,) * len(decision.discards))
        else:
            self._hand.act(seat, decision)
        self._go_on()

    def _go_on(self) -> None:
        hand = self._hand
        while hand.phase is Phase.BOARD and self._to_come:
            count = hand.streets[0].board_cards
            hand.deal_board(self._to_come[:count])
            self._to_come = self._to_come[count:]
        if (seat := self.seat) is not None:
            draw = hand.phase is Phase.DRAW
            hand.events.append(ev.TurnStarted(len(hand.events), seat, self.legal, 0, 0, draw))


def follow(hand: SetHand, hero: HeroView | DrawView) -> None:
    """Brings the coach's view to the player's turn."""
    walk = SetWalk(hand)
    for decision in hand.so_far:
        walk.play(decision)
    hero.start(hand.start, HERO, walk.events)
    for event in walk.events:
        hero.observe(event)
