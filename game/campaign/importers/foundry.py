"""Actors exported from Foundry VTT's dnd5e system, version 1 onwards."""

import math

from game.campaign.importers import looks
from game.campaign.importers.draft import Draft, modifier, proficiency_at
from game.campaign.importers.foundry_actor import Actor, lacks_attunement, values_of
from game.campaign.importers.node import Node
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import ABILITIES, WEAPONS, listed, singular
from rules.abilities import Ability, Skill, Training
from rules.engine.figures import ceil_div
from rules.errors import MalformedError
from rules.features import Feature

_SKILL_KEYS = "ath acr slt ste arc his inv nat rel ani ins med prc sur dec itm prf per"
_SKILLS = dict(zip(Skill, _SKILL_KEYS.split(), strict=True))
_TRAININGS = {0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERTISE}
_FLAGS = ("jackOfAllTrades", "reliableTalent", "halflingLucky")
_PHYSICAL = (Ability.STR, Ability.DEX, Ability.CON)
_UNARMOURED: dict[str, tuple[int, Ability | None]] = {
    "mage": (13, None),
    "draconic": (13, None),
    "unarmoredMonk": (10, Ability.WIS),
    "unarmoredBarb": (10, Ability.CON),
    "unarmoredBard": (10, Ability.CHA),
}


_WORKED_OUT = ("default", "natural", "custom", *_UNARMOURED)


def recognises(document: Node) -> bool:
    return "type" in document and isinstance(values_of(document).value, dict)


def read(document: Node) -> Draft:
    kind = document["type"].text
    system = (document["_stats.systemId"] or document["flags.exportSource.system"]).text
    if system not in ("", "dnd5e") and not values_of(document)["abilities.str.value"].given:
        raise MalformedError(f"it is from Foundry's {quoted(system)} system. Only dnd5e can be read.")
    if kind not in ("character", "npc"):
        raise MalformedError(f"it is a Foundry {quoted(kind)}, not a character or an NPC.")
    draft = _read(Actor(document), kind)
    draft.trace_items(_read(Actor(document, with_items=False), kind))
    return draft


def _read(actor: Actor, kind: str) -> Draft:
    draft = Draft("Foundry VTT", ignored=actor.ignored)
    draft.ignored.append("Spells, gear and current hit points")
    for ability in Ability:
        actor.stored[f"abilities.{ability}.value"].required().whole()
        draft.scores[ability] = actor.whole(f"abilities.{ability}.value")
    proficiency = actor.whole("prof")
    draft.fields |= {
        "npc": kind == "npc",
        "level": actor.level,
        "proficiency_bonus": None if proficiency == proficiency_at(actor.level) else proficiency,
    }
    draft.set_classes((name, taken["levels"].whole(1)) for name, taken in actor.classes.items())
    if rules := {one["source.rules"].text for one in (actor.stored, *actor.classes.values())} - {""}:
        draft.fields["edition"] = 2024 if "2024" in rules else 2014
    if hit_points := _hit_points(actor):
        draft.fields["max_hp"] = hit_points
    draft.set_name(actor.document["name"].required().text)
    draft.set_coins(actor.stored["currency"])
    backgrounds = [item["name"].text for item in actor.items("background")]
    draft.set_background(" ".join(backgrounds) or actor.get("details.background").text)
    said = {part: actor.get(f"details.{part}").text for part in looks.PARTS}
    draft.describe(**said | {"ancestry": f"{_species(actor)} {actor.get('details.type.subtype').text}"})
    _read_armour(actor, draft)
    _read_features(actor, draft)
    _read_proficiencies(actor, draft)
    _read_saves(actor, draft)
    for skill in Skill:
        _read_skill(actor, skill, draft)
    return draft


def _hit_points(actor: Actor) -> int:
    stated = actor.whole("attributes.hp.max")
    if actor.stored["attributes.hp.max"].given or not actor.classes:
        return stated
    constitution = actor.whole("abilities.con.mod")
    gains = [max(1, roll + constitution) for taken in actor.classes.values() for roll in _hit_dice(taken)]
    if not gains:
        return actor.whole("attributes.hp.value")
    each_level = actor.whole("attributes.hp.bonuses.level") * actor.level
    return stated + sum(gains) + each_level + actor.whole("attributes.hp.bonuses.overall")


def _hit_dice(taken: Node) -> list[int]:
    """What each level of one class rolled."""
    die = taken["hd.denomination"] or taken["hitDice"]
    sides = Node(die.text.removeprefix("d"), die.path).whole(8)
    named = {"max": sides, "avg": sides // 2 + 1}
    return [
        named.get(roll.text) or roll.whole()
        for step in taken["advancement"]
        if step["type"].text == "HitPoints"
        for level, roll in step["value"].entries()
        if Node(level, roll.path).whole() <= taken["levels"].whole(1)
    ]


def _worn(actor: Actor, *kinds: str) -> tuple[int, Node] | None:
    """The best equipped piece of these kinds: its AC and its values."""
    pieces = []
    for item in actor.items("equipment"):
        values = values_of(item)
        if values["equipped"].flag and _armour_kind(values) in kinds:
            magic = 0 if lacks_attunement(item) else values["armor.magicalBonus"].whole()
            pieces.append((values["armor.value"].whole() + magic, values))
    return max(pieces, key=lambda piece: piece[0], default=None)


def _armour_kind(values: Node) -> str:
    return (values["type.value"] or values["armor.type"]).text


def _read_armour(actor: Actor, draft: Draft) -> None:
    method = actor.get("attributes.ac.calc").text
    if method not in _WORKED_OUT and (
        stated := actor.whole("attributes.ac.flat") or actor.whole("attributes.ac.value")
    ):
        draft.fields["armor_class"] = stated
        return
    dexterity = allowed = actor.whole("abilities.dex.mod")
    armour = 10
    if suit := _worn(actor, "light", "medium", "heavy", "natural"):
        armour, values = suit
        allowed = (
            0 if _armour_kind(values) == "heavy" else min(dexterity, values["armor.dex"].whole(dexterity))
        )
    shield = piece[0] if (piece := _worn(actor, "shield")) else 0
    actor.derived |= {
        "attributes.ac.armor": armour,
        "attributes.ac.base": armour,
        "attributes.ac.dex": allowed,
    }
    base, innate = armour + allowed, None
    if method == "natural":
        base = innate = actor.whole("attributes.ac.flat") or base
    elif method == "custom":
        base = actor.whole("attributes.ac.formula") or base
    elif method in _UNARMOURED:
        start, ability = _UNARMOURED[method]
        base = start + dexterity + (modifier(draft.scores[ability]) if ability else 0)
        innate = None if method == "mage" else base
    total = base + shield + actor.whole("attributes.ac.bonus")
    draft.fields["armor_class"] = max(total, actor.whole("attributes.ac.min"))
    draft.fields["unarmored_ac"] = None if innate == 10 + dexterity else innate


def _species(actor: Actor) -> str:
    return " ".join(item["name"].text for item in actor.items("race")) or actor.get("details.race").text


def _read_features(actor: Actor, draft: Draft) -> None:
    halfling = "halfling" in _species(actor).lower()
    draft.add_features(flag for flag in _FLAGS if actor.get(f"flags.dnd5e.{flag}").flag)
    for item in actor.items("feat"):
        source = values_of(item)["type.value"].text
        draft.add_features([item["name"].text], halfling=source == "race" or (halfling and source != "feat"))
    if any(damage.text == "poison" for damage in actor.get("traits.di.value")):
        draft.add("features", [Feature.POISON_IMMUNITY])
    if actor.get("attributes.ac.calc").text in ("unarmoredBarb", "unarmoredMonk"):
        draft.add("features", [Feature.UNARMORED_DEFENSE])


def _read_proficiencies(actor: Actor, draft: Draft) -> None:
    draft.lists_proficiencies()
    named = [
        (name.text, Training.PROFICIENT)
        for trait in ("weaponProf", "toolProf")
        for name in actor.get(f"traits.{trait}.value")
    ]
    for tool in (*(name for name, _ in actor.stored["tools"].entries()), *actor.changed_below("tools")):
        named.append((tool, _TRAININGS.get(actor.number(f"tools.{tool}.value"), Training.NONE)))
    for name, training in named:
        if training.rank:
            draft.add_proficiency("dragonchess" if name == "chess" else name, training)
    for trait in ("weaponProf", "toolProf"):
        for name in listed(actor.get(f"traits.{trait}.custom").text):
            draft.add_proficiency(name)
    for item in actor.items("tool"):
        if values_of(item)["proficient"].text in ("1", "2", "True"):
            draft.add_proficiency(item["name"].text.rpartition(":")[2])
    if draft.fields["npc"]:
        for item in actor.items("weapon"):
            draft.add("weapons", WEAPONS.get(singular(item["name"].text), ()))


def _read_saves(actor: Actor, draft: Draft) -> None:
    every_save = actor.get("flags.dnd5e.diamondSoul").flag
    draft.add("saves", [one for one in Ability if every_save or actor.whole(f"abilities.{one}.proficient")])
    for one in Ability:
        bonus = actor.whole(f"abilities.{one}.mod", f"abilities.{one}.bonuses.save", "bonuses.abilities.save")
        draft.save_totals[one] = bonus + actor.whole("prof") * (one in draft.fields["saves"])


def _read_skill(actor: Actor, skill: Skill, draft: Draft) -> None:
    path = f"skills.{_SKILLS[skill]}"
    ability = ABILITIES.get(actor.get(f"{path}.ability").text, skill.ability)
    proficiency, multiple = actor.whole("prof"), min(2, actor.number(f"{path}.value"))
    versatile = Feature.JACK_OF_ALL_TRADES in draft.fields["features"]
    trained = math.floor(max(multiple, 0.5 * versatile) * proficiency)
    athlete = actor.get("flags.dnd5e.remarkableAthlete").flag and draft.fields.get("edition") != 2024
    if multiple < 1 and ability in _PHYSICAL and athlete:
        trained = ceil_div(proficiency, 2)
    draft.training[skill] = (
        Training.NONE if versatile and multiple < 1 else _TRAININGS.get(multiple, Training.NONE)
    )
    draft.skill_totals[skill] = trained + actor.whole(
        f"abilities.{ability}.mod",
        f"abilities.{ability}.bonuses.check",
        f"{path}.bonuses.check",
        "bonuses.abilities.check",
        "bonuses.abilities.skill",
    )
