"""A question or a piece of news, over the screen beneath."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from shithead.text import say

from . import theme
from .labels import Label, Paragraph, aside, sheet
from .layout import Box, Centred, Column, even_row, space
from .screen import Screen
from .widgets import Button, Kind, TextField


class Answer(NamedTuple):
    name: str
    label: str
    action: Callable[[], object] = lambda: None
    kind: Kind = Kind.PLAIN


def cancel() -> Answer:
    return Answer("cancel", say("common.cancel"))


class Dialog(Screen):
    """Any answer closes it first. The last answer has the keyboard to begin with.

    `escape` is the answer that going back gives, if it is to give one.
    """

    overlay, veil = True, 0.45

    def __init__(
        self, heading: str, text: str, *answers: Answer, escape: Answer | None = None
    ) -> None:
        self.heading, self.text, self._escape = heading, text, escape
        self._answers = answers or (Answer("ok", say("common.ok"), kind=Kind.MAIN),)
        self.first_focus = self._answers[-1].name

    def middle(self) -> Box | None:
        return None

    def layout(self) -> Box:
        buttons = [Button(a.name, a.label, partial(self.answer, a), a.kind) for a in self._answers]
        body = Column(
            Label(self.heading, theme.HEADING),
            Paragraph(self.text, colour=theme.SOFT),
            self.middle(),
            space(2),
            even_row(None if buttons[1:] else Box(), *buttons),
        )
        return Centred(sheet(Column(body, Box().sized(576), gap=0)))

    def back(self) -> None:
        if self._escape:
            self.answer(self._escape)
        else:
            super().back()

    def answer(self, answer: Answer) -> None:
        super().back()
        answer.action()


class Ask(Dialog):
    """Asks for a line of text. `accept` returns what is wrong with it, or None once it is done."""

    def __init__(
        self,
        heading: str,
        text: str,
        confirm: str,
        accept: Callable[[str], str | None],
        *,
        initial: str = "",
        limit: int = 40,
    ) -> None:
        super().__init__(heading, text, cancel(), Answer("ok", confirm, kind=Kind.MAIN))
        self.problem, self.first_focus = "", "text"
        self._accept = accept
        self._field = TextField(
            "text", initial, limit=limit, change=self._edited, submit=self._submit
        )

    def middle(self) -> Box:
        return Column(self._field, aside(self.problem, theme.SALMON), gap=6)

    def answer(self, answer: Answer) -> None:
        if answer.name == "ok":
            self._submit()
        else:
            self.back()

    def _edited(self, text: str) -> None:
        self.problem = ""

    def _submit(self) -> None:
        self.problem = self._accept(self._field.text) or ""
        if not self.problem:
            self.back()
