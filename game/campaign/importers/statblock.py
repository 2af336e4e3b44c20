"""Monster stat blocks from 5e-bits, Open5e (v1 and v2) and SRD 5.2 data."""

from fractions import Fraction

from game.campaign.importers import cells
from game.campaign.importers.draft import Draft, modifier, proficiency_at
from game.campaign.importers.node import Node
from game.campaign.importers.vocabulary import ABILITIES, SKILLS, WEAPONS, key, singular
from rules.abilities import Ability, Skill
from rules.errors import MalformedError
from rules.features import Feature

FORMAT = "Stat block"


def recognises(block: Node) -> bool:
    return "ability_scores" in block or ("strength" in block and "abilities" not in block)


def read(block: Node) -> Draft:
    name = block["name"].required().text
    level = max(1, _challenge(_first(block, "cr", "challenge_rating", "challenge_rating_decimal", "level")))
    bonus = block["proficiency_bonus"].whole(proficiency_at(level))
    draft = Draft(FORMAT, {"npc": True, "level": level})
    draft.set_name(name)
    draft.fields["proficiency_bonus"] = None if bonus == proficiency_at(level) else bonus
    scores = block["ability_scores"] or block
    draft.scores = {one: _first(scores, one, one.label.lower()).required().whole() for one in Ability}
    if (hit_points := _first(block, "hit_points", "hp", "max_hp")).given:
        draft.fields["max_hp"] = _leading_number(hit_points)
    _read_armour(block, draft)
    _read_totals(block, draft)
    _read_traits(block, draft)
    draft.set_background(name)
    draft.describe(ancestry=f"{name} {block['subtype'].text}")
    draft.ignored.append("Damage, spells, speeds and senses")
    return draft


def _first(block: Node, *names: str) -> Node:
    return next((block[name] for name in names if block[name].given), block[names[-1]])


def _challenge(rating: Node) -> int:
    numerator, slash, denominator = rating.text.partition("/")
    if not slash:
        return int(rating.number())
    try:
        return int(Fraction(int(numerator), int(denominator)))
    except (ValueError, ZeroDivisionError):
        raise rating.wrong("is not a challenge rating") from None


def _leading_number(node: Node) -> int:
    try:
        return cells.count(node.text)
    except MalformedError:
        raise node.wrong("is not a whole number") from None


def _read_armour(block: Node, draft: Draft) -> None:
    armour = _first(block, "armor_class", "ac")
    kind = _first(block, "armor_desc", "armor_detail").text
    if isinstance(armour.value, list):
        usual = next(iter(armour), Node(None))
        armour, kind = usual["value"], usual["type"].text
    if armour.given:
        draft.fields["armor_class"] = _leading_number(armour)
        natural = key(kind) in ("natural", "naturalarmor")
        draft.fields["unarmored_ac"] = draft.fields["armor_class"] if natural else None


def _read_totals(block: Node, draft: Draft) -> None:
    """Anything unlisted is the bare modifier."""
    draft.skill_totals = {skill: modifier(draft.scores[skill.ability]) for skill in Skill}
    draft.save_totals = {ability: modifier(score) for ability, score in draft.scores.items()}
    tables = ("skill_bonuses_all", "skill_bonuses", "skills", "saving_throws_all", "saving_throws")
    totals = [
        ("perception", block["perception"]),
        *((ability.value, block[f"{ability.label.lower()}_save"]) for ability in Ability),
        *(entry for table in tables for entry in block[table].entries()),
        *((_proficiency_name(entry), entry["value"]) for entry in block["proficiencies"]),
    ]
    for name, total in totals:
        if total.given and key(name) in SKILLS:
            draft.skill_totals[SKILLS[key(name)]] = total.whole()
        elif total.given and key(name) in ABILITIES:
            draft.save_totals[ABILITIES[key(name)]] = total.whole()


def _proficiency_name(entry: Node) -> str:
    name = _first(entry, "proficiency.index", "proficiency.name", "name").text
    return key(name).removeprefix("skill").removeprefix("savingthrow")


def _read_traits(block: Node, draft: Draft) -> None:
    names = [
        entry["name"].text for part in ("actions", "special_abilities", "traits") for entry in block[part]
    ]
    draft.add_features(names)
    attacks = (singular(name.partition("(")[0]) for name in names)
    draft.add("weapons", [weapon for attack in attacks for weapon in WEAPONS.get(attack, ())])
    immunities = _first(block, "damage_immunities", "resistances_and_immunities.damage_immunities")
    if "poison" in str(immunities.value).lower():
        draft.add("features", [Feature.POISON_IMMUNITY])
