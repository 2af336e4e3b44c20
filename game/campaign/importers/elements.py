"""XML, parsed without entities or outside files, and read as `Node`s."""

import re
from xml.etree.ElementTree import Element, ParseError

from game.campaign.importers.node import Node
from rules.errors import MalformedError


def parse_xml(text: str) -> Element:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    try:
        return fromstring(text.lstrip())
    except DefusedXmlException:
        raise MalformedError("its XML defines entities, which no character file needs.") from None
    except ParseError as error:
        line, column = error.position
        reason = str(error).partition(":")[0]
        raise MalformedError(f"the XML is broken at line {line}, column {column + 1} ({reason}).") from None


def declared_encoding(content: bytes) -> str:
    named = re.match(rb"""\s*<\?xml[^>]{0,99}encoding=["'](iso-8859-1|windows-125[0-8])["']""", content, re.I)
    return named[1].decode().lower().replace("iso-8859-1", "cp1252") if named else ""


def at(element: Element, path: str) -> Node:
    return Node((element.findtext(path) or "").strip(), path)


def texts(element: Element, path: str) -> list[str]:
    return [text for found in element.iterfind(path) if (text := (found.text or "").strip())]


def leaves(element: Element) -> dict[str, object]:
    """The text of each child. That of a repeated one is joined by commas."""
    found: dict[str, list[str]] = {}
    for child in element:
        if text := (child.text or "").strip():
            found.setdefault(child.tag, []).append(text)
    return {tag: ", ".join(values) for tag, values in found.items()}
