"""From gestures and commands to actions."""

from .cursor import Cursor
from .emphasis import draw_handles, draw_landing, draw_refusal, emphasise, single_out
from .pointer import Pointer
from .selection import Selection, rank_of, touched_by, used_by
