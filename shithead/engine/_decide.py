"""The referee: checks an action and works out everything that follows from it."""

from typing import NamedTuple, assert_never

from shithead._message import Message

from . import _events as e
from ._actions import Action, Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap
from ._cards import Cards
from ._choices import Choices, Refusal
from ._evolve import evolve
from ._pile import fitting_ranks
from ._preview import laying
from ._rules import traits_of
from ._starter import starter
from ._state import State
from ._table import STALEMATE_ACTIONS, STALEMATE_REPEATS, Slots, lifting, others_in_order


class Step(NamedTuple):
    """One action's events, and the state they lead to."""

    state: State
    events: tuple[e.Event, ...]


def decide(state: State, action: Action) -> tuple[e.Event, ...]:
    """The events that `action` causes. Raises Refusal if it is against the rules."""
    return step(state, action).events


def step(state: State, action: Action) -> Step:
    """`decide` and `evolve` in one pass. Raises Refusal."""
    if not 0 <= action.seat < len(state.seats):
        raise Refusal(Message("refusal.no_such_seat", seat=action.seat))
    reason = _choices(state, action.seat).why_not(action)
    if reason is not None:
        raise Refusal(reason)
    move = _Move(state, action.seat)
    move.make(action)
    return Step(move.state, tuple(move.events))


def must_act(state: State) -> list[int]:
    """The seats that the round is waiting for."""
    return [seat for seat in range(len(state.seats)) if _choices(state, seat).must_act]


def may_act(state: State) -> list[int]:
    """The seats that have any move but conceding."""
    return [seat for seat in range(len(state.seats)) if _choices(state, seat).may_act]


def _choices(state: State, index: int) -> Choices:
    seat = state.seats[index]
    return Choices(
        state.deal.rules,
        index,
        state.phase,
        state.turn,
        state.opening,
        state.pile,
        len(state.stock),
        seat.ready,
        seat.hand,
        seat.up,
        tuple([card is not None for card in seat.down]),
    )


def _slots_of(up: Slots, cards: Cards) -> tuple[int, ...]:
    """Where one name fits two slots, the lowest is meant."""
    slots = []
    for card in cards:
        slot = next(index for index, held in enumerate(up) if card in held)
        up = lifting(up, (card,), (slot,))
        slots.append(slot)
    return tuple(slots)


class _Move:
    """A legal action being carried out. Each event is applied at once, as later ones need it."""

    __slots__ = ("events", "progress", "rules", "seat", "state")

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.rules = state.deal.rules
        self.events: list[e.Event] = []
        self.progress = False

    def make(self, action: Action) -> None:
        match action:
            case Play():
                self._play(action.cards)
            case PickUp():
                if action.up_card is not None:
                    (slot,) = _slots_of(self.state.seats[self.seat].up, (action.up_card,))
                    self._advance(e.TookFaceUp(self.seat, slot, action.up_card))
                self._pick_up()
            case Blind():
                self._blind(action.slot)
            case Chance():
                self._chance()
            case Swap():
                slot = self.state.seats[self.seat].up.index((action.up_card,))
                self._emit(e.Swapped(self.seat, slot, action.hand_card, action.up_card))
            case Stack():
                (slot,) = _slots_of(self.state.seats[self.seat].up, (action.up_card,))
                self._emit(e.Stacked(self.seat, slot, action.hand_card))
                self._draw()
            case Ready():
                self._emit(e.Readied(self.seat))
                if all(seat.ready for seat in self.state.seats):
                    self._emit(e.Started(starter(self.state)))
            case Concede():
                self._end(self.seat, e.Ending.CONCEDED)
            case _:
                assert_never(action)

    def _emit(self, event: e.Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def _advance(self, event: e.Event) -> None:
        """Emit an event that counts as progress, and so puts off a stalemate."""
        self.progress = True
        self._emit(event)

    def _play(self, cards: Cards) -> None:
        seat = self.state.seats[self.seat]
        if seat.hand:
            self._emit(e.Played(self.seat, cards, ()))
        else:
            self._advance(e.Played(self.seat, cards, _slots_of(seat.up, cards)))
        self._after_laying(cards)

    def _chance(self) -> None:
        card = self.state.stock[0]
        fits = card.rank in fitting_ranks(self.rules, self.state.pile)
        self._advance(e.ChanceTurned(self.seat, card, fits))
        if fits:
            self._after_laying((card,))
        else:
            self._pick_up()

    def _blind(self, slot: int) -> None:
        card = self.state.seats[self.seat].down[slot]
        assert card is not None
        if card.rank in fitting_ranks(self.rules, self.state.pile):
            self._advance(e.BlindPlayed(self.seat, slot, card))
            self._after_laying((card,))
        else:
            self._advance(e.BlindFailed(self.seat, slot, card, self.rules.failed_blind_private))
            self._pick_up()

    def _pick_up(self) -> None:
        self._emit(e.PickedUp(self.seat, len(self.state.pile)))
        self._pass_turn(self._others()[0])

    def _draw(self) -> None:
        short = self.rules.hand_size - len(self.state.seats[self.seat].hand)
        if short > 0 and (cards := self.state.stock[:short]):
            self._advance(e.Drew(self.seat, len(cards), cards))

    def _after_laying(self, cards: Cards) -> None:
        rules, state, me = self.rules, self.state, self.seat
        seat = state.seats[me]
        last = not seat.hand and not state.stock and not seat.card_count
        then = laying(
            rules, state.pile, len(cards), last, me, state.direction, len(state.seats), state.out
        )
        if then.fails:
            self._emit(e.FinishFailed(me, cards))
            self._pick_up()
            return
        if traits_of(rules, cards[0].rank).reverses:
            self._emit(e.Reversed(then.direction, len(cards)))
        if then.burns:
            self._advance(e.Burned(me, len(state.pile), then.four_of_a_kind))
        self._draw()
        if then.goes_out:
            self._advance(e.WentOut(me))
            others = self._others()
            if rules.first_out_wins or len(others) == 1:
                ending = e.Ending.FIRST_OUT if rules.first_out_wins else e.Ending.LAST_LEFT
                self._end(self._most_cards(others), ending)
                return
        for skipped in then.skipped:
            self._emit(e.Skipped(skipped))
        self._pass_turn(then.next_seat)

    def _others(self) -> list[int]:
        state = self.state
        return others_in_order(self.seat, state.direction, len(state.seats), state.out)

    def _pass_turn(self, seat: int) -> None:
        self._emit(e.TurnPassed(seat, self.progress))
        if self.progress:
            return
        positions = self.state.since_progress
        times = positions.count(positions[-1])
        if times > 1:
            self._emit(e.Repeated(times))
        # The first position is the one just after progress, so it is no idle action's doing.
        if times >= STALEMATE_REPEATS or len(positions) > STALEMATE_ACTIONS:
            order = [self.seat, *self._others()]
            first = order.index(seat)
            self._end(self._most_cards(order[first:] + order[:first]), e.Ending.STALEMATE)

    def _most_cards(self, seats: list[int]) -> int:
        """A tie goes to the first of `seats`."""
        return max(seats, key=lambda seat: self.state.seats[seat].card_count)

    def _end(self, shithead: int, ending: e.Ending) -> None:
        hands = tuple(seat.hand for seat in self.state.seats)
        down = tuple(seat.down for seat in self.state.seats)
        self._emit(e.RoundEnded(shithead, ending, hands, down))
