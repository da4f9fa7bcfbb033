"""The bots' model is a second copy of the rules, so it is held to the engine at every step."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from shithead.ai._analysis import options
from shithead.ai._layouts import Layout, lay_out, layouts, start_play
from shithead.ai._moves import draw, make
from shithead.ai._options import next_choice
from shithead.ai._packing import count, packing_of
from shithead.ai._sampling import Sampler, move_of
from shithead.ai._world import ADD, SNAP, WAIT
from shithead.engine import Blind, Ending, Name, Phase, Rank, Ready, StartCard, may_act
from shithead.engine._pile import fitting_beneath, fitting_ranks
from shithead.engine._random import Dice
from shithead.engine.for_bots import as_named
from shithead.match import Round
from tests.ai.playing import (
    NAMING,
    any_action,
    any_move,
    crowded_round,
    preset_round,
    random_round,
    true_world,
    turns,
    view_of,
)
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, dealt, playing


def started(played, dice):
    while (view := next(turns(played))).phase is Phase.SETUP:
        played.act(any_action(view, dice) if dice.chance(0.6) else Ready(view.seat))
    return played


def after(world, seat, move):
    make(world, seat, move)
    draw(world, seat)
    return world


def assert_same(world, state):
    packing = world.packing
    assert world.hands == [packing.heap(seat.hand) for seat in state.seats]
    assert world.ups == [sum(map(packing.heap, seat.up)) for seat in state.seats]
    assert [sum(down) for down in world.downs] == [
        packing.heap(filter(None, seat.down)) for seat in state.seats
    ]
    assert (world.stock, world.pile) == (len(state.stock), packing.heap(state.pile))
    assert world.fits == packing.lanes(fitting_ranks(packing.rules, state.pile, state.marks))
    assert world.beneath == packing.lanes(fitting_beneath(packing.rules, state.pile, state.marks))
    assert world.run == packing.run(as_named(state.pile, state.marks))
    seen = sum(world.known) + sum(world.ups) + world.pile + world.jokers
    assert world.hidden + seen + packing.heap(state.burned) == packing.heap(state.deal.deck)
    for known, hand in zip(world.known, world.hands, strict=True):
        assert Counter(packing.singles(known)) <= Counter(packing.singles(hand))
    assert world.due[:1] == ((state.declaring.kind,) if state.declaring else ())
    if state.ending is not Ending.STALEMATE:
        assert world.loser == state.shithead
        assert state.turn in (world.seat, None)


def in_slot_order(view, action):
    """The model has no slots, and turns face-down cards in order."""
    return Blind(view.seat, view.own.down.index(True)) if isinstance(action, Blind) else action


@pytest.mark.parametrize(
    ("deal", "seed"),
    [
        *product([random_round], range(35)),
        *product([crowded_round], range(4)),
    ],
)
def test_any_legal_move_does_the_same_in_the_model_as_in_the_engine(deal, seed):
    dice = Dice(seed)
    played = started(deal(seed), dice)
    world = true_world(played)
    for to_move in turns(played, limit=250):
        view, action = any_move(played, to_move, dice)
        action = in_slot_order(view, action)
        fresh = true_world(played)
        played.act(action)
        # One has followed the whole round, and the other has just been read from a View.
        for each in (world, fresh):
            assert_same(after(each, view.seat, move_of(view, action)), played.state)


@pytest.mark.parametrize(("name", "loser"), [(Rank.ACE, None), (Rank.KING, 1)])
def test_a_last_joker_fails_by_its_name(name, loser):
    rules = replace(NAMING, forbidden_finish=frozenset({Rank.ACE}))
    view = view_of(playing(rules, "JK", "4").do("0 play JK"))
    world = Sampler(view, Dice(0)).sample()
    assert not world.is_over_for(0)
    assert after(world, 0, move_of(view, Name(0, name))).loser == loser


@pytest.mark.parametrize("seed", range(100, 160))
def test_the_model_offers_each_seat_the_moves_that_the_engine_does(seed):
    dice = Dice(seed)
    played = started(random_round(seed) if seed % 6 else preset_round(HOSTEL, 3, seed), dice)
    for to_move in turns(played, limit=150):
        world, offered = true_world(played), set()
        while WAIT in (choice := next_choice(world))[1]:
            offered |= {(choice[0], move) for move in choice[1] if move != WAIT}
            make(world, choice[0], WAIT)
        offered |= {(choice[0], move) for move in choice[1]}
        legal = {
            (n, m) for n in may_act(played.state) for m in options(played.view(n)) if m != WAIT
        }

        def whole_adds(moves):
            """The model adds all that was drawn, or none."""
            adds = sorted(each for each in moves if ADD <= each[1] < SNAP)
            return moves - set(adds[:-1])

        assert offered == whole_adds(legal)
        played.act(any_move(played, to_move, dice)[1])


@pytest.mark.parametrize("seed", range(30))
def test_a_seat_knows_just_what_the_others_saw_go_into_its_hand(seed):
    played, dice = random_round(seed), Dice(seed)
    for view in turns(played, limit=120):
        assert view.exposed == played.view(not view.seat).seats[view.seat].known
        played.act(any_move(played, view, dice)[1])


def test_every_layout_keeps_the_cards_and_the_best_go_up_first():
    world = true_world(played := Round(dealt(BACKPACKER, "2 9 9 / 3 4 K", "").deal))
    ways = layouts(world, 0, 0)
    for way in ways:
        lay_out(then := world.copy(), 0, way)
        assert then.hands[0] == way.hand - way.stack
        assert then.hands[0] + then.ups[0] == world.hands[0] + world.ups[0]
    heap, view = world.packing.heap, played.view(0)
    nine, low = heap(view.hand[1:2]), heap(slot[0] for slot in view.own.up[:2])
    assert ways[:2] == [Layout(low + nine, nine), Layout(low + nine)]


@pytest.mark.parametrize("start", [StartCard.ANY, StartCard.ORDINARY])
@pytest.mark.parametrize("seed", range(8))
def test_the_model_turns_the_same_start_cards(start, seed):
    played = preset_round(replace(HOSTEL, start_card=start), 2, seed)
    world = true_world(played)
    start_play(world, 0)
    played.extend([Ready(0), Ready(1)])
    world.seat = played.state.turn
    assert_same(world, played.state)


@pytest.mark.parametrize("seed", range(300, 325))
def test_sampled_deals_agree_with_the_view(seed):
    played, dice = random_round(seed), Dice(seed)
    packing = packing_of(played.deal.rules)
    pack = packing.heap(played.deal.deck)
    for view in turns(played, limit=150):
        played.act(any_action(view, dice))
        if dice.chance(0.8):
            continue
        world = Sampler(view, dice).sample()
        for seat, hand, up, down in zip(
            view.seats, world.hands, world.ups, world.downs, strict=True
        ):
            known = Counter(packing.one[card.rank] for card in seat.known)
            assert known <= Counter(packing.singles(hand))
            assert (count(hand), len(down)) == (seat.hand_count, sum(seat.down))
            assert up == sum(map(packing.heap, seat.up))
        assert len(world.deck) == world.stock == view.stock
        held = sum(world.hands) + sum(world.ups) + sum(map(sum, world.downs)) + world.jokers
        assert held + sum(world.deck) + world.pile + packing.heap(view.burned) == pack


def test_no_guess_gives_a_player_a_card_that_they_were_seen_to_lack():
    view = view_of(playing(CLASSIC, "3 / / K A", "4 5 / / Q 6"), seen=False)
    high = frozenset({Rank.QUEEN, Rank.KING, Rank.ACE})
    rival = view.seats[1]._replace(ruled_out=(high, high))
    sampler = Sampler(view._replace(seats=(view.own, rival)), Dice(1))
    hands = Counter(sampler.sample().hands[1] for _ in range(600))
    one = packing_of(CLASSIC).one
    assert set(hands) == {one[Rank(a)] + one[Rank(b)] for a, b in ((4, 5), (4, 6), (5, 6))}
    assert list(hands.values()) == pytest.approx([200] * 3, abs=45)


def test_an_unseen_card_may_be_in_any_hidden_place():
    table = playing(CLASSIC, "3 3 3 / / 4 5", "6 7 8 / / 9 J", stock="Q K A")
    sampler = Sampler(view_of(table, seen=False), Dice(1))
    ace = packing_of(CLASSIC).heap(table.stock[-1:])
    places = Counter()
    for _ in range(2000):
        world = sampler.sample()
        hidden = [*world.downs[0], *world.downs[1], *world.deck]
        places[hidden.index(ace) if ace in hidden else "hand"] += 1
    assert places.pop("hand") == pytest.approx(600, abs=70)
    assert list(places.values()) == pytest.approx([200] * 7, abs=50)
