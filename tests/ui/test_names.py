"""Names in scripts that our own fonts lack."""

import pygame
import pygame.sysfont
import pytest

from shithead.ui.toolkit import Ask, fonts, theme
from shithead.ui.toolkit.bidi import visual_order
from shithead.ui.toolkit.fonts import runs_of
from shithead.ui.toolkit.typeset import fit_lines, text_width

FONT = theme.BODY.font
HEBREW = str.maketrans("ABCDEF", "אבגדהו")
"""Capitals stand for Hebrew here, since an editor would turn the real thing round."""


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("ABC", "CBA"),
        ("wait for ABC DEF.", "wait for FED CBA."),
        ("ABC: 3 cards", "CBA: 3 cards"),
        ("ABC 3 times", "CBA 3 times"),
        ("by ABC. DEF wins", "by CBA. FED wins"),
        ("ABC 12.5 DEF ends", "FED 12.5 CBA ends"),
        ("ABC (DEF) ends", ")FED( CBA ends"),
        ("ABC (easy) and DEF", "CBA (easy) and FED"),
        ("ABC 12!", "!12 CBA"),
        ("ABC.", "CBA."),
    ],
)
def test_hebrew_runs_leftwards_and_leaves_its_sentence_alone(written, seen):
    assert "".join(written[index] for index, _ in visual_order(written.translate(HEBREW))) == seen


def drawn(game, text):
    canvas, picture = game.app.canvas, pygame.Surface((300, 60), pygame.SRCALPHA)
    canvas.invalidate()
    canvas.begin()
    canvas.text(text, pygame.FRect(0, 0, 400, 80), theme.Style(FONT, 60))
    canvas.finish(picture)
    return pygame.mask.from_surface(picture, 60)


def test_the_first_letter_is_drawn_on_the_right(game):
    # Of a lamed and a yod, only the first is tall.
    right, left = sorted(drawn(game, "\u05dc\u05d9").get_bounding_rects(), key=lambda r: -r.x)
    assert right.height > left.height


def test_arabic_is_joined_also_inside_a_sentence(game):
    muhammad = "\u0645\u062d\u0645\u062f"
    assert len(drawn(game, muhammad).connected_components()) == 1
    assert len(drawn(game, f"o {muhammad} o").connected_components()) == 3
    assert len(drawn(game, "\u0645\u200c\u0645").connected_components()) == 2


def test_only_the_name_changes_font_and_each_script_finds_one(game):
    runs = runs_of("ABC beats 山田 and 김민준".translate(HEBREW), FONT)
    assert "•" not in "".join(run.text for run in runs)
    assert [run.text for run in runs if "SourceSans" in run.face.path] == [" beats ", " and "]


def test_a_wrapped_name_keeps_its_first_word_on_the_first_line(game):
    first, second = "by ABC".translate(HEBREW), "DEF now".translate(HEBREW)
    room = max(text_width(line, FONT, 18) for line in (first, second))
    assert fit_lines(f"{first} {second}", FONT, 18, 18, room, 99)[0] == (first, second)


def test_in_a_field_the_caret_and_the_arrows_go_by_what_is_seen(game):
    answers = []
    game.app.navigator.open(Ask("Name", "", "OK", answers.append, initial="ABC".translate(HEBREW)))
    game.wait()
    game.click("text", 0.9)
    game.write("D".translate(HEBREW))
    game.key(pygame.K_LEFT)
    game.key(pygame.K_BACKSPACE)
    game.key(pygame.K_RETURN)
    assert answers == ["DBC".translate(HEBREW)]


@pytest.mark.parametrize(
    "text", ["\u0301", "\u200c", "\u200f\u202e", "\u0645\u200c", "\u064e \ud800"]
)
def test_text_that_is_only_marks_is_no_crash(game, text):
    game.app.navigator.open(Ask(text, text, text, print, initial=text))
    assert text in game.texts()


@pytest.mark.parametrize("file", ["Hiragino Sans GB", "AppleSDGothicNeo", "GeezaPro", "ArialHB"])
def test_a_macs_fonts_are_found_by_their_files_names(game, monkeypatch, file):
    found = {}
    pygame.sysfont.initsysfonts()
    pygame.sysfont._parse_font_entry_darwin(file, f"{file}.ttc", found)
    monkeypatch.setattr(pygame.sysfont, "Sysfonts", found)
    monkeypatch.setattr(pygame.sysfont, "Sysalias", {})
    assert fonts._system_paths.__wrapped__(bold=True) == [f"{file}.ttc"]


def test_neither_a_sign_with_a_short_name_nor_one_of_no_width_is_a_crash(game):
    for sign in "\N{SUN}\u2028":
        assert drawn(game, f"\u05d0 {sign}").count()


@pytest.mark.parametrize("quote", "“”„")
@pytest.mark.parametrize("style", [theme.HEADING, theme.PROCLAMATION, theme.CHALK, theme.BODY])
def test_a_double_quote_has_more_room_than_a_single_one(game, style, quote):
    double, single = (text_width(f"{mark}H", style.font, 100) for mark in (quote, "‘"))
    assert double > single + 10
