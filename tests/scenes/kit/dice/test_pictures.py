import math
from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice import SIDES, Gesture, resting_pose
from game.dice.cup import Shake, cup_release, reach
from game.dice.die import overlap
from game.dice.geometry import about, compose, random_turn
from scenes.kit.dice import DICE_STYLES, die_sprite, tray_picture
from scenes.kit.dice._close_up import close_up
from scenes.kit.dice._shadow import shadow
from scenes.kit.dice.layout import Disc, place_badge
from scenes.kit.dice.marks import Projection, stamp
from scenes.kit.dice.model import VIEW, model
from scenes.kit.dice.moving import draw_die
from scenes.kit.dice.still import portrait
from scenes.kit.dice.styles import contrast, material

NAVY = (20, 30, 90)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@settings(deadline=None, derandomize=True)
@given(st.sampled_from(DICE_STYLES), st.tuples(*[st.integers(0, 255)] * 3))
def test_ink_stands_out_on_any_colour(style, colour):
    stuff = material(style, colour)
    assert contrast(stuff.body, stuff.ink) >= 4.5


@pytest.mark.parametrize("sides", SIDES)
def test_every_face_has_its_own_sprite(sides):
    sprites = [die_sprite(sides, face, NAVY, "", 48) for face in range(sides + 1)]
    assert len(set(map(pixels, sprites))) == sides + 1
    assert {sprite.get_size() for sprite in sprites} == {(60, 60)}


def test_styles_differ_and_an_unknown_one_is_marble():
    drawn = {style: pixels(die_sprite(8, 3, NAVY, style, 40)) for style in (*DICE_STYLES, "jelly")}
    assert drawn["jelly"] == drawn["marble"]
    assert len(set(drawn.values())) == len(DICE_STYLES)


def ink(picture):
    return pygame.surfarray.array_red(picture) > 205


def lying(sides, face, yaw=0.7):
    return resting_pose(sides, face, 0, 0, yaw).orientation


def centred(picture, size=260):
    sheet = pygame.Surface((size, size), pygame.SRCALPHA)
    sheet.blit(picture, picture.get_rect(center=sheet.get_rect().center))
    return sheet


@pytest.mark.parametrize("sides", SIDES)
def test_the_brightest_mark_is_the_value_where_the_model_has_it(sides):
    def likeness(face):
        """To the marks of that number stamped one by one, which is slow and obvious."""
        stamped, turn = pygame.Surface((260, 260)), lying(sides, face)
        view = Projection.of(compose(about((1, 0, 0), die.lean), turn), 130, 130, 120)
        for side, marks in zip(die.normals @ die.turn(turn).T, die.marks, strict=True):
            for mark in marks:
                if side @ VIEW > 0.3 and (mark.text == str(face) or side[2] > 0.99):
                    stamp(stamped, mark, view, (255, 255, 255))
        return np.sum(ink(stamped) & seen) / np.sum(ink(stamped) | seen)

    die = model(sides)
    for face in (1, 3, sides):
        seen = ink(centred(portrait(sides, lying(sides, face), material("wood", NAVY), 120).body))
        assert max(range(1, sides + 1), key=likeness) == face
        assert likeness(face) > 0.6


@pytest.mark.parametrize("sides", SIDES)
def test_a_die_is_whole_and_smooth_edged_however_it_is_turned(sides):
    rng = Random(sides)
    for style in DICE_STYLES:
        made = portrait(sides, random_turn(rng), material(style, NAVY), 60)
        for picture in (made.body, made.shadow):
            cover = pygame.surfarray.array_alpha(picture)
            assert max(cover[[0, -1]].max(), cover[:, [0, -1]].max()) < 4
        cover = pygame.surfarray.array_alpha(made.body)
        assert np.sum(cover == 255) > 1800
        assert np.sum((cover > 0) & (cover < 255)) > 120


def test_spin_blurs_a_die_along_its_roll_and_leaves_it_in_place():
    def drawn(blur):
        sheet = pygame.Surface((200, 200), pygame.SRCALPHA)
        draw_die(sheet, 6, lying(6, 5, 0), material("", NAVY), (100, 100, 80), blur)
        red, cover = pygame.surfarray.array_red(sheet).astype(int), pygame.surfarray.array_alpha(sheet)
        middle = np.average(np.arange(200), weights=cover.sum(axis=1))
        return *(abs(np.diff(red, axis=axis)).max() for axis in (0, 1)), middle

    (across, down, middle), (blurred_across, blurred_down, blurred_middle) = drawn(0), drawn(0.3)
    assert blurred_across < across / 3
    assert blurred_down > down / 2
    assert blurred_middle == pytest.approx(middle, abs=1)


def test_a_shadow_has_its_dies_shape_and_tightens_as_it_lands():
    def cover(lift, yaw=0.0):
        return pygame.surfarray.array_alpha(centred(shadow(model(6), lying(6, 1, yaw), 80, lift))).astype(int)

    steepest = [abs(np.diff(cover(lift))).max() for lift in (1.5, 0.5, 0)]
    assert steepest[0] < steepest[1] < steepest[2]
    assert abs(cover(1) - cover(1, math.pi / 4)).max() > 30


def test_a_close_up_turns_no_die_and_keeps_them_apart():
    for seed in range(12):
        shake = Shake([cup_release((8, 6, 20, 6, 4)[: 1 + seed % 5], (), seed, Gesture.toss(Random(seed)))])
        shake.finish()
        shown = close_up(shake.poses)
        assert [pose.orientation for pose in shown] == [pose.orientation for pose in shake.poses]
        assert not any(overlap(a, b) for a, b in combinations(shown, 2))
    far_apart = [resting_pose(6, 1, -1, 2), resting_pose(6, 2, 2, 2)]
    assert reach(close_up(far_apart)) < 1.3


def test_a_badge_keeps_off_its_neighbours_and_inside_the_felt():
    felt, die, neighbour = pygame.Rect(0, 0, 400, 300), Disc(350, 50, 50), Disc(250, 50, 50)
    x, y = place_badge(die, 20, felt, [die, neighbour])
    assert felt.contains((x - 20, y - 20, 40, 40))
    assert all(math.dist((x, y), disc[:2]) > 69.9 for disc in (die, neighbour))


@pytest.mark.parametrize(("size", "rail"), [((400, 240), 20), ((31, 700), 8), ((12, 12), 3)])
def test_the_tray_has_cloth_inside_wood(size, rail):
    tray = tray_picture(size, rail, (20, 110, 70))
    cloth, wood = tray.get_at(tray.get_rect().center), tray.get_at((size[0] // 2, rail // 2))
    assert tray.get_size() == size
    assert cloth.g > cloth.r
    assert wood.r > wood.g
