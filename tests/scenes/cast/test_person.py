from typing import get_args

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.settings import Settings
from rules.character import Character
from rules.people.looks import Appearance, choices
from scenes.cast.person import Expression, Person, face, figure
from scenes.cast.stance import STANDING, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.tokens import token

RED, BLUE = (200, 40, 50), (40, 90, 200)
SIDE = 240


def drawn(draw, *arguments, **options):
    surface = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    draw(Canvas.fitted(surface, Box(0, 0, SIDE, SIDE), Controls(), Settings()), *arguments, **options)
    return surface


def standing(looks, colour=RED, stance=STANDING, **options):
    return drawn(figure, (SIDE / 2, SIDE - 30), 130, Person(looks, colour), stance, **options)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("part", Appearance._fields)
def test_every_choice_of_every_part_is_a_different_picture(part):
    options = [(), *zip(choices(part))] if part == "marks" else choices(part)
    assert len({pixels(standing(Appearance(**{part: choice}))) for choice in options}) == len(options)


@pytest.mark.parametrize("ancestry", choices("ancestry"))
def test_every_ancestry_has_every_expression_and_shows_drink_and_wounds(ancestry):
    looks = Appearance(ancestry)
    people = [Person(looks, RED, expression) for expression in get_args(Expression)]
    people += [Person(looks, RED, drunk=True), Person(looks, RED, hurt=True)]
    assert len({pixels(drawn(face, (120, 120), 80, who)) for who in people}) == len(people)


@pytest.mark.parametrize("outfit", choices("outfit"))
def test_every_outfit_shows_the_seats_colour(outfit):
    looks = Appearance(outfit=outfit)
    assert pixels(standing(looks, RED)) != pixels(standing(looks, BLUE))


def test_a_halfling_comes_up_to_less_than_half_of_an_ogre():
    halfling, ogre = (standing(Appearance(each)).get_bounding_rect(200).h for each in ("halfling", "ogre"))
    assert halfling < ogre / 2


@settings(max_examples=25, deadline=None)
@given(
    st.builds(
        Appearance, **{part: st.sampled_from(choices(part)) for part in ("ancestry", "build", "outfit")}
    ),
    st.builds(Stance, st.integers(-30, 30), *[st.integers(-180, 180)] * 4, *[st.integers(-80, 80)] * 5),
    st.sampled_from([1, -1]),
)
def test_nobody_comes_apart_at_a_joint(looks, stance, facing):
    solid = pygame.mask.from_surface(standing(looks, stance=stance, facing=facing), 200)
    assert len(solid.connected_components(40)) == 1


def test_a_half_figure_ends_at_the_hip():
    assert (
        standing(Appearance(outfit="wizard"), half=True).get_bounding_rect().bottom < SIDE - 30 + 20
    )  # a hand hangs a little lower


@pytest.mark.parametrize(("radius", "shows_looks"), [(40, True), (16, False)])
def test_a_token_shows_a_face_unless_it_is_too_small(radius, shows_looks):
    sheets = [Character(name="Ann", looks={"ancestry": ancestry}) for ancestry in ("elf", "orc")]
    elf, orc = (pixels(drawn(token, (120, 120), radius, sheet, RED)) for sheet in sheets)
    assert (elf != orc) == shows_looks
