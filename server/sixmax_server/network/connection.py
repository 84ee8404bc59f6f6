"""One client's socket: reads its requests and sends it the journal, redacted."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Sequence

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import OPEN

from sixmax_server.lobby import limits
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.lobby import Admission, Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.redaction import redact_all
from sixmax_shared.errors import Code, RefusedError, StoreError
from sixmax_shared.protocol import codec
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.frames import binary_frame
from sixmax_shared.rules import events as ev
from sixmax_shared.view.seat import Seat

MAX_UNSENT_REPLIES = 256
JOIN_SECONDS = 30
SEND_SECONDS = 30
_ACTION_EARNS = 4  # An accepted action refunds this many messages, for fast games.
_LISTING_COSTS = 50
_LAST_PAGES = 16  # Of a game's unsent events, before its rematch takes its place.
_END_HOLD = frozenset({ev.HandEnded, ev.GameEnded, ev.RebuyOffered, ev.PlayerLeft})


class _FrameCache:
    """Caches the last encoded message, since a table's seats are usually sent the same one."""

    def __init__(self) -> None:
        self._last: tuple[msg.ServerMessage, bytes] | None = None

    def __call__(self, message: msg.ServerMessage) -> bytes:
        if self._last is None or self._last[0] != message:
            self._last = message, codec.encode(message)
        return self._last[1]


class _DueCache:
    """Whose holds these entries end: those of the players to act, or with None, everyone's.

    It keeps the last answer, since each of a table's connections asks in turn.
    """

    def __init__(self) -> None:
        self._entries: Sequence[ev.Entry] = ()
        self._players: set[int] | None = set()

    def players(self, entries: Sequence[ev.Entry], room: Room) -> set[int] | None:
        if entries is not self._entries:
            self._entries, self._players = entries, set()
            for entry in entries:
                if type(event := entry.event) in _END_HOLD:
                    self._players = None
                    break
                if type(event) is ev.TurnStarted and (seat := room.view.seats.get(event.seat)):
                    self._players.add(seat.player)
        return self._players


_frame, _due = _FrameCache(), _DueCache().players


def _ends_hold(entries: Sequence[ev.Entry], me: Seat | None) -> bool:
    """For one of many tables, whose viewers are each sent other entries."""
    return any(
        type(event := entry.event) in _END_HOLD
        or (type(event) is ev.TurnStarted and me is not None and event.seat == me.number)
        for entry in entries
    )


class Connection:
    """Keeps the client's position in the journal, and not a queue of events.

    A slow reader therefore costs no memory and cannot hold up the table.
    """

    def __init__(
        self,
        socket: ServerConnection,
        lobby: Lobby,
        address: str,
        in_json: bool = False,
        private: bool = False,
    ) -> None:
        """A `private` server is on a loopback port of its own choosing, with no page."""
        self._private = private
        self._socket = socket
        self._lobby = lobby
        self._address = address
        self._encode = codec.encode_json if in_json else _frame
        self._decode = codec.decode_client_json if in_json else codec.decode_client
        self._limiter = limits.RateLimiter(limits.MESSAGES)
        self._admission: Admission | None = None
        self._hold = self.follows_rematch = self.cut_off = False
        self._sent = 0  # The number of the last entry sent.
        self._events_due = self._promised_more = False
        self._dismissed = False
        self._replies: deque[msg.ServerMessage] = deque()
        self._wake = asyncio.Event()
        self._idle = False  # Whether the writer has sent all that there was.

    async def run(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            with contextlib.suppress(ConnectionClosed, TimeoutError):
                async with asyncio.timeout(JOIN_SECONDS) as join_timeout:
                    async for frame in self._socket:
                        self.take(frame)
                        if self._admission:
                            join_timeout.reschedule(None)
                        if self._replies:
                            await asyncio.sleep(0)  # A burst of frames must not starve the writer.
        finally:
            writer.cancel()
            self.cut_off = self._socket.close_code == CloseCode.ABNORMAL_CLOSURE
            self.detach()

    def detach(self) -> None:
        if self._admission:
            self._admission.room.detach(self._admission.member, self)

    def on_entries(self, entries: Sequence[ev.Entry]) -> None:
        assert self._admission
        room, player = self._admission.room, self._admission.member.player
        held = self._hold and not self._promised_more
        if room.audience:
            entries = room.audience.select(entries, player)
            if held and not _ends_hold(entries, room.view.entrant(player)):
                return
        elif held and (due := _due(entries, room)) is not None and player not in due:
            return
        if entries:
            self._events_due = True
            # Waking the writer costs more than the send itself, so a client that keeps up skips it.
            direct = self._idle and not self._wake.is_set()
            if direct and not self._socket.transport.get_write_buffer_size():
                message = self.next_message()
                assert message
                self._send_now(self._encode(message))
            if self._events_due:
                self._wake.set()

    def _send_now(self, payload: bytes | str) -> None:
        if isinstance(payload, str):
            broadcast([self._socket], payload)
        elif self._socket.protocol.state is OPEN:
            self._socket.transport.write(binary_frame(payload))

    def on_stall(self, reason: str | None) -> None:
        self._events_due |= reason is None  # Even an empty page sets the client's clock going.
        self._reply(msg.Stalled(reason))

    def disconnect(self, code: str, reason: str) -> None:
        if code in (Code.KICKED, Code.BANNED) and self._events_due:
            self._reply(self._next_page())  # For the player's history.
        self._dismissed = True
        self._reply(msg.Refusal(code, reason))

    def on_rematch_asked(self, asked: msg.RematchAsked) -> None:
        self._reply(asked)

    def on_rematch(self, room: Room) -> Member | None:
        assert self._admission
        old, member, welcome = self._admission
        with contextlib.suppress(StoreError):
            for _ in range(_LAST_PAGES):
                if self._events_due:
                    self._reply(self._next_page())
        self._events_due = False
        if self._dismissed or not self.follows_rematch:
            self._dismissed = True
            self._wake.set()
            return None
        room.credentials.issue(member, welcome.token)  # The owner's is in no event.
        join = msg.Join(msg.VERSION, token=welcome.token, watch=True, game_id=old.view.game_id)
        try:
            self._welcome(self._lobby.admit_to(welcome.table, join, member, self._address), 0)
        except RefusedError as refusal:
            self.disconnect(str(refusal.code), refusal.reason)
            return None
        return member

    def take_at_once(self, frame: bytes) -> bool:
        """Not before the join, which `run` times, nor while the writer is owed a chance to run."""
        if self._admission is None or self._replies:
            return False
        self.take(frame)
        return True

    def take(self, frame: bytes | str) -> None:
        if self._dismissed:
            return
        now, cost = self._lobby.clock.now(), 1
        if self._limiter.is_spent(None, now):
            self.disconnect(Code.TOO_FAST, "Too many messages: connect again, and send fewer.")
            return
        try:
            message = self._decode(frame)
            if isinstance(message, msg.Join):
                self._join(message)
            elif isinstance(message, msg.ListTables):
                cost = _LISTING_COSTS
                self._reply(self._lobby.listing())
            elif isinstance(message, msg.Ping):
                self._reply(msg.Pong())
            elif self._admission:
                self._admission.room.ask(self._admission.member.player, message)
                if isinstance(message, msg.Answer):
                    cost = -_ACTION_EARNS
                elif self._admission.room.on_fault and isinstance(message, msg.Fault):
                    cost = 0  # The arena's own bots, which may have a note for every event.
            else:
                raise RefusedError(Code.NOT_JOINED, "Send `join` first.")
        except RefusedError as refusal:
            self._reply(msg.Refusal(str(refusal.code), refusal.reason))
        self._limiter.charge(None, now, cost)

    def _join(self, join: msg.Join) -> None:
        if self._admission:
            raise RefusedError(Code.ALREADY_JOINED, "This connection already has a seat.")
        admission = self._lobby.admit(join, self._address)
        self._hold, self.follows_rematch = join.hold, join.rematch
        self._welcome(admission, join.since)
        admission.room.attach(admission.member, self)

    def _welcome(self, admission: Admission, since: int) -> None:
        self._admission = room, _, welcome = admission
        self._sent = 0 if welcome.rewound else min(max(since, 0), len(room.journal))
        self._events_due = True
        self._reply(welcome)

    def _reply(self, reply: msg.ServerMessage) -> None:
        self._replies.append(reply)
        self._wake.set()
        if len(self._replies) > MAX_UNSENT_REPLIES:
            self._dismissed = True
            self._socket.transport.abort()

    def next_message(self) -> msg.ServerMessage | None:
        if self._replies:
            return self._replies.popleft()
        return self._next_page() if self._events_due and not self._dismissed else None

    def _next_page(self) -> msg.Events:
        assert self._admission
        room, member, _ = self._admission
        all_cards = self._private and room.shows_all_cards_to(member.player)
        page, latest = room.entries_after(self._sent), room.view.n  # Some may be being saved.
        self._sent += len(page)
        if audience := room.audience:
            page, latest = audience.page(page, member.player), audience.latest_for(member.player)
        self._events_due = self._sent < len(room.journal)
        self._promised_more = self._events_due or self._sent < latest
        entries = tuple(redact_all(page, member.player, all_cards))
        return msg.Events(entries, room.playing_time(), self._promised_more)

    async def _write(self) -> None:
        try:
            while not self._dismissed:
                self._idle = True
                await self._wake.wait()
                self._idle = False
                self._wake.clear()
                while message := self.next_message():
                    async with asyncio.timeout(SEND_SECONDS):
                        await self._socket.send(self._encode(message))
                    if self._events_due:
                        await asyncio.sleep(0)  # A long catch-up must not hold up other tables.
            await self._socket.close()
        except (ConnectionClosed, TimeoutError, StoreError):
            # A peer that stopped reading would hang a polite close too.
            self._socket.transport.abort()
