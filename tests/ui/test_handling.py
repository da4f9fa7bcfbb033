"""Cards under the mouse, through real events and the real table."""

from itertools import pairwise

import pygame
import pytest

from shithead.engine import Phase, PickUp, Play, Rules, format_action, parse_card
from shithead.ui.art.card_faces import Tint
from shithead.ui.table.display.spots import PILE, STOCK, Area
from shithead.ui.toolkit import theme
from tests.support.game import match_of, match_where, play_on, tall_pile
from tests.support.sights import drawn, icons
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, dealt


def last_move(match):
    return format_action([action for action in match.round.actions if action.seat == 0][-1])


@pytest.fixture
def match(game):
    """The person holds 5 9 9 9 and faces an 8."""
    table = dealt(BACKPACKER, "3C 5H 9C / KC QC AC", "8S JS QS / KS KH AH", stock="9H 9D JH 4C")
    match = match_of(table, "0 play 3C", "1 play 8S")
    return game.sit(match)


def pile_of(game):
    return game.live.display.table.pile


def test_a_dragged_card_follows_from_where_it_was_grabbed_and_is_played(game, match):
    card = game.card("9H")
    x, y = game.grip_on(card)
    home = card.pose
    game.press((x, y))
    game.move((x + 50, y - 30))
    assert (card.pose.x, card.pose.y) == pytest.approx((home.x + 50, home.y - 30))
    assert card.pose.angle > 0
    assert game.live.pointer.target() is None

    game.move((x, y - 200))
    assert game.live.pointer.target()[0] == game.live.display.table.pile_zone
    game.release((x, y - 200))
    assert last_move(match) == "0 play 9H"
    assert card.spot.zone == PILE
    assert home.y - 200 >= card.pose.y > pile_of(game)[1], "it settles from where it was let go"


def test_a_refused_card_springs_back_and_the_reason_is_said(game, match):
    game.carry(game.card("5H"), pile_of(game))
    assert last_move(match) == "0 play 3C"
    assert game.prompt == "A 5 cannot go on an 8: play an 8 or higher."
    game.check_display()


def test_cards_that_can_go_are_lifted_and_the_rest_dimmed(game, match):
    assert game.card("9C").emphasis.lift > 0
    assert game.card("5H").emphasis == (0, Tint.DIMMED, False)
    assert game.prompt == "Your turn: play an 8 or higher"


def test_clicked_cards_are_dragged_together(game, match):
    game.click_at(game.grip_on(game.card("9C")))
    game.click_at(game.grip_on(game.card("9H")))
    game.carry(game.card("9C"), pile_of(game))
    assert last_move(match) == "0 play 9C 9H"


def test_the_tab_drags_the_whole_rank(game, match):
    ((tab, _),) = game.live.pointer.tabs()
    game.drag(tab.center, pile_of(game))
    assert last_move(match) == "0 play 9C 9H"


def test_the_right_button_takes_the_whole_rank_and_the_button_plays_it(game, match):
    game.click_at(game.grip_on(game.card("9H")), button=3)
    assert game.widget("play").label == "Play two 9s"
    game.click("play")
    assert last_move(match) == "0 play 9C 9H"


@pytest.mark.parametrize("times", [2, 3, 4])
def test_a_burst_of_clicks_plays_one_card_only(game, times):
    table = dealt(CLASSIC, "TC TD TH / 3C 4C 5C", "5 6 7 / K K K", stock="TS")
    match = game.sit(match_of(table))
    game.click_at(game.grip_on(game.card("TD")), times)
    assert [format_action(action) for action in match.round.actions[2:]] == ["0 play TD"]


def test_a_click_and_then_a_quick_drag_is_not_a_double_click(game, match):
    at = game.grip_on(game.card("9H"))
    game.press(at)
    game.release(at)
    game.drag(at, (at[0] + 300, at[1]))
    assert last_move(match) == "0 play 3C"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.release((-5, 300)),
        lambda game: game.post(pygame.WINDOWFOCUSLOST),
        lambda game: game.key(pygame.K_ESCAPE),
        lambda game: game.resize((1100, 700)),
    ],
    ids=["outside the window", "focus lost", "escape", "resize"],
)
def test_an_interrupted_drag_puts_the_card_back(game, match, interrupt):
    card = game.card("9H")
    game.press(game.grip_on(card))
    game.move(pile_of(game))
    assert card.held
    interrupt(game)
    assert not card.held
    game.release(pile_of(game))
    assert (game.showing, last_move(match)) == ("Table", "0 play 3C")
    game.check_display()


def test_face_up_cards_wait_for_the_hand(game, match):
    game.carry(game.card("KC"), pile_of(game))
    assert game.prompt == "Empty your hand before you play your face-up cards."


def test_dragging_the_stock_when_a_card_fits_is_refused(game, match):
    game.carry(game.live.display.cards.in_zone(STOCK)[-1], pile_of(game))
    assert game.prompt == "The chance card is only for when nothing of yours fits."


@pytest.mark.parametrize(
    ("how", "move"),
    [
        (lambda g: g.drag(pile_of(g), g.live.display.table.hand.center), "0 pickup"),
        (lambda g: g.click("pick_up"), "0 pickup"),
        (lambda g: g.drag(g.live.display.table.stock, pile_of(g)), "0 chance"),
        (lambda g: g.click_at(g.live.display.table.stock), "0 chance"),
        (lambda g: g.click("chance"), "0 chance"),
    ],
)
def test_the_ways_out_of_being_stuck(game, how, move):
    table = dealt(BACKPACKER, "3C 5 6 / K Q A", "AS J Q / K K A", stock="4 4 4")
    match = game.sit(match_of(table, "0 play 3C", "1 play AS"))
    how(game)
    assert last_move(match) == move


def test_clicking_the_pile_looks_through_it(game, match):
    game.click_at(pile_of(game))
    assert game.showing == "Pile"


def test_a_blind_card_is_clicked_and_keeps_its_secret_for_a_beat(game):
    match = game.sit(match_where(LUNCH_BREAK, 2, lambda view: not view.in_reach))
    card = game.live.selection.own(Area.DOWN)[-1]
    slot, at = card.spot.zone.slot, game.grip_on(card)
    game.press(at)
    game.release(at)
    assert last_move(match) == f"0 blind {slot}"
    assert card.face is None
    game.wait(0.6)
    assert card.face == match.round.deal.down(0)[slot]
    assert game.prompt.startswith("A blind card"), "the face shows before the verdict"
    game.wait(0.3)
    assert game.prompt in ("It fits!", "No good!")


def test_set_up_by_dragging_either_way_and_by_clicking(game):
    table = dealt(BACKPACKER, "AC 9H 4D / 5C 9C 6C", "5 6 7 / K K K", stock="KD")
    match = game.sit(match_of(table, ready=False))
    game.carry(game.card("AC"), game.card("5C").rect.center)
    assert last_move(match) == "0 swap AC 5C"
    game.carry(game.card("9H"), game.card("9C").rect.center)
    assert last_move(match) == "0 stack 9H 9C"
    game.rest()
    game.carry(game.card("6C"), game.card("KD").rect.center)
    assert last_move(match) == "0 swap KD 6C"
    game.click_at(game.grip_on(game.card("4D")))
    game.click_at(game.grip_on(game.card("AC")))
    assert last_move(match) == "0 swap 4D AC"


def test_arrange_for_me_puts_the_best_cards_up_and_leaves_ready_to_the_player(game):
    table = dealt(CLASSIC, "AC TH KD / 3C 4C 5C", "5 6 7 / K K K")
    match = game.sit(match_of(table, ready=False))
    game.click("arrange")
    assert game.live.match.round.arranged == {0}
    assert sorted(map(str, match.round.view(0).hand)) == ["3C", "4C", "5C"]
    assert match.round.state.phase is Phase.SETUP


@pytest.mark.parametrize(
    "pick_up",
    [lambda g: g.click("pick_up"), lambda g: g.drag(pile_of(g), g.live.display.table.hand.center)],
    ids=["button", "drag"],
)
def test_classic_asks_which_face_up_card_goes_with_the_pile(game, pick_up):
    def choice(view):
        return view.must_take_face_up and view.pile and len({c.rank for c in view.in_reach}) > 1

    match = game.sit(match_where(CLASSIC, 2, choice))
    pick_up(game)
    assert game.prompt == "Choose a face-up card to pick up with the pile"
    card = game.live.selection.own(Area.UP)[-1]
    name = str(card.spot.card)
    game.click_at(game.grip_on(card))
    assert last_move(match) == f"0 pickup {name}"


def last_cards(count):
    def wanted(view):
        forbidden = view.is_forbidden_finish(Play(0, view.playable))
        return forbidden and len(view.playable) == count == len({c.suit for c in view.hand})

    return wanted


def test_a_forbidden_finish_that_can_be_avoided_is_warned_of(game):
    rules = Rules(forbidden_finish=frozenset(BACKPACKER.ranks[1:]), name="Hard")
    match = game.sit(
        match_where(rules, 2, lambda v: last_cards(2)(v) and not v.why_not(Play(0, v.playable)))
    )
    before, both = match.round.cursor, Play(0, game.live.view.playable)
    game.make_move(both)
    assert (game.showing, match.round.cursor) == ("Dialog", before)
    game.click("keep")
    game.rest()
    game.live.selection.clear()
    game.make_move(both)
    game.click("anyway")
    assert set(match.round.actions[before].cards) == set(both.cards)


def test_a_forbidden_finish_that_is_the_only_move_is_explained(game):
    rules = Rules(forbidden_finish=frozenset(BACKPACKER.ranks[1:]))
    match = game.sit(match_where(rules, 2, last_cards(1)))
    assert game.prompt.startswith("You may not finish on")
    before = match.round.cursor
    game.make_move(Play(0, game.live.view.playable))
    assert game.showing == "Table"
    assert match.round.cursor > before


def test_with_two_decks_it_is_the_dragged_twin_that_is_played(game):
    seats = ["3C 3C 9D / K K K", *["5 6 7 / J Q A"] * 5]
    game.sit(match_of(dealt(BACKPACKER, *seats)))
    first, second = [s for s in game.live.selection.in_reach() if s.spot.card == parse_card("3C")]
    game.carry(first, pile_of(game))
    assert (first.spot.zone, second.spot.zone.area) == (PILE, Area.HAND)


def test_every_rank_of_forty_cards_can_be_read_and_picked_in_the_smallest_window(game):
    match = tall_pile(2, 37)
    match.act(PickUp(0))
    game.sit(play_on(match, lambda view: True))
    hand = game.live.selection.in_reach()
    assert len(hand) == 40
    for sprite, following in pairwise(hand):
        assert game.live.display.cards.under(game.grip_on(sprite)) is sprite
        if sprite.spot.card.rank is not following.spot.card.rank:
            assert following.rect.x - sprite.rect.x >= 0.25 * sprite.rect.width, "the corner shows"
    assert game.live.display.table.hand.inflate(0, 80).contains(hand[0].rect.union(hand[-1].rect))


def test_on_hidpi_the_mouse_is_in_points_and_the_picture_in_pixels(game, match, monkeypatch):
    doubled = pygame.Surface((1920, 1200))
    monkeypatch.setattr(type(game.app.window), "surface", doubled)
    game.rest()
    assert game.app.canvas.scale == 1.5
    assert game.app.window.native.size == (960, 600)
    game.carry(game.card("9H"), pile_of(game))
    assert last_move(match) == "0 play 9H"


@pytest.mark.parametrize(("heap", "hand"), [(STOCK, "A A A"), (PILE, "5 5 5")])
def test_a_held_card_that_an_opponent_takes_leaves_the_fingers(game, heap, hand):
    table = dealt(CLASSIC, "KC 6 6 / 3 Q Q", f"{hand} / 9 9 9")
    game.sit(match_of(table, "0 play KC"))
    card = game.live.display.cards.in_zone(heap)[-1]
    game.press(game.grip_on(card))
    game.move((700, 450))
    assert card.held
    game.await_turn()
    assert (card.spot.zone.seat, card.held) == (1, False)
    game.release(pile_of(game))
    assert game.live.message is None


def test_each_click_on_a_tab_takes_one_card_fewer(game, match):
    for label in ("Play two 9s", "Play a 9", None):
        ((tab, _),) = game.live.pointer.tabs()
        game.press(tab.center)
        game.release(tab.center)
        assert getattr(game.widget("play"), "label", None) == label


def test_not_your_turn_goes_away_when_the_turn_comes(game):
    table = dealt(BACKPACKER, "3C 5H 6 / K Q A", "4 5 6 / K K A")
    game.sit(match_of(table, "0 play 3C"))
    game.live.attempt(Play(0, (parse_card("5H"),)))
    assert game.prompt == "It is not your turn."
    game.wait_until(lambda: game.live.view.to_move and game.live.display.caught_up)
    assert game.prompt.startswith("Your turn")


@pytest.mark.parametrize(("onto", "word"), [("9D", "Stack"), ("QC", "Swap")])
def test_a_card_held_over_a_face_up_one_says_what_dropping_it_would_do(game, onto, word):
    game.sit(match_of(dealt(BACKPACKER, "9C 5 6 / 9D QC A", ""), ready=False))
    game.press(game.card("9C").rect.center)
    game.move(game.card(onto).rect.center)
    assert {"Stack", "Swap"} & set(game.texts()) == {word}


@pytest.mark.parametrize(("card", "refused"), [("4D", True), ("KD", False)])
def test_a_pile_that_will_refuse_a_card_says_so_before_it_is_dropped(game, card, refused):
    game.sit(match_of(dealt(CLASSIC, "3C 4D KD", "9C Q K"), "0 play 3C", "1 play 9C"))
    table = game.live.display.table
    game.press(game.grip_on(game.card(card)))
    game.move(table.pile)
    [edge] = [box[3] for box in drawn(game, game.app.canvas, "box") if box[0] == table.pile_zone]
    assert (edge == theme.GOLD_LIT) != refused
    assert ("no" in [each.what for each in icons(game)]) == refused
    assert game.prompt.startswith("A 4 cannot go on a 9") == refused


def test_a_refusal_goes_away_when_another_card_is_taken_up(game, match):
    game.carry(game.card("5H"), pile_of(game))
    assert game.prompt.startswith("A 5 cannot go")
    game.press(game.grip_on(game.card("9H")))
    game.move(pile_of(game))
    assert game.prompt.startswith("Your turn")
