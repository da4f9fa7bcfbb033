import compileall
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from shithead._message import Message
from shithead.match import _match
from shithead.text import set_family_word, use_language


def pytest_configure(config):
    """Tests start the game many times, and Python may be set not to keep what it compiles."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(Path(__file__).parents[1] / "shithead", quiet=1)


@pytest.fixture(autouse=True, scope="session")
def _scratch_home(tmp_path_factory):
    """The commands note the decks that they show, which must not reach a real data folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHITHEAD_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def _real_name_and_english_again(monkeypatch):
    """Whatever language the machine is set to."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    yield
    set_family_word("")
    use_language("en")


@pytest.fixture(autouse=True)
def _same_fresh_deals(monkeypatch):
    """Even a deal that nobody gave a seed is the same on every run."""
    monkeypatch.setattr(_match, "secrets", SimpleNamespace(randbits=random.Random(0).getrandbits))


@pytest.fixture(autouse=True)
def _no_message_is_shown_as_its_code(monkeypatch):
    """A message or an engine's error that reaches `str` would show a player its code."""

    def refuse(message):
        raise AssertionError(f"{message!r} was not put into words")

    monkeypatch.setattr(Message, "__str__", refuse, raising=False)
