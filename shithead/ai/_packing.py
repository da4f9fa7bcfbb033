"""The rules compiled for playouts, in which any heap of cards is one integer.

Each rank has a *lane* of four bits that counts its cards, so heaps are joined by adding them and
"the cards that fit" is one `&`. Ranks to spend first get the highest lanes, where `bit_length`
finds them.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from shithead.engine.for_bots import (
    AfterPickUp,
    Card,
    Rank,
    Rules,
    Snapping,
    StartCard,
    Traits,
    burn_count_of,
    may_follow_call,
    mirroring,
    traits_of,
)

from ._habits import is_precious
from ._lowest import spending_order

HEAP_BITS = 4 * len(Rank)

_LANE = 0b1111
_FOUR_OR_MORE = 0b1100
_EVERY_OTHER_LANE = 0x0F0F0F0F0F0F0F0F
_RUNS_KEPT = 4096


class RankKind(NamedTuple):
    """All that a playout under plain rules needs to know about one rank."""

    lane: int
    one: int
    """A single card of this rank."""
    followers: int
    """The lanes that may be laid on it, or 0 if it is transparent."""
    keeps: int
    """The lanes of the run on top of the pile that still count once this rank is laid."""
    burns: int
    """The pile burns if the run has any of these bits."""
    turn: Traits | None
    """None unless it does something to the turn."""


class RankFace(NamedTuple):
    """What a card counts as on the pile, under any rules."""

    lane: int
    one: int
    followers: int
    called_lower: int
    """The lanes that may be laid on it after that call."""
    keeps: int
    burns_at: int
    """The pile burns when the run's lane holds this heap or more."""
    full_set: int
    """Its burn count, as a heap."""
    traits: Traits
    mirrored: Traits
    """The traits of a mirror that lies on it."""
    quiet: bool
    """It asks for no declaration and does nothing to the turn."""


def count(heap: int) -> int:
    # Pairs of lanes are added into bytes, and a number modulo 255 is the sum of its bytes.
    return ((heap & _EVERY_OTHER_LANE) + (heap >> 4 & _EVERY_OTHER_LANE)) % 255


class Packing:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        last_first = list(reversed(spending_order(rules)))
        self.one = {rank: 1 << 4 * lane for lane, rank in enumerate(last_first)}
        self.anything = self.lanes(rules.ranks)
        self.forbidden = self.lanes(rules.forbidden_finish & set(rules.ranks))
        # Indexed by a heap's `bit_length`, these give its first rank to spend. Item 0 is padding.
        self.ranks = (last_first[0], *(rank for rank in last_first for _ in range(4)))
        self.kinds = tuple(map(self._kind, self.ranks))
        self.faces = tuple(map(self._face, self.ranks))
        self.plain = _are_plain(rules)
        self.lasting = self.lanes(rank for rank in rules.ranks if not rules.power(rank).vanishes)
        self.names = sum(self.one[rank] for rank in rules.joker_names)
        """One card of each."""
        self.powerless = self.lanes(
            rank
            for rank in rules.ranks
            if traits_of(rules, rank) == Traits() and not rules.power(rank).wild
        )
        self.snappable = _Snappable(self.faces[one.bit_length()] for one in self.one.values())
        self.short_hands = {
            sum(cards): rules.hand_size - size
            for size in range(rules.hand_size)
            for cards in combinations_with_replacement(self.one.values(), size)
        }
        """Every hand that must draw, and how many cards it lacks."""

        # The habits of a careful player, which are no part of the rules.
        self.precious = self.lanes(rank for rank in rules.ranks if is_precious(rules, rank))
        staying = [rank for rank in rules.ranks if not traits_of(rules, rank).burns]
        self.ordinary = self.lanes(rank for rank in staying if not rules.power(rank).wild)
        self.stoppers = _Stoppers(self.kinds[self.one[rank].bit_length()] for rank in staying)

    def heap(self, cards: Iterable[Card]) -> int:
        return sum([self.one[card.rank] for card in cards])

    def lanes(self, ranks: Iterable[Rank]) -> int:
        return sum(self.one[rank] * _LANE for rank in ranks)

    def singles(self, heap: int) -> list[int]:
        """The heap card by card, first to spend first."""
        cards = []
        while heap:
            cards.append(self.kinds[heap.bit_length()].one)
            heap -= cards[-1]
        return cards

    def run(self, pile: Iterable[Card]) -> int:
        """The cards on top of the pile that may yet count towards four of a kind."""
        run = 0
        for card in pile:
            kind = self.kinds[self.one[card.rank].bit_length()]
            run = (run & kind.keeps) + kind.one
        return run

    def _kind(self, rank: Rank) -> RankKind:
        rules, traits, one = self.rules, traits_of(self.rules, rank), self.one[rank]
        transparent = traits.transparent
        burning = _LANE if traits.burns else _FOUR_OR_MORE * rules.four_burns
        return RankKind(
            lane=one * _LANE,
            one=one,
            followers=0 if transparent else self.lanes(rules.may_follow(rank)),
            keeps=self.anything if transparent and rules.four_through_transparent else one * _LANE,
            burns=one * burning,
            turn=traits if traits.reverses or traits.skips or traits.again else None,
        )

    def _face(self, rank: Rank) -> RankFace:
        rules, traits, one = self.rules, traits_of(self.rules, rank), self.one[rank]
        full_set = one * burn_count_of(rules, rank)
        mirror = next((p for p in rules.powers if traits_of(rules, p.rank).mirrors), None)
        turns = traits.reverses or traits.skips or traits.again
        return RankFace(
            lane=one * _LANE,
            one=one,
            followers=self.lanes(rules.may_follow(rank)),
            called_lower=self.lanes(may_follow_call(rules, rank, True)),
            keeps=self._kind(rank).keeps,
            burns_at=one if traits.burns else full_set if rules.four_burns else one * _LANE,
            full_set=full_set,
            traits=traits,
            mirrored=traits if mirror is None else mirroring(mirror, rules.power(rank)),
            quiet=not (turns or traits.aims or traits.calls or traits.mirrors),
        )


def _are_plain(rules: Rules) -> bool:
    """Whether a `RankKind` says all there is to say, and every move is an ordinary turn."""
    for rank in rules.ranks:
        traits = traits_of(rules, rank)
        if traits.aims or traits.calls or traits.mirrors or traits.named:
            return False
        if rules.power(rank).vanishes or burn_count_of(rules, rank) != 4:
            return False
    return (
        all(map(rules.may_follow, rules.ranks))
        and rules.snap is Snapping.NEVER
        and rules.start_card is StartCard.NONE
        and rules.after_pick_up is AfterPickUp.NEXT
        and not (rules.add_drawn or rules.hand_with_face_up or rules.set_on_anything)
        and not (rules.chance_by_choice or rules.pick_up_takes_set)
    )


class _Snappable(dict[int, int]):
    """For a run, the lanes that would continue it."""

    def __init__(self, faces: Iterable[RankFace]) -> None:
        self._lanes = [face.lane for face in faces if not face.traits.named]

    def __missing__(self, run: int) -> int:
        lanes = sum(lane for lane in self._lanes if run & lane)
        # With many transparent ranks there is no end of different runs.
        if len(self) < _RUNS_KEPT:
            self[run] = lanes
        return lanes


class _Stoppers(dict[int, int]):
    """For a player's face-up cards, the lanes that none of them can follow."""

    def __init__(self, kinds: Iterable[RankKind]) -> None:
        self._kinds = [kind for kind in kinds if kind.followers]

    def __missing__(self, heap: int) -> int:
        lanes = self[heap] = sum(kind.lane for kind in self._kinds if not kind.followers & heap)
        return lanes


packing_of = lru_cache(maxsize=8)(Packing)
