"""How does your table play?"""

from itertools import product

import pygame
import pytest

from shithead.engine import PRESETS, PileEffect, Rank, TurnEffect
from shithead.ui.screens.rules.draft import Draft, sayings
from shithead.ui.screens.rules.table_questions import QUESTIONS, rules_for
from tests.support.game import running


@pytest.fixture
def asked(tmp_path):
    with running(tmp_path, welcomed=False) as game:
        game.click("skip")
        yield game


def answer(game, *names):
    for question, name in zip(QUESTIONS.values(), names, strict=False):
        game.click(f"reply {[reply.name for reply in question].index(name)}")


@pytest.mark.parametrize(
    ("replies", "preset"),
    [
        ("plain none none pick_up any", "classic"),
        ("plain none none chance ace", "backpacker"),
        ("lower bastard reverse pick_up any", "lunch-break"),
        ("lower three skip pick_up any", "pub"),
    ],
)
def test_a_presets_answers_deal_that_preset(asked, replies, preset):
    answer(asked, *replies.split())
    assert asked.live.match.rules == PRESETS[preset]
    assert (asked.app.settings.rules, asked.app.house_rules.list()) == (preset, [])


def test_other_answers_are_saved_once_and_can_be_given_again_from_house_rules(asked):
    replies = "lower", "eight", "reverse", "pick_up", "special"
    answer(asked, *replies)
    rules = asked.live.match.rules
    assert rules.power(Rank.SEVEN).pile is PileEffect.LOWER
    assert rules.power(Rank.EIGHT).pile is PileEffect.TRANSPARENT
    assert rules.power(Rank.JACK).turn is TurnEffect.REVERSE
    assert (rules.forbidden_finish, rules.chance_card) == ({Rank.TWO, Rank.TEN}, False)
    asked.app.navigator.go_home()
    asked.click("house_rules")
    asked.click("your_table")
    answer(asked, *replies)
    assert asked.app.house_rules.list() == [rules] == [asked.live.match.rules]


def test_every_set_of_answers_is_playable_and_keeps_each_answer():
    for replies in product(*QUESTIONS.values()):
        draft = Draft(rules_for(replies))
        said = {name for reply in replies for name in reply.sayings}
        assert said <= {each.name for each in sayings() if draft.says(each)}


def test_an_answer_can_be_taken_back_and_skipping_leaves_backpacker(asked):
    answer(asked, "lower")
    asked.key(pygame.K_ESCAPE)
    assert "What does a 7 do?" in asked.texts()
    answer(asked, "lower", "three")
    asked.click("skip")
    assert (asked.showing, asked.app.settings.rules) == ("Home", "backpacker")


def test_lunch_break_is_one_click_from_the_first_question(asked):
    asked.click("lunch-break")
    assert asked.live.match.rules == PRESETS["lunch-break"]


def test_a_double_click_answers_one_question(asked):
    asked.click_at(asked.widget("reply 0").rect.midleft + pygame.Vector2(20, 0), times=2)
    assert "Does any other card go on anything?" in asked.texts()
