"""`FLAGON_GAMES=1000` tries more of them."""

from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.setups import make_setup
from rules.engine.journal import Setup
from rules.engine.match import Match
from rules.engine.pieces import DM
from rules.engine.simulation import next_entry
from rules.errors import IllegalError
from rules.homebrew.contest import contest_from
from rules.homebrew.definition import MOST_ROUNDS
from rules.homebrew.flaws import flaws
from rules.homebrew.reading import read_text
from rules.homebrew.writing import as_text
from rules.registry import contest_of
from tests.rules.homebrew.brewing import definitions
from tests.rules.secrecy import picture
from tests.rules.test_every_contest import (
    GAMES,
    JOURNALS,
    any_amendment,
    assert_money_adds_up,
    assert_things_add_up,
    extreme,
)
from tests.support import any_act, any_intrigue, wild_entry

thoroughly = settings(max_examples=2 * GAMES, suppress_health_check=list(HealthCheck))


@thoroughly
@given(definitions(), st.integers(0, 999))
def test_it_ends_conserves_money_and_replays_from_its_snapshot_alone(definition, seed):
    rng, contest = Random(seed), contest_from(definition)
    characters = [extreme(f"Seat {seat}", rng) for seat in range(rng.randint(*contest.seats))]
    assert all(notice.text for notice in contest.notices(characters, contest.options()))
    match = Match(contest, make_setup(contest, characters))
    while match.request:
        if len(match.journal) < 40:
            assert_money_adds_up(match)
        if seed % 2 and len(match.journal) < 40 and rng.random() < 0.2:
            with suppress(IllegalError):
                match.add(rng.choice([any_act, any_intrigue, any_amendment])(match, rng))
        else:
            match.add((next_entry if seed % 3 else wild_entry)(match, rng))
    assert match.state.round <= MOST_ROUNDS
    assert match.outcome.drawn or len(match.outcome.winners) <= 1
    assert_money_adds_up(match)
    assert_things_add_up(match)
    setup = Setup.model_validate_json(match.setup.model_dump_json())
    again = Match(contest_of(setup), setup, JOURNALS.validate_json(JOURNALS.dump_json(match.journal)))
    assert again.log(DM) == match.log(DM)
    assert picture(again, DM)[3] == picture(match, DM)[3]
    assert (again.outcome, again.state.contestants) == (match.outcome, match.state.contestants)


@thoroughly
@given(definitions())
def test_it_is_written_and_read_back_unchanged_and_can_be_put_in_words(definition):
    assert read_text(as_text(definition), "again.toml").model_dump() == definition.model_dump()
    assert all(line.endswith(".") for line in (*contest_from(definition).rules, *flaws(definition)))
