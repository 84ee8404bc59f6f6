"""Keeps the practice aids at the window's table in step with the settings."""

from collections.abc import Callable

from sixmax_client.model.practice import Practice
from sixmax_client.play.game import Game
from sixmax_client.preferences.settings import Settings
from sixmax_client.reviewing.analysis import Analyst
from sixmax_client.reviewing.solved_hint import SolvedHint
from sixmax_client.wording.narration import Line
from sixmax_client.wording.review_reasons import why
from sixmax_client.wording.window.table import HINT
from sixmax_shared.protocol.messages import PracticeRequest, Reveal
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.reviews import Hint

HINTS, REVEAL = "i", "v"


class Aids(Practice):
    def __init__(
        self,
        game: Game,
        coach: Callable[[], Coach] | None,
        wake: Callable[[], None],
        analyst: Analyst | None = None,
    ) -> None:
        super().__init__(game, coach)
        self._game, self._wake = game, wake
        self._sent: dict[type, object] = {}  # The last request of each kind, and its turn.
        self._logged: Hint | None = None
        self._solved = SolvedHint(game, analyst, wake)

    def update(self, settings: Settings) -> None:
        game, turn = self._game, self._game.choices.turn
        if self._turn != turn:
            self.consult_in_background(None, self._wake)
        if solved := self._solved.update(self.hint):
            self.refine(solved)
        if not (self.offered and game.caught_up) or game.over or game.stalled:
            return
        self.load_coach()
        if reveal := self.reveal_request(settings):
            self._send_once_a_turn(reveal)
        else:
            self._sent.pop(Reveal, None)
        hints_on = self.hints_every_turn(settings) and self._coach is not None
        if turn and not hints_on:
            self.read_ahead(turn)
        if (wanted := turn if hints_on else None) != self._turn:
            self.consult_in_background(wanted, self._wake)
        if request := self.hint_request:
            self._send_once_a_turn(request)
        if (hint := self.hint) and hint is not self._logged:
            self._logged = hint
            game.add_lines([Line(HINT.format(why=why(hint, game.choices.amounts)), "deal")])

    def _send_once_a_turn(self, request: PracticeRequest) -> None:
        """Not just once, since a request can be lost with the connection."""
        if self._sent.get(type(request)) != (attempt := (request, self._view.turns)):
            self._sent[type(request)] = attempt
            self._game.send(request)
