import math
from dataclasses import replace
from itertools import combinations, cycle
from random import Random

import numpy as np
import pygame
import pytest

from game.dice import SIDES, Gesture, Throw
from game.window.sounds import IMPACTS, Sound
from scenes.kit.dice import DICE_STYLES, DieLook, Felt, Hand, piece
from scenes.kit.dice._tracing import traced

RECT = pygame.Rect(60, 60, 420, 300)
RED, BLUE, CLOTH = (200, 40, 50), (50, 110, 220), (20, 110, 70)


class Ear(list):
    def play(self, sound, loudness=1.0):
        self.append((sound, loudness))


def new_felt(ear=None):
    felt = Felt(1.4, Ear() if ear is None else ear)
    felt.place(RECT, 0.5)
    return felt


def dice(count, **changes):
    return [DieLook(f"d{n}", SIDES[n % 6], RED, **changes) for n in range(count)]


def throw(felt, looks, seed=1, staying=()):
    sides, names = [look.sides for look in looks], [look.id for look in staying]
    release = felt.release(sides, seed, Gesture.toss(Random(seed)), names)
    felt.throw(release, looks, staying)
    return release


def settle(felt, looks):
    felt.skip()
    read = [replace(look, face=face) for look, face in zip(looks, felt.faces, strict=True)]
    felt.show(read)
    return read


def frame(felt, *, restored=False):
    surface = pygame.Surface((540, 420), depth=32)
    surface.fill(CLOTH)
    for rect in felt.draw(surface):
        if restored:
            surface.fill(CLOTH, rect)
    return pygame.image.tobytes(surface, "RGB")


def test_stalls_and_resizing_leave_the_physical_faces_alone():
    ear = Ear()
    felt = new_felt(ear)
    unseen = Throw(throw(felt, dice(6)))
    unseen.finish()
    assert felt.faces == ()
    for seconds in (0.2, 0.01, 0.3, 30):
        felt.update(seconds)
        felt.place(RECT.inflate(-90 * min(seconds, 1), 20), 0.4)
    assert felt.faces == unseen.faces
    assert ear
    assert {sound for sound, _ in ear} <= IMPACTS


def test_everything_drawn_lies_inside_the_rectangles_returned():
    felt, looks, bare = new_felt(), dice(6, natural=True), frame(new_felt())

    def play(frames):
        for _ in range(frames):
            felt.update(0.09)
            assert frame(felt, restored=True) == bare

    felt.hold(looks, (200, 200))
    play(2)
    throw(felt, looks)
    play(18)
    settle(felt, looks)
    naturals = [DieLook(str(face), 20, BLUE, face=face, natural=True, typed=True) for face in (1, 20)]
    felt.show(naturals, {"d0": (10, 400)})
    play(11)
    assert frame(felt) != bare
    throw(felt, dice(2, hidden=True))
    play(13)


def test_a_still_felt_stops_asking_for_frames():
    felt = new_felt()
    throw(felt, dice(3))
    for _ in range(100):
        felt.update(0.05)
    assert not felt.animating
    still = frame(felt)
    felt.skip()
    assert frame(felt) == still


@pytest.mark.parametrize(("sides", "style"), list(zip(SIDES, cycle(DICE_STYLES))))
def test_the_last_moving_picture_and_the_resting_one_agree(sides, style):
    felt, frames = new_felt(), []
    throw(felt, [DieLook("a", sides, RED, style)], sides)
    while felt.rolling:
        felt.update(1 / 60)
        frames.append(np.frombuffer(frame(felt), np.uint8).astype(np.int16))
    felt.skip()
    rest = np.frombuffer(frame(felt), np.uint8)
    assert np.sum(abs(frames[0] - rest) > 40) > 1000
    assert np.sum(abs(frames[-2] - rest) > 40) < 20


def test_a_crowd_shares_the_tracing_and_every_die_ends_as_it_lies(monkeypatch):
    def counted(*arguments, **keywords):
        pictures[-1] += 1
        return traced(*arguments, **keywords)

    felt, skipped, pictures = new_felt(), new_felt(), []
    monkeypatch.setattr(piece, "traced", counted)
    for table in (felt, skipped):
        throw(table, dice(40))
    for _ in range(5):
        pictures.append(0)
        felt.update(1 / 60)
        frame(felt)
    assert pictures[0] == 40
    assert all(10 <= count <= 20 for count in pictures[1:])
    while felt.rolling:
        felt.update(0.2)
        last = frame(felt)
    skipped.skip()
    assert last == frame(skipped)


def test_a_hidden_throw_looks_and_sounds_the_same_whatever_the_dice_do():
    def witness(count, seed):
        ear = Ear()
        felt, looks, frames = new_felt(ear), dice(count, hidden=True), []
        throw(felt, looks, seed)
        while felt.rolling:
            felt.update(0.15)
            frames.append(frame(felt))
        settle(felt, looks)
        return [*frames, frame(felt)], ear

    frames, heard = witness(1, 1)
    assert (frames, heard) == witness(14, 2)
    assert {sound for sound, _ in heard[:-1]} == {Sound.RATTLE}
    assert heard[-1] == (Sound.SLAM, 1)
    assert len(set(frames)) > 3


@pytest.mark.parametrize(("seconds", "slams"), [(1 / 60, 2), (100, 1)])
def test_every_throwers_cup_is_slammed_and_a_fast_pace_makes_no_din(seconds, slams):
    ear = Ear()
    felt = new_felt(ear)
    throw(felt, [DieLook("a", 6, RED, hidden=True), DieLook("b", 6, BLUE, hidden=True)])
    while felt.rolling:
        felt.update(seconds)
    assert [sound for sound, _ in ear if sound is not Sound.RATTLE] == [Sound.SLAM] * slams


def test_a_peek_shows_the_dice_silently_and_puts_the_cup_back():
    ear = Ear()
    felt, secret = new_felt(ear), DieLook("a", 20, RED, face=20, hidden=True, natural=True)
    felt.show([secret])
    covered = frame(felt)
    felt.show([replace(secret, hidden=False)])
    assert frame(felt) != covered
    felt.show([secret])
    assert frame(felt) == covered
    assert ear == []


def test_staying_dice_keep_their_places_in_a_reroll_and_after_a_restart():
    felt, looks = new_felt(), dice(4)
    throw(felt, looks)
    staying = settle(felt, looks)[:3]
    places = [felt.bounds(look.id) for look in staying]
    release = throw(felt, looks[3:], 2, staying)
    restarted = new_felt()
    restarted.throw(release, looks[3:], staying)
    for table in (felt, restarted):
        table.skip()
        assert [table.bounds(look.id) for look in staying] == places
    assert frame(restarted) == frame(felt)


def test_a_corrected_face_is_drawn_as_if_it_had_been_typed():
    felt, fresh, looks = new_felt(), new_felt(), dice(1)
    throw(felt, looks)
    (read,) = settle(felt, looks)
    for table in (felt, fresh):
        table.show([replace(read, face=read.face % 4 + 1)])
    assert frame(felt) == frame(fresh)


def test_a_face_withdrawn_is_no_longer_drawn():
    def withdrawn(face):
        felt = new_felt()
        felt.show([DieLook("a", 20, RED, face=face)])
        felt.show([DieLook("a", 20, RED)])
        return frame(felt)

    assert withdrawn(3) == withdrawn(17)


@pytest.mark.parametrize(("thrown", "count"), [(1, 2), (5, 9), (12, 40), (1, 60)])
def test_laid_dice_stay_on_the_felt_and_clear_of_each_other(thrown, count):
    felt, looks = new_felt(), dice(count, face=2)
    throw(felt, looks[:thrown])
    felt.show(settle(felt, looks[:thrown]) + looks[thrown:])
    boxes = [felt.bounds(look.id) for look in looks]
    assert all(RECT.contains(box) for box in boxes[thrown:])
    for (_, a), (later, b) in combinations(enumerate(boxes), 2):
        assert later < thrown or math.dist(a.center, b.center) >= (a.width + b.width) / 2


def test_a_natural_has_its_moment_once_and_not_in_reduced_motion():
    ear = Ear()
    felt, calm, twenty = new_felt(ear), new_felt(), DieLook("a", 20, RED, face=20, natural=True)
    calm.reduced_motion = True
    for table in (felt, calm):
        table.show([twenty])
        frame(table)
    assert felt.animating
    assert not calm.animating
    felt.update(1)
    felt.show([twenty, DieLook("b", 6, RED, face=1)])
    frame(felt)
    assert not felt.animating
    assert [sound for sound, _ in ear] == [Sound.MAGIC]


def flick(seconds, pause=0.0):
    hand = Hand(RECT)
    hand.grab((100, 210))
    for step in range(1, 11):
        hand.move((100 + 17 * step, 210), seconds * step / 10)
    return hand.let_go((270, 210), seconds + pause)


def test_a_flick_follows_the_hand():
    gesture = flick(0.15)
    assert gesture.origin == (0.5, 0.5)
    assert gesture.direction[0] > 0 == gesture.direction[1]
    assert flick(0.15, pause=1).force < flick(1.0).force < gesture.force <= 1


def test_a_click_is_not_a_flick():
    hand = Hand(RECT)
    hand.grab((100, 100))
    assert hand.let_go((102, 101), 0.1) is None
