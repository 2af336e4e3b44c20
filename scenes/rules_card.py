"""A contest's rules, with house rulings labelled, and its options as they are set."""

from rules.engine import AnyContest, HouseRule, Options
from scenes.kit import theme
from scenes.kit.theme import Colour
from scenes.options_form import spelled


def rules_card(contest: AnyContest, options: Options) -> list[tuple[str, Colour]]:
    rules = [
        (f"House rule: {rule}", theme.GOLD) if isinstance(rule, HouseRule) else (rule, theme.INK)
        for rule in contest.rules
    ]
    settings = options.settings()
    return rules + [
        (f"{field.title} ({spelled(settings[key]) or 'none'}): {field.description}", theme.MUTED)
        for key, field in type(options).model_fields.items()
    ]
