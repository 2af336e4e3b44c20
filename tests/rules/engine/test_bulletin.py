from rules.engine import CoinsMoved, Event, Locked, Summed
from rules.engine.bulletin import LONGEST_BULLETIN, Fate, bulletin, roll_call
from rules.engine.pieces import DM
from tests.support import begin, company, decide, hero, throw

EATS, FALTERS = Fate("eats a pie", "eat a pie"), Fate("falters", "falter")


def after(*events, **how):
    return bulletin(reversed(events), **how)


def test_only_the_latest_routine_line_follows_the_result():
    paid = CoinsMoved("Ann bets 1 gp.", 0, copper=-100)
    assert after(Event("Bo scores."), paid, Locked("Bo has chosen.")) == "Bo scores. Bo has chosen."


def test_the_routine_line_gives_way_when_there_is_no_room():
    assert after(Event("Bo scores."), Locked("Bo has chosen."), room=15) == "Bo scores."


def test_results_of_one_throw_stay_together_and_older_ones_go():
    events = Event("Ann misses."), Summed(results=[]), Event("Ann hits."), Event("Bo hits.")
    assert after(*events) == "Ann hits. Bo hits."
    assert after(*events, said_elsewhere="Bo hits.") == "Ann hits."


def test_a_roll_call_counts_the_many_names_the_few_and_leaves_the_log_whole():
    fates = [*((f"Glutton {n}", EATS) for n in range(6)), ("Ann", FALTERS), ("Bo", FALTERS)]
    text = " ".join(f"{name} {fate.of_one}." for name, fate in fates)
    event = roll_call(Event(text), fates)
    assert after(event) == "Six eat a pie. Ann and Bo falter."
    assert event.lines() == [text]


def test_eight_pie_eaters_with_long_names_fit():
    match = begin("pie-eating", *(hero(f"{'Bartholomew ' * 3}{n}") for n in range(8)))
    throw(match, 20, 20, 10, 10, 10, 3, 3, 3)
    assert len(match.bulletin()) <= LONGEST_BULLETIN
    assert "Three falter." in match.bulletin()


def test_the_next_drink_does_not_replace_the_last_ones_result():
    match = begin("drinking-contest", hero("Ann"), hero("Bo"))
    throw(match, 1, 20)
    assert match.bulletin() == "Ann is merry. Drink 2 goes down."


def test_an_npcs_secret_pick_stays_out_of_it():
    match = begin("wizard-duel", hero("Lich", npc=True), company(1)[0])
    decide(match, "7")
    assert "Level 7" in match.bulletin(DM)
    assert match.bulletin() == "Lich has chosen."
