"""The ways on from a finished contest: a rematch, a sequel, or away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.campaign import cheats
from game.campaign.sitting import Sitting
from rules.engine import Outcome, Seat
from rules.engine.pieces import DM
from rules.registry import CONTESTS
from scenes.entry import admit, worse_for_wear
from scenes.kit.controls import Action
from scenes.kit.widgets import Button
from scenes.table.host import Host


@dataclass(frozen=True)
class Onward:
    host: Host
    leave: Action
    go_on_to: Callable[[Sitting], Host]

    def buttons(self, outcome: Outcome) -> list[Button]:
        table, ways = self.host.table, []
        if outcome.sequel:
            name = CONTESTS[outcome.sequel[0]].name
            ways.append(Button(name, partial(self._play_sequel, *outcome.sequel), "d", lit=True))
        if table.in_a_tournament:
            return [*ways, Button("Back to the draw", self.leave, "space", main=True)]
        if not table.contest.rematch:
            return [*ways, Button("Leave the table", self.leave, "space", main=True)]
        return [*ways, Button("Leave", self.leave, "h"), Button("Rematch", self._rematch, "space", main=True)]

    def _rematch(self) -> None:
        """A cheat's chair stays empty unless the DM says otherwise, if the game can do without them."""
        table, disgraced = self.host.table, cheats.in_disgrace(self.host.app.campaign)
        honest = [key for key in table.character_ids if key not in disgraced]
        enough = table.contest.seats[0] <= len(honest) < len(table.character_ids)
        without = Button("Play on without them", partial(self._play_again, honest))
        self._play_again(table.character_ids, [without] * enough)

    def _play_again(self, seats: Sequence[int], other_ways: Sequence[Button] = ()) -> None:
        campaign, table = self.host.app.campaign, self.host.table
        settings = table.contest.options.parse(table.settings).for_a_rematch(len(seats)).settings()
        unwon = table.seen_by(DM).view().prize

        def sit_down() -> None:
            again = self.go_on_to(Sitting.begin(campaign, table.contest, seats, settings))
            if unwon:
                again.add(unwon)

        worn = worse_for_wear(table.contest, [campaign.roster[seat] for seat in seats], settings)
        admit(self.host.app, [*worn, *cheats.objections(campaign, seats)], sit_down, other_ways)

    def _play_sequel(self, contest_id: str, seat: Seat) -> None:
        seats = [self.host.table.character_ids[seat]]
        self.go_on_to(Sitting.begin(self.host.app.campaign, CONTESTS[contest_id], seats))
