"""Declarations, adds, snaps and the other optional moves, where one choice is clearly right."""

from dataclasses import replace

import pytest

from shithead.ai import LEVELS, choose, interject
from shithead.ai._levels import OPPONENTS
from shithead.engine import (
    Add,
    AfterPickUp,
    Aim,
    Call,
    Chance,
    Name,
    Play,
    Rank,
    Ready,
    Snap,
    Snapping,
)
from tests.ai.playing import CALLING, NAMING, preset_round, view_of
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, playing, ranks

ANY_MATCH = replace(CLASSIC, snap=Snapping.ANY_MATCH)
THRIFTY = ["normal", "hard", "expert"]

pytestmark = pytest.mark.usefixtures("hasty")


def move(level, table, **options):
    return choose(level, view_of(table, **options), 1)


def offers(level, table, seat, kind):
    """The ranks it would lay, over many seeds."""
    view = view_of(table, seat=seat)
    moves = [interject(level, view, seed, kind) for seed in range(20)]
    return {move and ranks(move.cards) for move in moves}


@pytest.mark.parametrize("level", OPPONENTS)
class TestEveryOpponent:
    def test_aims_past_a_rival_who_can_answer(self, level):
        table = playing(HOSTEL, "JK 4 5", "JK", "6", pile="9 Q").do("0 play JK")
        assert move(level, table) == Aim(0, 2)

    def test_still_aims_after_going_out(self, level):
        table = playing(HOSTEL, "JK", "JK", "6", pile="9").do("0 play JK")
        assert move(level, table) == Aim(0, 2)

    @pytest.mark.parametrize(("held", "lower"), [("K", True), ("4", False), ("/ K", True)])
    def test_calls_what_the_next_player_lacks(self, level, held, lower):
        table = playing(CALLING, "8 5", held).do("0 play 8")
        assert move(level, table) == Call(0, lower)

    def test_names_a_joker_to_stop_the_next_player(self, level):
        table = playing(replace(NAMING, joker_names={Rank.FIVE, Rank.NINE, Rank.ACE}), "JK 4", "K")
        assert move(level, table.do("0 play JK")) == Name(0, Rank.ACE)

    def test_gives_a_last_joker_a_name_it_may_finish_on(self, level):
        rules = replace(NAMING, forbidden_finish=frozenset({Rank.TWO, Rank.TEN, Rank.ACE}))
        table = playing(rules, "JK", "K", pile="K").do("0 play JK")
        assert move(level, table) == Name(0, Rank.KING)

    def test_adds_a_drawn_card(self, level):
        seats = "5 9 K / 2 Q A / 4 6 J", "6 7 8 / 2 K A / 4 8 9"
        table = playing(HOSTEL, *seats, stock="5 J Q 3 4 6 7 T Q K").do("0 play 5")
        assert offers(level, table, 0, Add) == {"5"}
        assert offers(level, table, 0, Snap) == {None}

    def test_snaps_to_burn_and_only_easy_ever_misses(self, level):
        table = playing(HOSTEL, "K 9", "A 6", "5 5 9", pile="5 5")
        assert offers(level, table, 2, Snap) == ({"5 5", None} if level == "easy" else {"5 5"})

    def test_never_snaps_into_a_forbidden_finish(self, level):
        rules = replace(BACKPACKER, snap=Snapping.TO_BURN)
        assert offers(level, playing(rules, "2 9", "A", pile="A A A"), 1, Snap) == {None}

    def test_snaps_rather_than_pick_up(self, level):
        rules = replace(ANY_MATCH, follows={Rank.KING: []})
        action = move(level, playing(rules, "K 4", "5", pile="6 7 9 K"))
        assert isinstance(action, Snap)

    def test_goes_out_with_hand_and_face_up_cards_together(self, level):
        assert ranks(move(level, playing(HOSTEL, "K / K K", "A")).cards) == "K K K"

    def test_lays_a_set_on_anything_rather_than_pick_up(self, level):
        table = playing(replace(CLASSIC, set_on_anything=True), "4 4 4 4 5", "A", pile="9 K")
        assert ranks(move(level, table).cards) == "4 4 4 4"

    def test_takes_a_poor_face_up_set_with_the_pile(self, level):
        table = playing(replace(CLASSIC, pick_up_takes_set=True), "/ 4 4 4", "5 6", pile="K")
        assert ranks(move(level, table).taken) == "4 4 4"

    def test_sets_up_with_half_of_two_decks_in_hand(self, level):
        rules = replace(CLASSIC, dealt_to_hand="all", two_decks_from=2, table_slots=6)
        played = preset_round(rules, 2, seed=1)
        for _ in range(6):
            if (action := choose(level, played.view(0), 0)) != Ready(0):
                played.act(action)
        assert choose(level, played.view(0), 0) == Ready(0)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_safe_chance_card_saves_a_precious_one(level):
    rules = replace(BACKPACKER, chance_by_choice=True)

    def table(hand, pile):
        return playing(rules, f"{hand} / / 4", "5 6 7 / / 8", pile=pile, stock="3 9")

    assert move(level, table("2 2 T", "")) == Chance(0)
    assert isinstance(move(level, table("2 2 T", "5 6 K")), Play)
    assert isinstance(move(level, table("4 2 T", "")), Play)


@pytest.mark.parametrize("level", THRIFTY)
def test_a_precious_card_is_snapped_only_to_burn(level):
    assert offers(level, playing(ANY_MATCH, "2 5", "A 4", pile="A"), 1, Snap) == {None}
    assert offers(level, playing(ANY_MATCH, "2 5", "A 4", pile="A A A"), 1, Snap) == {"A"}


@pytest.mark.parametrize(("level", "snaps"), [("normal", "6"), ("hard", None), ("master", None)])
def test_a_card_counter_does_not_burn_a_pile_that_its_rival_must_take(level, snaps):
    seats = "4 5 / 9 J Q / 7 8 K", "6 9 J / 9 Q K / 7 8 A"
    table = playing(HOSTEL, *seats, pile="4 4 4 5 5 5 6 6 6")
    assert offers(level, table, 1, Snap) == {snaps}


def test_a_search_names_a_joker_for_a_win_that_habit_would_miss():
    # An Ace would hand the rival the pile and the lead, but a burn leaves the 4 to go out on.
    rules = replace(NAMING, joker_names={Rank.TEN, Rank.ACE}, after_pick_up=AfterPickUp.SAME)
    table = playing(rules, "JK 4", "K", pile="5").do("0 play JK")
    assert move("normal", table) == Name(0, Rank.ACE)
    assert move("hard", table) == Name(0, Rank.TEN)


@pytest.mark.parametrize("level", LEVELS)
def test_nothing_is_interjected_while_a_declaration_is_due(level):
    rules = replace(CALLING, snap=Snapping.ANY_MATCH)
    assert offers(level, playing(rules, "8 5", "8 4").do("0 play 8"), 1, Snap) == {None}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_of_two_rivals_who_are_stuck_the_one_about_to_go_out_is_aimed_at(level):
    table = playing(HOSTEL, "JK 4 / / 5", "6 6 7 7 9 9 / / J", "A", pile="4 5 Q")
    assert move(level, table.do("0 play JK")) == Aim(0, 2)
