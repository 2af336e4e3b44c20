"""D&D Beyond's character JSON, which stores the choices made and none of the totals."""

from enum import StrEnum

from game.campaign.importers import looks
from game.campaign.importers.beyond_modifiers import Modifier, class_features, modifiers_in_force
from game.campaign.importers.draft import Draft, best, modifier, proficiency_at
from game.campaign.importers.node import Node
from rules.abilities import Ability, Skill, Training
from rules.features import Feature

_ABILITIES = {str(number): ability for number, ability in enumerate(Ability, 1)}
_SKILL_IDS = {skill: str(number) for number, skill in enumerate(Skill, 2)}
_TRAININGS = {str(number): training for number, training in enumerate(Training, 1)}
_TRAINING_KINDS = {
    "half-proficiency": Training.HALF,
    "half-proficiency-round-up": Training.HALF,
    "proficiency": Training.PROFICIENT,
    "expertise": Training.EXPERTISE,
    "twice-proficiency": Training.EXPERTISE,
}
_BOOKS_OF_2024 = ("145", "148")
_FIXED_HIT_POINTS = "1"
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = "1", "2", "3", "4"
# By id, those that a contest may ask for. Each edition has its own tools.
_WEAPONS = {"dagger": "3", "dart": "16", "shortbow": "17", "lance": "24", "rapier": "28", "longbow": "37"}
_TOOLS = {
    "dice": "121 449",
    "cards": "122 455",
    "three-dragon ante": "189 458",
    "dragonchess": "190 453",
    "bagpipes": "127 463",
    "drum": "128 464",
    "dulcimer": "129 467",
    "flute": "130 470",
    "lute": "131 475",
    "horn": "132 473",
    "pan flute": "133 481",
    "shawm": "134 483",
    "lyre": "135 478",
    "viol": "136 485",
}


class Edit(StrEnum):
    """The `typeId` of a value that the player typed over the sheet."""

    AC = "1"
    AC_MAGIC = "2"
    AC_MISC = "3"
    AC_BASE = "4"
    DUAL_WIELD = "18"
    SKILL = "23"
    SKILL_MISC = "24"
    SKILL_MAGIC = "25"
    SKILL_TRAINING = "26"
    SKILL_ABILITY = "27"
    WEAPON_TRAINING = "33"
    TOOL_TRAINING = "34"
    SAVE = "38"
    SAVE_MISC = "39"
    SAVE_MAGIC = "40"
    SAVE_TRAINING = "41"


def recognises(sheet: Node) -> bool:
    return "baseHitPoints" in sheet


def read(sheet: Node) -> Draft:
    draft = _Reader(sheet).draft()
    draft.trace_items(_Reader(sheet, with_items=False).draft())
    said = {part: sheet[part].text for part in looks.PARTS}
    draft.describe(**said | {"ancestry": f"{sheet['race.fullName'].text} {sheet['race.baseRaceName'].text}"})
    return draft


def _is_revised(taken: Node) -> bool:
    return any(book["sourceId"].text in _BOOKS_OF_2024 for book in taken["definition.sources"])


class _Reader:
    def __init__(self, sheet: Node, with_items: bool = True) -> None:
        self.sheet = sheet
        self.level = max(1, sum(taken["level"].whole() for taken in sheet["classes"]))
        self.modifiers = modifiers_in_force(sheet, self.level)
        if not with_items:
            # A manual that has been read is no longer an item: its gift is for life.
            used_up = {
                item["definition.id"].text
                for item in sheet["inventory"]
                if item["definition.isConsumable"].flag
            }
            self.modifiers = [
                one
                for one in self.modifiers
                if one.source != "item" or one.node["componentId"].text in used_up
            ]
        self.edits = {
            (one["typeId"].text, one["valueId"].text): one["value"] for one in sheet["characterValues"]
        }
        self.scores = {ability: self._score(number, ability) for number, ability in _ABILITIES.items()}
        extra = sum(one.node["value"].whole() for one in self._find("bonus", "proficiency-bonus"))
        self.proficiency = proficiency_at(self.level) + extra

    def draft(self) -> Draft:
        innate = self._unarmoured(shield=False)
        fields = {
            "edition": 2024 if any(map(_is_revised, self.sheet["classes"])) else 2014,
            "level": self.level,
            "proficiency_bonus": None if self.proficiency == proficiency_at(self.level) else self.proficiency,
            "max_hp": self._hit_points(),
            "armor_class": self._armor_class(),
            "unarmored_ac": None if innate == 10 + self._modifier(Ability.DEX) else innate,
        }
        draft = Draft("D&D Beyond", fields, self.scores, ignored=["Spells, gear and current hit points"])
        draft.set_name(self.sheet["name"].required().text)
        draft.set_classes(
            (one["definition.name"].text, one["level"].whole()) for one in self.sheet["classes"]
        )
        draft.set_coins(self.sheet["currencies"])
        custom = self.sheet["background.hasCustomBackground"].flag
        draft.set_background(
            self.sheet[f"background.{'customBackground' if custom else 'definition'}.name"].text
        )
        self._read_features(draft)
        self._read_proficiencies(draft)
        self._read_saves(draft)
        for skill in Skill:
            self._read_skill(skill, draft)
        return draft

    def _find(self, kind: str, *subjects: str, conditional: bool = False) -> list[Modifier]:
        matches = (one for one in self.modifiers if one.kind == kind and one.subject in subjects)
        return [one for one in matches if conditional or not one.conditional]

    def _edit(self, kind: Edit, subject: str = "") -> Node:
        return self.edits.get((kind, subject), Node(None))

    def _modifier(self, ability: Ability) -> int:
        return modifier(self.scores[ability])

    def _amount(self, one: Modifier) -> int:
        """A fixed number, an ability's modifier, the proficiency bonus, or their sum."""
        ability = _ABILITIES.get(one.node["statId"].text)
        scales = any(kind.text == "1" for kind in one.node["bonusTypes"])
        return (
            one.node["value"].whole()
            + (self._modifier(ability) if ability else 0)
            + scales * self.proficiency
        )

    def _bonus(self, *subjects: str) -> int:
        return sum(map(self._amount, self._find("bonus", *subjects)))

    def _score(self, number: str, ability: Ability) -> int:
        def stored(table: str) -> Node:
            values = (entry["value"] for entry in self.sheet[table] if entry["id"].text == number)
            return next(values, Node(None, f"{table}.{ability}"))

        if override := stored("overrideStats").whole():
            return override
        subject = f"{ability.label.lower()}-score"
        base = stored("stats").required().whole()
        raised = sum(one.node["value"].whole() for one in self._find("bonus", subject, conditional=True))
        ceilings = self._find("bonus", "ability-score-maximum", conditional=True)
        most = 20 + sum(
            one.node["value"].whole() for one in ceilings if one.node["statId"].text in (number, "")
        )
        stacked = sum(one.node["value"].whole() for one in self._find("stacking-bonus", subject))
        earned = min(base + raised, max(most, base)) + stacked + stored("bonusStats").whole()
        return max(
            [earned, *(one.node["value"].whole() for one in self._find("set", subject, conditional=True))]
        )

    def _hit_points(self) -> int:
        if override := self.sheet["overrideHitPoints"].whole():
            return override
        tough = sum(
            one.node["value"].whole() * one.levels for one in self._find("bonus", "hit-points-per-level")
        )
        rolled = self._hit_dice() + self.sheet["bonusHitPoints"].whole()
        return max(1, rolled + self._modifier(Ability.CON) * self.level + tough)

    def _hit_dice(self) -> int:
        """Fixed hit points follow the classes, and the stored number may then be out of date."""
        classes = sorted(self.sheet["classes"], key=lambda taken: not taken["isStartingClass"].flag)
        dice = [(taken["definition.hitDice"].whole(), taken["level"].whole()) for taken in classes]
        fixed = self.sheet["preferences.hitPointType"].text == _FIXED_HIT_POINTS
        if not (fixed and dice and all(sides for sides, _ in dice)):
            return self.sheet["baseHitPoints"].whole()
        return dice[0][0] // 2 - 1 + sum((sides // 2 + 1) * levels for sides, levels in dice)

    def _armor_class(self) -> int:
        if override := self._edit(Edit.AC).whole():
            return override
        worn = [
            (item["definition.armorTypeId"].text, item["definition.armorClass"].whole())
            for item in self.sheet["inventory"]
            if item["equipped"].flag
        ]
        shield = max((value for kind, value in worn if kind == _SHIELD), default=0)
        dexterity = self._modifier(Ability.DEX)
        most = max(
            [2, *map(self._amount, self._find("set", "ac-max-dex-armored-modifier", "ac-max-dex-modifier"))]
        )
        allowed = {_LIGHT: dexterity, _MEDIUM: min(dexterity, most), _HEAVY: 0}
        if suits := [value + allowed[kind] for kind, value in worn if kind in allowed]:
            base = max(suits) + self._bonus("armored-armor-class")
            if self._find("ignore", "unarmored-while-armored"):
                base = max(base, self._unarmoured(shield=bool(shield)))
        else:
            bracers = self._find("bonus", "unarmored-armor-class", conditional=not shield)
            base = self._unarmoured(shield=bool(shield)) + sum(map(self._amount, bracers))
        if any(kind == Edit.DUAL_WIELD and value.flag for (kind, _), value in self.edits.items()):
            base += self._bonus("dual-wield-armor-class")
        typed = self._edit(Edit.AC_MAGIC).whole() + self._edit(Edit.AC_MISC).whole()
        return (self._edit(Edit.AC_BASE).whole() or base) + shield + self._bonus("armor-class") + typed

    def _unarmoured(self, *, shield: bool) -> int:
        dexterity = self._modifier(Ability.DEX)
        options = [10 + dexterity, *map(self._amount, self._find("set", "minimum-base-armor"))]
        for one in self._find("set", "unarmored-armor-class", conditional=True):
            if shield and _ABILITIES.get(one.node["statId"].text) is Ability.WIS:
                continue  # A monk's defence needs both hands free.
            limits = self._find("ignore", "unarmored-dex-ac-bonus") + self._find("set", "ac-max-dex-modifier")
            own = [cap.node["value"].whole() for cap in limits if cap.source == one.source]
            options.append(10 + self._amount(one) + (0 if 0 in own else min([dexterity, *own])))
        return max(options)

    def _training(self, *subjects: str) -> Training:
        return best(training for kind, training in _TRAINING_KINDS.items() if self._find(kind, *subjects))

    def _read_skill(self, skill: Skill, draft: Draft) -> None:
        number = _SKILL_IDS[skill]
        ability = _ABILITIES.get(self._edit(Edit.SKILL_ABILITY, number).text, skill.ability)
        subjects = (skill.replace("_", "-"), f"{ability.label.lower()}-ability-checks", "ability-checks")
        training = _TRAININGS.get(self._edit(Edit.SKILL_TRAINING, number).text) or self._training(*subjects)
        trained = training.bonus(self.proficiency)
        if training is Training.HALF and self._find("half-proficiency-round-up", *subjects):
            trained += self.proficiency % 2
        typed = self._edit(Edit.SKILL_MISC, number).whole() + self._edit(Edit.SKILL_MAGIC, number).whole()
        total = self._modifier(ability) + trained + self._bonus(*subjects, "skill-checks") + typed
        by_feature = training is Training.HALF and Feature.JACK_OF_ALL_TRADES in draft.fields["features"]
        draft.training[skill] = Training.NONE if by_feature else training
        draft.skill_totals[skill] = self._edit(Edit.SKILL, number).whole(total)

    def _read_saves(self, draft: Draft) -> None:
        draft.add("saves")
        for number, ability in _ABILITIES.items():
            subjects = (f"{ability.label.lower()}-saving-throws", "saving-throws")
            training = _TRAININGS.get(self._edit(Edit.SAVE_TRAINING, number).text) or self._training(
                *subjects
            )
            draft.add("saves", [ability] if training.rank else [])
            typed = self._edit(Edit.SAVE_MISC, number).whole() + self._edit(Edit.SAVE_MAGIC, number).whole()
            total = (
                self._modifier(ability) + training.bonus(self.proficiency) + self._bonus(*subjects) + typed
            )
            draft.save_totals[ability] = self._edit(Edit.SAVE, number).whole(total)

    def _read_proficiencies(self, draft: Draft) -> None:
        draft.lists_proficiencies()
        for one in self.modifiers:
            if (training := _TRAINING_KINDS.get(one.kind, Training.NONE)).rank:
                draft.add_proficiency(one.subject, training)
        for kind, known in ((Edit.WEAPON_TRAINING, _WEAPONS), (Edit.TOOL_TRAINING, _TOOLS)):
            for name, ids in known.items():
                typed = best(_TRAININGS.get(self._edit(kind, one).text, Training.NONE) for one in ids.split())
                if typed.rank:
                    draft.add_proficiency(name, typed)
        for custom in self.sheet["customProficiencies"]:
            if (training := _TRAININGS.get(custom["proficiencyLevel"].text, Training.NONE)).rank:
                draft.add_proficiency(custom["name"].text, training)

    def _read_features(self, draft: Draft) -> None:
        reached = [
            feature["name"].text
            for taken in self.sheet["classes"]
            for feature in class_features(taken)
            if feature["requiredLevel"].whole() <= taken["level"].whole()
        ]
        chosen = [one["definition.name"].text for one in (*self.sheet["feats"], *self.sheet["options.class"])]
        draft.add_features(reached + chosen)
        draft.add_features(
            (trait["definition.name"].text for trait in self.sheet["race.racialTraits"]), halfling=True
        )
        implied = {
            Feature.JACK_OF_ALL_TRADES: self._find("half-proficiency", "ability-checks"),
            Feature.EXTRA_ATTACK: self._find("set", "extra-attacks"),
            Feature.POISON_IMMUNITY: self._find("immunity", "poison"),
        }
        draft.add("features", [feature for feature, evidence in implied.items() if evidence])
