"""Looking after characters between contests."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from random import Random

from game.campaign.campaign import Campaign
from game.campaign.ledger import Occasion
from game.presets import class_presets, sample_party
from rules.character import COLOURS, Character
from rules.engine import Asset, Effect
from rules.features import LUCK_POINTS, Boon, Feature
from rules.presets import NpcPreset

_FOLLOW_THE_CLASS = ("max_hp", "armor_class", "skills", "features")
_END_WITH_A_REST = (Boon.RAGE, Boon.GUIDANCE, Boon.BLESS)
_RETURN_WITH_A_REST = (Boon.BARDIC_INSPIRATION, Boon.LUCKY)


def welcome(campaign: Campaign, character: Character) -> int:
    """Enrols somebody. If they have no colour they get the least worn, by the party first of all."""
    members = campaign.roster.active()

    def wearers(colour: int) -> tuple[int, int]:
        wearing = [member for key, member in members.items() if member.colour_as(key) == colour]
        return sum(not member.npc for member in wearing), len(wearing)

    spare = min(range(COLOURS), key=wearers)
    return campaign.enrol(character.changed(colour=spare) if character.colour is None else character)


def sample_members(campaign: Campaign) -> dict[int, Character]:
    """Those of the sample party whom nobody has made their own, by changing a name, a level or a score."""
    return {key: each for key, each in campaign.roster.active().items() if _identity(each) in _samples()}


def dismiss_the_sample(campaign: Campaign) -> None:
    with campaign.file.transaction():
        for key in sample_members(campaign):
            campaign.roster.retire(key)


def take_the_samples_place(campaign: Campaign) -> None:
    """Newcomers who had to share a regular's colour get one of those that the sample party leaves."""
    with campaign.file.transaction():
        dismiss_the_sample(campaign)
        members = campaign.roster.active()
        worn = {each.colour_as(key): each.npc for key, each in members.items()}
        sharing = [key for key, each in members.items() if not each.npc and worn[each.colour_as(key)]]
        for key, colour in zip(sharing, (n for n in range(COLOURS) if n not in worn), strict=False):
            campaign.revise(key, members[key].changed(colour=colour))


def _identity(character: Character) -> object:
    return character.name, character.class_name, character.level, character.npc, *character.abilities.values()


@cache
def _samples() -> set[object]:
    return set(map(_identity, sample_party()))


def recruit(campaign: Campaign, preset: NpcPreset, rng: Random) -> int:
    """Enrols a new NPC, with a name and a purse of their own."""
    return welcome(campaign, preset.make(rng, [member.name for member in campaign.roster.active().values()]))


def edit(campaign: Campaign, character_id: int, **fields: object) -> None:
    """Changes these fields and whatever follows from them. Raises pydantic's `ValidationError`."""
    old = campaign.roster[character_id]
    new = _in_step_with_class(old, old.changed(**fields))
    with campaign.file.transaction():
        campaign.revise(character_id, new.changed(hp_lost=min(new.hp_lost, new.max_hp)))
        if (lucky := Feature.LUCKY in new.features) != (Feature.LUCKY in old.features):
            give(campaign, character_id, Boon.LUCKY, LUCK_POINTS * lucky)


def give(campaign: Campaign, character_id: int, boon: Boon, uses: int, note: str = Occasion.EDIT) -> None:
    """Sets how many uses are in hand."""
    change = uses - campaign.roster[character_id].holds(boon)
    campaign.adjust(character_id, Effect(Asset.BOON, change, boon), note)


def rest(campaign: Campaign, character_ids: Iterable[int]) -> None:
    """Heals, sobers, ends Rage and spells, and gives back spent luck and Bardic Inspiration."""
    with campaign.file.transaction():
        for character_id in character_ids:
            rested = campaign.roster[character_id].changed(hp_lost=0, drunkenness=0)
            campaign.revise(character_id, rested, Occasion.REST)
            for influence in rested.influences:
                campaign.adjust(character_id, Effect.of(influence, -1), Occasion.REST)
            for boon in _END_WITH_A_REST:
                give(campaign, character_id, boon, 0, Occasion.REST)
            for boon in _RETURN_WITH_A_REST:
                give(campaign, character_id, boon, _full_uses(campaign, character_id, boon), Occasion.REST)


def _full_uses(campaign: Campaign, character_id: int, boon: Boon) -> int:
    """The most that they have held since the number was last set away from a table."""
    character = campaign.roster[character_id]
    theirs = "character_id = ?1 AND asset = ?2 AND detail = ?3"
    last_set = f"SELECT coalesce(max(id), 0) FROM ledger WHERE {theirs} AND table_id IS NULL"
    lines = campaign.ledger.standing(
        f"{theirs} AND id > ({last_set})", character_id, Asset.BOON.value, boon.value
    )
    held = accumulate((-line.effect.amount for line in reversed(lines)), initial=character.holds(boon))
    return max(*held, character.changed(boons={}).holds(boon))


def _in_step_with_class(old: Character, new: Character) -> Character:
    """What was still the class's usual follows a new level or score. What was overridden stays."""
    if (old.level, old.abilities) == (new.level, new.abilities):
        return new
    for preset in class_presets():
        if preset.label.casefold() == new.class_name.casefold():
            was, now = (preset.make(sheet.name, sheet.level, sheet.abilities) for sheet in (old, new))
            usual = [name for name in _FOLLOW_THE_CLASS if getattr(new, name) == getattr(was, name)]
            return new.changed(**{name: getattr(now, name) for name in usual})
    return new
