"""What a player knows of one game, kept up to date from the session's deliveries."""

from collections import deque
from collections.abc import Callable
from typing import Literal

from sixmax_client.connection.session import (
    Alarm,
    Delivery,
    Disconnected,
    PlayerCheckpoint,
    Sendable,
    SessionWarning,
)
from sixmax_client.model.moods import Moods
from sixmax_client.model.playing_clock import PlayingClock
from sixmax_shared.errors import Code, SixmaxError
from sixmax_shared.learning.results import GameResult, GameStakes
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.events import Entry, HandStarted, TurnStarted
from sixmax_shared.view.table_view import TableView

_RECENT_HANDS = 20  # For hints, so a hosted table has none. The history has those before.


class TableModel:
    """The window and the text table each extend `receive` and `apply` to present the game.

    `local` is whether this program runs the table's server.
    """

    def __init__(self, send: Callable[[Sendable], None], local: bool = False) -> None:
        self._send, self.local = send, local
        self.view = TableView()
        self.clock = PlayingClock(self.view, local)
        self.moods = Moods()
        self._recent: deque[list[Entry]] = deque([[]], maxlen=_RECENT_HANDS)
        self.welcome: msg.Welcome | None = None
        self.last_request: Sendable | None = None
        self.is_set_hand = False  # A lesson's or a drill's, which has no aids and no pre-actions.
        self.answered_turn = 0
        self.alarms: list[str] = []  # One for each card that did not match its seal.
        self.warning: str | None = None
        self.stalled: str | None = None  # Why the game has stopped for now.
        self.error: str | None = None  # Why the game cannot go on.
        self.rematch_asked = msg.RematchAsked(())
        self.disconnected: Disconnected | None = None  # After the end.
        self.stakes: GameStakes | None = None
        self.rated_result: GameResult | None = None
        self._practised = False  # In any hand so far, which leaves the game unrated.

    @property
    def id(self) -> str:
        return self.view.game_id

    @property
    def over(self) -> bool:
        return self.view.finished or bool(self.error)

    @property
    def risks_rating(self) -> bool:
        """Whether it is a rated game that has no result yet."""
        return bool(
            self.stakes and self.stakes.rated and not (self.rated_result or self._practised)
        )

    @property
    def has_controls(self) -> bool:
        """Whether the player may pause the game, set its speed and so on."""
        return self.view.has_controls(self.view.player) and not self.over

    @property
    def may_end(self) -> bool:
        view = self.view
        running = view.started and not view.last_hand_called
        return self.has_controls and view.rules.format == "cash" and running

    @property
    def rematch_is_open(self) -> bool:
        """The game is over, and the table is still there to play another."""
        offered = self.view.hosted and bool(self.welcome and self.welcome.game_id)
        return self.view.finished and offered and not self.disconnected

    @property
    def rematch_role(self) -> Literal["start", "ask", "asked", "watch"]:
        """What the player can do about a rematch."""
        view, account = self.view, self.view.accounts.get(self.view.player or 0)
        if view.player == view.host or (account and self.rematch_asked.host_gone):
            return "start"
        if account is None:
            return "watch"
        return "asked" if account.name in self.rematch_asked.names else "ask"

    @property
    def events_at_joining(self) -> int:
        """How many events the game had when the player last connected."""
        return self.welcome.latest if self.welcome else 0

    @property
    def caught_up(self) -> bool:
        return self.view.n >= self.events_at_joining

    @property
    def unanswered_turn(self) -> TurnStarted | None:
        turn = self.view.my_turn
        if turn is None or turn.turn == self.answered_turn or self.view.seats[turn.seat].away:
            return None
        return turn

    @property
    def recent_entries(self) -> list[Entry]:
        """A copy, which another thread may read."""
        return [entry for hand in self._recent for entry in hand]

    def send(self, request: Sendable) -> None:
        self.last_request = request
        if isinstance(request, msg.Answer):
            self.answered_turn = request.turn
        self._send(request)

    def receive(self, delivery: Delivery, now: float) -> None:
        match delivery:
            case PlayerCheckpoint():
                self.view.restore(delivery.view)
                self.moods.restore(delivery.morale)
            case msg.Welcome():
                self.view.player, self.welcome, self.stalled = delivery.player, delivery, None
                self.rematch_asked, self.disconnected = msg.RematchAsked(()), None
                self.reopen_turn()
            case msg.RematchAsked():
                self.rematch_asked = delivery
            case Disconnected():
                self.disconnected, self.stalled = delivery, None
            case msg.Events():
                self.clock.set(delivery.now, now)
                for entry in delivery.entries:
                    self.apply(entry, now)
            case msg.Refusal() if isinstance(self.last_request, msg.Discard):
                if delivery.code != Code.STALE_TURN:
                    self.reopen_turn()
            case msg.Stalled():
                self.stalled = delivery.reason
                self.clock.stop(now)
            case SessionWarning():
                self.warning = delivery.text
            case GameStakes():
                self.stakes = delivery
            case GameResult():
                self.rated_result = delivery
            case Alarm():
                self.alarms.append(delivery.text)
            case SixmaxError():
                self.error = str(delivery)

    def apply(self, entry: Entry, now: float) -> None:
        self.view.apply(entry)
        self.moods.apply(entry.event)
        self._practised |= self.view.is_practice
        if not self.view.hosted:
            if isinstance(entry.event, HandStarted):
                self._recent.append([])
            self._recent[-1].append(entry)

    def reopen_turn(self) -> None:
        """The answer was refused, or may have been lost with the connection."""
        self.answered_turn = 0
