"""Gathers the licences of what a bundle holds, from wherever each part was installed."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice|authors|gpl|ofl\.|sbom", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(dll|dylib)$|^lib.*\.so")
_PYTHON = Path(sys.base_prefix).resolve()
_PREFACE = """Felt & Flagon holds the parts below. Each has a folder here, with its licences.
The libraries that a part brought with it are separate files, which you may replace with your own builds.

"""


class _Part(NamedTuple):
    name: str
    licences: list[Path]
    files: set[Path]
    homepage: str = ""


def write_licences(folder: Path, tree: dict[str, Distribution], frozen: set[Path]) -> None:
    """Stops the build if a package has no licence. `frozen` is where the bundle's code came from."""
    frozen = {path.resolve() for path in frozen if path.is_file()}
    always = {*tree, "pyinstaller"}  # its loader is the program itself
    parts = [
        part for each in distributions() if (part := _package(each)).files & frozen or each.name in always
    ]
    if unlicensed := [part.name for part in parts if not part.licences]:
        sys.exit(f"No licence came with {', '.join(unlicensed)}.")
    parts += [part for part in _conda_packages() if part.files & frozen]
    parts += _debian_packages(frozen.difference(*(part.files for part in parts)))
    rest = frozen.difference(*(part.files for part in parts))
    parts.append(_python({path for path in rest if path.is_relative_to(_PYTHON)}))
    if strays := rest - parts[-1].files:
        print("Add the licences of these by hand:", *sorted(strays), sep="\n  ", file=sys.stderr)
        parts.append(_Part("other libraries", [], strays))
    index = "".join(_copy(part, folder, frozen) for part in sorted(parts, key=lambda part: part.name.lower()))
    (folder / "README.txt").write_text(_PREFACE + index, encoding="utf-8")


def _copy(part: _Part, folder: Path, frozen: set[Path]) -> str:
    """Returns the part's lines in the index."""
    (target := folder / part.name).mkdir(parents=True, exist_ok=True)
    for number, licence in enumerate(part.licences):
        taken = (target / licence.name).exists()
        shutil.copyfile(licence, target / (f"{number}-{licence.name}" if taken else licence.name))
    libraries = sorted(path.name for path in part.files & frozen if _LIBRARY.search(path.name))
    return "\n    ".join([f"{part.name}  {part.homepage}".strip(), *libraries]) + "\n"


def _package(package: Distribution) -> _Part:
    files = {Path(file.locate()).resolve(): file for file in package.files or ()}
    licences = [
        path
        for path, file in sorted(files.items())
        if _LICENCE.search(file.as_posix()) and not path.suffix.startswith(".py") and path.is_file()
    ]
    if not licences and any(key.startswith("License") for key in package.metadata):
        licences = [path for path in files if path.name == "METADATA"]  # it only names its licence
    links = package.metadata.get_all("Home-page") or package.metadata.get_all("Project-URL") or [""]
    return _Part(f"{package.name} {package.version}", licences, set(files), links[0].rpartition(" ")[2])


def _conda_packages() -> Iterator[_Part]:
    for listing in _PYTHON.glob("conda-meta/*.json"):
        record = json.loads(listing.read_text(encoding="utf-8"))
        kept = Path(record["extracted_package_dir"], "info", "licenses")
        licences = sorted(path for path in kept.rglob("*") if path.is_file())
        files = {_PYTHON / file for file in record["files"]}
        if licences:
            yield _Part(f"{record['name']} {record['version']}", licences, files)


def _debian_packages(files: set[Path]) -> list[_Part]:
    parts: dict[str, _Part] = {}
    for path in files if shutil.which("dpkg") else ():
        if _LIBRARY.search(path.name):
            pattern = f"*{str(path).removeprefix('/usr')}"  # /lib and /usr/lib are one folder
            name = subprocess.run(["dpkg", "-S", pattern], capture_output=True, text=True).stdout.split(":")[
                0
            ]
            if name and (terms := Path("/usr/share/doc", name, "copyright")).is_file():
                cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", terms.read_text(encoding="utf-8"))
                licences = [terms, *filter(Path.is_file, map(Path, sorted(set(cited))))]
                parts.setdefault(name, _Part(name, licences, set())).files.add(path)
    return list(parts.values())


def _python(files: set[Path]) -> _Part:
    folders = (_PYTHON, Path(sysconfig.get_path("stdlib")))
    licences = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return _Part("Python", licences, files, "https://www.python.org")
