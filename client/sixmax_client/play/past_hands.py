"""The last hands that the player was dealt into or watched, for "Last hand"."""

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.events import Entry
from sixmax_shared.view.table_view import TableView

_MAX_HANDS = 100  # The history has all of the player's own.
_NOT_ITS_PLAY = ev.SeatingEvent | ev.DeckSealed | ev.FieldEvent


class PastHands:
    """Give it each entry before the view applies it."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._hands: list[list[Entry]] = []
        self._this_hand: list[Entry] = []

    @property
    def finished(self) -> list[list[Entry]]:
        """A hand counts as soon as its last pot is awarded."""
        view, hands = self._view, self._hands
        undecided = view.in_hand and (bool(view.pots) or not view.awards)
        return hands[:-1] if hands and hands[-1] is self._this_hand and undecided else hands[:]

    def record(self, entries: list[Entry]) -> HandRecord:
        return HandRecord(tuple(entries), self._view.player, self._view.game_id)

    def is_own(self, start: Entry) -> bool:
        assert isinstance(start.event, ev.HandStarted)
        return start.event.deals_in(self._view.player)

    def add(self, entry: Entry) -> None:
        view = self._view
        if isinstance(entry.event, ev.TableShown):
            self._hands = self.finished  # The rest of this one will not be seen.
        elif isinstance(entry.event, ev.HandStarted):
            self._this_hand = [entry]
            if self.is_own(entry) or ((view.hosted or view.field) and not view.skips_pauses):
                self._hands.append(self._this_hand)
                del self._hands[:-_MAX_HANDS]
        elif view.in_hand and not isinstance(entry.event, _NOT_ITS_PLAY):
            self._this_hand.append(entry)
