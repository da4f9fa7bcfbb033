"""Reasons must be true, so each claim is checked against what then happens at the real table."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from shithead.ai._facts import fact
from shithead.engine import (
    Action,
    Add,
    Added,
    Asked,
    Burned,
    Concede,
    Named,
    Play,
    Played,
    Snap,
    Vanished,
    step,
)
from shithead.engine._pile import fitting_ranks
from shithead.engine._random import Dice
from shithead.engine.for_bots import demand
from shithead.text import words
from tests.ai.playing import CALLING, NAMING, any_move, random_round, turns, view_of
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, LUNCH_BREAK, PUB, dealt, playing


def fitting(state):
    return fitting_ranks(state.deal.rules, state.pile, state.marks)


def next_player_is_stuck(state):
    seat = state.seats[state.turn]
    return not any(card.rank in fitting(state) for card in seat.hand or sum(seat.up, ()))


def known_cards_are_stuck(view, after):
    known = view.seats[after.state.turn].known
    return known and not any(card.rank in fitting(after.state) for card in known)


def has_cards(extreme):
    def claim(view, after):
        rivals = [seat.card_count for n, seat in enumerate(view.seats) if n != view.seat]
        return view.seats[after.state.turn].card_count == extreme(filter(None, rivals))

    return claim


def happens(kind):
    return lambda view, after: any(isinstance(event, kind) for event in after.events)


def four_burn(view, after):
    laid = next(e for e in after.events if isinstance(e, Played | Added | Named))
    rank = laid.rank if isinstance(laid, Named) else laid.cards[0].rank
    return (view.rules.power(rank).burn_count or view.rules.burn_count) == 4


def ranks_to_lay(view):
    return {a.cards[0].rank for a in view.legal_actions() if isinstance(a, Play | Snap | Add)}


CLAIMS = {
    "you go out": lambda view, after: view.seat in after.state.out,
    "burns? the pile": happens(Burned),
    "Four of a kind": four_burn,
    "burned instead": happens(Vanished),
    "You then": happens(Asked),
    "you go again|the next turn|lead is yours|You play next": lambda view, after: (
        after.state.turn == view.seat and not after.state.declaring
    ),
    "(it|face-up cards) fits on this": lambda view, after: next_player_is_stuck(after.state),
    "you know": known_cards_are_stuck,
    "No card fits": lambda view, after: not fitting(after.state),
    "next player": lambda view, after: after.state.turn != view.seat,
    "fewest cards": has_cards(min),
    "most cards": has_cards(max),
    "Nothing( of yours)? fits": lambda view, after: not view.playable,
    "only rank that you can": lambda view, after: len(ranks_to_lay(view)) == 1,
    "only rank of yours": lambda view, after: len({card.rank for card in view.playable}) == 1,
    "must pick up": lambda view, after: len(view.legal_actions()) == 1,
}


def test_every_legal_action_has_a_short_reason_that_comes_true():
    tested, kinds = set(), set()
    for seed in range(30):
        played, dice = random_round(seed), Dice(seed)
        for to_move in turns(played, limit=200):
            view, chosen = any_move(played, to_move, dice)
            for action in [*view.legal_actions(), Concede(view.seat)]:
                text = words(fact(view, action))
                assert re.fullmatch(r"[A-Z].{10,105}\.", text)
                assert "shithead" not in text.lower()
                for claim in (claim for claim in CLAIMS if re.search(claim, text)):
                    after = step(played.state, action)
                    assert after.state.ending or CLAIMS[claim](view, after), text
                    tested.add(claim)
                if need := re.search(r"(?:will need|asks for) (.*?)(, or a special card)?\.", text):
                    state = step(played.state, action).state
                    assert need[1] == words(demand(view.rules, state.pile, state.marks))
                kinds.add(type(action))
            played.act(chosen)
    assert tested == set(CLAIMS)
    assert kinds == set(get_args(Action))


@pytest.mark.parametrize(
    ("table", "cards", "said"),
    [
        (playing(CLASSIC, "5 K", "A", pile="5 5 5"), "5", "Four of a kind burns the pile"),
        (playing(BACKPACKER, "9 2", "A"), "2", "You may not finish on a 2, and this leaves"),
        (playing(BACKPACKER, "A", "9"), "A", "You may not finish on an Ace, so it comes back"),
        (playing(PUB, "8 K", "A"), "8", "gives you the next turn"),
        (playing(CLASSIC, "4 K", "/ 9"), "K", "None of the next player’s face-up cards fits"),
        (playing(CLASSIC, "2 2 4", "A", pile="K"), "2", "Laying only a 2 keeps a 2 for later"),
        (playing(CLASSIC, "4 9", "A"), "4", "cheapest rank that fits"),
        (playing(CLASSIC, "4 9", "A"), "9", "will need a 9 or higher, or a special card."),
        (playing(LUNCH_BREAK, "4 3", "3"), "3", "will need another 3."),
        (playing(CLASSIC, "4 2", "A"), "2", "keeps your 4"),
    ],
)
def test_a_play_gets_its_most_telling_reason(table, cards, said):
    view = view_of(table)
    chosen = next(card for card in view.hand if card.rank.code == cards)
    assert said in words(fact(view, Play(0, (chosen,))))


def test_a_reason_says_nothing_of_a_hand_that_was_not_seen():
    table = playing(CLASSIC, "4 K / / 5", "9 / / 6")
    king = Play(0, table.seats[0].hand[1:])
    assert "none of it fits" in words(fact(view_of(table), king))
    assert "none of it fits" not in words(fact(view_of(table, seen=False), king))


def test_the_chance_cards_odds_count_every_unseen_card():
    table = playing(BACKPACKER, "3 4 5 / / A", "6 7 T / / 8", pile="K", stock="2 9")
    view = view_of(table, seen=False)
    assert "3 of the 7 unseen cards would" in words(fact(view, view.legal_actions()[0]))


def test_set_up_is_explained_by_what_goes_on_what():
    view = view_of(dealt(CLASSIC, "3 4 AS / 5S K Q", ""))
    swap = next(
        a for a in view.legal_actions() if (str(a.hand_card), str(a.up_card)) == ("AS", "5S")
    )
    assert words(fact(view, swap)).startswith("The Ace goes on more cards than the 5")
    assert "keeps a strong card" in words(fact(view, view.legal_actions()[-1]))


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (playing(HOSTEL, "K / K 4", "A"), "empties your hand, and gets a King off the table"),
        (playing(HOSTEL, "5 9", "A", pile="5 5 5", turn=1), "Snapping burns the pile"),
        (playing(HOSTEL, "5 9 K", "A", stock="5 6").do("0 play 5"), "gets rid of a 5 without"),
        (playing(HOSTEL, "JK 4", "A", "5"), "You then choose who has to follow it."),
        (playing(CALLING, "8 4", "/ K").do("0 play 8"), "None of the next player’s face-up cards"),
        (playing(NAMING, "JK 4", "A").do("0 play JK"), "it then counts as a 2."),
        (playing(replace(CLASSIC, burn_count=3), "5 9", "A", pile="5 5"), "enough 5s to burn"),
        (
            playing(replace(CLASSIC, set_on_anything=True), "4 4 4 4 5", "A", pile="K"),
            "set this big",
        ),
        (playing(replace(CLASSIC, pick_up_takes_set=True), "/ 4 4", "A", pile="K"), "two 4s off"),
    ],
)
def test_house_rules_have_reasons_of_their_own(table, said):
    view = view_of(table, seat=0)
    assert said in " ".join(words(fact(view, action)) for action in view.legal_actions())
