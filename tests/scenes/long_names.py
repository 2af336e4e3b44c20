"""The smallest window, and a company whose names are all thirty letters long."""

from contextlib import contextmanager

from scenes.rehearsal import rehearsal
from tests.scenes.user import User
from tests.support import hero


@contextmanager
def user_with_long_names(count, npcs=0):
    company = [
        hero(f"Bartholomew Underhill-Smyth {n:02}", npc=n >= count - npcs, str=10, max_hp=40)
        for n in range(count)
    ]
    with rehearsal((1280, 720), company=company) as app:
        app.frame([], 0)
        yield User(app)
