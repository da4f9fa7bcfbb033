"""Choosing cards, and what that choice means. The pointer and the keyboard both work through it."""

from collections.abc import Callable, Sequence

from shithead.engine import (
    Action,
    Blind,
    Card,
    Cards,
    Chance,
    Phase,
    PickUp,
    Play,
    Rank,
    Stack,
    Swap,
    View,
)
from shithead.engine.internal import choices_of, is_legal, refusal
from shithead.text import say

from ..display import PILE, STOCK, Area, Sprite, TableDisplay, Zone


def cards_of(sprites: Sequence[Sprite]) -> Cards:
    return tuple(sprite.spot.card for sprite in sprites if sprite.spot.card is not None)


def rank_of(sprite: Sprite) -> Rank | None:
    return None if sprite.spot.card is None else sprite.spot.card.rank


def used_by(display: TableDisplay, action: Action) -> list[Sprite]:
    """The viewer's hand and face-up cards that a legal action names."""
    named: list[tuple[Area, Card]] = []
    match action:
        case Play():
            named = [(Area.HAND if display.view.hand else Area.UP, card) for card in action.cards]
        case Swap() | Stack():
            named = [(Area.HAND, action.hand_card), (Area.UP, action.up_card)]
        case PickUp() if action.up_card is not None:
            named = [(Area.UP, action.up_card)]
    used: list[Sprite] = []
    for area, card in named:
        own = display.cards.of_seat(display.view.seat, area)
        used.append(next(s for s in own if s.spot.card == card and s not in used))
    return used


def touched_by(display: TableDisplay, action: Action) -> list[Sprite]:
    """The cards to take hold of for a legal action."""
    match action:
        case Chance():
            return display.cards.in_zone(STOCK)[-1:]
        case PickUp():
            return display.cards.in_zone(PILE)[-1:]
        case Blind():
            return display.cards.in_zone(Zone(Area.DOWN, action.seat, action.slot))
    return used_by(display, action)


class Selection:
    """`attempt` is given the action and the sprites it moves. `explain` is given a refusal."""

    def __init__(
        self,
        display: TableDisplay,
        attempt: Callable[[Action, Sequence[Sprite]], None],
        explain: Callable[[str], None],
    ) -> None:
        self.display = display
        self.explain = explain
        self.choosing_face_up = False
        """A pick-up is waiting for the face-up card that goes with it."""
        self.beckoning: list[Sprite] = []
        """The cards that a lesson wants played."""
        self.hinted: Action | None = None
        self._attempt = attempt
        self._selected: list[Sprite] = []

    @property
    def view(self) -> View:
        return self.display.view

    @property
    def selected(self) -> list[Sprite]:
        if self._selected:
            reach = self.in_reach()
            self._selected = [sprite for sprite in self._selected if sprite in reach]
        return self._selected

    def clear(self) -> None:
        self._selected, self.choosing_face_up, self.hinted = [], False, None

    def own(self, area: Area) -> list[Sprite]:
        return self.display.cards.of_seat(self.view.seat, area)

    def in_reach(self) -> list[Sprite]:
        """The viewer's cards that can be chosen now, from left to right."""
        view = self.view
        if view.phase is Phase.SETUP:
            return [] if view.own.ready else self.own(Area.HAND) + self.own(Area.UP)
        if view.phase is Phase.OVER:
            return []
        return self.own(Area.HAND) or self.own(Area.UP) or self.own(Area.DOWN)

    def whole_rank(self, sprite: Sprite) -> list[Sprite]:
        """This card, and those that could be played together with it."""
        view, reach = self.view, self.in_reach()
        if not choices_of(view).lays_sets or sprite not in reach or rank_of(sprite) is None:
            return [sprite]
        return [other for other in reach if rank_of(other) is rank_of(sprite)]

    def with_selected(self, sprite: Sprite) -> list[Sprite]:
        return [s for s in self.whole_rank(sprite) if s is sprite or s in self.selected]

    def select(self, sprites: list[Sprite]) -> None:
        """Choose just these, or say why they cannot be played."""
        view = self.view
        reason = view.why_not(Play(view.seat, cards_of(sprites))) if sprites else None
        waiting = not choices_of(view).may_act and all(
            sprite in self.in_reach() for sprite in sprites
        )
        if reason is None or waiting or (view.must_take_face_up and view.to_move):
            self._selected = sprites
        else:
            self.explain(reason)

    def select_one_fewer(self, sprite: Sprite) -> None:
        """All of its rank at first, then one fewer each time: no need to aim at a sliver."""
        run = self.whole_rank(sprite)
        chosen = [each for each in run if each in self.selected]
        self.select(run[len(run) - len(chosen) + 1 :] if chosen else run)

    def point_out(self, action: Action) -> None:
        """Select the cards for an action, as a hint does."""
        self.clear()
        self._selected, self.hinted = used_by(self.display, action), action

    @property
    def following_hint(self) -> Action | None:
        """The hinted action, unless the player has since chosen other cards."""
        hinted = self.hinted
        return hinted if hinted and self.selected == used_by(self.display, hinted) else None

    def tap(self, sprite: Sprite) -> None:
        """Select the card, or act at once where there is nothing to choose."""
        area = sprite.spot.zone.area
        if area in (Area.STOCK, Area.DOWN) or self.choosing_face_up:
            self.play([sprite])
        elif sprite in self.selected:
            self._selected.remove(sprite)
        elif self.view.phase is not Phase.SETUP:
            self.select(self.with_selected(sprite))
        elif other := next((s for s in self.selected if s.spot.zone.area is not area), None):
            self.exchange(sprite, other)
        else:
            self._selected = [sprite]

    def play(self, sprites: Sequence[Sprite]) -> None:
        """Send these to the pile: cards, the top of the stock, or a face-down card."""
        view, (area, _, slot) = self.view, sprites[0].spot.zone
        if area is Area.STOCK:
            reason = refusal(view, Chance(view.seat))
            if reason and reason.code in ("refusal.no_chance_rule", "refusal.not_started"):
                self.explain(say("refusal.drawing"))
            else:
                self._attempt(Chance(view.seat), ())
        elif area is Area.DOWN:
            self._attempt(Blind(view.seat, slot), ())
        elif self.choosing_face_up:
            self.pick_up(sprites[0].spot.card)
        elif area is Area.UP and view.hand and view.to_move:
            # With two decks its twin may be in the hand, and the engine would play that one.
            self.explain(say("refusal.hand_first"))
        else:
            self._attempt(Play(view.seat, cards_of(sprites)), sprites)

    def pick_up(self, up_card: Card | None = None) -> None:
        view = self.view
        if view.must_take_face_up:
            offered = cards_of(self.selected) or view.in_reach
            if up_card is None and len({card.rank for card in offered}) == 1:
                up_card = offered[0]
            if up_card is None and is_legal(view, PickUp(view.seat, offered[0])):
                self.choosing_face_up = True
                return
        self._attempt(PickUp(view.seat, up_card if view.must_take_face_up else None), ())

    def exchange(self, one: Sprite, other: Sprite) -> None:
        """A hand card meets a face-up card, in either order: they stack if they can, or swap."""
        self._attempt(self.meeting(one, other), ())

    def meeting(self, one: Sprite, other: Sprite) -> Stack | Swap:
        held, up = cards_of([one, other] if one.spot.zone.area is Area.HAND else [other, one])
        stack = Stack(self.view.seat, held, up)
        return stack if is_legal(self.view, stack) else Swap(self.view.seat, held, up)
