"""How each character stands in the picture of the night, and what they hold."""

from dataclasses import replace
from typing import NamedTuple

from game.campaign.recap import Takings
from game.campaign.stories import StoryKind
from scenes.cast.person import Expression, Hand, Person, figure
from scenes.cast.stance import AKIMBO, CHEERING, COWERING, GUARD, REELING, SLUMPED, STANDING, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tokens import coin_stack, coins_high
from scenes.stages.props.diners import Place, snore

_TOASTING = AKIMBO._replace(arm=52, forearm=150)
_HOLDING_UP = AKIMBO._replace(lean=-4, arm=112, forearm=165, nod=-8)
_CARRYING = STANDING._replace(arm=18, forearm=104)
_SHRUGGING = STANDING._replace(arm=22, forearm=112, far_arm=-22, far_forearm=-112, nod=6)
_FLINCHING = COWERING._replace(lean=-6)
_DOZING = SLUMPED._replace(lean=10, nod=20)


class _Prop(NamedTuple):
    art: str
    width: float  # of a human's height
    grip: Point
    tilt: float = 0


_TANKARD = _Prop("tankard", 0.19, (0.84, 0.6))
_DREGS = _Prop("feast/drained-tankard", 0.17, (0.84, 0.55), 70)
_TROPHY = _Prop("tournament/trophy", 0.29, (0.5, 0.72))
_PARCEL = _Prop("stakes/parcel", 0.24, (0.5, 0.2))
_ROSETTE = _Prop("booth/rosette", 0.17, (0.5, 0.75))
_CARD = _Prop("gaming/card-spade", 0.1, (0.5, 0.9), 20)


class NightPose(NamedTuple):
    expression: Expression
    stance: Stance
    prop: _Prop | None = None
    open_handed: bool = False

    @property
    def holds_aloft(self) -> bool:
        return self.stance is _HOLDING_UP


_BY_STORY = {
    (StoryKind.CHAMPION, True): NightPose("delighted", _HOLDING_UP, _TROPHY),
    (StoryKind.DEATH, True): NightPose("smug", _TOASTING, _TANKARD),
    (StoryKind.DEATH, False): NightPose("dismayed", _FLINCHING, open_handed=True),
    (StoryKind.CHEAT, False): NightPose("dismayed", _FLINCHING, _CARD, open_handed=True),
    (StoryKind.PASSED_OUT, False): NightPose("asleep", _DOZING, _DREGS),
    (StoryKind.THING, True): NightPose("delighted", _CARRYING, _PARCEL),
    (StoryKind.THING, False): NightPose("dismayed", _SHRUGGING, open_handed=True),
    (StoryKind.UPSET, True): NightPose("delighted", _HOLDING_UP, _ROSETTE),
    (StoryKind.COMEBACK, True): NightPose("delighted", CHEERING),
    (StoryKind.RUIN, False): NightPose("dismayed", _SHRUGGING, open_handed=True),
    (StoryKind.KNOCKOUT, False): NightPose("straining", REELING._replace(lean=-10), open_handed=True),
    (StoryKind.STREAK, True): NightPose("smug", GUARD),
}
_UP = (
    NightPose("delighted", _TOASTING, _TANKARD),
    NightPose("smug", AKIMBO),
    NightPose("delighted", CHEERING),
)
_DOWN = (NightPose("dismayed", _SHRUGGING, open_handed=True), NightPose("dismayed", _CARRYING, _TANKARD))
_LEVEL = (NightPose("calm", _TOASTING, _TANKARD), NightPose("calm", AKIMBO))


def pose_for(each: Takings) -> NightPose:
    """By the best story that they are in, or else by their purse."""
    usual = _UP if each.net > 0 else _DOWN if each.net else _LEVEL
    told = (_BY_STORY[kind, part.good] for kind, part in each.parts if (kind, part.good) in _BY_STORY)
    return next(told, usual[each.character_id % len(usual)])


def person_for(each: Takings, colour: Colour) -> Person:
    """With that evening's drink and wounds, which the sheet may no longer show."""
    mishaps = {kind for kind, part in each.parts if not part.good}
    return replace(
        Person.of(each.character, colour, pose_for(each).expression),
        drunk=StoryKind.PASSED_OUT in mishaps or "drunkenness up" in each.conditions,
        hurt=StoryKind.KNOCKOUT in mishaps or 2 * (each.hp_lost - each.hp_regained) >= each.character.max_hp,
    )


def draw_posed(
    c: Canvas, ground: Point, height: float, each: Takings, who: Person, facing: int, *, screening: bool
) -> None:
    """Someone who is `screening` others does not snore in their faces."""
    pose = pose_for(each)
    hand: Hand = "open" if pose.open_handed else "fist"
    joints = figure(
        c, ground, height, who, pose.stance, facing, hands=(hand, hand), arm_in_front=bool(pose.prop)
    )
    if prop := pose.prop:
        tint, width, angle = who.colour, prop.width * height, prop.tilt * facing
        c.art(
            prop.art, joints.hand, width, tint=tint, anchor=prop.grip, angle=angle, flip=facing > 0, shadow=3
        )
    if pose.expression == "asleep" and not screening:
        scale = height / 420
        snore(c, Place((joints.head[0] + 70 * scale, joints.head[1] + 70 * scale), scale, Box(0, 0, 0, 0)), 0)
    if each.net > 0:
        for step, share in ((0.25, 1), (0.17, 0.5)):
            foot = ground[0] - facing * step * height, ground[1] - share * 0.04 * height
            coin_stack(c, foot, max(1, round(coins_high(each.net) * share)), 0.11 * height)
