"""What each character takes home from an evening. It draws on nothing that the table did not see."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from game.campaign.belongings import outstanding
from game.campaign.campaign import Header
from game.campaign.evening import Evening, Total
from game.campaign.intrigues import unseen_on
from game.campaign.records import contest_name as contest_name
from game.campaign.stories import Part, Story, StoryKind, headlines, moments, parts_of
from game.campaign.story_finder import StoryFinder
from rules.character import Character
from rules.engine import Asset, listed
from rules.engine.strangers import Stranger
from rules.features import Boon
from rules.money import coins, signed_coins


@dataclass(frozen=True)
class Takings:
    """One character's evening. Money is in copper."""

    character_id: int
    character: Character
    closing: int
    net: int  # won or lost, counting coins in a pot as gone until they come back
    edited: int  # changes made on the sheet, which are not winnings
    in_pots: int
    played: int
    won: int
    hp_lost: int
    hp_regained: int
    conditions: str
    features_spent: str
    gained: str
    souvenirs: str
    best: str
    worst: str
    things_won: str = ""
    things_lost: str = ""
    borrowed: int = 0  # or lent, if negative: it is in the purse, and is not winnings
    owes: str = ""
    is_owed: str = ""
    purse_is_hidden: bool = False  # an NPC's, behind the DM's screen, which is then counted from 0
    parts: Sequence[tuple[StoryKind, Part]] = ()  # in the evening's stories, the best first

    @property
    def opening(self) -> int:
        return self.closing - self.net - self.edited - self.borrowed

    def details(self) -> list[tuple[str, str]]:
        """Labelled lines for all but the net gold, leaving out what did not happen."""
        health = [f"{self.hp_lost} lost"] * bool(self.hp_lost) + [f"{self.hp_regained} regained"] * bool(
            self.hp_regained
        )
        lines = {
            "Purse": not self.purse_is_hidden and f"from {coins(self.opening)} to {coins(self.closing)}",
            "In open pots": self.in_pots and f"{coins(self.in_pots)}, not in the purse and not yet lost",
            "Edited": self.edited and f"{signed_coins(self.edited)} on the sheet, not counted as winnings",
            "Contests": self.played and f"won {self.won:,} of {self.played:,}",
            "Won": self.things_won,
            "Lost": self.things_lost,
            "Owes": self.owes,
            "Is owed": self.is_owed,
            "Hit points": ", ".join(health),
            "Conditions": self.conditions,
            "Spent": self.features_spent,
            "Gained": self.gained,
            "Souvenirs": self.souvenirs,
            "Best": self.best,
            "Worst": self.worst,
        }
        return [(label, text) for label, text in lines.items() if text]


@dataclass(frozen=True)
class Recap:
    campaign: str
    heading: str
    takings: Sequence[Takings]  # player characters first, and then by net gold
    stories: Sequence[Story] = ()  # the best first

    @classmethod
    def of(cls, evening: Evening) -> "Recap":
        totals, tallies, pots = evening.totals(), evening.tallies(), evening.in_pots()
        debts, unseen = (
            outstanding(evening.campaign, evening.number),
            unseen_on(evening.campaign, evening.number),
        )
        takings = [
            _takings(
                evening,
                key,
                totals.get(key, ()),
                tallies.get(key, (0, 0)),
                pots.get(key, 0),
                debts.get(key, {}),
                unseen[key],
            )
            for key in sorted({*totals, *tallies, *pots, *debts})
            if not _only_unseen(totals.get(key, ()), unseen[key]) or key in (*tallies, *pots, *debts)
        ]
        stories = StoryFinder(evening).stories(
            [each.character_id for each in takings],
            [each.character_id for each in takings if _is_ruined(each)],
        )
        takings = [_with_moments(each, stories) for each in takings]
        day = evening.settlement and evening.settlement.day
        state = f"settled on {day.day} {day:%B %Y}" if day else "not yet settled"
        return cls(
            evening.campaign.read(Header).name,
            f"Evening {evening.number}, {state}",
            sorted(takings, key=lambda each: (each.character.npc, -each.net)),
            headlines(stories),
        )


def _takings(
    evening: Evening,
    character_id: int,
    totals: Sequence[Total],
    tally: tuple[int, int],
    in_pots: int,
    debts: Mapping[str, int],
    unseen: int,
) -> Takings:
    def amounts(asset: Asset, is_loss: bool | None = None) -> Counter[str]:
        by_detail: Counter[str] = Counter()
        for total in totals:
            if total.effect.asset is asset and is_loss in (None, total.is_loss):
                by_detail[total.effect.detail] += total.effect.amount
        return by_detail

    def boons(is_loss: bool) -> list[tuple[str, int]]:
        held = {} if hidden else amounts(Asset.BOON, is_loss)
        return [(Boon(key).label, -n if is_loss else n) for key, n in held.items()]

    edited = sum(t.effect.amount for t in totals if t.effect.asset is Asset.MONEY and not t.in_play)
    lost, healed = -amounts(Asset.HP, True).total(), amounts(Asset.HP, False).total()
    boards = [(f"{board}, as a Board", count) for board, count in amounts(Asset.BOARD).items()]
    drunk = amounts(Asset.DRUNKENNESS).total()
    things, borrowed = amounts(Asset.THING), amounts(Asset.DEBT).total()
    things.update(amounts(Asset.PLEDGE))
    character = evening.campaign.in_public(evening.campaign.roster[character_id])
    hidden, net = isinstance(character, Stranger), amounts(Asset.MONEY).total() - edited - borrowed - unseen
    return Takings(
        character_id,
        character,
        closing=net + borrowed if hidden else evening.closing_purse(character_id) - unseen,
        net=net,
        edited=0 if hidden else edited,
        in_pots=in_pots,
        played=tally[0],
        won=tally[1],
        hp_lost=max(0, lost) - min(0, healed),
        hp_regained=max(0, healed) - min(0, lost),
        conditions=f"drunkenness {'up' if drunk > 0 else 'down'} {abs(drunk)}" if drunk else "",
        features_spent=_counted(boons(True), "given back"),
        gained=_counted([*boons(False), *boards], "given up"),
        souvenirs=_counted(amounts(Asset.SOUVENIR).items(), "given up"),
        best="",
        worst="",
        things_won=_counted((+things).items(), ""),
        things_lost=_counted((-things).items(), ""),
        borrowed=borrowed,
        owes=listed([f"{coins(copper)} to {name}" for name, copper in debts.items() if copper > 0]),
        is_owed=listed([f"{coins(-copper)} by {name}" for name, copper in debts.items() if copper < 0]),
        purse_is_hidden=hidden,
    )


def _only_unseen(totals: Sequence[Total], unseen: int) -> bool:
    """An onlooker who only took a cut would give it away just by being listed."""
    return bool(unseen) and [total.effect.amount for total in totals] == [unseen]


def _counted(things: Iterable[tuple[str, int]], if_negative: str) -> str:
    return "; ".join(
        name + f" ×{abs(count)}" * (abs(count) > 1) + f" ({if_negative})" * (count < 0)
        for name, count in things
        if count
    )


def _is_ruined(each: Takings) -> bool:
    return each.net < 0 and not (each.purse_is_hidden or each.closing or each.in_pots or each.edited)


def _with_moments(each: Takings, stories: Sequence[Story]) -> Takings:
    parts = parts_of(stories, each.character_id)
    return replace(each, parts=parts, best=moments(parts, good=True), worst=moments(parts, good=False))
