"""What must hold in every round, under every preset and under random rules."""

from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from typing import NamedTuple

import pytest

from shithead.ai import choose
from shithead.engine import (
    PRESETS,
    Action,
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Concede,
    Deal,
    Drew,
    Event,
    Name,
    Phase,
    PickedUp,
    PickUp,
    Play,
    Played,
    Rank,
    Ready,
    Refusal,
    Snap,
    Stack,
    Swap,
    demand,
    evolve,
    first_view,
    format_action,
    may_act,
    must_act,
    observe,
    parse_action,
    redact,
    start,
    step,
)
from shithead.engine._pile import fitting_ranks
from shithead.engine._random import Dice
from shithead.match import Match, Player, Round
from shithead.storage import table_fields
from shithead.text import words
from tests.support.random_rules import busy_table, random_table
from tests.support.referee import Referee

TABLES = {
    f"{name}-{players}": (rules, players)
    for number, (name, rules) in enumerate(PRESETS.items())
    for players in (range(2, 9) if name == "hostel" else (2, 3 + number % 3, 6 + number % 3))
} | {f"random-{seed}": random_table(Dice(seed)) for seed in range(25)}
TABLES |= {f"busy-{seed}": busy_table(Dice(seed)) for seed in range(5)}
LONGEST_ROUND = 5_000
USUAL = (Played, Drew, PickedUp)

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
        seats = may_act(played.state) if dice.chance(0.5) else must_act(played.state)
        view = played.view(dice.pick(seats))
        usual = view.to_move and not view.declaring
        eager = [move for move in view.legal_actions() if is_rare(move, view)]
        if eager and dice.chance(0.5):
            played.act(dice.pick(eager))
        elif usual and dice.chance(0.2 if view.phase is Phase.SETUP else 0.8):
            played.act(choose("lowest", view, 0))
        else:
            played.act(dice.pick(view.legal_actions()))
    states = [played.state_at(cursor) for cursor in range(played.cursor + 1)]
    events = [played.events_of(index) for index in range(played.cursor)]
    return Game(deal, list(played.actions), states, events)


def is_rare(move, view):
    if isinstance(move, Play):
        return 0 < len(view.hand) < len(move.cards) or move.cards[0] not in view.playable
    return isinstance(move, Add) or (isinstance(move, PickUp) and bool(move.more))


def replayed(deal, actions):
    played = Round(deal)
    played.extend(actions)
    return played


def every_card(state):
    held = [
        card for seat in state.seats for place in (seat.hand, *seat.up, seat.down) for card in place
    ]
    held += state.declaring.jokers if state.declaring else ()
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
    yield Blind(seat, dice.below(8) - 1)
    alike = tuple(card for card in face_up if card.rank is one.rank)
    yield from (Play(seat, laid) for laid in (own.hand + alike, alike + own.hand))
    yield from (PickUp(seat, one, more) for more in ((other,), alike[1:]))
    near_top = {card.rank for card in state.pile[-3:]} | {mark.name for mark in state.marks[-1:]}
    matching = [tuple(card for card in cards if card.rank is rank) for rank in near_top]
    for laid in filter(None, [(one, other), equals, *matching]):
        yield from (
            kind(seat, some) for kind in (Add, Snap) for some in {laid, laid[-1:], laid[:-1]}
        )
    yield Call(seat, dice.chance(0.5))
    names, targets = list(Rank), range(-1, len(state.seats) + 1)
    yield from (Name(seat, rank) for rank in (names if state.declaring else [one.rank]))
    yield from (Aim(seat, target) for target in (targets if state.declaring else [0]))
    pairs = [(one, other)]
    if state.phase is Phase.SETUP:
        pairs += [(held, up) for held in own.hand for up in face_up]
    yield from (kind(seat, *pair) for kind in (Swap, Stack) for pair in pairs)
    yield Stack(seat, one, other, dice.pick(targets))
    if state.phase is Phase.SETUP:
        for owner, theirs in enumerate(state.seats):
            for up in sum(theirs.up, ()):
                alike = [held for held in own.hand if held.rank is up.rank]
                yield from (Stack(seat, held, up, owner) for held in alike)


def accepts(state, action):
    try:
        step(state, action)
    except Refusal as refusal:
        assert words(refusal)[0].isupper() and words(refusal).endswith(".")
        return False
    return True


def without_suits(action):
    if isinstance(action, Play | Add | Snap):
        return type(action), action.cards[0].rank, len(action.cards)
    if isinstance(action, PickUp) and action.more:
        return PickUp, action.up_card.rank, len(action.more)
    if isinstance(action, Stack):
        return action.hand_card, action.up_card.rank, action.other
    return action


def test_the_rounds_played_here_show_every_kind_of_event():
    seen = {type(event) for table in TABLES for events in game(table).events for event in events}
    assert seen == set(Event.__args__)


def test_the_rounds_played_here_show_every_kind_of_action_and_some_out_of_turn():
    moves = [
        pair
        for table in TABLES
        for pair in zip(game(table).actions, game(table).states, strict=False)
    ]
    assert {type(action) for action, _ in moves} == set(Action.__args__) - {Concede}
    early = {type(action) for action, state in moves if state.turn not in (None, action.seat)}
    assert early == {Add, Snap}
    assert any(isinstance(action, Stack) and action.other is not None for action, _ in moves)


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
        if state.phase is Phase.PLAY and not state.declaring:
            counts = len(state.since_progress) - 1, len(set(state.since_progress))
            assert counts == (referee.idle, len(referee.positions))


@every_table
def test_an_action_is_accepted_exactly_when_it_is_legal(table):
    deal, actions, states, _ = game(table)
    referee, played, dice = Referee(deal), replayed(deal, actions), dice_for(table, 1)
    for cursor, state in enumerate(states):
        if dice.chance(0.15 if state.phase is Phase.PLAY and not state.declaring else 0.5):
            just_laid = [state.last.seat] if state.last else []
            seat = dice.pick([*may_act(state) * 2, *just_laid, dice.below(deal.players)])
            view = played.view(seat, cursor)
            offered = view.legal_actions()
            assert all(map(referee.is_legal, offered))
            assert bool(offered) == (seat in may_act(state))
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
        state = reduce(evolve, step(state, parse_action(line)).events, state)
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
    public += ("marks", "declaring")
    for happened, state in zip(events, states[1:], strict=True):
        view = reduce(observe, [redact(event, seat) for event in happened], view)
        assert all(getattr(view, field) == getattr(state, field) for field in public)
        assert (view.stock, view.hand) == (len(state.stock), state.seats[seat].hand)
        hidden = state.last and state.last.seat != seat
        assert view.last == (state.last._replace(drawn=()) if hidden else state.last)
        for seen, true in zip(view.seats, state.seats, strict=True):
            assert (seen.up, seen.card_count) == (true.up, true.card_count)
            assert set(seen.known) <= set(true.hand)
            assert seen.unknown >= len(seen.ruled_out)
            # The sets are nested, so enough cards outside each means that all can be matched.
            unknown = Counter(true.hand) - Counter(seen.known)
            for needed, ranks in enumerate(seen.ruled_out, 1):
                assert sum(card.rank not in ranks for card in unknown.elements()) >= needed
        assert not view.pick_up_begun
        if state.phase is Phase.PLAY:
            assert view.idle == len(state.since_progress) - 1
            assert view.repeats == max(Counter(state.since_progress).values())
            assert view.times_here == state.since_progress.count(state.since_progress[-1])


@every_table
def test_a_view_can_be_asked_about_moves_halfway_through_an_action(table):
    """The table shows each event in turn, and cards can be chosen meanwhile."""
    deal, _, states, events = game(table)
    dice = dice_for(table, 5)
    views = [first_view(deal, seat) for seat in range(deal.players)]
    for happened, state in zip(events, states, strict=False):
        for event in happened:
            views = [observe(view, event) for view in views]
            if event is not happened[-1] and (type(event) not in USUAL or dice.chance(0.05)):
                view = views[state.last.seat if state.last else dice.below(deal.players)]
                offered = [without_suits(action) for action in view.legal_actions()]
                for action in tries(state, view.seat, dice):
                    if view.why_not(action) is None and isinstance(action, Add | Snap):
                        assert view.pile and without_suits(action) in offered


def ranks_meant(asked, rules):
    """The ranks that a demand's words allow, and those that it may also leave unsaid."""
    every, rank = set(rules.ranks), asked.values.get("rank")
    numbered, wild = every - {Rank.JOKER}, {each for each in every if rules.power(each).wild}
    match asked.code.removeprefix("demand."):
        case "higher":
            return {each for each in numbered if each >= rank}, wild
        case "lower":
            return {each for each in numbered if each <= rank}, wild
        case "anything_but":
            return every - set(asked.values["ranks"]), set()
        case "one_of":
            return set(asked.values["ranks"]), set()
        case kind:
            return {"anything": every, "nothing": set(), "another": {rank}}[kind], set()


@every_table
def test_the_demand_says_which_ranks_fit(table):
    deal, actions, states, _ = game(table)
    rules, referee = deal.rules, Referee(deal)
    for action, state in zip(actions, states[1:], strict=True):
        referee.act(action)
        fitting = set(filter(referee.pile.fits, rules.ranks))
        assert fitting_ranks(rules, state.pile, state.marks) == fitting
        asked = demand(rules, state.pile, state.marks)
        said, unsaid = ranks_meant(asked, rules)
        assert said <= fitting <= said | unsaid, asked


@every_table
def test_a_preview_foresees_what_the_move_brings_about(table):
    deal, actions, states, _ = game(table)
    played, foreseen = replayed(deal, actions), 0
    for cursor, (action, after) in enumerate(zip(actions, states[1:], strict=True)):
        if isinstance(action, Play | Snap | Add | Name) and action.seat < 2:
            then = played.view(action.seat, cursor).preview(action)
            assert (then.direction, then.goes_out) == (after.direction, action.seat in after.out)
            assert then.asks[:1] == ((after.declaring.kind,) if after.declaring else ())
            if not then.asks:
                assert after.pile == (() if then.burns or then.fails else then.pile)
                assert after.turn in (then.next_seat, None)
            foreseen += 1
    assert foreseen


def public_course(deal, actions):
    """The referee after these actions, and what anyone could tell of each. None if one fails."""
    referee, course = Referee(deal), []
    for action in actions:
        if not referee.is_legal(action):
            return referee, None
        referee.act(action)
        course.append(
            (
                referee.turn,
                referee.due[:1],
                len(referee.burned),
                [deal.deck[laid.card] for laid in referee.pile.cards],
            )
        )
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


def reason_against(state, action):
    try:
        step(state, action)
    except Refusal as refusal:
        return words(refusal)
    return None


@every_table
def test_cards_a_seat_has_not_seen_change_no_view_event_refusal_or_bots_move(table):
    deal, actions, states, events = game(table)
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
        for action in tries(states[cursor], seat, dice):
            assert reason_against(other.state, action) == reason_against(states[cursor], action)
        for level in ("easy", "normal") if view.to_move and not view.declaring else ():
            assert choose(level, other.view(seat), 7) == choose(level, view, 7)
        compared += 1
    assert compared
