"""Small character files, written from each format's shape."""

import io
import json

from openpyxl import Workbook
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

PARTY = [
    ["Name", "Class", "Level", "STR", "DEX", "HP", "AC", "Gold"],
    ["Zoë", "Fighter", 5, 16, 12, 44, 17, 1250],
    ["René", "Bard", 3, 8, 14, 21, 13, 12.5],
]


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def table(rows=PARTY, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\n" for row in rows)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def form(fields, password=None, size=(100, 100), more=None):
    """`more` gives some boxes other entries, by the box's name."""
    writer = PdfWriter()
    widgets = (
        DictionaryObject(
            {
                NameObject("/Subtype"): NameObject("/Widget"),
                NameObject("/T"): TextStringObject(name),
                NameObject("/V"): NameObject(value) if value.startswith("/") else TextStringObject(value),
                **{NameObject(entry): held for entry, held in (more or {}).get(name, {}).items()},
            }
        )
        for name, value in fields.items()
    )
    writer.add_blank_page(*size)[NameObject("/Annots")] = ArrayObject(widgets)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    saved = io.BytesIO()
    writer.write(saved)
    return saved.getvalue()


def mod(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value} | more


def beyond_class(name, level, features=(), starting=True):
    definitions = [{"id": number, "name": title, "requiredLevel": at} for number, title, at in features]
    return {
        "level": level,
        "isStartingClass": starting,
        "definition": {"name": name},
        "classFeatures": [{"definition": definition} for definition in definitions],
    }


def beyond_item(number, equipped=True, attuned=False, **definition):
    return {"equipped": equipped, "isAttuned": attuned, "definition": {"id": number} | definition}


def beyond(**changes):
    """Level 5, so a proficiency bonus of 3, with modifiers of +2, +3, +1, 0, +1 and -1."""
    return {
        "name": "Ann",
        "baseHitPoints": 30,
        "stats": [{"id": number, "value": score} for number, score in enumerate((14, 16, 12, 10, 13, 8), 1)],
        "classes": [beyond_class("Rogue", 5)],
        "currencies": {"cp": 1, "sp": 2, "ep": 1, "gp": 3, "pp": 1},
    } | changes


def effect(key, value, mode=2, **more):
    return {"name": key, "transfer": True, "changes": [{"key": key, "mode": mode, "value": value}]} | more


def foundry_item(kind, name, effects=(), **values):
    return {"_id": name, "type": kind, "name": name, "system": values, "effects": list(effects)}


def foundry(*items, **values):
    """The same level and scores as `beyond`."""
    rolls = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 2, "4": "avg", "5": "avg"}}
    rogue = foundry_item("class", "Rogue", levels=5, hd={"denomination": "d8"}, advancement=[rolls])
    scores = {"str": 14, "dex": 16, "con": 12, "int": 10, "wis": 13, "cha": 8}
    system = {
        "abilities": {
            name: {"value": score, "proficient": int(name == "dex")} for name, score in scores.items()
        },
        "attributes": {"ac": {"calc": "default"}, "hp": {"max": None}},
        "skills": {"prc": {"value": 1}, "per": {"value": 2}, "prf": {"value": 0.5}},
        "currency": {"gp": 3, "sp": 5},
    }
    return {"name": "Ann", "type": "character", "system": system | values, "items": [rogue, *items]}


SCORES = {
    "strength": 14,
    "dexterity": 16,
    "constitution": 12,
    "intelligence": 10,
    "wisdom": 13,
    "charisma": 8,
}
_SHARED = {"name": "Bravo", "actions": [{"name": "Multiattack"}, {"name": "Rapier"}]}
STAT_BLOCKS = {
    "5e-bits": _SHARED
    | SCORES
    | {
        "armor_class": [{"type": "armor", "value": 15}],
        "hit_points": 40,
        "challenge_rating": 5,
        "damage_immunities": ["poison"],
        "proficiencies": [
            {"value": 9, "proficiency": {"index": "skill-sleight-of-hand"}},
            {"value": 4, "proficiency": {"index": "saving-throw-con"}},
        ],
    },
    "Open5e v1": _SHARED
    | SCORES
    | {
        "armor_class": 15,
        "hit_points": 40,
        "challenge_rating": "5",
        "damage_immunities": "fire, poison",
        "skills": {"sleight of hand": 9},
        "constitution_save": 4,
        "wisdom_save": None,
    },
    "Open5e v2": _SHARED
    | {
        "ability_scores": SCORES,
        "armor_class": 15,
        "hit_points": 40,
        "challenge_rating": 5.0,
        "proficiency_bonus": None,
        "resistances_and_immunities": {"damage_immunities": [{"key": "poison"}]},
        "skill_bonuses_all": {"sleight_of_hand": 9, "stealth": 3},
        "saving_throws_all": {"constitution": 4, "wisdom": 1},
    },
    "SRD 5.2": _SHARED
    | {
        "ability_scores": {name[:3]: score for name, score in SCORES.items()},
        "ac": 15,
        "hp": 40,
        "cr": 5,
        "damage_immunities": ["poison"],
        "skills": {"sleight_of_hand": 9, "stealth": None},
        "saving_throws": {"con": 4, "wis": None},
    },
}
