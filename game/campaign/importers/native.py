"""Our own character file."""

from game.campaign.importers.draft import Draft
from game.campaign.importers.imported import OWN_FORMAT
from game.campaign.importers.node import Node
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import ABILITIES, key
from rules.character import Character


def read(sheet: Node) -> Draft:
    draft = Draft(OWN_FORMAT)
    known = {key(name): name for name in Character.model_fields} | {"class": "class_name"}
    for written, node in sheet.entries():
        name = known.get(key(written))
        if name is None or (name == "looks" and node.given and not isinstance(node.value, dict)):
            draft.ignored.append(f"Unknown field {quoted(written)}")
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
    if "skills" in draft.fields:
        draft.fields.setdefault("skill_bonuses", {})
    return draft


def _read_scores(scores: Node, draft: Draft) -> None:
    for name, score in scores.entries():
        if key(name) not in ABILITIES:
            raise Node(name, scores.path).wrong("is not an ability. Use str, dex, con, int, wis or cha")
        if score.given:
            draft.scores[ABILITIES[key(name)]] = score.whole()
