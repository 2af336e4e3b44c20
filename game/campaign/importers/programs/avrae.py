"""Characters and monsters as the Avrae bot stores them."""

from game.campaign.importers import statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.node import Node
from game.campaign.importers.vocabulary import SKILLS, key
from rules.abilities import Ability, Training
from rules.features import Feature

_TRAININGS = {0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERTISE}


def recognises(sheet: Node) -> bool:
    return "strengthSave" in sheet["saves"]


def read(sheet: Node) -> Draft:
    player = "levels" in sheet and "cr" not in sheet
    draft = statblock.read(sheet, "Avrae", player=player)
    if player:
        draft.fields["level"] = sheet["levels.total_level"].whole(1)
        draft.set_classes((name, level.whole()) for name, level in sheet["levels.classes"].entries())
        draft.set_coins(sheet["coinpurse"])
        draft.add(
            "saves", [one for one in Ability if sheet[f"saves.{one.label.lower()}Save.prof"].number() >= 1]
        )
        _read_training(sheet, draft)
    if (bonus := (sheet["stats"] or sheet["ability_scores"])["prof_bonus"]).given:
        draft.set_proficiency(bonus.whole())
    if (edition := sheet["options_v2.version"].text) in ("2014", "2024"):
        draft.fields["edition"] = int(edition)
    if any("poison" in (one.text, one["dtype"].text) for one in sheet["resistances.immune"]):
        draft.add("features", [Feature.POISON_IMMUNITY])
    return draft


def _read_training(sheet: Node, draft: Draft) -> None:
    for name, entry in sheet["skills"].entries():
        if key(name) in SKILLS:
            draft.training[SKILLS[key(name)]] = _TRAININGS.get(entry["prof"].number(), Training.NONE)
