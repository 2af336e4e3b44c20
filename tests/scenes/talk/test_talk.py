import pytest

from game.presets import npc_presets, regulars
from rules.character import Temperament
from rules.engine.journal import Stop
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, rehearsal, sit_down
from scenes.talk.patter import LONGEST_LINE
from scenes.talk.script import Occasion, script

NPCS = [*regulars(), *(preset.character for preset in npc_presets())]


def darts(app):
    return sit_down(app, CONTESTS["darts-20s"], 2)


@pytest.mark.parametrize("npc", NPCS, ids=lambda npc: npc.name)
def test_everyone_who_ships_has_a_voice_and_a_line_for_every_occasion(npc):
    assert npc.class_name.casefold() in script().sorts
    for occasion in Occasion:
        lines = [line for each in script().lines_for(npc, occasion, screened=False) for line in each]
        assert len(lines) >= 6 and any("{" not in line for line in lines)


def test_no_line_tells_who_is_crooked_or_what_is_behind_the_screen():
    def lines(temper, screened):
        return script().lines_for(NPCS[0].changed(temperament=temper), Occasion.WON, screened=screened)

    bold, cautious = lines(Temperament.BOLD, False), lines(Temperament.CAUTIOUS, False)
    assert bold != cautious and lines(Temperament.CROOKED, False) in (bold, cautious)
    assert len({repr(lines(temper, True)) for temper in Temperament}) == 1


def test_a_greeting_shows_and_goes_without_holding_up_play(app, user):
    host = darts(app).host
    words = host.patter.remark.words
    assert words in user.words and not host.busy
    user.wait(8)
    assert words not in user.words


@pytest.mark.parametrize(("winner", "result", "memory"), [(0, "lost", "grudge"), (1, "won", "gloat")])
def test_they_remember_how_it_went(app, winner, result, memory):
    table = darts(app)
    table.host.add(Stop(winner))
    table.host.skip()
    assert table.host.patter.remark.occasion == result
    table.leave()
    assert darts(app).host.patter.remark.occasion == memory


def test_twenty_tables_with_one_npc_repeat_no_line(app):
    said = []
    for game in range(20):
        table = darts(app)
        said.append(table.host.patter.remark.words)
        table.host.add(Stop(game % 2))
        table.host.skip()
        said.append(table.host.patter.remark.words)
        table.leave()
    assert len(set(said)) == len(said)


def test_talk_changes_no_die():
    def log(talk):
        with rehearsal((640, 360)) as app:
            app.prefer(npc_talk=talk)
            play_steps(table := darts(app), 500)
            assert bool(table.host.patter.remark) == talk
            return table.host.screen.seen.log()

    assert log(True) == log(False)


def test_the_dm_types_a_line_even_with_talk_off(app, user):
    app.prefer(npc_talk=False)
    table = darts(app)
    user.press("f8")
    user.type("x" * (LONGEST_LINE + 1))
    user.press("return")
    assert "A bubble holds 90 characters, and that is 91." in user.words
    user.press("escape", "f8")
    user.type("Pay up, {rival} <b>")
    user.press("return")
    assert app.top is table and "Pay up, {rival} <b>" in user.words
