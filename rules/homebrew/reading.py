"""From the text of a file to a definition, or to one line that says where the mistake is."""

import re
import tomllib
from typing import Any, TypeAlias, TypeVar

from pydantic import ValidationError

from rules.errors import MalformedError
from rules.homebrew.definition import Definition
from rules.homebrew.spelling import Section, as_key, shown
from rules.homebrew.variant import Variant

S = TypeVar("S", bound=Section)
Brew: TypeAlias = Definition | Variant
LONGEST_TEXT = 20_000

_PASTED = re.compile(
    r"""(?P<sound>"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#.*)
    |[“”„"](?P<double>.*?)[“”"](?=[ \t\u00a0]*(?:[,\]}=\#]|$))
    |[‘’](?P<single>.*?)[‘’](?=[ \t\u00a0]*(?:[,\]}=\#]|$))
    |(?P<space>[\u00a0\u2000-\u200b\u202f\u3000\ufeff])
    |(?P<fence>^`{3}\w*$)
    |(?P<minus>[−–])
    |\b(?P<switch>True|TRUE|False|FALSE)\b""",
    re.VERBOSE | re.MULTILINE,
)
_AS_WRITTEN = {"step": "[[step]]", "end": "[end]", "format": "the line “format = 1”"}
_HINTS = {
    "Invalid value": "Words and dice go in quotation marks",
    "Expected newline": "Words and dice go in quotation marks, and each key on its own line",
    "Unclosed inline table": "Dice go in quotation marks, and a { table } on one line, with commas",
    "Expected '=' after a key": "Write key = value, with no spaces in the key",
    "Cannot overwrite a value": "That key is given twice",
    "Cannot declare": "That heading is given twice. Each step begins with [[step]]",
    "Illegal character": "A quotation mark may be missing",
    "Unterminated string": "A quotation mark is missing",
    "Unescaped": "Write a backslash twice",
}


def read_text(text: str, source: str) -> Brew:
    """`source` names the file, in any `MalformedError`."""
    if len(text) > LONGEST_TEXT:
        raise MalformedError(f"{source}: a contest is at most {LONGEST_TEXT:,} characters long.")
    return read_document(_parse(re.sub("\r\n?", "\n", text.lstrip("\ufeff")), source), source)


def read_document(document: dict[str, Any], source: str = "") -> Brew:
    if "based_on" in map(as_key, document):
        return read_section(Variant, document, source)
    return read_section(Definition, document, source)


def read_section(kind: type[S], keys: dict[str, Any], source: str = "") -> S:
    try:
        return kind.model_validate(keys)
    except ValidationError as error:
        raise MalformedError(_explain(error, source)) from None


def _parse(text: str, source: str) -> dict[str, Any]:
    """Only text that is not TOML as it stands is straightened out."""
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_PASTED.sub(_straightened, text))
    except tomllib.TOMLDecodeError as error:
        raise MalformedError(_not_toml(str(error), text, source)) from None
    except RecursionError:
        raise MalformedError(f"{source}: its brackets are nested too deeply.") from None
    except ValueError:
        raise MalformedError(f"{source}: it holds a number with thousands of digits.") from None


def _straightened(found: re.Match[str]) -> str:
    """What a word processor or a chat does to a file, undone."""
    if found.lastgroup in ("double", "single"):
        return '"{}"'.format(found[found.lastgroup].replace('"', '\\"'))
    return {"space": " ", "fence": "", "minus": "-", "switch": found[0].lower()}.get(
        found.lastgroup or "", found[0]
    )


def _not_toml(message: str, text: str, source: str) -> str:
    lines = text.rstrip().split("\n")
    found = re.search(r"\(at line ([0-9]+), column [0-9]+\)$", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    cause = shown(message.rpartition(" (at ")[0]).strip("“”")
    hint = next((hint for start, hint in _HINTS.items() if message.startswith(start)), cause)
    return f"{source}, line {number}: {shown(lines[number - 1])} cannot be read. {hint}."


def _explain(error: ValidationError, source: str) -> str:
    """`axes.toml, step 2, success.points: …`"""
    problem = error.errors()[0]
    path = list(problem["loc"])
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "missing":
        key = str(path.pop())
        message = f"{_AS_WRITTEN.get(key) or shown(key)} is missing"
    elif about := re.match(
        r"([a-z_.0-9]+): (.*)", message
    ):  # a fault between keys begins with the one to mend
        path, message = [*path, about[1]], about[2]
    places = [source]
    if path[1:] and isinstance(path[1], int):
        places, path = [source, f"{path[0]} {path[1] + 1}"], path[2:]
    where = ", ".join(filter(None, [*places, ".".join(map(str, path))]))
    return f"{where}{': ' * bool(where)}{message}{'' if message.endswith(('.', '?', '…')) else '.'}"
