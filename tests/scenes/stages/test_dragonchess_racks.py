import pytest

from rules.engine.journal import Thrown
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal, sit_down
from tests.scenes.user import User
from tests.support import hero


@pytest.mark.parametrize(
    ("clicks", "told"),
    [((), "takes a 5"), ((5,), "takes a 5"), ((2,), "takes a 2"), ((5, 5), "takes nothing")],
    ids=["the best is advised", "clicking the advised die", "clicking another", "putting it back"],
)
def test_a_die_is_taken_by_clicking_it_in_the_rack(clicks, told, first_edition):
    with rehearsal((640, 360), company=[hero("Ash"), hero("Bo")]) as app:
        user, host = User(app), sit_down(app, CONTESTS["dragonchess"], 2, {"cheating": "off"}).host
        for faces in [(20, 1), (6, 1, 1, 2, 5, 4)]:
            host.add(Thrown({die.id: face for die, face in zip(host.request.dice, faces, strict=True)}))
            host.skip()
        user.wait(0)
        for face in clicks:
            key = next(die.id for die in host.request.dice if die.face == face)
            places = [control.rect for control in app.top.controls.visible if control.label == key]
            user.click_at(min(places, key=lambda rect: rect.x).center)
        user.press("space")
        assert told in host.sitting.match.log()[-1]
