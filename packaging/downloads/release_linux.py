"""Builds the Linux download so that it runs on old systems too, and proves that it does.

A frozen program needs as new a C library as the Python that it was frozen with.
conda-forge's Python is built for a very old one.
"""

import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import check_linux
from common import (
    HERE,
    PATIENCE,
    ROOT,
    check,
    conda_environment,
    install_pinned,
    need,
    outside_python,
    run,
)
from drag_round import play_a_round
from screen import private_screen

# What Debian 10 and RHEL 8 have: glibc, and the C++ and support libraries of GCC 8.
NEWEST_SYMBOLS = {"GLIBC": (2, 28), "GLIBCXX": (3, 4, 25), "CXXABI": (1, 3, 11), "GCC": (7, 0, 0)}
OLD_GLIBC = "2.17"


def release_python(*words: str | Path, cwd: Path = ROOT) -> str:
    """Run the Python that releases are frozen with, on the game as it now is."""
    python = conda_environment("linux-python", "python=3.11")
    install_pinned("--python", python)
    # So that PyInstaller collects this Python's libraries, and not the system's namesakes.
    env = outside_python() | {"LD_LIBRARY_PATH": str(python / "lib")}
    return run(python / "bin" / "python", *words, env=env, cwd=cwd)


def symbols_needed(folder: Path) -> dict[str, tuple[int, ...]]:
    """The newest version of each family of symbols that any program or library here asks for."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    headers = run("objdump", "-p", *(path for path in files if path.read_bytes()[:4] == b"\x7fELF"))
    needed: dict[str, tuple[int, ...]] = {}
    for family, version in re.findall(r"^ +0x\w+ 0x\w+ \d+ ([A-Z]+)_([\d.]+)$", headers, re.M):
        needed[family] = max(needed.get(family, ()), tuple(map(int, version.split("."))))
    return needed


def check_symbols(folder: Path) -> None:
    needed = symbols_needed(folder)
    for family, newest in NEWEST_SYMBOLS.items():
        version = ".".join(map(str, needed[family]))
        check(needed[family] <= newest, f"the {family} it needs is old enough ({version})")


def check_on_a_bare_system(folder: Path) -> None:
    """Self-test where there is nothing but the game and a few old system libraries."""
    packages = (f"sysroot_linux-64={OLD_GLIBC}", "libstdcxx", "libzlib", "bubblewrap")
    tools = conda_environment("linux-sandbox", *packages)
    with tempfile.TemporaryDirectory() as scratch:
        others = [tools / "lib" / name for name in ("libz.so.1", "libstdc++.so.6", "libgcc_s.so.1")]
        for library in (*tools.glob("*/sysroot/lib64/*.so.?"), *others):
            shutil.copy(library, scratch)
        sandbox = ["--unshare-all", "--die-with-parent", "--proc", "/proc", "--dev", "/dev"]
        sandbox += ["--ro-bind", scratch, "/lib64", "--ro-bind", str(folder), "/jeu d'été"]
        sandbox += ["--tmpfs", "/tmp", "--remount-ro", "/"]
        game = ("/jeu d'été/shithead", "--self-test")
        run(tools / "bin" / "bwrap", *sandbox, *game, env={"HOME": "/tmp"}, timeout=PATIENCE)
    print(f"ok: it passes its self-test on glibc {OLD_GLIBC}, read-only, with no Python or network")


def check_a_round(program: Path) -> None:
    with private_screen() as screen, tempfile.TemporaryDirectory() as home, ExitStack() as stack:

        def start(file: Path) -> None:
            env = screen.environment() | {"SHITHEAD_HOME": home}
            game = stack.enter_context(subprocess.Popen([program, file], env=env))
            stack.callback(game.kill)

        play_a_round(screen, Path(home), start, "linux-round.png")


def main() -> None:
    need("objdump", "strip")
    print(release_python(HERE / "freeze.py"), end="")
    with check_linux.unpacked() as folder:
        check_symbols(folder)
        check_on_a_bare_system(folder)
        check_a_round(folder / "shithead")
    check_linux.main()


if __name__ == "__main__":
    main()
