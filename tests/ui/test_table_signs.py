"""The table's signs and sounds say what happened, and of the right player."""

import re
from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from shithead.engine import Chance, PickUp, Play, Starter
from shithead.ui.art import Mood
from shithead.ui.toolkit import svg, theme
from tests.support.game import match_of, match_where, tall_pile
from tests.support.sights import drawn, icons, labels, listen, within
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, PUB, dealt


def leading(rules, *seats, stock=""):
    """Play has just begun, and seat 0 may lead with anything."""
    rules = replace(rules, starter=Starter.DEALERS_LEFT, open_with_lowest=False)
    return match_of(dealt(rules, *seats, stock=stock))


def lay(match, seat, code, count=1):
    cards = [card for card in match.round.view(seat).hand if card.rank.code == code]
    match.act(Play(seat, tuple(cards[:count])))
    return match


def show_last_move(game, match):
    """Runs the display alone, so that nobody replies, and stops after each new beat."""
    display = game.live.display
    display.follow(match.round.cursor - 1)
    shown = None
    while not display.caught_up:
        if display.shown is not shown:
            shown = display.shown
            yield
        display.update(0.1)


def arrows(game):
    """Where each arrow on the ring is, and which way its picture points."""
    ring = game.live.display.table.ring
    for body, box, rect, *_ in drawn(game, game.app.canvas, "vector"):
        if svg.shapes("icons/right", theme.GOLD) in body and ring.colliderect(rect):
            ink = pygame.mask.from_surface(svg.render(body, box, (48, 48)))
            # A chevron's two tails are its farthest parts from the middle, and they trail.
            edge = [Vector2(point) - ink.centroid() for point in ink.outline()]
            tail = max(edge, key=Vector2.length)
            other = max(edge, key=tail.distance_to)
            middle = (tail + other) / 2
            tip = max(edge, key=lambda p: abs((p - middle).cross(tail - other)))
            yield Vector2(rect.center), tip - middle


@pytest.mark.parametrize("code", ["5", "J"], ids=["as dealt", "reversed"])
def test_the_arrows_point_round_the_table_from_one_player_to_the_next(game, code):
    match = game.sit(lay(leading(LUNCH_BREAK, "5 J K", "6 6 6", "8 8 8", "9 9 9"), 0, code))
    table = game.live.display.table
    middle = Vector2(table.ring.center)
    mine, next_up = Vector2(table.hand.center), table.plates[match.round.state.turn].center
    way_of_play = (mine - middle).cross(next_up - middle)
    found = list(arrows(game))
    assert len(found) > 4
    assert all((at - middle).cross(pointing) * way_of_play > 0 for at, pointing in found)


def test_the_player_after_you_sits_on_your_left(game):
    game.sit(leading(CLASSIC, "5", "6", "7", "8"))
    across = {what: at.x for what, at in labels(game)}
    assert across["Mira"] < across["Otto"] < across["Juno"]


def test_a_plate_counts_the_hand_and_only_the_dealers_has_the_button(game):
    match = lay(leading(CLASSIC, "5 5", "4", "7"), 0, "5", 2)
    match.act(PickUp(1))
    game.sit(match)
    seen, plates = labels(game), game.live.display.table.plates
    assert [set(within(seen, plates[seat].inflate(12, 12))) for seat in range(3)] == [
        {"Sam", "5", "3", "in hand"},
        {"Mira", "+2", "5", "in hand"},
        {"Otto", "Normal · 1000", "3", "in hand", "D"},
    ]


def test_each_last_play_stays_on_its_plate_until_that_players_next(game):
    match = leading(PUB, "5 5 K", "8 9 9", "6 6 6", "T 7 7")

    def on_plates():
        seen, plates = labels(game) + icons(game), game.live.display.table.plates
        seen = [each for each in seen if each.what]
        lower_left = (
            plate.scale_by(0.7, 0.5).move_to(bottomleft=plate.bottomleft)
            for plate in plates.values()
        )
        return dict(zip(plates, (within(seen, each) for each in lower_left), strict=True))

    game.sit(match)
    for seat, code, count in [(0, "5", 2), (1, "8", 1), (3, "T", 1), (3, "7", 2)]:
        list(show_last_move(game, lay(match, seat, code, count)))
    lap = {0: ["5", "5"], 1: ["8"], 2: ["skip"], 3: ["7", "7"]}
    assert on_plates() == lap
    game.sit(match)
    assert on_plates() == lap


def test_the_lit_plate_and_the_prompt_both_name_the_player_to_move(game):
    game.sit(lay(leading(CLASSIC, "5", "6", "7"), 0, "5"))
    boxes, plates = drawn(game, game.app.canvas, "box"), game.live.display.table.plates
    gold = [rect for rect, fill, *_ in boxes if fill == theme.GOLD]
    assert [seat for seat, plate in plates.items() if plate in gold] == [1]
    assert game.prompt == "Mira to play a 5 or higher"


def test_the_plates_of_those_who_are_out_give_their_places(game):
    match = game.sit(match_where(CLASSIC, 4, lambda view: len(view.out) == 2))
    seen, plates = labels(game), game.live.display.table.plates
    first, second = match.round.state.out
    assert "Out 1st" in within(seen, plates[first])
    assert "Out 2nd" in within(seen, plates[second])


def test_each_heap_is_labelled_with_its_own_count(game):
    match = leading(CLASSIC, "5 5", "T 6 6")
    game.sit(lay(lay(lay(match, 0, "5", 2), 1, "T"), 1, "6", 2))
    assert {"Stock 29", "Burned 3", "2", "cards", "two 6s\non top"} <= set(game.texts())


def test_the_log_begins_with_the_dealer_and_ends_with_the_last_move(game):
    game.sit(lay(leading(CLASSIC, "5", "6"), 0, "5"))
    game.click("log")
    lines = [text for text in game.texts() if re.fullmatch(r"(You|Sam|Mira) .*\.", text)]
    assert (lines[lines.index("Mira deals.") + 1], lines[-1]) == ("Mira is ready.", "You play a 5.")


@pytest.mark.parametrize(
    ("card", "verdict", "words", "mood"),
    [("A", "yes", "It fits!", Mood.GLAD), ("7", "no", "No good!", Mood.GLUM)],
)
def test_a_turned_cards_sound_sign_words_and_face_all_give_the_true_verdict(
    game, card, verdict, words, mood
):
    match = game.sit(lay(leading(BACKPACKER, "K", "4 5 6", stock=f"9 {card}"), 0, "K"))
    heard, display = listen(game), game.live.display
    match.act(Chance(1))
    for _ in show_last_move(game, match):
        if len(heard) > 1:
            break
    assert heard == ["flip", verdict]
    assert [icon.what for icon in icons(game) if icon.what in ("yes", "no")] == [verdict]
    assert (game.prompt, display.company.mood(display.shown, 1)) == (words, mood)


@pytest.mark.parametrize(
    ("rules", "code", "count", "sounds", "words"),
    [
        (CLASSIC, "T", 1, ["slide", "burn", "deal"], "Burn!"),
        (replace(CLASSIC, hand_size=4), "5", 4, ["slide", "burn", "deal"], "Four of a kind!"),
        (LUNCH_BREAK, "J", 1, ["slide", "reverse", "deal"], "Reverse!"),
        (LUNCH_BREAK, "J", 2, ["slide", "reverse", "deal"], "They cancel out"),
    ],
)
def test_a_special_play_is_heard_and_called_by_its_own_name(
    game, rules, code, count, sounds, words
):
    match = game.sit(leading(rules, f"{code} " * count, "6", "7"))
    heard = listen(game)
    texts = {
        text for _ in show_last_move(game, lay(match, 0, code, count)) for text in game.texts()
    }
    assert heard == sounds
    assert words in texts


def test_skipped_is_written_over_the_player_who_misses_a_turn(game):
    match = game.sit(leading(PUB, "8", "6", "7"))
    seen = [sight for _ in show_last_move(game, lay(match, 0, "8")) for sight in labels(game)]
    at = next(at for what, at in seen if what == "Skipped")
    rows = game.live.display.table.rows
    assert min(rows, key=lambda seat: at.distance_to(rows[seat].centre)) == 1


@pytest.mark.parametrize(("count", "sounds"), [(2, ["pickup", "turn"]), (3, ["pickup"])])
def test_a_pick_up_is_heard_and_the_chime_comes_only_with_your_turn(game, count, sounds):
    match = game.sit(lay(leading(CLASSIC, "K", *["4"] * (count - 1)), 0, "K"))
    heard = listen(game)
    match.act(PickUp(1))
    list(show_last_move(game, match))
    assert heard == sounds


def test_looking_through_the_pile_starts_from_its_top_card(game):
    match = game.sit(tall_pile(2, 5))
    game.key(pygame.K_l)
    calls = drawn(game, game.live.display.pack, "draw")[-5:]
    from_the_left = [card for _, card, *_ in sorted(calls, key=lambda call: call[2])]
    assert from_the_left == list(reversed(match.round.state.pile))
