"""Finds an evening's stories in what the whole table saw: results, open rolls, stored logs and the ledger."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from operator import itemgetter
from statistics import median, median_low
from typing import NamedTuple

from game.campaign.evening import Evening
from game.campaign.public_tables import PublicTable, public_tables
from game.campaign.records import contest_name
from game.campaign.stories import Part, Story, StoryKind
from game.campaign.tournament import Tournaments
from rules.character import MOST_DRUNKENNESS
from rules.engine import Asset, listed
from rules.engine.figures import typeset
from rules.engine.strangers import Stranger
from rules.money import coins

_OUTCLASSED = 4  # points of bonus
_LONG_ODDS = 2
_A_RUN = 3
_DEEP = 2  # usual losses

# These are stored words, so an old wording must stay here when the rules change theirs.
_CAUGHT = re.compile(r"^(.+?) catches (.+?) cheating[:!]", re.MULTILINE)
_THROWN_OUT = " is thrown out into the street."
_PASSED_OUT = ("{} passes out.", "{} is out cold.")
_KNOCKED_OUT = ("knocks {} out ", "{} is knocked senseless!")
_SPARED, _TAKEN = ("Death puts away his die. {} ",), ("Death leads {} down into the dark.",)


class _Catch(NamedTuple):
    table: PublicTable
    witness: str
    thrown_out: bool


class StoryFinder:
    def __init__(self, evening: Evening) -> None:
        self._evening, self._campaign = evening, evening.campaign
        self._tables = public_tables(evening)

    def stories(self, played: Sequence[int], ruined: Sequence[int]) -> list[Story]:
        """`ruined` are those whose purses the evening is seen to have emptied."""
        return [
            *self._champions(),
            *self._meetings_with_death(),
            *self._cheats(),
            *self._collapses(),
            *self._things(),
            *self._upsets(),
            *_one_each([*self._recoveries(), *self._runs(played)]),
            *self._together(StoryKind.RUIN, dict.fromkeys(ruined, ""), "lost every last coin"),
            *self._swings(played),
            *self._naturals(played),
        ]

    def _name(self, who: int | str | None) -> str:
        """The House and those who run its games have names, and no ids."""
        return self._campaign.roster[who].name if isinstance(who, int) else who or "the House"

    def _about(
        self, kind: StoryKind, key: int, good: bool, words: str, size: float = 0, *others: Part
    ) -> Story:
        return Story(kind, f"{self._name(key)} {words}.", (Part(key, good, words), *others), size)

    def _together(self, kind: StoryKind, places: dict[int, str], mishap: str) -> Iterator[Story]:
        """One story for all to whom it happened, which says where if that was one place."""
        if places:
            where = next(iter(places.values())) * (len(set(places.values())) == 1)
            parts = tuple(Part(key, False, mishap + place) for key, place in places.items())
            yield Story(kind, f"{listed([self._name(key) for key in places])} {mishap}{where}.", parts)

    def _logged(self, phrases: Sequence[str]) -> Iterator[tuple[int, PublicTable]]:
        for table in self._tables:
            for before, after in (phrase.split("{}") for phrase in phrases):
                if before in table.log and after in table.log:
                    start = re.escape(before) or "(?:^|[.!] )"
                    for name, key in table.called.items():
                        if re.search(start + re.escape(name + after), table.log, re.MULTILINE):
                            yield key, table

    def _champions(self) -> Iterator[Story]:
        for honour in self._campaign.read(Tournaments).honours:
            if honour.evening == self._evening.number:
                title = re.sub("^The ", "the ", honour.title)
                yield self._about(StoryKind.CHAMPION, honour.champion, True, f"took {title}")

    def _meetings_with_death(self) -> Iterator[Story]:
        for key, _ in self._logged(_TAKEN):
            yield self._about(StoryKind.DEATH, key, False, "was led into the dark by Death", 1)
        for key, _ in self._logged(_SPARED):
            yield self._about(StoryKind.DEATH, key, True, "diced with Death and won")

    def _cheats(self) -> Iterator[Story]:
        """Only a catch is ever in a stored log. After the worst cheat, any others share a story."""
        catches: dict[int | str, list[_Catch]] = {}
        for table in self._tables:
            for witness, name in _CAUGHT.findall(table.log) if " catches " in table.log else ():
                out = (name + _THROWN_OUT).lower() in table.log.lower()
                catches.setdefault(table.called.get(name, name), []).append(_Catch(table, witness, out))
        culprits = sorted(catches, key=lambda each: -len(catches[each]))
        stories = [self._cheat(culprit, catches[culprit]) for culprit in culprits]
        if len(stories) > StoryKind.CHEAT.most:
            names = listed([self._name(culprit) for culprit in culprits[1:]])
            parts = tuple(part for story in stories[1:] for part in story.parts)
            stories[1:] = [Story(StoryKind.CHEAT, f"Also caught cheating: {names}.", parts)]
        yield from stories

    def _cheat(self, culprit: int | str, catches: Sequence[_Catch]) -> Story:
        table, witness, _ = catches[-1]
        spotter = table.called.get(witness) or self._campaign.roster.find(witness)
        places = listed(list(dict.fromkeys(each.table.name for each in catches)))
        words = f"was caught cheating {_times(len(catches))}at {places}"
        words += f" by {self._name(spotter or witness)}" * (len(catches) == 1)
        words += ", and thrown out" * any(each.thrown_out for each in catches)
        name = self._name(culprit)
        parts = [Part(spotter, True, f"caught {name} cheating")] if spotter else []
        if isinstance(culprit, int):
            parts.insert(0, Part(culprit, False, words))
        else:
            name = name[0].upper() + name[1:]
        return Story(StoryKind.CHEAT, f"{name} {words}.", tuple(parts), len(catches))

    def _collapses(self) -> Iterator[Story]:
        """The sheets tell of those that no known words do, such as a homebrew contest's."""
        drunk, beaten = dict[int, str](), dict[int, str]()
        for key, totals in self._evening.totals().items():
            harms = {(each.effect.asset, each.effect.amount > 0) for each in totals if each.in_play}
            sheet, since = self._campaign.roster[key], self._evening.changes_since(key)
            drunkenness = sheet.drunkenness - since[Asset.DRUNKENNESS]
            if (Asset.DRUNKENNESS, True) in harms and drunkenness == MOST_DRUNKENNESS:
                drunk[key] = ""
            if (Asset.HP, False) in harms and sheet.hp == since[Asset.HP]:
                beaten[key] = ""
        drunk |= {key: f" at {table.name}" for key, table in self._logged(_PASSED_OUT)}
        beaten |= {key: f" at {table.name}" for key, table in self._logged(_KNOCKED_OUT)}
        yield from self._together(StoryKind.PASSED_OUT, drunk, "passed out")
        yield from self._together(StoryKind.KNOCKOUT, beaten, "got knocked out")

    def _things(self) -> Iterator[Story]:
        for table in self._tables:
            for thing, winner, loser in table.handovers():
                lost = f"lost {thing} to {self._name(winner)} at {table.name}"
                if winner is not None:
                    named = loser is None or self._name(loser) in thing
                    won = f"won {thing}{f' from {self._name(loser)}' * (not named)} at {table.name}"
                    others = [] if loser is None else [Part(loser, False, lost)]
                    yield self._about(StoryKind.THING, winner, True, won, len(others), *others)
                elif loser is not None:
                    yield self._about(StoryKind.THING, loser, False, lost, 1)

    def _upsets(self) -> Iterator[Story]:
        for table in self._tables:
            if len(table.winners) == 1 and (upset := self._by_bonus(table) or self._by_price(table)):
                yield upset

    def _by_bonus(self, table: PublicTable) -> Story | None:
        """On the roll that was made most often in the open. No sheet is looked at."""
        rolls, winner = table.facts.d20s, table.winners[0]
        bonuses: dict[int, list[int]] = {}
        for purpose, _ in Counter(roll.purpose for roll in rolls).most_common(1):
            for roll in (roll for roll in rolls if roll.purpose == purpose):
                bonuses.setdefault(table.seats[roll.seat], []).append(roll.total - roll.natural)
        usual = {key: median_low(each) for key, each in bonuses.items() if not self._is_screened(key)}
        if winner not in usual:
            return None
        favourite = max(usual, key=usual.__getitem__)
        if (gap := usual[favourite] - usual[winner]) < _OUTCLASSED:
            return None
        odds = typeset(f"{usual[winner]:+}") + " against " + typeset(f"{usual[favourite]:+}")
        words = f"beat {self._name(favourite)} at {table.name} with {odds}"
        beaten = Part(favourite, False, f"was upset by {self._name(winner)} at {table.name}")
        return self._about(StoryKind.UPSET, winner, True, words, gap, beaten)

    def _by_price(self, table: PublicTable) -> Story | None:
        bets = [paid.bet for paid in table.side_bets if paid.bet.seat in table.facts.winners]
        if (odds := max((bet.cover // bet.stake for bet in bets), default=0)) < _LONG_ODDS:
            return None
        words = f"won at {table.name} against odds of {odds:,} to 1"
        return self._about(StoryKind.UPSET, table.winners[0], True, words, 2 * odds)

    def _is_screened(self, key: int) -> bool:
        return isinstance(self._campaign.in_public(self._campaign.roster[key]), Stranger)

    def _recoveries(self) -> Iterator[Story]:
        """From well down, by the evening's usual stakes, to level or better."""
        losses = [-net for table in self._tables for net in table.nets.values() if net < 0]
        running, lowest = Counter[int](), Counter[int]()
        for table in self._tables:
            running.update(table.nets)
            for key in table.nets:
                lowest[key] = min(lowest[key], running[key])
        usual = median(losses or [1])
        for key, low in lowest.items():
            if running[key] >= 0 and -low >= _DEEP * usual:
                words = f"came all the way back from {coins(-low)} down at the tables"
                yield self._about(StoryKind.COMEBACK, key, True, words, -low / usual)

    def _runs(self, played: Sequence[int]) -> Iterator[Story]:
        for key in played:
            own = [
                (key in table.winners, table)
                for table in self._tables
                if table.decided and key in table.seats
            ]
            slump = 0
            for won, group in groupby(own, itemgetter(0)):
                run = [table for _, table in group]
                if won and len(run) >= _A_RUN:
                    yield self._about(StoryKind.STREAK, key, True, f"won {len(run)} in a row", len(run))
                if won and slump >= _A_RUN:
                    words = f"won at {run[0].name} after losing {slump} in a row"
                    yield self._about(StoryKind.COMEBACK, key, True, words, slump / _A_RUN)
                slump = len(run)

    def _swings(self, played: Sequence[int]) -> Iterator[Story]:
        """Each character's biggest win and loss. A seat's own side bets count with its table."""
        swings = [
            (net, key, StoryKind.SIDE_BET, f"betting on {table.name}")
            for table in self._tables
            for key, net in table.nets.items()
            if key not in table.seats
        ]
        for key, net in self._evening.bets_on_champions().items():
            swings.append((net, key, StoryKind.SIDE_BET, "betting on the champion"))
        for key, highest in product(played, (True, False)):
            if swing := self._evening.extreme(key, "net", highest=highest):
                swings.append((swing[0], key, StoryKind.HAUL, f"at {contest_name(swing[1])}"))
        biggest = {(each[1], each[0] > 0): each for each in sorted(swings, key=lambda each: abs(each[0]))}
        for net, key, kind, where in biggest.values():
            if net > 0:
                yield self._about(kind, key, True, f"won {coins(net)} {where}", net)
            elif net:
                yield Story(kind, "", (Part(key, False, f"lost {coins(-net)} {where}"),))

    def _naturals(self, played: Sequence[int]) -> Iterator[Story]:
        for key in played:
            for column, face in (("high_d20", 20), ("low_d20", 1)):
                roll = self._evening.extreme(key, column, highest=face == 20)
                if roll and roll[0] == face:
                    words = f"threw a natural {face} at {contest_name(roll[1])}"
                    story = self._about(StoryKind.LUCK, key, face == 20, words)
                    yield story if face == 20 else story._replace(text="")


def _one_each(stories: Sequence[Story]) -> Iterable[Story]:
    """Each character's largest of each kind."""
    growing = sorted(stories, key=lambda story: story.size)
    return {(story.kind, story.parts[0].character_id): story for story in growing}.values()


def _times(count: int) -> str:
    return {1: "", 2: "twice "}.get(count, f"{count} times ")
