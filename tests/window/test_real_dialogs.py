"""The system's own Open and Save dialogs."""

import pytest

from shithead.storage import load_match, save_match
from tests.support.desktop import eventually
from tests.support.game import finished
from tests.support.positions import my_turn


def await_dialog(desktop, title):
    window = eventually(lambda: desktop.find(title), title)
    desktop.run("xdotool", "windowactivate", "--sync", window)


def answer(desktop, title, *typing):
    def closed():
        desktop.run("xdotool", *typing)
        desktop.run("xdotool", "sleep", 0.5, "key", "Return", "sleep", 0.5)
        return not desktop.find(title)

    await_dialog(desktop, title)
    eventually(closed, "the dialog to take its answer")


@pytest.mark.slow
def test_a_match_is_opened_and_a_dialog_left_open_goes_with_the_game(desktop, tmp_path):
    save_match(my_turn(), path := tmp_path / "from a friend.shithead")
    title = "Open a match or house rules"
    desktop.manage_windows()
    desktop.start()
    desktop.await_first_frame()
    desktop.press("ctrl+o")
    await_dialog(desktop, title)
    desktop.game.kill()
    eventually(lambda: not desktop.find(title), "the dialog to go")

    desktop.start()
    desktop.await_first_frame()
    desktop.press("ctrl+o")
    answer(desktop, title, "key", "ctrl+l", "ctrl+a", "type", path)
    eventually(lambda: desktop.own_moves() == ["0 ready", "0 play 3C"], "the match")


@pytest.mark.slow
def test_an_export_is_saved_under_the_name_that_was_suggested(desktop, tmp_path):
    save_match(match := finished(count=2), tmp_path / "over.shithead")
    (sent := tmp_path / "sent").mkdir()
    desktop.manage_windows()
    desktop.settle(folder=str(sent))
    desktop.start(tmp_path / "over.shithead", module="tests.support.exporting")
    answer(desktop, "Save a copy", "sleep", 0)
    [path] = eventually(lambda: list(sent.glob("* Sam Mira.shithead")), "the file")
    assert load_match(path).round.actions == match.round.actions
