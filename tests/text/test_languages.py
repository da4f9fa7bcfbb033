"""The translation files, against each other and against the code."""

import ast
import errno
import re
import tomllib
from datetime import UTC, datetime
from string import Formatter

import polib
import pytest

from shithead._assets import ASSETS
from shithead._message import Message
from shithead.ai import regulars
from shithead.engine import PRESETS, Rank, Refusal, parse_card
from shithead.match import trail
from shithead.text import _language, languages, say, set_family_word, use_language, words
from shithead.text._language import entries
from shithead.ui.art import ANIMALS, BACKS
from tests.support.tables import playing
from tests.test_architecture import NODES

MAY_DIFFER = {"count"}
ASKED_BY_THE_CODE = {"you", "index", "key", "ordinal", "bare", "month"}
BUILT_IN = {"and", "or", "comma", "quoted", "lower"}
ALWAYS_THERE = {"game", "loser", "bastard", "it"}


def texts(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def slots(language):
    """For each message, the values that any of its forms uses."""
    found = {}
    for entry in entries(language):
        names = {name for text in texts(entry) for _, name, _, _ in Formatter().parse(text)}
        found[entry.msgid] = (found.get(entry.msgid, set()) | names) - ALWAYS_THERE - {None}
    return found


ENGLISH = slots("en")


def strings_in(nodes):
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def test_every_message_that_is_asked_for_exists_and_is_given_its_values():
    calls = [
        node
        for node in NODES
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "Message")
    ]
    assert len(calls) > 400
    for call in calls:
        code, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for name in strings_in([code.body, code.orelse] if isinstance(code, ast.IfExp) else [code]):
            assert ENGLISH[name] <= given or None in given, name


def test_every_message_is_used():
    """A code is written whole, or put together from names found in the source."""
    parts = {part for text in strings_in(NODES) for part in re.split(r"[._+\s]", text.lower())}
    parts |= {"none", "false", "true", "clubs", "diamonds", "hearts", "spades"}
    parts |= {*map(str, range(13)), *(rank.code.lower() for rank in Rank)}
    literal, groups = (
        strings_in(NODES),
        {text for text in strings_in(NODES) if text.endswith((".", "_"))},
    )

    # These take their names from the system, from a data file, and from a group given as a value.
    literal |= {f"os.{name}" for name in dir(errno)}
    sayings = tomllib.loads((ASSETS / "sayings.toml").read_text("utf-8"))
    literal |= {f"saying.{name}{part}" for name in sayings for part in ("", ".about", ".also")}
    literal |= {f"place.{folder.name}" for folder in (ASSETS / "places").iterdir()}
    literal |= {f"back.{back}" for back in BACKS} | {f"animal.{animal}" for animal in ANIMALS}
    for place, stop in trail().stops.items():
        literal |= {f"stop.{place}.{part}" for part in ("story", "welcome", "rules")}
        literal |= {f"feat.{feat}" for feat in stop.feats}
    parts |= set(regulars())
    groups |= {f"{text}." for text in literal & {"backup_goes", "prefix_goes", "good_up_to"}}

    def used(code):
        made = code.startswith(("rank", "game.", "loser.", *groups - {".", "_"}))
        return code.removesuffix(".mac") in literal or (
            made and set(re.split(r"[._+]", code.lower())) <= parts
        )

    assert [code for code in ENGLISH if not used(code)] == []


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_message_once_and_asks_for_no_value_that_is_not_given(language):
    keys = [(entry.msgctxt, entry.msgid) for entry in entries(language)]
    assert len(keys) == len(set(keys))
    theirs = slots(language)
    assert {entry.msgid for entry in entries("en") if not entry.msgctxt} <= theirs.keys()
    assert theirs.keys() - ENGLISH.keys() == set()
    assert [code for code in ENGLISH if (theirs[code] ^ ENGLISH[code]) - MAY_DIFFER] == []


@pytest.mark.parametrize("language", languages())
def test_a_language_counts_wherever_english_does_and_has_every_form_that_it_asks_for(language):
    found, english = entries(language), entries("en")
    assert [entry.msgid for entry in found if not all(texts(entry))] == []
    counted = {entry.msgid for entry in english if entry.msgid_plural}
    assert counted - {entry.msgid for entry in found if entry.msgid_plural} == set()
    # The code itself asks for these, and would get the English.
    asked = {(e.msgctxt, e.msgid) for e in english if e.msgctxt in ASKED_BY_THE_CODE}
    assert asked - {(entry.msgctxt, entry.msgid) for entry in found} == set()
    specs = (spec for e in found for text in texts(e) for _, _, spec, _ in Formatter().parse(text))
    forms = {word.lower() for spec in specs for word in (spec or "").split() if word.isalpha()}
    assert forms - {entry.msgctxt for entry in found} - BUILT_IN == set()
    # A form that nothing asks for means that sentences were reworded without their parts.
    assert {entry.msgctxt for entry in found} - forms - {None, *ASKED_BY_THE_CODE} == set()


def test_the_made_up_language_is_accented_and_forty_per_cent_longer():
    def bare(language):
        return [re.sub(r"{.*?}", "", text) for entry in entries(language) for text in texts(entry)]

    assert not re.search("[A-Za-z]", "".join(bare("pseudo")))
    assert len("".join(bare("pseudo"))) >= 1.4 * len("".join(bare("en")))


def test_a_players_text_is_never_a_template():
    assert say("result.they_lose", name="{0} {loser}") == "{0} {loser} is the shithead!"


@pytest.mark.parametrize(("word", "loser"), [("Daffodils", "daffodil"), ("{Turnip}", "{turnip}")])
def test_family_mode_renames_our_words_and_not_the_players(word, loser):
    set_family_word(word)
    assert say("result.they_lose", name="Bastard") == f"Bastard is the {loser}!"
    assert (say("common.game"), say("choice.bastard")) == (word, "Bully")


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        ([Rank.TWO, Rank.EIGHT, Rank.ACE], "or a", "a 2, an 8 or an Ace"),
        ([Rank.TEN], "and plural", "10s"),
        (Rank.KING, "A", "A King"),
        (parse_card("QH"), "", "the Queen of hearts"),
        (Message("cards", rank=Rank.NINE, count=3), "", "three 9s"),
        (Message("cards", rank=Rank.NINE, count=1), "", "a 9"),
        (3, "ordinal", "3rd"),
        (20_000, ",", "20,000"),
        (datetime(2026, 6, 15, 12, tzinfo=UTC), "", " Jun 2026, "),
    ],
)
def test_a_value_takes_the_form_that_is_asked_for(value, form, text):
    assert words(value, form) == text or (isinstance(value, datetime) and text in words(value))


POLISH = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; "
"plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "move.pick_up_cards"
msgid_plural "move.pick_up_cards"
msgstr[0] "Weź {count} kartę"
msgstr[1] "Weź {count} karty"
msgstr[2] "Weź {count} kart"

msgid "rank.Q"
msgstr "dama"

msgctxt "accusative"
msgid "rank.Q"
msgstr "damę"

msgid "move.stack"
msgstr "Dołóż {rank:accusative}"
"""


def test_a_new_language_is_one_folder_with_its_own_plurals_and_cases(tmp_path, monkeypatch):
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "all.po").write_text(POLISH, "utf-8")
    say("common.ok")  # English is read before its folder is hidden.
    monkeypatch.setattr(_language, "_FOLDER", tmp_path)
    assert use_language("pl_PL.UTF-8")
    assert [say("move.pick_up_cards", count=n)[4:] for n in (1, 3, 12)] == [
        "1 kartę",
        "3 karty",
        "12 kart",
    ]
    assert (say("move.stack", rank=Rank.QUEEN), say("common.ok")) == ("Dołóż damę", "OK")


def test_a_refusal_is_a_code_with_values_that_text_puts_into_words():
    with pytest.raises(Refusal) as refused:
        playing(PRESETS["classic"], "4 K", "5", pile="9").do("0 play 4")
    error, sentence = refused.value, "A 4 cannot go on a 9: play a 9 or higher."
    assert (error.message.code, error.message.values["top"]) == (
        "refusal.cannot_go_play",
        Rank.NINE,
    )
    assert words(error) == sentence


def test_players_meet_one_word_for_an_invisible_card():
    """The other word is kept for what is typed: in a file, where it is quoted, and in a search."""
    shown = (text for e in entries("en") if not e.msgid.endswith(".also") for text in texts(e))
    assert [text for text in shown if re.search('(?<!")transparent', text.lower())] == []


@pytest.mark.parametrize("language", ["en", "de", "sv"])
def test_apostrophes_are_curly(language):
    """Straight marks stay around what is typed, like '0 ready', and in the commands' help."""
    files = (ASSETS / "languages" / language).glob("*.po")
    catalogues = [polib.pofile(path, encoding="utf-8") for path in files if path.stem != "terminal"]
    shown = [text for catalogue in catalogues for entry in catalogue for text in texts(entry)]
    typed = re.compile(r"(?<![\w}])'[^']*'(?!\w)")
    assert shown and [text for text in shown if "'" in typed.sub("", text)] == []
