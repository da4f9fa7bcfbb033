"""What is asked of the Open and Save dialogs of systems that these tests do not run on."""

import ctypes
import importlib.util
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from shithead.ui.toolkit import FileRequest, file_dialog

KINDS = {"Matches and rules": ["*.shithead", "*.toml"]}


def use_backend(monkeypatch, name):
    """Makes crossfiledialog use its real module for another system, and gives that module."""
    spec = importlib.util.find_spec(f"crossfiledialog.{name}")
    spec.loader.exec_module(backend := importlib.util.module_from_spec(spec))
    calls = {"open_file": backend.open_file, "save_file": backend.save_file, name: backend}
    monkeypatch.setitem(sys.modules, "crossfiledialog", SimpleNamespace(**calls))
    return backend


@pytest.fixture
def mac(monkeypatch):
    backend = use_backend(monkeypatch, "osascript")
    backend.run_osascript = lambda script: script
    return backend


@pytest.mark.parametrize(
    ("name", "words"),
    [(None, 'of type {"shithead", "toml"}'), ('Zoë "x"', r'default name "Zoë \"x\"" default')],
)
def test_a_macs_dialog_takes_the_keyboard_and_no_name_breaks_its_script(mac, tmp_path, name, words):
    first, second = file_dialog._ask(FileRequest("Title", tmp_path, KINDS, name)).splitlines()
    assert first == "activate"
    assert words in second


def test_cancel_on_a_mac_is_no_failure(mac, tmp_path):
    errors = ["User canceled. (-128)", "No user interaction allowed. (-1713)"]
    mac.run_osascript = MagicMock(side_effect=map(mac.OsascriptException, errors))
    request = FileRequest("Title", tmp_path, KINDS)
    assert file_dialog._ask(request) is None
    with pytest.raises(mac.OsascriptException):
        file_dialog._ask(request)


@pytest.mark.parametrize("name", [None, "a match"])
def test_on_windows_the_games_window_owns_the_dialog(monkeypatch, tmp_path, name):
    monkeypatch.setattr(ctypes, "windll", MagicMock(), raising=False)
    backend, dialog = use_backend(monkeypatch, "win32"), MagicMock()
    backend._co_create = lambda *_: dialog
    backend._DpiAware = MagicMock()
    file_dialog._ask(FileRequest("Title", tmp_path, KINDS, name, owner=1234))
    dialog.call.assert_any_call(backend._VT_SHOW, ctypes.c_int, ctypes.c_void_p, 1234)
