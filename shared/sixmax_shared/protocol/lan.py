"""This machine's addresses, and the networks that they are on."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface, ip_address
from typing import NamedTuple

import ifaddr

SERVICE = "_sixmax._tcp.local."
_VIRTUAL = (
    *("docker", "br-", "veth", "podman", "cni", "lxc", "lxd"),  # Containers.
    *("virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "hyper-v"),  # Virtual machines.
    *("tun", "tap", "utun", "wg", "tailscale", "zt"),  # VPNs.
)

Address = IPv4Address | IPv6Address


class InterfaceAddress(NamedTuple):
    """One address of one network interface."""

    address: IPv4Interface | IPv6Interface
    adapter: str
    zone: int  # The interface's index.

    def is_on_network(self, other: Address) -> bool:
        """Whether `other` is on this address's own network."""
        if isinstance(other, IPv6Address) and other.is_link_local:
            return self.address.version == 6 and other.scope_id in (str(self.zone), self.adapter)
        return other in self.address.network

    def route_to(self, other: Address) -> Address | None:
        """The address to connect to, if it is on this network. mDNS omits the IPv6 zone."""
        if isinstance(other, IPv6Address) and other.is_link_local:
            return IPv6Address(f"{other}%{self.zone}") if other in self.address.network else None
        return other if self.is_on_network(other) else None


def interface_addresses(bound: str = "::") -> list[InterfaceAddress]:
    """The addresses that a server bound there listens on, the likeliest to be reachable first."""
    where = ip_address(bound)
    if where.is_unspecified:
        found = [each for each in _all() if each.address.version <= where.version]
    else:
        found = [e for e in _all() if e.address.packed == where.packed and e.is_on_network(where)]
    return sorted(found, key=_unlikeliness)


def reachable_at(bound: str) -> list[str]:
    """The addresses to share of a server that is bound there, the likeliest to work first."""
    if not ip_address(bound).is_unspecified:
        return [bound]
    # A link-local IPv6 address needs a zone, which differs from machine to machine.
    addresses = (each.address.ip for each in interface_addresses(bound))
    usable = (str(each) for each in addresses if each.version == 4 or not each.is_link_local)
    return list(dict.fromkeys(usable)) or ["127.0.0.1"]


def mdns_interfaces(places: Iterable[InterfaceAddress]) -> list[list[str | int]]:
    """As zeroconf names them, in a list for each IP version: not every system lets them mix."""
    first: dict[int, dict[int, str | int]] = {}
    for address, _, zone in places:
        name = str(address.ip) if address.version == 4 else zone
        first.setdefault(address.version, {}).setdefault(zone, name)
    return [list(names.values()) for names in first.values()]


def _all() -> Iterable[InterfaceAddress]:
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = (
                IPv4Interface((each.ip, each.network_prefix))
                if isinstance(each.ip, str)
                else IPv6Interface((each.ip[0], each.network_prefix))
            )
            if not (address.ip.is_loopback or address.ip.is_unspecified):
                yield InterfaceAddress(address, adapter.nice_name, adapter.index or 0)


def _unlikeliness(place: InterfaceAddress) -> tuple[bool, bool, int, bytes]:
    address = place.address.ip
    virtual = place.adapter.lower().startswith(_VIRTUAL)
    return virtual, address.is_link_local, address.version, address.packed
