"""Files that we can name but not read, and what to do about each."""

import re

from game.campaign.importers.node import Node
from game.campaign.importers.source import quoted
from rules.errors import MalformedError

_PICTURE = "a picture. Paste the text instead, or drop it on the party screen as a portrait"
_SIGNATURES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": _PICTURE,
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as xlsx or CSV",
    rb"\{\\rtf": "a rich text document. Copy the stat block or table from it, and paste that",
    rb"SQLite format 3": "a database. If it is a campaign, drop it on the Campaigns screen",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive. Unpack it first",
    rb"%FDF-": "a PDF form's exported data. Import the PDF itself",
    rb"\s*https?://\S+\s*\Z": "a link, and the game does not go online. Save or copy the character itself",
}
_ARCHIVES = {
    "word/document.xml": "a Word document. Copy the stat block or table from it, and paste that",
    "content.xml": "an OpenDocument file. Save it as xlsx or CSV, or paste from it",
    "Index/Document.iwa": "a Numbers or Pages document. Export it as xlsx or CSV",
    "herolab/lead1.xml": "a Hero Lab portfolio. Copy its stat block, and paste that",
    "db.xml": "a Fantasy Grounds module. Unzip it, and import its db.xml",
}
_JSON = {
    "build.keyability": "a Pathbuilder character, for Pathfinder",
    "creatureProperties": "a DiceCloud archive",
    "strPoints": "a Tetra-cube monster, which stores no totals. Paste its Markdown view instead",
    "_meta.sources": "a 5etools file with no monsters in it",
    "Profile": "an Adventurer's Codex export",
    "jsonType": "a Long Story Short character",
}
_XML = {
    "xfdf": "a PDF form's exported data. Import the PDF itself",
    "elements": "Aurora's library, and not a character. Import a .dnd5e file or Aurora's PDF",
    "Workbook": "an Excel 2003 XML workbook. Save it as xlsx or CSV",
    "D20Character": "a fourth edition character",
    "document": "an XML document such as Hero Lab's. Copy its stat block, and paste that",
    "svg": _PICTURE,
}


def check_bytes(content: bytes) -> None:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, content[:4096], re.DOTALL):
            raise MalformedError(f"it is {kind}.")


def check_json(document: Node) -> None:
    for path, kind in _JSON.items():
        if document[path].given:
            raise MalformedError(f"it is {kind}.")


def unknown_archive(names: list[str]) -> MalformedError:
    kinds = (kind for member, kind in _ARCHIVES.items() if member in names)
    return MalformedError(f"it is {next(kinds, 'a zip archive, and not an xlsx workbook. Unpack it first')}.")


def unknown_xml(root_tag: str) -> MalformedError:
    tag = root_tag.rpartition("}")[2]
    other = f"XML that begins with {quoted(f'<{tag}>')}. We read Fight Club's, Fantasy Grounds' and Aurora's"
    return MalformedError(f"it is {_XML.get(tag, other)}.")
