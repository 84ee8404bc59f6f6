import json
import re
import socket

import pytest
import trustme

LOOPBACK = ("--bind", "127.0.0.1", "--speed", "instant")
SHOVES = ("allin",) * 200


@pytest.fixture
def host(sixmax):
    def start(table, *flags):
        return sixmax("Ann", "host", "--text", "--name", "Ann", *LOOPBACK, *flags, table=table)

    return start


@pytest.fixture
def join(sixmax):
    def start(name, address, *flags):
        return sixmax(name, "join", address, "--text", "--name", name, *flags)

    return start


def refusal(program):
    said = program.ends(2)
    assert said.startswith("sixmax: ")
    assert said.count("\n") == 1
    return said


def standings(program):
    return re.findall(r"^\d\w\w: (.+)\.$", program.out, re.M)


def games_of(sixmax, name):
    history = sixmax(name, "history", "--json")
    history.ends()
    return json.loads(history.out)["games"]


def test_guests_and_a_watcher_see_the_game_out_after_the_host_leaves(sixmax, host, join):
    ann = host("seats = 3\nstack = 200", "--port", "0")
    address = ann.address()
    eye = join("Eye", address, "--watch")
    eye.says("You are watching.")
    bo, cy = join("Bo", address), join("Cy", address)
    ann.says("Hand 1")
    ann.type("say Good Luck", "leave").process.stdin.close()
    for guest in (bo, cy):
        guest.type(*SHOVES)
    assert [each.ends() for each in (ann, bo, cy, eye)] == [""] * 4
    assert standings(ann) == standings(bo) == standings(cy) == standings(eye)
    assert len(standings(ann)) == 3
    assert "Chat: Ann says: Good Luck" in eye.out
    assert "Your cards" not in eye.out
    assert [game["place"] for game in games_of(sixmax, "Bo")] == [1 + standings(bo).index("Bo")]


def test_a_piped_host_who_busts_keeps_the_server_up(host, join):
    # She always folds, and so is blinded away.
    ann = host("seats = 3\nstack = 60", "--port", "0", "--bot", "caller")
    bo = join("Bo", ann.address()).type(*["c"] * 1300)
    ann.type(*["fold"] * 200)
    assert (ann.ends(), bo.ends()) == ("", "")
    assert standings(ann) == standings(bo) != []


def test_a_guest_and_then_the_host_are_killed_and_go_back_to_their_seats(host, join):
    ann = host("seats = 2", "--port", "0")
    address = ann.address()
    bo = join("Bo", address)
    ann.type("call")
    turn = bo.says(r"Your turn\..*\n.*\n")[0]

    twin = join("Bo", address, "--watch")
    assert "The name Bo is taken here: choose another. Give it with --name." in refusal(twin)

    bo.kill()
    ann.says("Bo is not connected.")
    bo = join("Bo", address)
    bo.says("You are back in your seat.")
    bo.says(re.escape(turn))

    ann.kill()
    bo.says("The host has stopped the server.")
    ann = host("seats = 2")
    assert ann.address() == address
    bo.says("You are connected again.")
    bo.says(re.escape(turn))
    for each in (ann, bo):
        each.type(*SHOVES)
    assert (ann.ends(), bo.ends()) == ("", "")
    assert standings(ann) == standings(bo) != []


def test_a_guest_and_a_bot_come_back_by_themselves_to_a_server_that_was_killed(sixmax, join):
    def serve(port):
        flags = (*LOOPBACK, "--port", port, "--open-bots", "1")
        return sixmax("server", "serve", *flags, table="bots = []\nstack = 200")

    server = serve("0")
    address = server.address()
    bot, bo = sixmax("bot", "bot", "caller", "--connect", address), join("Bo", address)
    turn = bo.says(r"Your turn\..*\n.*\n")[0]
    server.kill()
    server = serve(address.rpartition(":")[2])
    server.says("Resuming its unfinished game")
    bo.says(re.escape(turn))
    bo.type(*SHOVES)
    assert [each.ends() for each in (bo, bot, server)] == [""] * 3
    assert "out of time" not in bo.out
    assert len(standings(bo)) == 2


def test_one_who_is_turned_away_is_told_what_to_do(sixmax, host, join):
    ann = host("seats = 2", "--port", "0", "--password", "sesame", "--bot", "caller")
    address, right = ann.address(), ("--password", "sesame")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        tries = {
            "Check the address": join("A", f"127.0.0.1:{deaf.getsockname()[1]}"),
            "not the password: ask the host. Give it with --password": (
                join("B", address, "--password", "barley")
            ),
            "--watch": join("C", address, *right),
            "--table-id": join("D", address, *right, "--table-id", "2"),
            "is taken: choose another with --port": (
                sixmax("E", "serve", "--port", address.rpartition(":")[2])
            ),
        }
        for advice, program in tries.items():
            assert advice in refusal(program)


def test_an_encrypted_table_is_joined_only_with_its_certificate(host, join, tmp_path):
    issued = trustme.CA().issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(cert := tmp_path / "cert.pem")
    issued.private_key_pem.write_to_path(key := tmp_path / "key.pem")
    ann = host("seats = 2\nstack = 40", "--port", "0", "--cert", cert, "--key", key).type(*SHOVES)
    address = ann.address()
    assert address.startswith("wss://")
    assert re.search("not trusted .* --cert", refusal(join("Cy", address)))
    bo = join("Bo", address, "--cert", cert).type(*SHOVES)
    assert (bo.ends(), ann.ends()) == ("", "")
    assert standings(ann) == standings(bo) != []


def test_a_cash_game_ends_in_a_ledger_that_sums_to_zero(sixmax, host, join):
    ann = host(table := 'format = "cash"\nseats = 3\nstack = 1000', "--port", "0")
    ann.type("start without bots", *["call"] * 200)
    bo = join("Bo", ann.address(), "--buy-in", "600").type("add 300", *["call"] * 6, "leave")
    bo.says("You leave the table with")
    # Her moves are still waiting for a turn, so she ends the game when she next hosts it.
    ann.kill()
    ann = host(table)
    bo.says("You are connected again.")
    assert (ann.type("end").ends(), bo.ends()) == ("", "")
    assert ann.out.split("The ledger")[1].startswith(bo.out.split("The ledger")[1])
    lines = re.findall(r"(\w+) bought ([\d,]+) and (?:has|left with) ([\d,]+)", bo.out)
    chips = {name: [int(n.replace(",", "")) for n in both] for name, *both in lines}
    assert {name: bought for name, (bought, _) in chips.items()} == {"Ann": 1000, "Bo": 900}
    assert sum(held for _, held in chips.values()) == 1900
    assert [game["net"] for game in games_of(sixmax, "Bo")] == [chips["Bo"][1] - 900]
