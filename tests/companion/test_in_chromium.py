"""The page itself, at phone size and by touch."""

import pytest

from game.campaign.campaign import Header
from game.companion.addresses import LOOPBACK, Address
from game.settings import Pace
from rules.engine import Bet, Decision
from rules.engine.journal import Decided, Thrown
from rules.money import GP
from scenes.phones.service import Phones
from scenes.phones.switch import invite_phones
from tests.companion.browser import CHROMIUM, LAPTOP, Browsers, launch

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
ASKING = "#ask.asking:not(.sent)"


@pytest.fixture(scope="module")
def chromium():
    with playwright.sync_playwright() as driver:
        yield launch(driver)


@pytest.fixture
def browsers(chromium, room):
    room.app.settings.pace = Pace.INSTANT
    room.phones.listen(Address(LOOPBACK, 0))
    browsers = Browsers(chromium, room.app, room.phones, reduced_motion="reduce")
    yield browsers
    browsers.close()
    assert browsers.errors == []


def faces_on(page, within):
    labels = page.locator(f"{within} .die").evaluate_all("dice => dice.map(die => die.ariaLabel)")
    return sorted(int(label.split(", ")[1]) for label in labels)


def flick(page):
    box, touch = page.locator(".pad").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 30
    for kind, step in (("touchStart", 0), ("touchMove", 1), ("touchMove", 2), ("touchMove", 3)):
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [{"x": x + 10 * step, "y": y - 50 * step}]},
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_joining_takes_two_taps_a_name_stays_text_and_a_flick_throws(room, user, browsers):
    name, campaign = "<img src=x onerror=alert(1)>", room.app.campaign
    campaign.revise(room.players[0], campaign.roster[room.players[0]].changed(name=name))
    invite_phones(room.app)
    phone = browsers.open()
    browsers.tap(phone, name)
    assert browsers.see(phone, ".sign").text_content() in user.words
    user.click("Let in")
    assert browsers.see(phone, "#head h1").text_content() == name
    user.click("Done")
    room.sit("arm-wrestling", room.players[:2])
    browsers.see(phone, f"{ASKING}:not(.arriving) .die.painted")
    assert phone.locator("img[src=x]").count() == 0
    gestures, throw = [], room.host.throw
    room.host.throw = lambda gesture: (gestures.append(gesture), throw(gesture))
    flick(phone)
    [thrown] = browsers.until(lambda: room.match.journal)
    along, across = gestures[0].direction
    assert isinstance(thrown, Thrown)
    assert along > 4 * across > 0


def test_six_seats_play_three_dragon_ante_through_a_reload_an_undo_and_a_restart(room, browsers):
    seats = [*room.players, *room.npcs[:2]]
    phones = [browsers.seat(room.app.campaign.roster[key].name) for key in room.players[:2]]
    room.sit("three-dragon-ante", seats)

    def play_until(condition):
        """The other players have no phones."""
        for _ in range(200):
            browsers.until(lambda: not room.host.busy)
            if condition(asked := room.match.request):
                return
            if isinstance(asked, Decision) and asked.seat in range(len(phones)):
                turn = room.host.table.request_id
                browsers.see(phones[asked.seat], f"{ASKING} h2:text-is({asked.prompt!r})")
                if "pick" in phones[asked.seat].locator("#ask").get_attribute("class"):
                    while phones[asked.seat].locator("#ask .main").is_disabled():
                        phones[asked.seat].locator("#ask .holder[aria-pressed=false]").first.tap()
                phones[asked.seat].locator("#ask .main, #ask .buttons button:not(.offer)").last.tap()
                browsers.until(lambda turn=turn: room.host.table.request_id != turn)
            else:
                room.host.go_on()
        pytest.fail("the hand never got there")

    play_until(lambda asked: isinstance(asked, Bet) and asked.seat == 0 and room.match.state.round == 2)
    first, hand = phones[0], sorted(room.match.state.hands[0].faces)
    first.reload(wait_until="commit")
    browsers.see(first, f"{ASKING}.bet")
    assert faces_on(first, "#felt .row:first-child") == hand

    steps = len(room.match.journal)
    first.locator("#ask button:has-text('…')").tap()
    first.locator(".stepper button:has-text('+')").tap()
    first.locator("#ask .main").dblclick()
    browsers.until(lambda: len(room.match.journal) > steps and not room.host.busy)
    [raised] = room.match.journal[steps:]
    room.host.undo()
    browsers.see(first, f"{ASKING}.bet button:has-text('Fold')")
    assert raised == Decided(room.match.request.owed + 2 * GP)

    address = room.phones.server.addresses[0]
    room.phones.close()
    browsers.see(first, "#offline")
    room.phones = Phones.of(room.app)
    room.phones.listen(address)
    for phone in phones:
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    browsers.until(lambda: len(room.desk.door.inside) == 2 and first.locator("#offline").is_hidden())
    assert faces_on(first, "#felt .row:first-child") == hand

    play_until(lambda asked: asked is None)
    assert browsers.see(first, ".verdict").text_content() == room.match.outcome.reason


def test_cardinals_shows_match_ups_and_both_pick_at_once(room, browsers):
    phones = [browsers.seat(name) for name in ("Hessa", "Calloway")]
    room.sit("cardinals", room.players[:2])
    room.play_until(lambda request: getattr(request, "topic", "") == "channel")
    first, second = phones[:: 1 - 2 * room.match.request.seat]
    browsers.tap(first, "Arcana", "#ask")
    browsers.tap(second, "Stealth", "#ask")
    assert "beats Cha, Wis · loses to Str, Int" in second.locator("#ask").text_content()
    assert second.locator(".hint").text_content().startswith("Beats 9 of their skills")
    browsers.tap(second, "Seal it")
    browsers.see(second, ".sealed")
    browsers.tap(first, "Seal it: Arcana")
    browsers.until(lambda: "Arcana (Int) beats Stealth (Dex)" in room.match.news())


def test_chess_strategies_say_what_they_beat_before_any_tap(room, browsers):
    phone = browsers.seat("Hessa")
    room.sit("chess", room.players[:2])
    room.play_until(lambda request: getattr(request, "topic", "") == "strategy")
    browsers.see(phone, ASKING)
    lines = phone.locator(".tile .gist").all_text_contents()
    assert [line.split()[0] for line in lines] == ["Beats"] * 6
    assert phone.locator("#ask .note").text_content() == room.match.request.explain()


def test_a_wager_own_dice_and_a_mistyped_bribe(room, browsers):
    phone = browsers.seat("Hessa")
    room.sit("crown-and-anchor", room.players[:1])
    for label in ("Crown", "5 gp", "Heart", "Bet 6 gp"):
        browsers.tap(phone, label, "#ask")
    assert browsers.until(lambda: room.match.journal) == [Decided({"6": GP, "1": 5 * GP})]
    room.app.pop()
    room.sit("arm-wrestling", room.players[:2])
    room.host.table.mark_own_dice(0, True)
    for label in ("Do something", "Bribe"):
        browsers.tap(phone, label)
    phone.locator("#form input").fill("3 goats")
    browsers.tap(phone, "Do it")
    assert "“goats” is not a coin" in browsers.see(phone, "#toast").text_content()
    assert phone.locator("#form input").input_value() == "3 goats"
    phone.locator("#form input").fill("3 gp")
    browsers.tap(phone, "Do it")
    browsers.until(lambda: room.match.journal and phone.locator("#form").is_hidden())
    for label in ("17", "Use these"):
        browsers.tap(phone, label, "#ask.faces")
    browsers.until(lambda: len(room.match.journal) == 2)
    assert (room.match.journal[0].deed.copper, *room.match.journal[1].faces.values()) == (3 * GP, 17)


def test_the_dms_screen_rigs_a_game_and_plays_an_npcs_hand(room, browsers):
    room.sit("playing-cards", [room.npcs[0], room.players[0]])
    laptop = browsers.open(room.phones.open_the_dms_screen(), LAPTOP)
    browsers.see(laptop, "#actions button:has-text('A hidden edge')").click()
    laptop.locator("#form .main").click()
    browsers.see(laptop, "#secrets :text('A hidden edge of 2, for Mother Sloe')")
    assert ("#" in laptop.url, room.app.campaign.read(Header).screened) == (False, True)
    room.play_until(lambda asked: isinstance(asked, Bet) and asked.seat == 0)
    browsers.see(laptop, f"{ASKING}.bet")
    assert faces_on(laptop, ".lair:first-child") == list(room.match.state.hands[0].faces)
    laptop.locator("#ask button:has-text('Fold')").click()
    assert browsers.until(lambda: room.match.outcome).winners == (1,)
