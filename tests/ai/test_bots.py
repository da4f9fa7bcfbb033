"""What every level must do, and positions in which one move is clearly right."""

from dataclasses import replace
from itertools import count

import pytest

from shithead.ai import LEVELS, _levels, analysis_of, choose
from shithead.ai._analysis import analyse
from shithead.ai._levels import OPPONENTS, think
from shithead.ai._thinker import Question
from shithead.engine import (
    Chance,
    Ending,
    Phase,
    Play,
    Rank,
    Ready,
    Stack,
    Starter,
    format_action,
)
from shithead.engine._random import Dice
from tests.ai.playing import (
    interjection,
    preset_round,
    random_round,
    turns,
    view_of,
    with_unseen_shuffled,
)
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, dealt, playing, ranks

# Who holds the lowest card is news of unseen cards, so a shuffle could change who starts.
FAIR_START = replace(BACKPACKER, starter=Starter.DEALERS_LEFT, open_with_lowest=False)


def play(played, *levels, limit=None):
    for view in turns(played, limit):
        played.act(choose(levels[view.seat % len(levels)], view, played.cursor))
    return played


def laid(level, table, **options):
    action = choose(level, view_of(table, **options), seed=1)
    return ranks(action.cards) if isinstance(action, Play) else format_action(action)


def test_players_are_offered_five_levels_weakest_first():
    assert OPPONENTS == ("easy", "normal", "hard", "expert", "master")


def test_an_unknown_level_or_a_seat_that_is_not_to_move_is_refused():
    view = view_of(playing(CLASSIC, "5", "6"))
    with pytest.raises(ValueError, match="no bot called 'genius'"):
        choose("genius", view, 0)
    with pytest.raises(ValueError, match="not to move"):
        choose("hard", view._replace(turn=1), 0)


@pytest.mark.parametrize("seed", range(8))
def test_every_level_plays_legally_under_any_rules(hasty, seed):
    played, levels = random_round(seed), Dice(seed).shuffled(LEVELS)
    for view in turns(played, limit=100):
        level = levels[view.seat % len(levels)]
        played.act(interjection(played, level) or choose(level, view, played.cursor))
    assert played.state.phase is not Phase.SETUP


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [LUNCH_BREAK, FAIR_START], ids=["private blind card", "chance"])
def test_shuffling_unseen_cards_never_changes_a_move(hasty, rules, level):
    for actions in (0, 20, 45):
        played = play(preset_round(rules, 3, seed=actions), "normal", limit=actions)
        seat = next(turns(played)).seat
        other = with_unseen_shuffled(played, seat, Dice(1))
        assert other.state != played.state
        assert choose(level, other.view(seat), 7) == choose(level, played.view(seat), 7)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_search_sets_up_in_a_few_steps_whatever_its_seeds(hasty, level):
    for seed in range(12):
        played = preset_round(BACKPACKER, 2, seed)
        swaps = 0
        while (action := choose(level, played.view(0), played.cursor)) != Ready(0):
            played.act(action)
            swaps = 0 if isinstance(action, Stack) else swaps + 1
            assert swaps <= 3


def test_a_search_swaps_out_its_worst_face_up_card_first():
    view = view_of(dealt(CLASSIC, "2 T A / 9 3 7", ""), seen=False)
    assert choose("hard", view, 0).up_card.rank is Rank.THREE


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_best_cards_go_face_up(level):
    table = dealt(CLASSIC, "2 T A / 3 4 5", "")
    while (action := choose(level, view_of(table, seen=False), 0)) != Ready(0):
        table.do(format_action(action))
    assert table.hand(0) == "3 4 5"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_double_is_stacked(level):
    action = choose(level, view_of(dealt(BACKPACKER, "3 4 Q / Q K A", "")), 0)
    assert isinstance(action, Stack)


@pytest.mark.parametrize("level", OPPONENTS[:-1])
def test_a_forbidden_finish_is_not_walked_into(level):
    assert laid(level, playing(BACKPACKER, "A A", "4", pile="9")) == "A"


def test_master_fails_a_finish_on_purpose_where_that_is_a_certain_escape():
    """The Aces come back with the 9. They then stop the last blind card, and the 9 goes out."""
    table = playing(BACKPACKER, "A A", "4 / / 5", pile="9")
    assert laid("master", table) == "A A"
    assert analysis_of(view_of(table)).chance == 0


@pytest.mark.parametrize("level", OPPONENTS)
def test_the_last_cards_go_out_together(level):
    assert laid(level, playing(CLASSIC, "2 2", "4 / / 5", pile="9")) == "2 2"


@pytest.mark.parametrize("level", ["normal", "hard", "expert", "master"])
class TestOneRightMove:
    def test_keeping_a_legal_last_card(self, level):
        assert laid(level, playing(BACKPACKER, "9 T", "K", pile="5")) == "T"

    def test_stopping_a_last_face_up_card(self, level):
        assert laid(level, playing(CLASSIC, "4 K", "/ 9", pile="3")) == "K"

    def test_a_chance_card_that_is_sure_to_burn_a_bad_pile(self, level):
        table = playing(BACKPACKER, "9 9 9 / / T", "J Q K / / T", pile="3 4 5 6 7 8 J", stock="T")
        assert choose(level, view_of(table), 0) == Chance(0)


@pytest.mark.parametrize("level", ["hard", "expert", "master"])
class TestOneRightMoveForACardCounter:
    def test_stopping_a_last_card_that_was_seen_going_into_the_hand(self, level):
        assert laid(level, playing(CLASSIC, "4 K", "9", pile="3")) == "K"

    def test_a_seven_stops_a_high_last_card(self, level):
        assert laid(level, playing(LUNCH_BREAK, "5 7", "A", pile="4")) == "7"

    def test_a_win_that_habit_would_miss_at_every_step(self, level):
        # Burn with the 9s, burn with the 10, and go out on the 4s: the Ace never gets a turn.
        table = playing(CLASSIC, "4 4 9 9 9 9 T", "A", pile="3")
        while table.turn == 0:
            table.do(format_action(choose(level, view_of(table), 0)))
        assert table.shithead == 1


def test_normal_keeps_a_spare_wild_card_and_easy_does_not():
    table = playing(CLASSIC, "2 2 4 / / 5", "6 7 8 / / 9", pile="K", stock="3")
    assert (laid("normal", table), laid("easy", table)) == ("2", "2 2")


def test_easy_slips_up_only_by_one_ordinary_rank():
    view = view_of(playing(CLASSIC, "4 6 K 2 / / 5", "8 / / 9"))
    chosen = [choose("easy", view, seed).cards[0].rank for seed in range(100)]
    assert set(chosen) == {Rank.FOUR, Rank.SIX}
    assert chosen.count(Rank.FOUR) > 65


@pytest.mark.parametrize("level", OPPONENTS)
def test_a_position_that_keeps_coming_up_is_played_differently(hasty, level):
    view = view_of(playing(BACKPACKER, "4 6 K / / 5", "A / / 9"))._replace(repeats=4)
    assert len({choose(level, view._replace(idle=idle), idle) for idle in range(12, 32)}) > 1


def test_normal_gets_out_of_loops_that_lowest_does_not():
    def stalemates(level, seeds):
        rounds = {seed: play(preset_round(BACKPACKER, 2, seed), level) for seed in seeds}
        return [seed for seed, each in rounds.items() if each.state.ending is Ending.STALEMATE]

    looping = [0, 136]
    assert stalemates("lowest", looping) == looping
    assert not stalemates("normal", looping)


@pytest.mark.parametrize("ceiling", [0.0, 5.0])
def test_a_search_stops_at_its_ceiling(monkeypatch, ceiling):
    clock = count()
    monkeypatch.setattr(_levels, "monotonic", lambda: next(clock))
    monkeypatch.setattr("shithead.ai._weighing._SURE", 1e9)
    view = view_of(playing(CLASSIC, "4 5 6 / / 9", "6 7 8 / / J", stock="3 3 K Q"), seen=False)
    assert view.why_not(choose(*Question("master", view, 0, ceiling))) is None
    assert ceiling < next(clock) < ceiling + 4


def test_master_stopped_at_once_plays_at_a_glance():
    played = play(preset_round(CLASSIC, 2, seed=1), "normal", limit=10)
    for view in turns(played, limit=30):
        action = think("master", view, 3, None, unwanted=lambda: True)
        assert action == analyse(view, effort=0).best
        played.act(action)


def test_each_learned_level_plays_its_own_way(hasty):
    views = []
    for view in turns(played := preset_round(CLASSIC, 2, seed=2), limit=70):
        views.append(view)
        played.act(choose("normal", view, 0))
    levels = ("normal", "hard", "expert", "master")
    assert len({tuple(choose(level, view, 0) for view in views) for level in levels}) == 4
