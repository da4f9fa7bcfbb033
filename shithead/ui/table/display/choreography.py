"""Turns one action's events into beats: what to show, and for how long."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shithead import engine as e
from shithead.match import Round

from . import last_plays
from .spots import STOCK, Area, Shown, Spotlight, Zone
from .sprite import FLIP_SECONDS

BIG_PILE = 7
BURN_SECONDS = 0.55
ESCAPE_SECONDS = 2.0
_A_CARD, _MOST_CARDS = 0.022, 25
"""A pick-up or a burn lasts so much longer for each of its cards."""
_SUSPENSE, _LAST_CARD_SUSPENSE, _VERDICT = 0.45, 1.4, 0.65

_HOLDS: dict[type[e.Event], float] = {
    e.Swapped: 0.12,
    e.Stacked: 0.15,
    e.Started: 0.4,
    e.Drew: 0.1,
    e.Played: 0.3,
    e.ChanceTurned: 0.2,
    e.BlindPlayed: 0.2,
    e.FinishFailed: 1.1,
    e.TookFaceUp: 0.2,
    e.FaceUpToHand: 0.5,
    e.PickedUp: 0.4,
    e.Burned: 0.2,
    e.Reversed: 0.6,
    e.Skipped: 0.5,
    e.WentOut: 0.9,
    e.RoundEnded: 0.8,
    e.TurnedUp: 0.45,
    e.Added: 0.35,
    e.Named: 0.5,
    e.Called: 0.5,
    e.Aimed: 0.6,
    e.Vanished: 0.6,
}


class Beat(NamedTuple):
    shown: Shown
    hold: float
    cue: e.Event | Spotlight | None = None
    """What to mark with a sound or an effect as the beat begins. It holds no hidden card."""
    again: bool = False
    """Whether the turn has stayed with the same player."""


def shown_at(played: Round, cursor: int, seat: int, all_cards: bool) -> Shown:
    view = played.view(seat, cursor)
    if all_cards:
        view = _laid_open(view, played.state_at(cursor))
    return Shown(view, cursor, last_plays=last_plays.last_plays_at(played, cursor))


def beats_of(played: Round, index: int, seat: int, all_cards: bool) -> Iterator[Beat]:
    """The beats of the log's action number `index`. The last one shows the view after it."""
    view, state, events = played.view(seat, index), played.state_at(index), played.events_of(index)
    shown = shown_at(played, index, seat, all_cards)._replace(settled=False)
    for number, event in enumerate(events, 1):
        seen = event if all_cards else e.redact(event, seat)
        if light := _spotlight(seen, view, events):
            hidden = light._replace(card=None, fits=None)
            suspense = _LAST_CARD_SUSPENSE if light.last_card else _SUSPENSE
            yield Beat(shown._replace(spotlight=hidden), suspense, hidden)
            yield Beat(shown._replace(spotlight=light._replace(fits=None)), FLIP_SECONDS)
            yield Beat(shown._replace(spotlight=light), _VERDICT, light)
        elif isinstance(seen, e.Burned):
            # The flames take hold before the pile leaves.
            yield Beat(shown, BURN_SECONDS, seen)
        again = isinstance(event, e.TurnPassed) and event.seat == view.turn
        view, state = e.observe(view, event), e.evolve(state, event)
        shown = Shown(
            _laid_open(view, state) if all_cards else view,
            told=index + 1,
            settled=number == len(events),
            last_plays=last_plays.after(shown.last_plays, seen),
        )
        cue = None if isinstance(seen, e.Burned) else seen
        cards = min(seen.count, _MOST_CARDS) if isinstance(seen, e.PickedUp | e.Burned) else 0
        hold = ESCAPE_SECONDS if seen == e.WentOut(seat) else _HOLDS.get(type(seen), 0.0)
        yield Beat(shown, hold + _A_CARD * cards, cue, again)


def _spotlight(event: e.Event, view: e.View, events: Sequence[e.Event]) -> Spotlight | None:
    if isinstance(event, e.ChanceTurned):
        return Spotlight(STOCK, event.card, event.fits)
    if isinstance(event, e.BlindPlayed | e.BlindFailed):
        source = Zone(Area.DOWN, event.seat, event.slot)
        last = view.seats[event.seat].card_count == 1
        failed = any(isinstance(each, e.BlindFailed | e.FinishFailed) for each in events)
        return Spotlight(source, event.card, not failed, last)
    return None


def _laid_open(view: e.View, state: e.State) -> e.View:
    """Return the view with every card showing, for watching a finished round."""
    seats = tuple(
        player._replace(known=true.hand, unknown=0, shown_down=true.down)
        for player, true in zip(view.seats, state.seats, strict=True)
    )
    return view._replace(seats=seats)
