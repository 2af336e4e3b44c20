"""A stat block as named values. Each source spells the names and nests the values in its own way."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.campaign.importers import cells
from game.campaign.importers.draft import Draft, modifier, proficiency_at
from game.campaign.importers.node import Node
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import (
    ABILITIES,
    METALS,
    SKILLS,
    WEAPONS,
    class_in,
    key,
    listed,
    singular,
)
from rules.abilities import Ability, Skill, Training
from rules.errors import MalformedError
from rules.features import Feature

FORMAT = "Stat block"
_SCORES = ("ability scores", "abilities", "stats", "attributes", "scores")
_SECTIONS = ("stats", "stat block", "attributes", "combat", "combat stats", "defenses", "vitals")
_CHALLENGE = ("cr", "challenge rating", "challenge", "challenge rating decimal")
_HIT_POINTS = ("max hp", "hp max", "max hit points", "hit point maximum", "hit points", "hp", "health")
_ARMOUR = ("armor class", "armour class", "ac")
_AMOUNT = ("max", "maximum", "average", "score", "total", "value", "ac", "special")
_SKILLS = ("skill bonuses all", "skill bonuses", "skills", "skill", "skillsaves", "skill proficiencies")
_SAVES = ("saving throws all", "saving throws", "saves", "save", "saving throw proficiencies")
_TRAITS = ("actions", "action", "special abilities", "traits", "trait", "features", "feats")
_FORMULA = r"(?i)(\d{1,4}) ?(?:\([^()]*\) ?)?(?:\+|plus\b|or\b).*[a-z]{2}"
_MARKS = {"true": Training.PROFICIENT, "proficient": Training.PROFICIENT, "expertise": Training.EXPERTISE}


def recognises(block: Node) -> bool:
    return "ability_scores" in block or _scores_in(block) is not None


def read(block: Node, source: str = FORMAT, *, player: bool = False) -> Draft:
    """An NPC, unless it has a class and no challenge rating."""
    name, rating = block.first("name", "character name").required().text, _find(block, *_CHALLENGE)
    classes = block.first("class", "class name", "classes")
    player |= bool(classes and not rating.given)
    draft = Draft(source, {"npc": not player}, guess_from_class=player)
    draft.set_name(name)
    _read_level(block, rating, draft)
    _read_classes(classes, draft)
    if (bonus := _find(block, "proficiency bonus", "prof bonus", "pb")).given:
        _take(bonus, cells.bonus, draft, draft.set_proficiency)
    else:
        draft.fields["proficiency_bonus"] = None
    _read_scores(block, draft)
    _read_figure("max_hp", _find(block, *_HIT_POINTS), cells.hit_points, draft)
    _read_armour(block, draft)
    _read_totals(block, draft)
    _read_traits(block, draft)
    _read_identity(block, draft)
    _read_purse(block, draft)
    draft.ignored.append("Damage, spells, speeds and senses")
    return draft


def read_all(blocks: Sequence[tuple[str, Callable[[], Draft]]]) -> list[Draft]:
    """A bestiary, as names and their readers. A creature that cannot be read is left out and reported."""
    drafts: list[Draft] = []
    faults: list[str] = []
    for name, reader in blocks:
        try:
            drafts.append(reader())
            drafts[-1].place = f"{quoted(name)}, number {len(drafts) + len(faults)}" if blocks[1:] else ""
        except MalformedError as error:
            faults.append(f"{quoted(name)}: {error}" if name else str(error))
    if faults and not drafts:
        raise MalformedError(faults[0])
    for draft in drafts:
        draft.left_out = [f"Left out {fault}" for fault in faults]
    return drafts


def _find(block: Node, *names: str) -> Node:
    places = (block, *(block.first(section) for section in _SECTIONS if isinstance(block.value, dict)))
    return next((found for place in places if (found := place.first(*names)).given), block.first(*names))


def _amount(node: Node) -> Node:
    """The number in `[{"ac": 13, "from": ["hide"]}]` and its like."""
    usual = next(iter(node), Node(None)) if isinstance(node.value, list) else node
    return usual.first(*_AMOUNT) if isinstance(usual.value, dict) else usual


def _take(node: Node, parse: Callable[[str], int], draft: Draft, keep: Callable[[int], object]) -> None:
    """Books have such values as “half its summoner's”, which the DM must fill in."""
    try:
        keep(parse(node.text))
    except MalformedError:
        if not cells.is_blank(node.text) or not node.text:
            draft.ignored.append(f"{quoted(node.value)} as {quoted(node.path)}")


def _read_figure(name: str, stated: Node, parse: Callable[[str], int], draft: Draft) -> None:
    """A summoned creature's `11 + the level of the spell` counts as 11."""
    figure = _amount(stated)
    if formula := re.match(_FORMULA, figure.text[:200]):
        draft.missing.append(f"Only the first number of {quoted(figure.text)} is counted")
        figure = Node(formula[1], figure.path)
    if figure.given:
        _take(figure, parse, draft, partial(draft.fields.__setitem__, name))


def _read_level(block: Node, rating: Node, draft: Draft) -> None:
    keep = partial(draft.fields.__setitem__, "level")
    level = block.first("level", "lvl")
    if level.given and not (rating.given and draft.fields["npc"]):
        _take(level, lambda text: max(1, cells.count(text)), draft, keep)
    elif rating.given:
        _take(rating["cr"] or rating, cells.challenge, draft, keep)


def _read_classes(classes: Node, draft: Draft) -> None:
    if classes.text:
        draft.set_class_text(classes.text)
    elif classes:
        members = [classes] if classes.first("name").given else classes
        draft.set_classes(
            (one.first("name", "class").text or one.text, one.first("level", "levels").whole())
            for one in members
        )


def _scores_in(block: Node) -> Node | None:
    sections = [block, *(block.first(section) for section in _SECTIONS)]
    for place in [*(section.first(name) for section in sections for name in _SCORES), block]:
        if isinstance(place.value, str):
            place = Node(re.findall(r"(?<![-+(\d])\d+", place.value[:200]), place.path)
        if isinstance(place.value, list) and len(place.value) == len(Ability):
            names = [
                one.first("name", "ability").text or str(usual)
                for one, usual in zip(place, Ability, strict=True)
            ]
            if all(_amount(one).text for one in place):
                place = Node(dict(zip(names, place.value, strict=True)), place.path)
        if any(_amount(place.first(one.label, one)).given for one in Ability):
            return place
    return None


def _read_scores(block: Node, draft: Draft) -> None:
    """A player's note may have none, but a creature without its scores is some other kind of thing."""
    scores = _scores_in(block)
    if scores is None and draft.fields["npc"]:
        raise MalformedError("it gives no ability scores.")
    for ability in Ability if scores is not None else ():
        stated = (scores or block).first(ability.label.lower(), ability)
        if (score := _amount(stated)).given or draft.fields["npc"]:
            try:
                draft.scores[ability] = cells.within(cells.score(score.required().text), 1, 30)
            except MalformedError as error:
                raise MalformedError(f"{stated.path}: {error}" if score.given else str(error)) from None


def _read_armour(block: Node, draft: Draft) -> None:
    armour = _find(block, *_ARMOUR)
    _read_figure("armor_class", armour, cells.armour, draft)
    if "armor_class" in draft.fields:
        usual = armour.value[0] if isinstance(armour.value, list) else armour.value
        kind = f"{usual} {block.first('armor desc', 'armor detail', 'armor type', 'ac type').text}".lower()
        shield = 2 * ("shield" in kind)
        draft.fields["unarmored_ac"] = draft.fields["armor_class"] - shield if "natural" in kind else None


def _named_values(table: Node) -> Iterator[tuple[str, Node]]:
    """From a map, a line of text, or a list of either or of `{"name": ..., "modifier": ...}`."""
    if isinstance(table.value, str):
        for name, bonus in cells.with_bonuses(table.value):
            yield name, Node(True if bonus is None else f"{bonus:+}", table.path)
    elif isinstance(table.value, list):
        for member in table:
            yield from _named_values(member) if not isinstance(member.value, list) else ()
    elif name := (
        table["proficiency"].first("index", "name") or table.first("name", "skill", "ability")
    ).text:
        yield (
            name.lower().removeprefix("skill").removeprefix("saving-throw").removeprefix("saving throw"),
            table,
        )
    else:
        yield from table.entries()


def _read_totals(block: Node, draft: Draft) -> None:
    """For a creature, anything unlisted is the bare modifier."""
    tables = [_find(block, name) for name in (*_SKILLS, *_SAVES, "proficiencies")]
    entries = [
        ("perception", block["perception"]),
        *((ability.value, block[f"{ability.label.lower()}_save"]) for ability in Ability),
        *(entry for table in tables if not _may_be_ranks(table, draft) for entry in _named_values(table)),
    ]
    for name, entry in entries:
        _read_total(name, entry, draft)
    if draft.fields["npc"]:
        for skill in set(Skill).difference(draft.training):
            draft.skill_totals.setdefault(skill, modifier(draft.scores[skill.ability]))
        trained = draft.fields.pop("saves", ())
        bonus = draft.fields.get("proficiency_bonus") or proficiency_at(draft.fields.get("level", 1))
        for ability, score in draft.scores.items():
            draft.save_totals.setdefault(ability, modifier(score) + bonus * (ability in trained))


def _may_be_ranks(table: Node, draft: Draft) -> bool:
    """Sheets of players often store 0, 1 or 2 times the proficiency bonus."""
    if draft.fields["npc"] or not (table and isinstance(table.value, dict)):
        return False
    if unclear := all(one.text in ("0", "0.5", "1", "2") for one in table):
        draft.ignored.append(f"{quoted(table.path)}, which could be totals or degrees of training")
    return unclear


def _read_total(name: str, entry: Node, draft: Draft) -> None:
    skill, ability = SKILLS.get(key(name)), ABILITIES.get(key(name).removesuffix("save"))
    total, mark = entry, entry.text.lower()
    if isinstance(entry.value, dict):
        total = entry.first("total", "value", "modifier", "bonus", "mod", "desc")
        mark = "expertise" if entry.first("expertise").flag else str(entry.first("proficient").flag).lower()
    if total.text and total.text.lower() not in (*_MARKS, "false", "none"):
        if skill:
            _take(total, cells.bonus, draft, partial(draft.skill_totals.__setitem__, skill))
        elif ability:
            _take(total, cells.bonus, draft, partial(draft.save_totals.__setitem__, ability))
        elif key(name) not in ("", "other", "initiative"):
            draft.ignored.append(f"{quoted(name)} among the skills and saves")
    elif mark in _MARKS and ability:
        draft.add("saves", [ability])
    elif mark in _MARKS:
        draft.train(name, _MARKS[mark])


def _read_traits(block: Node, draft: Draft) -> None:
    parts = [_find(block, part) for part in _TRAITS]
    entries = [
        entry for part in parts for entry in ([part] if part.text or part.first("name").given else part)
    ]
    names = [name.partition("{")[0] for one in entries for name in listed(one.first("name").text or one.text)]
    if draft.fields["npc"]:
        draft.add_features(names)
        attacks = [*(name.partition("(")[0] for name in names), *listed(block.first("gear").text)]
        draft.add("weapons", [weapon for attack in attacks for weapon in WEAPONS.get(singular(attack), ())])
    elif block.first("features").given:
        draft.add_features(names, halfling="halfling" in block.first("race", "species").text.lower())
    immunities = _find(block, "damage immunities", "immunities", "immune")
    against = f"{immunities.value} {block['resistances_and_immunities.damage_immunities'].value}"
    if "poison" in against.lower().replace("poisoned", ""):
        draft.add("features", [Feature.POISON_IMMUNITY])


def _read_identity(block: Node, draft: Draft) -> None:
    name, kind = draft.fields["name"], block.first("type")
    said = (block.first("race", "species").text, block.first("subtype").text, kind["tags"].value or kind.text)
    kin = " ".join(map(str, said))
    draft.set_background(name if draft.fields["npc"] else block.first("background").text)
    draft.describe(
        ancestry=f"{name} {kin}" if draft.fields["npc"] else kin, gender=block.first("gender").text
    )
    if not draft.fields["npc"] and "class_name" not in draft.fields and class_in(kind.text):
        draft.set_class_text(class_in(kind.text))
    if (edition := block.first("edition").text) in ("2014", "2024"):
        draft.fields["edition"] = int(edition)


def _read_purse(block: Node, draft: Draft) -> None:
    purse = block.first("currency", "currencies", "coins", "money", "purse")
    purse = purse if isinstance(purse.value, dict) else block
    amounts: list[int] = []
    for coin, metal in METALS.items():
        may_be_passive_perception = coin == "pp" and purse is block
        if (held := purse.first(metal, metal if may_be_passive_perception else coin)).given:
            _take(held, partial(cells.copper, coin=coin), draft, amounts.append)
    if amounts:
        draft.fields["purse_cp"] = sum(amounts)
