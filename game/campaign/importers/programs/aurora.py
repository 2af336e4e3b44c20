"""Aurora Builder's `.dnd5e` file, which stores choices by id and leaves their effects in Aurora's library."""

import re
from collections import Counter
from xml.etree.ElementTree import Element

from game.campaign.importers import looks
from game.campaign.importers.draft import Draft
from game.campaign.importers.elements import at
from game.campaign.importers.node import Node
from game.campaign.importers.vocabulary import ABILITIES, METALS, key
from rules.abilities import Ability, Training
from rules.features import Feature

_INCREASE = re.compile(r"_ASI_([A-Z]+)(?:_INCREASE_(\d))?$")
_PROFICIENCY = re.compile(r"ID_(PROFICIENCY|EXPERTISE)_(?:SKILL|SAVINGTHROW|[A-Z_]+?_PROFICIENCY)_(\w+)")


def recognises(root: Element) -> bool:
    return root.tag == "character" and root.find("build/abilities") is not None


def read(root: Element) -> list[Draft]:
    draft = Draft("Aurora", guess_from_class=True, ignored=["Spells and gear"])
    draft.missing += [
        "Aurora does not store what a species, feat or item adds to a score: add it on the sheet",
        "Nor does it store HP or AC. Its PDF has every total",
    ]
    draft.set_name((at(root, "build/input/name") or at(root, "display-properties/name")).required().text)
    draft.fields["level"] = at(root, "display-properties/level").whole(1)
    draft.set_class_text(at(root, "display-properties/class").text)
    draft.scores = {
        one: at(root, f"build/abilities/{one.label.lower()}").required().whole() for one in Ability
    }
    draft.set_coins(
        Node({coin: at(root, f"build/input/currency/{name}").value for coin, name in METALS.items()})
    )
    draft.set_background(at(root, "display-properties/background").text)
    said = {part: at(root, f"build/appearance/{part}").text for part in looks.PARTS}
    kin, gender = at(root, "display-properties/race").text, at(root, "build/input/gender").text
    draft.describe(**said | {"ancestry": kin, "gender": gender})
    chosen = Counter(one.get("registered", "") for one in root.iterfind("build/elements//element"))
    for name, times in chosen.items():
        if (increase := _INCREASE.search(name)) and key(increase[1]) in ABILITIES:
            draft.scores[ABILITIES[key(increase[1])]] += times * int(increase[2] or 1)
    draft.lists_proficiencies()
    draft.add("features")
    for element in root.iterfind("build/sum/element"):
        _read_element(element.get("type", ""), element.get("id", ""), draft)
    return [draft]


def _read_element(kind: str, name: str, draft: Draft) -> None:
    if trained := _PROFICIENCY.fullmatch(name):
        if "SAVINGTHROW" in name and key(trained[2]) in ABILITIES:
            draft.add("saves", [ABILITIES[key(trained[2])]])
        draft.train(trained[2], Training.EXPERTISE if trained[1] == "EXPERTISE" else Training.PROFICIENT)
    elif kind in ("Class Feature", "Archetype Feature", "Feat", "Racial Trait"):
        words = name.split("_")
        endings = ["".join(words[-size:]) for size in (2, 3, 4)]
        alone = kind != "Archetype Feature" and (
            words[-1] != Feature.RAGE.upper() or "BARBARIAN" in words[-2:]
        )
        draft.add_features([*endings, words[-1]] if alone else endings, halfling=kind == "Racial Trait")
    elif kind == "Class" and "PHB24" in name:
        draft.fields["edition"] = 2024
