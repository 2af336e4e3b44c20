import json

from game.cli.sheet import sheet


def test_json_gives_every_total(tmp_path, capsys):
    file = tmp_path / "ann.json"
    file.write_text(
        '{"name": "Ann", "level": 5, "abilities": {"dex": 16}, "skills": {"stealth": "expertise"}}'
    )
    sheet(file, as_json=True)
    [ann] = json.loads(capsys.readouterr().out)
    skills = ann.pop("skills")
    assert (len(skills), skills["stealth"], skills["sleight_of_hand"]) == (18, 9, 3)
    assert ann == {
        "name": "Ann",
        "level": 5,
        "proficiency_bonus": 3,
        "abilities": {"str": 10, "dex": 16, "con": 10, "int": 10, "wis": 10, "cha": 10},
        "max_hp": 10,
        "armor_class": 10,
        "purse_cp": 0,
    }


def test_names_are_printed_as_text(tmp_path, capsys):
    file = tmp_path / "party.csv"
    file.write_text("Name,[/red]\n[bold]Ann[/x] :smile:,1\n")
    sheet(file)
    printed = capsys.readouterr().out
    assert "[bold]Ann[/x] :smile:" in printed
    assert "[/red]" in printed
