import os
import subprocess
import sys
from pathlib import Path

import pytest

from shithead import __version__
from shithead.storage import load_match

GAME = Path(__file__).parents[1] / "games" / "classic-round.json"


@pytest.fixture
def run(tmp_path):
    def run(*words, script=None, **variables):
        screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
        env = {name: value for name, value in os.environ.items() if name not in screens}
        start = ["-m", "shithead"] if script is None else ["-c", script]
        return subprocess.run(
            [sys.executable, *start, *words],
            env=env | {"SHITHEAD_HOME": str(tmp_path)} | variables,
            capture_output=True,
            text=True,
            timeout=300,
        )

    return run


def test_version_and_help(run):
    assert run("--version").stdout == f"shithead {__version__}\n"
    assert "simulate" in run("--help").stdout


@pytest.mark.parametrize("words", [["--colour"], ["repaly"], ["a.shithead", "b.shithead"]])
def test_an_unknown_argument_gets_one_line(run, words):
    result = run(*words)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert words[-1] in result.stderr


def test_a_missing_file_is_a_bad_file_and_opens_no_window(run):
    result = run("lost.shithead")
    assert (result.returncode, result.stderr) == (
        1,
        "shithead: lost.shithead: there is no such file\n",
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_gets_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "shithead", "replay", GAME]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "the disk is full" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_no_display_gets_one_line(run):
    result = run()
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "shithead: cannot open a window: no screen was found\n"


def test_terminal_commands_do_not_import_pygame(run):
    script = "import sys, shithead.cli as c; c.main(sys.argv[1:]); print('pygame' in sys.modules)"
    assert run("replay", "--json", str(GAME), script=script).stdout.endswith("False\n")


@pytest.mark.slow
def test_the_self_test_passes_and_leaves_the_players_folder_alone(run, tmp_path):
    result = run("--self-test")
    assert result.returncode == 0, result.stderr
    for part in ("first launch", "the review", "a rating of", "Last Orders", "puzzles"):
        assert part in result.stdout
    assert list(tmp_path.iterdir()) == []


CRASH_AFTER_A_MOVE = """
import sys
from shithead.cli import main
from shithead.engine import Ready
from shithead.ui import launch
from shithead.ui.app import App
from shithead.ui.screens.play import table
from shithead.ui.screens.shared import deal

def update(self, seconds):
    self.live.commit(Ready(0))
    raise RuntimeError("the felt caught fire")

start = App.start
App.start = lambda app, file: (start(app), deal(app.services))
table.TableScreen.update = update
launch.show_error_box = lambda title, message, give_up: print("BOX", message)
sys.exit(main([]))
"""


def test_a_crash_is_logged_and_shown_and_loses_no_game(run, tmp_path):
    result = run(script=CRASH_AFTER_A_MOVE, SDL_VIDEODRIVER="dummy")
    assert result.returncode == 1
    assert "BOX Something went wrong" in result.stdout
    assert "Traceback" not in result.stderr
    assert "the felt caught fire" in (tmp_path / "logs" / "shithead.log").read_text()
    (saved,) = (tmp_path / "matches").glob("*.shithead")
    assert load_match(saved).round.state.seats[0].ready


def test_an_unknown_language_gets_one_line_and_then_english(run):
    result = run("rules", SHITHEAD_LANGUAGE="tlh")
    assert (result.returncode, result.stdout) == (0, run("rules").stdout)
    assert result.stderr.count("\n") == 1
    assert "'tlh'" in result.stderr and "en, " in result.stderr


def test_what_only_some_screens_need_is_not_imported_at_launch(run):
    script = "import sys, shithead.ui.launch; print(*sys.modules)"
    modules = set(run(script=script).stdout.split())
    assert "msgspec" in modules
    assert not modules & {"filelock", "shithead.ui.table", "shithead.ui.screens.play.table"}


INTERRUPT_AN_IMPORT = """
import sys

class Keyboard:
    def find_spec(self, name, *_):
        if name in ("argparse", "shithead.engine"):
            raise KeyboardInterrupt

sys.meta_path.insert(0, Keyboard())
from shithead.cli import main
sys.exit(main([]))
"""


def test_ctrl_c_during_the_first_imports_is_quiet(run):
    result = run(script=INTERRUPT_AN_IMPORT)
    assert (result.returncode, result.stderr) == (130, "")


@pytest.mark.skipif(sys.platform == "win32", reason="there, any user's home can be guessed")
def test_a_home_folder_of_nobody_gets_one_line(run):
    result = run(SHITHEAD_HOME="~nobodyhere/x")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "SHITHEAD_HOME: '~nobodyhere/x'" in result.stderr


INTERRUPT_A_CHILD = """
import os, signal
from multiprocessing.connection import Connection
from shithead.ai import Child

child = Child("test", Connection.send, "alive")
os.kill(child.pid, signal.SIGINT)
print(child.pipe.recv())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal masks")
def test_ctrl_c_does_not_reach_a_process_that_is_still_starting(run):
    result = run(script=INTERRUPT_A_CHILD)
    assert (result.stdout, result.stderr) == ("alive\n", "")


INTERRUPTED_IN_A_PICTURE = """
import io, os, signal, sys, types
from shithead.cli import main
from shithead.ui.toolkit import svg

class Interrupted(io.BytesIO):
    def read(self, *size):
        os.kill(os.getpid(), signal.SIGINT)
        return super().read(*size)

svg.io = types.SimpleNamespace(BytesIO=Interrupted)
sys.exit(main([]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send itself Ctrl+C")
def test_ctrl_c_while_pygame_reads_a_picture_is_no_crash(run):
    result = run(script=INTERRUPTED_IN_A_PICTURE, SDL_VIDEODRIVER="dummy")
    assert (result.returncode, result.stderr) == (130, "")
