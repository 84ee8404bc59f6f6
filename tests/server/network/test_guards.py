"""The stated limits, and what a hostile or broken client can do to a game."""

import asyncio
import random
from urllib.parse import urlsplit

import msgpack
import pytest
from websockets.exceptions import InvalidStatus

from sixmax_server.lobby import limits
from sixmax_server.network import listener
from sixmax_shared.errors import ConnectionFailedError, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.client import list_tables
from sixmax_shared.protocol.codec import encode
from tests.helpers.frames import MALFORMED
from tests.helpers.hosted_room import HomeGame, refused
from tests.helpers.served_room import served, until


def test_a_password_is_needed_to_sit_or_watch_but_not_with_a_token():
    game = HomeGame("Ann", people=6, password="caf\u00e9")
    for fields in ({}, {"watch": True}, {"password": "cafe"}, {"bot": "mine"}):
        with refused("bad_password"):
            game.join("Bo", **fields)
    game.join("Bo", password="cafe\u0301")
    assert game.rejoin("Bo").seat == 1


def test_guessing_a_password_locks_out_that_address_alone_for_a_while():
    game = HomeGame("Ann", people=6, password="pw")
    for guess in "12345":
        with refused("bad_password"):
            game.join("Bo", password=guess)
    with refused("too_fast"):
        game.join("Bo", password="pw")
    game.rejoin("Ann")
    game.join("Cy", "10.0.0.2", password="pw")
    game.wait(12_001)
    assert game.join("Bo", password="pw").seat == 2


def test_joins_from_an_address_are_limited():
    game = HomeGame("Ann", people=6)
    for _ in range(limits.JOINS.burst - 1):
        game.rejoin("Ann")
    with refused("too_fast"):
        game.rejoin("Ann")


def test_chat_is_limited_even_across_connections_and_never_costs_a_turn():
    game = HomeGame("Ann", "Bo")
    for _ in range(limits.OTHER_REQUESTS.burst):
        game.ask(name := game.to_act, msg.Chat("hi"))
    game.rejoin(name)
    with refused("too_fast"):
        game.ask(name, msg.Chat("hi"))
    game.ask(name, msg.Act(1, "call"))
    game.wait(1000)
    game.ask(name, msg.Chat("hi"))


def test_watchers_are_limited():
    game = HomeGame("Ann", "Bo")
    for number in range(limits.MAX_WATCHERS):
        game.join(f"W{number}", f"10.0.1.{number}", watch=True)
    with refused("table_full"):
        game.join("More", "10.0.2.1", watch=True)


@pytest.mark.parametrize("address", ["10.0.0.9", "127.0.0.1"])
def test_one_address_cannot_take_every_watchers_place(address):
    game = HomeGame("Ann", "Bo")
    for number in range(limits.MAX_WATCHERS_PER_ADDRESS):
        game.join(f"W{number}", address, watch=True)
    with refused("table_full"):
        game.join("More", address, watch=True)
    game.drop("W0")
    game.join("More", address, watch=True)
    with refused("table_full"):
        game.rejoin("W0", address="10.0.0.8", watch=True)
    assert game.join("Wat", "10.0.0.7", watch=True).seat is None


def test_nor_can_it_by_sitting_down_and_standing_up():
    game = HomeGame("Ann", people=6)
    for number in range(limits.MAX_WATCHERS_PER_ADDRESS + 6):
        game.join(f"W{number}", "10.0.0.9")
        game.ask(f"W{number}", msg.Leave())
    with refused("table_full"):
        game.join("More", "10.0.0.9")
    assert game.join("Wat", "10.0.0.7", watch=True).seat is None


def test_the_record_of_addresses_is_bounded_and_keeps_the_worst():
    allowance = limits.RateLimiter(limits.Rate(2, 1))
    allowance.charge("guesser", 0, 2)
    for key in range(20_000):
        allowance.charge(key, 0)
    assert allowance.is_spent("guesser", 0)
    assert len(allowance._owed) <= 4096


def test_a_game_that_is_not_hosted_admits_nobody_and_is_not_listed():
    game = HomeGame(people=6)
    game.view.hosted = False
    for watch in (False, True):
        with refused("table_full"):
            game.join("Bo", watch=watch)
    assert game.lobby.listing().tables == ()


def junk(rng, turn):
    """A frame that a player who is not to act, and is not the host, can get nothing from."""
    frame = bytearray(encode(msg.Act(turn + rng.choice([-1, 0, 1]), "raise", 60)))
    match rng.randrange(6):
        case 0:
            return rng.choice(list(MALFORMED.values()))
        case 1:
            return rng.randbytes(rng.randrange(200))
        case 2:
            frame[rng.randrange(len(frame))] = rng.randrange(256)
        case 3:
            asks = [msg.Pause(True), msg.Kick(1), msg.Show(1), msg.Rebuy(True), msg.TakeSeat()]
            return encode(rng.choice([*asks, msg.AddChips(5), msg.StartGame(), msg.Join(1, "Ed")]))
        case 4:
            odd = rng.choice([None, 1.5, -(2**63), 2**64 - 1, "x", b"x", [], {}, True])
            return msgpack.packb({"type": "act", "turn": odd, "move": "fold", "seat": 0})
    return bytes(frame)


@pytest.mark.slow
async def test_ten_thousand_bad_messages_leave_a_running_game_untouched(caplog):
    rng = random.Random(5)
    async with served(people=3, action_ms=10**7) as server:
        players = [await server.seated(name) for name in ("Ann", "Bo", "Cy")]
        view = server.room.view
        pest = next(player for player in players[1:] if player.welcome.seat != view.turn.seat)
        before = view.n, server.room.table.next_deadline
        for _ in range(100):
            server.clock.advance(1000)
            for _ in range(100):
                await pest.send(junk(rng, view.turn.turn))
            refusals = 0
            while refusals < 100:
                refusals += isinstance(await pest.receive(), msg.Refusal)
        assert (view.n, server.room.table.next_deadline) == before
        await players[view.turn.seat].send(msg.Act(1, "call"))
        await pest.read_to(before[0] + 1)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_flood_closes_that_connection_and_keeps_the_seat():
    game = HomeGame("Ann", "Bo")
    codes = []
    for _ in range(limits.MESSAGES.burst):
        with pytest.raises(RefusedError) as refusal:
            game.ask("Bo", msg.Act(9, "fold"))
        codes.append(refusal.value.code)
    assert codes[-2:] == ["out_of_turn", "too_fast"]
    assert game.ask("Bo", msg.Chat("ignored")) == []
    assert game.rejoin("Bo").seat == 1


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_CONNECTIONS_PER_ADDRESS"])
async def test_connections_are_limited_and_a_place_comes_free_again(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    monkeypatch.setattr(limits, "is_local", lambda address: False)
    async with served() as server:
        first, _ = await server.client(), await server.client()
        with pytest.raises(ConnectionFailedError, match="too many connections"):
            await list_tables(server.address)
        with pytest.raises(InvalidStatus, match="503"):
            await server.client()
        await first.socket.close()
        [table] = (await list_tables(server.address)).tables
    assert (table.seats, table.free, table.started) == (2, 2, False)


@pytest.mark.slow
async def test_a_silent_reader_is_dropped_and_the_table_is_told(monkeypatch):
    monkeypatch.setattr(listener, "PING_SECONDS", 0.05)
    monkeypatch.setattr(listener, "PONG_SECONDS", 0.3)
    async with served() as server:
        ann, _ = await server.seated("Ann"), await server.seated("Bo")
        ann.socket.transport.pause_reading()
        await until(lambda: not server.room.view.seats[0].connected)
        assert server.room.view.running


async def test_the_health_check_answers():
    async with served() as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(server.address).port)
        writer.write(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n")
        assert (await reader.readline()).startswith(b"HTTP/1.1 200")
        writer.close()
