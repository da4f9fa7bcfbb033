"""What must hold in every round: under every preset and table size, and under random rules."""

from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from typing import NamedTuple

import pytest

from shithead.ai import choose
from shithead.engine import (
    PRESETS,
    Blind,
    Chance,
    Concede,
    Deal,
    Event,
    Phase,
    PickUp,
    Play,
    Ready,
    Refusal,
    Stack,
    Swap,
    decide,
    evolve,
    first_view,
    format_action,
    observe,
    parse_action,
    redact,
    start,
    step,
)
from shithead.engine._random import Dice
from shithead.match import Match, Player, Round
from shithead.storage import table_fields
from tests.support.random_rules import random_table
from tests.support.referee import Referee

TABLES = {
    f"{name}-{players}": (rules, players)
    for name, rules in PRESETS.items()
    for players in range(2, 9)
} | {f"random-{seed}": random_table(Dice(seed)) for seed in range(40)}
LONGEST_ROUND = 5_000

every_table = pytest.mark.parametrize("table", TABLES)


class Game(NamedTuple):
    deal: Deal
    actions: list
    states: list
    """Before each action, and after the last."""
    events: list


def dice_for(table, purpose):
    return Dice(list(TABLES).index(table), purpose)


@cache
def game(table):
    """Mostly sensible moves, so that the round gets somewhere, and one in five at random."""
    rules, players = TABLES[table]
    dice = dice_for(table, 0)
    deal = Deal.shuffled(rules, players, dice.below(players), dice.bits(), later=dice.chance(0.3))
    played = Round(deal)
    while not played.over and played.cursor < LONGEST_ROUND:
        view = played.view(dice.pick(waiting_for(played.state)))
        if dice.chance(0.8 if view.phase is Phase.SETUP else 0.2):
            played.act(dice.pick(view.legal_actions()))
        else:
            played.act(choose("lowest", view, 0))
    states = [played.state_at(cursor) for cursor in range(played.cursor + 1)]
    events = [played.events_of(index) for index in range(played.cursor)]
    return Game(deal, list(played.actions), states, events)


def waiting_for(state):
    if state.phase is Phase.SETUP:
        return [index for index, seat in enumerate(state.seats) if not seat.ready]
    return [] if state.turn is None else [state.turn]


def replayed(deal, actions):
    played = Round(deal)
    played.extend(actions)
    return played


def every_card(state):
    held = [
        card for seat in state.seats for place in (seat.hand, *seat.up, seat.down) for card in place
    ]
    return sorted([*filter(None, held), *state.stock, *state.pile, *state.burned])


def tries(state, seat, dice):
    """Actions of every kind for this seat, legal and not."""
    own = state.seats[seat]
    face_up = [card for slot in own.up for card in slot]
    stray = dice.pick(state.deal.deck)
    cards = [*own.hand, *face_up, stray]
    one, other = dice.pick([*own.hand, *face_up] or cards), dice.pick(cards)
    equals = tuple(card for card in cards if card.rank is one.rank)
    yield from (Play(seat, laid) for laid in ((one,), (one, other), (one, one), equals, ()))
    yield from (PickUp(seat), PickUp(seat, other), Chance(seat), Ready(seat), Concede(seat))
    yield Blind(seat, dice.below(6) - 1)
    pairs = [(one, other)]
    if state.phase is Phase.SETUP:
        pairs += [(held, up) for held in own.hand for up in face_up]
    yield from (kind(seat, *pair) for kind in (Swap, Stack) for pair in pairs)


def accepts(state, action):
    try:
        step(state, action)
    except Refusal as refusal:
        assert refusal.reason[0].isupper() and refusal.reason.endswith(".")
        return False
    return True


def without_suits(action):
    if isinstance(action, Play):
        return action.cards[0].rank, len(action.cards)
    return (action.hand_card, action.up_card.rank) if isinstance(action, Stack) else action


def test_the_rounds_played_here_show_every_kind_of_event():
    seen = {type(event) for table in TABLES for events in game(table).events for event in events}
    assert seen == set(Event.__args__)


@every_table
def test_the_round_ends_with_a_shithead_who_still_has_cards(table):
    last = game(table).states[-1]
    assert last.phase is Phase.OVER
    assert last.seats[last.shithead].card_count > 0


@every_table
def test_cards_are_conserved(table):
    deal, _, states, _ = game(table)
    pack = sorted(deal.deck)
    assert all(every_card(state) == pack for state in states)


@every_table
def test_every_action_leads_to_the_table_that_a_second_referee_gets(table):
    deal, actions, states, _ = game(table)
    referee = Referee(deal)
    assert table_fields(states[0]) == referee.table()
    for action, state in zip(actions, states[1:], strict=True):
        assert referee.is_legal(action)
        referee.act(action)
        assert table_fields(state) == referee.table(), format_action(action)


@every_table
def test_an_action_is_accepted_exactly_when_it_is_legal(table):
    deal, actions, states, _ = game(table)
    referee, played, dice = Referee(deal), replayed(deal, actions), dice_for(table, 1)
    for cursor, state in enumerate(states):
        if state.phase is not Phase.PLAY or dice.chance(0.3):
            seat = dice.pick([*waiting_for(state) * 4, dice.below(deal.players)])
            view = played.view(seat, cursor)
            offered = view.legal_actions()
            assert all(map(referee.is_legal, offered))
            for action in tries(state, seat, dice):
                legal = referee.is_legal(action)
                assert accepts(state, action) == legal, (cursor, action)
                assert (view.why_not(action) is None) == legal, (cursor, action)
                if legal and not isinstance(action, Concede):
                    assert without_suits(action) in map(without_suits, offered), (cursor, action)
        if cursor < len(actions):
            referee.act(actions[cursor])


@every_table
def test_the_written_log_replays_to_the_same_state_through_decide_and_evolve(table):
    deal, actions, states, _ = game(table)
    state = start(deal)
    for line, expected in zip(map(format_action, actions), states[1:], strict=True):
        state = reduce(evolve, decide(state, parse_action(line)), state)
        assert state == expected


@every_table
def test_undo_then_redo_changes_nothing(table):
    deal, actions, states, _ = game(table)
    dice = dice_for(table, 2)
    cursor, person = dice.below(len(actions)) + 1, actions[0].seat
    players = [Player("P", None if seat == person else "easy") for seat in range(deal.players)]
    match = Match(players, replayed(deal, actions[:cursor]))
    view = match.round.view(person)

    undone = sum(match.undo() for _ in range(1 + dice.below(8)))
    assert match.round.cursor < cursor
    assert match.round.state == states[match.round.cursor]
    assert all(match.redo() for _ in range(undone))

    assert not match.can_redo
    assert match.round.actions == tuple(actions[:cursor])
    assert (match.round.state, match.round.view(person)) == (states[cursor], view)


@every_table
def test_a_view_is_true_as_far_as_it_goes(table):
    deal, _, states, events = game(table)
    seat = dice_for(table, 3).below(deal.players)
    view = first_view(deal, seat)
    public = ("pile", "burned", "phase", "turn", "direction", "opening", "out", "shithead")
    for happened, state in zip(events, states[1:], strict=True):
        view = reduce(observe, [redact(event, seat) for event in happened], view)
        assert all(getattr(view, field) == getattr(state, field) for field in public)
        assert (view.stock, view.hand) == (len(state.stock), state.seats[seat].hand)
        for seen, true in zip(view.seats, state.seats, strict=True):
            assert (seen.up, seen.card_count) == (true.up, true.card_count)
            assert set(seen.known) <= set(true.hand)
            assert seen.unknown >= 0
        if state.phase is Phase.PLAY:
            assert view.idle == len(state.since_progress) - 1
            assert view.repeats == max(Counter(state.since_progress).values())


def public_course(deal, actions):
    """The referee after these actions, and what anyone could tell of each. None if one fails."""
    referee, course = Referee(deal), []
    for action in actions:
        if not referee.is_legal(action):
            return referee, None
        referee.act(action)
        course.append((referee.turn, [deal.deck[card] for card in referee.pile]))
    return referee, course


def with_unseen_cards_shuffled(deal, actions, seat, dice):
    """Another deck under which the round would have gone the same way, as far as `seat` knows.

    Who started and who was stuck are public, and rule out some shuffles of the other hands.
    """
    referee, course = public_course(deal, actions)
    unseen = sorted(set(range(len(deal.deck))) - referee.seen[seat])
    untouched = referee.stock + [card for down in referee.down for card in down if card is not None]
    some = [dice.shuffled(unseen)[: len(unseen) // share] for share in (1, 1, 2, 4)]
    for places in (*some, untouched):
        deck = list(deal.deck)
        for place, source in zip(places, dice.shuffled(places), strict=True):
            deck[place] = deal.deck[source]
        other = replace(deal, deck=tuple(deck))
        if other != deal and public_course(other, actions)[1] == course:
            return other
    return None


@every_table
def test_cards_a_seat_has_not_seen_change_neither_its_view_nor_its_events_nor_a_bots_move(table):
    deal, actions, _, events = game(table)
    dice, compared = dice_for(table, 4), 0
    for cursor in (dice.below(deal.players), dice.below(len(actions))):
        seat, so_far = actions[cursor].seat, actions[:cursor]
        if (other_deal := with_unseen_cards_shuffled(deal, so_far, seat, dice)) is None:
            continue
        view, other = replayed(deal, so_far).view(seat), replayed(other_deal, so_far)
        assert other.view(seat) == view
        for index in range(cursor):
            seen = [redact(event, seat) for event in events[index]]
            assert [redact(event, seat) for event in other.events_of(index)] == seen
        for level in ("easy", "normal"):
            assert choose(level, other.view(seat), 7) == choose(level, view, 7)
        compared += 1
    assert compared
