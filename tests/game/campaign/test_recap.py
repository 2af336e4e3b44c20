import csv
import io
from datetime import date
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from game.campaign.campaign import Campaign, Header
from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.recap_formats import RecapFormat
from game.campaign.shelf import open_current
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.tournament import Billing
from game.cli.recap import recap as recap_command
from game.settings import Settings
from rules.engine import Asset, Effect
from rules.engine.events import Covert
from rules.engine.journal import Adjust, Stop
from rules.errors import IllegalError, UserError
from rules.features import Boon
from rules.registry import CONTESTS
from tests.support import hero, wild_entry

DAY = date(2026, 3, 7)
STEPS = ["sit", "win", "win", "undo", "settle"]
AWKWARD = ["=1+1", "<b>*x*", "@a|b", '-2,"x"', "[a](b) `c` _d_ &amp; \\", "+~~e~~ #"]


@pytest.fixture(autouse=True)
def _quick(campaign):
    campaign.file.write("PRAGMA synchronous = OFF")


def sit(campaign, seats=(1, 2), stake=100):
    return Sitting.begin(campaign, CONTESTS["arm-wrestling"], seats, {"stake": stake})


def takings(campaign, evening=None):
    return {each.character_id: each for each in Recap.of(Evening(campaign, evening)).takings}


def test_opening_purses_and_edits_are_not_winnings(campaign):
    assert not takings(campaign)
    sit(campaign).add(Stop(0))
    campaign.revise(1, campaign.roster[1].changed(purse_cp=5000), "Imported")
    late = campaign.enrol(hero("Late", purse_cp=700))
    sit(campaign, (late, 2), 50).add(Stop(0))
    now = takings(campaign)
    assert (now[1].opening, now[1].net, now[1].edited, now[1].closing) == (100_000, 100, -95_100, 5000)
    assert (now[late].opening, now[late].net, now[2].net) == (700, 50, -150)
    assert Evening(campaign).purses(late, 700) == [700] * 4 + [750]
    assert 3 not in now


def test_it_tells_of_wounds_drink_features_and_souvenirs_but_not_what_was_undone(campaign):
    table = sit(campaign)
    for effect in (
        *(Effect(Asset.HP, -7), Effect(Asset.HP, 2), Effect(Asset.DRUNKENNESS, 2)),
        *(Effect(Asset.BOON, 2, Boon.LUCKY), Effect(Asset.BOON, -1, Boon.LUCKY)),
        *(Effect(Asset.SOUVENIR, 1, "a tin whistle"), Effect(Asset.HP, -20)),
    ):
        table.add(Adjust(0, effect))
    table.undo()
    lines = dict(takings(campaign)[1].details())
    assert lines["Hit points"] == "7 lost, 2 regained"
    assert lines["Conditions"] == "drunkenness up 2"
    assert (lines["Spent"], lines["Gained"]) == (Boon.LUCKY.label, f"{Boon.LUCKY.label} ×2")
    assert lines["Souvenirs"] == "a tin whistle"


def test_best_and_worst_moments(campaign):
    sit(campaign, stake=900).add(Stop(0))
    sit(campaign, stake=300).add(Stop(1))
    table = sit(campaign)
    table.type_dice(dict(zip([die.id for die in table.to_throw()], (20, 1), strict=True)))
    assert "natural" not in takings(campaign)[1].best
    table.add(Stop(0))
    now = takings(campaign)
    assert now[1].best == "won 9 gp at Arm Wrestling and threw a natural 20 at Arm Wrestling"
    assert now[1].worst == "lost 3 gp at Arm Wrestling"
    assert now[2].worst.endswith("natural 1 at Arm Wrestling")
    assert (now[1].won, now[1].played) == (2, 3)


def test_a_title_is_a_best_moment_and_its_prize_is_winnings(campaign):
    steward, rng = Steward(campaign), Random(0)
    steward.proclaim([1, 2, 3], [Billing(contest="arm-wrestling", settings={"stake": 0})], rng, buy_in=30)
    while ready := steward.standing().progress.ready:
        table = steward.seat(ready[0].key, rng)
        table.type_dice(dict(zip([die.id for die in table.to_throw()], (20, 1), strict=True)))
        table.add(Stop(0))
    steward.award()
    champion = takings(campaign)[table.seats[0]]
    assert champion.best == "took the Arm Wrestling Cup and threw a natural 20 at Arm Wrestling"
    assert (champion.net, champion.edited, champion.in_pots) == (60, 0, 0)


def test_coins_in_pots_are_shown_as_such_and_counted_once_across_a_settlement(campaign):
    table, steward = sit(campaign), Steward(campaign)
    steward.proclaim([1, 2, 3], [Billing(contest="arm-wrestling")], Random(0), buy_in=30)
    Evening(campaign).settle(DAY)
    table.add(Stop(0))
    steward.call_off()
    first, second = takings(campaign, 1)[1], takings(campaign)[1]
    assert (first.net, first.in_pots, first.played) == (-130, 130, 0)
    assert (second.net, second.in_pots, second.played) == (230, 0, 1)
    assert Recap.of(Evening(campaign, 1)).heading == "Evening 1, settled on 7 March 2026"


def test_looking_at_a_settled_table_does_not_bring_it_into_the_new_evening(campaign):
    (table := sit(campaign)).add(Stop(0))
    Evening(campaign).settle(DAY)
    Sitting.resume(campaign, table.id)
    assert (takings(campaign), Evening(campaign).contest_count()) == ({}, 0)
    table.undo()
    assert (takings(campaign, 1)[1].net, takings(campaign)[1].net) == (100, -200)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(st.sampled_from(STEPS), st.integers(0, 5)),
        min_size=8,
        max_size=20,
    )
)
def test_the_evenings_add_up_to_the_purses_whatever_is_undone(tmp_path_factory, steps):
    founders = [hero(name) for name in "ABC"]
    campaign = Campaign.open(tmp_path_factory.mktemp("evenings") / "c.flagon", founders=founders)
    campaign.file.write("PRAGMA synchronous = OFF")
    tables = [sit(campaign).id]
    for step, n in steps:
        try:
            table = Sitting.resume(campaign, tables[n % len(tables)])
            match step:
                case "sit":
                    tables.append(sit(campaign, (1 + n % 3, 1 + (n + 1) % 3), 10 + n).id)
                case "win":
                    table.add(Stop(n % 2))
                case "undo":
                    table.undo()
                case "settle":
                    Evening(campaign).settle(DAY)
        except IllegalError:
            continue
    evenings = [takings(campaign, number) for number in range(1, campaign.evening + 1)]
    finished = campaign.records.where("facts IS NOT NULL")
    for key, member in campaign.roster.active().items():
        own = [evening[key] for evening in evenings if key in evening]
        assert [each.opening for each in own] + [member.purse_cp] == [100_000] + [e.closing for e in own]
        assert sum(each.played for each in own) == sum(key in record.seats for record in finished)
    campaign.file.close(back_up=False)


def test_a_long_evening_is_sampled_and_paged(campaign):
    for _ in range(120):
        sit(campaign).add(Stop(0))
    evening = Evening(campaign)
    purses = evening.purses(1, 100_000)
    assert 30 < len(purses) < 60
    assert (purses[0], purses[-1]) == (100_000, 112_000)
    assert purses == sorted(set(purses))
    assert [record.id for record in evening.contests(10, 3)] == [110, 109, 108]


def test_no_undisclosed_deed_reaches_the_recap_or_the_stored_logs(campaign):
    rng, deeds = Random(4), set()
    for _ in range(12):
        table = Sitting.begin(campaign, CONTESTS["peaks"], (1, 2, 3), {"stake": 1}, seed=1)
        while table.match.request:
            table.add(wild_entry(table.match, rng))
        deeds |= {event.text for event in table.match.table.events if isinstance(event, Covert)}
    evening = Evening(campaign)
    said = [form.render(Recap.of(evening)) for form in RecapFormat]
    said += [line for record in evening.contests(0, 99) for line in record.facts.log]
    assert deeds
    assert not [deed for deed in deeds for text in said if deed in text]


@pytest.fixture
def awkward(campaign):
    campaign.amend(Header, name="=<i>Tales")
    for name in AWKWARD:
        campaign.adjust(campaign.enrol(hero(name)), Effect(Asset.SOUVENIR, 1, name), "A gift")
    return Recap.of(Evening(campaign))


def test_names_stay_text_in_markdown(awkward):
    tokens = (
        MarkdownIt("commonmark")
        .enable(["table", "strikethrough"])
        .parse(RecapFormat.MARKDOWN.render(awkward))
    )
    spans = [child for token in tokens for child in token.children or ()]
    assert {span.type for span in spans} == {"text", "strong_open", "strong_close"}
    assert {"=<i>Tales", *AWKWARD, *(f" {name}" for name in AWKWARD)} <= {span.content for span in spans}


def test_names_stay_text_in_csv_and_plain_text(awkward):
    rows = list(csv.DictReader(io.StringIO(RecapFormat.CSV.render(awkward))))
    assert [row["name"].removeprefix("'") for row in rows] == AWKWARD
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    text = RecapFormat.TEXT.render(awkward)
    assert all(f"For {name}\n" in text for name in AWKWARD)
    assert all(line.strip()[0].isalpha() for line in text.splitlines() if line)


def test_the_command_works_while_the_game_has_the_campaign_open(capsys, tmp_path):
    game = open_current(Settings.load())
    sit(game, (game.enrol(hero("[bold]<b>*x*")), 1)).add(Stop(0))
    recap_command()
    assert "For [bold]<b>*x*\n  Net gold      +1 gp\n" in capsys.readouterr().out
    recap_command("csv", tmp_path / "out.csv")
    assert '"[bold]<b>*x*",100000,100100,100,' in (tmp_path / "out.csv").read_text("utf-8-sig")
    for mistake, cause in (
        ({"out": tmp_path / "no" / "out.txt"}, "Cannot write"),
        ({"out": game.file.path}, "overwrite a campaign"),
        ({"evening": 2}, "no evening 2"),
    ):
        with pytest.raises(UserError, match=cause):
            recap_command(**mistake)
    game.close()


def test_the_command_creates_no_campaign(capsys, home):
    recap_command()
    assert "Nobody has played yet." in capsys.readouterr().out
    assert not list(home.rglob("*.flagon"))
