"""The line in the middle of the table: whose turn it is, and what must be beaten."""

from enum import Enum
from typing import NamedTuple

from pygame import FRect

from shithead.engine import Phase
from shithead.text import needs_unseen, say, their_turn, your_turn

from ...toolkit import Canvas, theme
from .spots import STOCK
from .table_display import TableDisplay


class Tone(Enum):
    """Each value is the prompt's fill and the colour of its text."""

    WAITING = (theme.SHEET, theme.TEXT)
    YOUR_TURN = (theme.SHEET, theme.GOLD_LIT)
    RACE = (theme.ORANGE, theme.TEXT)
    REFUSED = (theme.RED, theme.TEXT)
    ADVICE = (theme.BLUE, theme.TEXT)


class Prompt(NamedTuple):
    text: str
    tone: Tone = Tone.WAITING
    icon: str | None = None

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if not self.text:
            return
        fill, ink = self.tone.value
        style = theme.LARGE if self.tone in (Tone.YOUR_TURN, Tone.RACE) else theme.LABEL
        width = min(room.width - 44, canvas.width_of(self.text, style) + 2)
        height = canvas.height_of(self.text, width, style, 48)
        words = FRect(0, 0, width, height).move_to(center=room.center)
        # The box is squarer than a button and never gold, so that nobody tries to press it.
        edge = theme.GOLD if self.tone is Tone.YOUR_TURN else None
        box = words.inflate(44, max(8, room.height - height))
        canvas.box(box, fill, 10, edge, 2)
        if self.icon:
            canvas.icon(self.icon, (box.right + 22, box.centery), 24, theme.GOLD_LIT)
        canvas.paragraph(self.text, words, style, ink, "centre")


def prompt_for(display: TableDisplay, watching: bool) -> Prompt:
    view, names, light = display.view, display.names, display.shown.spotlight
    watching = watching or display.covered
    if display.dealing:
        return Prompt(say("prompt.dealing"))
    if light is not None and light.fits is not None:
        return Prompt(say("prompt.fits" if light.fits else "prompt.no_good"))
    if light is not None:
        kind = "chance" if light.source == STOCK else "last" if light.last_card else "blind"
        return Prompt(say(f"prompt.turning_{kind}", needs=needs_unseen(view, light.last_card)))
    if view.phase is Phase.SETUP:
        mine = view.to_move and not watching
        return (
            Prompt(your_turn(view), Tone.YOUR_TURN) if mine else Prompt(say("prompt.others_set_up"))
        )
    if not display.shown.settled or view.turn is None:
        return Prompt(display.story(1)[0][0 if view.turn is not None else -1])
    if view.to_move and not watching:
        return Prompt(your_turn(view), Tone.YOUR_TURN)
    return Prompt(their_turn(view, names[view.turn]))
