"""The practice aids: the coach's hints, and seeing the bots' cards."""

import threading
from collections.abc import Callable
from itertools import takewhile

from sixmax_client.model.table_model import TableModel
from sixmax_client.preferences.settings import Settings
from sixmax_shared.protocol.messages import Reveal, TakeHint
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules.events import Entry, TurnStarted


class Practice:
    """A hold'em hint is withheld until the table has marked the hand as practice."""

    def __init__(self, model: TableModel, coach: Callable[[], Coach] | None) -> None:
        self._model, self._view, self._coach = model, model.view, coach
        self._turn: TurnStarted | None = None  # The one that the coach was last asked about.
        self._hints: dict[int, Hint | None] = {}  # By turn, since a thread may answer late.
        self._reader: threading.Thread | None = None
        self._read_to = 0  # The turn at which the coach last read the game.

    @property
    def offered(self) -> bool:
        model = self._model
        return self._view.may_practise(self._view.player) and not (model.error or model.is_set_hand)

    @property
    def _offers_hints(self) -> bool:
        return self.offered and not self._view.game.draws

    @property
    def thinking(self) -> bool:
        return self._turn is not None and self._turn.turn not in self._hints

    @property
    def hint(self) -> Hint | None:
        return self._current_hint if self._view.hinted else None

    @property
    def hint_request(self) -> TakeHint | None:
        """What to send the table so that a withheld hint can be shown."""
        hand = self._view.hand
        return TakeHint(hand.hand) if hand and self._current_hint and not self.hint else None

    @property
    def _current_hint(self) -> Hint | None:
        turn = self._turn
        return self._hints.get(turn.turn) if turn and turn == self._view.turn else None

    def setting_for(self, reveal: bool) -> str | None:
        """The setting that switches revealing, or else hints. None if it is not offered here."""
        if self._view.game.draws and not reveal:
            return "chances"  # A discard's chances do not make the hand practice.
        if not self.offered:
            return None
        return "reveal" if reveal else "advice"

    def hints_every_turn(self, settings: Settings) -> bool:
        return settings.advice and self._offers_hints

    def reveal_request(self, settings: Settings) -> Reveal | None:
        """None if the table already agrees with the setting."""
        return None if settings.reveal == self._view.reveals else Reveal(settings.reveal)

    def consult(self, turn: TurnStarted) -> None:
        self._turn, self._hints = turn, {}
        self._hints[turn.turn] = self._ask_coach(self._model.recent_entries)

    def consult_in_background(self, turn: TurnStarted | None, done: Callable[[], None]) -> None:
        """With no turn, it only forgets the last hint."""
        self._turn, self._hints = turn, {}
        if turn is None:
            return
        entries, hints = self._model.recent_entries, self._hints

        def work() -> None:
            hint = None
            try:
                if self._coach:
                    self._coach()  # The first call is slow, and the turn may pass meanwhile.
                if turn == self._turn:
                    hint = self._ask_coach(entries)
            finally:
                hints[turn.turn] = hint
                done()

        threading.Thread(target=work, daemon=True).start()

    def refine(self, hint: Hint) -> None:
        """Replaces the hint for the turn that is open."""
        if self._turn:
            self._hints[self._turn.turn] = hint

    def load_coach(self) -> None:
        """Once the bots have started, and so before the first hint is wanted."""
        if self._coach and self._reader is None and self._offers_hints:
            self._reader = threading.Thread(target=self._coach, daemon=True)
            self._reader.start()

    def read_ahead(self, turn: TurnStarted) -> None:
        """While the player thinks, the coach reads the game so far, so that a hint comes at once.

        It stops short of the turn itself, and so works out no advice.
        """
        busy = self._read_to and self._reader and self._reader.is_alive()
        if busy or turn.turn == self._read_to or not self._offers_hints:
            return
        self._read_to = turn.turn
        before = [*takewhile(lambda entry: entry.event != turn, self._model.recent_entries)]
        self._reader = threading.Thread(target=self._hint_at, args=(before,), daemon=True)
        self._reader.start()

    def _ask_coach(self, entries: list[Entry]) -> Hint | None:
        if reader := self._reader:
            reader.join()  # Older entries after newer ones would have the game read again.
        return self._hint_at(entries)

    def _hint_at(self, entries: list[Entry]) -> Hint | None:
        if self._coach is None or self._view.player is None:
            return None
        return self._coach().hint(entries, self._view.player, self._view.game_id)
