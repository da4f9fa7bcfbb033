"""Which actions are open to one seat, and the reason when one is not.

`decide` and a View both ask here, so the screen and the bots cannot disagree with the referee.
"""

from typing import NamedTuple

from ._actions import Action, Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap
from ._cards import Card, Cards, Rank
from ._pile import fitting_ranks, rank_to_beat
from ._rules import Plays, Rules
from ._table import Phase, Slots
from ._words import card_name, demand, some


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
            return "The round is over."
        if not (self.hand or any(self.up) or any(self.down)):
            return "You are already out."
        if isinstance(action, Concede):
            return None
        if isinstance(action, (Swap, Stack, Ready)):
            return self._why_not_set_up(action)
        if self.phase is Phase.SETUP:
            return "Play starts when everyone is ready."
        if self.turn != self.seat:
            return "It is not your turn."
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
            return "Set-up is over."
        if self.ready:
            return "You have already said you are ready."
        if isinstance(action, Ready):
            return None
        if action.hand_card not in self.hand:
            return f"You do not have {card_name(action.hand_card)} in your hand."
        if not any(action.up_card in slot for slot in self.up):
            return f"You do not have {card_name(action.up_card)} face up."
        if isinstance(action, Swap):
            if not self.rules.swapping:
                return "These rules have no swapping."
            if (action.up_card,) not in self.up:
                return "Stacked cards can no longer be swapped."
        elif not self.rules.stack_doubles:
            return "These rules have no stacking."
        elif action.hand_card.rank is not action.up_card.rank:
            return "Only cards of the same rank can be stacked."
        elif not self.stock:
            return "Stacking needs a card in the stock to replace it."
        return None

    def _why_not_play(self, cards: Cards) -> str | None:
        if not cards:
            return "Choose a card to play."
        rank = cards[0].rank
        reach = list(self.in_reach)
        for card in cards:
            if card not in reach:
                return self._out_of_reach(card)
            reach.remove(card)
            if card.rank is not rank:
                return "Cards played together must be of one rank."
        if len(cards) > 1 and not self.hand and not self.rules.face_up_sets:
            return "Face-up cards are played one at a time."
        allowed = self._allowed_ranks()
        if rank in allowed:
            return None
        top = rank_to_beat(self.rules, self.pile)
        if top is None:
            return f"You must open with your lowest card, {some(min(allowed))}."
        refused = f"{some(rank)} cannot go on {some(top)}"
        if self.rules.power(rank).plays is not Plays.NOT_ON_LOWER:
            refused += f": play {demand(self.rules, self.pile)}"
        return f"{refused[0].upper()}{refused[1:]}."

    def _out_of_reach(self, card: Card) -> str:
        if card in self.in_reach:
            return f"You do not have {card_name(card)} that many times."
        if any(card in slot for slot in self.up):
            return "Empty your hand before you play your face-up cards."
        return f"You do not have {card_name(card)} to play."

    def _why_not_pick_up(self, up_card: Card | None) -> str | None:
        if not self.pile:
            return "There is no pile to pick up."
        if not self.in_reach:
            return "Turn over one of your face-down cards instead."
        if self.playable and not self.rules.pick_up_by_choice:
            return "You have a card that fits, so you must play."
        if not self.must_take_face_up:
            return None if up_card is None else "You pick up the pile only, with no face-up card."
        if up_card is None:
            return "Choose a face-up card to pick up with the pile."
        if up_card not in self.in_reach:
            return f"You do not have {card_name(up_card)} face up."
        return None

    def _why_not_blind(self, slot: int) -> str | None:
        if self.in_reach:
            return "Face-down cards come last, after your hand and your face-up cards."
        if not (0 <= slot < len(self.down) and self.down[slot]):
            return f"There is no face-down card in slot {slot}."
        return None

    def _why_not_chance(self) -> str | None:
        if not self.rules.chance_card:
            return "These rules have no chance card."
        if not self.stock:
            return "The stock is empty, so there is no chance card."
        if self.playable:
            return "The chance card is only for when nothing of yours fits."
        return None
