"""What every registered contest must do. A new contest is covered with nothing written here.

`FLAGON_UPDATE_GOLDEN=1` rewrites the golden playthroughs; `FLAGON_GAMES=1000` plays more games.
"""

import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter

from game.homebrew.files import examples
from game.rigs import tricks_for
from game.setups import make_setup
from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE
from rules.engine import Asset, Bet, Effect, Family, Revealed, Roll, Wager, editions
from rules.engine.journal import (
    Adjust,
    Concede,
    Entry,
    Onlooker,
    Overrule,
    Setup,
    Stop,
    Thrown,
    before_last_step,
)
from rules.engine.match import Match
from rules.engine.options import choices_of
from rules.engine.pieces import ALL_SEEING, DM, PUBLIC, SEALED, censored
from rules.engine.simulation import next_entry, play_out
from rules.errors import IllegalError
from rules.features import Boon, Feature
from rules.registry import CONTESTS
from tests.rules.secrecy import paired_matches, picture
from tests.support import any_act, any_intrigue, any_rig, company, hero, wild_entry

EVERY = CONTESTS | {each.name.lower().replace(" ", "-"): each for each in examples()}
pytestmark = pytest.mark.parametrize("contest", EVERY.values(), ids=EVERY)
GAMES = int(os.environ.get("FLAGON_GAMES", "25"))
MOST_STEPS = 20_000
JOURNALS = TypeAdapter(list[Entry])


def any_settings(contest, rng):
    settings = {}
    for key, field in contest.options.model_fields.items():
        if choices := choices_of(field):
            settings[key] = rng.choice(choices)
        elif key == "stake":
            settings[key] = rng.choice([0, 1, 33, 100])
    return settings


def extreme(name, rng):
    same = rng.choice([None, 1, 30])
    return hero(
        name,
        **{ability.value: same or rng.choice([1, 10, 30]) for ability in Ability},
        level=rng.choice([1, 20]),
        purse_cp=rng.choice([0, 7, 150, 100_000]),
        max_hp=rng.choice([1, 60]),
        armor_class=rng.choice([1, 15, 30]),
        drunkenness=rng.choice([0, 0, 2]),
        features=rng.sample(list(Feature), rng.choice([0, 3])),
        boons=dict.fromkeys(rng.sample(list(Boon), rng.choice([0, 2])), 1),
        npc=rng.random() < 0.5,
        things=["a map"] * (name < "Seat 1"),
        temperament=rng.choice(["cautious", "bold", "crooked"]),
    )


def any_match(contest, rng, extremes=False):
    count = rng.randint(*contest.seats)
    characters = [extreme(f"Seat {i}", rng) for i in range(count)] if extremes else company(count)
    edition = rng.choice([editions.FIRST, None, None, None])
    return Match(contest, make_setup(contest, characters, any_settings(contest, rng), edition=edition))


def any_amendment(match, rng):
    seat = rng.choice(match.table.playing)
    rolls = [*match.table.sums, *(match.request.results if isinstance(match.request, Roll) else ())]
    acts = [Concede(seat), Concede(seat), Stop(rng.choice([None, seat]))]
    acts += [Adjust(seat, Effect(asset, rng.choice([-500, 2]))) for asset in (Asset.MONEY, Asset.HP)]
    for result in rolls[:1]:
        acts += [
            Overrule(result.id, **act) for act in ({"edge": 1}, {"bonus": -30}, {"bonus": 9}, {"again": True})
        ]
    return rng.choice(acts)


def assert_money_adds_up(match):
    table = match.table
    purses = [character.purse_cp for character in table.characters]
    assert min(purses) >= 0
    assert table.pot >= 0
    elsewhere = table.net(None) + table.net(Onlooker(99, "Sharp")) + table.matched.total()
    assert sum(purses) + table.pot + elsewhere == sum(c.purse_cp for c in match.setup.characters)
    assert match.request or table.pot == table.matched.total() == 0


def assert_things_add_up(match):
    """Whatever left somebody is on the table or with somebody else, and every debt has a creditor."""
    moved = Counter(pledge.thing for pledge, _ in match.table.pledges)
    for _, effect in match.table.effects:
        if effect.asset in (Asset.THING, Asset.PLEDGE):
            moved[effect.detail] += effect.amount
    assert not any(moved.values())
    assert not sum(effect.amount for _, effect in match.table.effects if effect.asset is Asset.DEBT)
    assert not (match.outcome and match.table.pledges)


@pytest.mark.parametrize("extremes", [False, True], ids=["ordinary", "extreme"])
def test_games_end_and_no_copper_is_made_or_lost(contest, extremes):
    for seed in range(GAMES):
        rng = Random(seed)
        match = any_match(contest, rng, extremes)
        while match.request and len(match.journal) < MOST_STEPS:
            match.add((wild_entry if seed % 2 else next_entry)(match, rng))
            assert_money_adds_up(match)
        assert match.outcome, f"seed {seed} never ended"
        assert match.outcome.reason
        if not match.contest.against_house:
            assert match.outcome.drawn or match.outcome.void or len(match.outcome.winners) == 1


def test_it_survives_the_dm_and_concessions(contest):
    for seed in range(GAMES):
        rng = Random(seed)
        match = any_match(contest, rng)
        while match.request and len(match.journal) < MOST_STEPS:
            meddling = len(match.journal) < 60 and rng.random() < 0.12
            try:
                match.add(any_amendment(match, rng) if meddling else wild_entry(match, rng))
            except IllegalError:
                assert meddling
            assert_money_adds_up(match)
        assert set(match.outcome.winners) <= set(match.table.playing), f"seed {seed}"
        assert picture(Match(contest, match.setup, match.journal)) == picture(match)


def test_it_ends_adds_up_and_replays_whatever_anybody_does(contest):
    for seed in range(GAMES):
        rng = Random(seed)
        match = any_match(contest, rng, extremes=seed % 2)
        while match.request and len(match.journal) < MOST_STEPS:
            meddle = len(match.journal) < 40 and rng.choice(
                [any_act] * 5 + [any_intrigue] * 9 + [any_amendment] + [None] * 21
            )
            try:
                match.add((meddle or wild_entry)(match, rng))
            except IllegalError:
                assert meddle
            assert_money_adds_up(match)
            assert_things_add_up(match)
        assert match.outcome, f"seed {seed} never ended"
        journal = JOURNALS.validate_json(JOURNALS.dump_json(match.journal))
        assert picture(Match(contest, match.setup, journal), DM) == picture(match, DM)


def behind_the_screen(contest, rng, rigs=lambda match: ()):
    """The first seat is a player's, and the rest are NPCs'."""
    count = rng.randint(*contest.seats)
    characters = [each.changed(npc=seat > 0) for seat, each in enumerate(company(count))]
    honest = Match(contest, make_setup(contest, characters, any_settings(contest, rng)))
    return Match(contest, honest.setup.model_copy(update={"screened": True, "rigs": tuple(rigs(honest))}))


def in_public(match):
    return picture(match, PUBLIC)


def test_loaded_dice_look_exactly_like_honest_ones_that_fell_that_way(contest):
    loaded = next(trick for trick in tricks_for(contest) if trick.key == "loaded")
    for seed in range(4):
        rng = Random(seed)
        rigged = behind_the_screen(contest, rng, lambda match: [loaded.aimed(None, True)])
        honest = Match(contest, rigged.setup.model_copy(update={"rigs": ()}))
        while rigged.request and len(rigged.journal) < 60:
            asked, entry = rigged.request, wild_entry(rigged, rng)
            beats = rigged.add(entry, PUBLIC)
            as_kept = Thrown({die.id: die.face for die in asked.dice}) if isinstance(asked, Roll) else entry
            assert honest.add(as_kept, PUBLIC) == beats
            assert in_public(honest) == in_public(rigged)


def test_no_rig_is_named_or_changes_what_is_thrown(contest):
    for seed in range(6):
        rng = Random(seed)
        rigged = behind_the_screen(contest, rng, lambda match, rng=rng: [any_rig(match, rng)])
        [rig] = rigged.table.rigs
        assert in_public(rigged) == in_public(Match(contest, rigged.setup.model_copy(update={"rigs": ()})))
        while rigged.request and len(rigged.journal) < 40:
            beats = rigged.add(wild_entry(rigged, rng), PUBLIC)
            shown = repr([beats, rigged.view(0), rigged.log(ALL_SEEING), censored(rigged.request, 0)])
            assert rig.name not in shown and shown.count("leeway=") == shown.count("leeway=0")


def test_behind_the_screen_no_d20_of_an_npc_or_the_house_is_seen(contest):
    rng = Random(1)
    match = behind_the_screen(contest, rng)
    while match.request and len(match.journal) < 60:
        match.add(wild_entry(match, rng))
        for viewer in (PUBLIC, ALL_SEEING, 0):
            view = match.view(viewer)
            theirs = [r for r in view.sums if r.attempt.seat != 0 and not r.attempt.private]
            assert not [r for r in theirs if r.attempt.kind != "plain" or r.terms]
            assert all(die.private_to != SEALED for die in view.felt)
            assert all(view.hides(seat) and not view.characters[seat].purse_cp for seat in view.seats[1:])


def test_a_saved_journal_replays_and_undo_then_redo_changes_nothing(contest):
    for seed in range(4):
        rng = Random(seed)
        match = any_match(contest, rng)
        for _ in range(rng.randrange(1, 40)):
            if match.request:
                match.add(wild_entry(match, rng))
        setup = Setup.model_validate_json(match.setup.model_dump_json())
        journal = JOURNALS.validate_json(JOURNALS.dump_json(match.journal))
        assert picture(Match(contest, setup, journal)) == picture(match)
        undone = Match(contest, setup, before_last_step(journal))
        undone.add(journal[-1])
        assert picture(undone) == picture(match)


def test_no_viewer_can_tell_one_secret_answer_from_another(contest):
    trial = paired_matches(contest, any_match)
    assert trial.leaks == []
    assert bool(trial.secrets) == contest.secrets


def test_a_contest_without_secrets_hides_and_reveals_nothing(contest):
    match = play_out(any_match(contest, Random(1)), Random(1))
    revealed = any(isinstance(event, Revealed) for event in match.table.events)
    assert contest.secrets or (match.log(PUBLIC) == match.log(ALL_SEEING) and not revealed)


def test_every_question_has_a_topic_to_be_known_by(contest):
    for seed in range(10):
        rng = Random(seed)
        match = any_match(contest, rng, extremes=True)
        while match.request and len(match.journal) < 200:
            assert isinstance(match.request, Roll | Bet | Wager) or match.request.topic, match.request.prompt
            match.add(wild_entry(match, rng))


def test_golden_playthrough(contest):
    setup = make_setup(contest, company(min(contest.seats[0] + 1, contest.seats[1])))
    match = play_out(Match(contest, setup), Random(7))
    story = "\n".join(match.log(ALL_SEEING)) + "\n"
    [name] = [name for name, each in EVERY.items() if each is contest]
    golden = Path(__file__).parent / "golden" / f"{name}.txt"
    if os.environ.get("FLAGON_UPDATE_GOLDEN"):
        golden.write_text(story, encoding="utf-8")
    assert story == golden.read_text(encoding="utf-8")


def test_options_are_described_and_their_defaults_can_be_set(contest):
    defaults = contest.options()
    assert contest.options.parse({key: str(value) for key, value in defaults.settings().items()}) == defaults
    assert all(field.title and field.description for field in contest.options.model_fields.values())
    for settings in contest.presets.values():
        assert contest.options.parse(settings) != defaults


def test_a_souvenir_is_on_the_card_of_every_carnival_contest_and_no_other(contest):
    assert (contest.family is Family.CARNIVAL) == bool(contest.prize) == (SOUVENIR_RULE in contest.rules)
