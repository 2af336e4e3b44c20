"""The course of a game of Cardinals, which all three variants share."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from rules.abilities import GamingSet, Skill
from rules.cardinals.state import (
    CHANNEL,
    PUSH,
    SKILL_KEYS,
    Bout,
    Channelled,
    Gathered,
    Landed,
    Parried,
    Pushed,
    Side,
    Wounded,
)
from rules.cardinals.wheel import Matchup, matchup
from rules.cardinals.wounds import wound_roll
from rules.character import Character, Line
from rules.duels.dice_with_death import DICE_WITH_DEATH
from rules.engine import (
    Asset,
    Attempt,
    Choose,
    DataTable,
    Effect,
    Option,
    Outcome,
    Play,
    Seat,
    Table,
    Term,
    Write,
    ask,
    bonus_of,
    check,
    confirm,
    dice,
    opposed,
    roll,
    roll_each,
    secret_picks,
)
from rules.engine.attempts import key_of
from rules.engine.sheet import _once_a_sheet

BOARDS: DataTable[tuple[str, ...]] = DataTable(
    "boards", Annotated[tuple[Line, ...], Field(min_length=20, max_length=20)]
)
_PUSHING = "The other is kept for the second half of the round."
_SKILL_OPTIONS = {skill: Option(skill.value, skill.label, key) for skill, key in SKILL_KEYS.items()}


def skill_check(seat: Seat, character: Character, skill: Skill) -> Attempt:
    """Proficiency with Cardinals adds the bonus once, even for an expert."""
    attempt = check(seat, skill, key_of(skill), label=skill.label)
    if not character.training(GamingSet.CARDINALS).rank:
        return attempt
    attempt.plus, attempt.proficient = (Term(character.proficiency, "Cardinals"),), True
    return attempt


@_once_a_sheet
def _skill_bonuses(character: Character) -> Mapping[Skill, int]:
    return {skill: bonus_of(character, skill_check(0, character, skill)) for skill in SKILL_KEYS}


def sides_of(table: Table) -> list[Side]:
    return [
        Side({skill: table.figure(seat, bonus) for skill, bonus in _skill_bonuses(character).items()})
        for seat, character in enumerate(table.characters)
    ]


def play(table: Table, bout: Bout) -> Play[Outcome]:
    warning = f"This game draws blood: each life token lost costs {bout.wound} real HP."
    if bout.wound and (yield from confirm(None, warning, "Call it off", "Play for blood", topic="blood")):
        return Outcome.stopped("They think better of playing for blood.")
    table.ante(bout.stake)
    yield from _find_boards(table)
    opener = yield from _roll_off(table)
    while bout.round < bout.rounds or (_is_level(bout) and bout.round < bout.most_rounds):
        yield from _begin_round(table, bout, opener)
        for phase, attacker in zip("AB", (opener, 1 - opener), strict=True):
            yield from _commit_dice(table, bout, phase, attacker)
            yield from _channel_skills(table, bout, attacker)
            if outcome := (yield from _clash(table, bout, attacker)):
                return outcome
        opener = 1 - opener
    first, second = (side.life for side in bout.sides)
    if first == second:
        return Outcome.draw(f"After {bout.round} rounds, both have {first} life left.")
    winner = int(second > first)
    lives = f"{max(first, second)}–{min(first, second)}"
    return Outcome.win(winner, f"After {bout.round} rounds, {table.name(winner)} has more life, {lives}.")


def _is_level(bout: Bout) -> bool:
    return bout.sides[0].life == bout.sides[1].life


def _find_boards(table: Table) -> Play[None]:
    """Whoever has no Board yet names one or rolls for one, and keeps it."""
    for seat in table.seats:
        name = table.name(seat)
        if table[seat].board or table[seat].npc:
            continue
        prompt = f"{name} needs a Board: an enchanted object to play through."
        hint = "It is only for the story, and changes no roll."
        if (
            yield from confirm(
                seat, prompt, "Name my own", "Roll for one", topic="board", advice=False, hint=hint
            )
        ):
            example = "a grandmother's darning egg"
            board = yield from ask(
                Write(seat, f"What is {name}'s Board?", example, topic="board", advice=example)
            )
            _keep_board(table, seat, board)
    while draws := [dice(seat, "Board", 20) for seat in table.seats if not table[seat].board]:
        for seat, draw in (yield from roll_each(table, draws, "A d20 picks from the twenty Boards.")).items():
            board = table.data(BOARDS)[draw.natural - 1]
            if board == table[1 - seat].board:
                table.tell(f"That Board is taken, so {table.name(seat)} rolls again.")
            else:
                _keep_board(table, seat, board)


def _keep_board(table: Table, seat: Seat, board: str) -> None:
    table.affect(seat, Effect(Asset.BOARD, 1, board))
    table.tell(f"{table.name(seat)}'s Board is {board}.")


def _roll_off(table: Table) -> Play[Seat]:
    rolls = [dice(seat, "roll-off", 20, adjustable=True) for seat in table.seats]
    while (winner := (yield from opposed(table, rolls, "Roll off: the higher attacks first."))) is None:
        table.tell("A tie. Roll again.")
    return winner


def _begin_round(table: Table, bout: Bout, opener: Seat) -> Play[None]:
    bout.round, bout.phase, bout.attacker = bout.round + 1, "A", opener
    _clear_clash(table, bout)
    pairs = [dice(seat, "Cardinal dice", 10, 10) for seat in table.seats]
    thrown = yield from roll_each(table, pairs, f"Round {bout.round}: both throw their Cardinal dice.")
    for seat, result in thrown.items():
        bout.sides[seat].reserve = list(result.dice)
        bout.sides[seat].first = result.dice[0].id
    table.felt, table.sums = [], []
    table.tell(Gathered(f"Round {bout.round}: {table.name(opener)} attacks first."))


def _clear_clash(table: Table, bout: Bout) -> None:
    table.felt = []
    for side in bout.sides:
        side.committed = side.skill = None


def _commit_dice(table: Table, bout: Bout, phase: str, attacker: Seat) -> Play[None]:
    bout.phase, bout.attacker = phase, attacker
    if phase == "B":
        _clear_clash(table, bout)
        for side in bout.sides:
            side.committed = side.reserve.pop()
        table.tell(Pushed(f"Phase B: {table.name(attacker)} attacks, and both use the die they have left."))
        return
    for seat, verb in ((attacker, "attack"), (1 - attacker, "defend")):
        side = bout.sides[seat]
        die, other = side.reserve
        if die.face != other.face:
            options = [Option(each.id, f"Push the {each.face}", str(each.face % 10)) for each in side.reserve]
            prompt = f"{table.name(seat)}, {verb} with which d10? It counts unless your skill is beaten."
            if (yield from ask(Choose(seat, prompt, options, topic=PUSH, hint=_PUSHING))) == other.id:
                die, other = other, die
        side.committed, side.reserve = die, [other]
        table.tell(Pushed(f"{table.name(seat)} {verb}s with the {die.face}.", seat))


def _channel_skills(table: Table, bout: Bout, attacker: Seat) -> Play[None]:
    questions = {
        seat: Choose(
            seat,
            f"{table.name(seat)}, pick a skill to {verb} with.",
            [_SKILL_OPTIONS[skill] for skill in bout.sides[seat].modifiers],
            topic=CHANNEL,
        )
        for seat, verb in ((attacker, "attack"), (1 - attacker, "defend"))
    }
    picks = yield from secret_picks(table, questions, bout.locked)
    attack, defence = Skill(picks[attacker]), Skill(picks[1 - attacker])
    for seat, skill in ((attacker, attack), (1 - attacker, defence)):
        bout.sides[seat].skill = skill
        del bout.sides[seat].modifiers[skill]
    bout.locked, table.sums = [], []
    table.tell(Channelled(_why(table, attacker, attack, defence)))


def _why(table: Table, attacker: Seat, attack: Skill, defence: Skill) -> str:
    clash = matchup(attack.ability, defence.ability)
    if clash is Matchup.NORMAL:
        return f"{attack.label} and {defence.label} are both {attack.ability.short}, so both d10s count."
    seat, won, lost = (
        (attacker, attack, defence) if clash is Matchup.EFFECTIVE else (1 - attacker, defence, attack)
    )
    beats = f"{won.label} ({won.ability.short}) beats {lost.label} ({lost.ability.short})"
    return f"{beats}, so only {table.name(seat)}'s d10 counts."


def _clash(table: Table, bout: Bout, attacker: Seat) -> Play[Outcome | None]:
    defender, clash, checks = 1 - attacker, bout.matchup, []
    picks = [side.skill for side in bout.sides if side.skill]
    for seat, side in enumerate(bout.sides):
        assert clash and side.skill and side.committed
        checks.append(attempt := skill_check(seat, table[seat], side.skill).marked(()))
        if clash.counts_die(seat == attacker):
            attempt.plus += (Term(side.committed.face, "committed"),)
    results = yield from roll_each(table, checks, f"The clash! A tie goes to {table.name(defender)}.")
    attack, defence = results[attacker].total, results[defender].total
    name, side = table.name(defender), bout.sides[defender]
    why = _why(table, attacker, picks[attacker], picks[defender])
    if attack <= defence:
        bout.last_clash = why, (how := f"{name} holds{table.aloud(f', {defence} against {attack}')}.")
        table.tell(Parried(how, defender))
        return None
    side.life -= 1
    figures = table.aloud(f", {attack} against {defence}")
    bout.last_clash = why, (how := f"It lands{figures}: {name} loses a life token.")
    table.tell(Landed(how, defender))
    if bout.wound:
        yield from _bleed(table, bout.wound, defender)
        if not table[defender].hp:
            reason = f"{name} drops to 0 HP, and Death draws up a chair."
            return Outcome((attacker,), reason, sequel=(DICE_WITH_DEATH.id, defender))
    if side.life:
        return None
    return Outcome.win(attacker, f"{table.name(attacker)} breaks the last life token in round {bout.round}.")


def _bleed(table: Table, wound: str, seat: Seat) -> Play[None]:
    name = table.name(seat)
    damage = yield from roll(table, wound_roll(seat, wound), f"The Board drinks: {name} rolls for the wound.")
    lost = -table.affect(seat, Effect(Asset.HP, -max(0, damage.total)))
    table.tell(Wounded(f"{name} loses {lost} HP, and has {table[seat].hp} left.", seat, hp=lost))
