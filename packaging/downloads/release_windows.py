"""Builds the Windows downloads on Linux, under Wine, and uses them there as a player would."""

import check_windows
from common import HERE, conda_environment, install_pinned, need, publish
from freeze import pack_windows
from screen import private_screen
from wine import Wine, windows_path, wine_on


def freeze(wine: Wine) -> None:
    # Python 3.12 crashes Wine 8.
    python = conda_environment("windows-python", "python=3.11", target="win-64")
    install_pinned(
        *("--target", python / "Lib" / "site-packages", "--python-version", "3.11"),
        *("--python-platform", "x86_64-pc-windows-msvc"),
    )
    path = f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}"
    wine.run(python / "python.exe", windows_path(HERE / "freeze.py"), "--no-pack", WINEPATH=path)


def main() -> None:
    need("makensis")
    with private_screen() as screen, wine_on(screen) as wine:
        freeze(wine)
    publish(*pack_windows())
    check_windows.main()


if __name__ == "__main__":
    main()
