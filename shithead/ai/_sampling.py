"""From a View to the playout model: guesses at the unseen cards, and actions as moves."""

from shithead.engine.for_bots import Action, Dice, PickUp, Play, View, fitting_ranks, unseen_cards

from ._packing import packing_of
from ._playout import PICK_UP, STUCK, Move, World

_CAREFUL_SHARE = 0.35
"""How often an opponent is imagined to be careful. Nobody knows how a stranger plays."""

_DRAWS_A_ROLL = 6
"""One roll of 64 bits is good for six draws from two decks, with no bias that could be noticed."""


class Sampler:
    """Deals the cards that a seat has not seen into the places where it cannot see."""

    def __init__(self, view: View, dice: Dice) -> None:
        self._view, self._dice = view, dice
        packing = packing_of(view.rules)
        self._unseen = packing.singles(packing.heap(unseen_cards(view)))
        self._hidden = [(seat.unknown, sum(seat.down)) for seat in view.seats]
        self._seen = World(
            packing,
            hands=[packing.heap(seat.known) for seat in view.seats],
            ups=[sum(map(packing.heap, seat.up)) for seat in view.seats],
            downs=[()] * len(view.seats),
            deck=(),
            stock=view.stock,
            pile=packing.heap(view.pile),
            run=packing.run(view.pile),
            fits=packing.lanes(fitting_ranks(view.rules, view.pile)),
            seat=view.seat if view.turn is None else view.turn,
            after=_neighbours(view, view.direction),
            before=_neighbours(view, -view.direction),
            careful=(),
        )

    def sample(self) -> World:
        world, cards, dealt = self._seen.copy(), self._shuffled(), 0
        for seat, (in_hand, down) in enumerate(self._hidden):
            world.hands[seat] += sum(cards[dealt : dealt + in_hand])
            dealt += in_hand + down
            world.downs[seat] = cards[dealt - down : dealt]
        world.deck = cards[dealt:]
        me, chance = self._view.seat, self._dice.chance
        world.careful = tuple([n == me or chance(_CAREFUL_SHARE) for n in range(len(world.hands))])
        return world

    def _shuffled(self) -> tuple[int, ...]:
        """`Dice.shuffled` rolls once a card, and would cost half as much as a playout."""
        cards, roll = self._unseen[:], 0
        for last in range(1, len(cards)):
            if last % _DRAWS_A_ROLL == 1:
                roll = self._dice.bits()
            roll, other = divmod(roll, last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return tuple(cards)


def move_of(view: View, action: Action) -> Move:
    """An action of the playing phase as the model knows it, without suits or slots."""
    packing = packing_of(view.rules)
    if isinstance(action, Play):
        return packing.heap(action.cards)
    if isinstance(action, PickUp):
        return PICK_UP if action.up_card is None else ~packing.one[action.up_card.rank]
    return STUCK


def _neighbours(view: View, direction: int) -> tuple[int, ...]:
    size = len(view.seats)
    laps = [[(seat + direction * n) % size for n in range(1, size + 1)] for seat in range(size)]
    return tuple(next(seat for seat in lap if seat not in view.out) for lap in laps)
