"""A small set of widgets that rescale and work from the keyboard."""

from .base import Look, Widget, columns
from .button import Button, Kind, Tile
from .controls import Controls
from .options import Choice, Slider, Stepper, Switch
from .scrolling import Reader, Rows
from .text_field import TextField

__all__ = [
    "Button",
    "Choice",
    "Controls",
    "Kind",
    "Look",
    "Reader",
    "Rows",
    "Slider",
    "Stepper",
    "Switch",
    "TextField",
    "Tile",
    "Widget",
    "columns",
]
