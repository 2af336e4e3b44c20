"""What eight phones cost: from a tap to the big screen, and in frames. They connect over loopback."""

import asyncio
import json
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import fmean, median, quantiles
from threading import Thread
from time import perf_counter
from typing import Any

import aiohttp
import pygame

from game.companion.addresses import LOOPBACK, Address
from game.presets import sample_company
from game.settings import Pace
from game.window.app import App
from game.window.loop import FRAMES_A_SECOND
from rules.engine import Bet
from rules.registry import CONTESTS
from scenes.bench.frames import FULL_HD
from scenes.phones.service import Phones
from scenes.rehearsal import FRAME, rehearsal, sit_down
from scenes.table.host import Host

_PHONES = 8
_CONTEST = "peaks"
_THINKING_SECONDS = 0.2
_LONGEST_SECONDS = 120


@dataclass
class _Timings:
    taps: deque[float] = field(default_factory=deque)  # when each was sent, until it shows
    waits: list[float] = field(default_factory=list)
    dice: list[float] = field(default_factory=list)  # frames with dice in the air
    stage: list[float] = field(default_factory=list)  # frames in which an event plays

    def frames(self) -> dict[str, float]:
        return {
            "dice_ms": 1000 * median(self.dice),
            "dice_dropped": fmean(seconds > FRAME for seconds in self.dice),
            "stage_ms": 1000 * median(self.stage),
            "stage_dropped": fmean(seconds > FRAME for seconds in self.stage),
        }


def phones(taps: int) -> dict[str, object]:
    """Each hand is played without phones too, since a slow computer drops frames either way."""
    company = [each.changed(npc=False, purse_cp=1_000_000) for each in sample_company()[:_PHONES]]
    with_phones, without = _Timings(), _Timings()
    with rehearsal(FULL_HD, company=company) as app:
        app.settings.pace = Pace.QUICK
        _connect(app, with_phones.taps)
        _play_a_hand(app, _Timings(with_phones.taps))  # so that its art has been painted
        while len(with_phones.waits) < taps:
            luck, service = app.rng.getstate(), app.phones
            _play_a_hand(app, with_phones)
            app.rng.setstate(luck)
            app.phones = None
            _play_a_hand(app, without)
            app.phones = service
    return {
        "tap_ms": 1000 * median(with_phones.waits),
        "tap_p95_ms": 1000 * quantiles(with_phones.waits, n=20, method="inclusive")[-1],
        "with": with_phones.frames(),
        "without": without.frames(),
    }


def _connect(app: App, taps: deque[float]) -> None:
    service = Phones.of(app)
    url, door = service.listen(Address(LOOPBACK, 0)).url, service.desk.door
    keys = list(app.campaign.roster.active())
    Thread(target=lambda: asyncio.run(_hold_the_phones(url, keys, taps)), daemon=True).start()

    def all_in() -> bool:
        for joiner in list(door.joiners.values()):
            door.admit(joiner)
        return len(door.inside) == len(keys)

    _run_until(app, all_in)


def _play_a_hand(app: App, timings: _Timings) -> None:
    table = sit_down(app, CONTESTS[_CONTEST], _PHONES)
    host, clock, deadline = table.host, pygame.time.Clock(), perf_counter() + _LONGEST_SECONDS
    while host.busy or not host.table.finished:
        began, asked = perf_counter(), host.table.request_id
        was_busy, was_rolling = host.busy, host.thrower.in_flight
        if began > deadline:
            raise TimeoutError("the bench's phones stopped answering")
        if not (app.phones or was_busy):
            _answer_here(host)
        pygame.display.update(app.frame(pygame.event.get(), FRAME))
        ended = perf_counter()
        if was_busy:
            (timings.dice if was_rolling and host.thrower.in_flight else timings.stage).append(ended - began)
        elif timings.taps and (host.busy or host.table.request_id != asked):
            timings.waits.append(ended - timings.taps.popleft())
        clock.tick(FRAMES_A_SECOND)
    table.leave()


def _answer_here(host: Host) -> None:
    if isinstance(request := host.request, Bet):
        host.decide(request.call)
    else:
        host.go_on()


def _run_until(app: App, done: Callable[[], bool]) -> None:
    clock = pygame.time.Clock()
    for _ in range(20 * FRAMES_A_SECOND):
        if done():
            return
        app.frame(pygame.event.get(), FRAME)
        clock.tick(FRAMES_A_SECOND)
    raise TimeoutError("the bench's phones did not connect")


async def _hold_the_phones(url: str, characters: list[int], taps: deque[float]) -> None:
    with suppress(aiohttp.ClientError, ConnectionError):  # the bench is over
        async with aiohttp.ClientSession(url) as session:
            await asyncio.gather(*(_hold_a_phone(session, url, key, taps) for key in characters))


async def _hold_a_phone(session: aiohttp.ClientSession, url: str, character: int, taps: deque[float]) -> None:
    """It fetches its pictures, and calls every bet. Of several who may throw, the first seat does."""
    fetched, answered = set[str](), ""
    async with session.ws_connect("/line", origin=url[:-1]) as wire:
        await wire.send_json({"type": "hello"})
        await wire.send_json({"type": "join", "character": character})
        async for frame in wire:
            page = json.loads(frame.data)
            for picture in {*re.findall(r"/pictures/\w+", frame.data)} - fetched:
                fetched.add(picture)
                await (await session.get(picture)).read()
            if (move := _move(page)) and move["ticket"] != answered:
                await asyncio.sleep(_THINKING_SECONDS)
                answered = move["ticket"]
                taps.append(perf_counter())
                await wire.send_json(move)


def _move(page: dict[str, Any]) -> dict[str, Any] | None:
    if not (asked := page.get("question")):
        return None
    if asked["kind"] == "throw":
        first = next(seat["name"] for seat in page["table"]["seats"] if seat["awaited"])
        return {"type": "flick", "ticket": asked["ticket"]} if first == page["you"]["name"] else None
    answer = asked["call"] if asked["kind"] == "bet" else asked["options"][0]["key"]
    return {"type": "decide", "ticket": asked["ticket"], "answer": answer}
