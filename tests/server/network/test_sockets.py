"""The server, over real sockets."""

import asyncio
import contextlib
import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sixmax_server.network import connection
from sixmax_server.network.listener import bind
from sixmax_server.redaction import redact
from sixmax_shared.config.setup import LOOPBACK
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.codec import encode
from sixmax_shared.protocol.frames import binary_frame
from sixmax_shared.protocol.messages import VERSION, Act, Join, Pause, Refusal, Welcome
from sixmax_shared.rules import events as ev
from tests.helpers.frames import MALFORMED
from tests.helpers.served_room import PATIENCE, served, until


@pytest.fixture(autouse=True)
def no_traceback(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


async def heads_up(server, **join):
    """The first to act, then the other."""
    players = [await server.seated("Ann", **join), await server.seated("Bo", **join)]
    return players[:: -1 if server.room.table.view.turn.seat else 1]


async def test_the_game_starts_when_full_and_each_player_is_sent_only_their_own_cards():
    async with served() as server:
        ann = await server.seated("Ann")
        assert ann.welcome == Welcome(VERSION, 1, 1, 0, ann.welcome.token, latest=3, game_id="test")
        assert not server.room.view.started
        bo = await server.seated("Bo")
        for player in (ann, bo):
            await player.read_to(len(server.room.journal))
            mine = player.welcome.player
            assert player.entries == [redact(e, mine) for e in server.room.journal.after(0)]
            dealt = [e.event for e in player.entries if isinstance(e.event, ev.HoleDealt)]
            assert [each.player for each in dealt if None not in each.cards] == [mine]


async def test_an_action_counts_once_however_its_bytes_arrive():
    async with served() as server:
        players, view = await heads_up(server), server.room.view
        by_seat = {player.welcome.seat: player.socket for player in players}
        for way in ("whole", "split", "whole", "fragments", "whole", "whole"):
            turn = view.turn
            socket, payload = by_seat[turn.seat], encode(Act(turn.turn, "call"))
            if way == "split":
                frame = binary_frame(payload, masked=True)
                socket.transport.write(frame[:9])
                await asyncio.sleep(0.01)
                socket.transport.write(frame[9:])
            else:
                await socket.send(payload if way == "whole" else [payload[:5], payload[5:]])
            await until(lambda turn=turn: view.turns > turn.turn)
        assert len(view.actions) == 6


async def test_a_frame_inside_another_message_is_no_action():
    async with served() as server:
        (first, _), turn = await heads_up(server), server.room.view.turn
        inner = binary_frame(encode(Act(turn.turn, "call")), masked=True)
        first.socket.transport.write(bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0]))
        await asyncio.sleep(0.01)
        first.socket.transport.write(inner)
        while not isinstance(await first.receive(), Refusal):
            assert server.room.view.turn is turn
        assert server.room.view.turn is turn


async def test_a_refused_join_has_its_code_and_takes_no_seat():
    async with served() as server:
        ann, stranger = await server.seated("Ann"), await server.client()
        for message, code in [
            (Act(1, "fold"), "not_joined"),
            (Join(VERSION + 1, "Bo"), "version"),
            (Join(VERSION, "Bo", table=9), "no_such_table"),
            (Join(VERSION, "Bo", bot="safe"), "table_full"),
            (Join(VERSION, "\x1b[2J"), "bad_name"),
            (Join(VERSION, " aNN "), "name_taken"),
            (Join(VERSION, token="guéss"), "bad_token"),
        ]:
            assert await stranger.refusal(message) == code
        assert await ann.refusal(Join(VERSION, "Cy")) == "already_joined"
        assert (await server.seated("Bo")).welcome.seat == 1
        assert await stranger.refusal(Join(VERSION, "Di")) == "table_full"


async def test_a_refused_request_has_its_code_and_changes_nothing():
    async with served() as server:
        first, other = await heads_up(server)
        guest = first if first.welcome.seat else other
        before = len(server.room.journal), server.room.table.next_deadline
        server.clock.advance(20_000)
        for player, message, code in [
            (other, Act(1, "fold"), "out_of_turn"),
            (first, Act(2**64 - 1, "fold"), "out_of_turn"),
            (first, Act(1, "check"), "cannot_check"),
            (first, Act(1, "raise", -(2**63)), "raise_too_small"),
            (first, Act(1, "raise", 2**64 - 1), "raise_too_large"),
            (guest, Pause(True), "not_allowed"),
            *((first, frame, "malformed") for frame in MALFORMED.values()),
        ]:
            assert await player.refusal(message) == code
        assert (len(server.room.journal), server.room.table.next_deadline) == before
        await first.send(Act(1, "raise", 1500))
        assert await first.refusal(Act(1, "raise", 1500)) == "stale_turn"
        assert await other.refusal(Act(2, "raise", 3000)) == "cannot_raise"


async def test_the_clock_folds_a_silent_player():
    async with served() as server:
        _, other = await heads_up(server)
        asked = len(server.room.journal)
        server.clock.advance(60_000)
        await other.read_to(asked + 1)
        assert (other.entries[asked].at, other.entries[asked].event.timed_out) == (60_000, True)


async def test_a_token_takes_the_seat_over_and_since_resumes_the_events():
    async with served() as server:
        first, _ = await heads_up(server)
        again = await server.seated(token=first.welcome.token, since=5)
        assert again.welcome.player == first.welcome.player
        while not isinstance(farewell := await first.receive(), Refusal):
            pass
        assert farewell.code == "replaced"
        await asyncio.wait_for(first.socket.wait_closed(), PATIENCE)
        await again.send(Act(1, "call"))
        await again.read_to(first.entries[-1].n + 1)
        assert again.entries[: len(first.entries) - 5] == first.entries[5:]


@pytest.mark.slow
async def test_a_long_game_is_caught_up_in_pages():
    async with served(format="match", match_hands=150) as server:
        first, _ = await heads_up(server)
        server.clock.advance(10**9)
        again = await server.seated(token=first.welcome.token, since=-3)
        while (await again.receive()).more:
            pass
        assert [entry.n for entry in again.entries] == list(range(1, len(server.room.journal) + 1))
        assert len(again.entries) > 1500


async def test_held_events_come_at_the_players_turn_and_at_the_end_of_the_hand():
    async with served(people=3, time_bank_ms=0) as server:
        players = [await server.seated(name, hold=True) for name in ("Ann", "Bo", "Cy")]
        big_blind = players[server.room.table.view.hand.big_blind_seat]
        await big_blind.receive()
        server.clock.advance(30_000)
        assert await big_blind.refusal(Act(1, "fold")) == "stale_turn"
        assert not any(isinstance(entry.event, ev.Acted) for entry in big_blind.entries)
        server.clock.advance(30_000)
        assert any(isinstance(e.event, ev.HandEnded) for e in (await big_blind.receive()).entries)


async def test_an_oversize_frame_closes_that_connection_alone():
    async with served() as server:
        first, other = await heads_up(server)
        await other.send(bytes(4097))
        await asyncio.wait_for(other.socket.wait_closed(), PATIENCE)
        assert other.socket.close_code == 1009
        assert await first.refusal(Act(1, "check")) == "cannot_check"


async def test_a_web_page_cannot_connect():
    async with served() as server:
        with pytest.raises(InvalidStatus, match="403"):
            await server.client(origin="http://localhost")


async def test_a_client_that_never_joins_is_dropped(monkeypatch):
    monkeypatch.setattr(connection, "JOIN_SECONDS", 0)
    async with served() as server:
        with pytest.raises(ConnectionClosed):
            await (await server.client()).receive()


async def stall(server, player):
    """Stop reading, and play until the server has long been unable to send to this player."""
    player.socket.transport.pause_reading()
    # A size that is set does not grow, and so take more of what the server has waiting.
    own = player.socket.transport.get_extra_info("socket")
    own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
    viewer = server.room.viewers[player.welcome.player]
    theirs = viewer._socket
    theirs.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

    def play_on():
        server.clock.advance(120_000)
        return theirs.transport.get_write_buffer_size() > 32_768 or theirs.transport.is_closing()

    await until(play_on)
    return theirs.transport


@pytest.mark.slow
async def test_a_reader_that_stops_holds_up_neither_the_table_nor_the_servers_exit(monkeypatch):
    monkeypatch.setattr(connection, "SEND_SECONDS", 10 * PATIENCE)
    async with asyncio.timeout(PATIENCE), served(format="match", match_hands=10**6) as server:
        stalled, other = await heads_up(server)
        transport = await stall(server, stalled)
        buffered = transport.get_write_buffer_size()
        server.clock.advance(60_000)
        await other.read_to(len(server.room.journal))
        assert transport.get_write_buffer_size() <= buffered


@pytest.mark.slow
async def test_a_reader_that_stops_is_dropped(monkeypatch):
    monkeypatch.setattr(connection, "SEND_SECONDS", 0.05)
    async with served(format="match", match_hands=10**6) as server:
        stalled, _ = await heads_up(server)
        await until((await stall(server, stalled)).is_closing)
        assert (
            await server.seated(token=stalled.welcome.token)
        ).welcome.player == stalled.welcome.player


@pytest.mark.slow
async def test_a_client_that_sends_without_reading_is_dropped():
    async with served(format="match", match_hands=10**6) as server:
        stalled, _ = await heads_up(server)
        transport = await stall(server, stalled)
        with contextlib.suppress(ConnectionClosed):
            for _ in range(2 * connection.MAX_UNSENT_REPLIES):
                await stalled.send(b"?")
        await until(transport.is_closing)
        assert not server.room.finished.is_set()


async def test_a_taken_port_is_named():
    async with served() as server:
        with pytest.raises(InputError, match="is taken"):
            bind(LOOPBACK, urlsplit(server.address).port)


async def test_small_messages_are_not_held_back():
    async with served() as server:
        await server.seated("Ann")
        theirs = server.room.viewers[1]._socket.transport.get_extra_info("socket")
        assert theirs.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("closes", [True, False])
async def test_a_connection_knows_whether_it_was_closed_or_cut_off(closes):
    async with served() as server:
        player = await server.seated("Ann")
        [connection] = server.room.viewers.values()
        await player.socket.close() if closes else player.socket.transport.abort()
        await until(lambda: not server.room.viewers)
        assert connection.cut_off != closes
