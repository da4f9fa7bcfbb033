"""The chalkboard that a night is kept on, and the things that are chalked on it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from pygame import FRect

from shithead.match import NIGHT_RULES, Night, rules_with
from shithead.text import say

from ....art import Badge, badges_of, crown_shapes, index_of
from ....toolkit import Canvas, theme
from ....toolkit.labels import Label, Picture
from ....toolkit.layout import Box, Padded, Row
from ....toolkit.widgets import Look, Tile

WHITE: theme.Colour = (240, 240, 228)
GREY: theme.Colour = (184, 200, 190)
YELLOW: theme.Colour = (250, 222, 130)
PINK: theme.Colour = (255, 178, 168)

HEADLINE = theme.CHALK
HEADING = theme.CHALK._replace(size=23)
SMALL_HEADING = theme.CHALK._replace(size=18)

_WIDE_FRAME, _NARROW_FRAME = 14, 6
_SHADOW = 8


def board(child: Box) -> Padded:
    return Padded(child, _WIDE_FRAME + 24, _WIDE_FRAME + 14, partial(_paint_board, _WIDE_FRAME))


def small_board(child: Box) -> Padded:
    return Padded(child, _NARROW_FRAME + 7, _NARROW_FRAME + 3, partial(_paint_board, _NARROW_FRAME))


def _paint_board(frame: int, canvas: Canvas, rect: FRect) -> None:
    width, height = round(rect.width), round(rect.height)
    area = FRect(rect.x, rect.y, width, height + _SHADOW)
    canvas.artwork(("chalkboard", frame), _board_shapes(width, height, frame), area.size, area)


@lru_cache(maxsize=8)
def _board_shapes(width: int, height: int, frame: int) -> str:
    """A slate in a mitred wooden frame, with the ghosts of earlier nights wiped across it."""
    dice, right, bottom = Random(width), width - frame, height - frame

    def wipe() -> str:
        thick = dice.uniform(0.06, 0.2) * height
        margin = frame + thick
        x, y = dice.uniform(margin, right - thick), dice.uniform(margin, bottom - thick)
        to_x = min(right - thick, x + dice.uniform(0.1, 0.4) * width)
        to_y = dice.uniform(max(margin, y - thick), min(bottom - thick, y + thick))
        return (
            f'<path d="M{x:.0f} {y:.0f}Q{(x + to_x) / 2:.0f} {y - thick / 2:.0f} {to_x:.0f} '
            f'{to_y:.0f}" fill="none" stroke="#fff" stroke-opacity=".012" '
            f'stroke-width="{thick:.0f}" stroke-linecap="round"/>'
        )

    def streak(top: int) -> str:
        x, y = dice.uniform(frame, width * 0.7), top + dice.uniform(0.2, 0.8) * frame
        length = dice.uniform(0.08, 0.26) * width
        return f'<path d="M{x:.0f} {y:.1f}h{length:.0f}" stroke="#5e3a1a" stroke-opacity=".35"/>'

    grain = "".join(streak(top) for top in (0, bottom) for _ in range(frame))
    slate = f'x="{frame}" y="{frame}" width="{right - frame}" height="{bottom - frame}"'
    return (
        f'<rect y="{_SHADOW}" width="{width}" height="{height}" rx="8" opacity=".35"/>'
        f'<rect width="{width}" height="{height}" rx="5" fill="#b07c42"/>'
        f'<path d="M2 2L{frame} {frame}H{right}L{width - 2} 2Z" fill="#cf9c5c"/>'
        f'<path d="M2 {height - 2}L{frame} {bottom}H{right}L{width - 2} {height - 2}Z" '
        f'fill="#96642f"/>{grain}<rect {slate} fill="#24382f"/>'
        f"{''.join(wipe() for _ in range(26))}"
        f'<rect {slate} fill="none" stroke="#12201a" stroke-width="2.5"/>'
    )


def draw_outline(canvas: Canvas, rect: FRect, colour: theme.Colour, alpha: int = 255) -> None:
    """A box drawn by hand."""
    area = rect.inflate(8, 8)
    body = _outline_shapes(round(rect.width), round(rect.height), theme.hex_of(colour))
    canvas.vector(body, area.size, area, alpha)


@lru_cache(maxsize=32)
def _outline_shapes(width: int, height: int, ink: str) -> str:
    dice = Random(width * height)
    corners = [(4, 4), (width + 4, 4), (width + 4, height + 4), (4, height + 4)]

    def near(x: float, y: float) -> str:
        return f"{x + dice.uniform(-2, 2):.1f} {y + dice.uniform(-2, 2):.1f}"

    def once_round(paint: str) -> str:
        sides = zip(corners, [*corners[1:], corners[0]], strict=True)
        path = "".join(
            f"M{near(x, y)}Q{near((x + to_x) / 2, (y + to_y) / 2)} {near(to_x, to_y)}"
            for (x, y), (to_x, to_y) in sides
        )
        return f'<path d="{path}" fill="none" stroke="{ink}" stroke-linecap="round" {paint}/>'

    return once_round('stroke-width="2.4"') + once_round('stroke-width="1.2" opacity=".5"')


class ChalkTile(Tile):
    """One of a few things to choose from, in a chalked box."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.chosen or look.pointer:
            canvas.box(self.rect, theme.WASH, 4)
        if self.chosen:
            draw_outline(canvas, self.rect, YELLOW)
        else:
            draw_outline(canvas, self.rect, WHITE, 110)
        self._paint(canvas, self.rect)
        self._draw_tick(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        """The ring runs through the corner, so the tick is drawn again on top of it."""
        super().draw_focus(canvas)
        self._draw_tick(canvas)

    def _draw_tick(self, canvas: Canvas) -> None:
        if self.chosen:
            corner = FRect(0, 0, 26, 26).move_to(center=self.rect.move(-4, 4).topright)
            canvas.box(corner, YELLOW, 13)
            canvas.icon("yes", corner.center, 15, theme.INK)


def rule_name(rule: str) -> str:
    return say(f"night.rule.{rule}")


def rule_badge(rule: str) -> Badge:
    """One of the badges that the rule's cards wear, and one that is new to them if there is any."""
    rank = NIGHT_RULES[rule].rank
    before, after = (badges_of(rules_with(standing), rank) for standing in ((), (rule,)))
    return next((badge for badge in after if badge not in before), after[0])


def rule_chip(rule: str) -> Box:
    rank, badge = NIGHT_RULES[rule].rank, rule_badge(rule)

    def paint(canvas: Canvas, chip: FRect) -> None:
        canvas.box(chip, badge.colour, 10, theme.HAIRLINE, 1)
        canvas.icon(badge.icon, (chip.right - 12, chip.centery), 13, theme.TEXT)
        # The rule's name is beside it, so a screen reader need not hear the rank twice.
        with canvas.undescribed():
            corner = chip.move_to(width=26).move(2, 0)
            canvas.text(index_of(rank), corner, theme.TAG, align="centre")

    return Picture(paint).sized(46, 20)


def rule_line(rule: str, style: theme.Style = theme.BODY, ink: theme.Colour = WHITE) -> Box:
    return Row(rule_chip(rule), Label(rule_name(rule), style, ink).growing(), gap=8)


def rules_aloud(standing: Sequence[str]) -> str:
    if not standing:
        return say("night.no_rules")
    return say("night.rules_aloud", rules=[rule_name(rule) for rule in standing])


def crowns_aloud(night: Night) -> str:
    return say("night.crowns", count=night.crowns, of=night.most_crowns)


def crown_picture(size: float, *, taken: bool = True) -> Box:
    """A crown that has not been taken is only a chalk outline."""
    outline = (
        '<path d="M16 72L4 24L30 42L47 8L66 40L94 26L84 72Q50 64 16 72Z" fill="none" '
        f'stroke="{theme.hex_of(GREY)}" stroke-width="5" stroke-linejoin="round" opacity=".7"/>'
    )
    shapes = crown_shapes() if taken else outline
    return Picture(lambda canvas, cell: canvas.vector(shapes, (100, 80), cell)).sized(
        size, 0.8 * size
    )


def crown_row(night: Night, size: float) -> Box:
    crowns = (crown_picture(size, taken=n < night.crowns) for n in range(night.most_crowns))
    return Row(*crowns, gap=size / 8)
