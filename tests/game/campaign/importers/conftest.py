import pytest

from game.campaign.importers import read_characters
from rules.errors import MalformedError
from tests.game.campaign.importers.sample_files import as_bytes


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Imports bytes, text or JSON from a file whose name gives no hint of its format."""
    path = tmp_path_factory.mktemp("import") / "party.dat"

    def read(content):
        path.write_bytes(as_bytes(content))
        return read_characters(path)

    return read


@pytest.fixture
def sheet(read):
    return lambda content: read(content)[0].character


@pytest.fixture
def refusal(read):
    def refusal(content):
        with pytest.raises(MalformedError, match=r"^party\.dat: ") as caught:
            read(content)
        return str(caught.value)

    return refusal
