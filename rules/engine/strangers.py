"""What is left of a sheet once the DM's secrets, and other people's, are taken off it."""

from rules.character import Character, Temperament
from rules.engine.pieces import DM, Seat, Viewer

_PLAIN_TO_SEE = (
    *("name", "class_name", "npc", "colour", "emblem", "portrait", "dice_style", "looks"),
    *("max_hp", "hp_lost", "drunkenness", "board", "instruments", "games", "weapons", "influences", "things"),
)


class Stranger(Character):
    """An NPC behind the screen. Its scores and purse are blanks, and are not to be shown."""

    @classmethod
    def of(cls, character: Character) -> "Stranger":
        return _BLANK.model_copy(update={name: getattr(character, name) for name in _PLAIN_TO_SEE})


_BLANK = Stranger(name="A stranger")


def as_seen(character: Character, seat: Seat, viewer: Viewer, screened: bool) -> Character:
    if viewer in (DM, seat):
        return character
    if any(each.unseen for each in character.influences):
        known = tuple(each.model_copy(update={"name": each.label}) for each in character.influences)
        character = character.model_copy(update={"influences": known})
    if character.npc and screened:
        return Stranger.of(character)
    if character.temperament is not Temperament.CAUTIOUS:
        return character.model_copy(update={"temperament": Temperament.CAUTIOUS})
    return character
