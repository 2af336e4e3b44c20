"""Bets, cups, peeking, picking and cheating, through the real table."""

from zlib import crc32

import pygame
import pytest

from game.campaign.sitting import Sitting
from game.settings import Pace
from rules.cheating import CHEAT, FAIR
from rules.engine import Bet, Pick, Roll
from rules.engine.pieces import PUBLIC
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal, sit_down
from scenes.table.caught import CaughtScene
from scenes.table.screen import TableScreen
from tests.scenes.user import User, text_faults
from tests.support import hero

pytestmark = pytest.mark.usefixtures("first_edition")

EXPERT = dict.fromkeys(["dice", "three_dragon_ante", "cards"], "expertise")
DEFT = hero("Deft", games=EXPERT, proficiency_bonus=12, skill_bonuses={"sleight_of_hand": 30}, dex=30)
CLUMSY = hero("Clumsy", games={"dice": "proficient"})
NPC = hero("Shark", npc=True, games=EXPERT)


class Player(User):
    def sit(self, game, **settings):
        self.table = sit_down(self.app, CONTESTS[game], 2, settings)
        self.settle()

    @property
    def match(self):
        return self.table.host.sitting.match

    @property
    def screen(self):
        self.app.top.stale = True
        self.wait(0)
        return crc32(self.app.surface.get_buffer().raw)

    def settle(self):
        self.table.host.skip()
        self.table.host.thrower.felt.skip()
        self.wait(0, 2)

    def play(self, *keys):
        for key in keys:
            self.press(key)
            self.settle()

    def roll(self, *faces):
        dice = self.table.host.sitting.to_throw()
        self.table.host.type_dice({die.id: face for die, face in zip(dice, faces, strict=True)})
        self.settle()


@pytest.fixture
def player(request):
    with rehearsal((640, 360), company=getattr(request, "param", [DEFT, CLUMSY])) as app:
        yield Player(app)


@pytest.fixture
def betting(player):
    player.sit("peaks", cheating="off")
    player.roll(6, 5, 2)
    return player


@pytest.fixture
def picking(player):
    player.sit("three-dragon-ante", betting="off")
    player.roll(6, 5)
    player.roll(1, 6, 3, 5, 2, 2)
    return player


def test_a_bet_is_typed_or_clicked_and_an_impossible_one_is_explained(betting):
    betting.press("r")
    betting.type("11")
    betting.press("return")
    assert "runs from 1 cp to 10 gp" in betting.words
    betting.press("backspace", "backspace")
    betting.type("2gp 5sp")
    betting.play("return", "r")
    betting.click("3 gp")
    betting.settle()
    assert betting.match.table.pot == 200 + 250 + 550
    assert "Call 3 gp" in betting.words
    betting.play("f")
    assert betting.match.outcome.winners == (1,)


def test_a_hand_shows_only_behind_the_curtain_and_while_the_key_is_held(betting):
    public = betting.screen
    betting.press("v")
    assert "look away" in betting.words
    assert betting.table.host.viewer == PUBLIC
    betting.press("2")
    betting.hold("v")
    assert [hand.held.value is not None for hand in betting.table.host.moment().state.hands] == [False, True]
    assert betting.screen != public
    betting.release("v")
    assert betting.screen == public


@pytest.mark.parametrize("key", ["r", "tab", "f1", "escape"])
def test_a_dialog_opened_during_a_peek_ends_it(betting, key):
    betting.press(key)
    unpeeked = betting.screen
    betting.press("escape", "v")
    betting.hold("v")
    betting.press(key)
    betting.release("v")
    assert betting.screen == unpeeked
    betting.press("escape")
    assert betting.table.host.viewer == PUBLIC


def test_leaving_the_window_ends_a_peek(betting):
    betting.press("v", "space")
    assert betting.table.host.viewer == 0
    betting.send((pygame.WINDOWFOCUSLOST, {}))
    assert betting.table.host.viewer == PUBLIC


def test_dice_are_picked_on_the_felt_or_by_key_and_only_in_private(picking):
    picking.press("1", "2")
    picking.press("space")
    assert "Suggest" in picking.words
    picking.click_at(picking.table.host.thrower.felt.bounds(picking.match.request.ids[1]).center)
    assert "Keep 1 of 2" in picking.words
    picking.press("space")
    assert "Pick 2 of the dice" in picking.words
    picking.play("4", "space")
    assert picking.match.state.hands[0].faces == (6, 5)
    assert picking.table.host.viewer == PUBLIC


def test_space_marks_the_suggested_dice_and_then_keeps_them(picking):
    seat = picking.match.request.seat
    picking.press("space", "space")
    assert "Keep 2" in picking.words
    picking.play("space")
    assert sorted(picking.match.state.hands[seat].faces) == [5, 6]


def test_open_hands_need_no_curtain(picking):
    picking.app.settings.open_hands = True
    picking.table.uncovered()
    assert "Peek" not in picking.words
    picking.play("1", "3", "space")
    assert [hand.faces for hand in picking.table.host.moment().state.hands] == [(3, 1), (2, 2)]


@pytest.mark.parametrize("player", [[NPC, CLUMSY]], indirect=True)
def test_an_npcs_suggestion_is_for_whoever_peeks(picking):
    assert "Suggested" not in picking.words
    picking.press("v")
    assert "For the eyes of Clumsy" in picking.words
    picking.press("1", "space")
    assert "Suggested" in picking.words
    chosen = {die_id for die_id, spot in picking.table._current_prompt().spots().items() if spot.chosen}
    assert chosen == set(picking.match.suggest())


@pytest.mark.parametrize(
    ("key", "told"), [("space", "Clumsy forfeits."), ("2", "lets it slide"), ("3", "spoiled the game")]
)
def test_being_caught_is_a_scene_with_a_ruling(player, key, told):
    player.sit("peaks")
    player.roll(6, 5, 2)
    player.play("1", "2")
    player.roll(10, 1, 3, 6)
    player.wait(2)
    assert isinstance(player.app.top, CaughtScene)
    assert "Deft catches Clumsy cheating" in player.words
    assert not text_faults(player.app)
    player.play(key)
    assert told in " ".join(player.match.log())


@pytest.mark.parametrize(("key", "told"), [("1", "Nobody has cheated"), ("2", "Deft cheated unseen")])
def test_the_dm_can_reveal_any_cheating(player, key, told):
    player.sit("twins")
    player.roll(1, 2, 3, 4, 5)
    player.play(key, "1")
    player.roll(10, 1, 3, 6)
    assert told not in player.words
    player.press("tab", "r")
    assert told in player.words
    player.play("space")
    assert isinstance(player.match.request, Bet)


def test_space_plays_fair(player):
    player.sit("peaks")
    player.roll(6, 5, 2)
    player.play("space", "space")
    assert [entry.answer for entry in player.match.journal[-2:]] == [FAIR, FAIR]


def test_playing_it_out_need_not_ask_every_player_about_cheating(player):
    player.app.settings.pace = Pace.INSTANT
    player.sit("peaks")
    player.press("f4")
    player.wait(1, 10)
    assert player.match.request.topic == CHEAT
    player.click("All play fair")
    player.wait(2, 20)
    assert isinstance(player.match.request, Bet)
    assert [entry.answer for entry in player.match.journal[1:3]] == [FAIR, FAIR]


def test_a_row_of_options_keeps_the_plate_of_whoever_chooses_and_space_takes_the_first(player):
    player.sit("playing-cards", betting="off")
    player.roll(6, 9)
    assert "To choose" in player.words
    player.play("space")
    assert "Clumsy, will you try" in player.words


def answer(request, cheating):
    """The same public moves every time, and different secret ones."""
    if isinstance(request, Bet):
        return request.call or 100 * (request.seat == 0)
    if isinstance(request, Pick):
        return tuple((request.ids[::-1] if cheating else request.ids)[: request.counts[0]])
    keys = [option.key for option in request.options]
    if request.topic == CHEAT:
        return keys[-1] if cheating and request.seat == 0 else FAIR
    if request.seat == 0 and "hand" in keys:
        return "hand"
    return "no" if "gambit" in request.prompt else keys[0]


def as_the_room_sees_it(game, throws, cheating):
    """Every frame, sound and line of the log short of a showdown, and the DM's panel; and the hidden dice."""
    with rehearsal((480, 270), company=[DEFT, CLUMSY]) as app:
        player, seen = Player(app), []
        player.sit(game, **({"rounds": 1} if game == "playing-cards" else {}))
        app.rng.seed(throws)
        app.audio.play = lambda *sound: seen.append(sound)
        host = player.table.host
        while len(player.match.journal) < 16:
            request = player.match.request
            if not isinstance(request, Roll):
                host.decide(answer(request, cheating))
            elif request.dice[0].private_to is None:
                player.roll(*[1] * len(request.dice))
            else:
                host.throw()
            while host.busy and not player.match.outcome:
                for _ in range(4):
                    player.table.advance(0.1)
                seen.append(None if player.match.outcome else player.screen)
            if player.match.outcome:
                break
            seen.append(player.match.log())
        player.table.host.undo()
        player.settle()
        seen.append(player.screen)
        player.table.leave()
        app.push(TableScreen(app, Sitting.resume(app.campaign, host.sitting.id)))
        seen.append(player.screen)
        player.press("tab")
        for _ in range(12):
            seen.append((player.words, [control.label for control in app.top.controls.visible]))
            player.press("[")
        player.press("a")
        app.top.host.skip()
        seen.append(player.screen)
        player.press("l")
        seen.append(player.words)
        return seen, [hand.faces for hand in player.match.state.hands]


@pytest.mark.parametrize("game", ["peaks", "twins", "three-dragon-ante", "playing-cards", "pans-gambit"])
def test_the_room_sees_and_hears_the_same_whatever_is_hidden_and_whoever_cheats(game):
    honest, honest_hands = as_the_room_sees_it(game, 1, cheating=False)
    crooked, crooked_hands = as_the_room_sees_it(game, 2, cheating=True)
    assert honest_hands != crooked_hands
    assert len(honest) > 20
    assert honest == crooked
