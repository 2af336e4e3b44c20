"""Every registered contest, played through the real table screen."""

import re
from random import Random

import pytest

from game.campaign.campaign import Header
from game.settings import Pace
from rules.abilities import Ability
from rules.engine import Decision
from rules.engine.journal import Pledge, Prize
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.posters import poster
from scenes.rehearsal import play_steps, rehearsal, sit_down
from scenes.setup import SetupScreen
from scenes.stages.registry import STAGES
from tests.scenes.user import LONG_NAMES, WINDOW, User, has_a_long_name, text_faults
from tests.support import hero

pytestmark = pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
STEPS_WATCHED = 14
A_FIGURE = r"\b(DC|AC|needs|beat|passive) \d|\d%|7,6|\+ ?1\d [A-Z]|[a-z] \+1\d|Strength 30|crooked"
THE_PLAYERS_OWN = r"keeps \d+%|(\+\d|HP|Level 1) · AC 1[02]"
NPC = hero("Ogre", npc=True, temperament="crooked", purse_cp=765_400, **dict.fromkeys(Ability, 30))


def take_a_turn(user, table, rng):
    """Presses Space, or a key of the choice on offer; with private dice, while peeking."""
    request, steps = table.host.request, len(table.host.sitting.match.journal)
    if not isinstance(request, Decision) or user.app.top is not table:
        user.press("space")
        return
    for _ in range(60):
        user.app.clock += 1
        if user.app.top is not table:
            user.type("a lucky spoon" if user.app.top.controls.focused else "")
            user.press("return" if user.app.top.controls.focused else "space")
        else:
            keys = [
                c.key
                for c in table.controls.offered
                if len(c.key) == 1 and c.key not in "vprex" and not c.rect
            ]
            user.press(rng.choice([*keys, *["space"] * (1 + len(keys) // 2)]))
        if len(table.host.sitting.match.journal) > steps:
            return
    pytest.fail(f"no key answers {request}")


def test_it_is_played_to_its_end_by_keyboard(contest):
    with rehearsal((640, 360)) as app:
        user, rng = User(app), Random(1)
        table = sit_down(app, contest, contest.seats[0])
        for step in range(600):
            if table.host.sitting.match.outcome:
                break
            app.settings.pace = Pace.NORMAL if step < STEPS_WATCHED else Pace.INSTANT
            take_a_turn(user, table, rng)
            table.host.thrower.felt.skip()
            for _ in range(12):
                if table.host.busy:
                    table.advance(0.1)
                    user.wait(0.1)
            table.host.skip()
            user.wait(0)
        assert table.host.sitting.match.outcome.reason[:12] in user.words
        assert app.campaign.records[table.host.sitting.id].facts


@pytest.mark.parametrize("crowded", [False, True], ids=["fewest", "most, long names"])
def test_no_text_is_clipped_overlapped_or_small(contest, crowded):
    with rehearsal(WINDOW, 3, LONG_NAMES if crowded else ()) as app:
        players = contest.seats[crowded]
        app.push(SetupScreen(app, contest, sorted(app.campaign.roster.active())[:players]))
        app.frame([], 0)
        faults = text_faults(app, has_a_long_name)
        table = sit_down(app, contest, players)
        match = table.host.sitting.match
        for step in range(5000):
            if step < 4 or step % 9 == 0 or not match.request:
                app.top.render(app.surface)
                faults += text_faults(app, has_a_long_name)
            if not match.request:
                break
            table.host.add(next_entry(match, app.rng))
            table.host.skip()
        app.frame([], 0)
        assert "The reckoning" in User(app).words
        assert not sorted({*faults, *text_faults(app, has_a_long_name)})


def test_behind_the_screen_it_shows_no_odds_dcs_or_npcs_figures(contest):
    company = [hero("Ash"), *(NPC.changed(name=f"Ogre {n}") for n in "ABC")]
    with rehearsal(WINDOW, 3, company) as app:
        user, players = User(app), min(3, contest.seats[1])
        app.campaign.amend(Header, screened=True)
        app.push(SetupScreen(app, contest, sorted(app.campaign.roster.active())[:players]))
        assert not re.search(r"edge:|Wins \d|cannot win|7,6|\(\+1\d|% of duels", user.words)
        table = sit_down(app, contest, players)
        table.host.add(Pledge(0, "my horse"))
        table.host.add(Prize("a cup", sealed=True))
        table.host.skip()
        for _ in range(STEPS_WATCHED // 2):
            table.stale = True
            assert not re.search(A_FIGURE, re.sub(THE_PLAYERS_OWN, "", user.words))
            assert not text_faults(app)
            if table.host.table.outcome:
                break
            play_steps(table, 1)


def test_it_has_a_poster_of_its_own(contest):
    def picture(contest_id):
        return poster(contest_id, (120, 50)).get_buffer().raw

    assert picture(contest.id) not in [picture(other) for other in STAGES if other != contest.id]
