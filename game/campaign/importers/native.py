"""Our own character file."""

import json
import re

from game.campaign.importers.columns import meaning_of
from game.campaign.importers.draft import Draft
from game.campaign.importers.imported import OWN_FORMAT
from game.campaign.importers.node import Node
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import ABILITIES, key
from rules.character import Character
from rules.errors import MalformedError

_FIELDS = {key(name): name for name in Character.model_fields} | {"class": "class_name"}
_HOLDS_SCORES = re.compile(r'"(?:dex|dexterity)[\w ]{0,9}"', re.I)


def recognises(sheet: Node) -> bool:
    """Other programs have `abilities` too, but with more in them or about them."""
    scores, skills = sheet.first("abilities"), sheet.first("skills")
    plain = isinstance(scores.value, dict) and not any(isinstance(one.value, dict) for one in scores)
    if all(key(name) in _FIELDS for name, _ in sheet.entries()):
        return plain
    totals = any(not one.text.isalpha() for one in skills) or isinstance(skills.value, list)
    nested = any(_field(name) and key(name) not in _FIELDS and not one.text for name, one in sheet.entries())
    return plain and not (totals or nested or sheet.first("cr", "challenge", "challenge rating").given)


def read(sheet: Node) -> Draft:
    draft = Draft(OWN_FORMAT)
    exact = {_FIELDS.get(key(written)) for written, _ in sheet.entries()}
    unknown = {}
    for written, node in sheet.entries():
        name = _field(written)
        gives_way = key(written) not in _FIELDS and (
            name in exact or name in draft.fields or not node.text.isdigit()
        )
        if name is None or gives_way or (name == "looks" and node.given and not isinstance(node.value, dict)):
            unknown[written] = node.value
        elif name in draft.fields:
            raise node.wrong(f"is a second value for {name}")
        elif isinstance(node.value, bool) and name != "npc":
            raise node.wrong("is not a value for this field")
        elif name == "abilities" and isinstance(node.value, dict):
            _read_scores(node, draft)
        elif name == "abilities" and node.given:
            raise node.wrong('should look like {"str": 16, "dex": 12}')
        elif node.value is not None or Character.model_fields[name].default is None:
            draft.fields[name] = node.value
    _check_it_is_ours(unknown, draft)
    draft.ignored += [f"Unknown field {quoted(written)}" for written in unknown]
    if "skills" in draft.fields:
        draft.fields.setdefault("skill_bonuses", {})
    if sheet.first("class_levels") and "level" not in draft.fields:
        draft.fields["level"] = sum(level.whole() for level in sheet.first("class_levels"))
    return draft


def _field(written: str) -> str | None:
    """`hp` and `ac` are taken as they are in a party list."""
    meaning = meaning_of(written)
    usual = meaning.field if meaning and meaning.field in ("max_hp", "armor_class") else None
    return _FIELDS.get(key(written), usual)


def _check_it_is_ours(unknown: dict[str, object], draft: Draft) -> None:
    """Almost any JSON has a name, and would otherwise become somebody with all tens."""
    if draft.scores:
        return
    has_numbers = bool(draft.fields.keys() & {"max_hp", "armor_class", "purse_cp"})
    nested = any(isinstance(value, dict) for value in unknown.values())
    if _HOLDS_SCORES.search(json.dumps(unknown)) or (
        not has_numbers and (nested or len(unknown) > len(draft.fields))
    ):
        fields = ", ".join(map(quoted, list(unknown)[:4]))
        raise MalformedError(
            f"it is JSON of a kind that we do not know, with {fields} and no ability scores that we can read."
        )


def _read_scores(scores: Node, draft: Draft) -> None:
    for name, score in scores.entries():
        if key(name) not in ABILITIES:
            raise Node(name, scores.path).wrong("is not an ability. Use str, dex, con, int, wis or cha")
        if score.given:
            draft.scores[ABILITIES[key(name)]] = score.whole()
