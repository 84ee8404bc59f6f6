"""How much a server takes from its clients. docs/reference/protocol.md states each limit."""

import ipaddress
from collections.abc import Hashable
from typing import NamedTuple

MAX_TABLES = 1000
MAX_CONNECTIONS = 8000
MAX_CONNECTIONS_PER_ADDRESS = 128
MAX_WATCHERS = 20
"""At a table, besides those who have played there."""
MAX_WATCHERS_PER_ADDRESS = 5
"""Loopback is an address like any other here: no watcher is the server's own."""
_MOST_REMEMBERED = 4096


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGES = Rate(500, 100)
"""For each connection. An action that the table takes is free."""
OTHER_REQUESTS = Rate(20, 1)
"""For each player at a hosted table: chat and other requests that everyone is told of."""
JOINS = Rate(120, 1)
"""For each address."""
PAGE_REQUESTS = Rate(4000, 20)
"""For each address, which a whole field's phones may share. Loading the page takes about 50."""
WRONG_PASSWORDS = Rate(5, 1 / 12)
"""For each address."""


class RateLimiter:
    """A token bucket for each key. `now` is in milliseconds."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._owed: dict[Hashable, tuple[float, int]] = {}

    def is_spent(self, key: Hashable, now: int) -> bool:
        return self._debt(key, now) + 1 > self._rate.burst

    def charge(self, key: Hashable, now: int, cost: int = 1) -> None:
        self._owed[key] = max(0.0, self._debt(key, now) + cost), now
        if len(self._owed) > _MOST_REMEMBERED:
            worst = sorted(self._owed, key=lambda each: self._debt(each, now))
            self._owed = {each: self._owed[each] for each in worst[_MOST_REMEMBERED // 2 :]}

    def _debt(self, key: Hashable, now: int) -> float:
        debt, since = self._owed.get(key, (0.0, now))
        return max(0.0, debt - (now - since) * self._rate.per_second / 1000)


def is_local(address: str) -> bool:
    """Loopback is exempt from the limits by address, since the server's own bots use it."""
    return ipaddress.ip_address(address).is_loopback
