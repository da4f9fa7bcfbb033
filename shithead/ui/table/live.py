"""Live play, less the drawing: joins the session, the display and the player's hands."""

import math
from collections.abc import Sequence
from functools import partial

from shithead.ai.internal import reason
from shithead.engine import Action, Phase, Play, View
from shithead.engine.internal import preview
from shithead.match import Match
from shithead.match.internal import Lesson, Session
from shithead.storage.internal import Settings
from shithead.text import move_in_words, say

from ..toolkit import Answer, Dialog, Navigator, Sounds
from ..toolkit.widgets import Kind
from .display import PILE, Prompt, Sprite, TableDisplay, Tips, Tone
from .input import Cursor, Pointer, Selection, touched_by

_PACES = {"relaxed": (1.1, 0.85), "steady": (0.5, 1.0), "brisk": (0.15, 1.6)}
"""An opponent's pause before moving, in seconds, and the speed of the beats."""
_MESSAGE_SECONDS = 3.5


class LiveTable:
    def __init__(
        self,
        session: Session,
        display: TableDisplay,
        settings: Settings,
        sounds: Sounds,
        navigator: Navigator,
    ) -> None:
        self.session, self.display = session, display
        self.selection = Selection(display, self.attempt, self.explain)
        self.pointer = Pointer(self.selection, self.look_through_pile)
        self.cursor = Cursor(self.selection)
        self.tips = Tips(settings, wanted=session.mode.helps)
        self.message: Prompt | None = None
        self.lesson: Lesson | None = None
        """The last one that the player has been shown."""
        self.just_played = False
        """Whether the match got here by a move, and not by loading, undo or redo."""
        self._settings, self._sounds, self._navigator = settings, sounds, navigator
        self._message_left = self._waited = 0.0
        self._tipped_at: int | None = None
        to_move = self.match.person_to_move()
        self.resync(next(iter(self.match.people), 0) if to_move is None else to_move)

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def seat(self) -> int:
        return self.display.view.seat

    @property
    def view(self) -> View:
        """The true view, which the display may still be catching up with."""
        return self.match.round.view(self.seat)

    @property
    def watching(self) -> bool:
        """Whether every person is out, or there never was one."""
        return set(self.match.people) <= set(self.display.view.out)

    def attempt(self, action: Action, sprites: Sequence[Sprite] = ()) -> None:
        self.display.hurry()
        view, mode = self.view, self.session.mode
        if self.seat not in self.match.people:
            self.explain(say("refusal.not_yours"))
        elif (refused := view.why_not(action)) is not None:
            self.explain(refused)
        elif mode.lesson() != self.lesson:
            pass  # A click that hurries the table along must not skip a lesson unread.
        elif (objection := mode.objection(action)) is not None:
            self.selection.clear()
            self.explain(objection)
        elif isinstance(action, Play) and _avoidably_fails(view, action):
            self._warn_of_finish(action)
        else:
            self.commit(action, sprites)

    def commit(self, action: Action, sprites: Sequence[Sprite] = ()) -> None:
        """Carry out a person's legal action. `sprites` are the very cards they laid."""
        self.display.hurry()
        self._let_go()
        self.display.cards.send(sprites, PILE)
        self._act(action)

    def explain(self, why: str) -> None:
        self._sounds.play("no")
        self._tell(why, Tone.REFUSED)

    def undo(self) -> None:
        if self.session.undo():
            self._say_counted_apart()
            self.resync()

    def redo(self) -> None:
        if self.session.redo():
            self.resync()

    def arrange(self) -> None:
        self.display.hurry()
        self._let_go()
        if self.watching or not self.view.to_move or self.view.phase is not Phase.SETUP:
            return
        if self.session.arranging(self.seat) is None:
            self._tell(say("prompt.well_arranged"), Tone.ADVICE)
        while (action := self.session.arranging(self.seat)) is not None:
            self._act(action)

    def ask_for_hint(self) -> None:
        self.display.hurry()
        if self.view.to_move and not self.watching and not self.session.hint_wanted:
            self.session.want_hint(self.seat)
            self._say_counted_apart()
            self._tell(say("prompt.thinking"), Tone.ADVICE, math.inf)

    def look_through_pile(self) -> None:
        if self.display.view.pile:
            self._navigator.go("pile", view=self.display.view, pack=self.display.pack)

    def skip_to_result(self) -> None:
        self.session.skip_to_result()
        self.resync()
        self.just_played = True

    def skip_ahead(self) -> None:
        self.session.skip_ahead()
        self.resync()

    def resync(self, seat: int | None = None) -> None:
        """Drop the drag and the queue, and show the match as it now stands."""
        self._let_go()
        self._waited, self.just_played = 0.0, False
        played = self.match.round
        self.display.show(played, played.cursor, self.seat if seat is None else seat)
        self.display.forget_undone()

    def update(self, seconds: float) -> bool:
        display = self.display
        pause, display.speed = _PACES[self._settings.pace]
        before = self.message, self.match.round.cursor, self.lesson
        self._message_left -= seconds
        if self._message_left <= 0:
            self.message = None
        if (hint := self.session.hint()) is not None:
            display.hurry()
            self.selection.point_out(hint)
            advice = say("hint.advice", move=move_in_words(hint), reason=reason(self.view, hint))
            self._tell(advice, Tone.ADVICE, math.inf)
        self._waited = self._waited + seconds if display.caught_up else 0.0
        # In set-up nobody waits for anybody, so there the bots' moves simply queue up.
        due = self._waited >= pause or (self.view.phase is Phase.SETUP and not display.dealing)
        if (move := self.session.bot_move()) is not None and due:
            if self.view.phase is Phase.PLAY:
                self.message = None  # "It is not your turn" may be about to stop being true.
            self.selection.hinted = None
            self._act(move)
        self._teach()
        return before != (self.message, self.match.round.cursor, self.lesson)

    def _act(self, action: Action) -> None:
        self.session.act(action)
        self._waited, self.just_played = 0.0, True
        if self.match is not self.display.match:
            self._navigator.flash(say("table.log_full"))
            self.display.match = self.match
            self.resync()
        else:
            # Nobody is waiting on a bot's card, so saving and moving it get a frame each.
            at_once = action.seat in self.match.people
            self.display.follow(self.match.round.cursor - 1, at_once=at_once)

    def _tell(self, text: str, tone: Tone, seconds: float = _MESSAGE_SECONDS) -> None:
        self.message, self._message_left = Prompt(text, tone), seconds

    def _let_go(self) -> None:
        self.pointer.let_go()
        self.selection.clear()
        self.cursor.forget_place()
        self.message = self.tips.current = None

    def _warn_of_finish(self, play: Play) -> None:
        anyway = Answer("anyway", say("finish.anyway"), partial(self.commit, play), Kind.DANGER)
        keep = Answer("keep", say("finish.keep"), kind=Kind.MAIN)
        text = say("finish.text", rank=play.cards[0].rank, count=len(play.cards))
        self._navigator.open(Dialog(say("finish.heading"), text, anyway, keep))

    def _say_counted_apart(self) -> None:
        if self.session.mode.counts and self.tips.is_new("apart"):
            self._navigator.flash(say("note.apart"))

    def _teach(self) -> None:
        display, cursor = self.display, self.match.round.cursor
        lesson = self.session.mode.lesson() if display.caught_up else None
        self.lesson = lesson or self.lesson
        wanted = lesson and lesson.action
        self.selection.beckoning = touched_by(display, wanted) if wanted else []
        if display.caught_up and display.view.turn == self.seat and self._tipped_at != cursor:
            self._tipped_at = cursor
            self.cursor.forget_place()
            if not self.watching:
                self.tips.offer(display.view)


def _avoidably_fails(view: View, play: Play) -> bool:
    return preview(view, play).fails and not all(
        map(view.is_forbidden_finish, view.legal_actions())
    )
