"""A person's portrait, which changes to the next face when it is pressed."""

from pygame import FRect

from .. import _theme as theme
from .._app import App
from .._art.people import ANIMALS, Portrait, animal_of
from .._canvas import Canvas
from .._widgets import Tile


def face_button(app: App, seat: int, rect: FRect) -> Tile:
    face = animal_of(seat, app.settings)

    def paint(canvas: Canvas, cell: FRect) -> None:
        Portrait(face, theme.SEAT_COLOURS[seat]).draw(canvas, cell.center, cell.width)
        knob = FRect(cell.right - 14, cell.bottom - 16, 18, 18)
        canvas.box(knob, theme.GOLD, 9, theme.SHEET, 1.5)
        canvas.icon("right", knob.center, 10, theme.INK)

    def change() -> None:
        app.settings.faces[seat] = ANIMALS[(ANIMALS.index(face) + 1) % len(ANIMALS)]
        app.settings_changed()

    tile = Tile(f"face {seat}", rect, paint, change)
    tile.radius = rect.width / 2
    return tile
