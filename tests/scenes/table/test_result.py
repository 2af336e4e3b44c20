import pytest

from rules.engine.journal import Decided, Thrown
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal, sit_down
from tests.scenes.user import WINDOW, User


@pytest.mark.parametrize(
    ("faces", "news"),
    [
        ((1, 3, 3), "The House pays 1 gp to Hessa, and takes 1 gp from Mother Sloe."),
        ((1, 2, 2), "The House pays 3 gp to Hessa and Mother Sloe."),
        ((3, 3, 3), "The House takes 2 gp from Hessa and Mother Sloe."),
    ],
)
def test_fixed_odds_bets_are_settled_with_the_house(faces, news):
    with rehearsal(WINDOW) as app:
        host = sit_down(app, CONTESTS["crown-and-anchor"], 2).host
        for square in "12":
            host.add(Decided({square: 100}))
        host.add(Thrown({die.id: face for die, face in zip(host.sitting.to_throw(), faces, strict=True)}))
        host.skip()
        assert news in User(app).words
