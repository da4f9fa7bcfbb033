"""Certain escapes: the prover against the engine, and what the analysis makes of them."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations

import pytest

from shithead.ai import OutOfEffortError, Prover, analysis_of, choose, judge
from shithead.ai._analysis import analyse, options, sampler_for
from shithead.ai._sampling import move_of
from shithead.engine import Blind, Dice, PickUp, Rank, Snapping, legal_in, redact, step
from tests.ai.playing import laying, random_round, view_of
from tests.support.tables import BACKPACKER, CLASSIC, PALACE, PUB, playing, ranks


def arrangements(state, view):
    """Every state that the seat could be in, card by card."""
    found = set()
    for order in permutations(view.unseen_cards()):
        cards = iter(order)
        seats = tuple(
            seat._replace(
                hand=tuple(sorted((*seen.known, *(next(cards) for _ in range(seen.unknown))))),
                down=tuple(card and next(cards) for card in seat.down),
            )
            for seat, seen in zip(state.seats, view.seats, strict=True)
        )
        found.add(seats)
    return [state._replace(seats=seats) for seats in found]


def gets_out(seat, tries, moves_left):
    """A proof by brute force, which uses the engine alone. `tries` are states with a move each."""
    told_apart = defaultdict(list)
    for state, move in tries:
        then, events = step(state, move)
        told_apart[tuple(redact(event, seat) for event in events)].append(then)

    def holds(states):
        state = states[0]
        if seat in state.out or state.turn is None or not moves_left:
            return seat in state.out
        if state.turn != seat:
            return gets_out(seat, [(s, move) for s in states for move in legal_in(s)], moves_left)
        own_tries = ([(each, move) for each in states] for move in legal_in(state))
        return any(gets_out(seat, each, moves_left - 1) for each in own_tries)

    return all(map(holds, told_apart.values()))


def small_endgame(seed):
    """Two players with a few cards each under random rules, and up to three cards unseen."""
    dice = Dice(seed)
    rules = replace(random_round(seed).deal.rules, snap=Snapping.NEVER, two_decks_from=2)
    cards = iter(dice.shuffled(rules.pack(2)))

    def some(least, most):
        return " ".join(next(cards).rank.code for _ in range(least + dice.below(most - least + 1)))

    own, rival = f"{some(1, 2)} / {some(0, 1)} /", f"{some(0, 1)} / {some(0, 1)} / {some(1, 2)}"
    if dice.chance(0.3):
        own, rival = f"{some(1, 2)} / / {some(1, 1)}", f"{some(1, 1)} / {some(0, 1)} / {some(0, 1)}"
    return playing(rules, own, rival)


def test_the_prover_agrees_with_brute_force_under_random_rules():
    lengths = []
    for seed in range(120):
        table = small_endgame(seed)
        view = view_of(table, seen=False)
        states, proved = arrangements(table.state, view), dict(Prover(view).escapes(3))
        for move in options(view).values():
            tries = [(state, move) for state in states]
            needed = next((n for n in (1, 2, 3) if gets_out(0, tries, n - 1)), None)
            assert proved.get(move) == needed, (seed, move)
            lengths.append(needed)
    assert all(lengths.count(each) >= 5 for each in (1, 2, 3, None))


def sure_moves(view, most=5):
    return {ranks(move.cards): moves for move, moves in Prover(view).escapes(most)}


def test_the_prover_may_not_peek():
    table = playing(PALACE, "5 K", "4 / / A")
    assert sure_moves(view_of(table)) == {"5": 2, "K": 2}
    assert sure_moves(view_of(table, seen=False)) == {}


def test_the_prover_may_not_peek_later_in_a_line_either():
    """After the 10, the right lead depends on which of two cards the rival holds."""
    for hand, down in ("K", "7"), ("7", "K"):
        table = playing(PUB, "T 7 K", f"{hand} / / {down}")
        assert "T" in sure_moves(view_of(table), most=3)
        assert "T" not in sure_moves(view_of(table, seen=False), most=3)


def test_the_prover_uses_what_a_forced_pick_up_showed():
    view = view_of(playing(PALACE, "5 K", "4 / / A"), seen=False)
    rival = view.seats[1]._replace(ruled_out=(frozenset({Rank.ACE}),))
    assert sure_moves(view._replace(seats=(view.own, rival))) == {"5": 2, "K": 2}


def test_a_blind_card_is_certain_only_if_every_unseen_card_would_do():
    def escapes(rivals_card):
        view = view_of(playing(BACKPACKER, "/ / 9", f"/ / {rivals_card}", pile="8"), seen=False)
        return list(Prover(view).escapes())

    assert (escapes("K"), escapes("7"), escapes("A")) == ([(Blind(0, 0), 1)], [], [])


def test_nothing_is_proved_where_a_snap_or_a_stalemate_could_spoil_it():
    view = view_of(playing(CLASSIC, "4 K", "9"))
    assert sure_moves(view) == {"K": 2}
    assert sure_moves(view._replace(repeats=4)) == {} == sure_moves(view._replace(idle=190))
    assert sure_moves(view._replace(rules=replace(CLASSIC, snap=Snapping.TO_BURN))) == {}


def test_the_prover_stops_at_its_limit():
    with pytest.raises(OutOfEffortError):
        list(Prover(view_of(playing(CLASSIC, "4 5 K", "9 9 Q")), limit=20).escapes())


def test_the_analysis_takes_the_quickest_escape_and_marks_only_throwing_it_away():
    view = view_of(playing(CLASSIC, "4 K K", "9", pile="3"))
    one, both, four = (laying(view, codes) for codes in ("K", "K K", "4"))
    analysis = analysis_of(view)
    assert (analysis.best, analysis.chance, choose("master", view, 0)) == (both, 0, both)
    lengths = [analysis.moves_to_escape(view, move) for move in (both, one, four, PickUp(0))]
    assert lengths == [2, 3, None, None]
    assert (judge(view, one).cost, judge(view, four).cost > 0.5) == (0, True)


def test_a_move_with_no_escape_is_marked_however_safe_it_looks(monkeypatch):
    def all_looks_safe(ahead, sample, me, glances, enough):
        return dict.fromkeys(glances, 0)

    monkeypatch.setattr("shithead.ai._analysis.search_endgame", all_looks_safe)
    view = view_of(playing(CLASSIC, "4 K", "9", pile="3"))
    assert analyse(view, 4_000).cost(view, laying(view, "4")) == 0.05


def test_a_small_risk_in_place_of_a_certain_escape_is_still_marked():
    view = view_of(playing(CLASSIC, "4 K", "9", pile="3"))
    analysis = analysis_of(view)
    risky = analysis._replace(chances=analysis.chances | {laying(view, "4"): 0.02})
    assert risky.cost(view, laying(view, "4")) == 0.05


def test_the_line_of_an_escape_has_the_most_stubborn_replies():
    view = view_of(playing(PALACE, "4 2 A", "5 K / / 3"))
    prover, ace = Prover(view), laying(view, "A")
    line = list(prover.line(ace, sampler_for(view).sample()))
    assert line[0] == (0, move_of(view, ace))
    assert [seat for seat, _ in line] == [0, 1, 0, 1, 0]
    assert (prover.forces_pick_up(ace), prover.forces_pick_up(laying(view, "4"))) == (True, False)
