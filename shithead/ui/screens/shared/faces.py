"""A person's portrait, which changes to the next face when it is pressed."""

from pygame import FRect

from shithead._message import Message
from shithead.storage import Settings
from shithead.text import say

from ...art import ANIMALS, SEAT_COLOURS, Portrait, animal_of
from ...toolkit import Canvas, theme
from ...toolkit.widgets import Tile


def face_button(settings: Settings, seat: int) -> Tile:
    face = animal_of(seat, settings)

    def paint(canvas: Canvas, cell: FRect) -> None:
        Portrait(face, SEAT_COLOURS[seat]).draw(canvas, cell.center, cell.width)
        knob = FRect(cell.right - 14, cell.bottom - 16, 18, 18)
        canvas.box(knob, theme.GOLD, 9, theme.SHEET, 1.5)
        canvas.icon("right", knob.center, 10, theme.INK)

    def change() -> None:
        settings.faces[seat] = ANIMALS[(ANIMALS.index(face) + 1) % len(ANIMALS)]

    tile = Tile(
        f"face {seat}", paint, change, note=say("aloud.face", animal=Message(f"animal.{face}"))
    ).sized(44, 44)
    tile.rounded = True
    return tile
