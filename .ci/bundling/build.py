"""Freezes the game that is installed beside this Python: `build.py WORK DIST`."""

import ast
import io
import platform
import shutil
import stat
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import PyInstaller.__main__
import resvg_py
from licences import write_licences
from packaging.requirements import Requirement
from PIL import Image

from assets import read_art

PROJECT, PROGRAM = "felt-and-flagon", "Felt and Flagon"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_CODE = (".py", ".pyi", ".pyc", ".pyd", ".so")
_NEVER_USED = ("tkinter", "readline", "setuptools", "pkg_resources", "pygame.docs", "pygame.tests")


def dependency_tree(name: str, extras: tuple[str, ...] = ()) -> dict[str, Distribution]:
    tree = {(package := distribution(name)).name: package}
    for wanted in map(Requirement, package.requires or ()):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            tree |= dependency_tree(wanted.name, tuple(wanted.extras))
    return tree


def collecting(tree: dict[str, Distribution]) -> Iterator[str]:
    """PyInstaller follows imports, so it misses data, and modules that are named in strings.

    The large libraries have hooks that know better what they need.
    """
    packages = Path(PyInstaller.__file__).parents[1]
    hooks = {hook.stem for depth in ("*/*", "*/*/*") for hook in packages.glob(f"{depth}/hook-*.py")}
    for package in tree.values():
        yield f"--copy-metadata={package.name}"
        for file in package.files or ():
            if not file.parts[0].isidentifier() or f"hook-{file.parts[0]}" in hooks:
                continue
            if file.suffix not in _CODE:
                yield f"--add-data={file.locate()}:{file.parent}"
            elif file.suffix in (".py", ".pyd", ".so") and (name := file.name.split(".")[0]) != "__main__":
                yield "--hidden-import=" + ".".join((*file.parent.parts, name)).removesuffix(".__init__")


def freeze(work: Path, tree: dict[str, Distribution]) -> Path:
    """Returns the folder to hand out."""
    icon = work / "icon.png"
    drawn = resvg_py.svg_to_bytes(svg_string=read_art("icon"), width=512, skip_system_fonts=True)
    Image.open(io.BytesIO(bytes(drawn))).save(icon)
    PyInstaller.__main__.run(
        [
            str(Path(__file__).with_name("start.py")),
            *("--name", PROGRAM, "--windowed", "--noupx", "--log-level=ERROR"),
            *([] if SYSTEM == "linux" else ["--icon", str(icon)]),
            *(f"--{path}={work / path}" for path in ("distpath", "workpath", "specpath")),
            *(f"--exclude-module={module}" for module in _NEVER_USED),
            *collecting(tree),
        ]
    )
    folder = work / "distpath" / PROGRAM
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        folder.with_suffix(".app").rename(folder / f"{PROGRAM}.app")
    if SYSTEM == "linux":  # its programs hold no icon: this is for a launcher
        shutil.copy(icon, folder)
    return folder


def frozen_files(work: Path) -> set[Path]:
    """Where each module and library in the bundle came from."""
    tables = work / "workpath" / PROGRAM
    entries = [
        entry
        for table in ("COLLECT-00.toc", "PYZ-00.toc")
        for entry in ast.literal_eval((tables / table).read_text(encoding="utf-8"))[-1]
    ]
    return {Path(source) for _, source, kind in entries if kind in ("PYMODULE", "BINARY", "EXTENSION")}


def write_zip(folder: Path, target: Path) -> None:
    """Keeps links as links: a Mac app's signature depends on it."""
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = Path(PROGRAM, path.relative_to(folder)).as_posix()
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(path.readlink()))
            else:
                archive.write(path, name)


def main(work: Path, dist: Path) -> None:
    tree = dependency_tree(PROJECT)
    built = freeze(work, tree)
    write_licences(built / "Licences", tree, frozen_files(work))
    name = f"{PROJECT}-{tree[PROJECT].version}-{SYSTEM}-{platform.machine().lower()}"
    dist.mkdir(exist_ok=True)
    if (dist / name).exists():
        shutil.rmtree(dist / name)
    shutil.move(built, dist / name)
    write_zip(dist / name, archive := dist / f"{name}.zip")
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.0f} MB), and the folder beside it.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
