from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from pydantic import BaseModel

from rules.engine import Choose, Covert, Die, Option, Secret, Table
from rules.engine.pieces import PUBLIC, censored
from rules.registry import CONTESTS
from tests.rules.secrecy import paired_matches
from tests.support import begin, decide, hero, throw


class Pair(NamedTuple):
    die: Die


class Model(BaseModel, frozen=True):
    die: Die


@dataclass
class Loaded(Die):
    weight: int = 1


HOLDERS = {
    "named tuple": Pair,
    "deque": lambda die: deque([die]),
    "defaultdict": lambda die: defaultdict(list, a=[die]),
    "ordered dict": lambda die: OrderedDict(a=die),
    "model": lambda die: Model(die=die),
    "subclass": lambda die: Loaded(die.id, 20, 0, 0, die.face),
    "secret in a tuple": lambda die: Pair(Secret(0, die.face)),
    "all at once": lambda die: [Counter(a=1), {"a": deque([Pair(die)])}],
}


@pytest.mark.parametrize("hold", HOLDERS.values(), ids=HOLDERS)
def test_a_private_face_is_taken_out_of_anything(hold):
    held = hold(Die("a", 20, 0, private_to=0, face=17))
    assert "17" not in repr(censored(held, PUBLIC)) + repr(censored(held, 1))
    assert "17" in repr(censored(held, 0))
    assert "17" in repr(held)


@pytest.mark.parametrize(
    "hold",
    [
        lambda die: SimpleNamespace(die=die),
        lambda die: iter([die]),
        lambda die: lambda: die,
        partial(partial, id),
    ],
)
def test_what_cannot_be_seen_into_is_refused(hold):
    with pytest.raises(TypeError, match="cannot be censored"):
        censored([hold(Die("a", 20, 0, private_to=0, face=17))], PUBLIC)


def test_advice_on_a_secret_choice_is_for_its_owner():
    question = Choose(0, "Which?", [Option("a", "A")], secret=True, advice="a")
    assert [censored(question, viewer).advice for viewer in (PUBLIC, 1, 0)] == [None, None, "a"]


def test_what_features_made_of_a_hidden_roll_is_hidden_too():
    def sleight_as_seen(face):
        rogue = hero("Rogue", features=["reliable_talent"], skills={"sleight_of_hand": "proficient"})
        match = begin("dragonchess", rogue, hero("Other"), edition=1)
        decide(match, "fair", "fair")
        throw(match, 15, 5, face, face, 9, 9)
        return censored(match.rolls(), PUBLIC)

    assert sleight_as_seen(2) == sleight_as_seen(19)


@pytest.mark.parametrize(
    "game", [key for key, each in CONTESTS.items() if "cheating" in each.options.model_fields]
)
@pytest.mark.parametrize("edition", [1, 2])
def test_the_secrecy_trial_catches_an_unseen_cheat_made_public(game, edition, monkeypatch):
    def tell_everyone(table, event, tell=Table.tell):
        if isinstance(event, Covert):
            event.private_to = None
        tell(table, event)

    def deft_pair(contest, rng):
        deft = hero("Deft", skill_bonuses={"sleight_of_hand": 30})
        return begin(contest.id, deft, deft.changed(name="Defter"), edition=edition)

    assert not paired_matches(CONTESTS[game], deft_pair, seeds=12).leaks
    monkeypatch.setattr(Table, "tell", tell_everyone)
    assert paired_matches(CONTESTS[game], deft_pair, seeds=12).leaks
