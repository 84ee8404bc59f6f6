"""Machines and links of a test's own, as Linux network namespaces. Nothing leads out of them."""

import contextlib
import functools
import os
import secrets
import shutil
import signal
import subprocess
import sys

import pytest

from tests.helpers.programs import eventually


def ip(*arguments):
    done = subprocess.run(["ip", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise OSError(f"ip {' '.join(arguments)}: {done.stderr.strip()}")
    return done.stdout


@functools.cache
def missing():
    """Why no network can be made here, or None."""
    if sys.platform != "linux" or not shutil.which("ip"):
        return "no ip: network namespaces need Linux and the package iproute2"
    try:
        with Network() as trial:
            trial.machine(lan="192.168.77.1/24")
    except OSError as error:
        return f"network namespaces cannot be made, which takes root: {error}"
    return None


def network():
    """For `with`. Where none can be made, the test is skipped."""
    if reason := missing():
        strict = os.environ.get("CI") == "true" and sys.platform == "linux" and os.geteuid() == 0
        (pytest.fail if strict else pytest.skip)(reason)
    return Network()


class Network(contextlib.ExitStack):
    """Each link is a bridge, in a namespace that serves as the switch."""

    def __enter__(self):
        self._switch, self._links, self._ports = self._namespace(), set(), 0
        return self

    def machine(self, **links):
        """Each link, by name, with the machine's addresses on it. Its interface has that name."""
        machine = Machine(self._namespace(), self._switch)
        for link, addresses in links.items():
            self.plug(machine, link, addresses)
        return machine

    def plug(self, machine, link, addresses):
        switch, here = ("-n", self._switch, "link"), ("-n", machine.name)
        if link not in self._links:
            self._links.add(link)
            ip(*switch, "add", "name", link, "up", "type", "bridge", "mcast_snooping", "0")
        self._ports += 1
        machine.ports[link] = port = f"port{self._ports}"
        peer = "peer", "name", link, "netns", machine.name
        ip(*switch, "add", "name", port, "master", link, "up", "type", "veth", *peer)
        ip(*here, "link", "set", "dev", link, "addrgenmode", "none")
        ip(*here, "link", "set", "dev", link, "up")
        for address in addresses.split():
            ip(*here, "address", "add", address, "dev", link, *["nodad"] * (":" in address))
        eventually(lambda: "state UP" in ip(*here, "link", "show", "dev", link), "the link")

    def _namespace(self):
        name = f"sixmax-{os.getpid()}-{secrets.token_hex(4)}"
        ip("netns", "add", name)
        self.callback(_remove, name)
        ip("-n", name, "link", "set", "dev", "lo", "up")
        return name


class Machine:
    def __init__(self, name, switch):
        self.name, self._switch, self.ports = name, switch, {}

    def command(self, *words):
        return ("ip", "netns", "exec", self.name, *words)

    def output(self, *words):
        return ip(*self.command(*words)[1:])

    @contextlib.contextmanager
    def cut_off(self, link):
        """At the switch, so that packets vanish and neither end is told."""
        port = "-n", self._switch, "link", "set", "dev", self.ports[link]
        ip(*port, "nomaster")
        yield
        ip(*port, "master", link)

    def has_mdns_socket(self):
        return bool(self.output("ss", "-Huan", "sport = :5353"))

    def connections_to(self, address):
        return self.output("ss", "-Htn", "state", "established", "dst", address).splitlines()


def _remove(name):
    """Whatever still runs in it was started by the test."""
    for process in ip("netns", "pids", name).split():
        with contextlib.suppress(ProcessLookupError):
            os.kill(int(process), signal.SIGKILL)
    ip("netns", "delete", name)
