from random import Random

from game.campaign import party
from game.presets import class_presets, npc_presets
from rules.abilities import Ability
from rules.features import Boon, Feature


def fighter(campaign):
    return campaign.enrol(next(each for each in class_presets() if each.label == "Fighter").make("Ash", 4))


def test_the_class_s_usual_numbers_follow_a_new_level(campaign):
    key = fighter(campaign)
    before = campaign.roster[key]
    party.edit(campaign, key, level=5)
    after = campaign.roster[key]
    assert after.max_hp == before.max_hp + 6 + before.modifier(Ability.CON)
    assert set(after.features) - set(before.features) == {Feature.EXTRA_ATTACK}
    assert after.purse_cp == before.purse_cp


def test_an_overridden_number_does_not_follow(campaign):
    key = fighter(campaign)
    party.edit(campaign, key, max_hp=99)
    party.edit(campaign, key, level=9)
    assert campaign.roster[key].max_hp == 99


def test_wounds_never_exceed_a_lowered_maximum(campaign):
    party.edit(campaign, 1, hp_lost=30)
    party.edit(campaign, 1, max_hp=10)
    assert campaign.roster[1].hp_lost == 10


def test_luck_comes_and_goes_with_the_feature(campaign):
    held = []
    for features in (["lucky"], [], ["lucky"]):
        party.edit(campaign, 1, features=features)
        held.append(campaign.roster[1].holds(Boon.LUCKY))
        party.give(campaign, 1, Boon.LUCKY, min(1, held[-1]))
    assert held == [3, 0, 3]


def test_a_rest_heals_sobers_ends_spells_and_brings_back_luck_through_the_ledger(campaign):
    party.edit(campaign, 1, hp_lost=7, drunkenness=3, features=["lucky"])
    for boon in Boon:
        party.give(campaign, 1, boon, 1)
    party.rest(campaign, [1, 2])
    assert [str(line.effect) for line in campaign.ledger.standing("note = 'Rest'")] == [
        "+7 HP", "−3 drunkenness", "−1 Rage", "−1 Guidance", "−1 Bless", "+2 Lucky",
    ]  # fmt: skip
    assert (campaign.roster[1].hp, campaign.roster[1].holds(Boon.HEROIC_INSPIRATION)) == (50, 1)


def test_recruits_never_share_a_name(campaign):
    preset, rng = npc_presets()[0], Random(1)
    keys = [party.recruit(campaign, preset, rng) for _ in range(len(preset.names) + 3)]
    assert len({campaign.roster[key].name for key in keys}) == len(keys)
