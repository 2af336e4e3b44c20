"""Which of a D&D Beyond character's modifiers are really in force."""

from dataclasses import dataclass

from game.campaign.importers.node import Node

_CLASS_FEATURE = "12168134"


@dataclass(frozen=True)
class Modifier:
    kind: str
    subject: str
    source: str
    levels: int
    """The levels that it grows with: one class's, or the whole character's."""
    node: Node

    @property
    def conditional(self) -> bool:
        return bool(self.node["restriction"].text)


def class_features(taken: Node) -> list[Node]:
    """The definitions of every feature of one class, reached or not."""
    listed = [feature["definition"] for feature in taken["classFeatures"]]
    return listed or [*taken["definition.classFeatures"], *taken["subclassDefinition.classFeatures"]]


def in_use(item: Node) -> bool:
    attuned = item["isAttuned"].flag or not item["definition.canAttune"].flag
    return item["equipped"].flag and attuned and item["definition.filterType"].text != "Potion"


def modifiers_in_force(sheet: Node, level: int) -> list[Modifier]:
    worn = {item["definition.id"].text for item in sheet["inventory"] if in_use(item)}
    owners = {
        feature["id"].text: (taken, feature)
        for taken in sheet["classes"]
        for feature in class_features(taken)
    }
    replaced = {swap["affectedClassFeatureId"].text for swap in sheet["optionalClassFeatures"]} - {""}
    raised_by_background = _background_raises_scores(sheet)
    found = []
    for source in ("race", "class", "background", "feat", "item"):
        for node in sheet["modifiers"][source]:
            subject, component, levels = node["subType"].text, node["componentId"].text, level
            if source == "item" and component not in worn:
                continue
            if source == "race" and subject.endswith("-score") and raised_by_background:
                continue
            if (
                source == "class"
                and component in owners
                and node["componentTypeId"].text in ("", _CLASS_FEATURE)
            ):
                taken, feature = owners[component]
                levels = taken["level"].whole()
                if component in replaced or not _granted(node, taken, feature):
                    continue
            found.append(Modifier(node["type"].text, subject, source, levels, node))
    return found


def _granted(modifier: Node, taken: Node, feature: Node) -> bool:
    first_class_only = modifier["availableToMulticlass"].value is False
    reached = feature["requiredLevel"].whole() <= taken["level"].whole()
    return reached and (taken["isStartingClass"].flag or not first_class_only)


def _background_raises_scores(sheet: Node) -> bool:
    """A 2024 background does so through a feat, and then an older species' increases lapse."""
    grants = sheet["background.definition.grantedFeats"]
    feats = {feat.text for grant in grants for feat in grant["featIds"]}
    background = sheet["background.definition.name"].text
    feats |= {
        feat["definition.id"].text
        for feat in sheet["feats"]
        if feat["definition.name"].text.startswith(f"{background} Ability Score")
    }
    raises = (node for node in sheet["modifiers.feat"] if node["subType"].text.endswith("-score"))
    return any(node["componentId"].text in feats and "choose" not in node["subType"].text for node in raises)
