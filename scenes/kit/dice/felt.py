"""The live layer of dice over a cloth that someone else has drawn."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import pygame

from game.dice import Gesture, Pose, Release, Tray, resting_pose, top_face
from game.dice.cup import Shake
from game.window.audio import Audio
from game.window.sounds import Sound
from scenes.kit.dice._pacing import share_tracing
from scenes.kit.dice.cups import Cups
from scenes.kit.dice.effects import Departure, Effect, Fumble, Transfer, Triumph
from scenes.kit.dice.hand import Handful
from scenes.kit.dice.layout import Disc, View, carried, place_badge, places_for_dice
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.piece import Piece
from scenes.kit.dice.roll import Roll
from scenes.kit.dice.seated import SeatedCups
from scenes.kit.geometry import Point


class Felt:
    """Hidden dice have no place on the felt, only a cup, so nothing drawn or heard can give them away."""

    def __init__(self, aspect: float, audio: Audio) -> None:
        self.aspect = aspect
        self.reduced_motion = False
        self.seated = SeatedCups()
        self._audio = audio
        self._view = View(Tray.fitting(aspect, 1), pygame.Rect(0, 0, round(600 * aspect), 600), 1.0)
        self._pieces: dict[str, Piece] = {}
        self._secret: dict[str, DieLook] = {}
        self._cups = Cups()
        self._effects: list[Effect] = []
        self._roll: Roll | None = None
        self._handful: Handful | None = None

    @property
    def rect(self) -> pygame.Rect:
        return self._view.rect

    @property
    def rolling(self) -> bool:
        return self._roll is not None and not self._roll.over

    @property
    def animating(self) -> bool:
        """Whether the picture will change by itself."""
        return self.rolling or self.seated.animating or bool(self._effects or self._handful)

    @property
    def faces(self) -> tuple[int, ...]:
        """How the last throw lies, or nothing until it has stopped."""
        return self._roll.faces if self._roll and self._roll.over else ()

    def place(self, rect: pygame.Rect, scale: float) -> None:
        """Say where the tray is drawn. This never touches the physics."""
        view = View(
            self._view.tray, pygame.Rect(rect.topleft, (max(rect.width, 1), max(rect.height, 1))), scale
        )
        if view != self._view:
            self._view = view
            self._effects.clear()
            self._arrange()

    def release(
        self, sides: Sequence[int], seed: int, gesture: Gesture, staying: Sequence[str] = ()
    ) -> Release:
        """Everything that decides a throw among the dice that stay. Nothing changes until `throw`."""
        poses = [self._pieces[name].pose for name in staying if name in self._pieces]
        tray = self._tray_for(len(sides) + len(poses), keeping=bool(poses))
        resting = tuple(carried(pose, self._view.tray, tray) for pose in poses)
        return Release(seed=seed, tray=tray, gesture=gesture, sides=tuple(sides), resting=resting)

    def throw(
        self,
        release: Release,
        looks: Sequence[DieLook],
        staying: Sequence[DieLook] = (),
        shake: Shake | None = None,
    ) -> None:
        """Start the physics. Dice that are neither thrown nor staying fade away."""
        roll = Roll(release, looks, self._audio, shake)
        self._clear_all_but({look.id for look in (*staying, *looks)}, {})
        self.seated.aside = not roll.cup
        if not release.tray.circular:
            self._view = replace(self._view, tray=release.tray)
        self._roll, self._handful = roll, None
        self._secret = {look.id: look for look in (*staying, *looks) if look.hidden}
        known, self._pieces = self._pieces, {}
        obstacles, unplaced = [] if release.tray.circular else list(release.resting), []
        for look in (look for look in staying if not look.hidden):
            pose = next((pose for pose in obstacles if _fits(look, pose)), None)
            if pose is None:
                unplaced.append(look)
            else:
                obstacles.remove(pose)
                before = known.get(look.id, Piece(look, pose, blank=not look.face))
                self._pieces[look.id] = replace(
                    before, look=look, pose=pose, blank=before.blank and not look.face
                )
        self._lay(unplaced, self.rect.center)
        self._arrange()

    def show(self, looks: Sequence[DieLook], exits: Mapping[str, Point] | None = None) -> None:
        """Finish any throw and hold exactly these dice. The others glide to their `exits`, or fade."""
        self._finish_roll()
        before = {name: piece.look for name, piece in self._pieces.items()} | self._secret
        if before == {look.id: look for look in looks}:
            return
        self._clear_all_but({look.id for look in looks}, exits or {})
        uncovered, self._secret = self._secret, {look.id: look for look in looks if look.hidden}
        seen = [look for look in looks if not look.hidden]
        self._pieces = {
            look.id: replace(self._pieces[look.id], look=look) for look in seen if self._lies_as(look)
        }
        self._cups.lift_all_but({look.colour for look in self._secret.values()})
        self._make_room([look for look in seen if look.id not in self._pieces], uncovered)
        self._arrange()
        for look in seen:
            if look.id not in uncovered and _moment(look) != _moment(before.get(look.id)):
                self._celebrate(self._pieces[look.id])

    def linger(self) -> None:
        """Gives the throw in the air its moment."""
        if self._roll and not self.reduced_motion:
            self._roll.decisive = True

    def hold(self, looks: Sequence[DieLook], pos: Point | None) -> None:
        """Carry dice under the pointer; None puts them back."""
        if pos is None or not looks:
            self._handful = None
            return
        self._handful = self._handful or Handful(pos, self._audio)
        self._handful.looks = looks
        self._handful.carry(pos, self._view.scale)

    def update(self, seconds: float) -> None:
        for effect in self._effects:
            effect.age += seconds
        self._effects = [effect for effect in self._effects if effect.progress < 1]
        if self._handful:
            self._handful.update(seconds)
        self.seated.update(math.inf if self.reduced_motion else seconds)
        if self._roll and self.rolling:
            waits = not self._roll.cup and self.seated.in_the_way
            self._roll.advance(0 if waits else seconds)
            if self._roll.over:
                self._land(self._roll)

    def skip(self) -> None:
        """Finish the throw and every flourish at once."""
        self._finish_roll()
        self._effects.clear()
        self.seated.skip()

    def bounds(self, id: str) -> pygame.Rect | None:
        """Where to click on a die at rest. For a hidden die, that is its cup."""
        if disc := self.seated.bounds(id):
            x, y, radius = disc
        elif self.seated.in_the_way:
            return None
        elif id in self._pieces:
            x, y, radius = self._pieces[id].disc(self._view)
        elif id in self._secret:
            x, y, radius = self._cups.disc(self._secret[id].colour, self._view)
        else:
            return None
        return pygame.Rect(x - radius, y - radius, 2 * radius, 2 * radius)

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Draw everything, and return the rectangles to restore before the next frame."""
        view, roll = self._view, self._roll if self.rolling else None
        held = {look.id for look in self._handful.looks} if self._handful else set()
        clear = not self.seated.in_the_way
        resting = [piece for name, piece in self._pieces.items() if clear and name not in held]
        pieces = resting + (roll.in_sight() if roll and clear else [])
        share_tracing(pieces, view)
        shadows = [piece.draw_shadow(surface, view) for piece in pieces]
        touched = [rect for effect in self._effects if effect.beneath_dice for rect in effect.draw(surface)]
        stances = roll.stances() if roll and not self.reduced_motion else {}
        in_hand = self._handful.stances() if self._handful and self.seated.in_use else {}
        moving = {effect.id for effect in self._effects if isinstance(effect, Transfer)}
        touched += self._cups.draw_held(surface, view, stances)
        touched += self.seated.draw(surface, stances | in_hand, moving)
        touched += [
            shadow.union(piece.draw(surface, view)) for piece, shadow in zip(pieces, shadows, strict=True)
        ]
        touched += [rect for piece in resting for rect in piece.draw_tether(surface, view)]
        touched += [rect for piece in resting for rect in piece.draw_badge(surface)]
        touched += [
            rect for effect in self._effects if not effect.beneath_dice for rect in effect.draw(surface)
        ]
        if self._handful and not in_hand:
            touched += self._handful.draw(surface, view)
        return [rect.clip(surface.get_rect()) for rect in touched]

    def _finish_roll(self) -> None:
        if self._roll and self.rolling:
            self._roll.finish()
            self._land(self._roll)

    def _land(self, roll: Roll) -> None:
        self._pieces |= {piece.look.id: piece for piece in roll.pieces}
        self._arrange()

    def _lies_as(self, look: DieLook) -> bool:
        piece = self._pieces.get(look.id)
        if piece is None or not _fits(look, piece.pose):
            return False
        return not piece.blank if look.face else not piece.look.face

    def _tray_for(self, count: int, *, keeping: bool) -> Tray:
        """While dice lie in it the tray only ever grows, which moves them apart."""
        tray, now = Tray.fitting(self.aspect, count), self._view.tray
        if not keeping:
            return tray
        return Tray(max(tray.width, now.width), max(tray.height, now.height))

    def _make_room(self, arriving: Sequence[DieLook], uncovered: Mapping[str, DieLook]) -> None:
        """Lay out new dice: those from under a cup where it stood, and the rest in the middle."""
        if not arriving:
            return
        tray = self._tray_for(len(self._pieces) + len(arriving), keeping=bool(self._pieces))
        for piece in self._pieces.values():
            piece.pose = carried(piece.pose, self._view.tray, tray)
        self._view = replace(self._view, tray=tray)
        groups: dict[Point, list[DieLook]] = {}
        for look in arriving:
            near = self._cups.disc(look.colour, self._view)[:2] if look.id in uncovered else self.rect.center
            groups.setdefault(near, []).append(look)
        for near, group in groups.items():
            self._lay(group, near)

    def _lay(self, looks: Sequence[DieLook], near: Point) -> None:
        places = places_for_dice(
            self._view, len(looks), self._dice_discs() + self._cups.discs(self._view), near
        )
        for look, place in zip(looks, places, strict=True):
            pose = resting_pose(look.sides, look.face or 1, *self._view.spot(*place))
            self._pieces[look.id] = Piece(look, pose, blank=not look.face)

    def _clear_all_but(self, names: set[str], exits: Mapping[str, Point]) -> None:
        homes = self.seated.homes()
        for name in [name for name in self._pieces if name not in names]:
            piece = self._pieces.pop(name)
            if self.reduced_motion or self.seated.in_the_way:
                continue
            (x, y, radius), picture = piece.disc(self._view), piece.snapshot(self._view)
            if home := homes.get(name):
                self._effects.append(Transfer((x, y), name, picture, home[:2], home.radius / radius))
            else:
                self._effects.append(Departure((x, y), picture, exits.get(name)))

    def _dice_discs(self) -> list[Disc]:
        return [piece.disc(self._view) for piece in self._pieces.values()]

    def _arrange(self) -> None:
        """Find places for the cups and badges, round the dice."""
        view, taken = self._view, self._dice_discs()
        hidden = () if self.seated.in_use else self._secret.values()
        self._cups.arrange((look.colour for look in hidden), view, taken)
        taken += self._cups.discs(view)
        radius = max(4, round(min(max(0.32 * view.unit, 22 * view.scale), 30 * view.scale)))
        for piece in self._pieces.values():
            piece.badge_at = None
            if piece.look.face:
                piece.badge_at = Disc(*place_badge(piece.disc(view), radius, view.rect, taken), radius)
                taken.append(piece.badge_at)

    def _celebrate(self, piece: Piece) -> None:
        if face := _moment(piece.look):
            self._audio.play(Sound.MAGIC if face == 20 else Sound.CRACK, 0.7)
            if not self.reduced_motion:
                x, y, radius = piece.disc(self._view)
                self._effects.append((Triumph if face == 20 else Fumble)((x, y), radius))


def _fits(look: DieLook, pose: Pose) -> bool:
    return look.sides == pose.sides and look.face in (0, top_face(pose))


def _moment(look: DieLook | None) -> int:
    """20 or 1 if this die has earned a flourish, and otherwise 0."""
    return look.face if look and look.natural and not look.dropped and look.face in (1, 20) else 0
