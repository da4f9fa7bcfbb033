from pathlib import Path

import pytest

from shithead.ai import choose
from shithead.engine import PRESETS, Concede, Ending, Phase, Ready, Refusal, RulesError
from shithead.match import Match, Player, Round, Standing, placing_of
from shithead.storage import load_match
from tests.support.bots import play_bots
from tests.support.errors import raises_saying
from tests.support.tables import BACKPACKER, CLASSIC, giving

# `lowest` never changes, so these rounds go the same way however the other bots are tuned.
PLAYERS = (Player("Ann"), Player("Bob", "lowest"), Player("Cy", "lowest"))
WITH_DICE = (Player("Ann"), Player("Bob", "easy"), Player("Cy", "normal"))


def new_match(players=PLAYERS, seed=1, **options):
    return Match.new(players, BACKPACKER, seed=seed, **options)


def take_turns(match, count):
    """A person decides `count` times, and the bots reply. Returns the cursor at each decision."""
    cursors = []
    play_bots(match)
    for _ in range(count):
        cursors.append(match.round.cursor)
        match.act(choose("lowest", match.round.view(match.person_to_move()), 0))
        play_bots(match)
    return cursors


def lose_rounds(match, *seats):
    for seat in seats:
        if match.round.over:
            match.next_round()
        match.act(Concede(seat))
    return match


def test_a_seed_repeats_the_deal_and_the_bots_and_no_seed_does_not():
    first, second = new_match(WITH_DICE), new_match(WITH_DICE)
    take_turns(first, 10), take_turns(second, 10)
    assert (first.round.deal, first.round.actions) == (second.round.deal, second.round.actions)
    assert first.id != second.id
    assert new_match(seed=None).round.deal != new_match(seed=None).round.deal


def test_a_round_keeps_the_code_that_deals_it():
    match = lose_rounds(new_match(), 0, 1)
    assert [each.code.deal() for each in match.rounds] == [each.deal for each in match.rounds]


def test_a_match_that_cannot_be_dealt_is_refused():
    with raises_saying(RulesError, "6 players need 54 cards"):
        Match.new(PLAYERS * 2, giving(CLASSIC, two_decks_from=None))
    with pytest.raises(ValueError, match="for 3 players, not 2"):
        Match(PLAYERS[:2], new_match().round)
    with pytest.raises(ValueError, match="the limit is 40"):
        Player("x" * 41)


def test_names_are_safe_to_print_and_never_blank():
    match = new_match([Player("\x1b[2JAnn\nLee"), Player("  ", "easy")])
    assert match.names == ("?[2JAnn Lee", "Player 2")


def test_bots_set_up_without_waiting_for_the_person():
    match = new_match()
    assert (match.person_to_move(), match.bot_to_move()) == (0, 1)
    play_bots(match)
    assert [seat.ready for seat in match.round.state.seats] == [False, True, True]


def test_undo_goes_back_one_decision_at_a_time_and_redo_replays_the_recorded_replies():
    match = new_match()
    cursors = take_turns(match, 8)
    log, end = match.round.actions, match.round.state
    for cursor in reversed(cursors):
        assert match.undo()
        assert (match.round.cursor, match.person_to_move()) == (cursor, 0)
    assert not match.can_undo and not match.undo()
    for cursor in [*cursors[1:], len(log)]:
        assert match.redo()
        assert match.round.cursor == cursor
    assert not match.can_redo and not match.redo()
    assert (match.round.actions, match.round.state) == (log, end)


def test_undo_works_on_an_opponents_turn():
    match = new_match()
    take_turns(match, 8)
    before = match.round.state
    match.act(choose("lowest", match.round.view(0), 0))
    assert match.bot_to_move() is not None
    assert match.undo() and match.round.state == before


def test_a_new_action_drops_the_redo_but_a_refused_one_does_not():
    match = new_match()
    take_turns(match, 8)
    match.undo()
    with pytest.raises(Refusal):
        match.act(Ready(0))
    assert match.can_redo
    match.act(Concede(0))
    assert not match.can_redo


def test_the_same_move_after_an_undo_gets_the_same_replies():
    match = new_match(WITH_DICE)
    take_turns(match, 8)
    log = match.round.actions
    for _ in range(3):
        match.undo()
    take_turns(match, 3)
    assert match.round.actions == log


def test_bots_do_not_throw_away_a_redo_in_set_up():
    match = new_match()
    match.act(Ready(0))
    play_bots(match)
    match.undo()
    assert (match.round.state.phase, match.bot_to_move()) == (Phase.SETUP, None)


def test_with_two_people_undo_stops_at_either_ones_decision():
    match = new_match([Player("Ann"), Player("Bob"), Player("Cy", "lowest")])
    cursors = take_turns(match, 12)
    assert {match.round.actions[cursor].seat for cursor in cursors[-4:]} == {0, 1}
    assert [match.undo() and match.round.cursor for _ in range(4)] == cursors[:-5:-1]


def test_undo_marks_the_round_as_assisted_for_good():
    match = new_match()
    take_turns(match, 1)
    assert not match.round.assisted
    match.undo(), match.redo()
    assert match.round.assisted


def test_undo_reopens_a_finished_round_but_never_an_earlier_one():
    match = lose_rounds(new_match(), 0)
    assert match.undo() and not match.round.over
    assert [standing.losses for standing in match.standings()] == [0, 0, 0]
    match.redo()
    match.next_round()
    assert not match.can_undo


def test_the_shithead_deals_the_next_round_as_a_later_one():
    match = lose_rounds(new_match(), 2)
    match.next_round()
    assert (match.round.deal.dealer, match.round.deal.later) == (2, True)
    assert match.round.deal.deck != match.rounds[0].deal.deck


def test_there_is_no_next_round_until_this_one_is_over():
    match = new_match()
    with pytest.raises(ValueError, match="not over"):
        match.next_round()
    assert len(match.rounds) == 1


def test_standings_put_the_fewest_losses_first_and_share_places():
    match = lose_rounds(new_match(), 0, 0, 2, 1)
    assert match.standings() == [Standing(1, 1, 1), Standing(2, 1, 1), Standing(0, 3, 2)]


def test_between_equal_losses_whoever_went_out_sooner_stands_higher():
    match = load_match(Path(__file__).parents[1] / "games" / "backpacker-round.json")
    assert match.round.state.out == (2, 0)
    assert match.standings() == [Standing(2, 1, 0), Standing(0, 2, 0), Standing(1, 3, 1)]


def test_a_match_is_complete_after_its_planned_rounds_and_open_ended_if_play_goes_on():
    match = lose_rounds(new_match(planned_rounds=2), 0)
    assert not match.complete
    match.next_round()
    assert not match.complete
    assert lose_rounds(match, 1).complete
    assert not lose_rounds(match, 1).complete
    assert match.planned_rounds is None


def test_a_branch_starts_from_any_point_and_leaves_the_original_alone():
    match = new_match()
    cursor = take_turns(match, 8)[-3]
    lose_rounds(match, 0, 1)
    source, log = match.rounds[0], match.rounds[0].actions

    branch = match.branch(0, cursor)
    assert branch.round.state == source.state_at(cursor)
    assert branch.round.repeated and not branch.can_redo
    assert branch.id != match.id and branch.round.id != source.id
    branch.act(Concede(0))
    assert (source.actions, len(match.rounds), len(branch.rounds)) == (log, 2, 1)


def test_a_sequel_carries_on_with_the_shithead_dealing():
    match = lose_rounds(new_match(), 1)
    sequel = match.sequel()
    assert (sequel.players, sequel.rules, len(sequel.rounds)) == (PLAYERS, BACKPACKER, 1)
    assert (sequel.round.deal.dealer, sequel.round.deal.later) == (1, True)
    assert sequel.id != match.id and not sequel.round.repeated


def test_a_sequel_keeps_the_title_and_plays_the_rounds_that_are_left():
    match = lose_rounds(new_match(), 1)
    match.title, match.planned_rounds = "Marathon", 5
    assert (match.sequel().title, match.sequel().planned_rounds) == ("Marathon", 4)


def test_a_bot_needs_a_level():
    with pytest.raises(ValueError, match="a bot needs a level"):
        Player("B", " ")


def test_the_sequel_to_an_unfinished_round_starts_its_deal_again():
    match = new_match()
    take_turns(match, 3)
    sequel = match.sequel()
    assert (sequel.round.deal, sequel.round.actions) == (match.round.deal, ())


def test_a_bot_level_from_a_newer_version_still_plays():
    match = new_match([Player("A", "grandmaster"), Player("B", "lowest")])
    play_bots(match)
    assert match.round.over and match.round.ended is not None


def test_views_and_events_follow_the_log_when_it_is_rewritten():
    match = new_match()
    take_turns(match, 8)
    match.undo(), match.undo()
    match.act(Concede(0))
    fresh = Round(match.round.deal)
    fresh.extend(match.round.actions)
    last = fresh.cursor - 1
    assert match.round.view(0) == fresh.view(0)
    assert match.round.events_of(last) == fresh.events_of(last)


def test_an_earlier_round_can_still_be_looked_through():
    match = new_match()
    take_turns(match, 8)
    view, state = match.round.view(1, 12), match.round.state_at(12)
    first = lose_rounds(match, 0, 1).rounds[0]
    assert (first.view(1, 12), first.state_at(12)) == (view, state)
    for cursor in (-1, first.cursor + 1):
        with pytest.raises(IndexError):
            first.seek(cursor)
    assert first.over


@pytest.mark.parametrize(("out", "placings"), [((), [3, 3, 4, 3]), ((1,), [3, 1, 4, 3])])
def test_a_stalemate_earns_those_who_still_hold_cards_no_more_than_an_escape(out, placings):
    state = Match.new([Player("")] * 4, PRESETS["palace"], seed=1).round.state
    stalled = state._replace(out=out, shithead=2, ending=Ending.STALEMATE)
    assert [placing_of(stalled, seat) for seat in range(4)] == placings
