"""A compact model of a round, for playing thousands of imagined moves."""

from typing import Final

from shithead.engine.for_bots import Declaration

from ._packing import HEAP_BITS, Packing, RankFace, count

Move = int
"""Above zero, the heap to lay. Below zero, picking up: `~move` is the face-up cards to take too.

Above any heap, it is one of the verbs below plus what that needs.
"""

PICK_UP: Final = ~0
TURN_OVER: Final = 0
"""The move that turns over the chance card, or a blind card once the stock is gone."""

ADD: Final = 1 << HEAP_BITS  # Plus the heap to throw on.
SNAP: Final = 2 << HEAP_BITS  # Plus the heap to snap.
NAME: Final = 3 << HEAP_BITS  # Plus one card of the rank that is named.
CALL: Final = 4 << HEAP_BITS  # Plus 1 for lower.
AIM: Final = 5 << HEAP_BITS  # Plus the seat that is aimed at.
WAIT: Final = 6 << HEAP_BITS

NOBODY: Final = -1
OPENING: Final = -2
"""`World.layer` has this value before a first play that must be of the lowest rank."""


class World:
    """One guess at the whole table. Heaps and lanes are those of `Packing`.

    It is no dataclass, because the trainer's compiler cannot speed one up.
    """

    def __init__(
        self,
        packing: Packing,
        hands: list[int],
        known: list[int],
        ups: list[int],
        downs: list[tuple[int, ...]],
        deck: tuple[int, ...],
        stock: int,
        hidden: int,
        after: tuple[int, ...],
        before: tuple[int, ...],
    ) -> None:
        self.packing, self.hands, self.ups, self.downs = packing, hands, ups, downs
        self.known = known
        """The part of each hand that everyone saw go in."""
        self.deck, self.stock = deck, stock
        """Cards are drawn from the end of the deck, and the stock is how many are left."""
        self.hidden = hidden
        """The stock, the face-down cards, and the rest of every hand."""
        self.after, self.before = after, before
        """For each seat, its neighbours among those still in."""
        self.seat = NOBODY
        """The seat to move, once set-up is over."""
        self.pile = self.run = 0
        self.fits = packing.anything
        """The lanes that may be laid now."""
        self.beneath = packing.anything
        """The lanes that fit the card to beat. A transparent card on top may allow fewer."""
        self.to_beat: RankFace | None = None
        self.layer, self.size, self.top = NOBODY, 0, 0
        """Who laid the top play; its size, with any cards added; and its lane."""
        self.drawn = 0
        """The cards that the layer may add."""
        self.waiting = 0
        """A bit for each seat that has let this chance to snap go."""
        self.due: tuple[Declaration, ...] = ()
        self.jokers = 0
        """The jokers that have been laid and are waiting for a name."""
        self.following = NOBODY
        """Who plays once a call is made."""
        self.loser: int | None = None

    def copy(self) -> "World":
        new = World(
            self.packing,
            self.hands.copy(),
            self.known.copy(),
            self.ups.copy(),
            self.downs.copy(),
            self.deck,
            self.stock,
            self.hidden,
            self.after,
            self.before,
        )
        new.seat, new.following, new.loser = self.seat, self.following, self.loser
        new.pile, new.run, new.fits = self.pile, self.run, self.fits
        new.to_beat, new.due, new.jokers = self.to_beat, self.due, self.jokers
        new.layer, new.size, new.top = self.layer, self.size, self.top
        new.drawn, new.waiting, new.beneath = self.drawn, self.waiting, self.beneath
        return new

    def cover(self, face: RankFace) -> None:
        """Work out what fits, now that a card which counts as `face` is on top of the pile."""
        if face.traits.transparent:
            self.fits = self.packing.fits_through(face, self.beneath)
        else:
            self.fits = self.beneath = face.followers
            self.to_beat = face

    def cards_of(self, seat: int) -> int:
        return count(self.hands[seat] + self.ups[seat]) + len(self.downs[seat])

    def is_over_for(self, seat: int) -> bool:
        return self.loser is not None or not (
            self.downs[seat]
            or self.hands[seat]
            or self.ups[seat]
            or (self.jokers and self.seat == seat)
        )


def others_of(after: tuple[int, ...], seat: int) -> list[int]:
    """The other players still in, in playing order. `seat` itself may be out."""
    others = [after[seat]]
    while (following := after[others[-1]]) not in (seat, others[0]):
        others.append(following)
    return others
