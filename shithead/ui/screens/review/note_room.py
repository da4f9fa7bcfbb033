"""Finds room for the review's note, whose column is short at a table of many players."""

from pygame import FRect

from ...table import Note, TableDisplay
from ...toolkit import Canvas

_CLEAR_OF_STOCK, _CLEAR_OF_PLATE = 54, 6


def room_for(note: Note, canvas: Canvas, display: TableDisplay) -> FRect:
    """A long note widens as far as the stock, then rises to the plates, then widens to the pile."""
    table = display.table
    usual = table.note
    wide = usual.move_to(width=table.stock[0] - _CLEAR_OF_STOCK - usual.left)
    plates = (table.plates[seat] for seat in table.chairs)
    above = (plate.bottom for plate in plates if plate.left < table.pile_zone.left)
    top = max(above, default=table.bar.bottom) + _CLEAR_OF_PLATE
    tall = FRect(wide.left, top, wide.width, wide.bottom - top)
    for room in (usual, wide, tall):
        if note.panel(canvas, room).height <= room.height + 1:
            return room
    return tall.move_to(width=table.pile_zone.left - tall.left)
