"""Every contest can be played from phones alone, and tells none of them what its viewer may not know."""

from random import Random

import pytest

from game.campaign.campaign import Campaign, Header
from game.campaign.sitting import Sitting
from game.companion.guest import Guest
from game.homebrew.files import examples
from rules.character import Temperament
from rules.engine import Revealed
from rules.engine.journal import Rigging
from rules.engine.match import Match
from rules.engine.pieces import ALL_SEEING, PUBLIC
from rules.errors import UserError
from rules.registry import CONTESTS
from tests.companion.handsets import Handset, NoWindow
from tests.rules.secrecy import keepers, picture, step_apart, step_together
from tests.support import any_rig, company, wild_entry

EVERY = CONTESTS | {each.name: each for each in examples() if each.name in ("Greased Pig", "Greasy Pole")}
each_contest = pytest.mark.parametrize("contest", EVERY.values(), ids=EVERY)
WITH_SECRETS = {key: contest for key, contest in CONTESTS.items() if contest.secrets}
FIRST, SECOND, NPC, ONLOOKER = 1, 2, 3, 4
MOST_STEPS = 40


@pytest.fixture
def found(tmp_path):
    campaigns = []

    def found(screened=False, **npc):
        people = company(4)
        people[NPC - 1] = people[NPC - 1].changed(npc=True, **npc)
        people[FIRST - 1] = people[FIRST - 1].changed(boons={"lucky": 2, "bardic_inspiration": 1})
        campaigns.append(campaign := Campaign.open(tmp_path / f"{len(campaigns)}.flagon", founders=people))
        campaign.file.skip_syncing()
        campaign.amend(Header, screened=screened)
        return campaign

    yield found
    for campaign in campaigns:
        campaign.file.close(back_up=False)


class Tapped:
    """A match whose every step goes out to some phones. It is not saved, so it can be forked."""

    def __init__(self, campaign, contest, seats, listeners, like=None):
        sitting = Sitting.begin(campaign, contest, seats, seed=1)
        like = like or sitting.match
        sitting.match = self._match = Match(contest, like.setup, like.journal)
        sitting.note_a_look = lambda: None
        self._room = NoWindow(sitting)
        self._handsets = [Handset(self._room).join(key) for key in listeners] + [Handset(self._room)]

    def __getattr__(self, name):
        return getattr(self._match, name)

    def add(self, entry, viewer=PUBLIC):
        beats = self._match.add(entry, viewer)
        self._room.sitting.notes.turn += 1
        self._room.rest()
        self._room.attend()
        return beats

    @property
    def wire(self):
        """Without the random tokens and signs of joining."""
        *guests, stranger = self._handsets
        return [
            [text for text in each.wire if text.startswith('{"type":"page"')] for each in guests
        ], stranger.wire


def leaks_of_hands(campaign, contest, rng):
    """Forks at some secrets, and says of each fork whether the wires differed before any reveal."""
    seats = [FIRST, SECOND, NPC][: contest.seats[1]]
    match, verdicts = Tapped(campaign, contest, seats, [])._match, []
    while match.request and len(match.journal) < MOST_STEPS and len(verdicts) < 5:
        owners = keepers(match.request)
        if owners and (not verdicts or rng.random() < 0.5):
            viewer = rng.choice([seat for seat in (0, 1) if seat not in owners] or [PUBLIC])
            listeners = [ONLOOKER] + [seats[viewer]] * (viewer != PUBLIC)
            pair = [Tapped(campaign, contest, seats, listeners, match) for _ in range(2)]
            verdicts.append(come_apart(pair, viewer, Random(rng.random())))
        match.add(wild_entry(match, rng))
    return verdicts


def come_apart(pair, viewer, rng):
    beats = step_apart(pair, viewer, rng)
    for _ in range(5):
        told = any(match.table.intrigue.known_to(viewer) for match in pair)
        if told or any(isinstance(beat.event, Revealed) for each in beats for beat in each):
            break
        if pair[0].wire != pair[1].wire:
            return True
        if not pair[0].request:
            break
        beats = step_together(pair, viewer, rng)
    return False


@pytest.mark.parametrize("contest", WITH_SECRETS.values(), ids=WITH_SECRETS)
def test_another_seats_hand_pick_or_trick_changes_nothing_on_the_wire(contest, found):
    verdicts = leaks_of_hands(found(), contest, Random(1))
    assert verdicts
    assert not any(verdicts)


def test_a_phone_that_was_shown_too_much_would_be_found_out(found, monkeypatch):
    honest = Guest.at

    def overlooking(table, roster, character):
        return honest(table, roster, character)._replace(viewer=ALL_SEEING)

    monkeypatch.setattr(Guest, "at", overlooking)
    monkeypatch.setattr("game.companion.table.acts", lambda host, guest: ())
    assert any(leaks_of_hands(found(), CONTESTS["playing-cards"], Random(1)))


@each_contest
def test_an_npcs_sheet_and_a_rig_change_nothing_on_the_wire_until_they_change_the_game(contest, found):
    strong = {
        "abilities": dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 19),
        "proficiency_bonus": 6,
    }
    other = {"purse_cp": 77_777, "temperament": Temperament.CROOKED, "skills": {"stealth": "expertise"}}
    seats, rng = [NPC, FIRST, SECOND][: contest.seats[1]], Random(1)
    campaigns = found(screened=True), found(screened=True, **strong, **other)
    plain, crooked = (Tapped(campaign, contest, seats, [FIRST, ONLOOKER]) for campaign in campaigns)
    crooked.add(Rigging(any_rig(crooked, rng)))
    assert plain.wire == crooked.wire
    while plain.request and len(plain.journal) < 8:
        entry = wild_entry(plain, rng)
        try:
            for match in (plain, crooked):
                match.add(entry)
        except UserError:
            return
        if picture(plain, PUBLIC)[:3] != picture(crooked, PUBLIC)[:3]:
            return
        assert plain.wire == crooked.wire


@each_contest
def test_it_can_be_played_from_phones_and_the_dms_screen_alone(contest, found):
    seats, rng = [FIRST, NPC, SECOND][: contest.seats[1]], Random(2)
    room = NoWindow(Sitting.begin(found(screened=len(contest.id) % 2 == 0), contest, seats, seed=1))
    room.table.dm_plays_secrets = room.table.hands_are_open = True
    handsets = [Handset(room).join(key) for key in (FIRST, SECOND, None)]
    for _ in range(MOST_STEPS):
        if room.table.finished:
            break
        next(each for each in handsets if each.question).answer_somehow(rng)
    if not room.table.finished:
        handsets[-1].perform("Call a winner")
    assert [each.notices for each in handsets] == [[], [], []]
    assert room.table.outcome.reason in handsets[0].page["table"]["log"]
