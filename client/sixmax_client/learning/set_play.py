"""Plays a set hand into the window's or the text table's model, at the table's pace."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from sixmax_client.connection.session import Sendable
from sixmax_client.model.table_model import TableModel
from sixmax_shared.learning.set_hand import HERO, OpenSetTable, SetHand
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.table_rules import TEMPO, Speed

M = TypeVar("M", bound=TableModel)
_THINKING_SECONDS = 0.6


class SetPlay(Generic[M]):
    """Nothing is played until `play` says so, not even the player's own decision.

    That waits in `answer`, to be played, replaced or taken back. With `from_deal` the hand is
    shown from its start, and otherwise it stands at the player's turn at once.
    """

    def __init__(
        self,
        open_table: OpenSetTable,
        hand: SetHand,
        speed: Speed,
        new_model: Callable[[Callable[[Sendable], None]], M],
        from_deal: bool = False,
    ) -> None:
        self.hand, self.model = hand, new_model(self._take)
        self.model.is_set_hand = True
        self.answer: Decision | None = None
        self.holds_before: Callable[[ev.Event], bool] = lambda event: False
        """The hand waits for as long as this is true of its next event."""
        self._table, self._tempo = open_table(hand, speed), TEMPO[speed]
        self._coming = deque(self._table.opening)
        self._shown_at: float | None = None
        seated = 1 + len(hand.players) if from_deal else len(self._coming)
        past = tuple(self._coming.popleft() for _ in range(seated))
        self.model.receive(msg.Welcome(msg.VERSION, 1, HERO, hand.seat, "", len(past)), 0)
        self.model.receive(msg.Events(past, past[-1].at, False), 0)

    @property
    def next_event(self) -> ev.Event | None:
        """None once all that has been played is shown."""
        return self._coming[0].event if self._coming else None

    @property
    def is_over(self) -> bool:
        return not (self._coming or self.model.view.in_hand)

    def play(self, *decisions: Decision) -> None:
        """Each is for whoever's turn it then is. Raises RefusedError at one that is not legal."""
        self.answer = None
        for decision in decisions:
            self._coming += self._table.play(decision)

    def take_back(self) -> None:
        """Lets the player decide again."""
        self.answer = None
        self.model.reopen_turn()

    def update(self, now: float) -> float | None:
        """Shows the events that are due. Returns the seconds until the next, if one is waiting."""
        while self._coming and not self.holds_before(self._coming[0].event):
            since = now if self._shown_at is None else self._shown_at
            self._shown_at, left = since, since + self._pause(self._coming[0]) - now
            if left > 0:
                return left
            self._show_next(now)
        self._shown_at = None
        return None

    def catch_up(self, now: float) -> None:
        """Shows all that is not held, without its pauses."""
        while self._coming and not self.holds_before(self._coming[0].event):
            self._show_next(now)

    def _show_next(self, now: float) -> None:
        entry, self._shown_at = self._coming.popleft(), now
        self.model.receive(msg.Events((entry,), entry.at, bool(self._coming)), now)

    def _pause(self, entry: ev.Entry) -> float:
        event = entry.event
        if isinstance(event, ev.Acted | ev.Discarded) and event.seat != self.hand.seat:
            return _THINKING_SECONDS * self._tempo
        return (entry.at - self.model.view.at) / 1000

    def _take(self, request: Sendable) -> None:
        if isinstance(request, msg.Answer):
            self.answer = request.decision
