"""Asking the DM what to do with a table that no longer replays."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.campaign.refunds import UnplayableError, refund
from game.window.app import App
from scenes.kit.dialog import Question
from scenes.kit.widgets import Button

_TERMS = "A refund closes it, and returns its stakes and any features spent. Until then, nothing changes."


@contextmanager
def asking_before_a_refund(app: App) -> Iterator[None]:
    def give_back(trouble: UnplayableError) -> None:
        news = refund(app.campaign, trouble)
        app.top.uncovered()
        raise news

    try:
        yield
    except UnplayableError as error:
        trouble = error
        close_it = Button("Refund it", lambda: give_back(trouble), "r", main=True)
        app.push(Question(app, "For the DM", f"{trouble}\n{_TERMS}", close_it, refusal="Keep it for now"))
