"""Which actions are open to one seat, and the reason when one is not.

`decide` and a View both ask here, so the screen and the bots cannot disagree with the referee.
"""

from typing import NamedTuple

from shithead._wording import say

from ._actions import Action, Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap
from ._cards import Card, Cards, Rank
from ._pile import fitting_ranks, rank_to_beat
from ._rules import Plays, Rules
from ._table import Phase, Slots
from ._words import card_name, demand, sentence, some


class Refusal(Exception):
    """An action is against the rules. `reason` is a sentence for the player."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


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

    def legal(self) -> list[Action]:
        """Every distinct move but conceding. Plays that differ only by suit are listed once."""
        return [action for action in self._candidates() if self.why_not(action) is None]

    def why_not(self, action: Action) -> str | None:
        """The reason `action` would be refused, or None if it is legal."""
        if self.phase is Phase.OVER:
            return say("refusal.round_over")
        if not (self.hand or any(self.up) or any(self.down)):
            return say("refusal.already_out")
        if isinstance(action, Concede):
            return None
        if isinstance(action, (Swap, Stack, Ready)):
            return self._why_not_set_up(action)
        if self.phase is Phase.SETUP:
            return say("refusal.not_started")
        if self.turn != self.seat:
            return say("refusal.not_your_turn")
        if isinstance(action, Play):
            return self._why_not_play(action.cards)
        if isinstance(action, PickUp):
            return self._why_not_pick_up(action.up_card)
        if isinstance(action, Blind):
            return self._why_not_blind(action.slot)
        return self._why_not_chance()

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

    def _why_not_set_up(self, action: Swap | Stack | Ready) -> str | None:
        if self.phase is not Phase.SETUP:
            return say("refusal.set_up_over")
        if self.ready:
            return say("refusal.already_ready")
        if isinstance(action, Ready):
            return None
        if action.hand_card not in self.hand:
            return say("refusal.not_in_hand", card=card_name(action.hand_card))
        if not any(action.up_card in slot for slot in self.up):
            return say("refusal.not_face_up", card=card_name(action.up_card))
        if isinstance(action, Swap):
            if not self.rules.swapping:
                return say("refusal.no_swapping")
            if (action.up_card,) not in self.up:
                return say("refusal.stacked")
        elif not self.rules.stack_doubles:
            return say("refusal.no_stacking")
        elif action.hand_card.rank is not action.up_card.rank:
            return say("refusal.stack_ranks")
        elif not self.stock:
            return say("refusal.stack_needs_stock")
        return None

    def _why_not_play(self, cards: Cards) -> str | None:
        if not cards:
            return say("refusal.no_cards")
        rank = cards[0].rank
        reach = list(self.in_reach)
        for card in cards:
            if card not in reach:
                return self._out_of_reach(card)
            reach.remove(card)
            if card.rank is not rank:
                return say("refusal.one_rank")
        if len(cards) > 1 and not self.hand and not self.rules.face_up_sets:
            return say("refusal.one_at_a_time")
        allowed = self._allowed_ranks()
        if rank in allowed:
            return None
        top = rank_to_beat(self.rules, self.pile)
        if top is None:
            return say("refusal.open_lowest", card=some(min(allowed)))
        # The pile's demand would seem to allow a card that goes on anything but a lower one.
        barred = self.rules.power(rank).plays is Plays.NOT_ON_LOWER
        key = "refusal.cannot_go" if barred else "refusal.cannot_go_play"
        return sentence(
            say(key, card=some(rank), top=some(top), need=demand(self.rules, self.pile))
        )

    def _out_of_reach(self, card: Card) -> str:
        if card in self.in_reach:
            return say("refusal.too_many", card=card_name(card))
        if any(card in slot for slot in self.up):
            return say("refusal.hand_first")
        return say("refusal.not_held", card=card_name(card))

    def _why_not_pick_up(self, up_card: Card | None) -> str | None:
        if not self.pile:
            return say("refusal.no_pile")
        if not self.in_reach:
            return say("refusal.turn_blind")
        if self.playable and not self.rules.pick_up_by_choice:
            return say("refusal.must_play")
        if not self.must_take_face_up:
            return None if up_card is None else say("refusal.pile_only")
        if up_card is None:
            return say("refusal.choose_face_up")
        if up_card not in self.in_reach:
            return say("refusal.not_face_up", card=card_name(up_card))
        return None

    def _why_not_blind(self, slot: int) -> str | None:
        if self.in_reach:
            return say("refusal.blind_last")
        if not (0 <= slot < len(self.down) and self.down[slot]):
            return say("refusal.no_such_slot", slot=slot)
        return None

    def _why_not_chance(self) -> str | None:
        if not self.rules.chance_card:
            return say("refusal.no_chance_rule")
        if not self.stock:
            return say("refusal.no_stock")
        if self.playable:
            return say("refusal.chance_when_stuck")
        return None
