"""The practice aids at the window's table: asks the table for them, and the coach for hints."""

import threading
from collections.abc import Callable
from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.preferences.settings import Settings
from sixmax_client.wording.narration import Line
from sixmax_shared.protocol.messages import PracticeRequest, Reveal, TakeHint
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules.events import Entry, TurnStarted

HINTS, REVEAL = "i", "v"


class Aids:
    """Nothing is shown until the table has marked the hand as practice."""

    def __init__(
        self, game: Game, coach: Callable[[], Coach] | None, wake: Callable[[], None]
    ) -> None:
        self._game, self._coach, self._wake = game, coach, wake
        self._asked: dict[type, object] = {}  # The last request of each kind, and when.
        self._wanted: TurnStarted | None = None
        self._answers: dict[int, Hint | None] = {}  # By turn. The coach's thread adds to it.
        self._logged: Hint | None = None
        self._advised = False

    @property
    def offered(self) -> bool:
        game = self._game
        return game.view.may_practise(game.view.player) and not game.error

    @property
    def thinking(self) -> bool:
        return self._turn is not None and self._turn.turn not in self._answers

    @property
    def hint(self) -> Hint | None:
        """In hold'em, for the turn that is open now."""
        return self._answer if self._game.view.hinted else None

    @property
    def _turn(self) -> TurnStarted | None:
        return self._wanted if self._wanted == self._game.choices.turn else None

    @property
    def _answer(self) -> Hint | None:
        return self._answers.get(self._turn.turn) if self._turn else None

    def update(self, settings: Settings) -> None:
        game, view = self._game, self._game.view
        if not (self.offered and game.caught_up) or view.finished or game.stalled:
            return
        if settings.reveal != view.reveals:
            self._ask(Reveal(settings.reveal))
        else:
            self._asked.pop(Reveal, None)
        advised = bool(settings.advice and self._coach and not view.game.draws)
        if advised and not self._advised and not game.choices.turn and view.turns:
            threading.Thread(
                target=self._catch_up, args=(game.recent.entries,), daemon=True
            ).start()
        self._advised = advised
        self._consult(game.choices.turn if advised else None)
        if self._answer and view.hand and not view.hinted:
            self._ask(TakeHint(view.hand.hand))
        if (hint := self.hint) and hint is not self._logged:
            self._logged = hint
            game.add_lines([Line(f"Hint: {hint.why_in(game.choices.amounts)}", "deal")])

    def _ask(self, request: PracticeRequest) -> None:
        """Once a turn, in case a request was lost with the connection."""
        if self._asked.get(type(request)) != (now := (request, self._game.view.turns)):
            self._asked[type(request)] = now
            self._game.send(request)

    def _consult(self, turn: TurnStarted | None) -> None:
        if turn != self._wanted:
            self._wanted, self._answers = turn, {}
            if turn:
                work = partial(self._work_out, turn, self._game.recent.entries, self._answers)
                threading.Thread(target=work, daemon=True).start()

    def _catch_up(self, entries: list[Entry]) -> None:
        """The coach reads the game so far while the others play, and remembers it."""
        if self._coach and (player := self._game.view.player):
            self._coach().hint(entries, player, self._game.id)

    def _work_out(
        self, turn: TurnStarted, entries: list[Entry], answers: dict[int, Hint | None]
    ) -> None:
        assert self._coach
        hint, player = None, self._game.view.player
        try:
            coach = self._coach()
            if player and turn == self._wanted:
                hint = coach.hint(entries, player, self._game.id)
        finally:
            answers[turn.turn] = hint
            self._wake()
