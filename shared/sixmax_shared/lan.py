"""This machine's addresses."""

import ipaddress

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "tun", "utun")


def reachable_at(bound: str) -> list[str]:
    """The addresses of a server that is bound there, the likeliest to work for a friend first."""
    where = ipaddress.ip_address(bound)
    if not where.is_unspecified:
        return [bound]
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            # A link-local IPv6 address needs a zone, which differs from machine to machine.
            usable = address.version == 4 or (where.version == 6 and not address.is_link_local)
            if usable and not address.is_loopback:
                found.append(((virtual, address.is_link_local, address.version), str(address)))
    return [address for _, address in sorted(found)] or ["127.0.0.1"]
