"""install.sh and uninstall.sh, on a stand-in for the frozen program."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from common import HERE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these scripts are for Linux")


@pytest.fixture
def download(tmp_path):
    folder = shutil.copytree(HERE / "linux", tmp_path / "my downloads")
    (folder / "_internal").mkdir()
    for name in ("shithead.svg", "shithead.png", "LICENCES.txt", "_internal/library"):
        (folder / name).touch()
    (folder / "shithead").write_text('#!/bin/sh\necho "opened $1"\n')
    (folder / "shithead").chmod(0o755)
    return folder


@pytest.fixture
def home(tmp_path):
    return tmp_path / 'Zoë\'s "home" $5 100% `x` \\'


def run(home, *words):
    env = {"HOME": str(home), "PATH": os.defpath}
    return subprocess.run(words, env=env, check=True, capture_output=True, text=True).stdout


def test_the_menu_entry_and_the_command_start_the_installed_copy(download, home):
    run(home, download / "install.sh")
    shutil.rmtree(download)
    assert run(home, home / ".local/bin/shithead", "match") == "opened match\n"
    entry = (home / ".local/share/applications/shithead.desktop").read_text()
    (command,) = re.findall(r"^Exec=(.*)", entry, re.MULTILINE)
    # A desktop undoes the string escapes, fills in the fields, and splits as a shell does.
    command = command.replace("\\\\", "\\").replace("%f", "match").replace("%%", "%")
    assert run(home, "sh", "-c", command) == "opened match\n"


def test_installing_again_replaces_the_old_version(download, home):
    run(home, download / "install.sh")
    installed = home / ".local/lib/shithead"
    (installed / "_internal/library-of-the-old-version").touch()
    run(home, download / "install.sh")
    run(home, installed / "install.sh")
    assert [path.name for path in (installed / "_internal").iterdir()] == ["library"]


def test_uninstalling_leaves_only_the_saves(download, home):
    save = home / ".local/share/shithead/matches/mine.shithead"
    save.parent.mkdir(parents=True)
    save.touch()
    run(home, download / "install.sh")
    run(home, home / ".local/lib/shithead/uninstall.sh")
    assert set(home.rglob("*shithead*")) == {save, save.parents[1]}


def test_a_command_of_the_same_name_is_left_alone(download, home):
    theirs = home / ".local/bin/shithead"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("installed by pip")
    run(home, download / "install.sh")
    run(home, download / "uninstall.sh")
    assert theirs.read_text() == "installed by pip"
