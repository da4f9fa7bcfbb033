"""A Wine prefix of our own, for building and running the Windows program on Linux."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from common import PATIENCE, TOOLS, need, run
from screen import Screen

PREFIX = TOOLS / "wine"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def processes_of(program: Path) -> list[int]:
    """The processes that run this program, oldest first. Wine's own `tasklist` lists nothing."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            name, _, fields = (folder / "stat").read_text().rpartition(")")
            if name.endswith(program.name) and str(program) in (folder / "maps").read_text():
                started = int(fields.split()[19])
                found.append((started, int(folder.name)))
    return [pid for _, pid in sorted(found)]


@dataclass(frozen=True)
class Wine:
    env: dict[str, str]

    def run(self, *words: str | Path, **settings: str) -> str:
        return run("wine", *words, env=self.env | settings, cwd=PREFIX, timeout=3 * PATIENCE)

    def start(self, *words: str | Path) -> None:
        """Open something as Explorer does, so that the program has no standard streams."""
        quiet = subprocess.DEVNULL
        command = ["wine", "start", *words]
        subprocess.run(command, env=self.env, stdin=quiet, stdout=quiet, stderr=quiet, check=True)

    def value(self, key: str) -> str:
        """A registry key's default value."""
        return self.run("reg", "query", key, "/ve").partition("REG_SZ")[2].strip()

    def has_key(self, key: str) -> bool:
        query = ["wine", "reg", "query", key]
        return subprocess.run(query, env=self.env, capture_output=True).returncode == 0


def _add_random_numbers() -> None:
    """AccessKit needs this of Windows 10. Wine 8 has the same function under an older name."""
    library = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        exports = PREFIX / "exports.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports)


@contextmanager
def wine_on(screen: Screen) -> Iterator[Wine]:
    need("wine", "wineserver", "ld")
    PREFIX.mkdir(parents=True, exist_ok=True)
    env = screen.environment() | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No offers to fetch .NET or a browser, and no entries in the real desktop's menu.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
    }
    quiet = subprocess.DEVNULL
    # Wine's services are started apart and kept, or they would hold a later command's pipes open.
    for words in (["wineserver", "-p"], ["wine", "wineboot"], ["wine", "winecfg", "/v", "win10"]):
        subprocess.run(words, env=env, stdin=quiet, stdout=quiet, stderr=quiet, check=True)
    try:
        _add_random_numbers()
        yield Wine(env)
    finally:
        # This ends what runs in our prefix, and nothing else.
        subprocess.run(["wineserver", "-k"], env=env)
        subprocess.run(["wineserver", "-w"], env=env)
