"""Markdown, with Obsidian's and Homebrewery's additions and any HTML, as the words that a reader sees."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LONGEST = 400
_WIKILINK = re.compile(r"(!?)\[\[(?:[^\[\]|\n]{0,300}\|)?([^\[\]|\n]{0,300})\]\]")
_LINE_TAGS = "p|div|li|ul|ol|hr|h[1-6]|section|article|body|html|head|title|center|blockquote|thead|tbody"
_OTHER_TAGS = "a|b|i|u|s|em|strong|span|small|sup|sub|mark|font|img|meta|link|style|script|br|table|!doctype"
_TAG = rf"</?(?:{_LINE_TAGS}|{_OTHER_TAGS})\b[^<>]{{0,999}}>"
OPENS_AS_HTML = re.compile(rf"\s*(?:<!--[^>]*>\s*)*{_TAG}|\s*<!--[^>]*>\s*[^<\s]", re.I)


def without_wikilinks(text: str) -> str:
    """`[[Party/Ann|Annie]]` as `Annie`, and `[[Party/Ann]]` as `Ann`."""
    return _WIKILINK.sub(lambda link: "" if link[1] else link[2].rpartition("/")[2].partition("#")[0], text)


def page_lines(text: str) -> list[str]:
    """Without quotation marks in the margin, and with HTML's headings and tables as Markdown's."""
    text = without_wikilinks(text)
    if "</" in text:
        text = re.sub(r"<(style|script)\b(?:(?!<\1).)*?</\1>", "", text, flags=re.I | re.S)
        text = re.sub(r"<table\b(?:(?!<table).)*?</table>", _as_markdown_table, text, flags=re.I | re.S)
        text = re.sub(r"<h[1-6]\b[^<>]*>\s*", "\n# ", text, flags=re.I)
        text = re.sub(rf"</(?:{_LINE_TAGS})>", "\n", text, flags=re.I)
    return [line.lstrip("> \t\xa0").rstrip() for line in text.split("\n")]


def _as_markdown_table(table: re.Match[str]) -> str:
    rows = re.split(r"<tr\b[^<>]*>", " ".join(table[0].split()), flags=re.I)[1:]
    lines = [re.sub(r"<[^<>]*>", "", re.sub(r"<t[dh]\b[^<>]*>", "|", row, flags=re.I)) + "|" for row in rows]
    return "\n".join(["", *lines[:1], "|---|", *lines[1:], ""])


def plain(text: str) -> str:
    """One line or cell without its emphasis, links and tags."""
    text = re.sub(_TAG, "", re.sub(r"<br ?/?>", ", ", text[:_LONGEST], flags=re.I), flags=re.I)
    if not re.search(r"[*_`~=\[\\]", text):
        return html.unescape(text).strip(", \t")
    tokens = _parser().parseInline(re.sub(r"==(\S[^=]*)==", r"\1", text))[0].children or ()
    return "".join(one.content for one in tokens if one.type in ("text", "code_inline")).strip(", \t")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
