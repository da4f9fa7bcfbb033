"""A question or a piece of news, over the scene beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._scene import Scene
from .._widgets import Button, Kind, TextField, Widget, columns

_WIDTH = 640
_PADDING = 32


class Answer(NamedTuple):
    name: str
    label: str
    action: Callable[[], object] | None = None
    kind: Kind = Kind.PLAIN


def draw_sheet(canvas: Canvas, rect: FRect, veil: float | None = 0.45) -> None:
    if veil is not None:
        canvas.veil(veil)
    canvas.box(rect, theme.SHEET, 22, theme.HAIRLINE, 1.5)


class Dialog(Scene):
    """Any answer closes it first. The last answer has the keyboard to begin with."""

    overlay = True
    _field_room = 0.0

    def __init__(self, app: App, heading: str, text: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(app)
        self.heading, self.text = heading, text
        self._answers = answers or [Answer("ok", say("common.ok"), kind=Kind.MAIN)]
        self.controls.focus = self._answers[-1].name

    @property
    def _words(self) -> FRect:
        width = _WIDTH - 2 * _PADDING
        height = self.app.canvas.height_of(self.text, width, theme.BODY, 380)
        return FRect(0, 0, width, height).move_to(center=self.screen.center).move(0, -40)

    @property
    def _foot(self) -> FRect:
        words = self._words
        return FRect(words.x, words.bottom + 26 + self._field_room, words.width, 48)

    def widgets(self) -> list[Widget]:
        cells = columns(self._foot, max(2, len(self._answers)))[-len(self._answers) :]
        return [
            Button(answer.name, cell, answer.label, partial(self.answer, answer), answer.kind)
            for answer, cell in zip(self._answers, cells, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        words = self._words
        heading = FRect(words.x, words.y - 60, words.width, 48)
        draw_sheet(canvas, heading.union(self._foot).inflate(2 * _PADDING, 2 * _PADDING - 8))
        canvas.text(self.heading, heading, theme.HEADING)
        canvas.paragraph(self.text, words, theme.BODY, theme.SOFT)

    def answer(self, answer: Answer) -> None:
        self.back()
        if answer.action is not None:
            answer.action()


class Ask(Dialog):
    """Asks for a line of text. `accept` returns what is wrong with it, or None once it is done."""

    _field_room = 84

    def __init__(
        self,
        app: App,
        heading: str,
        text: str,
        confirm: str,
        accept: Callable[[str], str | None],
        *,
        initial: str = "",
        limit: int = 40,
    ) -> None:
        super().__init__(app, heading, text, [cancel(), Answer("ok", confirm, kind=Kind.MAIN)])
        self.problem = ""
        self._accept = accept
        self._field = TextField(
            "text", initial, limit=limit, change=self._edited, submit=self._submit
        )
        self.controls.focus = "text"

    @property
    def _field_rect(self) -> FRect:
        return FRect(self._words.x, self._words.bottom + 16, self._words.width, 48)

    def widgets(self) -> list[Widget]:
        return [self._field.place(self._field_rect), *super().widgets()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.problem, self._field_rect.move(0, 54), theme.SMALL, theme.SALMON)

    def answer(self, answer: Answer) -> None:
        self._submit() if answer.name == "ok" else self.back()

    def _edited(self, text: str) -> None:
        self.problem = ""

    def _submit(self) -> None:
        self.problem = self._accept(self._field.text) or ""
        if not self.problem:
            self.back()


def cancel() -> Answer:
    return Answer("cancel", say("common.cancel"))


def confirm_quit(app: App) -> None:
    def stop() -> None:
        app.running = False

    heading = say("quit.heading")
    if not (isinstance(app.scene, Dialog) and app.scene.heading == heading):
        answers = [
            Answer("quit", say("quit.anyway"), stop, Kind.DANGER),
            Answer("stay", say("quit.stay"), kind=Kind.MAIN),
        ]
        app.open_scene(Dialog(app, heading, say("quit.text"), answers))
