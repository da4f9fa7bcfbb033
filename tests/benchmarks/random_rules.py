"""Plays many rounds under random house rules, to show that none crashes and every one ends.

Run with `python -m tests.benchmarks.random_rules [ROUNDS]`. Each round has its own rules and table
size. In most rounds the seats are `lowest`, with one move in ten picked at random. In one round
in twenty, each seat is `lowest`, `normal` or wholly random, gets its real View, and has every
action checked against the second referee.
"""

import sys
import time
from collections import Counter

from shithead.ai import choose
from shithead.engine import Deal, Phase, SeatView, View, start, step
from shithead.engine._random import Dice
from shithead.match import Round
from shithead.match._match import MAX_ACTIONS
from shithead.storage import table_fields
from tests.support.random_rules import random_table
from tests.support.referee import Referee


def seat_to_move(state, dice):
    if state.phase is Phase.SETUP:
        return dice.pick([index for index, seat in enumerate(state.seats) if not seat.ready])
    return state.turn


def own_cards_only(state, seat):
    """All that `lowest` looks at, at a fraction of the cost of keeping every seat's View."""
    deal, own = state.deal, state.seats[seat]
    seen = SeatView(own.hand, 0, own.up, tuple(map(bool, own.down)), own.ready)
    return View(
        deal.rules,
        seat,
        deal.dealer,
        deal.later,
        (seen,) * deal.players,
        len(state.stock),
        pile=state.pile,
        phase=state.phase,
        turn=state.turn,
        opening=state.opening,
    )


def move(level, view, dice):
    if level == "random":
        return dice.pick(view.legal_actions())
    return choose(level, view, dice.bits())


def quick_round(deal, dice):
    """Yields the state after each action."""
    state = start(deal)
    while state.phase is not Phase.OVER:
        view = own_cards_only(state, seat_to_move(state, dice))
        state = step(state, move("random" if dice.chance(0.1) else "lowest", view, dice)).state
        yield state


def checked_round(deal, dice):
    levels = [dice.pick(("lowest", "normal", "normal", "random")) for _ in range(deal.players)]
    played, referee = Round(deal), Referee(deal)
    while not played.over:
        seat = seat_to_move(played.state, dice)
        action = move(levels[seat], played.view(seat), dice)
        assert referee.is_legal(action)
        played.act(action)
        referee.act(action)
        assert referee.table() == table_fields(played.state)
        yield played.state


def play(seed):
    """How the round ended, and after how many actions."""
    dice = Dice(seed)
    rules, players = random_table(dice)
    deal = Deal.shuffled(rules, players, dice.below(players), dice.bits(), later=dice.chance(0.5))
    states = (quick_round if seed % 20 else checked_round)(deal, dice)
    for actions, state in enumerate(states, 1):
        assert actions <= MAX_ACTIONS, "the round outgrew a match file"
        ending = state.ending
    return ending.value, actions


def main(rounds):
    endings, lengths = Counter(), []
    for seed in range(rounds):
        try:
            ending, actions = play(seed)
        except Exception as error:
            error.add_note(f"in round {seed}")
            raise
        endings[ending] += 1
        lengths.append(actions)
        if len(lengths) % 5_000 == 0 or len(lengths) == rounds:
            print(
                f"{len(lengths):,} rounds, {sum(lengths):,} actions, longest {max(lengths):,}, "
                f"{dict(endings.most_common())}, {time.process_time():.0f} s of CPU",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
