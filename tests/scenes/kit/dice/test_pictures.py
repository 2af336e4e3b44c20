import math

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice import SIDES, resting_pose
from scenes.kit.dice import DICE_STYLES, die_sprite, tray_picture
from scenes.kit.dice.layout import Disc, place_badge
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


@pytest.mark.parametrize("sides", SIDES)
def test_the_quick_and_careful_pictures_put_the_same_number_in_the_same_place(sides):
    def ink(surface):
        return (pygame.surfarray.array_red(surface) > 170) & (pygame.surfarray.array_alpha(surface) > 200)

    def likeness(quick_face):
        quick = pygame.Surface(careful.get_size(), pygame.SRCALPHA)
        turn = resting_pose(sides, quick_face, 0, 0, 0.7).orientation
        draw_die(quick, sides, turn, stuff, (*quick.get_rect().center, 120), 0)
        return np.sum(ink(quick) & ink(careful)) / np.sum(ink(quick) | ink(careful))

    stuff = material("", NAVY)
    careful = portrait(sides, resting_pose(sides, 3, 0, 0, 0.7).orientation, stuff, 120).body
    assert max(range(1, sides + 1), key=likeness) == 3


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
