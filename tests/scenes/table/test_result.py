import pytest

from rules.engine.journal import Decided, Thrown
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, rehearsal, sit_down
from tests.scenes.user import WINDOW, User
from tests.support import hero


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


@pytest.mark.parametrize("seats", [2, 3])
def test_a_sum_gives_a_name_the_room_that_its_working_leaves(seats):
    with rehearsal(WINDOW, company=[hero(f"Ysolde Fenwhistle {n}") for n in range(seats)]) as app:
        play_steps(table := sit_down(app, CONTESTS["music"], seats), 1)
        User(app).send()
        felt = table.host.layout.sums
        sums = [
            m
            for m in table.controls.lettered
            if m.rect.x > felt.x * WINDOW[0] / 1920 and m.rect.bottom < felt.bottom * WINDOW[0] / 1920
        ]
        assert len([mark for mark in sums if "Fenwhistle" in mark.text and not mark.shortened]) == seats
