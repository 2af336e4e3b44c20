"""Roll20's own 2014 sheet, as the VTT Enhancement Suite exports it: a list of named attributes."""

import re

from game.campaign.importers import looks, statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.node import Node
from rules.abilities import Ability, Skill, Training
from rules.errors import MalformedError
from rules.features import Feature
from rules.money import COIN_VALUES

_FORMAT = "Roll20"


def recognises(sheet: Node) -> bool:
    return isinstance(sheet["attribs"].value, list)


def read(sheet: Node) -> Draft:
    attributes = {one["name"].text.lower(): one for one in sheet["attribs"]}
    now = Node({name: one["current"].value for name, one in attributes.items()})
    scores = {one: now.first(one.label, f"{one.label} base").value for one in Ability}
    if not (any(scores.values()) or now["npc_challenge"].given):
        kind = "its 2024 sheet" if "store" in now else "an empty sheet or another game's"
        raise MalformedError(f"it is a Roll20 character on {kind}. Only the D&D 5e (2014) sheet can be read.")
    hit_points = attributes.get("hp", Node(None))["max"].value
    block = {"name": sheet["name"].value, "hp": hit_points, "scores": scores}
    return _read_npc(block, now) if now["npc"].flag else _read_player(block, now)


def _repeating(now: Node, sections: str) -> list[str]:
    pattern = rf"repeating_(?:{sections})_[^_]+_(?:tool)?name"
    return [one.text for name, one in now.entries() if re.fullmatch(pattern, name)]


def _is_on(box: Node) -> bool:
    """A ticked box holds a formula."""
    return box.text not in ("", "0")


def _read_npc(block: dict[str, object], now: Node) -> Draft:
    """Roll20 stores no score that is still 10."""

    def total(name: str) -> object:
        return now.first(f"npc {name} base", f"npc {name}").value

    block |= {
        "scores": {one: now.first(one.label, f"{one.label} base").value or 10 for one in Ability},
        "hp": block["hp"] or now["npc_hpbase"].value,
        "ac": now["npc_ac"].value,
        "ac type": now["npc_actype"].value,
        "cr": now["npc_challenge"].value,
        "type": now["npc_type"].value,
        "immunities": now["npc_immunities"].value,
        "skills": {skill: total(skill) for skill in Skill},
        "saves": {one: total(f"{one} save") for one in Ability},
        "traits": _repeating(now, "npcaction|npctrait"),
    }
    return statblock.read(Node(block), _FORMAT)


def _read_player(block: dict[str, object], now: Node) -> Draft:
    plain = {name: now[name].value for name in ("level", "ac", "pb", "race", "background")}
    draft = statblock.read(Node(block | plain), _FORMAT, player=True)
    extra = [f"multiclass{n}" for n in (1, 2, 3) if _is_on(now[f"multiclass{n}_flag"])]
    classes = [(now[each].text.title(), now[f"{each}_lvl"].whole(1)) for each in extra]
    first = now["cust_classname" if _is_on(now["custom_class"]) else "class"].text
    if first:
        draft.set_classes([(first, now["base_level"].whole(0 if extra else now["level"].whole(1))), *classes])
    draft.set_coins(Node({coin: now[coin].value for coin in COIN_VALUES if now[coin].given}))
    draft.describe(**{part: now[part].text for part in looks.PARTS} | {"ancestry": now["race"].text})
    for skill in Skill:
        if _is_on(now[f"{skill}_prof"]):
            draft.training[skill] = (
                Training.EXPERTISE if now[f"{skill}_type"].text == "2" else Training.PROFICIENT
            )
        if now[f"{skill}_bonus"].given:
            draft.skill_totals[skill] = now[f"{skill}_bonus"].whole()
    for ability in Ability:
        save = f"{ability.label.lower()}_save"
        if _is_on(now[f"{save}_prof"]):
            draft.add("saves", [ability])
        if now[f"{save}_bonus"].given:
            draft.save_totals[ability] = now[f"{save}_bonus"].whole()
    for name in _repeating(now, "proficiencies|tool"):
        draft.add_proficiency(name)
    _read_features(now, draft)
    return draft


def _read_features(now: Node, draft: Draft) -> None:
    if traits := _repeating(now, "traits"):
        draft.add_features(traits, halfling="halfling" in now["race"].text.lower())
    flags = {"jack_of_all_trades": Feature.JACK_OF_ALL_TRADES, "halflingluck_flag": Feature.HALFLING_LUCK}
    if flagged := [feature for name, feature in flags.items() if _is_on(now[name])]:
        draft.add("features", flagged)
