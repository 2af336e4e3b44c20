"""Characters, and short ways to play a contest in a test."""

import base64
import io
from math import sqrt
from random import Random

from game.deeds import usual_deeds
from game.rigs import tricks_for
from game.setups import for_odds, make_setup
from rules.abilities import Ability
from rules.character import Character, Influence
from rules.engine import Decision, Roll
from rules.engine.deeds import Deed
from rules.engine.journal import (
    Accepted,
    Accuse,
    Act,
    Decided,
    Loan,
    Pledge,
    Prize,
    Probe,
    Rigging,
    Screening,
    Thrown,
    Watcher,
)
from rules.engine.match import Match
from rules.engine.simulation import Odds, next_entry
from rules.registry import CONTESTS


def hero(name="Hero", *, purse_cp=100_000, **fields):
    """`hero("Ash", str=18, level=5)`."""
    scores = {key: fields.pop(key) for key in ("str", "dex", "con", "int", "wis", "cha") if key in fields}
    return Character(name=name, abilities=scores, purse_cp=purse_cp, **fields)


_TRAINED = {"instruments": ["lute"], "board_games": ["chess"]}
BRUTE = hero(
    "Brute", level=5, str=18, dex=12, con=16, int=8, wis=12, cha=10, max_hp=50, armor_class=16,
    skills={"athletics": "proficient", "animal_handling": "proficient"}, saves=["str", "con"],
    games={"dice": "proficient"}, weapons=["dart", "shortbow", "rapier", "lance"], **_TRAINED,
)  # fmt: skip
SHARP = hero(
    "Sharp", level=5, str=10, dex=18, con=12, int=14, wis=13, cha=15, max_hp=33, armor_class=15,
    skills={"sleight_of_hand": "expertise", "perception": "proficient", "performance": "proficient"},
    saves=["dex", "int"], games={"dragonchess": "proficient", "cards": "expertise"},
    weapons=["dart", "shortbow", "rapier"], instruments=["lute"], board_games=["chess", "go"],
)  # fmt: skip
YEOMAN = hero(
    "Yeoman", level=3, str=14, dex=12, con=14, int=12, wis=10, cha=11, max_hp=24, armor_class=13,
    skills={"athletics": "proficient"}, saves=["wis"], weapons=["dart"], **_TRAINED,
)  # fmt: skip


def picture_on_a_sheet():
    from PIL import Image

    Image.frombytes("L", (24, 24), Random(1).randbytes(24 * 24)).save(png := io.BytesIO(), "PNG")
    return base64.b64encode(png.getvalue()).decode()


def company(count):
    return [(BRUTE, SHARP, YEOMAN)[i % 3].changed(name="ABCDEFGH"[i] + "sh") for i in range(count)]


def begin(contest_id, *characters, edition=None, **settings):
    contest = CONTESTS[contest_id]
    return Match(contest, make_setup(contest, characters, settings, edition=edition))


def throw(match, *faces):
    """Answers the pending roll with these faces, in the order of its dice."""
    assert isinstance(match.request, Roll), match.request
    match.add(Thrown({die.id: face for die, face in zip(match.request.dice, faces, strict=True)}))


def decide(match, *answers):
    for answer in answers:
        match.add(Decided(answer))


def wild_entry(match, rng):
    """Seeded dice, and any legal decision at all."""
    if isinstance(match.request, Decision):
        if match.request.offers and rng.random() < 0.4:
            return Accepted(rng.choice(match.request.offers).key)
        return Decided(match.request.at_random(rng))
    return next_entry(match, rng)


def odds(contest_id, *characters, games=1500, **settings):
    contest = CONTESTS[contest_id]
    tally = Odds(len(characters))
    tally.simulate(contest, for_odds(make_setup(contest, characters, settings)), games, Random(1))
    return tally


def assert_win_rates(contest_id, characters, expected, games=1500, **settings):
    """Within three and a half standard errors, plus the reference's own."""
    tally = odds(contest_id, *characters, games=games, **settings)
    for seat, rate in enumerate(expected):
        allowed = 3.5 * sqrt(rate * (1 - rate) / games) + 0.004
        assert abs(tally.win(seat) - rate) <= allowed, f"seat {seat} won {tally.win(seat):.3f}, not {rate}"


def against_random(contest_id, *characters, games=400, **settings):
    """Finished matches in which the first seat follows its policy and the rest play at random."""
    rng = Random(1)
    contest = CONTESTS[contest_id]
    setup = for_odds(make_setup(contest, characters, settings))
    for _ in range(games):
        match = Match(contest, setup)
        while match.request:
            wild = isinstance(match.request, Decision) and match.request.seat not in (0, None)
            match.add(wild_entry(match, rng) if wild else next_entry(match, rng))
        yield match


def any_act(match, rng):
    """Any usual deed, or one that lasts, by a seat or an onlooker. It may not be allowed."""
    gives = Influence(name="A charm", lasts="rest", bonus=rng.choice([-10, 3]), die=rng.choice([-6, 0, 8]))
    deed = rng.choice([*usual_deeds(), Deed(name="A charm", gives=gives)])
    doer = rng.choice([*match.table.seats, Watcher(99, SHARP)])
    deed = deed.filled_in("Ash", rng.choice(list(Ability)), copper=7 * (deed.takes == "coins"))
    return Act(doer, rng.choice(match.table.playing), deed, quietly=rng.random() < 0.3)


def any_rig(match, rng):
    trick, runners = rng.choice(tricks_for(match.contest)), match.contest.runners or [""]
    seat = rng.choice([None, *match.table.seats])
    return trick.aimed(seat, rng.random() < 0.5, rng.choice(runners), rng.randint(1, 10))


def any_intrigue(match, rng):
    """Anything to do with the screen, cheats, things or loans. It may not be allowed."""
    seat, table = rng.choice(match.table.seats), match.table
    doer = rng.choice([seat, Watcher(99, SHARP.changed(npc=rng.random() < 0.5))])
    return rng.choice(
        [
            Screening(not table.screened or rng.random() < 0.8),
            *[Rigging(any_rig(match, rng)) if table.screened else Screening(True)] * 3,
            *[Probe(doer, rng.choice(["watch", "inspect"]))] * 2,
            Accuse(doer, rng.choice([None, *table.seats])),
            Pledge(seat, rng.choice(["my horse", "a map", *table[seat].things]), rng.choice([0, 5, 300])),
            Prize(rng.choice(["", "a cup"]), rng.choice([0, 40]), sealed=rng.random() < 0.5),
            Loan(seat, rng.choice([None, doer, 0]), rng.choice([50, -20])),
        ]
    )


def screened(contest_id, *characters, rigs=(), **settings):
    match = begin(contest_id, *characters, **settings)
    return Match(match.contest, match.setup.model_copy(update={"screened": True, "rigs": tuple(rigs)}))
