"""What a connection must get past before the game hears of it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import cast

from aiohttp import web

from game.companion import limits
from game.companion.addresses import is_loopback

_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe game has too many connections."
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Gate:
    """It lives on the server's thread."""

    def __init__(self) -> None:
        self._peers: dict[asyncio.BaseTransport, str] = {}
        self._silent: set[asyncio.BaseTransport] = set()
        self._allowance_of = lru_cache(256)(
            lambda peer: limits.Allowance(limits.REQUESTS_A_SECOND, limits.REQUESTS_AT_ONCE)
        )

    def porter(self, serve: Callable[[], asyncio.Protocol]) -> asyncio.Protocol:
        return _Porter(self._has_room_for, serve)

    def drop_all(self) -> None:
        for transport in self._peers:
            cast(asyncio.Transport, transport).abort()

    @web.middleware
    async def check(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if request.transport:
            self._silent.discard(request.transport)
        if not self._allowance_of(request.remote).spend():
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.")
        if not (host := _own_host(request)):
            raise web.HTTPMisdirectedRequest(text="Use the address that the big screen shows.")
        upgrading = "Upgrade" in request.headers
        if request.headers.get("Origin", None if upgrading else f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="Only the game’s own page may connect.")
        return await handler(request)

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        host = _own_host(request)
        response.headers.update(
            {
                "Content-Security-Policy": _POLICY.format(socket=f"ws://{host}" if host else "'none'"),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Server": "Felt and Flagon",
            }
        )

    def _has_room_for(self, transport: asyncio.BaseTransport) -> bool:
        self._peers = {each: peer for each, peer in self._peers.items() if not each.is_closing()}
        peer = (transport.get_extra_info("peername") or [""])[0]
        own = sum(each == peer for each in self._peers.values())
        if len(self._peers) >= limits.MOST_CONNECTIONS or own >= limits.MOST_CONNECTIONS_EACH:
            return False
        self._peers[transport] = peer
        self._silent.add(transport)
        asyncio.get_running_loop().call_later(limits.PATIENCE_SECONDS, self._drop_if_silent, transport)
        return True

    def _drop_if_silent(self, transport: asyncio.BaseTransport) -> None:
        if transport in self._silent:
            self._silent.remove(transport)
            transport.close()


class _Porter(asyncio.Protocol):
    """aiohttp takes any number of connections, so this counts them before it hands them on."""

    def __init__(
        self, has_room_for: Callable[[asyncio.BaseTransport], bool], serve: Callable[[], asyncio.Protocol]
    ) -> None:
        self._has_room_for, self._serve = has_room_for, serve

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if self._has_room_for(transport):
            transport.set_protocol(served := self._serve())
            served.connection_made(transport)
        else:
            cast(asyncio.Transport, transport).write(_FULL)
            transport.close()


def _own_host(request: web.Request) -> str | None:
    """The Host header, if it is the very address that was dialled. Any name might be another site's."""
    if not (dialled := request.get_extra_info("sockname")):
        return None
    names = [dialled[0], *["localhost"] * is_loopback(dialled[0])]
    allowed = [f"{name}:{dialled[1]}" for name in names] + names * (dialled[1] == 80)
    return host if (host := request.headers.get("Host")) in allowed else None
