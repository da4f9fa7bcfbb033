"""The playout model is a second copy of the rules, so it is held to the engine at every step."""

from collections import Counter
from dataclasses import replace
from itertools import product
from operator import attrgetter

import pytest

from shithead.ai import choose
from shithead.ai._model_habits import play_in_full
from shithead.ai._model_moves import turn_start_cards
from shithead.ai._packing import count, packing_of
from shithead.ai._playout import play_on
from shithead.ai._sampling import Sampler, move_of
from shithead.ai._tree import Tree, _alternatives
from shithead.engine import (
    PRESETS,
    Blind,
    Ending,
    Name,
    Phase,
    Rank,
    Ready,
    StartCard,
    fitting_ranks,
)
from shithead.engine._random import Dice
from shithead.engine.for_bots import as_named
from tests.ai.playing import (
    NAMING,
    any_action,
    any_move,
    crowded_round,
    interjection,
    plain_round,
    preset_round,
    random_round,
    turns,
    view_of,
)
from tests.support.tables import CLASSIC, HOSTEL, playing


def started(played, dice):
    while (view := next(turns(played))).phase is Phase.SETUP:
        played.act(any_action(view, dice) if dice.chance(0.6) else Ready(view.seat))
    return played


def opened(played, seed):
    """Past the opening play, whose limits the model leaves to the View."""
    started(played, Dice(seed)).act(choose("lowest", played.view(played.state.turn), 0))
    return played


def after(world, move):
    world = world.copy()
    play_on(world, world.seat, 1, move)
    return world


def true_world(played):
    """The model of the real table, hidden cards and all."""
    state = played.state
    # Only whoever laid the top card knows what they drew for it.
    world = Sampler(played.view(state.last.seat if state.last else 0), Dice(0)).sample()
    one = world.packing.one
    world.hands = [world.packing.heap(seat.hand) for seat in state.seats]
    world.downs = [tuple(one[card.rank] for card in seat.down if card) for seat in state.seats]
    world.deck = tuple(one[card.rank] for card in reversed(state.stock))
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
    assert world.run == packing.run(as_named(state.pile, state.marks))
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
        *product([random_round], range(60)),
        *product([plain_round], range(20)),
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
            assert play_on(each, view.seat, 1, move_of(view, action)) == 1
            assert_same(each, played.state)


@pytest.mark.parametrize(("name", "loser"), [(Rank.ACE, None), (Rank.KING, 1)])
def test_a_last_joker_fails_by_its_name(name, loser):
    rules = replace(NAMING, forbidden_finish=frozenset({Rank.ACE}))
    view = view_of(playing(rules, "JK", "4").do("0 play JK"))
    world = Sampler(view, Dice(0)).sample()
    assert not world.is_over_for(0)
    assert after(world, move_of(view, Name(0, name))).loser == loser


@pytest.mark.parametrize("deal", [random_round, plain_round])
@pytest.mark.parametrize("seed", range(100, 115))
def test_a_careless_player_in_the_model_is_lowest(deal, seed):
    played = opened(deal(seed), seed)
    world = true_world(played)
    world.careful, world.alert = (False,) * played.deal.players, False
    for view in turns(played, limit=300):
        played.act(choose("lowest", view, 0))
        play_on(world, view.seat, 1, None)
        assert_same(world, played.state)


@pytest.mark.parametrize("seed", range(130, 150))
def test_the_model_adds_and_snaps_as_normal_does_with_no_clock(seed):
    played = opened(random_round(seed) if seed % 5 else preset_round(HOSTEL, 3, seed), seed)
    world = true_world(played)
    world.careful = (False,) * played.deal.players
    for view in turns(played, limit=250):
        played.act(interjection(played, "normal") or choose("lowest", view, 0))
        play_on(world, view.seat, 1, None)
        assert_same(world, played.state)


@pytest.mark.parametrize("seed", range(200, 220))
def test_a_careful_players_habits_are_legal(seed):
    played = opened(random_round(seed), seed)
    for view in turns(played, limit=250):
        world = true_world(played)
        world.careful, world.alert = (True,) * played.deal.players, False
        legal = {
            move_of(view, action): in_slot_order(view, action) for action in view.legal_actions()
        }
        paused = world.copy()
        if not play_on(paused, view.seat, 1, None, pause=True):
            assert {paused.habit, *_alternatives(paused)} <= set(legal)
        outcomes = [(after(world, move), action) for move, action in legal.items()]
        by_habit = after(world, None)
        matching = [action for outcome, action in outcomes if outcome == by_habit]
        assert matching
        played.act(matching[0])


@pytest.mark.parametrize("seed", range(20))
def test_the_fast_loop_is_the_full_model_under_plain_rules(seed):
    fast = true_world(opened(plain_round(seed), seed))
    assert fast.packing.plain
    full, me = fast.copy(), fast.seat
    assert play_on(fast, me, 400, None) == play_in_full(full, me, 400, None, pause=False)
    shared = attrgetter("hands", "ups", "downs", "stock", "pile", "fits", "seat", "loser")
    assert shared(fast) == shared(full)


def test_only_hostel_of_the_presets_needs_the_full_model():
    assert [name for name, rules in PRESETS.items() if not packing_of(rules).plain] == ["hostel"]


@pytest.mark.parametrize("start", [StartCard.ANY, StartCard.ORDINARY])
@pytest.mark.parametrize("seed", range(8))
def test_the_model_turns_the_same_start_cards(start, seed):
    played = preset_round(replace(HOSTEL, start_card=start), 2, seed)
    world = true_world(played)
    turn_start_cards(world)
    played.extend([Ready(0), Ready(1)])
    world.seat = played.state.turn
    assert_same(world, played.state)


def test_one_long_playout_is_the_same_as_many_single_moves():
    for seed, rules in enumerate(PRESETS.values()):
        world = true_world(started(preset_round(rules, 4, seed), Dice(seed)))
        stepped = world.copy()
        for _ in range(play_on(world, 0, 500, None)):
            assert not stepped.is_over_for(0)
            play_on(stepped, 0, 1, None)
        assert stepped == world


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


def test_the_tree_cannot_tell_apart_worlds_that_look_the_same():
    table = playing(CLASSIC, "5 9 K / / 4", "6 7 8 / / J Q A", pile="3")
    sampler, tree = Sampler(view_of(table, seen=False), Dice(1)), Tree(0)
    worlds = [sampler.sample() for _ in range(10)]
    assert len({world.hands[1] for world in worlds}) > 1
    assert len({id(tree.play_out(world, 1, None)[1][0][0]) for world in worlds}) == 1
