"""Unpacks the Linux download and uses it as a player would."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from common import BUILD, PATIENCE, VERSION, check, contents, download, eventually, need, run
from sample_match import was_played_on, write_match
from screen import Screen, private_screen


@contextmanager
def unpacked() -> Iterator[Path]:
    """The download in a read-only folder with an awkward name."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / "mes jeux d'été"
        folder.mkdir()
        run("tar", "-xf", download("linux", ".tar.gz"), "-C", folder)
        run("chmod", "-R", "a-w", folder)
        yield folder / f"shithead-{VERSION}"


@contextmanager
def player(screen: Screen) -> Iterator[tuple[Path, dict[str, str]]]:
    """A new home folder, and an environment in which no program can be found."""
    with tempfile.TemporaryDirectory(suffix=" Zoë") as home:
        yield Path(home), {"HOME": home, "DISPLAY": screen.display, "PATH": home}


def session(leader: int) -> list[int]:
    """The living processes that began from this one, orphans included."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, session_id, *_ = stat.read_text().rpartition(")")[2].split()
            if int(session_id) == leader and state != "Z":
                found.append(int(stat.parent.name))
    return found


@contextmanager
def playing(program: Path, screen: Screen) -> Iterator[subprocess.Popen[bytes]]:
    """The game, started elsewhere on a match named by a relative path, once its bots have moved."""
    with player(screen) as (home, env), tempfile.TemporaryDirectory() as elsewhere:
        match = write_match(Path(elsewhere))
        before = contents(match.parent)
        game = subprocess.Popen(
            [program, match.name], cwd=elsewhere, env=env, start_new_session=True
        )
        try:
            eventually(lambda: was_played_on(home) or game.poll() is not None)
            check(was_played_on(home), "it opens a match file, plays on and saves at home")
            check(len(session(game.pid)) > 1, "its bots think in a second process")
            yield game
            check(eventually(lambda: not session(game.pid), 10), "no process is left")
            check(contents(match.parent) == before, "the working folder is as it was")
        finally:
            for pid in session(game.pid):
                os.kill(pid, signal.SIGKILL)
            game.wait()


def check_window(program: Path, screen: Screen) -> None:
    with playing(program, screen) as game:
        check(eventually(screen.shows_a_picture), "it draws the table")
        time.sleep(1)  # For the cards to settle before their picture is taken.
        screen.save(BUILD / "linux-table.png")
        loaded = re.findall(r" (/.*)", Path(f"/proc/{game.pid}/maps").read_text())
        pythons = {Path(path) for path in loaded if "python" in Path(path).name}
        inside = all(path.is_relative_to(program.parent) for path in pythons)
        check(pythons and inside, "it loads no Python but its own")
        screen.close_window()
        check(game.wait(30) == 0, "closing the window ends it")
    with playing(program, screen) as game:
        print("Now killing it outright")
        game.kill()


def dialogs_of(parent: int) -> list[Path]:
    """The `/proc` folders of the dialogs that descend from a process."""
    found, folder = [], Path(f"/proc/{parent}")
    with suppress(OSError):
        if (folder / "comm").read_text() == "zenity\n":
            found.append(folder)
        for child in (folder / f"task/{parent}/children").read_text().split():
            found += dialogs_of(int(child))
    return found


def check_dialog(program: Path, screen: Screen) -> None:
    def opened() -> bool:
        # Escape puts the welcome away.
        run("xdotool", "key", "Escape", "ctrl+o", env=screen.environment())
        return eventually(lambda: dialogs_of(game.pid), 10)

    need("zenity")
    with player(screen) as (home, env):
        env |= {"PATH": os.defpath, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        with subprocess.Popen([program], cwd=home, env=env) as game:
            try:
                eventually(screen.shows_a_picture)
                check(eventually(opened), "it shows the system's Open dialog")
                maps = dialogs_of(game.pid)[0] / "maps"
                eventually(lambda: "libz." in maps.read_text())
                check(str(program.parent) not in maps.read_text(), "which loads nothing of ours")
            finally:
                game.terminate()
        check(eventually(lambda: not (maps.exists() and maps.read_text()), 10), "and goes with it")


def check_commands(program: Path, screen: Screen) -> None:
    with player(screen) as (home, env):
        bots = ("--rules", "classic", "--bots", "easy,normal", "--seed", "1", "--jobs", "2")
        run(program, "simulate", *bots, "--rounds", "2", "--save", home, env=env, cwd=home)
        tables = run(program, "replay", "--json", *home.glob("*.shithead"), env=env, cwd=home)
        phases = [json.loads(line)["phase"] for line in tables.splitlines()]
        check(phases == ["over", "over"], "it simulates in parallel and replays in a terminal")


def check_installing(folder: Path, screen: Screen) -> None:
    with player(screen) as (home, env):
        env |= {"PATH": os.defpath}
        run(folder / "install.sh", env=env, cwd=home)
        installed = run(home / ".local/bin/shithead", "--version", env=env, cwd=home)
        check(installed.split() == ["shithead", VERSION], "the installed command runs")
        run(home / ".local/lib/shithead/uninstall.sh", env=env, cwd=home)
        check(not list(home.rglob("shithead*")), "uninstalling removes it")


def check_replacing_pygame(folder: Path, screen: Screen) -> None:
    with player(screen) as (home, env):
        copy = shutil.copytree(folder, home / "copy", symlinks=True)
        run("chmod", "-R", "u+w", copy)
        (copy / "_internal/pygame/__init__.py").write_text("print('replaced'); raise SystemExit")
        said = run(copy / "shithead", "--self-test", env=env, cwd=home, timeout=PATIENCE)
        check(said == "replaced\n", "pygame's own files can be replaced")


def main() -> None:
    with unpacked() as folder, private_screen() as screen:
        # Root can write in a read-only folder, so look as well.
        before = contents(folder)
        with player(screen) as (home, env):
            run(folder / "shithead", "--self-test", env=env, cwd=Path("/"), timeout=PATIENCE)
            check(not list(home.rglob("*shithead*")), "the self-test passes, and leaves no files")
        check_window(folder / "shithead", screen)
        check_dialog(folder / "shithead", screen)
        check_commands(folder / "shithead", screen)
        check_installing(folder, screen)
        check_replacing_pygame(folder, screen)
        check(contents(folder) == before, "nothing was written beside the program")


if __name__ == "__main__":
    main()
