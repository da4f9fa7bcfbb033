"""A reason must be true, must be in real cards, and must come from the View alone."""

import re
from collections import Counter

import pytest

from shithead.ai import Analysis, Idea, advise, against_the_rest, analysis_of, judge, plan_for
from shithead.ai._analysis import analyse
from shithead.ai._proof import certain_escapes
from shithead.engine import (
    PRESETS,
    Blind,
    Dice,
    Phase,
    PickUp,
    Ready,
    Snapping,
    format_action,
    parse_action,
)
from shithead.match import Grade, Round, play_line
from shithead.match._review import grade_of
from shithead.text import languages, sentences, use_language
from shithead.text._language import entries
from tests.ai.cases import clauses_of
from tests.ai.claims import CLAIMS, false_claims
from tests.ai.playing import NAMING, any_move, preset_round, random_round, turns, view_of
from tests.ai.reason_examples import EXAMPLES
from tests.ai.test_judgement import laying
from tests.support.tables import (
    BACKPACKER,
    CLASSIC,
    HOSTEL,
    LUNCH_BREAK,
    dealt,
    giving,
    playing,
)

NAMES = ("Sam", "Mira", "Otto", "D", "E", "F", "G", "H")
ODD = giving(
    HOSTEL,
    NAMING.powers[-1],
    two_decks_from=2,
    dealt_to_hand="all",
    table_slots=6,
    snap=Snapping.ANY_MATCH,
)


def some_round(seed):
    """Half are under random rules, and the rest under a preset or some very odd rules."""
    if seed % 2:
        return random_round(seed)
    rules = (*PRESETS.values(), ODD)
    return preset_round(rules[seed // 2 % len(rules)], 2 + seed % 3 // 2, seed)


def plans_in(played, dice, share):
    """Plans for any two legal moves, whichever is better, and mostly late in the round."""
    for to_move in turns(played, limit=220):
        view, chosen = any_move(played, to_move, dice)
        moves = [*view.legal_actions(), *([] if view.to_move else [None])]
        nearly_over = any(0 < seat.card_count <= 3 for seat in view.seats)
        often = 3 if nearly_over else 0.3 if view.stock else 1
        if view.phase is Phase.PLAY and moves[1:] and dice.chance(share * often):
            analysis = analyse(view, effort=0)
            if view.own.card_count <= 2:
                analysis = analysis._replace(escapes=certain_escapes(view).proved)
            better, worse, *_ = dice.shuffled(moves)
            yield played.state, view, plan_for(view, better, worse, analysis)
        played.act(chosen)


def test_every_fact_that_a_reason_states_is_true_under_any_rules(monkeypatch):
    monkeypatch.setattr("shithead.ai._outlook._WORLDS", 4)
    said, ideas = set(), set()
    for seed in range(21):
        for state, view, plan in plans_in(some_round(seed), Dice(seed), 0.1):
            text = sentences(plan.reason(NAMES))
            assert list(false_claims(state, view, plan)) == [], (seed, text)
            assert re.fullmatch(r"([A-Z][^.]+\. ?){1,2}", text), text
            for seat, cards in _by_seat(plan.cards).items():
                player = None if seat is None else view.seats[seat]
                there = player.known + sum(player.up, ()) if player else view.pile
                assert cards <= Counter(there), text
            said |= {clause.code for clause, _ in clauses_of(plan)}
            ideas.add(plan.idea)
    assert ideas >= set(Idea) - {Idea.FACE_UP}
    assert len(said & CLAIMS.keys()) > 0.5 * len(CLAIMS)


def _by_seat(named):
    seats = {seat for seat, _ in named}
    return {seat: Counter(card for owner, card in named if owner == seat) for seat in seats}


def test_every_clause_in_the_catalogue_has_its_check():
    codes = {e.msgid for e in entries("en") if e.msgid.startswith(("plan.", "then.", "instead."))}
    assert codes - {"plan.alone", "plan.and_then"} == CLAIMS.keys()


def move(view, code):
    return PickUp(view.seat) if code == "pick up" else laying(view, code)


@pytest.mark.parametrize(("table", "moves", "reason"), EXAMPLES)
def test_a_reason_is_the_plan_that_a_friend_would_give(table, moves, reason):
    view, (better, worse, idea) = view_of(table), moves
    plan = plan_for(view, move(view, better), move(view, worse))
    assert (plan.idea, sentences(plan.reason(NAMES))[: len(reason)]) == (idea, reason)
    assert list(false_claims(table.state, view, plan)) == []


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
def test_a_reason_has_a_name_in_it_in_every_language(language):
    table, (better, worse, _), english = EXAMPLES[-1]
    view = view_of(table)
    use_language(language)
    reason = sentences(plan_for(view, move(view, better), move(view, worse)).reason(NAMES))
    assert (reason != english, reason.count("Mira")) == (True, 2)


@pytest.mark.parametrize(
    ("hidden", "reason"),
    [
        ("2", "Mira probably cannot follow that"),
        ("J", "No card that Mira could be holding goes on"),
    ],
)
def test_a_rival_whose_hand_is_not_known_probably_picks_up_unless_no_unseen_card_fits(
    hidden, reason
):
    table = playing(BACKPACKER, "4 5 A / / 3 3", f"6 7 / / 8 9 {hidden}", pile="3")
    view = view_of(table, seen=False)
    plan = plan_for(view, laying(view, "A"), laying(view, "4"))
    assert sentences(plan.reason(NAMES)).startswith(reason)
    assert list(false_claims(table.state, view, plan)) == []


def test_naming_a_joker_has_an_idea_like_any_other_move():
    table = playing(NAMING, "4 5 JK / / 3 3", "6 7 A / / 9", pile="K")
    table.do("0 play JK")
    view = view_of(table)
    plan = plan_for(view, parse_action("0 name T"), parse_action("0 name 2"))
    assert plan.idea is Idea.BURN
    assert sentences(plan.reason(NAMES)).startswith("That burns the pile, and you get")
    assert list(false_claims(table.state, view, plan)) == []


def test_a_certain_escape_is_played_to_its_end_and_a_slower_one_is_called_slower():
    view = view_of(playing(BACKPACKER, "4 K K", "5 6 7", pile="3"))
    plan = plan_for(view, laying(view, "K K"), laying(view, "K"))
    lines = [play_line(view, line) for line in plan.lines]
    assert [line.state.out for line in lines] == [(0,), (0,)]
    assert [format_action(action).split()[1] for action in lines[0].actions] == [
        "play",
        "pickup",
        "play",
    ]
    assert sentences(plan.reason(NAMES)).endswith("just as sure to get out, but it takes longer.")


def test_no_certain_escape_is_marked_and_throwing_one_away_is():
    view = view_of(playing(BACKPACKER, "4 K K", "7 7", pile="3"))
    quick, slow, thrown = (judge(view, laying(view, code)) for code in ("K K", "K", "4"))
    assert [grade_of(each.cost) for each in (quick, slow, thrown)] == [None, None, Grade.BLUNDER]
    assert (quick.chance, thrown.idea) == (0, Idea.WAY_OUT)


@pytest.mark.parametrize(("moves", "cost"), [(5, 0.05), (6, 0.02)])
def test_a_small_risk_is_marked_only_beside_an_escape_that_a_player_could_see(moves, cost):
    view = view_of(playing(BACKPACKER, "4 K K", "7 7", pile="3"))
    sure, other = laying(view, "K K"), laying(view, "4")
    analysis = Analysis(sure, {sure: 0, other: 0.02}, escapes={sure: moves})
    assert analysis.cost(view, other) == cost


@pytest.mark.parametrize(("gap", "called_close"), [(0.005, True), (0.05, False)])
def test_the_coach_says_so_when_two_moves_are_about_as_good(gap, called_close):
    view = view_of(playing(BACKPACKER, "4 5 K / / 3 3", "6 7 8 A / / 9", pile="3"))
    four, five = laying(view, "4"), laying(view, "5")
    reason = plan_for(view, four, five, Analysis(four, {four: 0.3, five: 0.3 + gap})).reason(NAMES)
    assert sentences(reason).endswith("little to choose between that and a 5.") == called_close


@pytest.mark.parametrize("idle", range(6))
def test_a_small_risk_beside_a_sure_escape_is_never_called_a_probable_loss(idle):
    """The count of idle moves seeds the guesses, so each case guesses differently."""
    view = view_of(playing(CLASSIC, "5 5 7 9 Q / / 8", "6 / / 9", pile="3"))._replace(idle=idle)
    plan = plan_for(view, laying(view, "7"), laying(view, "5 5"))
    assert plan.idea is Idea.WAY_OUT
    assert "probably gets out" not in sentences(plan.reason(NAMES))


def test_the_coach_admits_it_when_a_move_is_well_ahead_for_no_reason_that_it_can_name():
    table = playing(LUNCH_BREAK, "2 2 8 8 / Q T / 4 9 J", "J J K K K A / 9 / Q A A", pile="7 7 5")
    view = view_of(table)
    twos, eights = laying(view, "2 2"), laying(view, "8 8")
    plan = plan_for(view, twos, eights, Analysis(twos, {twos: 0.3, eights: 0.4}))
    assert plan.idea is None
    assert "No one thing decides it" in sentences(plan.reason(NAMES))


def test_a_hint_is_set_against_picking_up_only_if_nothing_else_can_be_done():
    def rival(hand):
        view = view_of(playing(CLASSIC, f"{hand} / / 3", "6 7 8 / / 9", pile="A 2 A 2 5"))
        return against_the_rest(view, laying(view, "6")).worse

    assert [isinstance(rival(hand), PickUp) for hand in ("4 6 T", "4 4 6")] == [False, True]


def test_a_hint_for_the_obvious_move_is_set_against_the_next_cheapest_cards():
    view = view_of(playing(CLASSIC, "5 5 7 7 Q A / / 3", "6 8 9 / / 9", pile="4"))
    assert against_the_rest(view, laying(view, "5 5")).worse == laying(view, "7 7")


def test_a_line_turns_the_card_that_it_guessed_whichever_blind_slot_is_chosen():
    view = view_of(playing(CLASSIC, "/ / 4 6 9", "5 7 8 / / J"))
    for slot in range(3):
        line = plan_for(view, Blind(0, slot), Blind(0, slot)).lines[0]
        assert play_line(view, line).state_at(1).pile == line.guess.downs[0][:1]


def test_the_named_cards_are_those_of_the_reason():
    view = view_of(EXAMPLES[-1][0])
    cards = advise(view).plan.cards
    assert sorted((seat, card.rank.code) for seat, card in cards) == [(0, "4"), (1, "9")]


def test_both_of_two_identical_cards_are_named():
    rules = giving(CLASSIC, two_decks_from=2)
    view = view_of(playing(rules, "2 AS AS / / 3 3", "5 6 7 A / / 9", pile="K"))
    plan = plan_for(view, laying(view, "2"), laying(view, "A A"))
    assert [card.rank.code for seat, card in plan.cards if seat == 0] == ["A", "A"]


def test_set_up_names_the_best_cards_to_have_face_up():
    view = Round(dealt(CLASSIC, "2 T A / 3 4 5", "").deal).view(0)
    plan = plan_for(view, analysis_of(view).best, Ready(0))
    assert plan.idea is Idea.FACE_UP
    assert sorted(card.rank.code for _, card in plan.cards) == ["2", "A", "T"]


def test_a_swap_for_a_card_that_goes_on_less_says_what_it_is_for():
    view = Round(dealt(CLASSIC, "KC 4 5 / 2C 9 8", "").deal).view(0)
    plan = plan_for(view, parse_action("0 swap KC 2C"), Ready(0))
    assert "The King is harder to follow than the 2" in sentences(plan.reason(NAMES))
