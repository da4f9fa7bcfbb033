import ast
import tomllib
from pathlib import Path
from string import Formatter

import shithead
from shithead._assets import ASSETS
from shithead.text import items, phrases, say, set_family_word

NODES = [
    node
    for path in Path(shithead.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]


def strings_in(nodes):
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def test_a_players_text_is_never_a_template_or_a_list():
    assert say("result.they_lose", name="{0} {loser}") == "{0} {loser} is the shithead!"
    assert items("deed.stack", card="a|b") == ["stack a|b", "stacks a|b"]


def test_family_mode_renames_our_words_and_not_the_players():
    set_family_word("Daffodils")
    assert say("result.they_lose", name="Bastard") == "Bastard is the daffodil!"
    assert (say("common.game"), say("badge.bastard")) == ("Daffodils", "Bully")


def test_every_phrase_that_is_asked_for_exists_and_is_given_its_values():
    calls = [
        n
        for n in NODES
        if isinstance(n, ast.Call) and getattr(n.func, "id", "") in ("say", "items")
    ]
    assert len(calls) > 300
    for call in calls:
        key = call.args[0]
        given = {keyword.arg for keyword in call.keywords} | {"loser", "game", None}
        for name in strings_in([key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]):
            assert {field for _, field, _, _ in Formatter().parse(phrases()[name])} <= given, name


def test_every_phrase_is_used():
    """A key is written whole, or put together from its group and a name found in the code."""
    strings = strings_in(NODES) | {"none", "false", "true"}

    def used(key):
        cuts = [at + 1 for at, char in enumerate(key) if char in "._"]
        return key in strings or any({key[:at], key[at:]} <= strings for at in cuts)

    assert [key for key in phrases() if not used(key)] == []


def test_no_group_stands_in_two_files():
    files = (ASSETS / "wording" / "en").glob("*.toml")
    groups = [group for path in files for group in tomllib.loads(path.read_text("utf-8"))]
    assert len(groups) == len(set(groups))
