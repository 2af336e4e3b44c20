import json

import typer
from typer.testing import CliRunner

from game.cli.commands import cli
from game.cli.roll import fairness, roll
from game.dice import throw_undrawn


def run(command, arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, arguments.split())


def test_roll_repeats_with_a_seed_and_prints_the_same_throws_either_way():
    throws = json.loads(run(roll, "2d6+1d20-2 --times 3 --seed 7 --json").stdout)["throws"]
    lines = run(roll, "2d6+1d20-2 --times 3 --seed 7").stdout.splitlines()
    assert len(set(lines)) == 3
    for throw, line in zip(throws, lines, strict=True):
        a, b, c = throw["faces"]
        assert line == f"{a} + {b} + {c} - 2 bonus = {a + b + c - 2}"
        assert 0.5 < throw["rest_s"] < 4
        assert throw["tilt_deg"] < 1


def test_roll_bounds_the_number_of_throws():
    assert [run(roll, f"d6 --times {times}").exit_code for times in (0, 100_001)] == [2, 2]


def test_fairness_gives_no_p_value_on_too_few_throws():
    report = json.loads(run(fairness, "--throws 4 --soak 1 --seed 1 --json").stdout)
    assert {trial["p"] for trial in report["trials"]} == {None}
    assert (report["soak"]["throws"], report["passed"]) == (1, True)


def test_fairness_fails_loaded_dice(monkeypatch):
    monkeypatch.setattr("game.dice.throw.top_face", lambda pose: 1)
    result = run(fairness, "--throws 40 --soak 0 --seed 1")
    assert result.exit_code == 1
    assert "d6 is uneven" in result.stdout


def test_roll_needs_no_quotes():
    typed = "roll 1d20 + 5 adv -1d4 - 1 --seed 2 --times 5 --json"
    result = CliRunner().invoke(cli, typed.split())
    throws = json.loads(result.stdout)["throws"]
    assert len(throws) == 5
    for throw in throws:
        first, second, d4 = throw["faces"]
        assert throw["total"] == max(first, second) + 5 - d4 - 1
        assert [die["kept"] for die in throw["dice"]] == [first >= second, first < second, True]


def test_roll_does_not_take_a_mistyped_option_for_dice():
    assert "no option --tims" in str(CliRunner().invoke(cli, ["roll", "2d6", "--tims", "3"]).exception)


def test_exploding_dice_are_the_faces_of_real_throws_among_those_that_lie(monkeypatch):
    throws = []

    def watched(*arguments, **named):
        throws.append(throw_undrawn(*arguments, **named))
        return throws[-1]

    monkeypatch.setattr("game.dice.throw_undrawn", watched)
    [result] = json.loads(run(roll, "12d4! --seed 1 --json").stdout)["throws"]
    assert result["faces"] == [face for throw in throws for face in throw.faces]
    assert len(result["faces"]) == 12 + result["faces"].count(4) > 12
    assert throws[1].release.resting == throws[0].poses
