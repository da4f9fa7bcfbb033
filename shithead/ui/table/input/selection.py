"""Choosing cards, and what that choice means. The pointer and the keyboard both work through it."""

from collections.abc import Callable, Sequence

from shithead.engine import (
    Action,
    Add,
    Blind,
    Card,
    Cards,
    Chance,
    Phase,
    PickUp,
    Play,
    Rank,
    Snap,
    Stack,
    Swap,
    View,
)
from shithead.text import say, words

from ..display import PILE, STOCK, Area, Sprite, TableDisplay, Zone


def cards_of(sprites: Sequence[Sprite]) -> Cards:
    return tuple(sprite.spot.card for sprite in sprites if sprite.spot.card is not None)


def rank_of(sprite: Sprite) -> Rank | None:
    return None if sprite.spot.card is None else sprite.spot.card.rank


def used_by(display: TableDisplay, action: Action) -> list[Sprite]:
    """The hand and face-up cards that a legal action of the viewer's names."""
    named: list[tuple[Area, Card]] = []
    owner = action.owner if isinstance(action, Stack) else display.view.seat
    match action:
        case Play() | Add() | Snap():
            in_hand = len(display.view.hand)
            named = [(Area.HAND if n < in_hand else Area.UP, c) for n, c in enumerate(action.cards)]
        case Swap() | Stack():
            named = [(Area.HAND, action.hand_card), (Area.UP, action.up_card)]
        case PickUp():
            named = [(Area.UP, card) for card in action.taken]
    used: list[Sprite] = []
    for area, card in named:
        there = display.cards.of_seat(owner if area is Area.UP else display.view.seat, area)
        used.append(next(s for s in there if s.spot.card == card and s not in used))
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
        in_race: Callable[[], bool],
    ) -> None:
        self.display = display
        self.explain = explain
        self.choosing_face_up = False
        """A pick-up is waiting for the face-up card that goes with it."""
        self.suggested: list[Sprite] = []
        """The cards that a lesson wants played."""
        self.hinted: Action | None = None
        self._attempt, self._in_race = attempt, in_race
        self._selected: list[Sprite] = []
        self._layable: tuple[View | None, frozenset[Rank]] = None, frozenset()

    @property
    def view(self) -> View:
        return self.display.view

    @property
    def seated(self) -> bool:
        """False while the hand is hidden from the room."""
        return not self.display.covered

    @property
    def in_race(self) -> bool:
        """Whether the viewer can add or snap, and has not let the chance go."""
        return self.seated and self._in_race()

    @property
    def selected(self) -> list[Sprite]:
        if self._selected:
            reach = self.in_reach()
            self._selected = [sprite for sprite in self._selected if sprite in reach]
        return self._selected

    @property
    def layable(self) -> frozenset[Rank]:
        """The ranks that can be laid, whether or not they fit. They are cached for every frame."""
        if (view := self.view) is not self._layable[0]:
            moves = (each for each in view.legal_actions() if isinstance(each, Play | Add | Snap))
            self._layable = view, frozenset(move.cards[0].rank for move in moves)
        return self._layable[1]

    def clear(self) -> None:
        self._selected, self.choosing_face_up, self.hinted = [], False, None

    def own(self, area: Area) -> list[Sprite]:
        return self.display.cards.of_seat(self.view.seat, area)

    def in_reach(self) -> list[Sprite]:
        """The cards that the viewer can choose now, from left to right."""
        view = self.view
        if not self.seated:
            return []
        if view.phase is Phase.SETUP:
            own = self.own(Area.HAND) + self.own(Area.UP)
            return [] if view.own.ready else own + self.others_to_stack_on()
        if view.phase is Phase.OVER:
            return []
        return self.joining() + self.own(Area.HAND) or self.own(Area.UP) or self.own(Area.DOWN)

    def others_to_stack_on(self) -> list[Sprite]:
        """The top card of each of the other players' slots that a hand card could be stacked on."""
        view = self.view
        if not (view.rules.stack_on_others and view.phase is Phase.SETUP and view.stock):
            return []
        held = {card.rank for card in view.hand}
        tops = {
            sprite.spot.zone: sprite
            for sprite in self.display.cards.sprites
            if sprite.spot.zone.area is Area.UP and not self.is_own(sprite)
        }
        matching = (sprite for sprite in tops.values() if rank_of(sprite) in held)
        return sorted(matching, key=lambda sprite: sprite.spot.pose.x)

    def is_own(self, sprite: Sprite) -> bool:
        return sprite.spot.zone.seat == self.view.seat

    def joining(self) -> list[Sprite]:
        """The face-up cards that could go with the whole hand."""
        view = self.view
        if not (view.rules.hand_with_face_up and view.hand and view.to_move):
            return []
        plays = ((up, Play(view.seat, view.hand + cards_of([up]))) for up in self.own(Area.UP))
        return [up for up, play in plays if view.is_legal(play)]

    def race_move(self) -> Add | Snap | None:
        """The most cards that could be thrown on or snapped."""
        moves = self.view.choices().optional() if self.in_race else []
        return max(moves, key=lambda move: len(move.cards), default=None)

    def racing(self) -> list[Sprite]:
        return used_by(self.display, move) if (move := self.race_move()) else []

    def laying(self, sprites: Sequence[Sprite]) -> Play | Add | Snap:
        """What sending these to the pile means: a legal move, or else the one most likely meant."""
        view = self.view
        cards = cards_of(sorted(sprites, key=lambda sprite: sprite.spot.zone.area))
        play, snap = Play(view.seat, cards), Snap(view.seat, cards)
        moves: tuple[Play | Add | Snap, ...] = (play, Add(view.seat, cards), snap)
        if legal := next((move for move in moves if view.is_legal(move)), None):
            return legal
        short = (reason := view.why_not(snap)) and reason.code == "refusal.snap_short"
        return snap if short and not view.to_move else play

    def _why_not(self, sprites: Sequence[Sprite]) -> str | None:
        view, areas = self.view, [sprite.spot.zone.area for sprite in sprites]
        if Area.UP in areas and areas.count(Area.HAND) < len(view.hand) and view.to_move:
            # With two decks its twin may be in the hand, and the engine would play that one.
            return say("refusal.hand_first")
        reason = view.why_not(self.laying(sprites))
        return None if reason is None else words(reason)

    def refusal(self, sprites: Sequence[Sprite]) -> str | None:
        """Why the pile would not take these cards, or for the pile's own, why they must stay."""
        view, (area, _, slot) = self.view, sprites[0].spot.zone
        if area in (Area.HAND, Area.UP):
            # A face-up card that is being chosen goes with the pile, and need not fit.
            return None if self.choosing_face_up else self._why_not(sprites)
        if area is Area.STOCK:
            reason = view.why_not(Chance(view.seat))
            if reason and reason.code in ("refusal.no_chance_rule", "refusal.not_started"):
                return say("refusal.drawing")
        elif area is Area.DOWN:
            reason = view.why_not(Blind(view.seat, slot))
        else:
            taken = view.in_reach[0] if view.must_take_face_up else None
            reason = view.why_not(PickUp(view.seat, taken))
        return None if reason is None else words(reason)

    def whole_rank(self, sprite: Sprite) -> list[Sprite]:
        """This card, and those that could be played together with it."""
        view, reach = self.view, self.in_reach()
        if not view.choices().lays_sets or sprite not in reach or rank_of(sprite) is None:
            return [sprite]
        return [other for other in reach if rank_of(other) is rank_of(sprite)]

    def with_selected(self, sprite: Sprite) -> list[Sprite]:
        """This card and the chosen ones like it, or its whole set if a race or the rules ask."""
        run = self.whole_rank(sprite)
        if sprite not in self.selected and not self.view.to_move and sprite in self.racing():
            return self.racing()
        chosen = [each for each in run if each is sprite or each in self.selected]
        return run if self._why_not(chosen) and not self._why_not(run) else chosen

    def drop_misfits(self) -> None:
        """A card chosen on another's turn may not fit when the player's own comes."""
        view = self.view
        if self.selected and not view.must_take_face_up and self._why_not(self.selected):
            self._selected = []

    def select(self, sprites: list[Sprite]) -> None:
        """Choose just these, or say why they cannot be played."""
        view = self.view
        reason = self._why_not(sprites) if sprites else None
        waiting = not view.to_move and all(sprite in self.in_reach() for sprite in sprites)
        if reason is None or waiting or (view.must_take_face_up and view.to_move):
            self._selected = sprites
        else:
            self.explain(reason)

    def select_one_fewer(self, sprite: Sprite) -> None:
        """Choose the whole rank, then one fewer each time, so that nobody must aim at a sliver."""
        run = self.whole_rank(sprite)
        chosen = [each for each in run if each in self.selected]
        fewer = run[len(run) - len(chosen) + 1 :] if chosen else run
        all_or_none = chosen and self._why_not(fewer) and not self._why_not(run)
        self.select([] if all_or_none else fewer)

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
        elif not self.view.to_move and sprite in self.racing():
            self.play(self.with_selected(sprite))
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
            if reason := self.refusal(sprites):
                self.explain(reason)
            else:
                self._attempt(Chance(view.seat), ())
        elif area is Area.DOWN:
            self._attempt(Blind(view.seat, slot), ())
        elif self.choosing_face_up:
            self.pick_up(sprites[0].spot.card)
        elif view.to_move and (reason := self._why_not(sprites)):
            self.explain(reason)
        else:
            self._attempt(self.laying(sprites), sprites)

    def pick_up(self, up_card: Card | None = None) -> None:
        view, taken = self.view, list[Card]()
        if view.must_take_face_up:
            offered = cards_of(self.selected) or view.in_reach
            if up_card is None and len({card.rank for card in offered}) == 1:
                up_card = offered[0]
            if up_card is None and view.is_legal(PickUp(view.seat, offered[0])):
                self.choosing_face_up = True
                return
            # Equal cards all come where they may, unless fewer have been chosen.
            equal = [card for card in offered if up_card and card.rank is up_card.rank]
            taken = equal if equal and view.rules.pick_up_takes_set else [up_card or offered[0]]
        self._attempt(PickUp(view.seat, taken[0] if taken else None, (*taken[1:],)), ())

    def exchange(self, one: Sprite, other: Sprite) -> None:
        """A hand card meets a face-up card, in either order: they stack if they can, or swap."""
        self._attempt(self.meeting(one, other), ())

    def meeting(self, one: Sprite, other: Sprite) -> Stack | Swap:
        pair = [one, other] if one.spot.zone.area is Area.HAND else [other, one]
        held, up = cards_of(pair)
        stack = Stack(self.view.seat, held, up, pair[1].spot.zone.seat)
        if stack.other is not None or self.view.is_legal(stack):
            return stack
        return Swap(self.view.seat, held, up)
