"""Fantasy Grounds' 5E ruleset: an exported character or NPC, or a campaign's `db.xml`."""

from functools import partial
from xml.etree.ElementTree import Element

from game.campaign.importers import statblock
from game.campaign.importers.draft import Draft, modifier, proficiency_at
from game.campaign.importers.elements import at, leaves, texts
from game.campaign.importers.node import Node
from game.campaign.importers.source import check_count, quoted
from game.campaign.importers.vocabulary import ABILITIES, SKILLS, key, listed
from rules.abilities import Ability, Training
from rules.errors import MalformedError
from rules.money import COIN_VALUES

_FORMAT = "Fantasy Grounds"
_TRAININGS = {1: Training.PROFICIENT, 2: Training.EXPERTISE, 3: Training.HALF}
_MOST_DEXTERITY = {"max2": 2, "max3": 3}


def recognises(root: Element) -> bool:
    return root.tag == "root" and bool({"release", "dataversion", "version"} & root.attrib.keys())


def read(root: Element) -> list[Draft]:
    sheets = _with_scores(root, "character", "charsheet/*")
    npcs = _with_scores(root, "npc", "npc/*", "npc/category/*")
    if not (sheets or npcs):
        raise MalformedError("it is a Fantasy Grounds file with no 5E characters or NPCs in it.")
    if any(one.find("saves/fortitude") is not None or one.find("attackbonus") is not None for one in sheets):
        raise MalformedError("it is from a Fantasy Grounds ruleset other than 5E.")
    check_count(len(sheets or npcs))
    reader = _read_sheet if sheets else _read_npc
    drafts = statblock.read_all([(at(one, "name").text, partial(reader, one)) for one in sheets or npcs])
    for draft in drafts if sheets and npcs else ():
        draft.ignored.append("The campaign's NPCs, which can be exported one at a time")
    return drafts


def _with_scores(root: Element, *paths: str) -> list[Element]:
    return [one for path in paths for one in root.findall(path) if at(one, "abilities/strength/score").given]


def _score(sheet: Element, ability: Ability) -> int:
    return at(sheet, f"abilities/{ability.label.lower()}/score").required().whole()


def _read_npc(npc: Element) -> Draft:
    """Under the 2024 rules, a save is stored as what it adds to the modifier."""
    scores = {ability: _score(npc, ability) for ability in Ability}
    traits = texts(npc, "traits/*/name") + texts(npc, "actions/*/name")
    values = {"edition": at(npc, "version").text, "armor desc": at(npc, "actext").text}
    draft = statblock.read(Node(leaves(npc) | values | {"scores": scores, "traits": traits}), _FORMAT)
    for ability, score in scores.items():
        if extra := at(npc, f"abilities/{ability.label.lower()}/savemodifier").whole():
            draft.save_totals[ability] = modifier(score) + extra
    return draft


def _read_sheet(sheet: Element) -> Draft:
    draft = Draft(_FORMAT, ignored=["Spells, gear, effects and current hit points"])
    draft.set_name(at(sheet, "name").required().text)
    draft.scores = {ability: _score(sheet, ability) for ability in Ability}
    draft.set_classes((at(one, "name").text, at(one, "level").whole()) for one in sheet.findall("classes/*"))
    draft.fields["edition"] = 2024 if "2024" in texts(sheet, "classes/*/version") else 2014
    proficiency = at(sheet, "profbonus").whole() or proficiency_at(draft.fields.get("level", 1))
    draft.set_proficiency(proficiency)
    if hit_points := at(sheet, "hp/total").whole():
        draft.fields["max_hp"] = hit_points
    draft.fields["armor_class"] = at(sheet, "defenses/ac/total").whole() or _armor_class(sheet, draft)
    _read_totals(sheet, proficiency, draft)
    _read_purse(sheet, draft)
    draft.add_features(texts(sheet, "featurelist/*/name") + texts(sheet, "featlist/*/name"))
    draft.add_features(texts(sheet, "traitlist/*/name"), halfling=True)
    draft.lists_proficiencies()
    for line in texts(sheet, "proficiencylist/*/name"):
        for name in (line.rpartition(":")[2], *listed(line)):
            draft.add_proficiency(name)
    draft.set_background(at(sheet, "background").text)
    draft.describe(
        ancestry=at(sheet, "race").text, gender=at(sheet, "gender").text, age=at(sheet, "age").text
    )
    return draft


def _modifier_of(name: Node, draft: Draft) -> int:
    return modifier(draft.scores[ABILITIES[key(name.text)]]) if key(name.text) in ABILITIES else 0


def _armor_class(sheet: Element, draft: Draft) -> int:
    """Converters leave the total for Fantasy Grounds to work out."""
    limit, dexterity = at(sheet, "defenses/ac/dexbonus").text, modifier(draft.scores[Ability.DEX])
    allowed = 0 if limit == "no" else min(dexterity, _MOST_DEXTERITY.get(limit, dexterity))
    parts = sum(at(sheet, f"defenses/ac/{part}").whole() for part in ("armor", "shield", "misc"))
    return 10 + allowed + parts + _modifier_of(at(sheet, "defenses/ac/stat2"), draft)


def _read_totals(sheet: Element, proficiency: int, draft: Draft) -> None:
    for entry in sheet.findall("skilllist/*"):
        if skill := SKILLS.get(key(at(entry, "name").text)):
            training = draft.training[skill] = _TRAININGS.get(at(entry, "prof").whole(), Training.NONE)
            usual = _modifier_of(at(entry, "stat") or Node(skill.ability), draft) + training.bonus(
                proficiency
            )
            draft.skill_totals[skill] = at(entry, "total").whole(usual + at(entry, "misc").whole())
    draft.add("saves")
    for ability, score in draft.scores.items():
        path = f"abilities/{ability.label.lower()}"
        trained = at(sheet, f"{path}/saveprof").flag
        draft.add("saves", [ability] if trained else [])
        extra = at(sheet, f"{path}/savemodifier").whole()
        draft.save_totals[ability] = modifier(score) + proficiency * trained + extra


def _read_purse(sheet: Element, draft: Draft) -> None:
    for slot in sheet.findall("coins/*"):
        coin, amount = at(slot, "name").text, at(slot, "amount").number()
        if coin.lower() in COIN_VALUES:
            draft.fields["purse_cp"] = draft.fields.get("purse_cp", 0) + round(
                amount * COIN_VALUES[coin.lower()]
            )
        elif amount:
            draft.ignored.append(f"{quoted(coin)} among the coins")
