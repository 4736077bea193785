"""The addresses at which this machine's server can be reached."""

import socket
from ipaddress import ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")


def probe(host: str, port: int) -> tuple[str, int]:
    """The numeric address that listening would get (port 0 is any free one), or its OSError."""
    candidates = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(candidates, key=lambda candidate: candidate[0] != socket.AF_INET)
    with socket.socket(family) as trial:
        trial.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
        trial.bind(address)
        return trial.getsockname()[:2]


def on_the_network() -> list[str]:
    """This machine's IPv4 addresses, a home router's before a VPN's or a container bridge's."""
    found = [
        ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
