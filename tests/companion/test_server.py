"""The real server, on loopback."""

import asyncio
import json
import socket
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import aiohttp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.companion import limits
from game.companion.addresses import LOOPBACK, Address
from game.companion.files import Gallery, page_files
from game.companion.messages import Hello, read_message
from game.companion.pages import Notice
from game.companion.server import Server
from rules.errors import MalformedError

HELLO = '{"type": "hello"}'


@pytest.fixture
def server():
    with closing(Server(page_files({}), Gallery(b""), lambda: None)) as server:
        server.listen(Address(LOOPBACK, 0))
        yield server


def get(server, path="/", **headers):
    with closing(HTTPConnection(*server.addresses[0], timeout=10)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def converse(server, talk, origin=""):
    async def run():
        url = server.addresses[0].url
        async with aiohttp.ClientSession() as session, asyncio.timeout(20):
            return await talk(
                lambda: session.ws_connect(f"{url}line", origin=url[:-1] if origin == "" else origin)
            )

    return asyncio.run(run())


def replies_until_hung_up(server, *texts):
    async def talk(connect):
        wire = await connect()
        for text in texts:
            await wire.send_str(text)
        return [json.loads(frame.data) async for frame in wire]

    return converse(server, talk)


def test_the_page_comes_with_a_policy_that_allows_only_its_own_files(server):
    status, page, headers = get(server)
    assert (status, "http" in page) == (200, False)
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert f"connect-src ws://{server.addresses[0]};" in policy
    assert get(server, **{"If-None-Match": headers["ETag"]})[0] == 304


@pytest.mark.parametrize("path", ["/../data/npcs.json", "/..%2f__init__.py", "/pictures/unhung", "/x.js"])
def test_nothing_else_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_request_for_another_name_is_refused(server):
    port = server.addresses[0].port
    assert get(server, Host=f"localhost:{port}")[0] == 200
    assert get(server, Host=f"tavern.example:{port}")[:2] == (
        421,
        "Use the address that the big screen shows.",
    )


@pytest.mark.parametrize("origin", [None, "null", "http://tavern.example", "http://127.0.0.1:1"])
def test_only_the_games_own_page_may_open_a_line(server, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        converse(server, lambda connect: connect(), origin)


def test_a_long_message_is_refused_and_never_reaches_the_window(server):
    [refusal] = replies_until_hung_up(server, json.dumps({"type": "hello", "tokens": ["x" * 5000]}))
    assert (refusal["text"], refusal["final"]) == ("A message must be text, of 4096 bytes at most.", True)
    assert not any(message for _, message in server.heard())


def test_a_message_that_cannot_be_read_is_explained_and_too_many_end_the_line(server, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 3)
    replies = replies_until_hung_up(server, '{"type": "join", "character": "me"}', *['{"type": "ping"}'] * 3)
    assert "join.character" in replies[0]["text"]
    assert [reply["type"] for reply in replies[1:3]] == ["pong", "pong"]
    assert replies[3]["text"] == "This device sent too many messages at once."


def test_too_many_requests_are_refused(server, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 2)
    assert [get(server)[0] for _ in range(3)] == [200, 200, 429]


def test_connections_are_bounded_and_silent_ones_are_dropped(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_EACH", 2)
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 1)
    with ExitStack() as stack:
        *silent, extra = (
            stack.enter_context(socket.create_connection(server.addresses[0], 10)) for _ in range(3)
        )
        assert extra.recv(200).endswith(b"The game has too many connections.")
        assert [each.recv(1) for each in silent] == [b"", b""]
    assert replies_until_hung_up(server)[0]["text"] == "This page never said hello."


def test_a_phone_that_takes_nothing_in_holds_up_no_other(server):
    async def talk(connect):
        lines = []
        for wire in (wires := [await connect(), await connect()]):
            await wire.send_str(HELLO)
            while not (heard := list(server.heard())):
                await asyncio.sleep(0.01)
            assert isinstance(heard[0][1], Hello)
            lines.append(heard[0][0])
        for number in range(20):
            lines[0].show(Notice(text=f"{number:>1000000}"))
            time.sleep(0.005)  # this thread's loop, which is the slow phone, reads nothing meanwhile
        lines[1].show(Notice(text="on time"))
        return (await wires[1].receive_json())["text"]

    assert converse(server, talk) == "on time"


def test_a_port_in_use_is_passed_over(server):
    taken = server.addresses[0]
    with closing(Server(page_files({}), Gallery(b""), lambda: None)) as second:
        assert second.listen(taken).port != taken.port
        assert get(second)[0] == 200


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)


@given(
    st.sampled_from([("decide", "answer"), ("flick", "direction"), ("flick", "force"), ("faces", "faces")]),
    _VALUES,
)
def test_any_message_is_read_exactly_or_refused_in_words(shape, value):
    kind, field = shape
    try:
        message = read_message(json.dumps({"type": kind, "ticket": "t", field: value}))
    except MalformedError as error:
        assert str(error).startswith("The game cannot read that message")
    else:
        assert json.loads(message.model_dump_json())[field] == value
        assert not isinstance(value, bool)
