import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.abilities import Ability, Skill
from rules.errors import MalformedError
from rules.homebrew.contest import contest_from
from rules.homebrew.definition import Bold, Consequence, Definition, End, Step
from rules.homebrew.flaws import flaws
from rules.homebrew.reading import read_text
from rules.homebrew.staging import SceneName, scene_for
from tests.rules.homebrew.brewing import ASH, BIRCH, SCORING, define

TEXT = """format = 1
name = "Marl’s Walk"

[[step]]
roll = "save"
using = ["con"]
against = 9

[[step]]
roll = "check"
using = ["sleight_of_hand", "dex"]
against = 12
success = { points = "1d6" }
failure = { points = -1 }
press_on = true

[end]
rounds = 3
"""


def read(text):
    return read_text(text, "walk.toml")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        f"```toml\n{TEXT}```\n".replace("save", "ｓａｖｅ"),
        TEXT.replace('"sleight_of_hand", "dex"', '"Sleight of Hand", "DEX"').replace("con", "Constitution"),
        TEXT.replace('["sleight_of_hand", "dex"]', '"Sleight-of-Hand, Dexterity"'),
        TEXT.replace('= "', "= “").replace('["', "[“").replace(', "', ", “").replace('"', "”"),
        TEXT.replace('"Marl’s Walk"', "‘Marl’s Walk’  # “quoted”"),
        TEXT.replace(" = ", "\u00a0=\u00a0").replace("-1", "–1").replace("true", "True"),
        TEXT.replace("against = 12", 'Against = "DC 12"').replace("[end]", "[End]").replace("1d6", "D6"),
        TEXT.replace("rounds = 3", "rounds = 3.0").replace("press_on = true", 'press-on = "yes"'),
    ],
)
def test_what_people_and_their_programs_write_is_read_as_meant(text):
    assert read(text) == read(TEXT)


def test_curly_quotes_inside_straight_ones_are_kept():
    assert read(TEXT.replace("Marl’s Walk", "The “Walk”").replace('"save"', "“save”")).name == "The “Walk”"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"dex"',
            '"athletcs"',
            ", step 2, using: “athletcs” is not a skill or an ability. Did you mean “athletics”?",
        ),
        ("against = 12", "agianst = 12", ", step 2: there is no key “agianst”. Did you mean “against”?"),
        ("against = 12", "dc = 12", ", step 2: there is no key “dc”. Did you mean “against”?"),
        (
            'points = "1d6"',
            "pionts = 1",
            ", step 2, success: there is no key “pionts”. Did you mean “points”?",
        ),
        ("1d6", "1d7", ", step 2, success.points: “1d7” is not a number, dice or “total”: there is no d7"),
        ("1d6", "11d6", "one roll has 1 to 10 dice"),
        ("1d6", "__import__('os')", "dice are written like 2d6"),
        (
            '"1d6"',
            "1d6",
            ", line 13: “success = { points = 1d6 }” cannot be read. Dice go in quotation marks",
        ),
        ('"save"', "save", ", line 5: “roll = save” cannot be read. Words and dice go in quotation marks."),
        (
            '"save"',
            '"saev"',
            ", step 1, roll: “saev” is neither a d20 test nor dice such as 3d6. Did you mean “save”?",
        ),
        ('["con"]', '["stealth"]', ", step 1, using: only a check takes a skill."),
        (
            "against = 9",
            "against = true",
            ", step 1, against: it must be a whole number from 0 to 200, not “true”.",
        ),
        ("against = 9", "rise = 2", ", step 1, rise: there is no number in “against” to rise."),
        ("against = 12", 'against = "rivals"', ", step 2, press_on: nobody can press on against rivals."),
        ("rounds = 3", "rounds = 201", ", end.rounds: it must be a whole number from 1 to 200, not “201”."),
        ("rounds = 3", "", ", end: give at least one of rounds, points, lead and strikes."),
        (
            "rounds = 3",
            "rounds = 3\nrounds = 4",
            ", line 19: “rounds = 4” cannot be read. That key is given twice.",
        ),
        ("rounds = 3", "rounds = " + "9" * 5000, ": it holds a number with thousands of digits."),
        ("rounds = 3", "rounds = 0x" + "f" * 5000, "not a huge number."),
        ("rounds = 3", "rounds = " + "[" * 5000, ": its brackets are nested too deeply."),
        ("[end]\nrounds = 3", "", ": [end] is missing."),
        ("[end]", '[[step]]\nroll = "d4"\n' * 7 + "[end]", ", step: there must be 1 to 8 of these, not 9."),
        ("[[step]]", "[[steps]]", ": there is no key “steps”. Did you mean “step”?"),
        ("format = 1", "format = 2", ", format: it is in format 2, from a newer Felt & Flagon."),
        ("format = 1", "", ": the line “format = 1” is missing."),
        ("format = 1", "format = 1\nseats = [4, 2]", ", seats: the fewest comes first: [2, 4]."),
        ("format = 1", 'format = 1\nscene = "tug"\nprop = "axe"', ", prop: the scene “tug” has no “axe”."),
        ("format = 1", 'format = 1\nfee = "5 beans"', ", fee: “beans” is not a coin."),
        ("Marl’s Walk", " ", ", name: it must be 1 to 40 characters long."),
        ("format = 1", "format = 1" + "\n#" * 10_000, ": a contest is at most 20,000 characters long."),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(MalformedError, match=r"^walk\.toml") as refusal:
        read(TEXT.replace(old, new))
    assert message in str(refusal.value)


VALUES = [
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "nan",
    "inf",
    "1e400",
    "-0.5",
    "true",
    "1979-05-27",
    '""',
    '"٣"',
    '"\\u0000"',
    "0x" + "f" * 4000,
]
KEYS = [
    *(field.alias or key for key, field in Definition.model_fields.items()),
    *Step.model_fields,
    *(f"bold.{key}" for key in Bold.model_fields),
    *(f"natural_1.{key}" for key in Consequence.model_fields),
    *End.model_fields,
    "based_on",
]


@st.composite
def spoilt(draw):
    lines = TEXT.split("\n")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        key = draw(st.sampled_from([lines[at].partition(" = ")[0], *KEYS]))
        value = draw(st.sampled_from(VALUES))
        lines[at] = draw(
            st.sampled_from([f"{key} = {value}", f"{lines[at]}\n{key} = [{value}]"]) | st.text(max_size=20)
        )
    return "\n".join(lines)


@settings(max_examples=400)
@given(spoilt() | st.text())
def test_any_text_is_read_or_refused_in_one_plain_line(text):
    try:
        assert contest_from(read(text)).rules
    except MalformedError as error:
        message = str(error)
        assert message.startswith("walk.toml")
        assert len(message.splitlines()) == 1 and len(message) < 300
        assert not [
            jargon for jargon in ("Input should", "Value error", "Exceeds the limit") if jargon in message
        ]


@pytest.mark.parametrize(
    ("step", "keys", "staging"),
    [
        ({"roll": "attack", "weapon": "dagger"}, {}, ("targets", "knife")),
        ({"roll": "check", "using": "acrobatics"}, {}, ("balance", "log")),
        ({"roll": "3d6"}, {}, ("table", "dice")),
        ({"roll": "3d6"}, {"prop": "Pig"}, ("track", "pig")),
        ({"roll": "3d6"}, {"scene": "Lift"}, ("lift", "stone")),
    ],
)
def test_the_scene_and_prop_follow_from_what_is_given(step, keys, staging):
    definition = define(step, end={"rounds": 1}, **keys)
    assert (definition.scene, definition.prop) == staging


def test_every_skill_and_ability_has_a_scene():
    assert {scene_for(subject) for subject in (*Skill, *Ability)} == set(SceneName) - {SceneName.TUG}


@pytest.mark.parametrize(
    ("step", "end", "seats", "warning"),
    [
        (SCORING, {"strikes": 3}, 2, "It can never end: nothing gives strikes."),
        ({"roll": "d6", "success": {"points": 1}}, {"lead": 2}, 2, "It can never end"),
        ({"roll": "d6", "success": {"points": 1}}, {"rounds": 2}, 2, "It can never be won"),
        (SCORING | {"roll": "2d6", "against": 13}, {"rounds": 2}, 2, "the roll never comes to 13"),
        (SCORING, {"rounds": 3, "points": 4}, 1, "it takes 4 points, and 3 is the most"),
        (SCORING | {"against": "rivals"}, {"points": 1}, 1, "A lone contestant can never win"),
        (SCORING, {"lead": 2}, 1, "A lone contestant can never win"),
        ({"roll": "d6", "success": {"points": 1}, "press_on": True}, {"rounds": 1}, 2, "Nobody can go bust"),
    ],
)
def test_what_can_never_end_or_be_won_is_warned_about(step, end, seats, warning):
    assert warning in " ".join(flaws(define(step, end=end), seats))


def test_set_up_names_whoever_can_never_succeed():
    contest = contest_from(define(SCORING | {"using": "str", "against": 22}, end={"rounds": 2}))
    strong = BIRCH.changed(abilities={"str": 18})
    assert [each.text for each in contest.notices([ASH, strong], contest.options())] == [
        "Ash can never succeed at step 1."
    ]


def test_set_up_tells_of_a_fee():
    contest = contest_from(define(SCORING, end={"rounds": 2}, fee="5 sp"))
    assert "costs 5 sp each" in contest.notices([ASH, BIRCH], contest.options())[0].text
