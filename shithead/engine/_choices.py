"""Which actions are open to one seat, and the reason when one is not.

`decide` and a View both ask here, so the screen and the bots cannot disagree with the referee.
"""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple, assert_never

from shithead._message import Message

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
from ._cards import Card, Cards, Rank
from ._options import Snapping
from ._pile import demand, fitting_ranks, rank_in_the_way, run_of, top_rank
from ._powers import Plays
from ._rules import Rules
from ._table import Declaration, Declaring, Laid, Phase, PileMarks, Slots, others_in_order


class Choices(NamedTuple):
    """All that a seat's choices depend on. None of it is hidden from that seat."""

    rules: Rules
    seat: int
    phase: Phase
    turn: int | None
    opening: bool
    pile: Cards
    stock: int
    ready: bool
    hand: Cards
    up: Slots
    down: tuple[bool, ...]
    marks: PileMarks
    last: Laid | None
    declaring: Declaring | None
    players: int
    out: tuple[int, ...]
    all_up: tuple[Slots, ...]
    """Every seat's face-up cards. They matter only in set-up, so this is empty afterwards."""

    @property
    def in_reach(self) -> Cards:
        """The cards a play is chosen from: the hand, or the face-up cards once it is empty."""
        return self.hand or tuple(sorted(card for slot in self.up for card in slot))

    @property
    def playable(self) -> Cards:
        """The cards in reach that fit. Optional moves never unstick a player, and are left out."""
        ranks = self._allowed_ranks()
        return tuple(card for card in self.in_reach if card.rank in ranks)

    @property
    def must_take_face_up(self) -> bool:
        return self.rules.pick_up_takes_face_up and not self.hand and any(self.up)

    @property
    def must_act(self) -> bool:
        """Whether the round cannot go on without this seat."""
        return not self.ready if self.phase is Phase.SETUP else self.turn == self.seat

    @property
    def may_act(self) -> bool:
        """Whether this seat has any move but conceding."""
        return self.must_act or bool(self.optional())

    @property
    def lays_sets(self) -> bool:
        """Whether equal cards in reach may go together."""
        return self.phase is Phase.PLAY and (bool(self.hand) or self.rules.face_up_sets)

    @property
    def must_open_lowest(self) -> bool:
        return self.opening and self.rules.open_with_lowest and bool(self.hand)

    def optional(self) -> list[Add | Snap]:
        """The moves that do not wait for this seat's turn."""
        moves: list[Add | Snap] = []
        if self.rules.add_drawn and self.last is not None and self.last.seat == self.seat:
            moves += (Add(self.seat, cards) for cards in _sets(self.last.drawn))
        if self.rules.snap is not Snapping.NEVER:
            moves += (Snap(self.seat, cards) for cards in _sets(self.in_reach))
        return [move for move in moves if self.why_not(move) is None]

    def legal(self) -> list[Action]:
        """Every distinct move but conceding. Plays that differ only by suit are listed once."""
        usual = [action for action in self._candidates() if self.why_not(action) is None]
        return [*usual, *self.optional()]

    def why_not(self, action: Action) -> Message | None:
        """The reason `action` would be refused, or None if it is legal."""
        if self.phase is Phase.OVER:
            return Message("refusal.round_over")
        if self.seat in self.out and not (
            self.turn == self.seat and isinstance(action, Call | Aim)
        ):
            return Message("refusal.already_out")
        match action:
            case Play():
                return self._why_not_now() or self._why_not_play(action.cards)
            case PickUp():
                return self._why_not_now() or self._why_not_pick_up(action.taken)
            case Blind():
                return self._why_not_now() or self._why_not_blind(action.slot)
            case Chance():
                return self._why_not_now() or self._why_not_chance()
            case Swap() | Stack() | Ready():
                return self._why_not_set_up(action)
            case Add():
                return self._why_not_now(turn=False) or self._why_not_add(action.cards)
            case Snap():
                return self._why_not_now(turn=False) or self._why_not_snap(action.cards)
            case Name() | Call() | Aim():
                return self._why_not_declare(action)
            case Concede():
                return None
            case _:
                assert_never(action)

    def _why_not_now(self, *, turn: bool = True) -> Message | None:
        if self.phase is Phase.SETUP:
            return Message("refusal.not_started")
        if self.declaring is not None:
            whose = "first" if self.turn == self.seat else "awaited"
            return Message(f"refusal.{self.declaring.kind.value}_{whose}")
        return Message("refusal.not_your_turn") if turn and self.turn != self.seat else None

    def _allowed_ranks(self) -> frozenset[Rank]:
        if self.opening and self.must_open_lowest:
            held = (card.rank for card in self.hand)
            return frozenset({min(held, key=self.rules.lowest_first.index)})
        return fitting_ranks(self.rules, self.pile, self.marks)

    def _goes_on_anything(self, rank: Rank, count: int) -> bool:
        enough = self.rules.set_on_anything and count >= self.rules.cards_to_burn(rank)
        return enough and not self.must_open_lowest

    def _candidates(self) -> Iterator[Action]:
        seat, face_up = self.seat, tuple(card for slot in self.up for card in slot)
        if self.phase is Phase.SETUP:
            tops = dict.fromkeys(slot[-1] for slot in self.up if slot)
            pairs = [(held, top) for held in dict.fromkeys(self.hand) for top in tops]
            yield from (kind(seat, *pair) for kind in (Swap, Stack) for pair in pairs)
            if self.rules.stack_on_others:
                yield from self._stacks_on_others()
            yield Ready(seat)
        elif self.declaring is not None:
            yield from (Name(seat, rank) for rank in sorted(self.rules.joker_names))
            yield from (Call(seat, lower) for lower in (False, True))
            yield from (Aim(seat, other) for other in range(self.players))
        elif not self.in_reach:
            yield from (Blind(seat, slot) for slot in range(len(self.down)))
        else:
            cards = self.in_reach if self.rules.set_on_anything else self.playable
            yield from (Play(seat, laid) for laid in _sets(cards))
            if self.hand and self.rules.hand_with_face_up:
                yield from (Play(seat, self.hand + more) for more in _sets(face_up))
            yield Chance(seat)
            taken = dict.fromkeys(face_up) if self.must_take_face_up else (None,)
            yield from (PickUp(seat, card) for card in taken)
            if self.must_take_face_up and self.rules.pick_up_takes_set:
                yield from (PickUp(seat, one, (*more,)) for one, *more in _sets(face_up) if more)

    def _stacks_on_others(self) -> Iterator[Stack]:
        for other in others_in_order(self.seat, 1, self.players, ()):
            tops = dict.fromkeys(slot[-1] for slot in self.all_up[other] if slot)
            for held, top in product(dict.fromkeys(self.hand), tops):
                if held.rank is top.rank:
                    yield Stack(self.seat, held, top, other)

    def _why_not_set_up(self, action: Swap | Stack | Ready) -> Message | None:
        if self.phase is not Phase.SETUP:
            return Message("refusal.set_up_over")
        if self.ready:
            return Message("refusal.already_ready")
        if isinstance(action, Ready):
            return None
        if action.hand_card not in self.hand:
            return Message("refusal.not_in_hand", card=action.hand_card)
        if isinstance(action, Stack) and action.other is not None:
            refused = self._why_not_theirs(action.other, action.up_card)
            return refused or self._why_not_stack(action)
        if not any(action.up_card in slot for slot in self.up):
            return Message("refusal.not_face_up", card=action.up_card)
        if isinstance(action, Stack):
            return self._why_not_stack(action)
        if not self.rules.swapping:
            return Message("refusal.no_swapping")
        return None if (action.up_card,) in self.up else Message("refusal.stacked")

    def _why_not_theirs(self, other: int, up_card: Card) -> Message | None:
        """The reason that nothing can be stacked on this card of another player's."""
        if not self.rules.stack_on_others:
            return Message("refusal.own_cards_only")
        if not 0 <= other < self.players:
            return Message("refusal.no_such_seat", seat=other)
        if not any(up_card in slot for slot in self.all_up[other]):
            return Message("refusal.not_their_face_up", card=up_card)
        return None

    def _why_not_stack(self, stack: Stack) -> Message | None:
        if not self.rules.stack_doubles:
            return Message("refusal.no_stacking")
        if stack.hand_card.rank is not stack.up_card.rank:
            return Message("refusal.stack_ranks")
        return None if self.stock else Message("refusal.stack_needs_stock")

    def _why_not_play(self, cards: Cards) -> Message | None:
        in_hand = len(self.hand)
        if 0 < in_hand < len(cards) and self.rules.hand_with_face_up and not self.stock:
            face_up = tuple(card for slot in self.up for card in slot)
            fault = self._why_not_from(self.hand, cards[:in_hand], cards[0].rank)
            fault = fault or self._why_not_from(face_up, cards[in_hand:], cards[0].rank)
        else:
            fault = self._why_not_lay(cards)
        if fault is not None:
            return fault
        rank, allowed = cards[0].rank, self._allowed_ranks()
        if rank in allowed or self._goes_on_anything(rank, len(cards)):
            return None
        if self.must_open_lowest:
            return Message("refusal.open_lowest", rank=min(allowed))
        return self._cannot_go(rank)

    def _cannot_go(self, rank: Rank) -> Message:
        pile = self.rules, self.pile, self.marks
        # A range would seem to allow a wild card, and "play nothing" is no advice.
        bare = self.rules.power(rank).plays is Plays.NOT_ON_LOWER or not fitting_ranks(*pile)
        code = "refusal.cannot_go" if bare else "refusal.cannot_go_play"
        return Message(code, rank=rank, top=rank_in_the_way(*pile, rank), need=demand(*pile))

    def _why_not_lay(self, cards: Cards) -> Message | None:
        """The limits on any cards from the hand, or from the face-up cards once it is empty."""
        if not cards:
            return Message("refusal.no_cards")
        if fault := self._why_not_from(self.in_reach, cards, cards[0].rank):
            return fault
        return Message("refusal.one_at_a_time") if cards[1:] and not self.lays_sets else None

    def _why_not_from(self, held: Cards, cards: Cards, rank: Rank) -> Message | None:
        left = list(held)
        for card in cards:
            if card not in left:
                return self._out_of_reach(card)
            left.remove(card)
            if card.rank is not rank:
                return Message("refusal.one_rank")
        return None

    def _why_not_add(self, cards: Cards) -> Message | None:
        if not self.rules.add_drawn:
            return Message("refusal.no_adding")
        if fault := self._why_not_lay(cards):
            return fault
        if self.last is None or self.last.seat != self.seat or not self.pile:
            return Message("refusal.add_too_late")
        if cards[0].rank is not (rank := top_rank(self.pile, self.marks)):
            return Message("refusal.add_rank", rank=rank)
        if self._why_not_from(self.last.drawn, cards, rank):
            return Message("refusal.add_not_drawn")
        return None

    def _why_not_snap(self, cards: Cards) -> Message | None:
        if self.rules.snap is Snapping.NEVER:
            return Message("refusal.no_snapping")
        if fault := self._why_not_lay(cards):
            return fault
        rank = cards[0].rank
        if self.rules.traits(rank).named:
            return Message("refusal.snap_joker")
        if not (run := run_of(self.rules, rank, self.pile, self.marks)):
            return Message("refusal.snap_rank")
        short = self.rules.cards_to_burn(rank) - run
        if self.rules.snap is Snapping.TO_BURN and len(cards) < short:
            return Message("refusal.snap_short", cards=Message("cards", rank=rank, count=short))
        return None

    def _why_not_declare(self, action: Name | Call | Aim) -> Message | None:
        due = self.declaring
        if due is None or self.turn != self.seat:
            return Message("refusal.nothing_to_declare")
        match action:
            case Name() if due.kind is Declaration.NAME:
                if action.rank not in self.rules.joker_names:
                    return Message("refusal.no_such_name", rank=action.rank)
                fits = action.rank in fitting_ranks(self.rules, self.pile, self.marks)
                free = self._goes_on_anything(Rank.JOKER, len(due.jokers))
                return None if fits or free else self._cannot_go(action.rank)
            case Call() if due.kind is Declaration.CALL:
                return None
            case Aim() if due.kind is Declaration.AIM:
                still_in = action.target in range(self.players) and action.target not in self.out
                return None if still_in and action.target != self.seat else Message("refusal.aim")
        return self._why_not_now()

    def _out_of_reach(self, card: Card) -> Message:
        if card in self.in_reach:
            return Message("refusal.too_many", card=card)
        if any(card in slot for slot in self.up):
            return Message("refusal.hand_first")
        return Message("refusal.not_held", card=card)

    def _why_not_pick_up(self, taken: Cards) -> Message | None:
        if not self.pile:
            return Message("refusal.no_pile")
        if not self.in_reach:
            return Message("refusal.turn_blind")
        if self.playable and not self.rules.pick_up_by_choice:
            return Message("refusal.must_play")
        if not self.must_take_face_up:
            return None if not taken else Message("refusal.pile_only")
        if not taken:
            return Message("refusal.choose_face_up")
        if taken[0] not in self.in_reach:
            return Message("refusal.not_face_up", card=taken[0])
        if taken[1:] and not self.rules.pick_up_takes_set:
            return Message("refusal.one_face_up")
        return self._why_not_from(self.in_reach, taken, taken[0].rank)

    def _why_not_blind(self, slot: int) -> Message | None:
        if self.in_reach:
            return Message("refusal.blind_last")
        if not (0 <= slot < len(self.down) and self.down[slot]):
            return Message("refusal.no_such_slot", slot=slot)
        return None

    def _why_not_chance(self) -> Message | None:
        if not self.rules.chance_card:
            return Message("refusal.no_chance_rule")
        if not self.stock:
            return Message("refusal.no_stock")
        if self.playable and not self.rules.chance_by_choice:
            return Message("refusal.chance_when_stuck")
        if self.must_open_lowest:
            return Message("refusal.open_lowest", rank=self.playable[0].rank)
        return None


def _sets(cards: Cards) -> Iterator[Cards]:
    """For each rank, one of its cards, then two, and so on."""
    for _, group in groupby(sorted(cards), key=lambda card: card.rank):
        equal = tuple(group)
        yield from (equal[:count] for count in range(1, len(equal) + 1))
