"""The table model, with what only the window needs: animation, sounds, the log and controls."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from sixmax_client.art.sounds import Sound
from sixmax_client.connection.session import Alarm, Delivery, PlayerCheckpoint, Sendable
from sixmax_client.model.table_model import TableModel
from sixmax_client.play.announcements import Announcements
from sixmax_client.play.avatars import Avatars
from sixmax_client.play.choices import Choices
from sixmax_client.play.drawing import Drawing
from sixmax_client.play.fan import Fan
from sixmax_client.play.motion import Motion
from sixmax_client.play.own_hand import OwnHand
from sixmax_client.play.past_hands import PastHands
from sixmax_client.play.seat_changes import SeatChanges
from sixmax_client.preferences.settings import Settings
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.hand_label import hand_label
from sixmax_client.wording.learning.ratings import opening_lines
from sixmax_client.wording.narration import Line, Narrator
from sixmax_client.wording.phrases import whole_seconds
from sixmax_client.wording.window.table import HAND_IN_PLAY, TOO_LATE
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.errors import Code
from sixmax_shared.learning.results import GameStakes
from sixmax_shared.odds.equity import showdown_equity
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

_LOG_LINES, _CHAT_LINES = 5000, 1000
_BUBBLE_SECONDS = 6
LOW_SECONDS = 5

_equity = lru_cache(maxsize=4)(showdown_equity)


class LastHand(NamedTuple):
    cards: Cards
    board: Cards
    winning: Cards  # The hole cards that took the main pot, if they are another player's.
    result: str


class Log(deque[Line]):
    added = 0  # Including the lines that have been dropped from the start.

    def add(self, lines: list[Line]) -> None:
        self.extend(lines)
        self.added += len(lines)


class Game(TableModel):
    def __init__(self, send: Callable[[Sendable], None], local: bool = False) -> None:
        super().__init__(send, local)
        self.choices = Choices(self)
        self.hand = OwnHand(self.view)
        self.fan = Fan(self.hand)
        self.drawing = Drawing(self.hand, self.choices)
        self.motion = Motion(self.view)
        self.narrator = Narrator(self.view, spoken=False)
        self.log, self.chat = Log(maxlen=_LOG_LINES), Log(maxlen=_CHAT_LINES)
        self.past_hands = PastHands(self.view)
        self.avatars = Avatars(self.view)
        self.announcements = Announcements(self.view)
        self.seat_changes = SeatChanges(self.view)
        self.sounds: set[Sound] = set()  # For the window to play and clear.
        self.result = ""  # Who won the last pot, and why.
        self.result_unseen = False  # It went by with no pause to read it.
        self.own_last_hand: LastHand | None = None
        self.reshuffled_seats: set[int] = set()  # Their cards went from the muck into the deck.
        self.unknown_stacks: set[int] = set()  # Seats whose stacks a replayed hand does not record.
        self.cashed_out: set[int] = set()  # Seats, in a replayed hand from a poker site.
        self.has_rematch = False  # Another Game has taken over the table.
        self._last_said: dict[int, tuple[str, float]] = {}  # By player, with when.
        self._alerted_turn = 0
        self._ticked_second: int | None = None
        self._notice = ""
        self._has_caught_up = False

    @property
    def addresses(self) -> tuple[str, ...]:
        addresses = self.welcome.addresses if self.welcome else ()
        return tuple(" ".join(each.split()) for each in addresses)

    @property
    def on_break(self) -> bool:
        """Whether a break has begun and this table's hand is over. The felt is then bare."""
        field = self.view.field
        return bool(field and field.break_until and not (self.view.in_hand or self.view.finished))

    def equities(self, now: float) -> dict[int, float]:
        """At an all-in with cards to come: each seat's share of the pot."""
        live, board = self.view.live, self.motion.board(now)
        complete = len(board) == 5 or self.view.game.draws  # Nobody shows before the draw.
        if self.view.other_boards:
            return {}  # Those of one board would mislead.
        if len(live) < 2 or complete or not all(seat.shown for seat in live):
            return {}
        if not self.motion.tempo:
            return {}  # The hand is over before anyone could read them.
        shares = _equity(tuple(face_up(seat.cards) for seat in live), board)
        return {seat.number: share for seat, share in zip(live, shares, strict=True)}

    def hand_name(self, now: float) -> str:
        """The name of the player's best hand so far."""
        me = self.view.me
        if self.on_break or not (me and me.live) or len(me.cards) < self.view.game.hole_cards:
            return ""
        if self.view.other_boards or None in me.cards:
            return ""
        flips = ("flip", me.number), ("drawn flip", me.number)
        if any(self.motion.progress(flip, now) < 0.5 for flip in flips):
            return ""
        return hand_label(face_up(me.cards), self.motion.board(now), self.hand.will_draw)

    def bubble_of(self, player: int, now: float) -> str:
        text, when = self._last_said.get(player, ("", now))
        return text if now - when < _BUBBLE_SECONDS else ""

    def receive(self, delivery: Delivery, now: float) -> None:
        super().receive(delivery, now)
        match delivery:
            case PlayerCheckpoint():
                self.narrator.resume()
                for seat in sorted(self.view.seats.values(), key=lambda seat: seat.player):
                    self.avatars.kind(seat)
                for said in delivery.chat:
                    self.add_lines(self.narrator.narrate(said))
            case GameStakes():
                self.add_lines([Line(text, "result") for text in opening_lines(delivery)])
            case Alarm():
                self.add_lines([Line(delivery.text, "result")])
                self.sounds.add(Sound.REFUSE)
            case msg.Refusal(code=Code.STALE_TURN):
                self.choices.notify(TOO_LATE, now)
            case msg.Refusal() if not self._needs_no_notice(delivery):
                self.choices.update(now)  # A reopened turn would clear the notice.
                self.choices.notify(delivery.reason, now)

    def reopen_turn(self) -> None:
        super().reopen_turn()
        self.hand.committed, self.choices.seen_turn = False, 0

    def update(self, settings: Settings, now: float) -> None:
        hand = self.view.hand
        self.motion.reduced = settings.reduced_motion
        self.choices.amounts = Amounts(hand.blinds.big if hand and settings.big_blinds else None)
        self.narrator.amounts = self.choices.amounts
        self.choices.offered.presets, self.avatars.chosen = settings.presets, settings.avatar
        self.choices.update(now)
        if (notice := self.choices.notice(now)) and notice != self._notice:
            self.sounds.add(Sound.REFUSE)
        self._notice = notice
        if sound := self.announcements.update(now):
            self.sounds.add(sound)
        if turn := self.choices.turn:
            left = whole_seconds(sum(self.clock.turn_left(now)))
            if turn.turn != self._alerted_turn:
                self.sounds.add(Sound.TURN)
            elif left <= LOW_SECONDS and left != self._ticked_second:
                self.sounds.add(Sound.TICK)
            self._alerted_turn, self._ticked_second = turn.turn, left
            if not self.stalled:
                self.drawing.watch_clock(left, now)

    def apply(self, entry: ev.Entry, now: float) -> None:
        repeated = entry.n <= self.view.shown_until
        live = entry.n > self.events_at_joining and not repeated  # Else no animation or sound.
        if live:
            self.motion.apply(entry.event, now)
        self.past_hands.add(entry)
        super().apply(entry, now)
        self.hand.apply(entry.event)
        self.choices.update(now)
        if live and self.view.field:
            self.seat_changes.apply(self.view.field, entry.event, now)
        if live or self._has_caught_up:  # One who was cut off is still told of a move.
            self.announcements.apply(entry.event)
        self._has_caught_up |= self.caught_up
        if isinstance(entry.event, ev.TableShown):
            self._forget_table(now)
        elif isinstance(entry.event, ev.PotAwarded):
            self._record_result(entry.event)
        elif isinstance(entry.event, ev.SideMoneyPaid):
            self.result = self.narrator.narrate(entry.event)[0].text.removesuffix(".")
            self.cashed_out |= {entry.event.seat} if entry.event.cashed_out else set()
        elif isinstance(entry.event, ev.HandStarted):
            self.reshuffled_seats.clear()
            self.fan.reset()
        elif isinstance(entry.event, ev.Reshuffled):
            seats = self.view.seats.items()
            self.reshuffled_seats = {
                n for n, seat in seats if len(seat.cards) == 5 and (seat.drew or not seat.live)
            }
        elif isinstance(entry.event, ev.PlayerSeated):
            self.avatars.seat(self.view.seats[entry.event.seat])
        elif isinstance(entry.event, ev.Said) and live:
            self._last_said[entry.event.player] = entry.event.text, now
        if not repeated:
            self.add_lines(self.narrator.narrate(entry.event))
        elif isinstance(entry.event, ev.HandStarted):
            self.add_lines([Line(HAND_IN_PLAY.format(hand=entry.event.hand), "heading")])
        if live and self.motion.tempo and (sound := _sound_of(entry.event, self.view)):
            self.sounds.add(sound)

    def _forget_table(self, now: float) -> None:
        self.motion.stop()
        self.fan.reset()
        self.seat_changes.clear()
        self.choices.notify("", now)
        self.reshuffled_seats.clear()
        self.result, self.result_unseen = "", False

    def _needs_no_notice(self, refusal: msg.Refusal) -> bool:
        """A stall has a dialog of its own, and a hand may end just as a request is sent."""
        request = self.last_request
        by_a_menu = isinstance(request, msg.Pause) and not self.view.hosted
        late = isinstance(request, msg.Show | msg.Skip | msg.TakeHint) or by_a_menu
        return refusal.code == Code.STALLED or (refusal.code == Code.NOT_ALLOWED and late)

    def add_lines(self, lines: list[Line]) -> None:
        self.log.add(lines)
        self.chat.add([line for line in lines if line.tone == "chat"])

    def _record_result(self, award: ev.PotAwarded) -> None:
        view, me = self.view, self.view.me
        self.result = " · ".join(filter(None, self.narrator.award(award)))
        self.result_unseen = not self.motion.tempo
        if me and me.cards and view.dealt_in(me):
            winner = view.seats[award.shares[0].seat]
            winning = () if winner is me else face_up(winner.cards)
            cards = face_up(self.hand.order or me.cards)
            self.own_last_hand = LastHand(cards, view.board, winning, self.result)


def _sound_of(event: ev.Event, view: TableView) -> Sound | None:
    match event:
        case ev.HoleDealt() | ev.ButtonDrawn() | ev.Drew():
            return Sound.DEAL
        case ev.BoardDealt() | ev.OtherBoardDealt() | ev.Shown():
            return Sound.FLIP
        case ev.Acted(move="fold") | ev.Mucked():
            return Sound.FOLD
        case ev.Discarded():
            return Sound.FOLD if event.cards else Sound.CHECK  # Standing pat is a tap on the table.
        case ev.Reshuffled():
            return Sound.SHUFFLE
        case ev.Acted(move="check"):
            return Sound.CHECK
        case ev.Acted():
            return Sound.CHIPS
        case ev.PotAwarded() if any(view.seats[each.seat] is view.me for each in event.shares):
            return Sound.WIN
        case ev.RebuyOffered() if view.seats[event.seat] is view.me:
            return Sound.TURN
        case ev.BetsCollected() | ev.PotAwarded():
            return Sound.COLLECT
    return None
