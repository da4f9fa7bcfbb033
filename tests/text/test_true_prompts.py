"""Each prompt is read back as a player would read it, and held against what the referee allows."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

from shithead import engine as e
from shithead.engine import Dice, Rank
from shithead.text import move_in_words, needs_unseen, their_turn, your_turn
from tests.ai.playing import NAMING, any_move, random_round, turns, view_of
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, PUB, dealt, giving, playing

BY_WORD = {rank.word: rank for rank in Rank}
LAYS = e.Play | e.Add | e.Snap


@cache
def positions():
    """The state, and the view of the seat to move."""
    found = []
    for seed in range(70):
        played, dice = random_round(seed), Dice(seed)
        for view in turns(played, limit=160):
            if view.phase is e.Phase.PLAY and played.cursor % 3 == 0:
                found.append((played.state, view))
            played.act(any_move(played, view, dice)[1])
    return found


def ranks_in(words):
    return {BY_WORD[word] for word in re.findall(r"\w+", words) if word in BY_WORD}


def meant_by(need, rules):
    named = ranks_in(need)
    if need.startswith("anything"):
        return set(rules.ranks) - named
    if need.endswith((" or higher", " or lower")):
        (edge,), way = named, 1 if need.endswith("higher") else -1
        return {rank for rank in BY_WORD.values() if (rank - edge) * way >= 0} - {Rank.JOKER}
    return named


def check_need(need, rules, accepted):
    """All that it asks for is accepted. Only a range leaves any out, and only wild ones."""
    meant = meant_by(need, rules)
    assert meant and meant <= accepted, need
    unsaid = accepted - meant
    assert all(rules.power(rank).wild for rank in unsaid), need
    assert not unsaid or need.endswith((" or higher", " or lower")), need


def with_seat(state, **parts):
    seats = list(state.seats)
    seats[state.turn] = seats[state.turn]._replace(**parts)
    return state._replace(seats=tuple(seats))


def card_of(rank):
    return e.parse_card(rank.code + "C" * (rank is not Rank.JOKER))


def accepted_singly(state):
    """The ranks that the referee would take from the seat to move, if it held one."""
    accepted = set()
    for card in map(card_of, state.deal.rules.ranks):
        with suppress(e.Refusal):
            e.step(with_seat(state, hand=(card, card)), e.Play(state.turn, (card,)))
            accepted.add(card.rank)
    return accepted


def does_blind(state, rank, last):
    """Whether that rank, turned over blind, can stay on the table."""
    down = (card_of(rank),) * (1 if last else 2)
    blind = with_seat(state, hand=(), up=((),) * len(down), down=down)._replace(stock=())
    after, events = e.step(blind, e.Blind(state.turn, 0))
    endings = [events]
    if after.declaring is not None and after.declaring.kind is e.Declaration.NAME:
        endings = []
        for name in state.deal.rules.joker_names:
            with suppress(e.Refusal):
                endings.append(e.step(after, e.Name(state.turn, name)).events)
    return any(not any(isinstance(event, e.PickedUp) for event in each) for each in endings)


def check_stuck(text, state, view):
    moves, accepted = view.legal_actions(), accepted_singly(state)
    assert not {card.rank for card in view.in_reach} & accepted
    assert any(isinstance(move, e.PickUp) for move in moves)
    why, advice = text.split(". ")
    if need := re.fullmatch("You need (.*)", why):
        check_need(need[1], view.rules, accepted)
    else:
        assert not accepted
    offers = {move_in_words(move, ()) for move in moves if not isinstance(move, e.PickUp)}
    if advice.endswith(", or pick up"):
        assert advice.removesuffix(", or pick up") in offers
        assert why != "Nothing goes on that" or "chance" in advice
    else:
        assert not offers


def test_what_the_player_to_move_is_told_is_true():
    kinds = set()
    declarations = {"Say what": e.Name, "Call it": e.Call, "Aim it": e.Aim, "Turn over": e.Blind}
    for state, view in positions():
        text, moves = your_turn(view), view.legal_actions()
        kinds.add(opening := " ".join(text.replace(":", "").split()[:2]))
        plays = {move.cards[0].rank for move in moves if isinstance(move, e.Play)}
        if opening in declarations:
            assert {type(move) for move in moves} == {declarations[opening]}, text
        elif opening == "You start":
            assert plays == ranks_in(text) and all(isinstance(move, e.Play) for move in moves)
        elif opening == "You may":
            for move in moves:
                assert any(isinstance(each, e.FinishFailed) for each in e.step(state, move).events)
        elif opening == "Your turn":
            need, special, _ = text.removeprefix("Your turn: play ").partition(", or a special")
            check_need(need, view.rules, accepted_singly(state))
            assert plays & meant_by(need, view.rules) or (special and plays), text
            assert not (special and need.startswith("anything")), text
        else:
            check_stuck(text, state, view)
    assert kinds >= {*declarations, "You start", "Your turn", "You need"}


def test_what_the_others_are_told_is_true():
    declarations = {"is naming": e.Name, "is calling": e.Call, "is choosing": e.Aim}
    for state, view in positions():
        text = their_turn(view, "Bo").removeprefix("Bo ")
        if (opening := " ".join(text.split()[:2])) in declarations:
            assert {type(move) for move in view.legal_actions()} == {declarations[opening]}
        elif text.startswith("starts"):
            lowest = min((card.rank for card in view.hand), key=view.rules.lowest_first.index)
            assert {move.cards[0].rank for move in view.legal_actions()} == {lowest}
        elif text.startswith("to play, and"):
            assert not accepted_singly(state)
            lays = [move for move in view.legal_actions() if isinstance(move, LAYS)]
            assert not (lays and "nothing goes" in text)
        else:
            need = text.removeprefix("to play ")
            check_need(need, view.rules, accepted_singly(state))
            held = {card.rank for card in view.in_reach} & meant_by(need, view.rules)
            assert held <= {card.rank for card in view.playable}, text


@pytest.mark.parametrize("last", [False, True])
def test_what_an_unseen_card_is_said_to_need_is_true(last):
    for state, view in positions()[::3]:
        if view.declaring is not None or view.opening:
            continue
        text, rules = needs_unseen(view, last), view.rules
        doing = {rank for rank in rules.ranks if does_blind(state, rank, last)}
        if text.startswith("It needs "):
            need, _, barred = text.removeprefix("It needs ").partition(", but not ")
            assert doing and not doing & ranks_in(barred), text
            check_need(need, rules, doing | ranks_in(barred))
        else:
            assert doing == (set() if "not do" in text else set(rules.ranks) - ranks_in(text)), text


@pytest.mark.parametrize("rules", [HOSTEL, giving(PUB, NAMING.power(Rank.JOKER), jokers=2)])
@pytest.mark.parametrize("hand", ["JK T 3", "4 5 6"])
def test_anything_goes_on_a_2_under_pub_with_jokers(rules, hand):
    assert your_turn(view_of(playing(rules, hand, "5", pile="2"))) == "Your turn: play anything"


def test_a_last_joker_will_not_do_if_every_name_that_fits_is_forbidden():
    rules = giving(NAMING, forbidden_finish=BACKPACKER.forbidden_finish)
    assert (
        needs_unseen(view_of(playing(rules, "/ / JK", "5", pile="A")), True)
        == "Whatever it is, it will not do"
    )


def test_a_starter_who_must_open_low_is_not_said_to_play_anything():
    table = dealt(BACKPACKER, "4 9 K", "5 6 7").ready()
    assert their_turn(view_of(table), "Bo") == "Bo starts, with their lowest card"


def test_nothing_is_said_to_go_on_a_card_only_if_no_set_does_either():
    shut = giving(CLASSIC, follows={Rank.KING: []})
    told = [
        (your_turn(view), their_turn(view, "Bo"))
        for rules in (shut, replace(shut, set_on_anything=True))
        for view in [view_of(playing(rules, "4 4 4 4", "5", pile="K"))]
    ]
    assert told == [
        ("Nothing goes on that. Pick up", "Bo to play, and nothing goes on that"),
        ("No card fits on that. Play four 4s, or pick up", "Bo to play, and no card fits on that"),
    ]
