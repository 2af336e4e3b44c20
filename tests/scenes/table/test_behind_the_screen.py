"""The DM's screen, notes, stakes and interludes, by keyboard and mouse."""

import pygame
import pytest

from game.campaign.campaign import Header
from game.campaign.sitting import Sitting
from rules.engine.journal import Pledge, Prize, Stop
from rules.engine.pieces import DM
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.rehearsal import play_steps, rehearsal
from scenes.setup import SetupScreen, usual_seats
from scenes.stakes.ceremony import Ceremony
from scenes.table.screen import TableScreen
from tests.scenes.user import LONG_NAMES, WINDOW, User, has_a_long_name, text_faults
from tests.support import hero

COMPANY = [
    hero("Ash", int=30, skills={"investigation": "expertise"}, level=20),
    hero("Wren", purse_cp=50),
    hero("Ogre", npc=True, temperament="crooked", purse_cp=432_100),
    hero("Sloe", npc=True),
]


class Dm(User):
    @property
    def table(self):
        return next((each for each in reversed(self.app.scenes) if isinstance(each, TableScreen)), None)

    def sit(self, contest_id, *seats, **settings):
        sitting = Sitting.begin(self.app.campaign, CONTESTS[contest_id], seats, settings, 1)
        self.app.push(TableScreen(self.app, sitting))
        self.tap()

    def tap(self, *keys):
        for key in (None, *keys):
            self.app.clock += 1
            self.press(*[key] * bool(key))
            if self.app.top is self.table:
                self.table.host.skip()
            self.wait(0, 2)


@pytest.fixture
def dm():
    with rehearsal(WINDOW, 2, COMPANY) as app:
        yield Dm(app)


def test_the_dms_view_is_behind_a_curtain_and_has_tempers_purses_and_hands(dm):
    dm.sit("playing-cards", 1, 3)
    dm.tap("space", "f6")
    assert "look away" in dm.words and "crooked" not in dm.words
    dm.tap("space")
    assert "crooked · 4,320 gp" in dm.words
    own, ogres = dm.table.host.table.seen_by(DM).secrets().seats
    assert not own.hand and ogres.hand[0].face
    dm.send((pygame.WINDOWFOCUSLOST, {}))
    assert "crooked" not in dm.words


def test_a_rigged_shell_game_is_inspected_exposed_and_repaid(dm):
    dm.sit("shell-game", 1)
    dm.tap("f6", "space", "r", "space")
    dm.wait(1, 20)
    assert "A palmed pea, for the House" in dm.words and "0% · avg −1 gp" in dm.words
    dm.tap("space", "space", "space", "space")
    assert (len(dm.table.host.table.seen_by(DM).secrets().rigs), dm.app.campaign.roster[1].purse_cp) == (
        1,
        99_800,
    )
    dm.tap("z", "2", "z", "e", "space")
    assert "reads the note" in dm.words and "pea is" not in dm.words
    dm.tap("space")
    assert "The pea is between" in dm.words
    dm.tap("a")
    assert "Ash catches the House cheating" in dm.words and not text_faults(dm.app)
    dm.click("Repay the evening")
    assert dm.app.campaign.roster[1].purse_cp == 100_000


def test_a_quiet_ruling_leaves_the_log_alone_and_the_open_panel_hides_the_npc(dm):
    dm.app.campaign.amend(Header, screened=True)
    dm.sit("carnival-arm-wrestling", 1, 3)
    log = dm.table.host.screen.seen.log()
    dm.tap("tab", "2")
    assert "behind the screen" in dm.words and "4,32" not in dm.words
    dm.tap("f6", "space", "q", "2")
    dm.click("Take off 2")
    assert "The DM rules: −2 for Ogre" in dm.words
    assert dm.table.host.screen.seen.log() == log


def test_the_switch_in_settings_reaches_the_open_table_and_the_party(dm):
    dm.sit("high-dice", 1, 3)
    assert "4,320" in dm.words
    dm.tap("escape", "s")
    row = next(mark.rect for mark in dm.app.top.controls.lettered if mark.text == "The DM’s screen")
    switch = [
        c for c in dm.app.top.controls.visible if c.label == "On" and abs(c.rect.centery - row.centery) < 20
    ]
    dm.click_at(switch[0].rect.center)
    dm.tap("escape")
    assert dm.table.host.table.screened and "4,32" not in dm.words
    dm.tap("escape", "h", "p")
    dm.click("Ogre")
    assert "4,32" not in dm.words and "Crooked" not in dm.words
    dm.tap("v")
    assert "Crooked" in dm.words


def test_a_caught_cheat_sits_out_the_rematch_and_the_next_set_up(dm):
    dm.sit("high-dice", 1, 3, 4)
    dm.tap("f6", "space", "r", "space", "space", "z", "2", "z", "2", "space", "space")
    assert "Ogre forfeits" in " ".join(dm.table.host.screen.seen.log())
    play_steps(dm.table, 20)
    assert 3 not in usual_seats(dm.app, CONTESTS["twins"])
    dm.tap("space")
    assert "Ogre was caught cheating" in dm.words
    dm.tap("space")
    assert dm.table.host.table.character_ids == (1, 4)


def test_my_horse_typed_as_the_stake_is_played_for_and_presented(dm):
    dm.app.push(SetupScreen(dm.app, CONTESTS["high-dice"], [3, 1]))
    dm.click("Stake")
    dm.press("ctrl+a")
    dm.type("my horse")
    dm.click("Begin")
    dm.click("Ogre")
    dm.tap("return")
    assert "Ogre’s horse" in dm.words and "Pot" not in dm.words
    dm.table.host.add(Stop(1))
    dm.tap()
    assert isinstance(dm.app.top, Ceremony)
    dm.tap("space")
    assert "Ash wins Ogre’s horse" in dm.words
    dm.tap("space")
    assert dm.app.top is dm.table


def test_a_sealed_prize_is_typed_blind_and_carries_over_a_game_with_no_winner(dm):
    dm.sit("high-dice", 1, 3)
    dm.tap("f7", "p")
    dm.click("Sealed")
    dm.click("The prize")
    dm.type("a wand")
    assert "wand" not in dm.words
    dm.tap("return", "escape", "a", "space")
    assert "A sealed prize" in dm.words
    assert dm.table.host.table.seen_by(DM).view().prize == Prize("a wand", sealed=True)


def test_a_short_purse_borrows_the_stake_from_a_friend_in_two_presses(dm):
    dm.app.push(SetupScreen(dm.app, CONTESTS["high-dice"], [2, 3]))
    dm.tap("b", "return")
    assert (dm.app.campaign.roster[2].purse_cp, dm.app.campaign.roster[2].debts) == (100, {"Ash": 50})
    assert "Borrow" not in dm.words


def test_a_spell_cast_with_no_contest_open_lasts_into_the_next(dm):
    dm.tap("r", "z", "2")
    dm.click("Guidance")
    dm.tap("z", "space")
    dm.click("None")
    assert "nothing would happen" in dm.words
    dm.tap("escape", "escape", "escape", "h", "escape")
    assert isinstance(dm.app.top, Hall)
    for lasting in (["Guidance"], []):
        dm.sit("arm-wrestling", 1, 3)
        assert [each.name for each in dm.table.host.table.characters[0].influences] == lasting


def test_a_table_that_is_over_can_be_rigged_for_the_rematch_and_searched_with_nobody_left(dm):
    dm.sit("shell-game", 1)
    dm.tap("escape", "c", "1", "f6", "space", "r", "space", "space", "z")
    assert "Inspect the gear" in dm.words
    dm.tap("escape", "space")
    assert dm.table.host.table.seen_by(DM).secrets().rigs


@pytest.mark.parametrize(
    "keys", ["f6", "f6 space", "f6 space r 3", "f6 space q", "tab", "z z", "f7 t", "f7 p", "f7 b", ""]
)
def test_every_card_fits_eight_long_names(keys):
    with rehearsal(WINDOW, 2, LONG_NAMES) as app:
        dm = Dm(app)
        dm.sit("darts-20s", *range(1, 9))
        for seat in range(3):
            dm.table.host.add(Pledge(seat, "my horse", 100))
        dm.tap(*keys.split())
        assert not text_faults(app, lambda text: has_a_long_name(text) or text.endswith("…"))
