"""What a hidden hand is worth so far, in words."""

from collections.abc import Sequence

from rules.carnival.pans_gambit import Gambit
from rules.hands import Deal
from rules.tavern.dice_set import DiceSet, best_set, describe_set, highest_three
from rules.tavern.flights import Ante, flights


def worth(deal: Deal, faces: Sequence[int]) -> str:
    if not (held := tuple(faces)):
        return ""
    match deal:
        case Ante():
            flying, largest = flights(held + deal.tower_faces)
            return f"{flying} in flights, largest {largest}" if flying else "No flights yet"
        case DiceSet() if deal.score is best_set:
            return describe_set(best_set(held)).capitalize()
        case DiceSet() if deal.score is highest_three:
            return f"{'–'.join(map(str, highest_three(held)))} high"
        case DiceSet():
            return f"A total of {deal.score(held)[0]}"
        case Gambit():
            return f"A total of {sum(held)}"
    return f"A hand of {max(held)}"


def counting(deal: Deal, faces: Sequence[int]) -> set[int]:
    """The faces that make a set or a flight."""
    if isinstance(deal, Ante):
        faces = [*faces, *deal.tower_faces]
    elif not (isinstance(deal, DiceSet) and deal.score is best_set):
        return set()
    return {face for face in faces if faces.count(face) > 1}
