"""Short ways to write a contest, and a strategy for every valid one."""

from hypothesis import reject
from hypothesis import strategies as st

from game.setups import make_setup
from rules.abilities import Ability, Skill
from rules.engine.match import Match
from rules.errors import MalformedError
from rules.homebrew.contest import contest_from
from rules.homebrew.reading import read_document
from rules.homebrew.staging import Backdrop, SceneName
from tests.support import hero

ASH, BIRCH, CEDAR = (hero(name) for name in ("Ash", "Birch", "Cedar"))
SCORING = {"roll": "check", "against": 10, "success": {"points": 1}}


def define(*steps, end, **keys):
    return read_document(
        {"format": 1, "name": "Test", "seats": [1, 8], "step": list(steps), "end": end} | keys
    )


def sit(definition, *characters, **settings):
    contest = contest_from(definition)
    return Match(contest, make_setup(contest, characters or (ASH, BIRCH), settings))


def some_of(**keys):
    return st.fixed_dictionaries({}, optional=keys)


_DICE = st.sampled_from(["d4", "2d6", "1d20", "3d6+2", "1d8-9", "10d12"])
_WORDS = st.text(max_size=25) | st.sampled_from(["{name}", "{0.__class__}", "%s", '"\\', "“x”"])
_COINS = st.sampled_from([0, "3 cp", "2.5 gp", 10**9])
_FOLLOWS = some_of(
    points=st.integers(-3, 9) | _DICE | st.sampled_from(["total", "-1d4", 999]),
    strikes=st.integers(-2, 3),
    next=st.sampled_from(["advantage", "disadvantage"]),
    damage=st.integers(0, 30) | _DICE,
    drunkenness=st.integers(0, 4) | st.just("1d4"),
    say=_WORDS,
)
_ABILITIES = st.lists(st.sampled_from([*map(str, Ability)]), min_size=1, max_size=2)
_ROLLS = st.one_of(
    st.fixed_dictionaries({"roll": _DICE}),
    st.fixed_dictionaries(
        {"roll": st.just("check"), "using": st.lists(st.sampled_from([*map(str, Skill)]), max_size=3)}
    ),
    st.fixed_dictionaries({"roll": st.just("save"), "using": _ABILITIES, "poison": st.booleans()}),
    st.fixed_dictionaries(
        {"roll": st.just("attack"), "using": _ABILITIES, "weapon": st.sampled_from(["", "dart"])}
    ),
)


@st.composite
def _steps(draw):
    step = draw(_ROLLS) | draw(some_of(label=_WORDS, success=_FOLLOWS, failure=_FOLLOWS))
    step |= draw(some_of(against=st.integers(0, 40) | st.just("rivals")))
    numbered, opposed = isinstance(step.get("against"), int), step.get("against") == "rivals"
    if step["roll"].isalpha():
        step |= draw(some_of(natural_20=_FOLLOWS, natural_1=_FOLLOWS))
    if numbered:
        step |= draw(some_of(rise=st.integers(-3, 5)))
    if draw(st.booleans()):
        step["bold"] = {"success": draw(_FOLLOWS)} | draw(some_of(failure=_FOLLOWS))
        step["bold"] |= {} if opposed else draw(some_of(against=st.integers(0, 30)))
    if not opposed and draw(st.booleans()):
        step |= {"press_on": True} | draw(some_of(bust_above=st.integers(1, 30)))
        step |= draw(some_of(press_rise=st.integers(-2, 4))) if numbered else {}
    return step


@st.composite
def definitions(draw):
    limits = {"rounds": st.integers(1, 6), "points": st.integers(1, 30), "lead": st.integers(1, 5)}
    end = draw(some_of(**limits, strikes=st.integers(1, 4))) or {"rounds": 2}
    end |= draw(some_of(ties=st.just("draw"), collapse=st.booleans(), last_roll_wins=st.booleans()))
    scores = draw(st.lists(st.integers(1, 20), max_size=3, unique=True))
    prizes = [{"points": score, "coins": draw(_COINS), "thing": draw(_WORDS)} for score in scores]
    keys = draw(some_of(stake=_COINS, fee=_COINS, payout=_COINS, pays=st.sampled_from(["3 to 1", "2 to 7"])))
    keys |= draw(some_of(pitch=_WORDS, scene=st.sampled_from(SceneName), backdrop=st.sampled_from(Backdrop)))
    seats = sorted(draw(st.tuples(st.integers(1, 3), st.integers(1, 8))))
    try:
        return define(
            *draw(st.lists(_steps(), min_size=1, max_size=3)), end=end, prize=prizes, seats=seats, **keys
        )
    except MalformedError as error:
        assert "a prize needs" in str(error)
        reject()
