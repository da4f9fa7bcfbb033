"""Matches for the storage tests. The person in seat 0 plays as the baseline bot would."""

from shithead.ai import choose
from shithead.engine import PRESETS, Concede
from shithead.match import Match, Player


def new_match(name="Ann", bots=("lowest",), rules="backpacker", seed=1):
    players = [Player(name), *(Player(f"Bot {n}", level) for n, level in enumerate(bots, 1))]
    return Match.new(players, PRESETS[rules], seed=seed)


def next_action(match):
    seat = match.person_to_move()
    seat = match.bot_to_move() if seat is None else seat
    return choose("lowest", match.round.view(seat), 0)


def play(match, actions):
    for _ in range(actions):
        match.act(next_action(match))
    return match


def finish(match):
    while not match.round.over:
        play(match, 1)
    return match


def concede(match, *losers):
    """One quick round for each loser."""
    for seat in losers:
        if match.round.over:
            match.next_round(len(match.rounds))
        match.act(Concede(seat))
    return match


def log(match):
    return [(each.deal, each.actions, each.undone) for each in match.rounds]
