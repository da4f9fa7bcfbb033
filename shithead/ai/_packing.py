"""The rules compiled for the bots' model, in which any heap of cards is one integer.

Each rank has a *lane* of four bits that counts its cards, so heaps are joined by adding them and
"the cards that fit" is one `&`. Ranks to spend first get the highest lanes, where `bit_length`
finds them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from shithead.engine.for_bots import Card, Rank, Rules, Snapping, Traits, mirroring

from ._lowest import spending_order

LANES: Final = len(Rank)
HEAP_BITS: Final = 4 * LANES
ONE_OF_EACH: Final = int("1" * LANES, 16)

_LANE: Final = 0b1111
_EVERY_OTHER_LANE: Final = 0x0F0F0F0F0F0F0F0F


class RankFace(NamedTuple):
    """What a card counts as on the pile."""

    lane: int
    one: int
    """A single card of this rank."""
    followers: int
    """The lanes that may be laid on it."""
    called_lower: int
    """The lanes that may be laid on it once it has been called lower."""
    keeps: int
    """The lanes of the run on top of the pile that still count once this rank is laid."""
    burns_at: int
    """The pile burns when the run's lane holds this heap or more."""
    full_set: int
    """The number of this rank that burns the pile, as a heap."""
    traits: Traits
    mirrored: Traits
    """The traits of a mirror card that lies on this rank."""
    quiet: bool
    """Whether this rank asks for no declaration and does nothing to the turn."""


def count(heap: int) -> int:
    # Pairs of lanes are added into bytes, and a number modulo 255 is the sum of its bytes.
    return ((heap & _EVERY_OTHER_LANE) + (heap >> 4 & _EVERY_OTHER_LANE)) % 255


def one_of_each(heap: int) -> int:
    heap |= heap >> 2
    return (heap | heap >> 1) & ONE_OF_EACH


class Packing:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.ranks = tuple(reversed(spending_order(rules)))
        """The rank that each lane counts, lowest lane first."""
        self.one = {rank: 1 << 4 * lane for lane, rank in enumerate(self.ranks)}
        self.anything = self.lanes(rules.ranks)
        self.forbidden = self.lanes(rules.forbidden_finish & set(rules.ranks))
        faces = list(map(self._face, self.ranks))
        self.faces = (faces[0], *(face for face in faces for _ in range(4)))
        """Indexed by a heap's `bit_length`, its first rank to spend. Item 0 is padding."""
        self.lasting = self.lanes(rank for rank in rules.ranks if not rules.power(rank).vanishes)
        self.names = sum(self.one[rank] for rank in rules.joker_names)
        """One card of each rank that a joker may be named as."""
        self.powerless = self.lanes(
            rank
            for rank in rules.ranks
            if rules.traits(rank) == Traits() and not rules.power(rank).wild
        )
        snapped = (face.lane for face in faces if not face.traits.named)
        self.snappable = 0 if rules.snap is Snapping.NEVER else sum(snapped)
        self.stoppers = _Stoppers(faces)
        self._named_joker = sum(face.lane for face in faces if face.traits.named)

    def heap(self, cards: Iterable[Card]) -> int:
        return sum([self.one[card.rank] for card in cards])

    def lanes(self, ranks: Iterable[Rank]) -> int:
        return sum(self.one[rank] * _LANE for rank in ranks)

    def face(self, rank: Rank) -> RankFace:
        return self.faces[self.one[rank].bit_length()]

    def fits_through(self, top: RankFace, beneath: int) -> int:
        """The lanes that may be laid on a transparent card, out of those that fit beneath it."""
        fits = top.followers & beneath
        return fits if fits & self.names else fits & ~self._named_joker

    def singles(self, heap: int) -> list[int]:
        """The heap card by card, first to spend first."""
        cards = []
        while heap:
            cards.append(self.faces[heap.bit_length()].one)
            heap -= cards[-1]
        return cards

    def run(self, pile: Iterable[Card]) -> int:
        """The cards on top of the pile that may yet count towards four of a kind."""
        run = 0
        for card in pile:
            face = self.face(card.rank)
            run = (run & face.keeps) + face.one
        return run

    def _face(self, rank: Rank) -> RankFace:
        rules, traits, one = self.rules, self.rules.traits(rank), self.one[rank]
        full_set = one * rules.cards_to_burn(rank)
        mirror = next((p for p in rules.powers if rules.traits(p.rank).mirrors), None)
        turns = traits.reverses or traits.skips or traits.again
        seen_through = traits.transparent and rules.four_through_transparent
        return RankFace(
            lane=one * _LANE,
            one=one,
            followers=self.lanes(rules.may_follow(rank)),
            called_lower=self.lanes(rules.may_follow(rank, True)),
            keeps=self.anything if seen_through else one * _LANE,
            burns_at=one if traits.burns else full_set if rules.four_burns else one * _LANE,
            full_set=full_set,
            traits=traits,
            mirrored=traits if mirror is None else mirroring(mirror, rules.power(rank)),
            quiet=not (turns or traits.aims or traits.calls or traits.mirrors),
        )


class _Stoppers(dict[int, int]):
    """For `one_of_each` rank that a player holds, one of each rank that none of them can follow."""

    def __init__(self, faces: Iterable[RankFace]) -> None:
        self._faces = [(face.one, face.followers) for face in faces]

    def __missing__(self, held: int) -> int:
        ranks = self[held] = sum([one for one, fits in self._faces if not fits & held])
        return ranks


packing_of = lru_cache(maxsize=8)(Packing)
