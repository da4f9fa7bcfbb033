"""What the engine foretells, against what it then does, under any rules."""

from dataclasses import dataclass
from functools import cache

import pytest

from shithead import engine as e
from shithead.engine import Dice, may_act, must_act
from tests.ai.playing import any_action, random_round, turns, view_of
from tests.support.tables import BACKPACKER, CLASSIC, dealt, playing


@cache
def rounds():
    """Some are cut short, as random rules can go on for very long."""
    found = [random_round(seed) for seed in range(24)]
    for seed, played in enumerate(found):
        dice = Dice(seed)
        for view in turns(played, limit=160):
            played.act(any_action(view, dice))
    return found


def legal_plays():
    """Going out and a forbidden finish are too rare to leave to chance."""
    for last_cards in ("T T", "K K"):
        table = playing(BACKPACKER, last_cards, "4", "5", pile="9", direction=-1)
        yield table.state, view_of(table), e.Play(0, table.seats[0].hand)
    for played in rounds():
        for cursor, taken in enumerate(played.actions):
            view = played.view(taken.seat, cursor)
            for action in view.legal_actions():
                if isinstance(action, e.Play):
                    yield played.state_at(cursor), view, action


def those(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_the_preview_of_every_legal_play_is_what_then_happens():
    seen = set()
    for state, view, play in legal_plays():
        foretold, (after, events) = view.preview(play), e.step(state, play)
        burns = those(e.Burned, events)
        happened = {
            "direction": after.direction,
            "fails": bool(those(e.FinishFailed, events)),
            "goes_out": play.seat in after.out,
            "burns": bool(burns),
            "four_of_a_kind": any(burn.four_of_a_kind for burn in burns),
        }
        if not (happened["burns"] or happened["fails"] or e.Declaration.NAME in foretold.asks):
            happened |= {"pile": after.pile, "marks": after.marks}
        happened["reverses"] = bool(those(e.Reversed, events))
        if after.phase is e.Phase.PLAY:
            due = (after.declaring.kind,) if after.declaring else ()
            assert foretold.asks[:1] == due, (view, play)
            seen |= {"asks"} if due else set()
        if after.phase is e.Phase.PLAY and after.declaring is None:
            skipped = tuple(skip.seat for skip in those(e.Skipped, events))
            happened |= {"next_seat": after.turn, "skipped": skipped}
        assert foretold == foretold._replace(**happened), (view, play)
        seen |= {field for field, value in happened.items() if value}
        seen |= {"reversed"} if after.direction != state.direction else set()
    assert seen == {*foretold._fields, "reversed"}


def test_the_referee_and_each_seats_view_agree_on_who_must_and_who_may_act():
    phases = set()
    for played in rounds():
        for cursor in {*range(0, played.cursor, 7), played.cursor}:
            state = played.state_at(cursor)
            views = [played.view(seat, cursor) for seat in range(len(state.seats))]
            assert must_act(state) == [view.seat for view in views if view.to_move]
            first, size = state.turn or 0, len(views)
            views = [views[(first + step * state.direction) % size] for step in range(size)]
            assert may_act(state) == [view.seat for view in views if view.legal_actions()]
            assert may_act(state) == [view.seat for view in views if view.choices().may_act]
            assert set(must_act(state)) <= set(may_act(state))
            assert bool(must_act(state)) == (state.phase is not e.Phase.OVER)
            phases.add(state.phase)
    assert phases == set(e.Phase)


@dataclass(frozen=True)
class Shout:
    """An action that the engine has not been taught, with the fields of those that it has."""

    seat: int
    cards: tuple
    hand_card: e.Card
    up_card: e.Card
    slot: int = 0


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    "table",
    [dealt(CLASSIC, "4 / K", "5 / Q"), playing(CLASSIC, "4 / K", "5 / Q", pile="3")],
    ids=["set-up", "play"],
)
def test_an_unknown_action_is_an_error_and_not_carried_out_as_another(table, seat):
    own = table.seats[seat]
    with pytest.raises(AssertionError, match="Shout"):
        e.step(table.state, Shout(seat, own.hand[:1], own.hand[0], own.up[0][0]))


def test_a_view_does_not_call_an_unknown_action_legal():
    view = e.first_view(dealt(CLASSIC, "4 / K", "5 / Q").deal, 0)
    with pytest.raises(AssertionError, match="Shout"):
        view.why_not(Shout(0, view.hand[:1], view.hand[0], view.own.up[0][0]))
