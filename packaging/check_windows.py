"""Uses the Windows downloads under Wine as a player would."""

import shutil
import time

from common import BUILD, check, contents, download, emptied, eventually
from sample_match import was_played_on, write_match
from screen import Screen, private_screen
from wine import PREFIX, Wine, windows_path, wine_on

_KEYS = (
    r"HKCU\Software\Classes\.shithead",
    r"HKCU\Software\Classes\Shithead.Match",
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


def check_playing(screen: Screen, account: Account, picture: str) -> None:
    played = eventually(lambda: was_played_on(account.saves))
    drawn = eventually(screen.shows_a_picture, 10)
    time.sleep(2)  # For the cards to settle before their picture is taken.
    screen.save(BUILD / picture)
    check(played and drawn, f"it opens a match, plays on and saves: see build/{picture}")


def check_gone(wine: Wine, claim: str) -> None:
    check(eventually(lambda: not wine.processes("Shithead"), 20), claim)


def check_portable(wine: Wine, screen: Screen, account: Account) -> None:
    program = emptied(account.games) / "Shithead.exe"
    shutil.copy(download("windows", "-portable.exe"), program)
    wine.run(program, "--self-test")
    print("ok: the portable program passes its self-test")
    account.forget_saves()
    wine.start("/unix", program, windows_path(write_match(account.games)))
    check_playing(screen, account, "windows-portable.png")
    screen.close_window()
    check_gone(wine, "closing the window leaves no process")


def check_installer(wine: Wine, screen: Screen, account: Account) -> None:
    wine.run(download("windows", "-setup.exe"), "/S")
    check(account.shortcut.exists(), "the installer adds a Start menu entry")
    check(all(map(wine.has_key, _KEYS)), "and the file type and the uninstaller")
    before = contents(account.installed)
    wine.run(account.installed / "Shithead.exe", "--self-test")
    print("ok: the installed program passes its self-test")

    account.forget_saves()
    wine.start(windows_path(write_match(account.games)))
    check_playing(screen, account, "windows-installed.png")
    game, *workers = wine.processes("Shithead")
    check(workers, "its bots think in a second process")
    wine.run("taskkill", "/f", "/pid", game)
    check_gone(wine, "killing it leaves no process")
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
