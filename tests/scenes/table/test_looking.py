"""The private moment at the real table screen."""

from random import Random

import pygame
import pytest

from rules.engine import Bet, Roll
from rules.engine.journal import Accepted
from rules.engine.pieces import PUBLIC
from rules.engine.presses import presses_for
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.bench.presses import press_through
from scenes.rehearsal import rehearsal, sit_down
from scenes.table.caught import CaughtScene
from tests.scenes.long_names import user_with_long_names
from tests.scenes.table.test_secrets import CLUMSY, DEFT, NPC, Player
from tests.scenes.user import text_faults

GAMES = ["peaks", "twins", "three-dragon-ante", "playing-cards", "pans-gambit", "dragonchess"]


class Looker(Player):
    def tap(self, *keys):
        """Unhurriedly, and then waits for whatever goes by itself."""
        for key in keys:
            self.app.clock += 1
            self.play(key)
            while self.table.host.screen.goes_by_itself():
                self.wait(1)
                self.settle()

    @property
    def viewer(self):
        return self.table.host.screen.viewer


@pytest.fixture
def player(request):
    with rehearsal((640, 360), company=getattr(request, "param", [DEFT, CLUMSY])) as app:
        yield Looker(app)


@pytest.fixture
def called(player):
    player.sit("twins")
    player.tap("space")
    return player


def test_a_look_shows_the_hand_and_the_offer_and_the_bet_ends_it(called):
    assert "Deft, come and look" in called.words
    assert "extra die" not in called.words
    called.tap("space")
    assert (called.viewer, "Cheat: slip in an extra die" in called.words) == (0, True)
    called.tap("a")
    assert (called.viewer, "Nobody noticed" in called.words) == (0, True)
    called.tap("space")
    assert (called.viewer, "Clumsy, come and look" in called.words) == (PUBLIC, True)


def test_letting_go_of_a_held_look_hides_it_and_leaves_the_bet(called):
    called.app.clock += 1
    called.hold("space")
    called.wait(1)
    assert called.viewer == 0
    called.release("space")
    assert (called.viewer, "Deft, check or bet" in called.words) == (PUBLIC, True)
    assert len(called.match.journal) == 1


def test_drumming_on_space_never_shows_the_next_hand(called):
    called.tap("space", "space")
    called.wait(0.2)
    called.press("space")
    assert (called.viewer, "Not so fast" in called.words) == (PUBLIC, True)


@pytest.mark.parametrize("keys", [("space", "space"), ("space", "a", "space")], ids=["honest", "crooked"])
def test_undoing_past_a_look_asks_the_dm_whoever_cheated(called, keys):
    called.tap(*keys, "backspace")
    assert "Deft, come and look" in called.words
    called.tap("backspace")
    assert "have been seen" in called.words


def test_a_look_is_made_by_mouse_or_waived(called):
    for label in ("Look", "Cheat: slip in", "Check", "Skip", "Play blind"):
        called.app.clock += 1
        called.click(label)
    assert "Clumsy, check or bet" in called.words
    assert called.match.journal[1] == Accepted("cheat")


@pytest.mark.parametrize(
    "player", [[CLUMSY, DEFT.changed(skill_bonuses={"perception": 30}, npc=True)]], indirect=True
)
def test_a_cheat_who_is_noticed_loses_the_curtain(called):
    called.tap("space", "a")
    called.wait(2)
    assert isinstance(called.app.top, CaughtScene)
    assert called.viewer == PUBLIC


@pytest.mark.parametrize("player", [[NPC, CLUMSY]], indirect=True)
@pytest.mark.parametrize("by_hand", [False, True])
def test_an_npcs_secret_choices_need_no_click_unless_the_dm_wants_them(player, by_hand):
    player.app.settings.npc_secrets = by_hand
    player.sit("three-dragon-ante", betting="off")
    player.tap("space")
    assert f"{'Shark' if by_hand else 'Clumsy'}, come and look" in player.words


@pytest.mark.parametrize("player", [[NPC, CLUMSY]], indirect=True)
def test_automatic_play_is_remembered(player):
    player.sit("peaks")
    player.tap("f3")
    player.table.leave()
    player.sit("darts-20s")
    assert "NPCs: automatic" in player.words


def test_open_hands_call_nobody_up_and_still_offer_the_trick(player):
    player.app.settings.open_hands = True
    player.sit("twins")
    player.tap("space")
    assert "come and look" not in player.words
    assert "Cheat: slip in an extra die" in player.words


def test_real_cups_are_typed_at_the_showdown(player):
    player.sit("playing-cards", real_cups="on", rounds=1)
    assert "Under your own cups: d20" in player.words
    player.tap("space", "space", "space", "space")
    player.type("7")
    player.press("tab")
    player.type("18")
    player.tap("return")
    assert player.match.outcome.reason == "Clumsy wins with a hand of 18."


def test_a_rematch_passes_the_deal(called):
    called.tap("n", "f")
    called.tap("space")
    assert called.app.top.host.playback.view.state.dealer == 0


def as_the_room_sees_it(game, throws, cheating):
    """Every frame, sound and line of the log outside the looks, short of a showdown; and the hidden state."""
    with rehearsal((480, 270), company=[DEFT, DEFT.changed(name="Other")]) as app:
        player, seen = Looker(app), []
        player.sit(game)
        app.rng.seed(throws)
        app.audio.play = lambda *sound: seen.append(sound)
        host = player.table.host
        while (request := player.match.request) and player.match.throws < 3 and not player.match.outcome:
            if host.screen.called():
                seen.append(player.screen)
                host.look()
                if cheating and request.offers:
                    host.accept(request.offers[0].key)
                    cheating = False
                host.peek(None)
                seen.append(player.screen)
            if not isinstance(request, Roll):
                host.decide(request.call if isinstance(request, Bet) else player.match.request.passive())
            elif request.dice[0].private_to is None:
                player.roll(*[1] * len(request.dice))
            else:
                host.throw()
            while host.busy and not player.match.outcome:
                player.table.advance(0.1)
                player.table.advance(0.1)
                seen.append(None if player.match.outcome else player.screen)
            if game == "three-dragon-ante" and not isinstance(request, Roll) and request.secret:
                break  # the gambit's winner is named next
        if not player.match.outcome:
            host.undo()
            player.settle()
            seen += [player.screen, player.match.log(), host.table.can_undo]
        return seen, [type(entry) for entry in player.match.journal], repr(player.match.state)


@pytest.mark.parametrize("game", ["peaks", "twins", "three-dragon-ante", "pans-gambit"])
def test_the_room_sees_and_hears_the_same_whatever_is_hidden_and_whoever_cheats(game):
    honest, honest_steps, honest_state = as_the_room_sees_it(game, 1, cheating=False)
    crooked, crooked_steps, crooked_state = as_the_room_sees_it(game, 2, cheating=True)
    assert Accepted in crooked_steps and Accepted not in honest_steps
    assert honest_state != crooked_state
    assert len(honest) > 10
    assert honest == crooked


@pytest.mark.parametrize("game", GAMES)
def test_the_length_shown_at_set_up_counts_the_presses_that_the_screen_takes(game):
    with rehearsal((480, 270), company=[DEFT, NPC, CLUMSY]) as app:
        table = sit_down(app, CONTESTS[game], min(3, CONTESTS[game].seats[1]))
        pressed, match = press_through(app, table), table.host.sitting.match
    again, counted = type(match)(match.contest, match.setup), 0
    for entry in match.journal:
        counted += 0 if isinstance(entry, Accepted) else presses_for(again)
        again.add(entry)
    assert counted == pressed > 5


@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_clipped_in_any_look(game):
    with user_with_long_names(8) as user:
        app, rng, looks = user.app, Random(1), 0
        table = sit_down(app, CONTESTS[game], CONTESTS[game].seats[1])
        app.settings.npc_secrets = True
        while not table.host.table.finished and looks < 14:
            table.host.rest()
            if table.host.screen.called():
                looks += 1
                for act in (table.host.look, lambda: None):
                    app.frame([pygame.event.Event(pygame.WINDOWEXPOSED)], 0)
                    assert not text_faults(
                        app, lambda text: any(c.name[:3] in text for c in table.host.table.characters)
                    )
                    act()
                table.host.peek(None)
            sitting = table.host.sitting
            sitting.add(next_entry(sitting.match, rng))
        assert looks
