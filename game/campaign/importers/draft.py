"""What one file says about one character, and the sheet that follows from it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from game.campaign.importers import looks, vocabulary
from game.campaign.importers.node import Node
from game.campaign.importers.vocabulary import singular
from rules.abilities import Ability, GamingSet, Skill, Training
from rules.character import Character, one_line
from rules.errors import MalformedError, explain
from rules.features import Feature
from rules.money import COIN_VALUES

LONGEST_NAME = 60


@dataclass
class Draft:
    """Only what is stated goes in, so that a second import can leave the rest of a sheet alone.

    `fields` replace whole fields of a `Character`. Scores, training and totals go in one at a time.
    """

    format: str
    fields: dict[str, Any] = field(default_factory=dict)
    scores: dict[Ability, int] = field(default_factory=dict)
    training: dict[Skill, Training] = field(default_factory=dict)
    skill_totals: dict[Skill, int] = field(default_factory=dict)
    save_totals: dict[Ability, int] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    place: str = ""
    guess_from_class: bool = False
    missing: list[str] = field(default_factory=list)
    """What the format does not store, and the user should check."""
    left_out: list[str] = field(default_factory=list)
    """Why others in the same file could not be read."""

    def add(self, name: str, items: Iterable[object] = ()) -> None:
        """Extends a list field. Adding nothing still states that the list is empty."""
        self.fields[name] = list(dict.fromkeys([*self.fields.get(name, ()), *items]))

    def lists_proficiencies(self) -> None:
        """The format has a place for these, so having none is a statement too."""
        self.add("weapons")
        self.add("instruments")
        self.fields.setdefault("games", {})

    def add_proficiency(self, name: str, training: Training = Training.PROFICIENT) -> bool:
        """Files a weapon, instrument or gaming set where it belongs. False if it is none of them."""
        word = singular(name)
        if word in vocabulary.WEAPONS:
            self.add("weapons", vocabulary.WEAPONS[word])
        elif word in vocabulary.INSTRUMENTS:
            self.add("instruments", [vocabulary.INSTRUMENTS[word]])
        elif word in vocabulary.GAMING_SETS:
            games: dict[GamingSet, Training] = self.fields.setdefault("games", {})
            for game in vocabulary.GAMING_SETS[word]:
                games[game] = best([training, games.get(game, Training.NONE)])
        else:
            return False
        return True

    def add_features(self, names: Iterable[str], *, halfling: bool = False) -> None:
        """Keeps the features that bear on a contest. A halfling's Lucky is not the feat of that name."""
        known = vocabulary.FEATURES
        if halfling:
            known = known | dict.fromkeys(("luck", "lucky"), Feature.HALFLING_LUCK)
        words = (singular(name.partition("(")[0]) for name in names)
        self.add("features", [known[word] for word in words if word in known])

    def set_name(self, name: str) -> None:
        """Other programs allow longer names than we do."""
        whole = one_line(name[:1000])
        self.fields["name"] = whole[:LONGEST_NAME]
        if len(whole) > LONGEST_NAME:
            self.ignored.append(f"The name after its first {LONGEST_NAME} letters")

    def set_classes(self, levels: Iterable[tuple[str, int]]) -> None:
        """A class whose level is not given has 0."""
        named = {one_line(name.replace("/", " ")[:100]): level for name, level in levels if name.strip()}
        self.fields["class_name"] = " / ".join(named)[:120]
        if named and all(level > 0 for level in named.values()):
            self.fields["class_levels"] = named
            self.fields.setdefault("level", sum(named.values()))

    def set_class_text(self, text: str) -> None:
        """As people write it: `Fighter`, `Level 5 Fighter` or `Fighter 3 / Rogue 2`."""
        class_name, level = vocabulary.class_levels(text)
        self.fields["class_name"] = class_name[:120]
        if levels := vocabulary.levels_by_class(text):
            self.fields["class_levels"] = levels
        if level:
            self.fields.setdefault("level", level)
        if re.search(r"[(\[](2024|5\.5e)[)\]]", text[:200]):
            self.fields["edition"] = 2024

    def set_proficiency(self, bonus: int) -> None:
        """Kept only if the level does not explain it."""
        usual = proficiency_at(self.fields.get("level", 1))
        self.fields["proficiency_bonus"] = None if bonus == usual else bonus

    def train(self, name: str, training: Training = Training.PROFICIENT) -> bool:
        """Files a skill too, without lowering it. False if the name means nothing to us."""
        if (skill := vocabulary.SKILLS.get(vocabulary.key(name))) is None:
            return self.add_proficiency(name, training)
        self.training[skill] = best([training, self.training.get(skill, Training.NONE)])
        return True

    def set_background(self, background: str) -> None:
        if standing := vocabulary.standing_of(background):
            self.fields["standing"] = standing

    def describe(self, **words: str) -> None:
        """Takes what a sheet says of the `looks.PARTS`."""
        if (found := looks.described(**words)).stated:
            self.fields["looks"] = found

    def set_coins(self, purse: Node) -> None:
        if purse:
            coins = (purse[coin].number() * worth for coin, worth in COIN_VALUES.items())
            self.fields["purse_cp"] = round(sum(coins))

    def trace_items(self, bare: "Draft") -> None:
        """Notes each number that differs when the same file is read without its items."""
        worn, plain = (
            each.fields | {one.value: n for one, n in each.scores.items()} for each in (self, bare)
        )
        plain["unarmored_ac"] = plain.get("unarmored_ac") or 10 + modifier(bare.scores[Ability.DEX])
        self.fields["from_items"] = {
            key: {"worn": worn[key], "bare": plain[key]}
            for key in (*Ability, "max_hp", "unarmored_ac")
            if worn.get(key) and plain.get(key) and worn[key] != plain[key]
        }

    def sheet(self, base: Mapping[str, Any] | None = None) -> Character:
        """As `laid_over`, with what is out of bounds put into words."""
        try:
            return self.laid_over(base or {})
        except ValidationError as error:
            raise MalformedError(one_line(explain(error))) from None

    def laid_over(self, base: Mapping[str, Any]) -> Character:
        """The sheet that results from stating all this on top of `base`."""
        abilities = {**base.get("abilities", {}), **self.scores}
        sheet = Character.model_validate({**base, **self.fields, "abilities": abilities})
        levels = self.fields.get("class_levels")
        stale = levels and sum(sheet.class_levels.values()) != sheet.level
        if stale or (levels is None and self.fields.keys() & {"class_name", "level"}):
            sheet = sheet.with_levels_in_step()
        return self._with_saves(self._with_skills(sheet))

    def _with_skills(self, sheet: Character) -> Character:
        """Training explains what it can of each total, and a bonus makes up the rest."""
        training = sheet.skills | self.training
        for skill, total in self.skill_totals.items():
            if skill not in self.training:
                training[skill] = training_for(total - sheet.modifier(skill.ability), sheet.proficiency)
        if Feature.JACK_OF_ALL_TRADES in sheet.features:  # Other programs mark its half on every skill.
            training |= {
                skill: Training.NONE for skill, rank in self.training.items() if rank is Training.HALF
            }
        trained = {skill: rank for skill, rank in training.items() if rank is not Training.NONE}
        bare = sheet.changed(skills=trained, skill_bonuses={})
        rest = {skill: total - bare.skill_total(skill) for skill, total in self.skill_totals.items()}
        return bare.changed(
            skill_bonuses={s: bonus for s, bonus in (sheet.skill_bonuses | rest).items() if bonus}
        )

    def _with_saves(self, sheet: Character) -> Character:
        saves, bonuses = set(sheet.saves), dict(sheet.save_bonuses)
        for ability, total in self.save_totals.items():
            surplus = total - sheet.modifier(ability)
            if "saves" not in self.fields:
                saves = saves | {ability} if surplus >= sheet.proficiency else saves - {ability}
            bonuses[ability] = surplus - sheet.proficiency * (ability in saves)
        return sheet.changed(
            saves=sheet.saves if saves == set(sheet.saves) else [one for one in Ability if one in saves],
            save_bonuses={ability: bonus for ability, bonus in bonuses.items() if bonus},
        )


def best(trainings: Iterable[Training]) -> Training:
    return max(trainings, key=list(Training).index, default=Training.NONE)


def training_for(surplus: int, proficiency: int) -> Training:
    """The training that a total this far above the ability modifier suggests."""
    if proficiency < 1 or surplus < proficiency:
        return Training.NONE
    return Training.EXPERTISE if surplus >= 2 * proficiency else Training.PROFICIENT


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: int) -> int:
    return 2 + (max(level, 1) - 1) // 4
