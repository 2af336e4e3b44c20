"""The contests that a campaign keeps. Tables and tournaments have copies, and never look here."""

from itertools import count

from game.campaign.campaign import Campaign, Homebrew, HouseRules
from game.homebrew.files import examples
from rules.engine import AnyContest
from rules.errors import IllegalError
from rules.homebrew.contest import ID_PREFIX
from rules.homebrew.definition import LONGEST_NAME
from rules.homebrew.reading import Brew
from rules.registry import CONTESTS, brewed

MOST_KEPT = 200


def own_contests(campaign: Campaign) -> list[AnyContest]:
    """The latest first."""
    return [brewed(document) for document in campaign.read(Homebrew).contests]


def with_examples(own: list[AnyContest]) -> list[AnyContest]:
    """An example gives way to a contest of the same name."""
    names = {contest.name.casefold() for contest in own}
    return [*own, *(each for each in examples() if each.name.casefold() not in names)]


def every_contest(campaign: Campaign) -> list[AnyContest]:
    return [*CONTESTS.values(), *with_examples(own_contests(campaign))]


def kept_as(campaign: Campaign, name: str) -> AnyContest | None:
    return next((each for each in own_contests(campaign) if each.name.casefold() == name.casefold()), None)


def free_name(campaign: Campaign, name: str) -> str:
    """The same, numbered if the hall has one by that name already."""
    taken = {each.name.casefold() for each in every_contest(campaign)}
    names = (f"{name[: LONGEST_NAME - 4].strip()} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken)


def keep(campaign: Campaign, brew: Brew, replacing: str = "") -> AnyContest:
    """`replacing` names the one that this is a new version of. No other is ever written over."""
    contest = brewed(document := brew.written())
    with campaign.file.transaction():
        forget(campaign, replacing)
        others = campaign.read(Homebrew).contests
        if namesake := kept_as(campaign, brew.name):
            raise IllegalError(
                f"There is already a contest called {namesake.name}. Give this one another name."
            )
        if len(others) >= MOST_KEPT:
            raise IllegalError(f"A campaign keeps at most {MOST_KEPT} contests. Delete one first.")
        campaign.write(Homebrew(contests=(document, *others)))
        _forget_its_options(campaign, brew.name)
    return contest


def forget(campaign: Campaign, name: str) -> None:
    with campaign.file.transaction():
        kept = campaign.read(Homebrew).contests
        campaign.write(Homebrew(contests=tuple(each for each in kept if each["name"] != name)))
        _forget_its_options(campaign, name)


def _forget_its_options(campaign: Campaign, name: str) -> None:
    """The stake that it was last played for would otherwise hide the one that it has been given."""
    options = campaign.read(HouseRules).options
    if options.pop(ID_PREFIX + name, None) is not None:
        campaign.amend(HouseRules, options=options)
