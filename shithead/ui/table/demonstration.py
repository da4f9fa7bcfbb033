"""Show me: plays a plan's lines on a copy of the table, so that the real one is never touched."""

from functools import partial

from shithead.ai import Plan, move_as_cause, with_names
from shithead.engine import Action, View
from shithead.match import Match, play_line
from shithead.text import move_in_words, own_cards_aloud, pile_aloud, say

from ..services import Services
from ..toolkit import Canvas, Commands, Scene, Screen, theme
from ..toolkit.input import Input, Press
from ..toolkit.layout import Box, Layers
from ..toolkit.widgets import Button, Kind
from .bar import top_bar
from .display import Note, Prompt, TableDisplay, Tone
from .input import single_out
from .plans import light_named_cards, plan_note

_FIRST_LOOK, _BETWEEN_MOVES = 1.0, 0.8
"""Seconds for which the table lies still before the first move, and between moves."""
BETTER, WORSE = 0, 1


class DemonstrationScreen(Screen):
    """Plays the plan's line numbered `first`, and then offers the other line.

    It is given only a View, and the lines guess at every card that the View does not show.
    """

    has_bar, runs_on, first_focus = True, True, "next"

    def __init__(
        self, services: Services, match: Match, view: View, plan: Plan, first: int = BETTER
    ) -> None:
        self.navigator, self._view, self._plan = services.navigator, view, plan
        self.display = TableDisplay(
            match,
            services.navigator.canvas,
            services.settings,
            services.sounds,
            services.pictures,
            live=True,
            remembers=True,
        )
        self.display.covered = False
        self._unseen = [first] if plan.better == plan.worse else [first, 1 - first]
        self._show(first)
        self.display.cards.update(0, instant=True)

    @property
    def backdrop(self) -> str:
        return self.display.place

    @property
    def finished(self) -> bool:
        return self._cursor == self._line.cursor and self.display.caught_up

    def _show(self, which: int) -> None:
        self._which, self._line = which, play_line(self._view, self._plan.lines[which])
        self._unseen = [each for each in self._unseen if each != which]
        self._cursor, self._wait = 0, _FIRST_LOOK
        self.display.show(self._line, 0, self._view.seat)
        self.navigator.reader.announce(self._heading)

    @property
    def _move(self) -> Action | None:
        return self._plan.worse if self._which == WORSE else self._plan.better

    @property
    def _heading(self) -> str:
        return say("show.after", move=with_names(move_as_cause(self._move), self.display.names))

    def _step(self) -> None:
        if self._cursor < self._line.cursor:
            self.display.hurry()
            self.display.follow(self._cursor)
            self.navigator.reader.announce(" ".join(self.display.told(self._cursor)))
            self._cursor += 1
            self._wait = _BETWEEN_MOVES

    def update(self, seconds: float) -> bool:
        finished = self.finished
        if self.display.caught_up:
            self._wait -= seconds
            if self._wait <= 0:
                self._step()
        single_out(self.display, [])
        light_named_cards(self.display, self._plan if self._cursor == 0 else None)
        return self.display.update(seconds) or not finished

    def pointer(self, event: Input) -> None:
        if isinstance(event, Press):
            self._step()

    def commands(self) -> Commands:
        return {"sideways": lambda way: self._step()}

    def scene(self) -> Scene:
        view = self.display.view
        said = self._note().text, say("show.guessed"), own_cards_aloud(view), pile_aloud(view)
        return super().scene().saying(*said)._replace(title=say("show.me"))

    def layout(self) -> Box:
        table, other = self.display.table, 1 - self._which
        if self._unseen:
            label = say("show.other" if other == WORSE else "show.better")
            onward = Button("next", label, partial(self._show, other), Kind.MAIN)
            second = Button("done", say("show.done"), self.back, Kind.ON_FELT)
        else:
            onward = Button("next", say("show.done"), self.back, Kind.MAIN)
            second = Button("again", say("show.again"), self._start_again, Kind.ON_FELT)
        buttons = (
            (rect, button.sized(height=rect.height))
            for rect, button in zip(table.buttons, (onward, second), strict=True)
        )
        return Layers(*buttons, top_bar(table, (self._heading, say("show.guessed")), (), ()))

    def _start_again(self) -> None:
        if self._plan.better != self._plan.worse:
            self._unseen = [WORSE]
        self._show(BETTER)

    def _note(self) -> Note:
        note = plan_note(self._view, self._plan, self.display.names)
        return note._replace(accent=theme.SALMON) if self._which == WORSE else note

    def _prompt(self) -> Prompt:
        tone = Tone.REFUSED if self._which == WORSE else Tone.ADVICE
        if self.display.shown.told:
            return Prompt(" ".join(self.display.story(1)[0]), tone)
        return Prompt(say("hint.advice", move=move_in_words(self._move, self.display.names)), tone)

    def paint(self, canvas: Canvas) -> None:
        table, note = self.display.table, self._note()
        self.display.draw_table(canvas, note.panel(canvas, table.note))
        note.draw(canvas, table.note)

    def paint_over(self, canvas: Canvas) -> None:
        prompt = partial(self._prompt().draw, canvas, self.display.table.prompt)
        self.display.draw_air(canvas, prompt)
