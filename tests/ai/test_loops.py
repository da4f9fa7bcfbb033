"""Loops that no choice of card gets out of: only picking up does."""

import pytest

from shithead.ai import choose
from shithead.ai._analysis import choice_of, normals_move
from shithead.ai._levels import OPPONENTS
from shithead.engine import Ending, PickUp, Play, Rank, observe, step
from tests.ai.playing import laying, view_of
from tests.support.tables import PUB, playing


def baiter(view, bait):
    """Lays one card of that rank whenever it can, but will not lay it on its like."""
    cards = [card for card in view.playable if card.rank is bait]
    if view.hand and view.pile and view.pile[-1].rank is bait:
        return PickUp(view.seat)
    return Play(view.seat, (cards[0],)) if cards else choose("lowest", view, 0)


def ends_in_stalemate(level, table, bait, seed):
    """Seat 0 plays against the baiter, until the round makes progress or ends."""
    state, views = table.state, [view_of(table, seat=seat) for seat in (0, 1)]
    while state.turn is not None:
        view = views[state.turn]
        action = baiter(view, bait) if view.seat else choose(level, view, seed * 999 + view.idle)
        state, events = step(state, action)
        for event in events:
            views = [observe(view, event) for view in views]
        if not views[0].idle:
            break
    return state.ending is Ending.STALEMATE


def lone(rank):
    return playing(PUB, f"4 5 6 {rank} / 4 5 / 6 Q", f"4 5 {rank} / 6 J / 9 K", turn=1)


def test_lowest_covers_a_lone_ace_for_ever():
    assert ends_in_stalemate("lowest", lone("A"), Rank.ACE, 0)


@pytest.mark.parametrize("level", OPPONENTS)
@pytest.mark.parametrize("bait", [Rank.ACE, Rank.NINE])
def test_every_other_level_gets_out(hasty, level, bait):
    assert not any(ends_in_stalemate(level, lone(bait.code), bait, seed) for seed in range(5))


@pytest.mark.parametrize("level", OPPONENTS)
@pytest.mark.parametrize("circling", [{"idle": 60}, {"repeats": 3}])
def test_a_lone_ace_is_picked_up_once_the_round_goes_in_circles(level, circling):
    view = view_of(lone("A").do("1 play A"))._replace(**circling)
    assert {choose(level, view, seed) for seed in range(3)} == {PickUp(0)}


def test_in_a_long_lull_the_player_who_is_behind_is_the_first_to_stop_holding_it_up():
    view = view_of(playing(PUB, "4 4 K", "5 9 9"))._replace(idle=42)
    fours, king = laying(view, "4 4"), laying(view, "K")
    assert normals_move(view) == fours
    assert choice_of(view, {fours: 80_000, king: 70_000}) == fours
    assert choice_of(view, {fours: 30_000, king: 20_000}) == king


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_is_covered_until_then_and_with_a_last_card(level):
    assert isinstance(choose(level, view_of(lone("A").do("1 play A")), 0), Play)
    last = view_of(playing(PUB, "A", "4 5", pile="A"))._replace(repeats=3)
    assert isinstance(choose(level, last, 0), Play)


def test_only_the_player_whom_a_stalemate_would_beat_gives_up_the_move_that_repeats():
    def lays_the_king(rivals_hand, times_here):
        view = view_of(playing(PUB, "5 5 K", rivals_hand, pile="Q"))
        view, king = view._replace(repeats=4, times_here=times_here), laying(view, "K")
        return choice_of(view, {king: 30_000, PickUp(0): 90_000}) == king

    assert lays_the_king("6", times_here=1) and lays_the_king("6 6 7 8", times_here=4)
    assert not lays_the_king("6", times_here=4)
