from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.campaign.sitting import Sitting
from rules.engine.journal import Decided
from rules.registry import CONTESTS
from tests.companion.handsets import Handset, NoWindow


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.permutations(range(3)), st.lists(st.integers(1, 6).map(str), min_size=3, max_size=3))
def test_wagers_made_in_any_order_are_played_in_turn_and_none_is_seen_early(campaign, order, spots):
    campaign.file.skip_syncing()
    room = NoWindow(sitting := Sitting.begin(campaign, CONTESTS["crown-and-anchor"], [1, 2, 3], seed=1))
    phones = [Handset(room).join(key) for key in (1, 2, 3)]
    for seat in order:
        assert (sitting.match.journal, phones[seat].page["table"]["pot"]) == ([], "")
        phones[seat].decide({spots[seat]: 1})
    assert sitting.match.journal == [Decided({spot: 1}) for spot in spots]
