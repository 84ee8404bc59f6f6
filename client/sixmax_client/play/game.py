"""One game as the window knows it."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from sixmax_client.art.sounds import Sound
from sixmax_client.connection.checkpoints import PlayerCheckpoint
from sixmax_client.connection.session import Alarm, Delivery, SessionWarning
from sixmax_client.model.moods import Moods
from sixmax_client.model.playing_clock import PlayingClock
from sixmax_client.model.recent_hands import RecentHands
from sixmax_client.model.situation import in_waiting_room
from sixmax_client.play.avatars import Avatars
from sixmax_client.play.chat import ChatLog
from sixmax_client.play.choices import Choices
from sixmax_client.play.drawing import Drawing
from sixmax_client.play.fan import Fan
from sixmax_client.play.motion import Motion
from sixmax_client.play.own_hand import OwnHand
from sixmax_client.play.past_hands import PastHands
from sixmax_client.play.sound_cues import sound_of
from sixmax_client.preferences.settings import Settings
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.narration import Line, Narrator
from sixmax_client.wording.phrases import whole_seconds
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.cards.ranking import hand_name, strength
from sixmax_shared.errors import Code, SixmaxError
from sixmax_shared.odds.equity import showdown_equity
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.events import (
    Entry,
    HandStarted,
    PlayerSeated,
    PotAwarded,
    Reshuffled,
    Said,
)
from sixmax_shared.view.table_view import TableView

LOG_LINES = 5000
LOW_SECONDS = 5

_equity = lru_cache(maxsize=4)(showdown_equity)


class LastHand(NamedTuple):
    cards: Cards
    board: Cards
    winning: Cards  # The hole cards that took the main pot, if they are another player's.
    result: str


class Game:
    def __init__(self, send: Callable[[msg.Request], None], own: bool = False) -> None:
        """`own` is whether the table is served from this program."""
        self._send = send
        self._last_asked: msg.Request | None = None
        self.view = TableView()
        self.clock = PlayingClock(self.view, own)
        self.choices = Choices(self.view, self.send)
        self.hand = OwnHand(self.view)
        self.fan = Fan(self.hand)
        self.drawing = Drawing(self.hand, self.choices)
        self.reshuffled_seats: set[int] = set()
        """The seats whose folded hand or discards a reshuffle took from the muck."""
        self.motion = Motion(self.view)
        self.narrator = Narrator(self.view, spoken=False)
        self.log: deque[Line] = deque(maxlen=LOG_LINES)
        self.lines_logged = 0
        self.past_hands = PastHands(self.view)
        self.recent = RecentHands()
        """For the coach, so only at a table that is not hosted."""
        self.chat = ChatLog()
        self.avatars = Avatars(self.view)
        self.moods = Moods()
        self.addresses: tuple[str, ...] = ()
        self.alarms: list[str] = []
        """Each time that a card was not the one that had been sealed."""
        self.error: str | None = None
        """Why the game cannot go on."""
        self.stalled: str | None = None
        """Why the game has stopped for now."""
        self.warning: str | None = None
        self.sounds: set[Sound] = set()
        """For the window to play and clear."""
        self.result = ""
        """Who won the last pot, and why."""
        self.result_unseen = False
        """Whether that went by with no pause to read it."""
        self.own_last_hand: LastHand | None = None
        self.unknown_stacks: set[int] = set()
        """The seats whose stacks a replayed hand does not record."""
        self._alerted = self._past = 0
        self._ticked: int | None = None
        self._notice = ""

    def send(self, request: msg.Request) -> None:
        self._last_asked = request
        self._send(request)

    @property
    def id(self) -> str:
        return self.view.game_id

    @property
    def has_controls(self) -> bool:
        """Whether the player has the controls of a game that is not over."""
        return self.view.directs(self.view.player) and not self.view.finished and not self.error

    @property
    def caught_up(self) -> bool:
        return self.view.n >= self._past

    @property
    def may_end(self) -> bool:
        view = self.view
        running = view.started and not view.last_hand_called
        return self.has_controls and view.rules.format == "cash" and running

    @property
    def headline(self) -> str:
        """For someone who is looking at another window."""
        view = self.view
        if view.finished or self.error or self.stalled:
            return ("Practice" if view.restaged else "Game over") if view.finished else ""
        if view.me and view.me.rebuy_by:
            return "Rebuy?"
        if self.drawing.turn:
            return "Your turn to draw"
        return "Your turn" if self.choices.turn else "Waiting" if in_waiting_room(view) else ""

    def equities(self, now: float) -> dict[int, float]:
        """At an all-in with cards to come: each seat's share of the pot."""
        live, board = self.view.live, self.motion.board(now)
        complete = len(board) == 5 or self.view.game.draws  # Nobody shows before the draw.
        if len(live) < 2 or complete or not all(seat.shown for seat in live):
            return {}
        if not self.motion.tempo:
            return {}  # The hand is over before anyone could read them.
        shares = _equity(tuple(face_up(seat.cards) for seat in live), board)
        return {seat.number: share for seat, share in zip(live, shares, strict=True)}

    def hand_name(self, now: float) -> str:
        """The name of the player's best hand so far."""
        me = self.view.me
        if not (me and me.live) or len(me.cards) < self.view.game.hole_cards:
            return ""
        if any(
            self.motion.progress((flip, me.number), now) < 0.5 for flip in ("flip", "drawn flip")
        ):
            return ""
        return hand_name(strength(self.motion.board(now) + face_up(me.cards)))

    def receive(self, delivery: Delivery, now: float) -> None:
        refused = isinstance(delivery, msg.Refusal) and delivery.code != Code.STALE_TURN
        if refused and isinstance(self._last_asked, msg.Discard):
            self.drawing.ask_again()
            self.choices.update(now)
        match delivery:
            case PlayerCheckpoint():
                self._restore(delivery)
            case msg.Welcome():
                self.view.player, self._past, self.stalled = delivery.player, delivery.latest, None
                self.addresses = tuple(" ".join(each.split()) for each in delivery.addresses)
                self.drawing.ask_again()
            case msg.Stalled():
                self.stalled = delivery.reason
                self.clock.stop(now)
            case SessionWarning():
                self.warning = delivery.text
            case Alarm():
                self.alarms.append(delivery.text)
                self.add_lines([Line(delivery.text, "result")])
                self.sounds.add(Sound.REFUSE)
            case msg.Events():
                self.clock.set(delivery.now, now)
                for entry in delivery.entries:
                    self.apply(entry, now)
            case msg.Refusal() if delivery.code == Code.STALE_TURN:
                self.choices.notify("Too late: the clock ran out.", now)
            case msg.Refusal() if not self._is_moot(delivery):
                self.choices.notify(delivery.reason, now)
            case SixmaxError():
                self.error = str(delivery)

    def update(self, settings: Settings, now: float) -> None:
        hand = self.view.hand
        self.motion.reduced = settings.reduced_motion
        self.choices.amounts = Amounts(hand.blinds.big if hand and settings.big_blinds else None)
        self.narrator.amounts = self.choices.amounts
        self.choices.update(now)
        if (notice := self.choices.notice(now)) and notice != self._notice:
            self.sounds.add(Sound.REFUSE)
        self._notice = notice
        if turn := self.choices.turn:
            left = whole_seconds(sum(self.clock.turn_left(now)))
            if turn.turn != self._alerted:
                self.sounds.add(Sound.TURN)
            elif left <= LOW_SECONDS and left != self._ticked:
                self.sounds.add(Sound.TICK)
            self._alerted, self._ticked = turn.turn, left
            if not self.stalled:
                self.drawing.watch_clock(left, now)

    def apply(self, entry: Entry, now: float) -> None:
        news = entry.n > self._past  # What is being caught up on neither moves nor sounds.
        if news:
            self.motion.follow(entry.event, now)
        self.past_hands.keep(entry)
        self.view.apply(entry)
        if not self.view.hosted:
            self.recent.add(entry)
        self.hand.follow(entry.event)
        self.moods.apply(entry.event)
        self.choices.update(now)
        if isinstance(entry.event, PotAwarded):
            self._note_result(entry.event)
        elif isinstance(entry.event, HandStarted):
            self.reshuffled_seats.clear()
            self.fan.forget()
        elif isinstance(entry.event, Reshuffled):
            seats = self.view.seats.items()
            self.reshuffled_seats = {
                n for n, seat in seats if len(seat.cards) == 5 and (seat.drew or not seat.live)
            }
        elif isinstance(entry.event, PlayerSeated):
            self.avatars.kind(self.view.seats[entry.event.seat])  # The same in every window.
        elif isinstance(entry.event, Said) and news:
            self.chat.hear(entry.event.player, entry.event.text, now)
        self.add_lines(self.narrator.narrate(entry.event))
        if news and self.motion.tempo and (sound := sound_of(entry.event, self.view)):
            self.sounds.add(sound)

    def _restore(self, saved: PlayerCheckpoint) -> None:
        assert saved.view.hand
        self.view.restore(saved.view)
        self.moods.restore(saved.morale)
        self.narrator.level = saved.view.hand.level.number
        for seat in sorted(self.view.seats.values(), key=lambda seat: seat.player):
            self.avatars.kind(seat)
        for said in saved.chat:
            self.add_lines(self.narrator.narrate(said))

    def _is_moot(self, refusal: msg.Refusal) -> bool:
        """A stall has a dialog of its own, and a hand may end just as a request sets off."""
        asked = self._last_asked
        by_a_menu = isinstance(asked, msg.Pause) and not self.view.hosted
        late = isinstance(asked, msg.Show | msg.Skip | msg.TakeHint) or by_a_menu
        return refusal.code == Code.STALLED or (refusal.code == Code.NOT_ALLOWED and late)

    def add_lines(self, lines: list[Line]) -> None:
        self.log += lines
        self.lines_logged += len(lines)
        self.chat.record([line for line in lines if line.tone == "chat"])

    def _note_result(self, award: PotAwarded) -> None:
        view, me = self.view, self.view.me
        self.result = " · ".join(filter(None, self.narrator.award(award)))
        self.result_unseen = not self.motion.tempo
        if me and me.cards:
            winner = view.seats[award.shares[0].seat]
            winning = () if winner is me else face_up(winner.cards)
            self.own_last_hand = LastHand(
                face_up(self.hand.order or me.cards), view.board, winning, self.result
            )
