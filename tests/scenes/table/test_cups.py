"""Each seat's cup, through the real table: what lies under it, and who gets to see."""

from collections import deque
from dataclasses import replace
from itertools import combinations
from zlib import crc32

import pygame
import pytest

from game.campaign.sitting import Sitting
from game.campaign.undrawn import play_undrawn
from game.control.cups import felt_view
from game.dice import top_face
from game.dice.cup import Shake
from game.dice.die import overlap
from game.settings import Pace
from rules.engine import Bet, Roll
from rules.engine.pieces import ALL_SEEING, PUBLIC
from rules.hands import Shown
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal, sit_down
from scenes.table.screen import TableScreen
from tests.scenes.user import User
from tests.support import hero

GAMES = ["peaks", "twins", "three-dragon-ante", "playing-cards", "pans-gambit"]
EXPERT = dict.fromkeys(["dice", "three_dragon_ante", "cards"], "expertise")
COMPANY = [hero(name, games=EXPERT, skill_bonuses={"sleight_of_hand": 30}) for name in ("Ann", "Bo", "Cy")]


class Gambler(User):
    def sit(self, game, **settings):
        self.host = sit_down(self.app, CONTESTS[game], 3, settings).host

    def restart(self):
        self.app.top.leave()
        self.app.push(TableScreen(self.app, Sitting.resume(self.app.campaign, self.host.sitting.id)))
        self.host = self.app.top.host

    @property
    def match(self):
        return self.host.sitting.match

    @property
    def poses(self):
        return self.host.sitting.notes.poses

    @property
    def seated(self):
        return self.host.thrower.felt.seated

    @property
    def picture(self):
        """Of the cups' part of the felt."""
        self.app.top.stale = True
        self.wait(0)
        return crc32(self.app.surface.subsurface(self.host.thrower.felt.rect).copy().get_buffer().raw)

    def settle(self):
        self.host.skip()
        self.wait(0)
        self.host.thrower.felt.skip()

    def cups(self, viewer=PUBLIC):
        view = self.match.view(viewer)
        return {cup.seat: cup for cup in felt_view(self.host.sitting, view, view.felt).cups}

    def step(self, cheat=None):
        """Everyone calls to the end. The `cheat` takes the last offer of every look."""
        asked = self.match.request
        if isinstance(asked, Roll):
            if asked.typed:
                return self.host.type_dice({die.id: 3 for die in asked.dice})
            return self.host.throw()
        if asked.offers and asked.seat == cheat:
            self.host.accept(asked.offers[-1].key)
        return self.host.decide(asked.call if isinstance(asked, Bet) else self.match.suggest())

    def play(self, until=lambda: False, cheat=None):
        while self.match.request and not until():
            self.step(cheat)
            self.host.skip()
        self.settle()

    def betting(self):
        return isinstance(self.match.request, Bet) and bool(self.poses)

    def throwing_in_the_open(self):
        return isinstance(self.match.request, Roll) and self.match.request.dice[0].private_to is None


@pytest.fixture
def gambler():
    with rehearsal((480, 270), company=COMPANY) as app:
        yield Gambler(app)


def faces(dice):
    return sorted((die.sides, die.face) for die in dice)


@pytest.mark.parametrize("game", GAMES)
def test_a_lifted_cup_shows_its_dice_as_the_physics_left_them(gambler, game):
    gambler.sit(game)
    gambler.play()
    for seat, cup in gambler.cups().items():
        hand = gambler.match.state.hands[seat]
        assert faces([die for die, _ in cup.under] + cup.beside) == faces(hand.shown)
        assert [pose for _, pose in cup.under] == [
            gambler.poses[d.origin] for d in hand.shown if d.origin in gambler.poses
        ]
        assert all(top_face(pose) == die.face and gambler.seated.bounds(die.id) for die, pose in cup.under)
    shown = gambler.picture
    gambler.restart()
    gambler.settle()
    assert gambler.picture == shown


@pytest.mark.parametrize("game", ["twins", "three-dragon-ante", "pans-gambit"])
def test_a_cheats_cup_holds_as_many_dice_as_any_other_and_each_was_thrown(gambler, game):
    gambler.sit(game)
    gambler.play(cheat=0)
    assert "Ann cheated unseen" in " ".join(gambler.match.log(ALL_SEEING))
    cheat, honest, _ = ([pose for _, pose in cup.under] for cup in gambler.cups().values())
    assert len(cheat) == len(honest)
    assert {pose.orientation for pose in cheat} <= {pose.orientation for pose in gambler.poses.values()}
    assert not any(overlap(a, b) for a, b in combinations(cheat, 2))


def test_only_its_owner_is_told_what_a_cup_holds_and_nothing_of_a_blind_die(gambler):
    gambler.sit("peaks")
    gambler.play(gambler.betting)
    assert [cup.under for cup in gambler.cups().values()] == [[], [], []]
    assert [len(cup.under) for cup in gambler.cups(1).values()] == [0, 3, 0]
    (blind, pose) = gambler.cups(1)[1].under[-1]
    assert blind.face == 0
    assert pose.orientation not in {each.orientation for each in gambler.poses.values()}
    assert gambler.cups(ALL_SEEING) == {}


def test_a_peek_lifts_the_cup_and_its_end_leaves_no_trace(gambler):
    gambler.sit("twins")
    gambler.play(gambler.betting)
    down = gambler.picture
    gambler.host.peek(1)
    gambler.wait(1, 10)
    assert gambler.picture != down
    gambler.host.peek(None)
    assert gambler.picture == down


@pytest.mark.parametrize("game", ["twins", "three-dragon-ante"])
def test_the_room_sees_and_hears_the_same_cups_whatever_they_hold(game):
    def witness(seed, cheat):
        with rehearsal((480, 270), company=COMPANY) as app:
            gambler, seen = Gambler(app), []
            gambler.sit(game)
            gambler.play(
                lambda: isinstance(gambler.match.request, Roll) and not gambler.throwing_in_the_open()
            )
            app.rng.seed(seed)
            app.audio.play = lambda *sound: seen.append(sound)
            for _ in range(4):
                gambler.step(cheat)
                while gambler.host.busy and not gambler.match.outcome:
                    gambler.app.top.advance(0.1)
                    seen.append(gambler.picture)
            return seen, gambler.poses

    (honest, one), (crooked, other) = witness(1, None), witness(2, 0)
    assert one != other
    assert len(set(honest)) > 10
    assert honest == crooked


def test_a_shake_survives_a_restart_and_an_undo(gambler):
    gambler.sit("twins")
    gambler.host.throw()
    gambler.wait(0.3, 3)
    flight = gambler.host.sitting.notes.flight
    (shake := Shake([flight.release, *flight.others])).finish()
    gambler.restart()
    gambler.settle()
    assert gambler.host.sitting.notes.seen == dict(zip(flight.dice, shake.faces, strict=True))
    assert list(gambler.poses.values()) == list(shake.poses[len(flight.release.sides) :])
    before = gambler.cups(0)
    gambler.host.undo()
    gambler.play(gambler.betting)
    assert gambler.cups(0) == before


def test_a_shake_stays_under_its_cups_if_hands_are_opened_before_it_lands(gambler):
    gambler.sit("playing-cards")
    gambler.host.throw()
    gambler.app.settings.open_hands = True
    gambler.restart()
    gambler.wait(2, 20)
    assert [hand.faces[0] for hand in gambler.match.state.hands] == list(
        map(top_face, gambler.poses.values())
    )


def test_the_mouse_picks_the_cups_up_and_throws_them(gambler):
    gambler.sit("twins")
    gambler.settle()
    down, at = gambler.picture, gambler.host.thrower.felt.rect.center
    gambler.send((pygame.MOUSEBUTTONDOWN, {"pos": at, "button": 1}), seconds=1)
    assert gambler.picture != down
    gambler.send((pygame.MOUSEBUTTONUP, {"pos": at, "button": 1}))
    assert gambler.host.sitting.notes.flight.cupped


def test_a_shake_can_be_finished_unwatched(gambler):
    gambler.sit("pans-gambit")
    gambler.host.throw()
    deque(play_undrawn(gambler.host.sitting, gambler.app.rng), 0)
    assert gambler.match.outcome
    assert len(gambler.poses) == 9


def test_dice_without_a_true_pose_are_set_down_by_hand(gambler):
    gambler.sit("pans-gambit", real_cups="on")
    gambler.play()
    assert not gambler.poses
    assert [[top_face(pose) for _, pose in cup.under] for cup in gambler.cups().values()] == [[3, 3]] * 3


def test_a_pose_that_shows_another_face_is_not_used(gambler):
    gambler.sit("playing-cards")
    gambler.play()
    [(die, pose)] = gambler.cups()[0].under
    gambler.poses.update(dict.fromkeys(gambler.poses, replace(pose, sides=6)))
    [(_, laid)] = gambler.cups()[0].under
    assert (laid.sides, top_face(laid)) == (20, die.face)


def test_a_cup_is_off_its_dice_before_the_words_tell_of_them(gambler):
    gambler.sit("playing-cards")
    while gambler.match.request:
        gambler.host.skip()
        gambler.step()
    playback = gambler.host.playback
    while not isinstance(playback.event, Shown):
        gambler.app.top.advance(0.1)
    assert gambler.seated.bounds("0/shown#0")
    assert ("shows" in playback.news, playback.view.state.hands[0].shown) == (False, [])
    gambler.wait(0.6, 6)
    assert "Ann shows" in playback.news
    assert playback.view.state.hands[0].shown


def test_a_folded_cup_goes_unlifted(gambler):
    gambler.sit("twins")
    gambler.play(gambler.betting)
    folder, before = gambler.match.request.seat, gambler.picture
    gambler.press("n", "f")
    gambler.settle()
    assert set(gambler.cups(folder)) == {0, 1, 2} - {folder}
    assert gambler.picture != before


def test_open_dice_wait_until_the_cups_have_drawn_back(gambler):
    gambler.sit("twins", cheating="off")
    gambler.play(gambler.throwing_in_the_open)
    heard = []
    gambler.app.audio.play = lambda *sound: heard.append(sound)
    gambler.host.throw()
    while gambler.seated.in_the_way:
        assert not heard
        gambler.wait(0.1)
    gambler.wait(0.6, 6)
    assert heard


@pytest.mark.parametrize(("pace", "calm"), [(Pace.NORMAL, False), (Pace.QUICK, True)])
def test_cups_are_lifted_one_seat_at_a_time_even_if_the_pot_stays(gambler, pace, calm):
    gambler.app.settings.pace, gambler.app.settings.reduced_motion = pace, calm
    gambler.sit("twins", cheating="off")
    while True:
        gambler.host.throw()
        gambler.settle()
        held = [set(hand.faces) for hand in gambler.match.state.hands]
        if all(len(each) == 3 for each in held):
            break
        gambler.app.top.leave()
        gambler.sit("twins", cheating="off")
    gambler.play(gambler.throwing_in_the_open)
    origins = [[die.origin for die in hand.dice] for hand in gambler.match.state.hands]
    unpaired = [face for each in held for face in sorted({1, 2, 3, 4, 5, 6} - each)[:2]]
    gambler.host.type_dice(dict(zip((die.id for die in gambler.match.request.dice), unpaired, strict=True)))
    assert gambler.match.state.round == 2
    lifted = {}
    while gambler.host.busy:
        gambler.app.top.advance(0.1)
        if isinstance(event := gambler.host.playback.event, Shown):
            cups = felt_view(gambler.host.sitting, gambler.host.playback.on_the_felt, []).cups
            lifted[event.seat] = [cup.lifted for cup in cups]
            assert {pose for _, pose in cups[event.seat].under} == {
                gambler.poses[d] for d in origins[event.seat]
            }
    assert lifted == {0: [True, False, False], 1: [True, True, False], 2: [True, True, True]}
