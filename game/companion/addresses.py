"""Where this computer can be reached. Its addresses are read from its adapters, with no connection made."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from rules.errors import MalformedError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8520
_UNLIKELY = re.compile(
    r"docker|veth|br-|bridge|virbr|vmnet|vbox|virtual|vmware|wsl|hyper-v|vpn|tun|tap|wg|tailscale|zerotier"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self}/"


class Adapter(NamedTuple):
    host: str
    name: str


def parse_address(text: str) -> Address:
    host, _, port = text.strip().rpartition(":")
    try:
        host = str(IPv4Address(LOOPBACK if host == "localhost" else host))
    except ValueError:
        example = f"{EVERYWHERE}:{USUAL_PORT}"
        raise MalformedError(f"“{text[:40]}” is not an IPv4 address and a port, such as {example}.") from None
    if not (re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16):
        raise MalformedError(f"A port is a number from 0 to 65535, not “{port[:20]}”.")
    return Address(host, int(port))


def is_loopback(host: str) -> bool:
    return IPv4Address(host).is_loopback


def own_adapters() -> list[Adapter]:
    """Those that a phone might reach, with the likeliest first."""
    found = [
        Adapter(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not is_loopback(each.ip)
    ]
    return sorted(found, key=_unlikeliness)


def require_own(host: str) -> None:
    own = [adapter.host for adapter in own_adapters()]
    if not (host in (EVERYWHERE, *own) or is_loopback(host)):
        choices = ", ".join([*own, LOOPBACK, EVERYWHERE])
        raise MalformedError(f"{host} is not one of this computer’s addresses. Try {choices}.")


def _unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
    address, name = IPv4Address(adapter.host), adapter.name.lower()
    return (
        address.is_link_local,
        bool(_UNLIKELY.search(name)),
        not address.is_private,
        not _WIRELESS.search(name),
    )
