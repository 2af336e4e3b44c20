import pytest
from typer.testing import CliRunner

from game.campaign import arrivals
from game.campaign.importers import read_characters
from game.campaign.shelf import characters_at_home
from game.cli.main import cli
from rules.errors import UserError


@pytest.fixture
def run(tmp_path):
    def run(*texts, flags=()):
        paths = [tmp_path / f"{number}.csv" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return CliRunner().invoke(cli, ["import", *flags, *map(str, paths)], catch_exceptions=False).output

    return run


def called(name):
    return [(each.level, each.purse_cp) for each in characters_at_home() if each.name == name]


def test_several_files_go_in_together(run):
    assert "2 added, 0 updated" in run("Name,Level,Gold\nAnn,3,10", '{"name": "[b]Ζωή"}')
    assert (called("Ann"), called("[b]Ζωή")) == ([(3, 1000)], [(1, 0)])


def test_one_bad_file_stops_them_all(run):
    with pytest.raises(UserError, match=r"1\.csv: row 2"):
        run("Name,Level\nAnn,3", "Name,Level\nBob,tall")
    assert called("Ann") == []


def test_the_purse_stays_unless_the_flag_takes_it(run):
    run("Name,Level,Gold\nAnn,3,10")
    assert "stays at 10 gp; --take-purse would make it 7 gp" in run("Name,Level,Gold\nANN,4,7")
    assert called("Ann") == [(4, 1000)]
    assert "went from 10 gp to 7 gp" in run("Name,Gold\nAnn,7", flags=["--take-purse"])
    assert "stays at 7 gp." in run("Name,Level\nAnn,5", flags=["--take-purse"])
    assert called("Ann") == [(5, 700)]


def test_a_later_file_updates_an_earlier_one(run):
    assert "1 added, 1 updated" in run("Name,Level\nAnn,3", "Name,Level\nAnn,6")
    assert called("Ann") == [(6, 0)]


def test_a_failure_part_of_the_way_stores_nobody(campaign, tmp_path):
    def refuse(imported):
        raise UserError("The disk is full.")

    (tmp_path / "list.csv").write_text("Name,Level\nAnn,3\nBrute,9")
    with pytest.raises(UserError, match="disk"):
        arrivals.bring_in(campaign, read_characters(tmp_path / "list.csv"), refuse)
    assert campaign.roster.find("Ann") is None


def test_a_doubtful_encoding_is_named_by_an_option(tmp_path):
    (path := tmp_path / "party.csv").write_bytes("Name\nJiří".encode("cp1250"))
    assert "--encoding" in str(CliRunner().invoke(cli, ["import", str(path)]).exception)
    assert called("Jiří") == []
    for command in ("sheet", "import"):
        assert "Jiří" in CliRunner().invoke(cli, [command, str(path), "--encoding", "cp1250"]).output
    assert called("Jiří") == [(1, 0)]


def test_the_tab_that_was_read_is_named_and_another_can_be_chosen(run):
    lists = "Name,Class\nAnn,Bard\n\nMonsters\nName,CR\nRat,2"
    assert "--tab chooses another: “Monsters”" in run(lists)
    assert called("Rat") == []
    run(lists, flags=["--tab", "monsters"])
    assert called("Rat") == [(2, 0)]
