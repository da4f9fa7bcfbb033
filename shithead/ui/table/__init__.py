"""The card table: where cards lie, how they move, and how they are handled."""

from .bar import tool, top_bar
from .buttons import LAYING_BUTTONS, Offer, main_offer, move_buttons, offers_at
from .declaring import answer_buttons, answer_commands, answers_due, name_of
from .demonstration import DemonstrationScreen
from .display import (
    PLAYABLE,
    REACTIONS,
    Area,
    Confetti,
    Note,
    Prompt,
    Sprite,
    TableDisplay,
    Tone,
    card_rect,
    draw_name,
    draw_race_ring,
    power_note,
    prompt_for,
    set_up_note,
)
from .input import (
    draw_handles,
    draw_landing,
    draw_refusal,
    emphasise,
    rank_of,
    single_out,
    touched_by,
    used_by,
)
from .live import LiveTable
from .plans import NumbersDialog, few_unseen, light_named_cards, plan_note
from .presenter import Goals, Lesson, Presenter
