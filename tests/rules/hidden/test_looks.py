"""The second edition's private moment, and what each game offers in it."""

import pytest

from rules.cheating import RULING
from rules.engine import FOLD, Bet, Pick, Roll
from rules.engine.journal import Accepted, Concede, Stop, Thrown, before_last_step
from rules.engine.pieces import ALL_SEEING, PUBLIC, censored
from rules.errors import IllegalError
from rules.features import Boon
from tests.rules.secrecy import picture
from tests.support import begin, decide, hero, throw

DICER = hero("Dicer", games={"dice": "proficient"})
PLAIN = hero("Plain")
SLEIGHT = "Sleight of Hand check"


def cast(match, **faces):
    """Answers the roll by purpose, in order: `hand=[6, 5]`, `sleight=[20, 1]`. Any other die shows 1."""
    names = {"sleight": SLEIGHT, "cards": "Cards check", "watch": "Perception check", "own": "own cup"}
    waiting = {names.get(key, key): list(each) for key, each in faces.items()}
    dice = match.request.dice
    match.add(Thrown({die.id: (waiting.get(die.purpose) or [1]).pop(0) for die in dice}))
    assert not any(waiting.values())


def offered(match):
    return [offer.label for offer in match.request.offers]


def take(match, label):
    """Returns what the room is shown of it."""
    key = next(offer.key for offer in match.request.offers if offer.label == label)
    return match.add(Accepted(key), PUBLIC)


@pytest.fixture
def peaks():
    """Dicer sees a 4 over a blind 6, and has rolled 15 to cheat. Plain has a blind 2, and a 3."""
    match = begin("peaks", DICER, PLAIN)
    cast(match, hand=[4, 6, 2], sleight=[15, 3])
    return match


def test_trained_or_not_each_seat_is_called_up_once_with_its_bet(peaks):
    for seat in (0, 1):
        assert isinstance(peaks.request, Bet)
        assert (peaks.request.seat, peaks.request.look, offered(peaks)) == (
            seat,
            True,
            ["Cheat: peek at your blind die"],
        )
        decide(peaks, 100 * seat)
    assert (peaks.request.seat, peaks.request.look, offered(peaks)) == (0, False, [])


def test_nobody_sees_the_cover_before_they_cheat(peaks):
    for viewer in (0, ALL_SEEING):
        assert peaks.view(viewer).state.hands[0].faces == (4,)
        assert "15" not in repr([peaks.log(viewer), censored(peaks.rolls(), viewer)])


def test_a_cheat_sees_their_roll_and_the_die_and_the_room_sees_nothing(peaks):
    before = picture(peaks, PUBLIC), picture(peaks, 1)
    assert take(peaks, "Cheat: peek at your blind die") == []
    assert peaks.request.aside == "Sleight of Hand check: 15. Nobody noticed."
    assert (peaks.view(0).state.hands[0].faces, offered(peaks)) == ((6, 4), [])
    assert (picture(peaks, PUBLIC), picture(peaks, 1)) == before
    with pytest.raises(IllegalError, match="not on offer"):
        peaks.add(Accepted("cheat"))


def test_an_undo_never_stops_at_a_cheat(peaks):
    take(peaks, "Cheat: peek at your blind die")
    assert before_last_step(peaks.journal) == []


@pytest.mark.parametrize(("ruling", "asked"), [("forfeit", None), ("slide", 1)])
def test_a_cheat_whom_an_npc_notices_faces_the_dm_before_betting(ruling, asked):
    peaks = begin("peaks", DICER.changed(npc=True), PLAIN)
    cast(peaks, hand=[4, 6, 2], sleight=[18, 3])
    decide(peaks, 0)
    take(peaks, "Cheat: peek at your blind die")
    assert peaks.request.topic == RULING
    assert "Dicer catches Plain cheating: 3 against a passive 12!" in peaks.log()
    decide(peaks, ruling)
    assert (peaks.request and peaks.request.seat) == asked
    assert not asked or peaks.state.hands[1].faces == ()


def test_the_last_dice_fall_in_the_open_and_join_the_blind_one(peaks):
    decide(peaks, 0, 0)
    assert [(die.seat, die.private_to) for die in peaks.request.dice] == [(0, None), (1, None), (1, None)]
    throw(peaks, 1, 5, 5)
    assert [hand.worth for hand in peaks.state.hands] == [(6, 4, 1), (5, 5, 2)]


def test_with_cheating_off_only_those_with_dice_are_called():
    match = begin("peaks", DICER, PLAIN, cheating="off")
    throw(match, 4)
    assert (match.request.look, offered(match)) == (True, [])
    decide(match, 0)
    assert not match.request.look


def test_a_cheat_at_twins_palms_the_hidden_die_that_helps_least():
    match = begin("twins", PLAIN, DICER)
    cast(match, hand=[2, 1, 2, 3], sleight=[20, 1], spare=[6, 1])
    take(match, "Cheat: slip in an extra die")
    decide(match, 0, 0)
    throw(match, 6, 6, 1, 3, 4, 5)
    assert [die.face for die in match.state.hands[0].shown] == [6, 6, 6, 3, 1]


@pytest.fixture
def lucky():
    match = begin("twins", PLAIN.changed(features=["lucky"]), DICER.changed(npc=True))
    assert isinstance(match.request, Roll)
    cast(match, sleight=[2, 19, 1])
    return match


def test_lucky_is_offered_only_to_a_cheat_who_needs_it_and_is_paid_at_the_end(lucky):
    assert isinstance(lucky.request, Bet)
    before = picture(lucky, PUBLIC)
    take(lucky, "Cheat: slip in an extra die")
    assert offered(lucky) == ["Use Lucky", "Chance it"]
    assert take(lucky, "Use Lucky") == []
    assert lucky.request.aside == "Sleight of Hand check: 19 (Lucky; dropped 2). Nobody noticed."
    assert picture(lucky, PUBLIC) == before
    lucky.add(Stop())
    assert lucky.table[0].holds(Boon.LUCKY) == 2


def test_betting_on_does_not_escape_a_failed_cheat(lucky):
    take(lucky, "Cheat: slip in an extra die")
    decide(lucky, 100)
    assert (lucky.request.topic, lucky.table.pot) == (RULING, 200)


def test_a_gambit_is_one_look_with_the_keep_the_roll_and_the_tricks():
    match = begin(
        "three-dragon-ante", hero("Ace", games={"three_dragon_ante": "proficient"}), PLAIN, betting="off"
    )
    throw(match, 6, 5)
    cast(match, hand=[6, 2, 2, 1, 3], sleight=[18, 17], spare=[5, 1], gambit=[4, 9])
    assert isinstance(match.request, Pick)
    assert match.request.aside == "Your gambit: 4 + 2 proficiency = 6."
    assert offered(match) == ["Cheat: rig the gambit", "Cheat: reroll a 2", "Cheat: reroll a 6"]
    take(match, "Cheat: reroll a 2")
    decide(match, match.suggest())
    assert match.state.hands[0].faces == (6, 5)
    decide(match, "done")
    assert match.state.gambits == [1]


def test_a_rigged_gambit_counts_the_sleight_of_hand():
    match = begin("three-dragon-ante", PLAIN, DICER, betting="off")
    throw(match, 6, 5)
    cast(match, sleight=[18, 1], gambit=[4, 9])
    take(match, "Cheat: rig the gambit")
    decide(match, "done", "done")
    assert (match.state.gambits, match.request.topic, match.request.look) == ([0], "spoils", True)


def test_at_cards_everyone_opposes_and_the_lower_d20_goes_unasked():
    match = begin("playing-cards", PLAIN, DICER)
    throw(match, 7, 12)
    decide(match, 100, "bluff")
    throw(match, 15, 3)
    throw(match, 4)
    assert (match.state.hands[0].faces, match.request.seat) == ((7,), 1)
    decide(match, 100, "nothing")
    assert (match.request.seat, match.request.look) == (0, True)


@pytest.mark.parametrize(("cheats", "earned"), [(False, []), (True, [0])])
def test_playing_the_hand_is_a_look_in_which_a_card_can_be_palmed(cheats, earned):
    match = begin("playing-cards", PLAIN, DICER)
    throw(match, 7, 12)
    decide(match, 100, "hand")
    cast(match, cards=[2, 15], sleight=[14], watch=[13])
    if cheats:
        take(match, "Cheat: palm a card")
    decide(match, "done")
    assert match.state.earned == earned


def test_moves_are_still_offered_when_a_rival_is_all_in():
    match = begin("playing-cards", PLAIN, DICER.changed(purse_cp=100), rounds=1)
    throw(match, 7, 12)
    for seat in (0, 1):
        assert (match.request.seat, match.request.topic) == (seat, "move")
        decide(match, "nothing")
    assert match.outcome.winners == (1,)


def pans_last_round(*others, **settings):
    match = begin("pans-gambit", PLAIN, *others, cheating="off", stake=100, **settings)
    for faces in ([3] * (1 + len(others)), [2] * (1 + len(others))):
        throw(match, *faces)
        while match.state.round == 1 and isinstance(match.request, Bet):
            decide(match, 0)
    return match


def test_a_tale_goes_only_with_a_raise_in_the_last_round():
    match = pans_last_round(DICER)
    decide(match, 0, 100)
    assert (match.request.seat, match.request.topic) == (1, "tale")
    decide(match, "nobody", 100)
    assert isinstance(match.request, Roll)
    silent = pans_last_round(DICER, deception="off")
    decide(silent, 100)
    assert isinstance(silent.request, Bet)


def test_a_tale_cannot_move_a_seat_that_is_all_in():
    match = pans_last_round(DICER.changed(purse_cp=100), hero("Third"))
    decide(match, 100)
    assert [option.label for option in match.request.options] == ["Not now", "Third"]


@pytest.mark.parametrize(("deception", "folds"), [(15, True), (14, False)])
def test_a_tale_must_win_by_five_or_the_mark_alone_sees_the_dice(deception, folds):
    match = pans_last_round(DICER.changed(npc=True), hero("Third"))
    decide(match, 100, "1")
    throw(match, deception, 10)
    assert (1 in match.state.out) is folds
    seen = {
        viewer: [die.face for die in match.view(viewer).state.hands[0].glimpsed] for viewer in (1, 2, PUBLIC)
    }
    assert seen == {1: [] if folds else [3, 2], 2: [], PUBLIC: []}


def test_a_cheat_at_pans_gambit_rerolls_once_a_hand():
    match = begin("pans-gambit", PLAIN, DICER)
    cast(match, hand=[1, 5], sleight=[20, 1], spare=[8, 6, 1, 1])
    take(match, "Cheat: reroll the d8")
    decide(match, 0, 0)
    throw(match, 2, 2)
    assert (match.state.hands[0].faces, match.request.look, offered(match)) == ((8, 2), True, [])


def test_at_dragonchess_a_look_plans_three_rounds_and_free_captures_are_made():
    match = begin("speed-dragonchess", PLAIN, DICER)
    take(match, "Nudge a piece once")
    decide(match, "done", "done")
    throw(match, 1, 10, 19, 1)
    assert match.state.leader == 0
    throw(match, 6, 6, 6, 1, 2, 3)
    assert match.state.pools == [3, 2]
    for _ in range(2):
        throw(match, 5, 5, 20, 1)
    assert match.request.aside == "Your Sleight of Hand went unseen, with 19."


@pytest.mark.parametrize(("edition", "offered"), [(1, True), (2, False)])
def test_a_trade_that_would_lose_the_game_is_not_offered(edition, offered):
    match = begin("speed-dragonchess", PLAIN, DICER, cheating="off", edition=edition)
    match.state.pools[:] = [1, 2]
    throw(match, 20, 1)
    throw(match, 4, 4, 4)
    assert isinstance(match.request, Pick) is offered


def test_real_cups_are_entered_at_the_showdown_by_those_still_in():
    match = begin("pans-gambit", PLAIN, DICER, hero("Shark", npc=True), real_cups="on", cheating="off")
    for sides, last in ((8, 0), (6, FOLD)):
        assert match.request.prompt == f"Under your own cups: d{sides}."
        decide(match, "thrown")
        throw(match, 5)
        assert not match.request.look
        decide(match, 0, last, 0)
    throw(match, 2, 2)
    assert match.request.typed
    assert [(die.seat, die.sides) for die in match.request.dice] == [(0, 8), (0, 6)]
    throw(match, 8, 3)
    assert (match.outcome.winners, match.state.hands[0].worth) == ((0,), (13,))


def test_a_short_all_in_takes_the_side_pots_of_those_who_are_out():
    def nets(edition):
        match = begin("peaks", PLAIN, DICER, hero("Short", purse_cp=100), cheating="off", edition=edition)
        throw(match, 4)
        decide(match, 800, 800)
        for seat in (0, 1):
            match.state.out[seat] = "Forfeits"
            match.table.out_of_the_pot.add(seat)
        cast(match)
        return [match.table.net(seat) for seat in match.table.seats]

    assert nets(2) == [-900, -900, 1800]
    assert nets(1) == [-100, -100, 200]


def test_the_least_raise_is_a_stake_short_of_all_in():
    match = begin("peaks", PLAIN, DICER.changed(purse_cp=250), cheating="off")
    throw(match, 4)
    with pytest.raises(IllegalError, match="runs from 1 gp to 10 gp"):
        decide(match, 1)
    decide(match, 100, 150)
    assert match.state.said[1] == "All in"


@pytest.mark.parametrize(("game", "openers"), [("peaks", [0, 1, 2, 0]), ("playing-cards", [0, 1, 2, 0])])
def test_the_deal_passes_to_the_left(game, openers):
    settings, seen = {"cheating": "off"}, []
    for _ in openers:
        match = begin(game, PLAIN, DICER, hero("Third"), **settings)
        cast(match)
        seen.append(match.request.seat)
        settings = match.state.options.for_a_rematch(3).settings()
    assert seen == openers
    assert begin("peaks", PLAIN, DICER, dealer=1).state.dealer == 0


def test_a_conceded_stake_never_goes_to_those_who_forfeited():
    match = begin("twins", *(each.changed(npc=True) for each in (PLAIN, DICER, hero("Third"))))
    cast(match)
    take(match, "Cheat: slip in an extra die")
    decide(match, "forfeit")
    take(match, "Cheat: slip in an extra die")
    match.add(Concede(2))
    decide(match, "forfeit")
    assert [match.table.net(seat) for seat in match.table.seats] == [0, 0, 0]


def test_a_luck_point_spent_unseen_cannot_be_spent_again():
    match = begin("pans-gambit", PLAIN.changed(boons={"lucky": 1}), DICER)
    cast(match, sleight=[2, 19, 1])
    take(match, "Cheat: reroll the d8")
    take(match, "Use Lucky")
    decide(match, 0, 0)
    throw(match, 1, 1)
    decide(match, 5000, "1")
    throw(match, 2, 9)
    assert isinstance(match.request, Bet)
