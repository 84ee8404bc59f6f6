"""Hosting, finding and joining between machines that the tests make for themselves."""

import contextlib
import json
import sys
import threading
from subprocess import PIPE

import pytest
import trustme

from sixmax_shared.history.history import History
from sixmax_shared.rules import events as ev
from tests.helpers import namespaces, xvfb
from tests.helpers.programs import SIXMAX, Desktop, eventually, running

FINDER = """
import json, sys
from sixmax_client.connection.finder import LanFinder

def tell():
    print(json.dumps([[f.address, f.locked, f.table and f.table.free] for f in finder.found]))

finder = None
finder = LanFinder(lambda: finder and tell())
sys.stdin.readline()
finder.close()
print('"closed"')
sys.stdin.readline()
"""

LISTENER = """
import json, sys
from zeroconf import DNSQuestionType, ServiceBrowser, Zeroconf

def tell(state_change, **_):
    print(json.dumps(state_change.name))

# It asks for a direct reply, which a server would send over any link.
ServiceBrowser(Zeroconf(), "_sixmax._tcp.local.", [tell], question_type=DNSQuestionType.QU)
sys.stdin.readline()
"""


class Lan:
    """Runs programs on the machines, each with a home of its own, until the test ends."""

    def __init__(self, network, folder):
        self.machine, self.plug = network.machine, network.plug
        self._enter, self._folder = network.enter_context, folder

    def home(self, machine):
        return self._folder / machine.name

    def start(self, machine, *words, display=None):
        pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
        return self._enter(running(machine.command(*words), self.home(machine), display, **pipes))

    def serve(self, machine, *flags):
        """A table of six people, so that no bot is started."""
        server = self.start(machine, *SIXMAX, "serve", "--humans", "6", *flags)
        server.address = server.stdout.readline().split()[-1]
        return server

    def script(self, machine, source):
        """Its `said` is the lines of JSON that it has printed."""
        process = self.start(machine, sys.executable, "-u", "-c", source)
        process.said = said = []

        def read():
            with contextlib.suppress(ValueError):  # The pipe is closed as the test ends.
                for line in process.stdout:
                    said.append(json.loads(line))

        threading.Thread(target=read, daemon=True).start()
        return process

    def window(self, machine, *arguments):
        display = self._enter(xvfb.display())
        return Desktop(display), self.start(machine, *SIXMAX, *arguments, display=display)

    def join(self, machine, address, name):
        return self.start(machine, *SIXMAX, "join", address, "--text", "--name", name)


@pytest.fixture
def lan(tmp_path):
    with namespaces.network() as network:
        yield Lan(network, tmp_path)


def finds(finder, *tables):
    def has_them():
        assert finder.poll() is None, finder.stderr.read()
        return finder.said and sorted(finder.said[-1]) == sorted(tables)

    eventually(has_them, tables, patience=30)


def test_a_server_is_announced_on_the_link_that_it_is_bound_to_and_no_other(lan):
    host = lan.machine(home="192.168.1.1/24", work="10.1.0.1/24")
    friend, colleague = lan.machine(home="192.168.1.2/24"), lan.machine(work="10.1.0.2/24")
    # With a second server there, the first one's socket gets the other link's questions too.
    private, public = (lan.serve(host, "--bind", at) for at in ("192.168.1.1", "10.1.0.1"))
    finder = lan.script(friend, FINDER)
    finds(finder, [private.address, False, 6])
    overheard = lan.script(colleague, LISTENER)
    eventually(lambda: overheard.said, "the public server")
    public.terminate()
    assert public.communicate(timeout=30)[1] == ""
    eventually(lambda: "Removed" in overheard.said, "its goodbye")
    assert [news for news in overheard.said if news != "Updated"] == ["Added", "Removed"]
    assert finder.said == [[[private.address, False, 6]]]


def test_the_finder_follows_servers_as_they_come_fill_and_die_until_it_is_closed(lan, tmp_path):
    trustme.CA().issue_cert("sixmax").private_key_and_cert_chain_pem.write_to_path(
        pem := tmp_path / "server.pem"
    )
    # The machines have one name, and `host` has an address that the friend cannot reach.
    host = lan.machine(home="192.168.1.9/24", attic="192.168.1.3/32")
    host.output("sh", "-c", "echo 1 > /proc/sys/net/ipv4/conf/all/arp_ignore")
    other, friend = lan.machine(home="192.168.1.5/24"), lan.machine()
    finder = lan.script(friend, FINDER)
    dying = lan.serve(host, "--bind", "::", "--password", "swordfish")
    lan.serve(host, "--bind", "192.168.1.9", "--port", "4062")
    lan.serve(other, "--bind", "0.0.0.0", "--cert", pem, "--key", pem)
    lan.plug(friend, "home", "192.168.1.2/24")
    untrusted = ["wss://192.168.1.5:4061", False, None]
    locked, second = ["ws://192.168.1.9:4061", True, 6], "ws://192.168.1.9:4062"
    finds(finder, locked, [second, False, 6], untrusted)
    dying.kill()
    lan.join(other, second, "Bo")
    finds(finder, [second, False, 5], untrusted)
    print(file=finder.stdin, flush=True)
    eventually(lambda: "closed" in finder.said, "the finder to close")
    assert not friend.has_mdns_socket()
    assert finder.communicate("\n", timeout=30)[1] == ""


def test_ipv6_is_found_and_joined_however_the_address_is_written(lan):
    host = lan.machine(home="fd00::1/64 fe80::1/64")
    friend = lan.machine(home="fd00::2/64 fe80::2/64")
    finder = lan.script(friend, FINDER)
    assert lan.serve(host, "--bind", "::").address == "ws://[fd00::1]:4061"
    near = lan.serve(host, "--bind", "[fe80::1%home]", "--port", "4062").address
    zone = friend.output("cat", "/sys/class/net/home/ifindex").strip()
    found = f"ws://[fe80::1%{zone}]:4062"
    finds(finder, ["ws://[fd00::1]:4061", False, 6], [found, False, 6])
    for number, address in enumerate(("fd00::1", "fe80::1%home", found)):
        lan.join(friend, address, f"Bo {number}")
    lan.join(host, near, "Ann")
    finds(finder, ["ws://[fd00::1]:4061", False, 4], [found, False, 4])


def test_nothing_is_announced_or_looked_for_on_loopback_alone_or_with_an_address(lan):
    machine = lan.machine(home="192.168.1.1/24")
    lan.start(machine, *SIXMAX, "--text", "--name", "Ann", "--bot", "caller")
    lan.join(machine, lan.serve(machine).address, "Bo")
    eventually(lambda: len(machine.connections_to("127.0.0.1")) == 6, "everyone to be seated")
    assert not machine.has_mdns_socket()


def test_two_windows_and_four_bots_finish_a_game_though_the_guests_link_is_cut(
    needs_window, lan, tmp_path
):
    host, guest = lan.machine(home="192.168.1.1/24"), lan.machine(home="192.168.1.2/24")
    (table := tmp_path / "table.toml").write_text(
        "action_seconds = 120\nbots = ['caller', 'caller', 'caller', 'caller']"
    )
    flags = "--humans", "2", "--name", "Ann", "--speed", "instant", "--table", table
    (ann, hosting), (bo, visiting) = windows = (
        lan.window(host, "host", *flags),
        lan.window(guest, "join", "--name", "Bo"),
    )

    def press(keys, until, *desktops):
        """On each one's turn. A key that comes too soon after a change is ignored, so repeat."""

        def played():
            assert (hosting.poll(), visiting.poll()) == (None, None)
            for desktop in desktops:
                if "Your turn" in desktop.title:
                    desktop.xdotool("key", *keys)
            return until()

        eventually(played, f"what follows {keys}", patience=120)

    eventually(lambda: "Waiting" in ann.title and bo.shows_a_screen(), "both windows")
    for desktop in (ann, bo):
        desktop.xdotool("mousemove", 5, 700)  # With no window manager, keys follow the pointer.
    eventually(
        lambda: bo.xdotool("key", "Return") or "Waiting" not in ann.title, "Bo to find the table"
    )
    press(["c"], lambda: "Your turn" in ann.title, bo)
    with guest.cut_off("home"):
        # Ann and the bots play on to Bo's turn, and he hears none of it.
        press(["c"], lambda: not guest.connections_to("192.168.1.1"), ann)
        assert "Your turn" not in ann.title + bo.title
    press(["c"], lambda: "Your turn" in bo.title, ann)
    press(["a", "r", "c"], lambda: all("Game over" in d.title for d in (ann, bo)), ann, bo)
    for desktop, process in reversed(windows):
        desktop.xdotool("key", "ctrl+q")
        assert process.communicate(timeout=30)[1] == ""

    (anns_game, anns), (bos_game, bos) = (history_at(lan.home(each)) for each in (host, guest))
    assert anns_game.id == bos_game.id
    assert (anns_game.finished, bos_game.finished) == (True, True)
    for hers, his in zip(anns, bos, strict=False):
        assert [in_public(entry) for entry in hers.entries] == list(map(in_public, his.entries))
    first = bos[0]
    [seat] = (each.seat for each in first.start.players if each.name == "Bo")
    assert len(first.start.players) == 6
    moves = [e.event for e in first.entries if isinstance(e.event, ev.Acted)]
    assert not any(move.timed_out for move in moves)
    assert any(move.seat == seat and move.all_in for move in moves)
    assert {(hand.player, hand.game) for hand in bos} == {(first.player, first.game)}


def history_at(home):
    with contextlib.closing(History(home / "history.sqlite")) as history:
        [game] = history.games()
        return game, list(history.each_hand())


def in_public(entry):
    return (entry.n, entry.event.seat) if isinstance(entry.event, ev.HoleDealt) else entry
