"""The cups of a game of hidden hands: what is thrown under each, and who may see how it lies."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from game.campaign.sitting import Sitting
from game.dice import Gesture, Pose, Release, resting_pose, top_face
from game.dice.cup import cup_release, set_down
from rules.engine import Die, Roll, Seat, View
from rules.engine.journal import in_force
from rules.engine.match import Match
from rules.engine.pieces import ALL_SEEING, SEALED
from rules.hands import Deal, Hand

_HAND = "hand"
_CUPPED = (_HAND, "spare")


class CupView(NamedTuple):
    """One seat's cup, as one viewer sees it."""

    seat: Seat
    lifted: bool
    under: list[tuple[Die, Pose]]  # nothing until it is lifted
    beside: list[Die]  # the hand's dice that were thrown in the open


class FeltView(NamedTuple):
    cups: list[CupView]
    loose: list[Die]  # on the felt, and in no cup
    cups_aside: bool  # the loose dice have the felt


def cup_releases(sitting: Sitting, rng: Random, gesture: Gesture) -> dict[tuple[str, ...], Release]:
    """The part of the next throw that each cup holds, by the ids of its dice."""
    deal, request = sitting.match.state, sitting.match.request
    if not (isinstance(deal, Deal) and isinstance(request, Roll)):
        return {}
    releases = {}
    for seat, hand in enumerate(deal.hands):
        if new := [die for die in sitting.next_throw() if die.seat == seat and _is_cupped(die)]:
            there = [die.origin for die in hand.dice] + [die.id for die in request.dice if die.seat == seat]
            poses = [sitting.notes.poses[name] for name in there if name in sitting.notes.poses]
            lying = set_down([(pose.sides, top_face(pose), pose) for pose in poses])
            release = cup_release([die.sides for die in new], lying, rng.getrandbits(63), gesture)
            releases[tuple(die.id for die in new)] = release
    return releases


def felt_view(sitting: Sitting, view: View[Any], lying: Sequence[Die]) -> FeltView:
    """Sorts the dice `lying` in a view into cups. With open hands there are none."""
    deal = view.state
    if not isinstance(deal, Deal) or view.viewer == ALL_SEEING:
        return FeltView([], list(lying), cups_aside=False)
    thrown, live = _thrown(sitting.match), deal.live(view.playing)
    own = [die for die in lying if die.face and die.id in thrown and thrown[die.id].private_to is not None]
    peeking = view.viewer in live and view.viewer not in deal.own_cups
    if not all(_is_cupped(thrown[die.id]) for die in own):
        peeking, own = False, []  # a private check is looked at on the open felt
    cups = []
    for seat in live:
        hand = deal.hands[seat]
        lifted = bool(hand.shown) or (peeking and seat == view.viewer)
        under = _under(sitting, thrown, hand, [] if hand.shown else own) if lifted else []
        cups.append(CupView(seat, lifted, under, hand.open))
    shown = {die.id for hand in deal.hands for die in hand.shown}
    loose = [die for die in lying if die.id not in shown and die not in own]
    all_eyes_on_a_cup = peeking or (shown and not view.outcome)
    return FeltView(cups, loose, not all_eyes_on_a_cup and any(die.private_to is None for die in loose))


def _is_cupped(die: Die) -> bool:
    return die.private_to is not None and die.purpose in _CUPPED


def _thrown(match: Match[Any]) -> dict[str, Die]:
    pending = match.request.dice if isinstance(match.request, Roll) else ()
    return {die.id: die for die in (*(die for roll in match.rolls() for die in roll.dice), *pending)}


def _under(
    sitting: Sitting, thrown: dict[str, Die], seen: Hand, new: Sequence[Die]
) -> list[tuple[Die, Pose]]:
    """The hand, but for what was thrown in the open; then any `new` dice, and any that are still blind."""
    true, poses = _true_hand(sitting.match, seen), sitting.notes.poses
    origins = {
        die.id: die.origin or die.id for die in (*new, *sitting.match.table.felt, *true.dice, *true.shown)
    }
    dealt = [die for die in thrown.values() if (die.seat, die.purpose) == (seen.held.owner, _HAND)]
    in_the_open = {die.id for die in dealt if die.private_to is None}
    by_origin = {origins.get(die.id, die.id): die for die in (*(seen.shown or seen.dice), *new)}
    dice = [
        (die, _if_it_shows(die, poses.get(name)))
        for name, die in by_origin.items()
        if name not in in_the_open
    ]
    for die in [die for die in dealt if die.private_to == SEALED][::-1][: 0 if seen.shown else seen.blind]:
        place = poses.get(die.id)  # its place, and nothing of how it is turned
        dice.append(
            (Die(die.id, die.sides, die.seat), place and resting_pose(die.sides, 1, place.x, place.y))
        )
    lie = set_down([(die.sides, die.face or 1, pose) for die, pose in dice])
    return [(die, pose) for (die, _), pose in zip(dice, lie, strict=True)]


def _if_it_shows(die: Die, pose: Pose | None) -> Pose | None:
    """The DM may have set another face since."""
    return pose if pose and (pose.sides, top_face(pose)) == (die.sides, die.face) else None


def _true_hand(match: Match[Any], seen: Hand) -> Hand:
    """The rules may have dealt again while the last showdown is still being played out."""
    seat = seen.held.owner
    hand: Hand = match.state.hands[seat]
    if seen.shown and not hand.shown:
        again = Match(match.contest, match.setup)
        for entry in in_force(match.journal):
            dealt = again.state.hands[seat]
            again.add(entry)
            hand = dealt if dealt.shown else hand
    return hand
