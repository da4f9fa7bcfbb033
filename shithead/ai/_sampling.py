"""From a View to the model: guesses at the unseen cards, and actions as moves."""

from collections.abc import Iterator
from itertools import islice

from shithead.engine.for_bots import (
    Action,
    Add,
    Aim,
    Call,
    Declaration,
    Dice,
    Name,
    PickUp,
    Play,
    Snap,
    View,
    as_named,
    fitting_beneath,
    rank_to_beat,
)

from ._declaring import pending
from ._packing import packing_of
from ._world import ADD, AIM, CALL, NAME, NOBODY, OPENING, SNAP, TURN_OVER, WAIT, Move, World

_DRAWS_A_ROLL = 6
"""One roll of 64 bits is good for six draws from two decks, with no bias that could be noticed."""


class Sampler:
    """Deals the cards that a seat has not seen into the places where it cannot see."""

    def __init__(self, view: View, dice: Dice) -> None:
        self._dice = dice
        packing = packing_of(view.rules)
        unseen = packing.heap(view.unseen_cards())
        self._unseen = packing.singles(unseen)
        self._hidden = [(seat.unknown - len(seat.ruled_out), sum(seat.down)) for seat in view.seats]
        self._ruled_out = [
            (seat, packing.lanes(ranks))
            for seat, player in enumerate(view.seats)
            for ranks in player.ruled_out
        ]
        self._ruled_out.sort(key=lambda each: -each[1].bit_count())
        hands = [packing.heap(seat.known) for seat in view.seats]
        known = hands[:]
        known[view.seat] = packing.heap(view.exposed)
        self._seen = World(
            packing,
            hands=hands,
            known=known,
            ups=[sum(map(packing.heap, seat.up)) for seat in view.seats],
            downs=[()] * len(view.seats),
            deck=(),
            stock=view.stock,
            hidden=unseen + hands[view.seat] - known[view.seat],
            after=_neighbours(view, view.direction),
            before=_neighbours(view, -view.direction),
        )
        _read_the_pile(self._seen, view)

    def sample(self) -> World:
        """A guess at the whole table, in which nobody holds a card that is ruled out."""
        world, unseen = self._deal_narrowed_cards()
        cards, dealt = self._shuffled(unseen), 0
        for seat, (in_hand, down) in enumerate(self._hidden):
            world.hands[seat] += sum(cards[dealt : dealt + in_hand])
            dealt += in_hand + down
            world.downs[seat] = cards[dealt - down : dealt]
        world.deck = cards[dealt:]
        return world

    def every_hand(self) -> Iterator[World]:
        """One world for each set of hands that the others could hold. The stock must be empty."""
        free = [(seat, 0) for seat, (in_hand, _) in enumerate(self._hidden) for _ in range(in_hand)]
        found = set()
        for hands, rest in _deals([*self._ruled_out, *free], self._seen.hands, self._unseen):
            if tuple(hands) not in found:
                found.add(tuple(hands))
                world, cards = self._seen.copy(), iter(rest)
                world.hands = hands[:]
                world.downs = [tuple(islice(cards, down)) for _, down in self._hidden]
                yield world

    def _deal_narrowed_cards(self) -> tuple[World, list[int]]:
        """Deal the cards that something is known about, and return the rest.

        One seat may take a card that another needed. The deal then starts again.
        """
        while True:
            world, unseen = self._seen.copy(), self._unseen[:]
            for seat, lanes in self._ruled_out:
                if not (possible := [card for card in unseen if not card & lanes]):
                    break
                unseen.remove(card := self._dice.pick(possible))
                world.hands[seat] += card
            else:
                return world, unseen

    def _shuffled(self, cards: list[int]) -> tuple[int, ...]:
        """Shuffle with one roll for several cards, which is much faster than `Dice.shuffled`."""
        roll = 0
        for last in range(1, len(cards)):
            if last % _DRAWS_A_ROLL == 1:
                roll = self._dice.bits()
            roll, other = divmod(roll, last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return tuple(cards)


def _deals(
    wanted: list[tuple[int, int]], hands: list[int], cards: list[int], first: int = 0
) -> Iterator[tuple[list[int], list[int]]]:
    """Each way to deal the wanted cards: the hands then, and the cards left over.

    A wanted card is a seat and the lanes that are ruled out for it. `cards` is sorted by rank.
    """
    if not wanted:
        yield hands, cards
        return
    (seat, lanes), *others = wanted
    for index in range(first, len(cards)):
        card = cards[index]
        if not card & lanes and (index == first or card != cards[index - 1]):
            dealt = hands[:]
            dealt[seat] += card
            # Cards that are wanted alike are dealt in order, or each hand would come many times.
            following = index if others[:1] == wanted[:1] else 0
            yield from _deals(others, dealt, cards[:index] + cards[index + 1 :], following)


def _read_the_pile(world: World, view: View) -> None:
    """Copy into the world what the pile asks for, who laid its top, and what is still due."""
    packing, last, due = world.packing, view.last, view.declaring
    world.seat = NOBODY if view.turn is None else view.turn
    world.pile, world.fits = packing.heap(view.pile), packing.lanes(view.fitting_ranks())
    world.beneath = packing.lanes(fitting_beneath(view.rules, view.pile, view.marks))
    world.run = packing.run(as_named(view.pile, view.marks))
    if (top := rank_to_beat(view.rules, view.pile, view.marks)) is not None:
        world.to_beat = packing.face(top)
    if last is None:
        world.layer = OPENING if view.choices().must_open_lowest else NOBODY
        return
    if due is not None and due.kind is Declaration.NAME:
        world.due, world.jokers = (due.kind,), packing.heap(due.jokers)
        world.layer = NOBODY if last.over is None else last.over
        return
    world.layer, world.size = last.seat, last.size
    world.top = packing.face(as_named(view.pile, view.marks)[-1].rank).lane
    world.drawn = packing.heap(last.drawn) & world.top
    if due is not None:
        then = pending(view)
        world.due, world.following = then.asks[then.asks.index(due.kind) :], then.next_seat


def move_of(view: View, action: Action | None) -> Move:
    """An action of the playing phase as the model knows it, without suits or slots."""
    packing = packing_of(view.rules)
    match action:
        case None:
            return WAIT
        case Play():
            return packing.heap(action.cards)
        case PickUp():
            return ~packing.heap(action.taken)
        case Add():
            return ADD + packing.heap(action.cards)
        case Snap():
            return SNAP + packing.heap(action.cards)
        case Name():
            return NAME + packing.one[action.rank]
        case Call():
            return CALL + action.lower
        case Aim():
            return AIM + action.target
    return TURN_OVER


def _neighbours(view: View, direction: int) -> tuple[int, ...]:
    size = len(view.seats)
    laps = [[(seat + direction * n) % size for n in range(1, size + 1)] for seat in range(size)]
    return tuple(next(seat for seat in lap if seat not in view.out) for lap in laps)
