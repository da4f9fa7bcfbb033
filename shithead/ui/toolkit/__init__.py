"""Window, canvas, widgets, layout, commands and screens. It knows nothing of cards."""

from . import clipboard, svg, theme
from .boxes import halo, rounded_box
from .cache import SurfaceCache
from .canvas import Canvas
from .commands import EVERYWHERE, TYPING, Binding, Commands, Keymap, for_this_keyboard
from .desktop import on_steam_deck, show_folder
from .dialog import Answer, Ask, Dialog, cancel
from .easing import ease
from .error_box import show_error_box
from .file_dialog import FileDialog, FileRequest, has_file_dialogs
from .fonts import font_for, forget_fonts
from .letters import LETTERS, LettersScreen
from .pacing import Pacer
from .pad_names import button_name
from .page import Page
from .placement import SMALLEST, Placement
from .screen import Navigator, Screen
from .sound import Sounds
from .spoken import Item, Scene, Text
from .svg import placed, render, shapes
from .window import NoDisplayError, Window, start_video
