"""A compact model of a round, for playing thousands of imagined ones to the end."""

from dataclasses import dataclass

from shithead.engine.for_bots import Declaration, Traits

from ._packing import HEAP_BITS, Packing, RankFace, count

Move = int
"""Above zero, the heap to lay. Below zero, picking up: `~move` is the face-up cards to take too.

Above any heap, it is one of the verbs below plus what that needs.
"""

PICK_UP: Move = ~0
STUCK: Move = 0
"""A blind card, or else the chance card, or else picking up."""

ADD, SNAP, NAME, CALL, AIM = (verb << HEAP_BITS for verb in range(1, 6))
"""Plus the heap, the heap, one card of the name, 1 for lower, and the seat."""

NOBODY = -1


@dataclass(slots=True)
class World:
    """One guess at the whole table. Heaps and lanes are those of `Packing`."""

    packing: Packing
    hands: list[int]
    ups: list[int]
    downs: list[tuple[int, ...]]
    deck: tuple[int, ...]
    stock: int
    """How much of `deck` is left. Cards are drawn from the end."""
    pile: int
    run: int
    fits: int
    seat: int
    after: tuple[int, ...]
    """For each seat, the next one still in."""
    before: tuple[int, ...]
    careful: tuple[bool, ...]
    """For each seat, whether it has a careful player's habits or just lays its lowest cards."""
    loser: int | None = None

    # Plain rules have no use for these.
    alert: bool = True
    """Whether the players add and snap."""
    to_beat: RankFace | None = None
    layer: int = NOBODY
    size: int = 0
    """Of the layer's play, with any cards added to it."""
    drawn: int = 0
    """The cards that the layer may add."""
    due: tuple[Declaration, ...] = ()
    jokers: int = 0
    """Laid, and waiting for a name."""
    following: int = NOBODY
    """Who plays once a call is made."""

    habit: Move = STUCK
    """After a pause, the move that was about to be made."""

    def copy(self) -> "World":
        return World(
            self.packing,
            self.hands[:],
            self.ups[:],
            self.downs[:],
            self.deck,
            self.stock,
            self.pile,
            self.run,
            self.fits,
            self.seat,
            self.after,
            self.before,
            self.careful,
            self.loser,
            self.alert,
            self.to_beat,
            self.layer,
            self.size,
            self.drawn,
            self.due,
            self.jokers,
            self.following,
        )

    def cards_of(self, seat: int) -> int:
        return count(self.hands[seat] + self.ups[seat]) + len(self.downs[seat])

    def is_over_for(self, seat: int) -> bool:
        return self.loser is not None or not (
            self.downs[seat]
            or self.hands[seat]
            or self.ups[seat]
            or (self.jokers and self.seat == seat)
        )


def whose_turn(seat: int, after: tuple[int, ...], turn: Traits, laid: int) -> int:
    if turn.again:
        return seat
    following = after[seat]
    for _ in range(laid if turn.skips else 0):
        if following != seat:
            following = after[following]
    return following


def closing_up(after: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple([after[gone] if seat == gone else seat for seat in after])


def others_of(after: tuple[int, ...], seat: int) -> list[int]:
    """The other players still in, in playing order. `seat` itself may be out."""
    others = [after[seat]]
    while (following := after[others[-1]]) not in (seat, others[0]):
        others.append(following)
    return others


def most_cards(world: World, gone: int, after: tuple[int, ...]) -> int:
    if after[after[gone]] == gone:
        return after[gone]
    return max(others_of(after, gone), key=world.cards_of)
