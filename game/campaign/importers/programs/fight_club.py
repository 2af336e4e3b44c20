"""Fight Club 5 and Game Master 5: a player's own file, a GM's characters, or a compendium's monsters."""

from functools import partial
from xml.etree.ElementTree import Element

from game.campaign.importers import cells, statblock
from game.campaign.importers.draft import Draft, modifier
from game.campaign.importers.elements import at, leaves, texts
from game.campaign.importers.node import Node
from game.campaign.importers.source import check_count
from game.campaign.importers.vocabulary import class_in, listed
from rules.abilities import Ability, Skill
from rules.combat import unarmoured_ac
from rules.errors import MalformedError
from rules.money import GP

_FORMAT = "Fight Club"
_ABILITIES = dict(enumerate(Ability))
_SKILLS = dict(enumerate(sorted(Skill), 100))
_RAISES_A_SCORE = 1
_MOST_DEXTERITY = {"1": 10, "2": 2, "3": 0}  # in light, medium and heavy armour
_SHIELD = "4"


def recognises(root: Element) -> bool:
    return root.tag in ("pc", "npc", "monster", "characters", "compendium", "campaign", "data")


def read(root: Element) -> list[Draft]:
    if sheets := root.findall("character"):
        return [_read_sheet(sheet) for sheet in sheets]
    blocks = [
        one for tag in ("pc", "npc", "monster") for one in root.iter(tag) if one.find("str") is not None
    ]
    if not blocks:
        raise MalformedError(
            f"it is XML like Fight Club's (<{root.tag}>), but has no characters or monsters."
        )
    check_count(len(blocks))
    return statblock.read_all([(_name(one), partial(_read_block, one)) for one in blocks])


def _name(block: Element) -> str:
    return (at(block, "label") or at(block, "name")).text


def _read_block(block: Element) -> Draft:
    """Where there is a label, the name is a description such as `Elf (High) Ranger 3`."""
    traits = texts(block, "trait/name") + texts(block, "action/name")
    values = leaves(block) | {"name": _name(block), "traits": traits}
    if at(block, "label"):
        values |= {"race": at(block, "name").text, "class": class_in(at(block, "name").text)}
    return statblock.read(Node(values), _FORMAT, player=block.tag == "pc")


def _read_sheet(sheet: Element) -> Draft:
    """A number that is 0 is left out of these files, so a bonus that names no ability is to Strength."""
    draft = Draft(_FORMAT, ignored=["Spells, gear and current hit points"])
    draft.set_name(at(sheet, "name").required().text)
    if classes := [f"{at(one, 'name').text} {at(one, 'level').whole(1)}" for one in sheet.findall("class")]:
        draft.set_class_text(" / ".join(classes))
    origins = [sheet, *(one for tag in ("race", "background", "class") for one in sheet.findall(tag))]
    feats = [feat for origin in origins for feat in origin.findall("feat")]
    worn = [item for item in sheet.findall("item") if at(item, "slot").whole() > 1]
    _read_scores(sheet, [mod for one in (*origins, *feats, *worn) for mod in one.findall("mod")], draft)
    if at(sheet, "hpMax").given:
        draft.fields["max_hp"] = at(sheet, "hpMax").whole()
    if at(sheet, "money").given:
        draft.fields["purse_cp"] = round(at(sheet, "money").number() * GP)
    for origin in origins:
        draft.add_features(texts(origin, "feat/name"), halfling=origin.tag == "race")
        _read_training(origin, draft)
    draft.set_background(at(sheet, "background/name").text)
    draft.describe(ancestry=at(sheet, "race/name").text)
    _read_armour(worn, draft)
    draft.missing.append("Fight Club stores no totals: check AC and skills for expertise and magic")
    return draft


def _read_scores(sheet: Element, mods: list[Element], draft: Draft) -> None:
    stated = at(sheet, "abilities").required()
    scores = stated.text.rstrip(", ").split(",")
    if len(scores) != len(Ability):
        raise stated.wrong("is not six scores")
    draft.scores = {ability: cells.score(score) for ability, score in zip(Ability, scores, strict=True)}
    for mod in mods:
        if at(mod, "category").whole() == _RAISES_A_SCORE and (
            ability := _ABILITIES.get(at(mod, "type").whole())
        ):
            draft.scores[ability] += at(mod, "value").whole()


def _read_training(origin: Element, draft: Draft) -> None:
    for code in (Node(text, "proficiency").whole() for text in texts(origin, "proficiency")):
        if code in _SKILLS:
            draft.train(_SKILLS[code])
        elif code in _ABILITIES:
            draft.add("saves", [_ABILITIES[code]])
    for name in listed(f"{at(origin, 'weapons').text}, {at(origin, 'tools').text}"):
        draft.add_proficiency(name)


def _read_armour(worn: list[Element], draft: Draft) -> None:
    dexterity = modifier(draft.scores[Ability.DEX])
    pieces = [(at(item, "type").text, at(item, "ac").whole()) for item in worn]
    suits = [
        value + (min(dexterity, most) if most else 0)
        for kind, value in pieces
        if (most := _MOST_DEXTERITY.get(kind)) is not None
    ]
    shield = max((value for kind, value in pieces if kind == _SHIELD), default=0)
    draft.fields["armor_class"] = max(suits, default=unarmoured_ac(draft.sheet())[0]) + shield
