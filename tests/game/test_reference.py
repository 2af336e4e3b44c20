from pathlib import Path

from game.reference import contest_reference


def test_the_contest_reference_is_current():
    """`flagon games --markdown > docs/contests.md` brings it up to date."""
    page = Path(__file__).parents[2] / "docs" / "contests.md"
    assert page.read_text(encoding="utf-8") == contest_reference()
