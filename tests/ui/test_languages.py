"""Choosing the language, and the keys that follow from it."""

import pygame
import pytest

from shithead.engine import Rank
from shithead.text import languages, say, use_language, words
from shithead.ui.art import Cut, index_of
from shithead.ui.keys import TABLE, bindings
from shithead.ui.language import choose_language
from shithead.ui.screens.settings.settings import SettingsScreen
from tests.support.game import match_of
from tests.support.modes import DAY
from tests.support.tables import CLASSIC, dealt

COURT = (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)


@pytest.mark.parametrize(
    ("system", "chosen", "word"),
    [
        ([("de", "AT")], "", "Deutsch"),
        ([("fr", None), ("sv", None), ("de", None)], "", "Svenska"),
        ([("en", "GB"), ("de", None)], "", "English"),
        ([("fr", "FR")], "", "English"),
        ([("de", None)], "sv", "Svenska"),
        ([("de", None)], "from a later version", "Deutsch"),
    ],
)
def test_it_follows_the_system_unless_one_is_chosen(monkeypatch, system, chosen, word):
    locales = [{"language": language, "country": country} for language, country in system]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    choose_language(chosen)
    assert say("language.name") == word


@pytest.mark.parametrize("name", ["LANGUAGE", "LC_ALL", "LC_MESSAGES"])
def test_the_variables_that_override_lang_do_so(monkeypatch, name):
    monkeypatch.setattr(
        pygame.system, "get_pref_locales", lambda: [{"language": "de", "country": ""}]
    )
    monkeypatch.setenv(name, "sv_SE.UTF-8")
    choose_language("")
    assert say("language.name") == "Svenska"


def test_a_change_in_settings_reaches_the_round_in_play_its_corners_and_its_keys(game):
    game.sit(match_of(dealt(CLASSIC, "4C JH QD", "5 6 7")))
    pack, queen = game.live.display.pack, game.card("QD").spot.card

    def corner():
        game.app.pictures.begin_frame()
        return pygame.image.tobytes(pack.pictures.picture(pack.face(queen, Cut.SIMPLE), 40), "RGB")

    before = corner()
    game.go(SettingsScreen)
    game.click("language", 0.9)
    assert "Einstellungen" in game.texts()
    game.click("back")
    game.key(pygame.K_d)
    assert game.live.selection.selected == [game.card("QD")]
    assert corner() != before and "Hint" not in game.texts()


@pytest.mark.parametrize("language", [each for each in languages() if each != "pseudo"])
def test_a_ranks_key_is_a_letter_of_its_corner_and_does_nothing_else(language):
    use_language(language)
    table = [each for each in bindings() if each.group == TABLE]
    for rank in COURT:
        key = words(rank, "key").lower()
        assert key in index_of(rank).lower() and key.upper() in say("keys.table.rank.keys")
        assert [each.commands[key] for each in table if key in each.commands] == [("rank", (rank,))]


@pytest.mark.parametrize(("language", "day"), [("de", "18. März 2026"), ("sv", "18 mars 2026")])
def test_dates_follow_the_language(language, day):
    use_language(language)
    assert words(DAY) == day
