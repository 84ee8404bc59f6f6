"""Which addresses are shared, announced on and tried. No socket is opened here."""

import asyncio
import threading

import ifaddr
import pytest
from msgspec.structs import replace

from sixmax_client.connection import finder
from sixmax_server.network import announcer
from sixmax_shared.protocol.lan import interface_addresses, mdns_interfaces, reachable_at
from sixmax_shared.protocol.messages import TableInfo
from sixmax_shared.rules.blinds import Blinds

LAPTOP = {
    "lo": "127.0.0.1/8 ::1/128",
    "docker0": "172.17.0.1/16",
    "eth0": "169.254.3.4/16 fe80::1/64",
    "wlan0": "192.168.1.20/24 192.168.1.21/24 fd00::20/64 fe80::1/64",
}
TABLE = TableInfo(1, "Ann", "holdem", "cash", Blinds(10, 20), 6, 2, 4, False)


def fit(monkeypatch, interfaces):
    def address(text, name, index):
        host, prefix = text.split("/")
        return ifaddr.IP((host, 0, index) if ":" in host else host, int(prefix), name)

    adapters = [
        ifaddr.Adapter(name, name, [address(each, name, index) for each in texts.split()], index)
        for index, (name, texts) in enumerate(interfaces.items(), 1)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    fit(monkeypatch, LAPTOP)


def test_the_address_that_a_friend_can_use_is_given_first():
    real, doubtful = ["192.168.1.20", "192.168.1.21"], ["169.254.3.4", "172.17.0.1"]
    assert reachable_at("0.0.0.0") == [*real, *doubtful]
    assert reachable_at("::") == [*real, "fd00::20", *doubtful]
    assert reachable_at("172.17.0.1") == ["172.17.0.1"]


def test_a_machine_on_no_network_gives_loopback_and_the_finder_says_so(monkeypatch):
    fit(monkeypatch, {"lo": LAPTOP["lo"]})
    assert reachable_at("::") == ["127.0.0.1"]
    told = threading.Event()
    looking = finder.LanFinder(told.set)
    assert told.wait(30)
    looking.close()
    looking.close()
    assert (looking.found, looking.problem) == ([], "This computer is not on a network.")


@pytest.mark.parametrize(
    ("bound", "interfaces"),
    [
        ("127.0.0.1", []),
        ("::1", []),
        ("192.168.1.21", [["192.168.1.21"]]),
        ("fd00::20", [[4]]),
        ("fe80::1%3", [[3]]),
        ("0.0.0.0", [["192.168.1.20", "169.254.3.4", "172.17.0.1"]]),
        ("::", [["192.168.1.20", "169.254.3.4", "172.17.0.1"], [4, 3]]),
    ],
)
def test_a_server_announces_once_on_each_interface_that_it_is_bound_to(bound, interfaces):
    assert mdns_interfaces(interface_addresses(bound)) == interfaces


async def test_a_failure_to_announce_is_one_sentence_and_stops_nothing(monkeypatch, capsys):
    tries = threading.Semaphore(0)

    def refuse(*_):
        tries.release()
        raise OSError("the port is taken")

    monkeypatch.setattr(announcer, "_responder", refuse)
    monkeypatch.setattr(announcer, "_RESCAN_SECONDS", 0.01)
    async with announcer.announced(announcer.Announcement("192.168.1.20", 4061, False, False)):
        for _ in range(3):
            assert await asyncio.to_thread(tries.acquire, timeout=30)
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot announce itself (the port is taken)" in line


@pytest.mark.parametrize(
    ("offered", "tried"),
    [
        ("127.0.0.1 ::1 0.0.0.0 203.0.113.9 224.0.0.251", ""),
        ("fe80::7 fd00::7 10.0.0.7 192.168.1.7", "192.168.1.7 fd00::7 fe80::7%3 fe80::7%4"),
        ("172.17.0.1 192.168.1.7", "192.168.1.7"),
        ("172.17.0.1 192.168.1.20", "192.168.1.20 172.17.0.1"),
    ],
    ids=["no neighbour", "in order", "another machine's Docker", "a server on this machine"],
)
def test_only_a_neighbours_address_is_tried(offered, tried):
    assert finder.worth_trying(offered.split(), interface_addresses()) == tried.split()


def test_a_record_or_a_listing_of_any_length_is_cut_short_and_keeps_the_free_seats():
    crowd = [f"192.168.1.{last}" for last in range(100, 200)]
    assert len(finder.worth_trying(crowd, interface_addresses())) == finder.MAX_ADDRESSES
    full = [replace(TABLE, table=number, taken=6, free=0) for number in range(1, 1000)]
    shown = finder.fit_to_show([*full, replace(TABLE, table=1000)])
    assert [table.table for table in shown] == [1000, *range(1, finder.MAX_TABLES)]


def test_a_listed_table_is_short_plain_text_and_possible_numbers():
    loud = replace(TABLE, host="\x1b[2J\u202eAnn\nLee" + "e" * 999, game="\x07holdem")
    assert finder.fit_to_show([loud]) == [replace(TABLE, host="[2JAnn Lee".ljust(32, "e"))]
    faults = {"table": 0, "seats": 10**9, "taken": -1, "free": 5, "blinds": Blinds(1, 2**60)}
    faults |= {"entrants": 10**9, "entered": 1}
    assert finder.fit_to_show(replace(TABLE, **{key: bad}) for key, bad in faults.items()) == []
