"""Clicking and dragging cards."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from shithead.engine import Phase
from shithead.text import say, words

from ...toolkit.input import NOWHERE, Press
from ...toolkit.theme import Point
from ..display import PILE, STOCK, Area, Pose, Sprite, Zone, row_of
from .selection import Selection, rank_of

_DRAG_STARTS = 6
_SLIP = 24
"""A card that is let go within this many units of where it was taken has only been tapped."""
_MOST_TILT = 10
_FAN = 30


@dataclass
class Grip:
    lead: Sprite
    zone: Zone
    sprites: list[Sprite]
    """All that move together, bottom-most first."""
    began: Point
    offset: Point
    """The distance from the pointer to the middle of `lead`."""
    whole_rank: bool
    double: bool
    """A double click plays on release, so that a click followed at once by a drag is a drag."""
    dragging: bool = False
    strayed: bool = False
    tilt: float = 0.0


class Pointer:
    def __init__(self, selection: Selection, look_through_pile: Callable[[], None]) -> None:
        self.at = NOWHERE
        self.grip: Grip | None = None
        self.clicking = False
        """Whether letting go of the button would still count as a click."""
        self._selection, self._display = selection, selection.display
        self._look_through_pile = look_through_pile
        self._clicked: Sprite | None = None

    @property
    def dragging(self) -> bool:
        return self.grip is not None and self.grip.dragging

    def hovered(self) -> Sprite | None:
        return None if self.grip or self.at == NOWHERE else self._display.cards.under(self.at)

    def tabs(self) -> list[tuple[FRect, list[Sprite]]]:
        """A handle over each run of equal cards that could be played, which takes them all."""
        view, selection = self._display.view, self._selection
        if view.turn != view.seat or not self._display.shown.settled or selection.choosing_face_up:
            return []
        playable, tabs = selection.layable, []
        for sprite in {rank_of(each): each for each in selection.in_reach()}.values():
            if rank_of(sprite) in playable and len(run := selection.whole_rank(sprite)) > 1:
                beside = [each for each in run if each.spot.zone.area is sprite.spot.zone.area]
                top = min(each.spot.pose.y - each.emphasis.lift for each in beside)
                x = (beside[0].spot.pose.x + sprite.spot.pose.x) / 2 - 42
                x = x if view.hand else sprite.spot.pose.x
                tabs.append(
                    (
                        FRect(0, 0, 44, 36).move_to(
                            center=(x, top - 0.7 * sprite.spot.pose.width - 8)
                        ),
                        run,
                    )
                )
        return tabs

    def press(self, event: Press) -> None:
        # What the player aimed at is what was on screen, so look before hurrying.
        self.at, self.clicking = event.at, True
        run = next((run for rect, run in self.tabs() if rect.collidepoint(event.at)), None)
        sprite = run[-1] if run else self._display.cards.under(event.at)
        self._display.hurry()
        sprite = sprite and self._within_reach(sprite)
        clicked, self._clicked = self._clicked, None
        if sprite is None:
            on_pile = self._display.table.pile_zone.collidepoint(event.at)
            if not (on_pile and self._play_selected()):
                self._selection.clear()
        # Once a click has acted, the rest of its burst must not fall on the card that slid up.
        elif event.clicks == 1 or clicked is not None:
            double = event.clicks > 1 and clicked is sprite and not run
            self._grab(sprite, event, bool(run), double)

    def move(self, at: Point) -> None:
        sideways, self.at = at[0] - self.at[0], at
        if (grip := self.grip) is None:
            return
        if not grip.dragging and math.dist(at, grip.began) >= _DRAG_STARTS:
            grip.dragging = True
            for sprite in grip.sprites:
                sprite.held, sprite.delay = True, 0.0
        grip.strayed |= math.dist(at, grip.began) >= _SLIP
        grip.tilt = max(-_MOST_TILT, min(_MOST_TILT, grip.tilt + sideways * 0.12))

    def release(self, at: Point) -> None:
        self.move(at)
        self.update(0, still=False)
        if (grip := self.grip) is None:
            return
        target = self.target()
        self.let_go()
        if grip.strayed:
            self._drop(grip, target)
        elif grip.lead.spot.zone != PILE:
            self._click(grip)
        elif not self._play_selected():
            self._look_through_pile()

    def _play_selected(self) -> bool:
        """A click on a card and then on the pile plays it."""
        if chosen := self._display.view.phase is Phase.PLAY and list(self._selection.selected):
            self._selection.play(chosen)
        return bool(chosen)

    def cancel_click(self) -> None:
        """Take the press as no click. A card that shows its face can still be chosen or dragged."""
        self.clicking = False
        if self.grip is not None and self.grip.zone.area not in (Area.HAND, Area.UP):
            self.let_go()

    def let_go(self) -> None:
        """Whatever is held springs back to its place, unless an action now sends it elsewhere."""
        if self.grip is not None and self.grip.dragging:
            for sprite in self.grip.sprites:
                sprite.held, sprite.travelling = False, True
            self._display.resting = False
        self.grip = None

    def update(self, seconds: float, *, still: bool) -> bool:
        """Keep the held cards under the pointer. Returns whether they are still settling."""
        if self.grip is not None and self.grip.lead.spot.zone != self.grip.zone:
            self.let_go()  # An opponent has drawn it, picked it up or burned it.
        grip = self.grip
        if grip is None or not grip.dragging:
            return False
        grip.tilt *= 0 if still else math.exp(-7 * seconds)
        x, y = self.at[0] + grip.offset[0], self.at[1] + grip.offset[1]
        pull, settling = 1 if still else 1 - math.exp(-24 * seconds), abs(grip.tilt) > 0.2
        for index, sprite in enumerate(grip.sprites):
            from_lead = max(-3, index - grip.sprites.index(grip.lead))
            pose, goal = sprite.pose, (x + from_lead * _FAN, y)
            if sprite is not grip.lead and math.dist(pose[:2], goal) > 0.5:
                settling = True
                goal = (pose.x + (goal[0] - pose.x) * pull, pose.y + (goal[1] - pose.y) * pull)
            sprite.place(Pose(*goal, sprite.spot.pose.width, round(grip.tilt)))
        return settling

    def target(self) -> tuple[FRect, Sprite | None] | None:
        """Where the held cards would land: of the targets they overlap, the one overlapped most."""
        if self.grip is None or not self.grip.dragging:
            return None
        held = self.grip.lead.rect.unionall([sprite.rect for sprite in self.grip.sprites])

        def overlap(target: tuple[FRect, Sprite | None]) -> float:
            shared = target[0].clip(held)
            return shared.width * shared.height

        return max(filter(overlap, self._targets(self.grip.lead)), key=overlap, default=None)

    def refusal(self) -> str | None:
        """Why the held cards would be sent back, if they were dropped where they are."""
        if self.grip is None or (target := self.target()) is None:
            return None
        if (onto := target[1]) is None:
            return self._selection.refusal(self.grip.sprites)
        reason = self._display.view.why_not(self._selection.meeting(self.grip.lead, onto))
        return None if reason is None else words(reason)

    def _targets(self, lead: Sprite) -> list[tuple[FRect, Sprite | None]]:
        view, table, own = self._display.view, self._display.table, self._selection.own
        area, row = lead.spot.zone.area, row_of(self._display.shown, view.seat, table)
        if view.phase is Phase.SETUP:
            if area is Area.HAND:
                others = self._selection.others_to_stack_on()
                return [
                    *((row.rect(up.spot.zone.slot), up) for up in reversed(own(Area.UP))),
                    *((up.rect, up) for up in others if rank_of(up) is rank_of(lead)),
                ]
            swaps = area is Area.UP and self._selection.is_own(lead)
            return [(held.rect, held) for held in own(Area.HAND) if swaps]
        if area is Area.PILE:
            return [(table.hand, None)]
        return [(table.pile_zone, None)]

    def _within_reach(self, sprite: Sprite) -> Sprite | None:
        """A heap is taken by its top card, and a slot by what lies on it."""
        zone, cards = sprite.spot.zone, self._display.cards
        if self._display.view.phase is Phase.OVER:
            return None
        if zone in (PILE, STOCK):
            return cards.in_zone(zone)[-1]
        if not self._selection.seated:
            return None
        if not self._selection.is_own(sprite):
            reach = self._selection.in_reach()
            return next((each for each in reach if each.spot.zone == zone), None)
        above = cards.in_zone(zone._replace(area=Area.UP)) if zone.area is Area.DOWN else []
        return above[-1] if above else sprite

    def _grab(self, sprite: Sprite, event: Press, by_tab: bool, double: bool) -> None:
        whole_rank, selection = by_tab or event.secondary or event.shift, self._selection
        if sprite.spot.zone == PILE:
            sprites = [each for each in self._display.cards.in_zone(PILE) if not each.hidden]
        elif whole_rank and not (by_tab and sprite in selection.selected):
            sprites = selection.whole_rank(sprite)
        else:
            sprites = selection.with_selected(sprite)
        offset = (sprite.pose.x - event.at[0], sprite.pose.y - event.at[1])
        self.grip = Grip(sprite, sprite.spot.zone, sprites, event.at, offset, whole_rank, double)

    def _click(self, grip: Grip) -> None:
        selection, in_play = self._selection, self._display.view.phase is Phase.PLAY
        if grip.double and in_play:
            selection.play(grip.sprites)
            return
        if grip.whole_rank and len(selection.whole_rank(grip.lead)) > 1:
            selection.select_one_fewer(grip.lead)
        else:
            selection.tap(grip.lead)
        if grip.lead.spot.zone == grip.zone and grip.zone.area in (Area.HAND, Area.UP):
            self._clicked = grip.lead

    def _drop(self, grip: Grip, target: tuple[FRect, Sprite | None] | None) -> None:
        selection, area = self._selection, grip.lead.spot.zone.area
        on_own_side = self._display.table.own_side.colliderect(grip.lead.rect)
        onto = None if target is None else target[1]
        if area is Area.PILE:
            if on_own_side:
                selection.pick_up()
        elif onto is not None:
            selection.exchange(grip.lead, onto)
        elif target is not None:
            selection.play(grip.sprites)
        elif area is Area.STOCK and on_own_side:
            selection.explain(say("refusal.drawing"))
