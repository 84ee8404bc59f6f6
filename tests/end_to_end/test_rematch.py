"""A rematch at a real server."""

import contextlib
import json

import pytest
from websockets.sync.client import connect

from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.codec import decode_server, encode
from sixmax_shared.view.table_view import TableView
from tests.helpers.programs import PATIENCE

LOOPBACK = ("--bind", "127.0.0.1", "--speed", "instant")
TABLE = 'bots = ["caller"]\nstack = 100'


class Phone:
    """A bare client that follows rematches."""

    def __init__(self, name, stack):
        self.name, self._stack, self.token, self.view = name, stack, None, TableView()

    def join(self, address, **fields):
        self.socket = self._stack.enter_context(connect(address, proxy=None, close_timeout=0.1))
        known = {"since": self.view.n, "game_id": self.view.game_id or None, "rematch": True}
        self.send(msg.Join(msg.VERSION, self.name, self.token, **known | fields))
        self.receive()
        return self

    def send(self, message):
        self.socket.send(encode(message))

    def receive(self):
        match message := decode_server(self.socket.recv(PATIENCE)):
            case msg.Welcome():
                self.view = TableView() if message.rewound else self.view
                self.token, self.view.player = message.token, message.player
            case msg.Events():
                for entry in message.entries:
                    self.view.apply(entry)
            case _:
                assert not isinstance(message, msg.Refusal)

    def until(self, reached):
        while not reached(self.view):
            self.receive()
        return self.view

    def play_out(self):
        while turn := self.until(lambda view: view.my_turn or view.finished).my_turn:
            self.send(msg.answer_to(turn.turn, turn.legal.all_in))
            self.until(lambda view, turn=turn: view.turn != turn)
        return self.view


@pytest.fixture
def phone():
    with contextlib.ExitStack() as stack:
        yield lambda name: Phone(name, stack)


def seating(view):
    return {number: (seat.name, seat.bot) for number, seat in view.seats.items()}


def test_a_served_rematch_survives_a_kill_before_it_and_during_it(sixmax, phone, tmp_path):
    def serve(port, *flags):
        return sixmax("server", "serve", *LOOPBACK, "--port", port, *flags, table=TABLE)

    server = serve("0", "--password", "pw")
    address = server.address()
    port = address.rpartition(":")[2]
    ann = phone("Ann").join(address, password="pw")
    first = ann.play_out()

    server.kill()
    server = serve(port)
    server.says("Waiting a moment for a rematch")
    ann.join(address).send(msg.Rematch())
    second = ann.until(lambda view: view is not first and view.my_turn)
    assert seating(second) == seating(first)
    server.says("Table 1: A rematch.")

    server.kill()
    server = serve(port)
    server.says("The password is the one that the resumed game had")
    turns = second.turns
    ann.join(address).until(lambda view: view.turns > turns)
    assert ann.play_out() is second
    ann.join(address, rematch=False).socket.close()
    assert server.ends() == ""
    assert not list((tmp_path / "server" / "tables").iterdir())


def test_a_guest_bot_that_is_started_again_waits_for_the_rematch(sixmax, phone):
    flags = *LOOPBACK, "--port", "0", "--open-bots", "1"
    address = sixmax("server", "serve", *flags, table="bots = []\nstack = 100").address()
    bot, ann = sixmax("bot", "bot", "caller", "--connect", address), phone("Ann").join(address)
    first = ann.play_out()
    assert bot.ends() == ""
    bot = sixmax("bot", "bot", "caller", "--connect", address)
    assert bot.process.stderr.readline() == "That game is over. Waiting for the next...\n"
    ann.send(msg.Rematch())
    assert seating(ann.until(lambda view: view is not first and view.hand)) == seating(first)


def test_each_table_has_its_own_rematch_and_the_last_game_ends_the_server(sixmax, phone, tmp_path):
    (other := tmp_path / "other.toml").write_text(TABLE)
    server = sixmax("server", "serve", *LOOPBACK, "--port", "0", "--table", other, table=TABLE)
    address = server.address()
    server.says(f"On a television: http{address[2:]}/tv\nFor phones .* --bind ::")
    ann, bo = phone("Ann").join(address, table=1), phone("Bo").join(address, table=2)
    first = ann.play_out()
    bo.play_out()
    bo.join(address, rematch=False).socket.close()
    ann.send(msg.Rematch())
    ann.until(lambda view: view is not first)
    ann.play_out()
    ann.join(address, rematch=False).socket.close()
    assert server.ends() == ""
    assert (server.out.count("1: A rematch"), server.out.count("2: A rematch")) == (1, 0)


def test_text_tables_play_an_evening_though_the_host_and_a_guest_are_killed(sixmax, tmp_path):
    def host(*flags):
        arguments = "host", "--text", "--name", "Ann", *LOOPBACK, *flags
        return sixmax("Ann", *arguments, table='seats = 2\nformat = "cash"', terminal=True)

    def join():
        return sixmax("Bo", "join", address, "--text", "--name", "Bo", terminal=True)

    def end_game():
        ann.type("end", "away")
        bo.type("away")
        ann.says("Type rematch to play again")
        bo.says("Type rematch to ask")

    ann = host("--port", "0")
    address = ann.address()
    bo = join()
    bo.says("Hand 1")
    end_game()

    ann.kill()
    bo.says("The host has stopped the server. There is no rematch for now.")
    ann = host()
    bo.says("Type rematch to ask")
    bo.type("rematch")
    ann.says("Bo asked for a rematch.")
    ann.type("rematch")
    bo.says("(?s)A rematch.*Hand 1")

    ann.kill()
    ann = host()
    bo.says("You are connected again.")
    end_game()

    bo.kill()
    ann.type("rematch").says("Waiting for Bo to connect. Type start")
    ann.kill()
    ann = host()
    ann.says("Waiting for Bo to connect.")
    bo = join()
    bo.says("Hand 1")
    end_game()

    for each in (ann, bo):
        each.type("quit").says("You leave the table.\n")
        assert each.ends() == ""
    assert not list((tmp_path / "Ann" / "games").iterdir())
    for name in ("Ann", "Bo"):
        (history := sixmax(name, "history", "--json")).ends()
        assert [game["finished"] for game in json.loads(history.out)["games"]] == [True] * 3


def test_a_tournament_of_many_tables_has_all_its_bots_again_for_the_rematch(sixmax, phone):
    table = f"entrants = 8\nstack = 40\nbots = {['caller'] * 7}"
    server = sixmax("server", "serve", *LOOPBACK, "--port", "0", table=table)
    ann = phone("Ann").join(server.address(), many_tables=True)
    first = ann.play_out()
    server.says("Tournament 1: .* wins the game")
    ann.send(msg.Rematch())
    second = ann.until(lambda view: view is not first)
    assert ann.play_out() is second
    assert [seat.name for seat in second.entrants] == [seat.name for seat in first.entrants]
    ann.socket.close()
    server.kill()


def test_a_guest_bot_gives_its_place_in_the_whole_field(sixmax):
    flags = *LOOPBACK, "--port", "0", "--humans", "0", "--open-bots", "1", "--entrants", "7"
    server = sixmax("server", "serve", *flags, table=f"stack = 40\nbots = {['caller'] * 6}")
    bot = sixmax("bot", "bot", "random", "--name", "Guest", "--connect", server.address())
    logged = server.says(r"Guest (?:finishes in (\d)|wins the game)")[1] or "1"
    assert (bot.ends(), server.ends()) == ("", "")
    assert bot.out == f"Guest finished in place {logged} of 7.\n"
