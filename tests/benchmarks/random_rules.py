"""Plays many rounds under random house rules, each in step with the second referee.

Run with `python -m tests.benchmarks.random_rules [ROUNDS [FIRST_SEED]]`. Each round has its own
rules and table size, drawn from its seed, so processes can share the work by taking different
seeds. One set of rules in 33 is made rich in adds, snaps and declarations. No round may crash,
disagree or fail to end.

Comparing whole tables is slow, so there are two kinds of round:

- In most, moves are proposed from the referee's cards: mostly the lowest that fit, and now and then
  a guess, an add or a snap. The engine must accept exactly those that the referee does. The turn
  and the sizes of the pile and the stock are compared after every action, and the table at the end.
- In one in a hundred, each seat is `lowest`, `normal` or wholly random, moves come from its real
  View, and the whole table is compared after every action.
"""

import sys
import time
from collections import Counter
from random import Random

from shithead.ai import choose
from shithead.engine import (
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Deal,
    Dice,
    Name,
    PickUp,
    Play,
    Rank,
    Ready,
    Refusal,
    Snap,
    Stack,
    Swap,
    may_act,
    must_act,
    start,
    step,
)
from shithead.match import Round
from shithead.match._match import MAX_ACTIONS
from shithead.storage import table_fields
from tests.support.random_rules import busy_table, random_table
from tests.support.referee import Referee


def of_rank(rank, cards):
    return tuple([card for card in cards if card.rank is rank])


def cards_of(referee, seat):
    deck = referee.deck
    hand = [deck[card] for card in referee.hands[seat]]
    return hand, [deck[card] for slot in referee.up[seat] for card in slot]


def set_up_moves(referee, luck):
    seat = luck.choice([seat for seat in referee.order if seat not in referee.ready])
    hand, face_up = cards_of(referee, seat)
    if face_up and luck.random() < 0.4:
        up = luck.choice(face_up)
        yield Stack(seat, (*of_rank(up.rank, hand), hand[0])[0], up)
        yield Swap(seat, luck.choice(hand), up)
    yield Ready(seat)


def declarations(referee, luck):
    seat, names = referee.turn, list(Rank)
    while True:
        kind = luck.choice((Name, Call, Aim)) if luck.random() < 0.1 else referee.due[0]
        choices = {Name: names, Call: (False, True), Aim: range(referee.players)}
        yield kind(seat, luck.choice(choices[kind]))


def early_moves(referee, luck):
    rules, pile, deck, latest = referee.rules, referee.pile.cards, referee.deck, referee.latest
    if rules.add_drawn and latest and latest.drawn and luck.random() < 0.8:
        hand = [deck[card] for card in referee.hands[latest.seat]]
        if cards := of_rank(latest.rank, hand):
            yield Add(latest.seat, cards[luck.randrange(len(cards)) :])
    if pile and rules.snap.value != "never" and luck.random() < 0.5:
        seat, near_top = luck.randrange(referee.players), luck.choice([pile[-1], *pile[-2:]])
        hand, face_up = cards_of(referee, seat)
        if cards := of_rank(near_top.rank, hand or face_up):
            yield Snap(seat, cards)


def turn_moves(referee, luck):
    seat = referee.turn
    hand, face_up = cards_of(referee, seat)
    if not (reach := hand or face_up):
        left = [slot for slot, card in enumerate(referee.down[seat]) if card is not None]
        yield Blind(seat, luck.choice(left))
    if luck.random() < 0.1:
        some = of_rank(luck.choice(reach).rank, hand + face_up)
        some = some[: luck.choice((1, 2, len(some), len(some)))]
        guesses = Play(seat, some), Chance(seat), PickUp(seat), PickUp(seat, some[0], some[1:])
        yield luck.choice((guesses[0], *guesses))
    held = {card.rank for card in reach}
    for rank in referee.rules.lowest_first:
        if rank in held and referee.pile.fits(rank):
            if len(held) == 1 and hand and not referee.stock and referee.rules.hand_with_face_up:
                yield Play(seat, of_rank(rank, hand + face_up))
            yield Play(seat, cards := of_rank(rank, reach))
            yield Play(seat, cards[:1])
    if referee.stock and referee.rules.chance_card:
        yield Chance(seat)
    if not hand and referee.rules.pick_up_takes_face_up:
        first, *more = of_rank(min(held), face_up)
        yield PickUp(seat, first, tuple(more))
        yield PickUp(seat, first)
    yield PickUp(seat)


def proposals(referee, luck):
    """Moves to try in order, legal or not. One of them is legal."""
    if referee.phase == "setup":
        yield from set_up_moves(referee, luck)
    if not referee.due or luck.random() < 0.2:
        yield from early_moves(referee, luck)
    yield from (declarations if referee.due else turn_moves)(referee, luck)


def quick_round(deal, dice):
    """Yields each action, and the state after it."""
    state, referee, luck = start(deal), Referee(deal), Random(dice.bits())
    while referee.phase != "over":
        for action in proposals(referee, luck):
            legal = referee.is_legal(action)
            try:
                state = step(state, action).state
            except Refusal:
                assert not legal, action
            else:
                assert legal, action
                break
        else:
            raise AssertionError("no move is legal")
        referee.act(action)
        expected = referee.turn, len(referee.pile.cards), len(referee.stock)
        assert (state.turn, len(state.pile), len(state.stock)) == expected, action
        yield action, state
    assert referee.table() == table_fields(state)


def thorough_round(deal, dice):
    levels = [dice.pick(("lowest", "normal", "normal", "random")) for _ in range(deal.players)]
    played, referee = Round(deal), Referee(deal)
    while not played.over:
        view = played.view(dice.pick((may_act if dice.chance(0.5) else must_act)(played.state)))
        if levels[view.seat] == "random" or view.declaring or not view.to_move:
            action = dice.pick(view.legal_actions())
        else:
            action = choose(levels[view.seat], view, dice.bits())
        assert referee.is_legal(action), action
        played.act(action)
        referee.act(action)
        assert referee.table() == table_fields(played.state), action
        yield action, played.state


def play(seed):
    """How the round ended, and how many actions of each kind it took."""
    dice, kinds = Dice(seed), Counter()
    rules, players = (busy_table if seed % 33 == 1 else random_table)(dice)
    deal = Deal.shuffled(rules, players, dice.below(players), dice.bits(), later=dice.chance(0.5))
    steps = (quick_round if seed % 100 else thorough_round)(deal, dice)
    for actions, (action, state) in enumerate(steps, 1):
        assert actions <= MAX_ACTIONS, "the round outgrew a match file"
        kinds[type(action).__name__] += 1
        ending = state.ending
    return ending.value, kinds


def main(rounds=100_000, first_seed=0):
    endings, actions, lengths = Counter(), Counter(), []
    for seed in range(first_seed, first_seed + rounds):
        try:
            ending, kinds = play(seed)
        except Exception as error:
            error.add_note(f"in round {seed}")
            raise
        endings[ending] += 1
        actions += kinds
        lengths.append(kinds.total())
        if len(lengths) % 5_000 == 0 or len(lengths) == rounds:
            print(
                f"{len(lengths):,} rounds, {sum(lengths):,} actions, longest {max(lengths):,}, "
                f"{dict(endings.most_common())}, {time.process_time():.0f} s of CPU",
                flush=True,
            )
    print(", ".join(f"{count:,} {kind}" for kind, count in actions.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
