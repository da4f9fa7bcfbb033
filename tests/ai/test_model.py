"""The playout model is a second copy of the rules, so it is held to the engine at every step."""

from collections import Counter

import pytest

from shithead.ai import choose
from shithead.ai._packing import count, packing_of
from shithead.ai._playout import play_on
from shithead.ai._sampling import Sampler, move_of
from shithead.ai._tree import Tree
from shithead.engine import PRESETS, Blind, Ending, Phase, Ready, fitting_ranks
from shithead.engine._random import Dice
from tests.ai.playing import any_action, preset_round, random_round, turns, view_of
from tests.support.tables import CLASSIC, playing


def started(played, dice):
    while (view := next(turns(played))).phase is Phase.SETUP:
        played.act(any_action(view, dice) if dice.chance(0.6) else Ready(view.seat))
    return played


def true_world(played):
    """The model of the real table, hidden cards and all."""
    state = played.state
    world = Sampler(played.view(state.turn), Dice(0)).sample()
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
    assert world.fits == packing.lanes(fitting_ranks(packing.rules, state.pile))
    assert world.run == packing.run(state.pile)
    if state.ending is not Ending.STALEMATE:
        assert world.loser == state.shithead
        assert state.turn in (world.seat, None)


def in_slot_order(view, action):
    """The model has no slots, and turns face-down cards in order."""
    return Blind(view.seat, view.own.down.index(True)) if isinstance(action, Blind) else action


@pytest.mark.parametrize("seed", range(60))
def test_any_legal_move_does_the_same_in_the_model_as_in_the_engine(seed):
    dice = Dice(seed)
    played = started(random_round(seed), dice)
    world = true_world(played)
    for view in turns(played, limit=350):
        action = in_slot_order(view, any_action(view, dice))
        played.act(action)
        assert play_on(world, view.seat, 1, move_of(view, action)) == 1
        assert_same(world, played.state)


@pytest.mark.parametrize("seed", range(100, 130))
def test_a_careless_player_in_the_model_is_lowest(seed):
    played = started(random_round(seed), Dice(seed))
    played.act(choose("lowest", played.view(played.state.turn), 0))
    world = true_world(played)
    world.careful = (False,) * played.deal.players
    for view in turns(played, limit=300):
        played.act(choose("lowest", view, 0))
        play_on(world, view.seat, 1, None)
        assert_same(world, played.state)


@pytest.mark.parametrize("seed", range(200, 220))
def test_a_careful_players_habits_are_legal(seed):
    played = started(random_round(seed), Dice(seed))
    played.act(choose("lowest", played.view(played.state.turn), 0))
    for view in turns(played, limit=250):
        world = true_world(played)
        world.careful = (True,) * played.deal.players
        if play_on(world, view.seat, 1, None, pause=True):
            played.act(choose("lowest", view, 0))
        else:
            legal = {move_of(view, action): action for action in view.legal_actions()}
            assert world.habit in legal
            played.act(legal[world.habit])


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
        held = sum(world.hands) + sum(world.ups) + sum(map(sum, world.downs))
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
