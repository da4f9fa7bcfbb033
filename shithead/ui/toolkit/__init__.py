"""Window, canvas, widgets, layout, commands and screens. It knows nothing of cards."""

from . import clipboard, svg, theme
from .boxes import halo, rounded_box
from .cache import SurfaceCache
from .canvas import Canvas
from .commands import EVERYWHERE, TYPING, Binding, Commands, Keymap
from .desktop import show_folder
from .dialog import Answer, Ask, Dialog, cancel
from .easing import ease
from .fonts import font_for, forget_fonts
from .input import NOWHERE, Cancel, Dropped, Input, Key, Move, Press, Quit, Release
from .labels import Label, Paragraph, Picture, aside, caption, panel, progress, sheet, two_lines
from .layout import Box, Centred, Column, Layers, Padded, Row, even_row, space
from .page import Page
from .screen import Navigator, Screen
from .sound import Sounds
from .svg import placed, render, shapes
from .theme import MIN_HEIGHT, Colour, Point, Style, hex_of
from .widgets.button import Button, Kind, Tile
from .widgets.chart import Chart, percent
from .widgets.options import Choice, Slider, Stepper, Switch
from .widgets.scrolling import Block, ListBox, Reader
from .widgets.text_field import TextField
from .widgets.widget import Look, Widget
from .window import SMALLEST, NoDisplayError, Window, start_video
