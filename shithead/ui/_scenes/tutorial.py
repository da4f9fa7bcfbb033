"""A first round, on the real table and engine, in which the player does each thing once."""

from pygame import FRect

from shithead._assets import ASSETS
from shithead._wording import say
from shithead.ai._thinker import Question
from shithead.engine import Action, Blind, Chance, PickUp, Play, Ready
from shithead.match import Match, Round
from shithead.storage import load_match

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._table.bar import Tool
from .._table.handling import used_by
from .._table.layout import PILE, STOCK, Area, Zone
from .._table.notes import Note
from .._table.prompt import Prompt, Tone
from .._table.sitting import Sitting
from .._table.sprite import Sprite
from .._widgets import Button, Kind, Widget
from .dialog import Answer, Dialog
from .starting import deal_new_match, players_for
from .table import Table

_FROM_THE_START = {
    1: "swap",
    2: "ready",
    3: "open",
    5: "beat",
    7: "set",
    9: "two",
    11: "ten",
    12: "again",
    14: "four",
    15: "anything",
    17: "chance",
    19: "pick_up",
}
_FROM_THE_END = (
    "face_up",
    "face_up_more",
    "face_up_last",
    "blind",
    "blind_more",
    "forbidden",
    "recover",
    "finish",
)
"""For the player's last turns. The stretch between the two lists is skipped."""

_BUTTONS: dict[type, str] = {Ready: "ready", Play: "play", Chance: "chance", PickUp: "pick_up"}


class _Script:
    """A Thinker that reads the opponent's moves from the tutorial's match file."""

    def __init__(self, actions: tuple[Action, ...], played: Round) -> None:
        self.actions, self._played = actions, played

    def ask(self, question: Question) -> None:
        pass

    def answer(self) -> Action:
        return self.actions[self._played.cursor]

    def forget(self) -> None:
        pass

    def close(self) -> None:
        pass


class Tutorial(Table):
    def __init__(self, app: App) -> None:
        recorded = load_match(ASSETS / "tutorial.shithead")
        you = players_for(app.settings)[0]
        match = Match([you, *recorded.players[1:]], Round(recorded.round.deal))
        self._script = _Script(recorded.round.actions, match.round)
        turns = [n for n, action in enumerate(self._script.actions) if action.seat == 0]
        last_turns = turns[-len(_FROM_THE_END) :]
        self._lessons = _FROM_THE_START | dict(zip(last_turns, _FROM_THE_END, strict=True))
        self._resume_at = last_turns[0]
        self._note: Note | None = None
        self._task = ""
        self._taught_at: int | None = None
        super().__init__(app, Sitting(match, self._script, lambda _: None), deal=True)
        self.play.tips.wanted = False

    @property
    def expected(self) -> Action | None:
        """The move that the lesson in hand asks for."""
        return self._script.answer() if self.play.match.round.cursor in self._lessons else None

    @property
    def _skipping(self) -> bool:
        between_the_lists = max(_FROM_THE_START) < self.play.match.round.cursor < self._resume_at
        return between_the_lists and self.play.view.to_move

    def allow(self, action: Action) -> bool:
        if self._skipping:
            self.play.explain(say("tutorial.skip_first"))
        elif (expected := self.expected) is None or self._taught_at != self.play.match.round.cursor:
            pass  # A click that hurries the table along must not skip a lesson unread.
        elif action == expected or _same_cards(action, expected):
            return True
        else:
            self.play.handling.clear()
            self.play.explain(say("tutorial.not_yet", task=self._task[0].lower() + self._task[1:]))
        return False

    def update(self, seconds: float) -> bool:
        play = self.play
        play.handling.beckoning = self._beckoning() if play.stage.caught_up else []
        if play.stage.caught_up and play.view.to_move and (self.expected or self._skipping):
            self._taught_at = play.match.round.cursor
            name = self._lessons.get(self._taught_at, "skip")
            heading, *text, self._task = say(f"lesson.{name}").splitlines()
            self._note = Note(heading, "\n".join(text))
        return super().update(seconds)

    def _beckoning(self) -> list[Sprite]:
        cards = self.play.stage.cards
        match expected := self.expected:
            case Chance():
                return cards.in_zone(STOCK)[-1:]
            case PickUp():
                return cards.in_zone(PILE)[-1:]
            case Blind():
                return cards.in_zone(Zone(Area.DOWN, expected.seat, expected.slot))
        return [] if expected is None else used_by(self.play.stage, expected)

    def move_buttons(self) -> list[Widget]:
        if not (self._skipping and self.play.stage.caught_up):
            return self._lesson_button()
        rect = self.play.stage.table.buttons[0]
        return [Button("ahead", rect, say("tutorial.ahead"), self._skip_ahead, Kind.MAIN)]

    def _lesson_button(self) -> list[Widget]:
        """Only the one for the move in hand, so that no other tempts."""
        wanted = _BUTTONS.get(type(self.expected))
        buttons = [b for b in super().move_buttons() if isinstance(b, Button) and b.name == wanted]
        for button in buttons:
            button.kind = Kind.MAIN if button.enabled else button.kind
        return [*buttons]

    def _skip_ahead(self) -> None:
        played = self.play.match.round
        played.extend(self._script.actions[played.cursor : self._resume_at])
        self.play.sitting.stop_thinking()
        self.play.resync()

    def round_over(self) -> None:
        app = self.app
        app.go_home()
        answers = [
            Answer("home", say("result.home")),
            Answer("play", say("tutorial.play"), lambda: deal_new_match(app), Kind.MAIN),
        ]
        app.open_scene(Dialog(app, say("tutorial.done"), say("tutorial.done_text"), answers))

    def menu(self) -> None:
        answers = [
            Answer("leave", say("tool.leave"), self.app.go_home),
            Answer("stay", say("tutorial.stay"), kind=Kind.MAIN),
        ]
        self.app.open_scene(
            Dialog(self.app, say("tutorial.leave"), say("tutorial.leave_text"), answers)
        )

    def shortcut(self, name: str) -> None:
        if name not in ("arrange", "hint", "save", "undo", "redo"):
            super().shortcut(name)

    def tools(self) -> list[Tool]:
        return [Tool("leave", None, self.app.go_home, width=160)]

    def title(self) -> tuple[str, str]:
        done = sum(cursor <= self.play.match.round.cursor for cursor in self._lessons)
        return say("rules.tutorial"), say(
            "tutorial.step", number=max(1, done), of=len(self._lessons)
        )

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if prompt.tone is not Tone.YOUR_TURN:
            return prompt
        return prompt._replace(text=self._task if self.play.stage.caught_up else "")

    def paint_note(self, canvas: Canvas) -> None:
        if self._note is not None:
            room = self.play.stage.table.note
            self._note.draw(canvas, FRect(room.x, room.bottom - 480, room.width, 390), theme.BODY)


def _same_cards(one: Action, other: Action) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and set(one.cards) == set(other.cards)
