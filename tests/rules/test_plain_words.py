"""What a newcomer is told in every contest: what an option or a choice does, and what last happened."""

from random import Random

import pytest

from game.presets import sample_company
from game.setups import make_setup
from rules.engine import Choose, Decision, Write
from rules.engine.match import Match
from rules.engine.pieces import PUBLIC, censored
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS

pytestmark = pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
EXPLAINED_ELSEWHERE = {"channel", "ruling", "blood"}  # by the stage, the labels and the prompt
LONGEST_HINT = 85
LONGEST_TICKER = 90


def every_prompt(contest):
    for seats in sorted(set(contest.seats)):
        for seed in range(3):
            match, rng = Match(contest, make_setup(contest, sample_company()[:seats], {})), Random(seed)
            while match.request:
                yield match
                match.add(next_entry(match, rng))


def test_every_option_is_described_in_a_short_line(contest):
    for key, field in contest.options.model_fields.items():
        assert field.title, key
        assert (field.description or "").endswith("."), key
        assert 20 < len(field.description) <= 100, key


def test_every_choice_says_what_it_would_do_and_only_its_seat_hears_of_offers(contest):
    for match in every_prompt(contest):
        asked = match.request
        if not isinstance(asked, Decision) or isinstance(asked, Write):
            continue
        forced = isinstance(asked, Choose) and len(asked.options) == 1
        if not (forced or asked.topic in EXPLAINED_ELSEWHERE):
            assert 0 < len(asked.explain()) <= LONGEST_HINT, asked.prompt
        if asked.offers:
            assert asked.offers_hint, asked.prompt
            assert not censored(asked, PUBLIC).offers_hint


def test_the_last_result_outlasts_bets_coins_and_secret_picks(contest):
    standing, told = "", 0
    for match in every_prompt(contest):
        if not match.journal:
            standing, told = "", 0
        fresh = [event for event in match.table.events[told:] if event.text and event.private_to is None]
        told = len(match.table.events)
        if results := [event for event in fresh if not event.routine and "under the cup" not in event.text]:
            standing = results[-1].brief or results[-1].text
        assert standing in match.bulletin()
        assert len(match.bulletin()) <= LONGEST_TICKER
