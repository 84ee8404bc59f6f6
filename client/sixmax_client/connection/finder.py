"""Looks for tables on this machine's networks. Anything that it reads may be hostile."""

import asyncio
import contextlib
import ssl
import threading
from collections.abc import Callable, Iterable, Sequence
from ipaddress import ip_address

from msgspec.structs import replace
from zeroconf import DNSQuestionType, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from sixmax_client.connection.found import FoundTable
from sixmax_shared.config.names import MAX_NAME, plain
from sixmax_shared.errors import Code, RefusedError, SixmaxError
from sixmax_shared.protocol.addresses import url_of
from sixmax_shared.protocol.client import list_tables
from sixmax_shared.protocol.lan import (
    SERVICE,
    InterfaceAddress,
    interface_addresses,
    mdns_interfaces,
)
from sixmax_shared.protocol.messages import TableInfo
from sixmax_shared.rules.table_rules import MAX_CHIPS, MAX_ENTRANTS, MAX_SEATS

POLL_SECONDS = 2
MAX_RECORDS, MAX_ADDRESSES, MAX_TABLES = 64, 8, 50
_CLOSE_SECONDS = 2
# A direct reply would reach only one of the programs on this machine that share the port.
_MULTICAST = DNSQuestionType.QM


class LanFinder:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.found: list[FoundTable] = []
        self.problem: str | None = None
        self._changed = changed
        self._announced: dict[tuple[str, Zeroconf], list[FoundTable]] = {}
        self._closed = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="finder", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._changed = lambda: None
        with contextlib.suppress(RuntimeError):  # It is closed already.
            self._loop.call_soon_threadsafe(self._closed.set)
        if threading.current_thread() is not self._thread:
            self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._search())

    async def _search(self) -> None:
        """Starts again whenever the machine's networks change."""
        while not self._closed.is_set():
            async with contextlib.AsyncExitStack() as stack:
                local, problem = interface_addresses(), "This computer is not on a network."
                browsing = False
                for interfaces in mdns_interfaces(local):
                    try:
                        self._browse(interfaces, local, stack)
                        browsing = True
                    except (OSError, RuntimeError) as error:
                        problem = f"Tables cannot be looked for ({error}). Type the address."
                self._report(None if browsing else problem)
                while await self._sleep() and browsing and interface_addresses() == local:
                    pass

    async def _sleep(self) -> bool:
        """False once it is closed."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._closed.wait(), POLL_SECONDS)
        return not self._closed.is_set()

    def _browse(
        self,
        interfaces: list[str | int],
        local: list[InterfaceAddress],
        stack: contextlib.AsyncExitStack,
    ) -> None:
        polling: dict[str, asyncio.Task[None]] = {}

        def on_change(
            zeroconf: Zeroconf, name: str, state_change: ServiceStateChange, **_: str
        ) -> None:
            if state_change is ServiceStateChange.Removed:
                if task := polling.pop(name, None):
                    task.cancel()
            elif name not in polling and len(polling) < MAX_RECORDS:
                polling[name] = asyncio.create_task(self._poll(zeroconf, name, local))

        mdns = AsyncZeroconf(interfaces)
        stack.push_async_callback(mdns.async_close)
        stack.callback(lambda: [task.cancel() for task in polling.values()])
        browser = AsyncServiceBrowser(mdns.zeroconf, SERVICE, [on_change], question_type=_MULTICAST)
        stack.push_async_callback(browser.async_cancel)

    async def _poll(self, zeroconf: Zeroconf, name: str, local: list[InterfaceAddress]) -> None:
        key = name, zeroconf
        try:
            while True:
                found: list[FoundTable] = []
                with contextlib.suppress(Exception):  # No record, however odd, ends the search.
                    record = AsyncServiceInfo(SERVICE, name)
                    if await record.async_request(zeroconf, 1000 * POLL_SECONDS, _MULTICAST):
                        found = await _tables_of(record, local)
                self._announced[key] = found
                self._report(self.problem)
                await asyncio.sleep(POLL_SECONDS)
        finally:
            self._announced.pop(key, None)
            self._report(self.problem)

    def _report(self, problem: str | None) -> None:
        # A server is announced over both IP versions, and a dead one's record may outlive it.
        by_name: dict[str, list[FoundTable]] = {}
        for (name, _), tables in self._announced.items():
            by_name[name] = by_name.get(name) or tables
        by_address = {tables[0].address: tables for tables in by_name.values() if tables}
        found = [each for tables in by_address.values() for each in tables]
        if (found, problem) != (self.found, self.problem):
            self.found, self.problem = found, problem
            self._changed()


async def _tables_of(
    record: AsyncServiceInfo, local: Sequence[InterfaceAddress]
) -> list[FoundTable]:
    properties = record.properties
    server = _cleaned((properties.get(b"name") or b"").decode(errors="replace"))
    for host in worth_trying(record.parsed_addresses(), local):
        url = url_of(host, record.port or 0, secure=properties.get(b"tls") == b"1")
        try:
            async with asyncio.timeout(POLL_SECONDS):
                answer = await list_tables(url)
        except (SixmaxError, TimeoutError) as error:
            untrusted = isinstance(error.__cause__, ssl.SSLCertVerificationError)
            if untrusted or (isinstance(error, RefusedError) and error.code == Code.VERSION):
                # It is listed all the same: trying to join it says what to do.
                return [FoundTable(url, server or host, properties.get(b"locked") == b"1", None)]
        else:
            tables = fit_to_show(answer.tables)
            return [FoundTable(url, server or host, answer.locked, each) for each in tables]
    return []


def worth_trying(hosts: Iterable[str], local: Sequence[InterfaceAddress]) -> list[str]:
    """Only local networks, so that no record can send this machine to loopback or the internet."""
    addresses = {ip_address(host) for host in hosts}
    own = {place.address.packed for place in local}
    # Machines can have an address in common, such as Docker's. Here it would mean this machine.
    others = {address for address in addresses if address.packed not in own}
    offered = sorted(others or addresses, key=str)
    near = (str(at) for place in local for each in offered if (at := place.route_to(each)))
    return list(dict.fromkeys(near))[:MAX_ADDRESSES]


def fit_to_show(tables: Iterable[TableInfo]) -> list[TableInfo]:
    """Those with a free seat come first."""
    valid = {table.table: table for table in tables if _is_valid(table)}
    return [
        replace(
            t, host=_cleaned(t.host or "") or None, game=_cleaned(t.game), format=_cleaned(t.format)
        )
        for t in sorted(valid.values(), key=lambda t: (not t.free, t.table))[:MAX_TABLES]
    ]


def _is_valid(table: TableInfo) -> bool:
    chips = table.blinds.small, table.blinds.big, table.blinds.ante
    return (
        0 < table.table <= 10**9
        and 0 <= table.taken <= table.taken + table.free <= table.seats <= MAX_SEATS
        and 0 <= table.entered <= table.entrants <= MAX_ENTRANTS
        and all(0 <= each <= MAX_CHIPS for each in chips)
    )


def _cleaned(text: str) -> str:
    return " ".join(plain(text[: 8 * MAX_NAME]).split())[:MAX_NAME]
