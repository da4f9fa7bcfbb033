"""From a view, by way of beats and spots, to sprites."""

from .company import REACTIONS
from .effects import Confetti
from .furniture import draw_chip
from .geometry import Geometry, card_rect
from .notes import Note, Tips, power_note, set_up_note
from .prompt import Prompt, Tone, prompt_for
from .signs import draw_name
from .slam import draw_race_ring
from .spots import PILE, STOCK, Area, Pose, Zone, row_of
from .sprite import HOVERED, PLAIN, PLAYABLE, SELECTED, Emphasis, Sprite
from .table_display import TableDisplay
