"""What the packaging scripts share: places, names, and running other programs."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build"
TOOLS = platformdirs.user_cache_path("shithead-build", appauthor=False)
"""Toolchains stay out of the checkout: a Wine prefix links to the whole disk."""

VERSION: str = re.findall(
    r'__version__ = "(.+)"', (ROOT / "shithead/__init__.py").read_text("utf-8")
)[0]
SYSTEM = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
MACHINE = (
    sysconfig.get_platform().removeprefix("win-").replace("amd64", "x86_64")
    if SYSTEM == "windows"
    else platform.machine()
)
LARGEST_DOWNLOAD = 30_000_000
PATIENCE = 300
"""Seconds after which a program under test counts as hung."""


def download(system: str, ending: str) -> Path:
    return BUILD / f"shithead-{VERSION}-{system}-{MACHINE}{ending}"


def workshop(system: str) -> Path:
    """Where a system's program lies before it is packed."""
    return BUILD / "work" / system


def run(
    *words: str | Path,
    env: Mapping[str, str] | None = None,
    cwd: Path = ROOT,
    timeout: float | None = None,
) -> str:
    """The program's output. If it fails, that is shown and the script ends."""
    # Pipes for all three streams, because Python under Wine cannot start on files.
    result = subprocess.run(
        words, input=b"", capture_output=True, env=env, cwd=cwd, timeout=timeout
    )
    output, errors = (data.decode(errors="replace") for data in (result.stdout, result.stderr))
    if result.returncode:
        sys.exit(f"{output}{errors}\nExit status {result.returncode}: {' '.join(map(str, words))}")
    return output


def need(*programs: str) -> None:
    if missing := [name for name in programs if shutil.which(name) is None]:
        sys.exit(f"Install {', '.join(missing)} first: see docs/packaging.md")


def check(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def eventually(condition: Callable[[], object], seconds: float = 60, pause: float = 0.05) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(pause)
    return True


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def contents(folder: Path) -> dict[Path, int]:
    """When each file under the folder was last written."""
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*") if not path.is_dir()}


def conda_environment(name: str, *packages: str, target: str | None = None) -> Path:
    """These conda-forge packages, fetched once and kept until the list changes."""
    folder = TOOLS / name
    stamp = folder / "made-from.txt"
    if not stamp.exists() or stamp.read_text() != " ".join(packages):
        need("micromamba")
        shutil.rmtree(folder, ignore_errors=True)
        options = ["--override-channels", "--channel", "conda-forge", "--prefix", str(folder)]
        options += ["--platform", target] if target else []
        run("micromamba", "create", "--yes", *options, *packages)
        stamp.write_text(" ".join(packages))
    return folder


def install_pinned(*where: str | Path) -> None:
    """Install the game and PyInstaller, at the versions that pyproject.toml pins for uv."""
    run("uv", "pip", "install", *where, "--reinstall-package", "shithead", "--group", "freeze", ".")


def publish(*files: Path) -> None:
    """Check finished downloads for size, and give each a sum that `sha256sum --check` reads."""
    for file in files:
        size = file.stat().st_size
        check(size <= LARGEST_DOWNLOAD, f"{file.name} is small enough ({size / 1e6:.1f} MB)")
        line = f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        file.with_name(f"{file.name}.sha256").write_bytes(line.encode())


def outside_python() -> dict[str, str]:
    """The environment without anything that leads back to this Python or this checkout."""
    ours = ("PYTHON", "VIRTUAL_ENV", "SHITHEAD_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}
