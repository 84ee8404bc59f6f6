"""A stored hand in sentences, for the replayer's log and for `sixmax replay --text`."""

from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.narration import Line, Narrator
from sixmax_client.wording.phrases import listed
from sixmax_shared.cards.card import face_up
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView


def action_of(hand: HandRecord) -> list[ev.Entry]:
    """It stops short of HandEnded, so that the winnings stay on the table."""
    skipped = ev.TurnStarted, ev.HandEnded
    return [each for each in play_of(hand.entries) if not isinstance(each.event, skipped)]


def stakes(start: ev.HandStarted, decimals: int) -> str:
    amounts, blinds = Amounts(decimals=decimals), start.blinds
    ante = f", ante {amounts(blinds.ante)}" if blinds.ante else ""
    return f"{amounts(blinds.small)}/{amounts(blinds.big)}{ante}"


class Reteller(Narrator):
    """Narrates one hand by itself, with every hole card that was recorded."""

    def __init__(self, view: TableView, spoken: bool, hand: HandRecord) -> None:
        super().__init__(view, spoken)
        self._hand = hand
        self.amounts = Amounts(decimals=hand.decimals)

    def _lines(self, event: ev.Event) -> list[Line]:
        match event:
            case ev.HandStarted():
                self._level = event.level.number
                heading = f"Hand {event.hand:,}. Blinds {stakes(event, self._hand.decimals)}."
                if self._view.game.draws:
                    heading += " Five-card draw."
                    if event.tiebreak == "suit":
                        heading += " Suits break ties."
                if self._hand.practice:
                    heading += " Practice."
                return [Line(heading, "heading"), *super()._lines(event)[1:], *self._stacks(event)]
            case ev.HoleDealt() if event.player != self._view.player and face_up(event.cards):
                cards = self.cards(face_up(event.cards))
                return [Line(f"{self._does(event.seat, 'have')} {cards}.", "deal")]
        return super()._lines(event)

    def _stacks(self, start: ev.HandStarted) -> list[Line]:
        if not self._spoken:
            return []
        unknown = self._hand.unknown_stacks
        stacks = [
            f"{each.name} {'unknown' if each.seat in unknown else self.amounts(each.stack)}"
            for each in start.players
        ]
        return [Line(f"Stacks: {listed(stacks)}.")]


def retell(hand: HandRecord) -> list[Line]:
    view = TableView(hand.player)
    reteller, lines = Reteller(view, True, hand), []
    for entry in action_of(hand):
        view.apply(entry)
        lines += reteller.narrate(entry.event)
    return lines
