import pytest

from game.control.suspense import trial_endings
from rules.registry import CONTESTS
from scenes.rehearsal import FRAME, rehearsal, sit_down
from tests.support import BRUTE, SHARP, begin, throw


def test_a_pin_may_decide_it_and_a_push_may_not():
    match = begin("arm-wrestling", BRUTE, SHARP.changed(features=["lucky"]))
    assert not any(trial_endings(match))
    throw(match, 20, 1)
    assert list(trial_endings(match)) == [True, False]


@pytest.mark.parametrize("seed", range(3))
def test_it_is_played_more_slowly_and_falls_just_the_same(seed):
    def thrown(reduced_motion):
        with rehearsal((320, 180), seed) as app:
            app.settings.reduced_motion = reduced_motion
            table, frames = sit_down(app, CONTESTS["high-dice"], 2), 0
            table.host.throw()
            while table.host.thrower.in_flight:
                table.advance(FRAME)
                frames += 1
            return frames, table.host.sitting.notes.seen

    (slow, faces), (usual, same_faces) = thrown(False), thrown(True)
    assert faces == same_faces
    assert usual + 10 < slow <= usual + 62
