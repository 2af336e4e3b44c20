"""Things as stakes, prizes and loans."""

import pytest

from rules.engine import Asset
from rules.engine.journal import Loan, Overrule, Pledge, Prize, Stop, Watcher
from rules.engine.pieces import ALL_SEEING, DM
from rules.errors import IllegalError, UserError
from tests.support import begin, decide, hero, throw

ASH, OGRE = hero("Ash"), hero("Ogre", npc=True)


def nets(match):
    return [match.table.net(seat) for seat in match.table.seats]


def dicing(*entries, ash=ASH):
    match = begin("high-dice", ash, OGRE, stake=0)
    for entry in entries:
        match.add(entry)
    return match


def test_a_horse_goes_to_the_winner_and_its_worth_to_an_owner_who_wins():
    won, lost = (dicing(Pledge(1, "My horse", 5000)) for _ in range(2))
    assert (nets(won), won.view().pledges[0].thing) == ([-5000, 0], "Ogre’s horse")
    throw(won, 6, 6, 1, 1)
    throw(lost, 1, 1, 6, 6)
    assert (won.table[0].things, nets(won)) == (("Ogre’s horse",), [0, 0])
    assert (lost.table[1].things, nets(lost)) == ((), [-5000, 5000])


def test_a_thing_counts_towards_matching_another_and_a_refund_returns_all():
    match = dicing(Pledge(1, "a favour", 5000), Pledge(0, "a map", 3000), ash=ASH.changed(things=["a map"]))
    assert (nets(match), match.table[0].things) == ([-2000, 0], ())
    match.add(Stop())
    assert (nets(match), match.table[0].things, match.table.lasting(1)) == ([0, 0], ("a map",), [])
    assert "Ogre keeps a favour, from Ogre." in match.log()


@pytest.mark.parametrize(("face", "net", "lost"), [(20, 700, []), (1, 0, [Asset.PLEDGE])])
def test_the_house_matches_a_worth_or_takes_the_thing(face, net, lost):
    match = begin("shell-game", ASH, stake=0)
    match.add(Pledge(0, "my boots", 700))
    throw(match, 1)
    throw(match, face)
    assert (nets(match), [each.asset for each in match.table.lasting(0)]) == ([net], lost)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        (Pledge(1, "my horse"), "on the table already"),
        (Pledge(1, ""), "Say what"),
        (Pledge(1, "my castle", 100_001), "Ash cannot match"),
        (Loan(0, 0, 5), "from themselves"),
        (Loan(0, 1, -5), "owes Ogre nothing"),
        (Loan(0, Watcher(9, hero("Wren", purse_cp=4)), 5), "Wren does not have 5 cp"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(entry, why):
    match = dicing(Pledge(1, "my horse"))
    before = list(match.table.effects)
    with pytest.raises(UserError, match=why):
        match.add(entry)
    assert match.table.effects == before


def test_a_sealed_prize_is_known_to_the_dm_alone_until_it_is_won():
    match = dicing(Prize("a silver cup", 250, sealed=True))
    assert "silver" not in repr([match.view(ALL_SEEING), match.log(ALL_SEEING)])
    assert match.view(DM).prize.thing == "a silver cup"
    throw(match, 6, 6, 1, 1)
    assert (match.table[0].things, nets(match)) == (("a silver cup",), [250, 0])
    assert match.log()[-1] == "Ash is presented with a sealed prize."
    assert match.table.events[-1].what == "a silver cup and 2 gp 5 sp"
    with pytest.raises(IllegalError, match="over"):
        match.add(Prize("another"))


def test_a_prize_that_nobody_wins_stays_sealed_and_one_for_several_is_the_dms_to_give():
    stopped = dicing(Prize("a silver cup", sealed=True), Stop())
    assert "silver" not in " ".join(stopped.log())
    match = begin("shell-game", ASH, hero("Wren"))
    match.add(Prize("a goldfish"))
    throw(match, 1)
    throw(match, 20, 20)
    decide(match, "1")
    assert [each.things for each in match.table.characters] == [(), ("a goldfish",)]


def test_a_loan_lets_a_short_purse_call_and_is_owed_until_it_is_paid():
    match = begin("high-dice", ASH.changed(purse_cp=100), OGRE)
    match.add(Loan(0, 1, 900))
    match.add(Loan(0, 1, -400))
    assert (match.table[0].purse_cp, match.table[0].debts, match.table[1].debts) == (
        500,
        {"Ogre": 500},
        {"Ash": -500},
    )
    assert match.log()[-2:] == [
        "Ash borrows 9 gp from Ogre, and signs an IOU.",
        "Ash pays 4 gp back to Ogre.",
    ]


def test_overruling_an_earlier_roll_leaves_stakes_prizes_and_loans_as_they_are():
    match = begin("racing", ASH, OGRE)
    first = match.request.results[0].id
    throw(match, 3, 4)
    for entry in (Pledge(0, "my horse"), Prize("a cup"), Loan(0, None, 50), Overrule(first, bonus=2)):
        match.add(entry)
    assert (len(match.view().pledges), match.view().prize, match.table[0].debts) == (
        1,
        Prize("a cup"),
        {"the House": 50},
    )


def test_a_punter_who_made_no_bet_keeps_their_thing():
    match = begin("crown-and-anchor", ASH, OGRE)
    match.add(Pledge(0, "my horse"))
    decide(match, {}, {"1": 100})
    throw(match, 1, 1, 1)
    assert "Ash keeps their horse." in match.log()
