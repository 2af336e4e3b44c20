"""A head, three-quarters on and facing right, about its own centre. Every ancestry has the same crown."""

from collections.abc import Sequence
from typing import Literal

from rules.people.looks import Appearance
from scenes.cast._parts import group, part, part_if_any
from scenes.cast._wardrobe import wardrobe
from scenes.kit.geometry import Box

Expression = Literal["calm", "intent", "straining", "smug", "dismayed", "delighted", "drunk", "asleep"]
FRAME = Box(-130, -160, 260, 310)

_SKULLS = {"masculine": "square", "androgynous": "soft", "feminine": "fine"}
_BROWS = {"masculine": 5.5, "androgynous": 4, "feminine": 3}
_WORN = ("eyepatch", "spectacles", "monocle", "earring")
_WORN_OVER_HAIR = ("none", "circlet", "coronet", "goggles", "antlers")
_WORN_OVER_EARS = ("hood", "visored_helm")
_BELOW_THE_BRIM = '<clipPath id="brim"><path d="M-130-28H130V150H-130z"/></clipPath>'
_INSIDE_THE_HOOD = '<clipPath id="brim"><path d="M-46-44H52V150H-46z"/></clipPath>'


def behind(looks: Appearance) -> str:
    """What hangs behind the shoulders."""
    hair = "" if looks.headwear in _WORN_OVER_EARS else part_if_any(f"hair-{looks.hair}-back")
    return _under_the_hat(looks, hair) + part_if_any(f"hat-{looks.headwear}-back")


def head(looks: Appearance, expression: Expression, stains: Sequence[str]) -> str:
    body, covered = wardrobe().bodies[looks.ancestry], looks.headwear in _WORN_OVER_EARS
    skull = body.skull or ("round" if looks.build == "stout" else _SKULLS[looks.features])
    ears = part(body.ears and f"ears-{body.ears}")
    stick_out, far_ear = body.ears not in ("round", ""), part_if_any(f"ears-{body.ears}-far")
    worn = [part(f"mark-{mark}") for mark in looks.marks if mark in _WORN]
    on_the_skin = [part(f"mark-{mark}") for mark in looks.marks if mark not in _WORN]
    return "".join(
        [
            far_ear,
            part(f"skull-{skull}"),
            "" if covered or stick_out else ears,
            part(body.pattern),
            part_if_any(f"age-{looks.age.partition('_')[0]}"),
            part("cheeks") + part("flush") * (expression in ("drunk", "straining") and "flush" not in stains),
            *on_the_skin,
            *map(part, stains),
            _face(looks, expression),
            _under_the_hat(looks, part(f"hair-{looks.hair}")),
            _brows(looks, expression),
            *worn,
            part_if_any(f"hat-{looks.headwear}"),
            ears * stick_out,
            part(body.crest),
        ]
    )


def _face(looks: Appearance, expression: Expression) -> str:
    body, feminine = wardrobe().bodies[looks.ancestry], looks.features == "feminine"
    x, y, width = body.mouth
    lips = part("lips") * (feminine and width == 1 and expression in ("calm", "intent", "smug"))
    moustache = (
        "moustache-full" if looks.beard in ("short", "long", "plaited") else f"beard-{looks.beard}-over"
    )
    return "".join(
        [
            group(part_if_any(f"beard-{looks.beard}"), transform=f"scale({body.jaw} {(1 + body.jaw) / 2})"),
            group(lips, part(f"mouth-{expression}"), transform=f"translate({x} {y}) scale({width} 1)"),
            group(part_if_any(moustache), transform=f"translate({x - 10} {y - 35})"),
            part(body.teeth),
            part(f"eyes-{expression}") + part("lashes") * feminine,
            part(f"nose-{body.nose or ('small' if feminine else 'straight')}"),
        ]
    )


def _brows(looks: Appearance, expression: Expression) -> str:
    paint = "skin-line" if looks.hair == "bald" and looks.beard == "none" else "hair-dark"
    return group(part(f"brows-{expression}"), stroke=f"url(#{paint})", stroke_width=_BROWS[looks.features])


def _under_the_hat(looks: Appearance, hair: str) -> str:
    if looks.headwear in _WORN_OVER_HAIR or not hair:
        return hair
    clip = _INSIDE_THE_HOOD if looks.headwear in _WORN_OVER_EARS else _BELOW_THE_BRIM
    return clip + group(hair, clip_path="url(#brim)")
