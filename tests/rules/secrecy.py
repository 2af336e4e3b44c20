"""Pairs of matches that differ in one secret, played on side by side until something is revealed."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from rules.engine import Decision, Revealed
from rules.engine.journal import Accepted, Decided
from rules.engine.match import Match
from rules.engine.pieces import ALL_SEEING, PUBLIC, censored
from rules.errors import IllegalError, UserError
from tests.support import any_act, any_intrigue, wild_entry

MOST_STEPS = 30


class Trial(NamedTuple):
    secrets: int
    leaks: list[str]


def picture(match, viewer=ALL_SEEING):
    return match.view(viewer), match.log(viewer), censored(match.request, viewer), match.table.effects


def keepers(request):
    """The seats that may know the answer to this request, or None if everyone does."""
    if isinstance(request, Decision):
        return {request.seat} if request.secret or request.offers else None
    hidden = all(die.private_to is not None for die in request.dice)
    return {die.seat for die in request.dice} if hidden else None


def paired_matches(contest, any_match, seeds=6):
    secrets, leaks = 0, []
    for seed in range(seeds):
        rng = Random(seed)
        match = any_match(contest, rng)
        while match.request and len(match.journal) < MOST_STEPS:
            if owners := keepers(match.request):
                secrets += 1
                viewer = rng.choice(sorted({PUBLIC, *match.table.seats} - owners))
                pair = [Match(contest, match.setup, match.journal) for _ in range(2)]
                if not look_the_same(pair, viewer, Random(rng.random())):
                    leaks.append(f"seed {seed}, step {len(match.journal)}, viewer {viewer}")
            match.add(wild_entry(match, rng))
    return Trial(secrets, leaks)


def look_the_same(pair, viewer, rng):
    one, other = pair
    beats = step_apart(pair, viewer, rng)
    while True:
        if any(match.table.intrigue.known_to(viewer) for match in pair):
            return True  # this viewer has seen the cheat, and is rightly told
        reveals = [next((beat for beat in each if isinstance(beat.event, Revealed)), None) for each in beats]
        if any(reveals):
            return alike_until(beats, reveals)
        if beats[0] != beats[1] or picture(one, viewer) != picture(other, viewer):
            return False
        if not one.request:
            return True
        beats = step_together(pair, viewer, rng)


def step_apart(pair, viewer, rng):
    """One takes an offer that the other does not, or else each has its own secret answer."""
    if offers := getattr(pair[0].request, "offers", ()):
        return [pair[0].add(Accepted(rng.choice(offers).key), viewer), []]
    return [match.add(wild_entry(match, rng), viewer) for match in pair]


def step_together(pair, viewer, rng):
    one, other = pair
    if len(one.journal) < MOST_STEPS and rng.random() < 0.15:
        with suppress(IllegalError):
            act = rng.choice([any_act, any_intrigue])(one, rng)
            return [match.add(act, viewer) for match in pair]
    owners, entry = keepers(one.request), wild_entry(one, rng)
    beats = [one.add(entry, viewer)]
    try:
        return [*beats, other.add(entry, viewer)]
    except UserError:
        assert owners and viewer not in owners  # only a secret choice may have other options
        if isinstance(entry, Accepted):
            return [*beats, []]
        return [*beats, other.add(Decided(other.request.at_random(rng)), viewer)]


def alike_until(beats, reveals):
    """Where different things are revealed, one match may be cut short by its own."""
    before = [
        each[: each.index(reveal)] if reveal else each for each, reveal in zip(beats, reveals, strict=True)
    ]
    same = all(reveals) and reveals[0].event == reveals[1].event
    cut = None if same else min(len(each) for each, reveal in zip(before, reveals, strict=True) if reveal)
    return before[0][:cut] == before[1][:cut]
