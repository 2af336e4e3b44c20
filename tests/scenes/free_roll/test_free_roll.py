import pytest

from game.dice import solid, top_face
from game.dice.kinds import TENS
from scenes.kit.dice.model import renumbered
from tests.scenes.user import text_faults


def throw(user, text):
    user.press("r", "t")
    user.type(text)
    user.press("return")


def lying(user):
    """Each die's look, and the face that is really uppermost."""
    return [(piece.look, top_face(piece.pose)) for piece in user.app.top.felt._pieces.values()]


def test_the_lowest_die_is_dropped_only_once_the_dice_have_stopped(user):
    throw(user, "4d6kh3")
    assert "dropped" not in user.words
    user.press("space")
    faces = sorted(face for _, face in lying(user))
    assert [face for look, face in lying(user) if look.dropped] == faces[:1]
    assert f"{sum(faces[1:])} = " in user.words


def test_a_d100_is_what_is_cut_into_the_top_of_its_two_dice(user):
    throw(user, "d%")
    user.press("space")
    cut = [
        renumbered(10, look.numerals).marks[solid(10).faces.index(solid(10).face(face))][0].text
        for look, face in lying(user)
    ]
    assert cut[0] in TENS
    assert [look.counts_as for look, _ in lying(user)] == cut
    assert f"{sum(map(int, cut)) or 100} ({cut[0]} and {cut[1]})" in user.words


@pytest.mark.parametrize("skipping", [False, True])
def test_exploding_dice_stay_while_more_are_thrown(user, skipping):
    throw(user, "12d4!")
    if skipping:
        user.press("space")
    while user.app.top.animating:
        user.app.top.advance(0.1)
    faces = [face for _, face in lying(user)]
    assert len(faces) == 12 + faces.count(4) > 12
    assert f"{sum(faces)} = " in user.words
    assert "up to 60" in user.words
    assert list(user.app.campaign.face_counts(4)) == [faces.count(face) for face in range(1, 5)]


@pytest.mark.parametrize("text", ["d2+d3+d100-2d4!+3", "30d3+10d100"])
def test_the_rules_and_the_working_fit(user, text):
    throw(user, text)
    user.press("space")
    assert "halved and rounded up" in user.words
    assert not text_faults(user.app)


@pytest.mark.parametrize(
    ("typed", "after"),
    [
        ("d20+5 adv", "2d20kh1+1d6+5"),
        ("4d6kh3", "4d6kh3+1d6"),
        ("d6+d8", "2d6+1d8"),
        ("", "1d6"),
        ("2d", "2d"),
    ],
)
def test_picking_a_die_loses_nothing_that_was_typed(user, typed, after):
    user.press("r")
    user.app.top.notation.set(typed)
    user.press("2")
    assert user.app.top.notation.text == after
