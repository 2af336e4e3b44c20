"""HTTP and WebSockets, on a thread of their own. What devices say is queued for the window's thread."""

import asyncio
import errno
import logging
import socket
import zlib
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, Literal, TypeAlias, TypeVar

from aiohttp import WSMsgType, web
from pydantic import BaseModel

from game.companion import limits
from game.companion.addresses import Address
from game.companion.files import File, Gallery, Pixels
from game.companion.gate import Gate
from game.companion.lines import Line
from game.companion.messages import Hello, Message, Ping, read_message
from game.companion.pages import Notice
from rules.errors import UserError

T = TypeVar("T")
Heard: TypeAlias = tuple[Line, Message | None]
"""None is a line that has closed."""

_PORTS_TRIED = 10
_HEARTBEAT_SECONDS = 20
_MOST_PICTURES_KEPT = 200
_MOST_UNHEARD = 2000
_QUIET = logging.Logger(__name__, logging.CRITICAL)  # or any stray packet would print a traceback


class _Pong(BaseModel):
    type: Literal["pong"] = "pong"


class Server:
    def __init__(self, files: Mapping[str, File], gallery: Gallery, wake: Callable[[], object]) -> None:
        self.visitors: set[str] = set()  # the addresses that have fetched the page
        self._files, self._gallery, self._wake = files, gallery, wake
        self._inbox: deque[Heard] = deque()
        self._pictures: dict[str, asyncio.Task[File]] = {}
        self._listeners: dict[Address, asyncio.Server] = {}
        self._gate = Gate()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._runner = self._run(self._set_up())

    @property
    def addresses(self) -> list[Address]:
        return list(self._listeners)

    def listen(self, wanted: Address) -> Address:
        """On the next free port, if that one is in use."""
        if known := next((each for each in self._listeners if each.host == wanted.host), None):
            return known
        listening = _bound(wanted)
        address = Address(*listening.getsockname())
        serve = self._runner.server
        assert serve
        opening = self._loop.create_server(partial(self._gate.porter, serve), sock=listening)
        self._listeners[address] = self._run(opening)
        return address

    def heard(self) -> Iterator[Heard]:
        for _ in range(len(self._inbox)):
            yield self._inbox.popleft()

    def close(self) -> None:
        self._run(self._shut_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set_up(self) -> web.AppRunner:
        site = web.Application(middlewares=[self._gate.check], client_max_size=limits.MOST_BYTES)
        site.on_response_prepare.append(self._gate.add_headers)
        site.router.add_get("/line", self._converse)
        site.router.add_get("/pictures/{name}", self._send_picture)
        site.router.add_get("/{name:[^/]*}", self._send_file)
        runner = web.AppRunner(
            site,
            access_log=None,
            logger=_QUIET,
            keepalive_timeout=limits.PATIENCE_SECONDS,
            shutdown_timeout=0.2,
        )
        await runner.setup()
        return runner

    async def _shut_down(self) -> None:
        for listener in self._listeners.values():
            listener.close()
        self._gate.drop_all()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._runner.cleanup()

    async def _send_file(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound(text="There is no such page.")
        if (
            request.remote
            and request.remote not in self.visitors
            and len(self.visitors) < limits.MOST_CONNECTIONS
        ):
            self.visitors.add(request.remote)
            self._wake()
        headers = {
            "Content-Type": file.kind,
            "Cache-Control": "no-cache",
            "ETag": f'"{zlib.crc32(file.body)}"',
        }
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=file.body, headers=headers)

    async def _send_picture(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._pictures:
            if not (order := self._gallery.order(name)):
                raise web.HTTPNotFound(text="There is no such picture.")
            if len(self._pictures) >= _MOST_PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
            self._pictures[name] = asyncio.create_task(_encoded(order))
            self._wake()
        file = await asyncio.shield(self._pictures[name])
        return web.Response(
            body=file.body, headers={"Content-Type": file.kind, "Cache-Control": "max-age=86400"}
        )

    async def _converse(self, request: web.Request) -> web.WebSocketResponse:
        # A little too long is told so. Far too long is cut off unread.
        wire = web.WebSocketResponse(
            timeout=1, heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=4 * limits.MOST_BYTES
        )
        await wire.prepare(request)
        news = asyncio.Event()
        line = Line(request.remote or "", partial(self._soon, news.set))
        writing = asyncio.create_task(_write(request, wire, line, news))
        try:
            await self._read(wire, line)
            if line.closing:
                await writing
        finally:
            writing.cancel()
            self._queue(line, None)
        return wire

    async def _read(self, wire: web.WebSocketResponse, line: Line) -> None:
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        impatience = self._loop.call_later(
            limits.PATIENCE_SECONDS, line.hang_up, "This page never said hello."
        )
        try:
            async for frame in wire:
                if not allowance.spend() or len(self._inbox) > _MOST_UNHEARD:
                    line.hang_up("This device sent too many messages at once.")
                elif frame.type is not WSMsgType.TEXT or len(frame.data.encode()) > limits.MOST_BYTES:
                    line.hang_up(f"A message must be text, of {limits.MOST_BYTES} bytes at most.")
                if line.closing:
                    return
                if isinstance(self._take(line, frame.data), Hello):
                    impatience.cancel()
        finally:
            impatience.cancel()

    def _take(self, line: Line, text: str) -> Message | None:
        try:
            message = read_message(text)
        except UserError as error:
            line.tell(Notice(text=str(error)))
            return None
        if isinstance(message, Ping):
            line.tell(_Pong())
        else:
            self._queue(line, message)
        return message

    def _queue(self, line: Line, message: Message | None) -> None:
        self._inbox.append((line, message))
        self._wake()

    def _soon(self, work: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the server has closed
            self._loop.call_soon_threadsafe(work)


async def _encoded(order: Future[Pixels]) -> File:
    return await asyncio.to_thread((await asyncio.wrap_future(order)).encoded)


async def _write(request: web.Request, wire: web.WebSocketResponse, line: Line, news: asyncio.Event) -> None:
    """Each line has its own, so one that takes nothing in holds up no other."""
    try:
        closing = False
        while not closing:
            await news.wait()
            news.clear()
            closing = line.closing
            for text in line.unsent():
                async with asyncio.timeout(limits.PATIENCE_SECONDS):
                    await wire.send_str(text)
        await wire.close()
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()


def _bound(wanted: Address) -> socket.socket:
    ports = range(wanted.port, min(wanted.port + _PORTS_TRIED, 2**16)) if wanted.port else ()
    for port in ports:
        with suppress(OSError):
            return socket.create_server((wanted.host, port))
    try:
        return socket.create_server((wanted.host, 0))
    except OSError as error:
        foreign = error.errno == errno.EADDRNOTAVAIL
        cause = "that is not one of this computer’s addresses" if foreign else error.strerror
        raise UserError(f"Phones cannot be served at {wanted.host}: {cause}.") from None
