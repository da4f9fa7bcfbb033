"""Which actions are open to one seat, and the reason when one is not.

`decide` and a View both ask here, so the screen and the bots cannot disagree with the referee.
"""

from functools import cached_property
from typing import NamedTuple, assert_never

from shithead._message import Message, MessageError

from ._actions import Action, Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap
from ._cards import Card, Cards, Rank
from ._pile import demand, fitting_ranks, rank_to_beat
from ._powers import Plays
from ._rules import Rules
from ._table import Phase, Slots


class Refusal(MessageError):
    """An action is against the rules. `reason` is a sentence for the player."""

    def __init__(self, reason: Message | str) -> None:
        super().__init__(reason)

    @cached_property
    def reason(self) -> str:
        return str(self)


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

    @property
    def in_reach(self) -> Cards:
        """The cards a play is chosen from: the hand, or the face-up cards once it is empty."""
        return self.hand or tuple(sorted(card for slot in self.up for card in slot))

    @property
    def playable(self) -> Cards:
        """The cards in reach that could be laid, were it this seat's turn."""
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
        """Whether it has any move but conceding."""
        return any(self.why_not(action) is None for action in self._candidates())

    @property
    def lays_sets(self) -> bool:
        """Whether equal cards in reach may go together."""
        return self.phase is Phase.PLAY and (bool(self.hand) or self.rules.face_up_sets)

    def legal(self) -> list[Action]:
        """Every distinct move but conceding. Plays that differ only by suit are listed once."""
        return [action for action in self._candidates() if self.why_not(action) is None]

    def why_not(self, action: Action) -> Message | None:
        """The reason `action` would be refused, or None if it is legal."""
        if self.phase is Phase.OVER:
            return Message("refusal.round_over")
        if not (self.hand or any(self.up) or any(self.down)):
            return Message("refusal.already_out")
        match action:
            case Play():
                return self._why_not_now() or self._why_not_play(action.cards)
            case PickUp():
                return self._why_not_now() or self._why_not_pick_up(action.up_card)
            case Blind():
                return self._why_not_now() or self._why_not_blind(action.slot)
            case Chance():
                return self._why_not_now() or self._why_not_chance()
            case Swap() | Stack() | Ready():
                return self._why_not_set_up(action)
            case Concede():
                return None
            case _:
                assert_never(action)

    def _why_not_now(self) -> Message | None:
        if self.phase is Phase.SETUP:
            return Message("refusal.not_started")
        return None if self.turn == self.seat else Message("refusal.not_your_turn")

    def _allowed_ranks(self) -> frozenset[Rank]:
        if self.opening and self.rules.open_with_lowest and self.hand:
            held = (card.rank for card in self.hand)
            return frozenset({min(held, key=self.rules.lowest_first.index)})
        return fitting_ranks(self.rules, self.pile)

    def _candidates(self) -> list[Action]:
        seat = self.seat
        face_up = dict.fromkeys(card for slot in self.up for card in slot)
        if self.phase is Phase.SETUP:
            tops = dict.fromkeys(slot[-1] for slot in self.up)
            pairs = [(held, top) for held in dict.fromkeys(self.hand) for top in tops]
            return [*(kind(seat, *pair) for kind in (Swap, Stack) for pair in pairs), Ready(seat)]
        actions: list[Action] = []
        run: Cards = ()
        for card in self.playable:
            run = (*run, card) if run and run[0].rank is card.rank else (card,)
            actions.append(Play(seat, run))
        if not self.in_reach:
            return [Blind(seat, slot) for slot in range(len(self.down))]
        taken = face_up if self.must_take_face_up else (None,)
        return [*actions, Chance(seat), *(PickUp(seat, card) for card in taken)]

    def _why_not_set_up(self, action: Swap | Stack | Ready) -> Message | None:
        if self.phase is not Phase.SETUP:
            return Message("refusal.set_up_over")
        if self.ready:
            return Message("refusal.already_ready")
        if isinstance(action, Ready):
            return None
        if action.hand_card not in self.hand:
            return Message("refusal.not_in_hand", card=action.hand_card)
        if not any(action.up_card in slot for slot in self.up):
            return Message("refusal.not_face_up", card=action.up_card)
        if isinstance(action, Swap):
            if not self.rules.swapping:
                return Message("refusal.no_swapping")
            if (action.up_card,) not in self.up:
                return Message("refusal.stacked")
        elif not self.rules.stack_doubles:
            return Message("refusal.no_stacking")
        elif action.hand_card.rank is not action.up_card.rank:
            return Message("refusal.stack_ranks")
        elif not self.stock:
            return Message("refusal.stack_needs_stock")
        return None

    def _why_not_play(self, cards: Cards) -> Message | None:
        if not cards:
            return Message("refusal.no_cards")
        rank = cards[0].rank
        reach = list(self.in_reach)
        for card in cards:
            if card not in reach:
                return self._out_of_reach(card)
            reach.remove(card)
            if card.rank is not rank:
                return Message("refusal.one_rank")
        if len(cards) > 1 and not self.lays_sets:
            return Message("refusal.one_at_a_time")
        allowed = self._allowed_ranks()
        if rank in allowed:
            return None
        top = rank_to_beat(self.rules, self.pile)
        if top is None:
            return Message("refusal.open_lowest", rank=min(allowed))
        # The pile's demand would seem to allow a card that goes on anything but a lower one.
        barred = self.rules.power(rank).plays is Plays.NOT_ON_LOWER
        key = "refusal.cannot_go" if barred else "refusal.cannot_go_play"
        return Message(key, rank=rank, top=top, need=demand(self.rules, self.pile))

    def _out_of_reach(self, card: Card) -> Message:
        if card in self.in_reach:
            return Message("refusal.too_many", card=card)
        if any(card in slot for slot in self.up):
            return Message("refusal.hand_first")
        return Message("refusal.not_held", card=card)

    def _why_not_pick_up(self, up_card: Card | None) -> Message | None:
        if not self.pile:
            return Message("refusal.no_pile")
        if not self.in_reach:
            return Message("refusal.turn_blind")
        if self.playable and not self.rules.pick_up_by_choice:
            return Message("refusal.must_play")
        if not self.must_take_face_up:
            return None if up_card is None else Message("refusal.pile_only")
        if up_card is None:
            return Message("refusal.choose_face_up")
        if up_card not in self.in_reach:
            return Message("refusal.not_face_up", card=up_card)
        return None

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
        if self.playable:
            return Message("refusal.chance_when_stuck")
        return None
