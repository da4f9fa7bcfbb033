"""Shows which cards can go, which are chosen, and where the held ones would land."""

from pygame import FRect

from shithead.engine import Chance, Phase, PickUp, Stack
from shithead.text import say

from ...art import Tint
from ...toolkit import Canvas, theme
from ..display import (
    HOVERED,
    PILE,
    PLAIN,
    PLAYABLE,
    SELECTED,
    STOCK,
    Area,
    Emphasis,
    Sprite,
    TableDisplay,
    draw_chip,
)
from .cursor import Cursor
from .pointer import Pointer
from .selection import Selection, rank_of


def emphasise(selection: Selection, pointer: Pointer, cursor: Cursor) -> None:
    display, view = selection.display, selection.view
    my_turn = (
        selection.seated and view.turn == view.seat and display.shown.settled and not view.declaring
    )
    playable, selected = selection.layable if my_turn else (), selection.selected
    racing, joining = selection.racing(), selection.joining()
    pointed_at = (pointer.hovered(), cursor.card)
    looks: dict[Sprite, Emphasis] = {}
    for sprite in selection.in_reach():
        need_not_fit = sprite.spot.card is None or selection.choosing_face_up
        hover = HOVERED if sprite in pointed_at else 0
        if sprite in selected:
            lift = SELECTED if sprite.spot.zone.area is Area.HAND else PLAYABLE + HOVERED
            looks[sprite] = Emphasis(lift, Tint.LIT)
        elif not selection.is_own(sprite):
            looks[sprite] = Emphasis(hover, Tint.LIT)
        elif sprite in racing:
            looks[sprite] = Emphasis(PLAYABLE + HOVERED, Tint.LIT)
        elif sprite in joining:
            looks[sprite] = Emphasis(PLAYABLE, Tint.LIT)
        elif my_turn and not need_not_fit and rank_of(sprite) not in playable:
            looks[sprite] = Emphasis(tint=Tint.DIMMED)
        else:
            inviting = my_turn and need_not_fit and not selection.suggested
            lift = PLAYABLE + hover if my_turn else hover
            looks[sprite] = Emphasis(lift, Tint.LIT if inviting else Tint.NONE)
    if isinstance(selection.following_hint, PickUp):
        looks.update(dict.fromkeys(display.cards.in_zone(PILE)[-1:], Emphasis(tint=Tint.LIT)))
    elif (
        my_turn and not (selection.suggested or view.playable) and view.is_legal(Chance(view.seat))
    ):
        looks[display.cards.in_zone(STOCK)[-1]] = Emphasis(HOVERED, Tint.LIT)
    if not selected or view.phase is Phase.SETUP:
        for sprite in selection.suggested:
            looks[sprite] = Emphasis(max(PLAYABLE, looks.get(sprite, PLAIN).lift), Tint.LIT)
    if (card := cursor.card) is not None:
        looks[card] = looks.get(card, PLAIN)._replace(pointed_at=True)
    for sprite in display.cards.sprites:
        sprite.emphasis = looks.get(sprite, PLAIN)


def single_out(display: TableDisplay, sprites: list[Sprite]) -> None:
    """Lift and light these cards and no others, on a table that is only watched."""
    for sprite in display.cards.sprites:
        sprite.emphasis = Emphasis(HOVERED, Tint.LIT) if sprite in sprites else PLAIN


def draw_landing(canvas: Canvas, pointer: Pointer) -> None:
    """Outline where the held cards would land. Draw this before the cards."""
    if (target := pointer.target()) is not None:
        rect = target[0] if target[1] is None else target[0].inflate(16, 16)
        if pointer.refusal() is None:
            canvas.halo(rect, theme.faded(theme.TEXT, 46))
            canvas.box(rect, theme.CLEAR, 18, theme.GOLD_LIT, 4)
        else:
            canvas.box(rect, theme.faded(theme.RED, 110), 18, theme.SALMON, 4)


def draw_refusal(canvas: Canvas, pointer: Pointer) -> None:
    """Draw a cross over the held card, so that a refusal does not rest on colour alone."""
    if pointer.grip:
        disc = FRect(0, 0, 46, 46).move_to(
            center=pointer.grip.sprites[-1].rect.move(-10, 10).topright
        )
        canvas.box(disc, theme.RED, 23, theme.PAPER, 3)
        canvas.icon("no", disc.center, 24, theme.TEXT)


def draw_handles(canvas: Canvas, selection: Selection, pointer: Pointer) -> None:
    """Draw the tabs that take a whole run, or the word for a swap. Draw this after the cards."""
    if not pointer.dragging:
        for rect, run in pointer.tabs():
            chosen = sum(sprite in selection.selected for sprite in run)
            count = f"{chosen}/{len(run)}" if 0 < chosen < len(run) else f"×{len(run)}"
            draw_chip(canvas, rect.center, count, lit=chosen > 0 or rect.collidepoint(pointer.at))
    elif (
        pointer.grip
        and (target := pointer.target())
        and (onto := target[1])
        and not pointer.refusal()
    ):
        word = (
            "move.stacks"
            if isinstance(selection.meeting(pointer.grip.lead, onto), Stack)
            else "move.swaps"
        )
        top = min(target[0].top, pointer.grip.lead.rect.top)
        draw_chip(canvas, (target[0].centerx, top - 22), say(word), lit=True)
