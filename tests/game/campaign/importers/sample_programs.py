"""One invented innkeeper and one invented player, as each program would write them."""

import json
import re

SCORES = {"str": 15, "dex": 8, "con": 14, "int": 11, "wis": 13, "cha": 17}
LONG = dict(
    zip(
        ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
        SCORES.values(),
        strict=True,
    )
)


def tags(values):
    return "".join(f"<{tag}>{value}</{tag}>" for tag, value in values.items())


def attribs(**values):
    return [
        {"name": name, "current": 1 if name == "hp" else value, "max": value}
        for name, value in values.items()
    ]


_GROUNDS_SCORES = tags({name: tags({"score": score}) for name, score in LONG.items()})
_INITIATIVE = {
    "Name": "Mother Quill",
    "HP": {"Value": 58, "Notes": "(9d8+18)"},
    "AC": {"Value": 12},
    "Abilities": {name.title(): score for name, score in SCORES.items()},
    "Saves": [{"Name": "Con", "Modifier": 5}],
    "Skills": [{"Name": "Sleight of Hand", "Modifier": 2}, {"Name": "Insight", "Modifier": 7}],
    "Challenge": "5",
    "Actions": [{"Name": "Multiattack"}, {"Name": "Dart"}],
}
FIVETOOLS = {
    "name": "Mother Quill",
    **SCORES,
    "ac": [{"ac": 12, "from": ["apron"]}, {"ac": 14, "condition": "with a tray"}],
    "hp": {"average": 58, "formula": "9d8 + 18"},
    "cr": {"cr": "5", "lair": "9"},
    "save": {"con": "+5"},
    "skill": {"sleight of hand": "+2", "insight": "+7"},
    "action": [{"name": "Multiattack"}, {"name": "Dart {@recharge 5}"}],
}
_LINES = {"name": "Mother Quill", "cr": 5, "ac": 12}
_SKILLS = "Sleight of Hand +2, Insight +7"

INNKEEPER = {
    "5etools": {"_meta": {"sources": [{}]}, "monster": [FIVETOOLS]},
    "5etools, alone": FIVETOOLS,
    "Improved Initiative": _INITIATIVE,
    "Improved Initiative's library": {
        "ImprovedInitiative.Creatures": '["a"]',
        "ImprovedInitiative.Creatures.a": json.dumps(_INITIATIVE),
    },
    "Avrae": {
        **_LINES,
        "hp": 58,
        "ability_scores": LONG | {"prof_bonus": 3},
        "saves": {"strengthSave": {"value": 2}, "constitutionSave": {"value": 5, "prof": 1}},
        "skills": {"sleightOfHand": {"value": 2}, "insight": {"value": 7}, "initiative": {"value": -1}},
        "actions": [{"name": "Multiattack"}, {"name": "Dart"}],
    },
    "camel case": {
        "name": "Mother Quill",
        "stats": {"abilityScores": {name: {"score": n, "modifier": 0} for name, n in LONG.items()}},
        "armorClass": "12 (apron)",
        "hitPoints": {"current": 3, "max": 58},
        "challengeRating": "5 (1,800 XP)",
        "savingThrows": ["Con +5"],
        "skills": _SKILLS,
        "traits": ["Multiattack", "Dart"],
    },
    "Roll20": {
        "schema_version": 3,
        "type": "character",
        "character": {
            "name": "Mother Quill",
            "attribs": attribs(
                **LONG,
                npc="1",
                hp=58,
                npc_ac=12,
                npc_challenge="5",
                npc_con_save_base="5",
                npc_str_save="",
                npc_sleight_of_hand=2,
                npc_insight_base="+7",
                repeating_npcaction_a_name="Multiattack",
                repeating_npcaction_b_name="Dart",
            ),
        },
    },
    "Fight Club": "<compendium><monster>"
    + tags(_LINES | SCORES | {"hp": "58 (9d8+18)", "save": "Con +5"})
    + "<skill>Sleight of Hand +2</skill><skill>Insight +7</skill>"
    "<action><name>Multiattack</name></action><action><name>Dart</name></action></monster></compendium>",
    "Fantasy Grounds": '<root release="8"><npc>'
    + tags(_LINES | {"hp": 58, "abilities": _GROUNDS_SCORES, "savingthrows": "Con +5", "skills": _SKILLS})
    + "<actions><a><name>Multiattack</name></a><b><name>Dart</name></b></actions></npc></root>",
}

WRITTEN = {
    "2014": """Mother Quill
Medium humanoid (dwarf), lawful neutral
Armor Class 12 (apron)
Hit Points 58 (9d8 + 18)
Speed 25 ft.
STR DEX CON INT WIS CHA
15 (+2) 8 (−1) 14 (+2) 11 (+0) 13 (+1) 17 (+3)
Saving Throws Con +5
Skills Sleight of
Hand +2, Insight +7
Challenge 5 (1,800 XP)
Actions
Multiattack. She throws twice, and shouts "out.
Dart. Ranged Weapon Attack: +5 to hit.
""",
    "2024": """Mother Quill
Medium or Small Humanoid, Neutral
AC 12 Initiative −1 (9)
HP 58 (9d8 + 18)
MOD SAVE MOD SAVE MOD SAVE
S tr 15 +2 +2 Dex 8 −1 −1 Con 14 +2 +5
Int 11 +0 +0 WIS 13 +1 +1 Cha 17 +3 +3
Skills Sleight of Hand +2, Insight +7
Gear Darts (6)
CR 5 (XP 1,800; PB +3)
Multiattack. She throws twice.
""",
    "a web page's text, a word to a line": "Mother Quill\nMedium humanoid, neutral\nArmor Class\n12\n"
    "Hit Points\n58\n"
    + "".join(f"{name.upper()}\n{n} ({(n - 10) // 2:+})\n" for name, n in SCORES.items())
    + f"Saving Throws\nCON +5\nSkills\n{_SKILLS}\nChallenge\n5\nMultiattack. Twice.\nDart. Far.",
    "Homebrewery": """{{monster,frame
## Mother Quill
*Medium humanoid, neutral*
___
**Armor Class** :: 12
**Hit Points** :: 58 (9d8 + 18)
|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|15 (+2)|8 (-1)|14 (+2)|11 (+0)|13 (+1)|17 (+3)|
**Saving Throws** :: Con +5
**Skills** :: [Sleight of Hand](skills.md) +2, [[Insight]] +7
**Challenge** :: 5 {{bonus **Proficiency Bonus** +3}}
***Multiattack.*** Twice.
:
***Dart.*** Far.
}}
""",
    "Obsidian": """The cellar door has AC 15.

> ```statblock
> name: Mother Quill
> ac: 12
> hp: 58
> senses: *broken [
> stats: [15, 8, 14, 11, 13, 17]
> saves:
>   - constitution: 5
> skillsaves:
>   - [[Sleight of Hand]]: +2
>   - insight: 7
> cr: 5
> actions:
>   - name: Multiattack
>     desc: Hit: twice: hard
>   - name: "Dart"
> ```
""",
}
WRITTEN["old Homebrewery"] = "___\n" + "".join(
    f"> {'- ' * line.startswith('**')}{line.replace(' ::', '')}\n"
    for line in WRITTEN["Homebrewery"].split("\n")[1:-2]
)
WRITTEN["colons"] = re.sub(r"(?m)^(Armor Class|Hit Points|Skills|Challenge) ", r"**\1:** ", WRITTEN["2014"])
WRITTEN["long labels"] = (
    WRITTEN["colons"]
    .replace("Armor", "Armour")
    .replace("Hit Points", "Max HP")
    .replace("Challenge", "Challenge Rating")
)
WRITTEN["dashes"] = WRITTEN["colons"].replace(":**", "** –")
WRITTEN["HTML"] = (
    "<div><h2>Mother Quill</h2><p><b>AC</b> 12</p><p><b>HP</b> 58</p><table>"
    + "".join(f"<tr><th>{name}</th><td>{n}</td></tr>" for name, n in SCORES.items())
    + f"</table><p>Saves Con +5</p><p>Skills {_SKILLS}</p>"
    "<p>CR 5</p><p>Multiattack. Two.</p><p>Dart. Far.</p></div>"
)

# A dwarf monk 5 / rogue 1 with 41 HP, AC 13, expertise in Insight, a Strength save and 12 gp 5 sp.
PLAYER = {
    "Roll20": {
        "name": "Tam",
        "attribs": attribs(
            **LONG,
            **{"class": "Monk"},
            level=6,
            base_level="5",
            multiclass1_flag="1",
            multiclass1="rogue",
            multiclass2="bard",
            hp=41,
            ac=13,
            race="Hill Dwarf",
            insight_prof="(@{pb}*@{insight_type})",
            insight_type="2",
            insight_bonus=7,
            strength_save_prof="(@{pb})",
            wisdom_save_prof=0,
            gp="12",
            sp=5,
        ),
    },
    "Avrae": {
        "name": "Tam",
        "stats": LONG | {"prof_bonus": 3},
        "levels": {"total_level": 6, "classes": {"Monk": 5, "Rogue": 1}},
        "skills": {"insight": {"value": 7, "prof": 2}},
        "saves": {"strengthSave": {"value": 5, "prof": 1}},
        "ac": 13,
        "hp": 2,
        "max_hp": 41,
        "race": "Dwarf",
        "coinpurse": {"gp": 12, "sp": 5},
    },
    "Fantasy Grounds": '<?xml version="1.0" encoding="iso-8859-1"?><root version="4"><character>'
    + tags(
        {
            "name": "Tam",
            "race": "Dwarf",
            "abilities": _GROUNDS_SCORES.replace("15</score>", "15</score><saveprof>1</saveprof>"),
            "classes": tags(
                {"a": tags({"name": "Monk", "level": 5}), "b": tags({"name": "Rogue", "level": 1})}
            ),
            "hp": tags({"total": 41, "wounds": 9}),
            "defenses": tags({"ac": tags({"misc": 3, "stat2": "wisdom"})}),
            "skilllist": tags({"a": tags({"name": "Insight", "prof": 2, "stat": "wisdom"})}),
            "coins": tags({"a": tags({"name": "GP", "amount": 12}), "b": tags({"name": "SP", "amount": 5})}),
            "featurelist": tags({"a": tags({"name": "Martial Arts"}), "b": tags({"name": "Extra Attack"})}),
        }
    )
    + "</character></root>",
    "a home-made app's JSON": {
        "name": "Tam",
        "species": "Dwarf",
        "classes": [{"name": "Monk", "level": 5}, {"name": "Rogue", "level": 1}],
        "abilityScores": SCORES,
        "maxHp": 41,
        "ac": 13,
        "skills": {"insight": {"proficient": True, "expertise": True}, "stealth": {"proficient": False}},
        "savingThrows": ["str"],
        "currency": {"gold": 12, "silver": 5},
    },
    "a jotting": "# Tam\n- **Class:** Monk 5 / Rogue 1\n- **Race:** Dwarf\n\n## Stats\nAC 13 | HP 30/41\n"
    "STR 15, DEX 8, CON 14, INT 11, WIS 13, CHA 17\nSaves: Str\nSkills: Insight +7\nGold: 12.5",
    "Obsidian's properties": "---\nname: Tam\nclass:\n  - Monk 5 / Rogue 1\nrace: Dwarf\nhp: 41\nac: 13\n"
    "gold: 12.5\nsaves: [str]\nskills: Insight +7\n---\n"
    "|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|15|8|14|11|13|17|",
}

FIGHT_CLUB = """<pc version="5"><character><name>Tam</name>
<race><name>Halfling</name><feat><name>Lucky</name></feat>
<mod><category>1</category><value>1</value></mod>
<mod><category>1</category><type>1</type><value>2</value></mod></race>
<class><name>Fighter</name><level>3</level><proficiency>0</proficiency><proficiency>103</proficiency>
<weapons>simple, martial</weapons>
<autolevel><level>5</level><feat><name>Extra Attack</name></feat></autolevel></class>
<item><type>2</type><slot>5</slot><ac>14</ac></item><item><type>3</type><ac>18</ac></item>
<item><type>4</type><slot>2</slot><ac>2</ac></item>
<money>12.5</money><abilities>15,14,14,11,13,8,</abilities><hpMax>28</hpMax></character></pc>"""

AURORA = f"""<character><display-properties><name>Tam</name><race>Dwarf</race>
<class>Monk (5) / Rogue (1)</class><level>6</level></display-properties>
<build><input><currency><gold>12</gold></currency></input><abilities>{tags(LONG)}</abilities>
<elements><element registered="ID_X_ASI_DEXTERITY_INCREASE_2"/></elements><sum>
<element type="Proficiency" id="ID_PROFICIENCY_SKILL_SLEIGHTOFHAND"/>
<element type="Class Feature" id="ID_EXPERTISE_SKILL_INSIGHT"/>
<element type="Proficiency" id="ID_PROFICIENCY_SAVINGTHROW_STRENGTH"/>
<element type="Proficiency" id="ID_PROFICIENCY_GAMING_SET_PROFICIENCY_DICE_SET"/>
<element type="Class Feature" id="ID_X_CLASS_FEATURE_MONK_MARTIAL_ARTS"/>
<element type="Archetype Feature" id="ID_X_STORM_RAGE"/></sum></build></character>"""
