"""Last Orders in the window."""

import re
from datetime import timedelta
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from shithead.engine import Concede
from shithead.match import (
    NIGHT_RULES,
    LastOrders,
    Night,
    NightCode,
    bots_rating,
    opponents_pick,
    rules_with,
)
from shithead.text import say, use_language
from shithead.text._language import entries
from shithead.ui.art import Mood
from shithead.ui.screens.modes.night import chalk, room
from shithead.ui.screens.review.replay import ReplayScreen
from shithead.ui.toolkit import clipboard
from tests.support.game import finished, running
from tests.support.modes import settle
from tests.support.night import CODE, CROWNED, HALF_WAY, HEADS_UP, LOST, NIGHT, SAM, WON, play_night
from tests.support.pad import Pad
from tests.support.rating import judged


def go_in(game, *names):
    for name in ("night", *names):
        game.click(name)
    return game.screen


def end_round(game, shithead):
    game.live.commit(Concede(shithead))
    game.wait_until(lambda: game.showing == "Result")


def test_a_night_is_played_from_home_to_its_story(game):
    company = go_in(game).night.company
    for number, shithead in enumerate([1, 0, 0, 0], 1):
        # Straight after a crown, an opponent has picked.
        if number < 3:
            game.click("main")
            game.click("offer 2")
        assert game.showing == "Offers"
        game.click("play")
        assert game.live.presenter.title() == ("Last Orders", f"Round {number}")
        assert [game.widget(name) for name in ("hint", "undo", "arrange")] == [None] * 3
        end_round(game, shithead)
        game.click("next")
        if number == 1:
            first, _, third, *_ = map(str.title, company)
            assert f"{first} goes home, and {third} takes the chair." in game.texts()
    assert {"One crown too many.", "Your best night yet!"} <= set(game.texts())
    game.click("main")
    assert "Your best: 1 of 8 outlasted" in game.texts()


def test_the_undo_key_does_nothing_at_a_nights_result(game):
    go_in(game, "main", "offer 0", "play")
    end_round(game, 0)
    result = game.screen
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    assert game.screen is result


def test_leaving_before_the_pick_brings_back_the_same_offers(tmp_path):
    with running(tmp_path) as game:
        go_in(game, "main")
        offered = game.texts()
    with running(tmp_path) as game:
        assert "Last Orders, round 1" in game.texts()
        for way_in in (("continue",), ("night", "main")):
            for name in way_in:
                game.click(name)
            game.move((0, 0))
            assert game.texts() == offered
            game.app.navigator.go_home()


def home_after_a_quick_game(game, shitheads, hours_later):
    """Home, after these rounds of a night and a quick game that many hours after them."""
    quick = finished()
    play_night(game.app.autosave, shitheads)
    quick.updated += timedelta(hours=hours_later)
    game.app.autosave.save(quick)
    game.screen.shown()
    settle(game)
    return quick


def test_continue_goes_back_to_a_night_that_was_left_between_rounds(game):
    home_after_a_quick_game(game, HALF_WAY, hours_later=-1)
    assert "Last Orders, round 6" in game.texts()
    game.click("continue")
    assert (game.showing, len(game.screen.night.rounds)) == ("Night", 5)


def test_continue_has_the_focus_when_a_night_is_all_that_there_is_to_go_back_to(tmp_path):
    with running(tmp_path) as game:
        play_night(game.app.autosave, HALF_WAY)
    with running(tmp_path) as game:
        settle(game)
        game.key(pygame.K_RETURN)
        assert game.showing == "Night"


@pytest.mark.parametrize(("shitheads", "hours_later"), [(HALF_WAY, 1), (LOST, -1)])
def test_continue_passes_over_a_night_that_is_older_or_over(game, shitheads, hours_later):
    quick = home_after_a_quick_game(game, shitheads, hours_later)
    game.click("continue")
    assert game.app.navigator.screens[1].live.match.id == quick.id


def test_a_deleted_round_comes_back_with_its_pick(game):
    go_in(game, "main", "offer 0", "play")
    match = game.live.match
    game.app.navigator.go_home()
    game.app.library.delete(match.id)
    go_in(game, "main")
    assert (game.live.match.round.id, game.live.match.rules) == (match.round.id, match.rules)


def test_a_round_in_play_cannot_be_tried_another_way_from_its_replay(game):
    go_in(game, "main", "offer 0", "play")
    match = game.live.match
    replay = game.go(ReplayScreen, match)
    replay.commands()["branch"]()
    assert (game.screen, game.widget("branch"), match.round.assisted) == (replay, None, False)


def test_a_rounds_review_is_titled_by_its_place_in_the_night(game):
    NIGHT["night-result"](game)
    game.click("review")
    assert "Last Orders, round 5" in game.texts()


def test_the_crowns_and_the_standing_rules_are_in_sight_and_in_earshot_at_the_table(game):
    game.app.window.reader.listening = True
    NIGHT["night-table"](game)
    names = [say(f"night.rule.{rule}") for rule in game.live.session.mode.standing]
    assert len(names) == 4
    assert [text for text in game.texts() if text in names] == names
    heard = game.screen.prose()
    assert [part for part in ("You have taken 2 of 3 crowns.", *names) if part not in heard] == []


def test_after_a_crown_the_opponents_pick_is_the_only_one(game):
    night = play_night(game.app.autosave, CROWNED)
    go_in(game, "main")
    pick = opponents_pick(night)
    assert [game.widget(f"offer {n}").enabled for n in range(3)] == [n == pick for n in range(3)]
    game.key(pygame.K_RETURN)
    assert game.live.match.rules == rules_with(night.standing_with(pick))


def test_a_controller_marks_an_offer_and_then_confirms_it(game):
    pad = Pad(game).plug_in()
    try:
        pad.choose("night")
        settle(game)
        night = game.screen.night
        pad.press("a", "right", "a")
        assert (game.showing, game.screen.marked) == ("Offers", 2)
        pad.press("a")
    finally:
        pad.pull_out()
    assert game.live.match.rules == rules_with(night.offers[2:])


def test_the_focus_ring_leaves_the_marked_offers_tick_whole(game):
    go_in(game, "main")
    game.key(pygame.K_RETURN)
    game.wait(1)
    corner, canvas = game.widget("offer 1").rect.move(-4, 4).topright, game.app.canvas
    on_the_ring = round((corner[0] - 4) * canvas.scale), round((corner[1] - 9) * canvas.scale)
    assert game.app.window.surface.get_at(on_the_ring)[:3] == chalk.YELLOW


def test_a_controllers_hints_leave_the_labels_of_ones_cards_clear(game):
    use_language("de")
    go_in(game, "main")
    game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_X)
    canvas = game.app.canvas
    with mock.patch.object(canvas, "text", wraps=canvas.text) as text:
        game.wait(1)
        canvas.invalidate()
        game.app.frame(0)
    rects = {call.args[0]: call.args[1].inflate(24, 0) for call in text.call_args_list}
    hints = [rects[words] for _, words in game.screen.pad_hints()]
    strip = hints[0].unionall(hints).inflate(56, 0)
    assert strip.collidelist([rects[say("night.in_hand")], rects[say("night.face_up")]]) < 0


def test_replays_tell_of_a_nights_round_as_one_round(game):
    play_night(game.app.autosave, (1, 0))
    go_in(game, "main")
    game.app.navigator.go_home()
    game.click("library")
    shown = set(game.texts())
    assert {"Under way", "You were the shithead", "You escaped"} <= shown
    assert "In round 1" not in shown


def test_a_screen_reader_hears_the_cards_and_what_each_offer_would_do(game):
    play_night(game.app.autosave, HALF_WAY)
    game.app.window.reader.listening = True
    go_in(game)
    assert "Yuki goes home, and Gus takes the chair." in game.screen.scene().title
    assert (
        f"Waiting: Idris ({bots_rating('idris')}) and Ama ({bots_rating('ama')})."
        in game.screen.scene().title
    )
    assert "Watch Gus" in game.screen.scene().title
    game.click("main")
    scene = game.screen.scene()
    assert "Your hand: the 7 of clubs, the Ace of clubs and the Ace of diamonds." in scene.title
    assert "You have taken 1 of 3 crowns." in scene.title
    name = next(item.name for item in scene.items if item.key == "offer 2")
    assert "Queens call it" in name and "You have 1" in name


def test_an_offer_names_the_rule_that_it_would_push_out(game):
    night = play_night(game.app.autosave, HEADS_UP)
    game.app.open_table(LastOrders.next_round_of(night, SAM))
    game.wait(1)
    (gone,) = set(night.standing) - set(night.standing_with(0))
    assert f"Replaces: {say(f'night.rule.{gone}')}" in game.texts()


def test_a_copied_code_gives_a_friend_the_same_night_and_oneself_no_record(game):
    play_night(game.app.autosave, WON)
    with mock.patch.object(clipboard, "copy") as copy:
        go_in(game, "story", "copy", "code")
    game.post(pygame.TEXTINPUT, text=copy.call_args.args[0][:-1] + "Z")
    game.key(pygame.K_RETURN)
    assert "typo" in game.screen.problem
    game.key(pygame.K_ESCAPE)
    game.click("code")
    game.post(pygame.TEXTINPUT, text=copy.call_args.args[0])
    game.key(pygame.K_RETURN)
    assert game.screen.night == Night(CODE, attempt=2)
    assert "You had seen these cards, so this night sets no record." in game.texts()


def test_winning_opens_the_next_night_only(game):
    play_night(game.app.autosave, WON)
    assert go_in(game).night.code.difficulty == 2
    assert [game.widget(f"difficulty {n}").enabled for n in (1, 2, 3)] == [True, True, False]
    game.click("difficulty 1")
    assert game.screen.night.code.difficulty == 1


def test_giving_up_ends_the_night_and_its_round(game):
    play_night(game.app.autosave, HALF_WAY)
    go_in(game, "main", "offer 0", "play")
    game.app.navigator.go_home()
    go_in(game, "give_up", "give_up")
    assert "You called it a night." in game.texts()
    assert game.app.library.latest() is None


@pytest.mark.parametrize("name", ["night-start", "night-offers", "night-table", "night-won"])
def test_a_familys_night_is_not_in_the_pub(game, name):
    game.app.settings.family_mode = True
    game.wait(0)
    NIGHT[name](game)
    assert game.screen.backdrop == "lake-cabin"
    assert "Last Orders" not in " ".join(game.texts())


@pytest.mark.parametrize("language", ["en", "de", "sv"])
def test_nobody_at_a_night_speaks_of_a_bar(language):
    use_language(language)
    company = {
        name for n in (1, 2) for seed in range(30) for name in Night(NightCode(n, seed)).company
    }
    ours = ("night.", *(f"voice.{name}." for name in company))
    said = [e.msgstr for e in entries(language) if e.msgid.startswith(ours)]
    drink = r"(?i)\b(pub|bar|pint|beer|drink|kneipe|bier|theke|öl|puben|krog|baren)\b"
    assert len(said) > 250
    assert [line for line in said if re.search(drink, line)] == []


def test_the_last_table_is_announced(game):
    play_night(game.app.autosave, HEADS_UP)
    go_in(game)
    assert "Idris goes home. Now it is just you and Ama." in game.texts()


def test_the_company_and_the_opponents_are_shown_with_their_ratings(game):
    company = go_in(game).night.company
    cards = [f"{name.title()} · {bots_rating(name)}" for name in company]
    assert set(cards) <= set(game.texts())
    game.click("main")
    assert set(cards[:2]) <= set(game.texts())


def test_coming_back_to_a_round_shows_that_round_and_not_the_news_before_it(game):
    night = play_night(game.app.autosave, CROWNED)
    go_in(game, "main", "play")
    picked = say(f"night.rule.{night.offers[opponents_pick(night)]}")
    game.app.navigator.go_home()
    go_in(game)
    assert {"Round 6 is waiting for you.", picked} <= set(game.texts())
    assert "picks the next rule" not in " ".join(game.texts())


def test_between_two_rounds_there_is_only_playing_on_or_leaving(game):
    NIGHT["night-going-home"](game)
    offered = [n for n in ("back", "code", "copy", "give_up", "main") if game.widget(n)]
    assert offered == ["back", "main"]


@pytest.mark.parametrize(("shitheads", "said"), [(HALF_WAY, False), ((*HALF_WAY, 1), True)])
def test_the_board_says_when_one_more_would_be_a_best_night(game, shitheads, said):
    assert play_night(game.app.autosave, LOST, Night(NightCode(1, 5))).outlasted == 5
    play_night(game.app.autosave, shitheads)
    go_in(game)
    assert ("Outlast one more, and this is your best night yet." in game.texts()) == said


def test_the_story_tells_what_the_night_did_to_the_rating(game):
    night = play_night(game.app.autosave, LOST)
    library = game.app.library
    ids = ["before", *library.progress().nights.round_ids(night), "after"]
    for number, round_id in enumerate(ids):
        library.keep_judged(replace(judged(number, 900 + 50 * number), round=round_id))
    game.app.rater._history = None  # Home has asked for it already.
    then, *_, now, _ = (each.value for each in game.app.rater.history.ratings)
    go_in(game, "story")
    assert f"Your rating went from {then} to {now}." in game.screen.scene().title


@pytest.mark.parametrize(("name", "cheering"), [("night-won", 8), ("night-lost", 1)])
def test_everyone_comes_back_to_cheer_a_night_that_is_won(game, name, cheering):
    NIGHT[name](game)
    with mock.patch.object(room, "Figure") as figure:
        game.screen.paint(game.app.canvas)
    assert [call.args[2] for call in figure.call_args_list].count(Mood.GLAD) == cheering


def test_the_menu_counts_the_nights_crowns_and_not_those_of_the_round_alone(game):
    NIGHT["night-table"](game)
    game.click("menu")
    said = " ".join(game.texts())
    assert ("2 of 3 crowns" in said, say("result.tally") in said) == (True, False)


@pytest.mark.parametrize(("shitheads", "last"), [(HALF_WAY, False), (LOST[:-1], True)])
def test_conceding_warns_when_it_would_end_the_night(game, shitheads, last):
    mode = LastOrders.next_round_of(play_night(game.app.autosave, shitheads), SAM)
    mode.pick(0)
    game.app.open_table(mode)
    game.rest()
    game.click("menu")
    game.click("concede")
    assert ("ends your night" in " ".join(game.texts())) == last


def test_no_two_rules_look_alike_on_the_slate():
    chips = {(rule.rank, chalk.rule_badge(name)) for name, rule in NIGHT_RULES.items()}
    assert len(chips) == len(NIGHT_RULES)
