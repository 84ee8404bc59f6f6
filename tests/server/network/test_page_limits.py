"""The limits on page requests, and what slow, broken or stray peers can do to a table."""

import asyncio
import contextlib
import gc
import itertools
import random
import socket
import ssl
import weakref

import pytest
from websockets.frames import Frame, Opcode

from sixmax_server.lobby import limits
from sixmax_server.network import listener, page, peers
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.codec import encode
from sixmax_shared.rules.table_rules import MAX_ENTRANTS
from tests.helpers.served_room import PATIENCE, until
from tests.helpers.web_requests import UPGRADE, dial, exchange, fetch, request

pytestmark = pytest.mark.timeout(PATIENCE)


@pytest.fixture
def remote(monkeypatch):
    """Loopback is limited as any other address is."""
    monkeypatch.setattr(limits, "is_local", lambda address: False)


@pytest.fixture
def connected(monkeypatch):
    """The server's end of each open connection."""
    every = peers.Peers()
    monkeypatch.setattr(listener, "Peers", lambda: every)
    return every._open


@pytest.fixture
def large(web):
    (web / "large.png").write_bytes(body := bytes(1_000_000))
    return body


async def stop_reading(server, tls, connected):
    """Asks for more than the system will buffer. Returns once the server is left with the rest."""
    before = set(connected)
    reader, writer = await dial(server.address, ssl=tls.client)
    writer.transport.pause_reading()
    await until(lambda: connected - before)
    [peer] = connected - before
    peer.tcp.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
    writer.write(request("/large.png"))
    await until(lambda: peer.tcp.get_write_buffer_size() or peer.tcp.is_closing())
    return reader, writer


async def hung_up(reader):
    with contextlib.suppress(ConnectionError):
        await reader.read()


def test_a_whole_field_at_one_address_can_load_the_page_six_phones_at_a_time():
    assert limits.PAGE_REQUESTS.burst >= MAX_ENTRANTS * 50
    assert limits.JOINS.burst > MAX_ENTRANTS
    assert limits.MAX_CONNECTIONS_PER_ADDRESS >= MAX_ENTRANTS + 6 * 6  # A browser opens six.


async def test_too_many_requests_cost_the_page_for_a_while_and_never_a_seat(
    with_page, remote, monkeypatch
):
    monkeypatch.setattr(limits, "PAGE_REQUESTS", limits.Rate(3, 1))
    async with with_page() as server:
        statuses = [(await fetch(server.address, path)).status for path in ("/", "/x", "/tv", "/")]
        assert statuses == [200, 404, 302, 429]
        assert (await fetch(server.address, "/health")).status == 200
        assert (await fetch(server.address, Origin="http://localhost", **UPGRADE)).status == 101
        server.clock.advance(1000)
        assert (await fetch(server.address)).status == 200


async def test_connections_count_before_they_have_sent_anything(
    with_page, tls, remote, connected, monkeypatch
):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_PER_ADDRESS", 2)
    async with with_page(tls.server) as server:
        silent = [await dial(server.address) for _ in range(2)]
        assert (await fetch(server.address, ssl=tls.client)).status == 503
        await until(lambda: len(connected) == 2)
        silent += [await dial(server.address) for _ in range(17)]
        await hung_up(silent[-1][0])
        assert len(connected) == 18
        for _, writer in silent:
            writer.close()
        await until(lambda: not connected)
        assert (await fetch(server.address, ssl=tls.client)).status == 200


async def test_a_request_has_a_limited_size(with_page):
    async with with_page() as server:
        for count, status in (2, 200), (3, 431):
            assert (await fetch(server.address, Cookie=["x" * 8000] * count)).status == status
        assert (await exchange(server.address, b"x" * 20_000)).status == 431


async def test_a_peer_that_is_slow_to_send_or_to_read_is_dropped(
    with_page, tls, large, connected, monkeypatch
):
    monkeypatch.setattr(peers, "REQUEST_SECONDS", 0.2)
    monkeypatch.setattr(listener, "REQUEST_SECONDS", 0.2)
    async with with_page(tls.server) as server:
        slow = [await stop_reading(server, tls, connected), await dial(server.address)]
        slow.append(await dial(server.address, ssl=tls.client))
        slow[-1][1].write(request()[:-2])
        async with asyncio.timeout(5):  # Half of what the library allows by default.
            await hung_up(slow[-1][0])
            await until(lambda: not connected)
        for _, writer in slow:
            writer.transport.abort()


async def test_a_slow_reader_has_longer_than_a_closing_socket(
    with_page, tls, large, connected, monkeypatch
):
    monkeypatch.setattr(listener, "_CLOSE_SECONDS", 0)
    async with with_page(tls.server) as server:
        reader, writer = await stop_reading(server, tls, connected)
        writer.transport.resume_reading()
        assert len((await reader.read()).partition(b"\r\n\r\n")[2]) == len(large)
        writer.close()


async def test_slow_peers_hold_up_neither_a_table_nor_the_servers_exit(
    with_page, tls, large, connected, monkeypatch
):
    for module in (peers, listener):
        monkeypatch.setattr(module, "REQUEST_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(listener, "_CLOSE_SECONDS", 0.05)
    async with with_page(tls.server, format="match", match_hands=5) as server:
        slow = [await stop_reading(server, tls, connected), await dial(server.address)]
        slow.append(await dial(server.address, ssl=tls.client))
        slow[-1][1].write(request()[:-2])
        players = [await server.client(ssl=tls.client) for _ in range(2)]
        for player, name in zip(players, ("Ann", "Bo"), strict=True):
            await player.send(msg.Join(msg.VERSION, name))
            await player.receive()
        while not server.room.finished.is_set():
            if turn := server.room.view.turn:
                latest = len(server.room.journal)
                await players[turn.seat].send(msg.Act(turn.turn, "fold"))
                await players[1 - turn.seat].read_to(latest + 1)
            server.clock.advance(1000)
        assert len(connected) >= len(slow)
    await until(lambda: not connected)
    for _, writer in slow:
        writer.transport.abort()


@pytest.mark.parametrize("path", ["/", "/qr.svg"])
async def test_the_tables_run_between_any_two_responses(with_page, monkeypatch, path):
    order, respond = [], page.file_response

    def noted(*arguments):
        order.append("response")
        asyncio.get_running_loop().call_soon(order.append, "tables")
        return respond(*arguments)

    monkeypatch.setattr(page, "file_response", noted)
    async with with_page() as server:
        await asyncio.gather(*(fetch(server.address, path) for _ in range(3)))
    assert order == ["response", "tables"] * 3


async def test_a_request_is_freed_without_the_garbage_collector(with_page, connected):
    async with with_page() as server:
        gc.disable()
        try:
            reader, writer = await dial(server.address)
            await until(lambda: connected)
            [protocol] = (weakref.ref(peer.protocol) for peer in connected)
            writer.write(request())
            await reader.read()
            writer.close()
            async with asyncio.timeout(5):
                await until(lambda: protocol() is None)
        finally:
            gc.enable()


def frame(opcode, data):
    return Frame(opcode, data).serialize(mask=True)


def client_hello():
    sent = ssl.MemoryBIO()
    client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with contextlib.suppress(ssl.SSLWantReadError):
        client.wrap_bio(ssl.MemoryBIO(), sent, server_hostname="den").do_handshake()
    return sent.read()


async def test_stray_requests_are_answered_or_dropped_without_a_traceback(with_page, tls):
    async with with_page(tls.server) as server:
        for sent, status in [
            (request() * 2, 200),
            (request() + frame(Opcode.CLOSE, b"\x03\xe8"), 200),
            (request() + frame(Opcode.PING, b""), 200),
            (request(**UPGRADE) + b"junk", 101),
            (request(Upgrade="h2c", Connection="Upgrade, HTTP2-Settings"), 200),
            (request(Upgrade="websocket", Connection="\xff"), 400),
            (request(**UPGRADE, Sec_WebSocket_Protocol="\xff,"), 400),
            (request("/", "POST", **UPGRADE), 405),
            (request(Accept_Encoding=["\xff", ""], If_None_Match=['"', "W/"]), 200),
            (request(Host="\xff"), 400),
            (request("/link?%ff=%&&=;"), 200),
            (request("/", "POST", Content_Length="2") + b"{}", None),
            (b"GET / HTTP/1.0\r\n\r\n", 400),
            (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", None),
            (b"GET /\xff HTTP/1.1\r\n\r\n", None),
            (b"\n", None),
            (client_hello(), None),
        ]:
            assert (await exchange(server.address, sent, ssl=tls.client)).status == status, sent
        if tls.server:
            assert (await fetch(server.address)).status is None


@pytest.mark.slow
async def test_requests_that_are_damaged_or_cut_short_leave_nothing_behind(
    with_page, tls, connected
):
    rng = random.Random(3)
    sound = request(), request("/link?table=1"), request(Origin="http://localhost", **UPGRADE)
    async with with_page(tls.server) as server:
        for whole, _ in itertools.product((*sound, client_hello()), range(40)):
            sent = bytearray(whole + rng.randbytes(rng.choice([0, 9])))
            sent[rng.randrange(len(sent))] = rng.randrange(256)
            _, writer = await dial(server.address, ssl=None if whole[0] == 22 else tls.client)
            writer.write(sent[: rng.choice([None, None, rng.randrange(len(sent))])])
            for _ in range(rng.randrange(8)):
                await asyncio.sleep(0)
            rng.choice([writer.close, writer.transport.abort])()
        assert (await fetch(server.address, ssl=tls.client)).status == 200
        await until(lambda: not connected)


async def test_a_frame_that_comes_with_the_handshake_is_not_lost(with_page, tls):
    async with with_page(tls.server) as server:
        reader, writer = await dial(server.address, ssl=tls.client)
        writer.write(request(**UPGRADE) + frame(Opcode.BINARY, encode(msg.Ping())))
        assert (await reader.readuntil(encode(msg.Pong()))).startswith(b"HTTP/1.1 101")
        writer.transport.abort()


async def test_the_server_hears_the_answer_to_its_close(with_page, tls, connected):
    async with with_page(tls.server) as server:
        await server.client(ssl=tls.client)
        [peer] = connected
    assert peer.close_code == 1001
