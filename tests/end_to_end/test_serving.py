"""`sixmax serve` and its saved games."""

import contextlib
import re
import signal
import sqlite3
import sys

import pytest

TABLE = "seats = 2\nbots = ['caller']"


def stop(server):
    server.process.terminate()
    server.process.wait(60)
    return server.process.stderr.read()


def begin(sixmax, *flags, tables=1):
    """A served game in its first hand at each table. Returns the port."""
    server = sixmax("Host", "serve", "--port", "0", "--speed", "instant", *flags, table=TABLE)
    address = server.address()
    for number in range(1, tables + 1):
        flags = "--name", "Ann", "--password", "sesame", "--table-id", str(number)
        sixmax("Ann", "join", address, "--text", *flags).says("Your turn")
    stop(server)
    return address.rpartition(":")[2]


def test_a_served_game_keeps_its_password_and_an_edited_table_is_another_game(sixmax):
    port = begin(sixmax, "--password", "sesame")
    edited = sixmax("Host", "serve", "--port", port, table=f"{TABLE}\nstack = 700")
    game = edited.says(r"not one of those asked for now.*sixmax resume (\w+)")[1]
    assert "Resuming" not in edited.out
    stop(edited)
    for command, table in ((("serve", "--port", port), TABLE), (("resume", game), None)):
        server = sixmax("Host", *command, table=table)
        assert server.address() == f"ws://127.0.0.1:{port}"
        server.says("Resuming its unfinished game")
        eve = sixmax("Eve", "join", f"127.0.0.1:{port}", "--text", "--name", "Eve", "--watch")
        assert "needs a password" in eve.ends(2)
        stop(server)


def test_one_damaged_game_does_not_stop_a_servers_others(sixmax, tmp_path):
    (other := tmp_path / "other.toml").write_text(TABLE)
    port = begin(sixmax, "--table", other, tables=2)
    [path] = (tmp_path / "Host" / "tables").glob("*.sqlite")
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        # The last commit, which is also the first if the bot had yet to connect.
        last = "SELECT label, max(first) FROM commits WHERE label LIKE '1 %'"
        damage = db.execute(f"UPDATE commits SET entries = x'00' WHERE (label, first) = ({last})")
        assert damage.rowcount == 1
    server = sixmax("Host", "serve", "--port", port, "--table", other, table=TABLE)
    server.says("Table 2: Resuming")
    assert "Table 1: Resuming" not in server.out
    assert "is damaged" in server.process.stderr.readline()
    assert len(list((tmp_path / "Host" / "damaged").glob("*.sqlite"))) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a POSIX signal")
def test_a_cash_game_of_bots_says_how_it_goes_and_how_it_ends(sixmax):
    table = "format = 'cash'\nseats = 2\nbots = ['caller', 'random']"
    server = sixmax(
        "Host", "serve", "--port", "0", "--humans", "0", "--speed", "instant", table=table
    )
    server.says("goes on until you stop it with Ctrl-C")
    server.says(r"After hand 1: \w+ [\d,]+, \w+ [\d,]+\.")
    server.process.send_signal(signal.SIGINT)
    assert server.ends(130) == ""
    assert len(re.findall(r"\w+ bought [\d,]+ and has", server.out)) == 2


def test_a_game_of_bots_can_be_watched_by_one_who_comes_after_its_start(sixmax):
    server = sixmax("Host", "serve", "--port", "0", "--humans", "0", table="stack = 20")
    address = server.address()
    server.says("wins the draw for the button")
    watcher = sixmax("Ann", "join", address, "--text", "--name", "Ann", "--watch")
    watcher.says("You are watching")
    watcher.says("all in")
