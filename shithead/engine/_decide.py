"""The referee: checks an action and works out everything that follows from it."""

from typing import NamedTuple, assert_never

from shithead._message import Message

from . import _events as e
from ._actions import (
    Action,
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Concede,
    Name,
    PickUp,
    Play,
    Ready,
    Snap,
    Stack,
    Swap,
)
from ._cards import Cards
from ._choices import Choices
from ._evolve import evolve
from ._options import StartCard
from ._pile import fitting_ranks
from ._powers import effects_of
from ._preview import Preview, Seating, as_added, laying, leader_after_pick_up
from ._refusal import Refusal
from ._starter import starter
from ._state import State
from ._table import (
    STALEMATE_ACTIONS,
    STALEMATE_REPEATS,
    Declaration,
    Phase,
    Slots,
    lifting,
    others_in_order,
)


class Step(NamedTuple):
    """One action's events, and the state they lead to."""

    state: State
    events: tuple[e.Event, ...]


def step(state: State, action: Action) -> Step:
    """The events that `action` causes, and the state after them. Raises Refusal."""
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
    """The seats that have any move but conceding, in playing order from the one to move."""
    first, players = state.turn or 0, len(state.seats)
    order = [first, *others_in_order(first, state.direction, players, ())]
    return [seat for seat in order if _choices(state, seat).may_act]


def legal_in(state: State, seat: int | None = None) -> list[Action]:
    """The moves of that seat, or else of the seat whose turn it is."""
    seat = state.turn if seat is None else seat
    return [] if seat is None else _choices(state, seat).legal()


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
        state.marks,
        state.last,
        state.declaring,
        len(state.seats),
        state.out,
        tuple([each.up for each in state.seats]) if state.phase is Phase.SETUP else (),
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
        # A declaration belongs to the play before it.
        self.progress = state.declaring is not None and state.declaring.progress

    def make(self, action: Action) -> None:
        match action:
            case Play():
                self._play(action.cards)
            case PickUp():
                for card in action.taken:
                    (slot,) = _slots_of(self.state.seats[self.seat].up, (card,))
                    self._advance(e.TookFaceUp(self.seat, slot, card))
                self._pick_up()
            case Blind():
                self._blind(action.slot)
            case Chance():
                self._chance()
            case Swap():
                slot = self.state.seats[self.seat].up.index((action.up_card,))
                self._emit(e.Swapped(self.seat, slot, action.hand_card, action.up_card))
            case Stack():
                (slot,) = _slots_of(self.state.seats[action.owner].up, (action.up_card,))
                self._emit(e.Stacked(self.seat, slot, action.hand_card, action.owner))
                self._draw(1)
            case Ready():
                self._emit(e.Readied(self.seat))
                if all(seat.ready for seat in self.state.seats):
                    self._turn_start_cards()
                    self._emit(e.Started(starter(self.state)))
            case Snap():
                self._emit(e.Snapped(self.seat))
                self._play(action.cards)
            case Add():
                self._emit(e.Added(self.seat, action.cards))
                self._after_laying(len(action.cards), added=True)
            case Name():
                assert self.state.declaring is not None
                jokers = self.state.declaring.jokers
                self._emit(e.Named(self.seat, action.rank))
                self._after_laying(len(jokers))
            case Call():
                self._emit(e.Called(self.seat, action.lower))
                then = self._preview(0)
                self._carry_on(then._replace(asks=then.asks[1:]))
            case Aim():
                self._emit(e.Aimed(self.seat, action.target))
                self._pass_turn(action.target)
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
        if face_up := cards[len(seat.hand) :]:
            self._advance(e.Played(self.seat, cards, _slots_of(seat.up, face_up)))
        else:
            self._emit(e.Played(self.seat, cards, ()))
        self._after_laying(len(cards))

    def _turn_start_cards(self) -> None:
        while self.rules.start_card is not StartCard.NONE and self.state.stock:
            self._emit(e.TurnedUp(card := self.state.stock[0]))
            power = self.rules.power(card.rank)
            if self.rules.start_card is StartCard.ANY or not (power.wild or effects_of(power)):
                return

    def _chance(self) -> None:
        card = self.state.stock[0]
        fits = card.rank in fitting_ranks(self.rules, self.state.pile, self.state.marks)
        self._advance(e.ChanceTurned(self.seat, card, fits))
        if fits:
            self._after_laying(1)
        else:
            self._pick_up()

    def _blind(self, slot: int) -> None:
        card = self.state.seats[self.seat].down[slot]
        assert card is not None
        if card.rank in fitting_ranks(self.rules, self.state.pile, self.state.marks):
            self._advance(e.BlindPlayed(self.seat, slot, card))
            self._after_laying(1)
        else:
            self._advance(e.BlindFailed(self.seat, slot, card, self.rules.failed_blind_private))
            self._pick_up()

    def _pick_up(self, failed: int = 0) -> None:
        """The top `failed` cards were a forbidden finish, and so are no part of the pile."""
        pile, last, power = self.state.pile, self.state.last, self.rules.power
        layer = None if last is None else last.over if failed else last.seat
        if any(each.vanishes for each in self.rules.powers):
            lying = pile[: len(pile) - failed]
            if gone := tuple(card for card in lying if power(card.rank).vanishes):
                self._advance(e.Vanished(gone))
        self._emit(e.PickedUp(self.seat, len(self.state.pile)))
        self._pass_turn(
            leader_after_pick_up(self.rules, self._seating, layer, failed_finish=failed > 0)
        )

    def _draw(self, count: int) -> None:
        if count > 0 and (cards := self.state.stock[:count]):
            self._advance(e.Drew(self.seat, len(cards), cards))

    def _refill_from_face_up(self) -> None:
        seat = self.state.seats[self.seat]
        if not seat.hand and any(seat.up):
            self._advance(e.FaceUpToHand(self.seat, sum(seat.up, ())))

    def _preview(self, fresh: int) -> Preview:
        state, seat = self.state, self.state.seats[self.seat]
        assert state.last is not None
        gone = not state.stock and not seat.card_count
        _, size, over, _ = state.last
        return laying(self.rules, state.pile, state.marks, self._seating, size, fresh, gone, over)

    def _after_laying(self, count: int, *, added: bool = False) -> None:
        me, before, then = self.seat, self.state, self._preview(count)
        if then.asks and then.asks[0] is Declaration.NAME:
            self._carry_on(then)
            return
        if then.fails:
            self._emit(e.FinishFailed(me, before.pile[-count:]))
            self._pick_up(failed=count)
            return
        if then.reverses:
            self._emit(e.Reversed(then.direction, count))
        if then.burns:
            self._advance(e.Burned(me, len(before.pile), then.four_of_a_kind))
        self._draw(self.rules.hand_size - len(before.seats[me].hand))
        if self.rules.face_up_to_hand:
            self._refill_from_face_up()
        if then.goes_out:
            self._advance(e.WentOut(me))
            others = self._others()
            if self.rules.first_out_wins or len(others) == 1:
                ending = e.Ending.FIRST_OUT if self.rules.first_out_wins else e.Ending.LAST_LEFT
                self._end(self._most_cards(others), ending)
                return
        if added:
            assert before.last is not None and before.turn is not None
            then = as_added(then, before.last.size - count, before.turn)
        self._carry_on(then)

    def _carry_on(self, then: Preview) -> None:
        if then.asks:
            self._emit(e.Asked(self.seat, then.asks[0], self.progress))
            return
        for skipped in then.skipped:
            self._emit(e.Skipped(skipped))
        self._pass_turn(then.next_seat)

    @property
    def _seating(self) -> Seating:
        return self.seat, self.state.direction, len(self.state.seats), self.state.out

    def _others(self) -> list[int]:
        return others_in_order(*self._seating)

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
