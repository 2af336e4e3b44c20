"""YAML in an Obsidian note: Fantasy Statblocks' code blocks, and the properties at the top."""

import re
from collections.abc import Callable
from functools import partial

from game.campaign.importers import statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.node import Node
from game.campaign.importers.pages.markup import plain, without_wikilinks
from game.campaign.importers.source import check_count, quoted
from rules.errors import MalformedError

_CODE_BLOCK = re.compile(r"^([> ]*)(?:```+|~~~+) ?statblock *\n((?:(?![> ]*(?:```|~~~)).*\n?)*)", re.M)
_PROPERTIES = re.compile(r"\s*---\n(.*?)\n---", re.S)
_FIGURE = re.compile(r"""^["']?(?:hp|max_?hp|ac|stats|abilities|str|strength)["']?:""", re.M | re.I)
_NEXT_ENTRY = re.compile(r"""\n(?=["']?\w[\w -]*["']?:)""")
_TRAIT_NAME = re.compile(r"""- +["']?name["']?: *["']?([^"\n]+)""")
_LONGEST = 50_000


def is_note(text: str) -> bool:
    return bool(_CODE_BLOCK.search(text) or _PROPERTIES.match(text))


def blocks(
    text: str, title: str, scores_below: Callable[[], object]
) -> list[tuple[str, Callable[[], Draft]]]:
    """Each one's name and reader. A note that names nobody is about whoever it is called after."""
    sources = [
        re.sub(f"(?m)^{margin.rstrip() + ' ?' if '>' in margin else margin}", "", body)
        for margin, body in _CODE_BLOCK.findall(text)
    ]
    properties = _PROPERTIES.match(text)
    own = properties[1] if properties else text if re.match(r"\s*name: .*\n\w+:", text) else ""
    if len(_FIGURE.findall(own)) > 1:
        sources = [each for each in sources if _FIGURE.search(each)] or [own]
    check_count(len(sources))
    heading = re.search(r"^# +(.+)", text, re.M)
    found = [_parsed(source) for source in sources]
    if sources == [own] and not statblock.recognises(Node(found[0][0])):
        found[0][0]["scores"] = scores_below()
    called = title or (heading[1] if heading else "")
    names = [plain(Node(values).first("name", "monster", "creature").text or called) for values, _ in found]
    return [(name, partial(_read, name, *parsed)) for name, parsed in zip(names, found, strict=True)]


def _parsed(source: str) -> tuple[dict[str, object], list[str]]:
    """The values, and the names of those that are broken. Notes are seldom valid throughout."""
    values: dict[str, object] = {}
    broken = []
    for entry in _NEXT_ENTRY.split(without_wikilinks(source[:_LONGEST]).replace("\t", "  ")):
        name = entry.strip().partition(":")[0]
        if isinstance(parsed := _loaded(entry), dict):
            values |= {name: _unlisted(value) for name, value in parsed.items()}
        elif traits := _TRAIT_NAME.findall(entry):  # It is their descriptions that break.
            values[name] = traits
        elif name and not name.startswith("#"):
            broken.append(name)
    return values, broken


def _loaded(entry: str) -> object:
    """`BaseLoader` builds only text, lists and maps. An alias can make a few lines stand for gigabytes."""
    import yaml

    try:
        if "*" in entry and any(isinstance(token, yaml.AliasToken) for token in yaml.scan(entry)):
            return None
        return yaml.load(entry, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        return None


def _unlisted(value: object) -> object:
    """Obsidian makes a list of a property that has one value."""
    return value[0] if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str) else value


def _read(name: str, values: dict[str, object], broken: list[str]) -> Draft:
    if not name:
        raise MalformedError("it has no name. Add a line such as “name: Ann”.")
    block = Node({key: value for key, value in values.items() if key.lower() != "name"} | {"name": name})
    if not statblock.recognises(block) and block.first("monster", "creature", "extends").given:
        raise MalformedError("it only points to Obsidian's bestiary. Paste the creature's own stat block.")
    player = block.first("level").given and not block.first("cr").given
    draft = statblock.read(block, "Obsidian", player=player)
    draft.ignored += [f"{quoted(key)}, which is not valid YAML" for key in broken]
    return draft
