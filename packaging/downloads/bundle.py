"""What goes into a frozen program, and what stays out."""

import py_compile
import re
import tomllib
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import distribution
from importlib.util import cache_from_source
from pathlib import Path, PurePath

from common import HERE, ROOT

from shithead.ui.licences import dependencies, notices

_SOURCES = sorted((ROOT / "shithead").rglob("*.py"))
_FONT_PACKAGES = {"Sans": "font_source_sans_pro", "Serif": "font_source_serif_pro"}

UNUSED_MODULES = [
    # Without OpenSSL, hashlib falls back on Python's own SHA-256.
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid"),
    *("compression.zstd", "_zstd"),
    *("tkinter", "readline", "curses", "asyncio", "unittest", "pydoc", "xmlrpc"),
    # Optional imports of our dependencies, which a developer's environment may happen to satisfy.
    *("setuptools", "pkg_resources", "numpy", "pandas", "matplotlib", "IPython", "rich", "yaml"),
    "typing_extensions",
]

REPLACEABLE_PACKAGES = ("pygame", "crossfiledialog")
"""The LGPL lets a player replace these, so they ship as source files and not in the archive."""

# Every system has these. An older C++ library than the system's own breaks its graphics drivers.
_SYSTEM_LIBRARIES = re.compile(r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win-")
# What pygame's hook adds and the game never loads.
_UNUSED_FILES = {"freesansbold.ttf", "portmidi.dll"}


def modules() -> list[str]:
    """All of ours, since commands and scenes are imported by name."""
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in _SOURCES)
    return [name.removesuffix(".__init__") for name in names if name != "shithead.__main__"]


def data() -> list[tuple[str, str]]:
    """Pairs of a file or folder, and the folder that it goes into."""
    ours = [(ROOT / "assets", "shithead/assets"), (HERE / "licences", "shithead/licences")]
    return [(str(source), folder) for source, folder in (*ours, *_fonts(), *_metadata())]


def is_wanted(destination: str) -> bool:
    name = PurePath(destination).name
    return name not in _UNUSED_FILES and not _SYSTEM_LIBRARIES.match(name)


def bytecode_for(files: list[tuple[str, str, str]], folder: Path) -> list[tuple[str, str, str]]:
    """Compiles the source files among PyInstaller's entries, and gives entries for the results.

    A frozen program writes no bytecode, so it would otherwise compile them at every start. Python
    checks this kind of bytecode against the source's hash, so a replaced source still takes effect.
    """
    entries, checked = [], py_compile.PycInvalidationMode.CHECKED_HASH
    for destination, source, _ in files:
        if destination.endswith(".py"):
            name = cache_from_source(destination)
            compiled = str(folder / name)
            py_compile.compile(source, compiled, destination, True, invalidation_mode=checked)
            entries.append((name, compiled, "DATA"))
    return entries


def unlicensed(files: Iterable[str]) -> list[str]:
    """The shared libraries among these files that licences/index.toml does not cover."""
    index = tomllib.loads((HERE / "licences" / "index.toml").read_text(encoding="utf-8"))
    known = "|".join(name for entry in index.values() for name in entry.get("libraries", ()))
    covered = re.compile(rf"(lib)?({known})\d*([.-]|_\d)", re.IGNORECASE)
    library = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)", re.IGNORECASE)
    names = {PurePath(file).name for file in files}
    return sorted(name for name in names if library.fullmatch(name) and not covered.match(name))


def licence_text() -> str:
    """Our licence and everyone else's, as one file to put beside the program."""
    parts = [("Shithead (MIT)", (ROOT / "LICENSE").read_text(encoding="utf-8"))]
    parts += [(f"{notice.name} ({notice.licence})", notice.text) for notice in notices()]
    return "\n\n".join(f"{title}\n{'=' * 78}\n\n{text}\n" for title, text in parts)


def _fonts() -> list[tuple[Path, str]]:
    """Only the faces that the game names: each package holds 24 files."""
    code = "".join(path.read_text(encoding="utf-8") for path in _SOURCES)
    return [
        (Path(import_module(package).font_directory) / f"{face}.ttf", f"{package}/files")
        for family, package in _FONT_PACKAGES.items()
        for face in sorted(set(re.findall(rf"Source{family}Pro-\w+", code)))
    ]


def _metadata() -> list[tuple[Path, str]]:
    """What the Credits screen reads. The rest of a dist-info names the machine it was built on."""
    return [
        (Path(file.locate()), str(file.parent))
        for package in (distribution("shithead"), *dependencies())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info")
        and re.search(r"/(METADATA|licenses/|LICEN[CS]E|COPYING)", file.as_posix())
    ]
