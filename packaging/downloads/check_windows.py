"""Uses the Windows downloads under Wine as a player would."""

import os
import shlex
import shutil
import signal
import time
from functools import partial
from pathlib import Path

from common import BUILD, check, contents, download, emptied, eventually
from drag_round import play_a_round
from sample_match import was_played_on, write_match
from screen import Screen, private_screen
from wine import PREFIX, Wine, processes_of, windows_path, wine_on

_CLASSES = r"HKCU\Software\Classes"
_KEYS = (
    rf"{_CLASSES}\.shithead",
    rf"{_CLASSES}\Shithead.Match",
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Shithead",
)


class Account:
    """The folders of the one user in our Wine prefix."""

    def __init__(self) -> None:
        local = next(PREFIX.glob("drive_c/users/*/AppData/Local"))
        self.saves = local / "shithead"
        self.installed = local / "Programs" / "Shithead"
        self.shortcut = local.parent / "Roaming/Microsoft/Windows/Start Menu/Programs/Shithead.lnk"
        self.games = PREFIX / "drive_c" / "mes jeux d'été"

    def forget_saves(self) -> None:
        shutil.rmtree(self.saves, ignore_errors=True)


def open_by_type(wine: Wine, file: Path) -> None:
    """Follow the registry as Explorer does. Wine's own `start` ignores a user's file types."""
    kind = wine.value(rf"{_CLASSES}\{file.suffix}")
    words = shlex.split(wine.value(rf"{_CLASSES}\{kind}\shell\open\command"), posix=False)
    wine.start(*(word.strip('"').replace("%1", windows_path(file)) for word in words))


def check_playing(program: Path, screen: Screen, account: Account, picture: str) -> None:
    played = eventually(lambda: was_played_on(account.saves))
    drawn = eventually(screen.shows_a_picture, 10)
    time.sleep(2)  # For the cards to settle before their picture is taken.
    screen.save(BUILD / picture)
    check(played and drawn, f"it opens a match, plays on and saves: see build/{picture}")
    # The portable program is one more: it waits, to delete what it unpacked.
    least = 2 if program.parent == account.installed else 3
    check(len(processes_of(program)) >= least, "its bots think in another process")


def check_gone(program: Path, claim: str) -> None:
    check(eventually(lambda: not processes_of(program), 20), claim)


def check_portable(wine: Wine, screen: Screen, account: Account) -> None:
    program = emptied(account.games) / "Shithead.exe"
    shutil.copy(download("windows", "-portable.exe"), program)
    wine.run(program, "--self-test")
    print("ok: the portable program passes its self-test")
    account.forget_saves()
    wine.start("/unix", program, windows_path(write_match(account.games)))
    check_playing(program, screen, account, "windows-portable.png")
    screen.close_window()
    check_gone(program, "closing the window leaves no process")


def check_installer(wine: Wine, screen: Screen, account: Account) -> None:
    wine.run(download("windows", "-setup.exe"), "/S")
    check(account.shortcut.exists(), "the installer adds a Start menu entry")
    check(all(map(wine.has_key, _KEYS)), "and the file type and the uninstaller")
    before = contents(account.installed)
    program = account.installed / "Shithead.exe"
    wine.run(program, "--self-test")
    print("ok: the installed program passes its self-test")

    account.forget_saves()
    open_by_type(wine, write_match(account.games))
    check_playing(program, screen, account, "windows-installed.png")
    os.kill(processes_of(program)[0], signal.SIGKILL)
    check_gone(program, "killing it leaves no process")
    account.forget_saves()
    play_a_round(screen, account.saves, partial(open_by_type, wine), "windows-round.png")
    check_gone(program, "and closing it leaves no process")
    check(contents(account.installed) == before, "nothing was written beside the program")

    (account.installed / "_internal" / "from-an-older-version.txt").touch()
    wine.run(download("windows", "-setup.exe"), "/S")
    check(contents(account.installed).keys() == before.keys(), "installing again replaces it")

    saves = contents(account.saves)
    wine.run(account.installed / "Uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself, and returns before that is done.
    check(eventually(lambda: not any(map(wine.has_key, _KEYS))), "uninstalling clears the registry")
    check(not account.installed.exists() and not account.shortcut.exists(), "and removes the game")
    check(contents(account.saves) == saves, "and leaves the saves alone")


def main() -> None:
    with private_screen() as screen, wine_on(screen) as wine:
        check_portable(wine, screen, Account())
        check_installer(wine, screen, Account())


if __name__ == "__main__":
    main()
