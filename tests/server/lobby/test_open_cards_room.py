"""Who can and cannot see every card at the table of `sixmax watch`."""

import asyncio
import contextlib
from types import SimpleNamespace

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from sixmax_server.lobby.credentials import key_of
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.open_cards_room import OpenCardsRoom
from sixmax_server.network.listener import bind, listen
from sixmax_server.redaction import redact
from sixmax_shared.cards.card import DECK
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.served_room import Client


def joining(token=None, **fields):
    return msg.Join(msg.VERSION, "Ann", token, games=("holdem", "draw"), **fields)


@contextlib.asynccontextmanager
async def table(**listening):
    room, lobby = OpenCardsRoom(TableRules(seats=2, game="draw"), "instant"), Lobby()
    bots = [room.reserve(name, "caller") for name in "AB"]
    token = room.invite_watcher()
    lobby.add(room)
    async with contextlib.AsyncExitStack() as stack, listen(lobby, **listening) as address:

        async def client(join=None, **options):
            socket = connect(address, proxy=None, close_timeout=0.1, **options)
            made = Client(await stack.enter_async_context(socket))
            if join:
                await made.send(join)
            return made

        async def start():
            joins = [*map(joining, bots), joining(token, watch=True)]
            clients = [await client(join) for join in joins]
            for each in clients:
                while not any(type(e.event) is ev.TurnStarted for e in each.entries):
                    await each.receive()
            return clients

        yield SimpleNamespace(
            room=room, lobby=lobby, bots=bots, token=token, client=client, start=start
        )


def face_up_seats(client):
    deals = [entry.event for entry in client.entries if type(entry.event) is ev.HoleDealt]
    assert len(deals) == 2
    return {each.seat for each in deals if None not in each.cards}


async def test_the_watcher_sees_every_hand_but_no_deck_and_a_bot_only_its_own():
    async with table() as served:
        first, second, watcher = await served.start()
        assert list(map(face_up_seats, (first, second, watcher))) == [{0}, {1}, {0, 1}]
        journal = served.room.entries_after(0)
        [deck] = [entry.n for entry in journal if type(entry.event) is ev.DeckShuffled]
        assert watcher.entries[deck - 1].event == ev.Hidden()
        assert not served.room.view.game_id  # Or its client would wait for a rematch.
        assert served.token not in repr(journal)


@pytest.mark.parametrize(
    "event",
    [
        ev.DeckShuffled(DECK),
        ev.StubShuffled(DECK),
        ev.Admitted(1, "Ann", None, b"key", "127.0.0.1"),
        ev.Hired(1, "bot.py"),
    ],
)
def test_all_cards_opens_nothing_else(event):
    assert redact(ev.Entry(1, 0, event), 3, all_cards=True).event == ev.Hidden()


async def test_a_bots_second_connection_gets_nowhere():
    async with table() as served:
        await served.start()
        other = await served.client()
        for join in (joining(watch=True), joining(), joining(bot="caller")):
            assert await other.refusal(join) == Code.TABLE_FULL
        assert await other.refusal(joining("guess", watch=True)) == Code.BAD_TOKEN
        await other.send(joining(served.bots[0], watch=True))
        await other.read_to(served.room.view.n)
        assert face_up_seats(other) == {0}


async def test_the_watcher_can_pause_but_not_sit_speak_or_free_a_seat():
    async with table() as served:
        assert await (await served.client()).refusal(joining(served.token)) == Code.TABLE_FULL
        *_, watcher = await served.start()
        for request in (msg.TakeSeat(), msg.Chat("aces"), msg.Kick(1), msg.SeatBot("caller")):
            assert await watcher.refusal(request) == Code.NOT_ALLOWED
        await watcher.send(msg.Pause(True))
        while watcher.entries[-1].event != ev.PauseChanged(True):
            await watcher.receive()


async def test_the_token_is_no_use_from_elsewhere_or_from_a_browser():
    async with table() as served:
        with pytest.raises(RefusedError, match="private"):
            served.lobby.admit(joining(served.token, watch=True), "192.0.2.1")
        with pytest.raises(InvalidStatus):
            await served.client(origin="http://localhost")


class OpenPage:
    async def answer(self, *request):
        await asyncio.sleep(0)


@pytest.mark.parametrize("given", ["listener", "page"])
async def test_a_server_with_a_chosen_address_or_a_page_keeps_the_cards_down(given):
    option = bind("127.0.0.1", 0) if given == "listener" else OpenPage()
    async with table(**{given: option}) as served:
        *_, watcher = await served.start()
        assert face_up_seats(watcher) == set()


@pytest.mark.parametrize("styles", [["caller"], ["caller", None]], ids=["open seat", "person"])
async def test_nobody_is_invited_unless_every_seat_has_a_bot(styles):
    room = OpenCardsRoom(TableRules(seats=2), "instant")
    for name, style in zip("AB", styles, strict=False):
        room.reserve(name, style)
    with pytest.raises(RefusedError, match="full of bots"):
        room.invite_watcher()
    assert not any(map(room.shows_all_cards_to, range(5)))


async def test_a_tournament_of_many_tables_is_open_once_every_entrant_is_a_bot():
    room = OpenCardsRoom(TableRules(entrants=7), "instant")
    for name in "ABCDEF":
        room.reserve(name, "caller")
    with pytest.raises(RefusedError, match="full of bots"):
        room.invite_watcher()
    room.reserve("G", "caller")
    room.invite_watcher()
    assert list(filter(room.shows_all_cards_to, range(10))) == [8]


async def test_its_watcher_can_change_table_and_skip_to_the_result():
    room = OpenCardsRoom(TableRules(entrants=7), "normal")
    tokens = [room.reserve(name, "caller") for name in "ABCDEFG"]
    for join in (*map(joining, tokens), joining(room.invite_watcher(), watch=True)):
        member, _ = room.admit(join, room.credentials.holder(key_of(join.token)), "127.0.0.1")
        room.attach(member, SimpleNamespace(on_entries=len))
    room.ask(8, msg.WatchTable(2))
    room.ask(8, msg.SkipToResult())
    assert (room.audience.table_of(8), room.view.skips_pauses) == (2, True)
    room.close()
