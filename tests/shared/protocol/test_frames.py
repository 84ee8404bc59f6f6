import asyncio

import pytest
from websockets.asyncio.server import serve
from websockets.frames import Frame, Opcode

from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol import blocking
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.blocking import open_blocking
from sixmax_shared.protocol.codec import encode
from sixmax_shared.protocol.frames import (
    binary_frame,
    is_whole_messages,
    lone_message,
    payload_span,
)


def masked(payload, opcode=Opcode.BINARY, **bits):
    return Frame(opcode, payload, **bits).serialize(mask=True)


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 65_535, 65_536])
def test_frames_are_those_of_the_library(size, monkeypatch):
    payload = bytes(at % 251 for at in range(size))
    plain = Frame(Opcode.BINARY, payload).serialize(mask=False)
    assert binary_frame(payload) == plain
    ours = binary_frame(payload, masked=True)
    start, end = payload_span(b"xyz" + ours + b"more", 3)
    assert (end - start, end) == (size, 3 + len(ours))
    monkeypatch.setattr("secrets.token_bytes", lambda count: ours[start - 7 : start - 3])
    assert ours == masked(payload)
    assert lone_message(ours) == (payload if size < 126 else None)
    cuts = {*range(min(16, len(ours))), len(ours) - 1}
    assert not any(payload_span(ours[:cut]) for cut in cuts)


def test_only_one_whole_masked_binary_frame_is_a_lone_message():
    frame = masked(b"hello")
    others = [frame[:-1], frame + frame, binary_frame(b"hello you"), b"\xc2" + frame[1:]]
    others += [masked(b"hello", Opcode.TEXT), masked(b"hello", fin=False)]
    assert [lone_message(each) for each in others] == [None] * 6
    assert is_whole_messages(frame + masked(b"", Opcode.PING) + masked(bytes(300)))
    assert not is_whole_messages(frame + frame[:1])
    assert not is_whole_messages(frame + masked(b"hello", fin=False))


async def against(handler, client):
    """The client has a thread and a loop of its own, as it has a process."""

    async def connected(url):
        async with open_blocking(url) as connection:
            return await client(connection)

    async with asyncio.timeout(20), serve(handler, "127.0.0.1", 0, compression=None) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        return await asyncio.to_thread(asyncio.run, connected(url))


async def test_a_blocking_connection_gets_every_message_and_then_the_loss():
    sent, heard = [msg.Stalled("x" * size) for size in (1, 200, 100_000, 2)], []

    async def handler(socket):
        heard.append(await socket.recv())
        await (await socket.ping())
        for message in sent:
            await socket.send(encode(message))

    async def client(connection):
        await connection.send(msg.Ping())
        got = [await connection.receive() for _ in sent]
        with pytest.raises(ConnectionFailedError):
            await connection.receive()
        return got

    assert await against(handler, client) == sent
    assert heard == [encode(msg.Ping())]


async def test_a_ping_is_answered_while_the_bot_thinks(monkeypatch):
    monkeypatch.setattr(blocking, "_PONG_SECONDS", 0.001)
    ponged = []

    async def handler(socket):
        await socket.send(encode(msg.Stalled("early")))
        await (await socket.ping())
        ponged.append(True)
        await socket.wait_closed()

    async def client(connection):
        for _ in range(5000):
            if ponged:
                return await connection.receive()
            await asyncio.sleep(0.002)
        return None

    assert await against(handler, client) == msg.Stalled("early")


async def test_a_blocking_connection_reports_a_server_that_has_gone():
    async with serve(None, "127.0.0.1", 0) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    with pytest.raises(ConnectionFailedError, match="No server answers"):
        await open_blocking(url).__aenter__()
