import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from game.cli.commands import cli
from game.companion.addresses import Adapter, own_adapters, parse_address
from rules.errors import MalformedError
from scenes.launch import recover
from scenes.phones.service import Phones
from scenes.phones.switch import invite_phones, reminder, resume_phones
from tests.scenes.user import text_faults

_HOT_SEAT = """
import sys
import game.cli.commands, scenes.launch
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, rehearsal, sit_down
with rehearsal((320, 180)) as app:
    app.reaches_out = True
    scenes.launch.resume_phones(app)
    play_steps(sit_down(app, CONTESTS["high-dice"], 2), 1)
print([name for name in ("aiohttp", "segno", "ifaddr", "game.companion") if name in sys.modules])
"""


@pytest.fixture
def networked(app, monkeypatch):
    """A computer whose two adapters are really loopback, and whose browser only takes note."""
    adapters, opened = [Adapter("127.0.0.1", "Wi-Fi"), Adapter("127.0.0.2", "Ethernet")], []
    monkeypatch.setattr("scenes.phones.service.own_adapters", lambda: adapters)
    monkeypatch.setattr("scenes.phones.invitation.is_loopback", lambda host: False)
    monkeypatch.setattr("scenes.phones.service.USUAL_PORT", 0)
    monkeypatch.setattr("webbrowser.open", opened.append)
    app.reaches_out = True
    return opened


def test_a_table_without_phones_imports_nothing_of_theirs():
    told = subprocess.run([sys.executable, "-c", _HOT_SEAT], capture_output=True, text=True, check=True)
    assert told.stdout.splitlines()[-1] == "[]"


def test_the_likeliest_address_comes_first(monkeypatch):
    found = {"docker0": "172.17.0.1", "lo": "127.0.0.1", "eth1": "169.254.3.3", "eth0": "10.0.0.4"}
    found |= {"wlan0": "192.168.1.9", "six": ("fe80::1", 0, 2)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [each.name for each in own_adapters()] == ["wlan0", "eth0", "docker0", "eth1"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--phones", "8520"], "not an IPv4 address and a port"),
        (["--phones", "127.0.0.1:70000"], "A port is a number from 0 to 65535"),
        (["play", "peaks", "--phones", "192.0.2.1:80"], "not one of this computer’s addresses"),
        (["--phones", "127.0.0.1:0", "games"], "--phones goes with"),
    ],
)
def test_a_bad_address_is_explained_before_any_window_opens(words, cause, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("scenes.launch.launch", None)
    error = CliRunner().invoke(cli, words).exception
    assert isinstance(error, MalformedError)
    assert cause in str(error)


@pytest.mark.parametrize("words", [[], ["play", "peaks"]])
def test_the_flag_serves_that_address_and_no_other(words, monkeypatch, networked):
    served = []

    def look(app, recover):
        invite_phones(app)
        served.extend(app.phones.server.addresses)

    monkeypatch.setattr("scenes.launch.run", look)
    monkeypatch.setattr("pygame.quit", lambda: None)
    assert CliRunner().invoke(cli, [*words, "--phones", "localhost:0"]).exit_code == 0
    assert [each.host for each in served] == ["127.0.0.1"]


def test_phones_come_back_on_in_the_same_place_that_evening_until_switched_off(app, user, networked):
    user.click("Invite phones")
    address = app.top.address
    app.phones.close()
    resume_phones(app)
    assert app.phones.server.addresses == [address]
    app.phones.close()
    os.utime(reminder(), (0, time.time() - 13 * 3600))
    resume_phones(app)
    assert app.phones is None
    app.pop()
    user.click("Invite phones")
    user.click("Switch phones off")
    resume_phones(app)
    assert (app.phones, reminder().exists()) == (None, False)


def test_they_outlast_an_error_unless_it_was_theirs(app, networked):
    Phones.of(app).listen(parse_address("127.0.0.1:0"))
    recover(app, ZeroDivisionError())
    assert app.phones
    app.phones.desk = None
    with pytest.raises(AttributeError) as theirs:
        app.frame([], 0)
    recover(app, theirs.value)
    assert app.phones is None


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has only one loopback address")
def test_when_nobody_comes_it_says_why_and_offers_the_other_addresses(app, user, networked):
    user.click("Invite phones")
    port = app.top.address.port
    assert "firewall" not in user.words
    user.wait(30)
    assert all(cause in user.words for cause in ("another network", "guest network", "firewall"))
    assert text_faults(app) == []
    user.click("Other addresses")
    user.click("127.0.0.2")
    assert f"127.0.0.2:{port}" in user.words


def test_the_dms_screen_is_served_on_loopback_alone_even_if_no_browser_opens(room, user, networked):
    room.sit("arm-wrestling", room.players[:2])
    user.click("Menu")
    user.click("Open the DM’s screen")
    for _ in range(500):
        if "No browser would open" in user.words:
            break
        time.sleep(0.01)
    [address] = room.phones.server.addresses
    assert (address.host, networked[0].partition("#")[0]) == ("127.0.0.1", address.url)
    assert "No browser would open" in user.words
