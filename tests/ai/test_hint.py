"""Reasons must be true, so each claim is checked against what then happens at the real table."""

import re

import pytest

from shithead.ai._hint import reason
from shithead.engine import Burned, Concede, Play, fitting_ranks, step
from shithead.engine._random import Dice
from tests.ai.playing import any_action, random_round, turns, view_of
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, PUB, dealt, playing


def next_player_is_stuck(state):
    seat = state.seats[state.turn]
    fitting = fitting_ranks(state.deal.rules, state.pile)
    return not any(card.rank in fitting for card in seat.hand or sum(seat.up, ()))


CLAIMS = {
    "you go out": lambda view, after: view.seat in after.state.out,
    "burns the pile": lambda view, after: any(isinstance(e, Burned) for e in after.events),
    "you go again|the next turn": lambda view, after: after.state.turn == view.seat,
    "fits on this": lambda view, after: next_player_is_stuck(after.state),
    "next player": lambda view, after: after.state.turn != view.seat,
    "Nothing( of yours)? fits": lambda view, after: not view.playable,
    "only rank": lambda view, after: len({card.rank for card in view.playable}) == 1,
    "must pick up": lambda view, after: len(view.legal_actions()) == 1,
}


def test_every_legal_action_has_a_short_reason_that_comes_true():
    tested = set()
    for seed in range(15):
        played, dice = random_round(seed), Dice(seed)
        for view in turns(played, limit=250):
            for action in [*view.legal_actions(), Concede(view.seat)]:
                text = str(reason(view, action))
                assert re.fullmatch(r"[A-Z].{10,95}\.", text)
                assert "shithead" not in text.lower()
                for claim in (claim for claim in CLAIMS if re.search(claim, text)):
                    after = step(played.state, action)
                    assert after.state.ending or CLAIMS[claim](view, after), text
                    tested.add(claim)
            played.act(any_action(view, dice))
    assert tested == set(CLAIMS)


@pytest.mark.parametrize(
    ("table", "cards", "words"),
    [
        (playing(CLASSIC, "5 K", "A", pile="5 5 5"), "5", "Four of a kind burns the pile"),
        (playing(BACKPACKER, "9 2", "A"), "2", "You may not finish on a 2, and this leaves"),
        (playing(BACKPACKER, "A", "9"), "A", "You may not finish on an Ace, so it comes back"),
        (playing(PUB, "8 K", "A"), "8", "gives you the next turn"),
        (playing(CLASSIC, "4 K", "/ 9"), "K", "None of the next player's face-up cards fits"),
        (playing(CLASSIC, "2 2 4", "A", pile="K"), "2", "Laying only a 2 keeps a 2 for later"),
        (playing(CLASSIC, "4 9", "A"), "4", "cheapest rank that fits"),
        (playing(CLASSIC, "4 9", "A"), "9", "will need a 9 or higher, or a special card."),
        (playing(LUNCH_BREAK, "4 3", "3"), "3", "will need another 3."),
        (playing(CLASSIC, "4 2", "A"), "2", "keeps your 4"),
    ],
)
def test_a_play_gets_its_most_telling_reason(table, cards, words):
    view = view_of(table)
    chosen = next(card for card in view.hand if card.rank.code == cards)
    assert words in str(reason(view, Play(0, (chosen,))))


def test_a_reason_says_nothing_of_a_hand_that_was_not_seen():
    table = playing(CLASSIC, "4 K / / 5", "9 / / 6")
    king = Play(0, table.seats[0].hand[1:])
    assert "none of it fits" in str(reason(view_of(table), king))
    assert "none of it fits" not in str(reason(view_of(table, seen=False), king))


def test_the_chance_cards_odds_count_every_unseen_card():
    table = playing(BACKPACKER, "3 4 5 / / A", "6 7 T / / 8", pile="K", stock="2 9")
    view = view_of(table, seen=False)
    assert "3 of the 7 unseen cards would" in str(reason(view, view.legal_actions()[0]))


def test_set_up_is_explained_by_what_goes_on_what():
    view = view_of(dealt(CLASSIC, "3 4 AS / 5S K Q", ""))
    swap = next(
        a for a in view.legal_actions() if (str(a.hand_card), str(a.up_card)) == ("AS", "5S")
    )
    assert str(reason(view, swap)).startswith("The Ace goes on more cards than the 5")
    assert "keeps a strong card" in str(reason(view, view.legal_actions()[-1]))
