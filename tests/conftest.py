import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real campaign."""
    monkeypatch.setenv("FLAGON_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def app():
    """The game at its hall, in a small window, with the sample company."""
    from scenes.rehearsal import rehearsal

    with rehearsal((960, 540)) as app:
        app.frame([], 0)
        yield app


@pytest.fixture
def user(app):
    from tests.scenes.user import User

    return User(app)


@pytest.fixture
def campaign(tmp_path):
    """Brute, Sharp and Yeoman, with ids 1 to 3."""
    from game.campaign.campaign import Campaign
    from tests.support import BRUTE, SHARP, YEOMAN

    campaign = Campaign.open(tmp_path / "test.flagon", founders=[BRUTE, SHARP, YEOMAN])
    yield campaign
    campaign.close()


@pytest.fixture
def first_edition(monkeypatch):
    """New tables begin as the first release began them."""
    monkeypatch.setattr("rules.engine.editions.LATEST", 1)
