"""Tells the networks that a server is bound to that it is there. See docs/reference/protocol.md."""

import asyncio
import contextlib
import secrets
import socket
import sys
import threading
from collections.abc import AsyncIterator, Iterator, Sequence
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any, NamedTuple

from sixmax_shared.config.names import MAX_NAME
from sixmax_shared.protocol.lan import (
    SERVICE,
    InterfaceAddress,
    interface_addresses,
    mdns_interfaces,
)

if TYPE_CHECKING:
    from zeroconf import Zeroconf

_RESCAN_SECONDS = 5  # A laptop may come onto the network, or change it, after the server starts.
_GOODBYE_SECONDS = 3
_RECORD_SECONDS = 120  # How long a server that died is remembered.


class Announcement(NamedTuple):
    bound: str
    port: int
    secure: bool
    locked: bool


@contextlib.asynccontextmanager
async def announced(announcement: Announcement) -> AsyncIterator[None]:
    """All the work, down to loading zeroconf, is on another thread, and no table waits for it."""
    if ip_address(announcement.bound).is_loopback:
        yield
        return
    stop = threading.Event()
    thread = threading.Thread(target=_keep_announcing, args=(announcement, stop), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        await asyncio.to_thread(thread.join, _GOODBYE_SECONDS)


def _keep_announcing(announcement: Announcement, stop: threading.Event) -> None:
    warned = False
    while not stop.is_set():
        try:
            with _announcing(announcement, addresses := interface_addresses(announcement.bound)):
                while (
                    not stop.wait(_RESCAN_SECONDS)
                    and interface_addresses(announcement.bound) == addresses
                ):
                    pass
        except Exception as error:  # Whatever it is, the game can be played without this.
            if not warned:
                print(
                    f"sixmax: the server cannot announce itself ({error}). "
                    "Friends can still join by typing its address.",
                    file=sys.stderr,
                )
            warned = True
            stop.wait(_RESCAN_SECONDS)


@contextlib.contextmanager
def _announcing(
    announcement: Announcement, addresses: Sequence[InterfaceAddress]
) -> Iterator[None]:
    from zeroconf import ServiceInfo

    # A random name clashes with no other server's or machine's, so there is nothing to probe for.
    label = f"sixmax-{secrets.token_hex(6)}"
    facts = {
        "name": socket.gethostname().partition(".")[0][:MAX_NAME],
        "tls": str(int(announcement.secure)),
        "locked": str(int(announcement.locked)),
    }
    with contextlib.ExitStack() as stack:
        failures = []
        for interfaces in (families := mdns_interfaces(addresses)):
            record = ServiceInfo(
                SERVICE,
                f"{label}.{SERVICE}",
                announcement.port,
                properties=facts,
                server=f"{label}.local.",
                other_ttl=_RECORD_SECONDS,
                addresses=[each.address.packed for each in addresses],
            )
            try:
                responder = stack.enter_context(_responder(interfaces, addresses))
                responder.register_service(record, cooperating_responders=True)
            except OSError as error:
                failures.append(error)
        if failures and len(failures) == len(families):
            raise failures[0]
        yield


def _responder(interfaces: list[str | int], addresses: Sequence[InterfaceAddress]) -> "Zeroconf":
    from zeroconf import Zeroconf

    class LocalOnly(Zeroconf):
        """Questions from other networks reach its socket too, and may ask for a direct reply."""

        def async_send(self, out: Any, addr: str | None = None, *route: Any, **more: Any) -> None:
            if addr is None or _is_neighbour(addr, route[1] if route[1:] else (), addresses):
                super().async_send(out, addr, *route, **more)

    return LocalOnly(interfaces)


def _is_neighbour(
    host: str, flow_and_zone: Sequence[int], addresses: Sequence[InterfaceAddress]
) -> bool:
    asker = ip_address(host.partition("%")[0])
    asker = getattr(asker, "ipv4_mapped", None) or asker
    if asker.version == 6 and flow_and_zone:
        asker = ip_address(f"{asker}%{flow_and_zone[1]}")
    return any(place.is_on_network(asker) for place in addresses)
