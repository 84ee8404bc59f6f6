import socket

import pytest
from websockets.asyncio.server import serve

from sixmax_shared.errors import ConnectionFailedError, InputError, RefusedError
from sixmax_shared.protocol.addresses import server_url
from sixmax_shared.protocol.messages import VERSION, Join
from tests.helpers.served_room import served, take_seat

ANN = Join(VERSION, "Ann")


@pytest.fixture
def deaf_address():
    """A loopback port that this test holds and does not listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Den ", "ws://den:4061"),
        ("den.local:5", "ws://den.local:5"),
        ("ws://den:5/", "ws://den:5"),
        ("WSS://den", "wss://den:4061"),
        ("http://10.0.0.2:5", "ws://10.0.0.2:5"),
        ('"10.0.0.2:5"', "ws://10.0.0.2:5"),
        ("::1", "ws://[::1]:4061"),
        ("ws://fd00::2", "ws://[fd00::2]:4061"),
        ("ws://[fe80::1%25eth0]", "ws://[fe80::1%eth0]:4061"),
        ("[::1]", "ws://[::1]:4061"),
        ("[::1]:5", "ws://[::1]:5"),
    ],
)
def test_an_address_may_leave_out_its_scheme_and_port(typed, url):
    assert server_url(typed) == url


@pytest.mark.parametrize(
    "typed", ["", "ftp://den", "den:0", "den:99999", "a b", "a..b", "me@den", "[::1"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(InputError, match="is not an address"):
        server_url(typed)


async def test_a_proxy_in_the_environment_is_not_used(monkeypatch, deaf_address):
    for name in ("HTTP_PROXY", "http_proxy", "https_proxy", "ws_proxy"):
        monkeypatch.setenv(name, f"http://{deaf_address}")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    async with served() as server, take_seat(server.address, ANN) as link:
        assert link.welcome.seat == 0


async def test_a_missing_server_is_named(deaf_address):
    with pytest.raises(ConnectionFailedError, match=deaf_address):
        async with take_seat(deaf_address, ANN):
            pass


async def test_losing_the_seat_to_a_newer_connection_is_an_error():
    async with served() as server, take_seat(server.address, ANN) as link:
        await link.receive()
        await server.seated(token=link.welcome.token)
        with pytest.raises(RefusedError, match="taken over"):
            await link.receive()


async def test_a_redirect_is_not_followed():
    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = server.address
        return response

    async with served() as server, serve(None, "127.0.0.1", 0, process_request=redirect) as decoy:
        with pytest.raises(ConnectionFailedError, match="did not answer like"):
            async with take_seat(f"127.0.0.1:{decoy.sockets[0].getsockname()[1]}", ANN):
                pass
