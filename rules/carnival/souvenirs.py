"""The useless prize that any carnival winner may take home."""

from rules.engine import (
    Asset,
    DataTable,
    Effect,
    HouseRule,
    Play,
    Seat,
    Table,
    Write,
    ask,
    confirm,
    dice,
    roll,
)

SOUVENIRS: DataTable[tuple[str, ...]] = DataTable("souvenirs", tuple[str, ...])
SOUVENIR_RULE = HouseRule("A winner may take home one of our forty souvenirs, none of which is of any use.")


def souvenir(table: Table, seat: Seat) -> Play[None]:
    name = table.name(seat)
    if (
        yield from confirm(
            None,
            f"A souvenir for {name}!",
            "The DM names it",
            "Draw from the shelves",
            topic="souvenir",
            hint="Let the dice pick a keepsake, or type one of your own.",
        )
    ):
        prize = yield from ask(Write(None, f"What does {name} win?", "a paper rosette", topic="souvenir"))
    else:
        draw = yield from roll(
            table, dice(seat, "souvenir", 4, 10), "The d4 picks the shelf, the d10 the prize."
        )
        shelf, place = draw.faces
        prize = table.data(SOUVENIRS)[(shelf - 1) * 10 + place - 1]
    table.affect(seat, Effect(Asset.SOUVENIR, 1, prize))
    table.tell(f"{name} takes home {prize}.")
