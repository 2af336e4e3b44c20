import pytest
from PIL import Image

from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.shelf import open_current
from game.campaign.sitting import Sitting
from game.cli.recap import recap as recap_command
from game.settings import Settings
from rules.engine import Asset, Effect
from rules.engine.journal import Adjust, Pledge, Stop
from rules.errors import UserError
from rules.registry import CONTESTS
from scenes.ledger.poses import person_for
from tests.scenes.long_names import user_with_long_names
from tests.scenes.user import text_faults
from tests.support import hero


def wrestle(campaign, seats=(1, 2), *entries):
    table = Sitting.begin(campaign, CONTESTS["arm-wrestling"], seats, {"stake": 1234})
    for entry in (*entries, Stop(0)):
        table.add(entry)


@pytest.mark.parametrize("count", [1, 4, 12, 15])
def test_any_company_fits_on_the_page_and_only_names_are_shortened(count):
    with user_with_long_names(count) as user:
        user.app.campaign.adjust(1, Effect(Asset.SOUVENIR, 1, "a whistle"), "A gift")
        for key in range(1, count):
            drink = Adjust(1, Effect(Asset.DRUNKENNESS, 4))
            wrestle(user.app.campaign, (key, key + 1), Pledge(1, "my horse"), drink)
        user.press("l", "4")
        assert ("3 more out of the picture" in user.words) == (count == 15)
        for _ in range(3):
            assert not text_faults(user.app, lambda text: "Barth" in text or "Under" in text)
            user.press("page down")


def test_faces_suit_the_night(campaign):
    wrestle(campaign, (1, 2), Pledge(1, "my horse"))
    wrestle(campaign, (3, 1), Adjust(0, Effect(Asset.DRUNKENNESS, 4)))
    people = {each.character_id: person_for(each, (0, 0, 0)) for each in Recap.of(Evening(campaign)).takings}
    assert [people[key].expression for key in (1, 2, 3)] == ["delighted", "dismayed", "asleep"]
    assert [people[key].drunk for key in (1, 2, 3)] == [False, False, True]


def test_the_ledger_and_the_command_save_the_same_picture(user, tmp_path, capsys):
    game = open_current(Settings.load())
    for campaign in (user.app.campaign, game):
        seats = [campaign.enrol(hero(name, colour=n)) for n, name in enumerate(("<svg>&", "{0} %s"))]
        wrestle(campaign, seats, Pledge(1, "my horse"))
    user.press("l", "p")
    user.app.top.field.set(str(tmp_path / "screen.png"))
    user.press("return")
    recap_command(picture=tmp_path / "command.png")
    game.close()
    with Image.open(tmp_path / "screen.png") as first, Image.open(tmp_path / "command.png") as second:
        assert (first.format, first.width) == ("PNG", 1920)
        assert len(set(first.resize((96, 96)).tobytes())) > 200
        assert first.tobytes() == second.tobytes()
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "cause"), [("night.png", "Nobody has played"), ("c.flagon", r"ends in \.png")]
)
def test_a_picture_that_cannot_be_made_leaves_the_file_alone(tmp_path, name, cause):
    (tmp_path / name).write_text("precious")
    with pytest.raises(UserError, match=cause):
        recap_command(picture=tmp_path / name)
    assert (tmp_path / name).read_text() == "precious"
