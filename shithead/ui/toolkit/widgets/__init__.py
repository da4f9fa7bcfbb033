"""A small set of widgets that rescale and work without a pointer."""

from .button import Button, Kind, Tile
from .chart import Chart, percent
from .controls import Controls
from .options import Choice, Slider, Stepper, Switch
from .scrolling import Block, ListBox, Reader
from .text_field import TextField
from .widget import Look, Widget
