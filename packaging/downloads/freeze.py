"""Builds the game's downloads for this system, into build/."""

import argparse
import shutil
import sys
import tarfile
from pathlib import Path

import icons
from common import HERE, SYSTEM, VERSION, download, emptied, need, publish, run, workshop


def freeze() -> None:
    work = emptied(workshop(SYSTEM))
    folders = ("--distpath", work / "dist", "--workpath", work / "temp")
    run(sys.executable, "-m", "PyInstaller", *folders, HERE / "shithead.spec")


def pack_linux() -> list[Path]:
    folder = workshop("linux") / "dist" / "shithead"
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copy(workshop("linux") / "LICENCES.txt", folder)
    shutil.copy(icons.SOURCE, folder / "shithead.svg")
    (folder / "shithead.png").write_bytes(icons.png(256))
    archive = download("linux", ".tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(folder, f"shithead-{VERSION}", filter=_without_owner)
    return [archive]


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack_windows() -> list[Path]:
    """Works on any system that has NSIS, once the program is frozen."""
    need("makensis")
    work = workshop("windows")
    portable, setup = download("windows", "-portable.exe"), download("windows", "-setup.exe")
    shutil.copy(work / "dist" / "portable.exe", portable)
    icons.save_banner(work / "banner.bmp")
    values = [f"-DVERSION={VERSION}", f"-DWORK={work}", f"-DOUTPUT={setup}"]
    run("makensis", "-WX", *values, HERE / "windows" / "installer.nsi")
    return [portable, setup]


def pack_macos() -> list[Path]:
    archive = download("macos", ".zip")
    # Unlike zipfile, ditto keeps the links inside an app, without which its signature is void.
    run("ditto", "-c", "-k", "--keepParent", workshop("macos") / "dist" / "Shithead.app", archive)
    return [archive]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-pack", action="store_true", help="leave the program in build/work")
    options = parser.parse_args()
    freeze()
    if not options.no_pack:
        publish(*{"linux": pack_linux, "windows": pack_windows, "macos": pack_macos}[SYSTEM]())


if __name__ == "__main__":
    main()
