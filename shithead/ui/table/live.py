"""Joins the session, the display and the player's input. It draws nothing itself."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from shithead.ai import Advice
from shithead.engine import Action, Add, Phase, Play, Snap, View
from shithead.match import Match, Mode, Session
from shithead.text import say, words

from ..toolkit import Answer, Dialog
from ..toolkit.widgets import Kind
from .coaching import Hint, tutors_question
from .display import PILE, Prompt, Sprite, TableDisplay, Tips, Tone
from .input import Cursor, Pointer, Selection, touched_by
from .presenter import Lesson, Presenter
from .tempo import Tempo

_MESSAGE_SECONDS, _BRIEF_MESSAGE_SECONDS = 3.5, 1.2
_A_SHORT_LAP = 3
"""With no more players than this, there is too little waiting to mention hurrying."""


class LiveTable:
    def __init__(self, presenter: Presenter[Mode], look_through_pile: Callable[[], None]) -> None:
        services, mode = presenter.services, presenter.mode
        settings, sounds, navigator = services.settings, services.sounds, services.navigator
        session = Session(mode, services.thinker, services.coach, services.autosave)
        display = TableDisplay(
            mode.match,
            navigator.canvas,
            settings,
            sounds,
            services.pictures,
            live=True,
            remembers=mode.shows_known,
        )
        self.session, self.display, self.presenter = session, display, presenter
        self.tempo = Tempo(session, settings, navigator)
        self.selection = Selection(display, self.attempt, self.explain, self._in_race)
        self.pointer = Pointer(self.selection, look_through_pile)
        self.cursor = Cursor(self.selection)
        self._warned_in: object = None
        self.tips = Tips(settings, lambda: self.by_keys, wanted=session.mode.helps)
        self.message: Prompt | None = None
        self.messages_shown = 0
        self._hint: Hint | None = None
        self.lesson: Lesson | None = None
        """The last lesson that the player has been shown."""
        self.just_played = False
        """Whether the match got here by a move, and not by loading, undo or redo."""
        self._settings, self._sounds, self._navigator = settings, sounds, navigator
        self._message_left = 0.0
        self._racing = False
        self._tipped_at: int | None = None
        deciding = session.deciding()
        self.resync(next(iter(self.match.people), 0) if deciding is None else deciding)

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
    def by_keys(self) -> bool:
        """Whether instructions should be worded for someone who has no pointer."""
        return self.cursor.in_use or self._navigator.by_keyboard

    @property
    def watching(self) -> bool:
        """Whether every person is out with nothing left to declare, or there never was one."""
        state = self.match.round.state
        return set(self.match.people) <= set(self.display.view.out) - {state.turn}

    @property
    def racing(self) -> bool:
        """Whether the viewer, out of turn, or else the whole room, is being given a chance."""
        if self.session.race.asks_the_room:
            return self.display.covered and self.display.caught_up
        return self.selection.in_race and not self.view.to_move

    @property
    def race_left(self) -> float | None:
        """The share of its time that the race on show has left. None if there is no clock."""
        return self.tempo.race_left if self.racing else None

    @property
    def hint(self) -> Hint | None:
        """The hint, for as long as it is the message."""
        return self._hint if self.message else None

    @property
    def can_hint(self) -> bool:
        asked = self.display.view.to_move or self.selection.race_move() is not None
        return asked and self.selection.seated and not self.watching

    def slam(self) -> None:
        """Snap or throw on: the cards chosen, or else all that can go."""
        self.display.hurry()
        selection, race = self.selection, self.session.race
        if self.refuse_as_too_late():
            return
        if self.racing and race.asks_the_room:
            race.held = True  # With several who might have called, they must say which.
            if len(race.people) == 1:
                race.claim(race.people[0])
        elif selection.race_move():
            racing = selection.racing()
            chosen = [sprite for sprite in selection.selected if sprite in racing]
            selection.play(selection.with_selected(chosen[0]) if chosen else racing)
        else:
            self.explain(say("refusal.nothing_to_slam"))

    def refuse_as_too_late(self) -> bool:
        """Say so if a race has only just been lost. Returns whether it has.

        A slam that was already on its way must not count as some other move.
        """
        winner = self.tempo.just_beaten_by
        if winner is None or self.racing:
            return False
        self._sounds.play("no")
        text = say("race.too_slow", name=self.display.names[winner])
        self._tell(text, Tone.REFUSED, _BRIEF_MESSAGE_SECONDS)
        return True

    def let_race_go(self) -> None:
        if self.racing:
            self.session.race.let_go()
            self._drop_input()

    def _in_race(self) -> bool:
        shown = self.display.shown
        current = shown.settled and shown.told == self.match.round.cursor
        race = self.session.race
        if race.shared:
            return current and race.open and self.seat in (race.at_screen, shown.view.turn)
        return current and self.seat in race.people

    def attempt(self, action: Action, sprites: Sequence[Sprite] = ()) -> None:
        self.display.hurry()
        view, presenter = self.view, self.presenter
        if self.seat not in self.match.people or self.display.covered:
            self.explain(say("refusal.not_yours"))
        elif (refused := view.why_not(action)) is not None:
            self.explain(words(refused))
        elif presenter.lesson() != self.lesson:
            pass  # A click that hurries the table along must not skip a lesson unread.
        elif (objection := presenter.objection(action, by_keys=self.by_keys)) is not None:
            self.selection.clear()
            self.explain(objection)
        elif isinstance(action, Play | Snap) and _avoidably_fails(view, action):
            self._warn_of_finish(action)
        elif (question := self._tutors_question(action)) is not None:
            self._navigator.open(question)
        else:
            self.commit(action, sprites)

    def commit(self, action: Action, sprites: Sequence[Sprite] = ()) -> None:
        """Carry out a person's legal action. `sprites` are the very cards they laid."""
        self.display.hurry()
        self._drop_input()
        self.display.cards.send(sprites, PILE)
        self._act(action)

    def explain(self, why: str) -> None:
        self._sounds.play("no")
        self._tell(why, Tone.REFUSED)

    def undo(self) -> None:
        if self.session.undo():
            self._say_counted_apart()
            self._jump()

    def redo(self) -> None:
        if self.session.redo():
            self._jump()

    def _jump(self) -> None:
        """Show where an undo or a redo has led, and hide the hand if it is another's turn."""
        self.display.covered |= len(self.match.people) > 1 and self.session.deciding() != self.seat
        self.resync()

    def arrange(self) -> None:
        self.display.hurry()
        self._drop_input()
        if not self.can_hint or self.view.phase is not Phase.SETUP:
            return
        if self.session.arranging(self.seat) is None:
            self._tell(say("prompt.well_arranged"), Tone.ADVICE)
        while (action := self.session.arranging(self.seat)) is not None:
            self._act(action)

    def ask_for_hint(self) -> None:
        self.display.hurry()
        if not self.can_hint or self.session.hint_wanted:
            return
        self._say_counted_apart()
        self.session.want_hint(self.seat)
        self._tell(say("prompt.thinking"), Tone.ADVICE, math.inf)

    def _advise(self, advice: Advice) -> None:
        self.display.hurry()
        if advice.analysis.best is not None:
            self.selection.point_out(advice.analysis.best)
        hint = Hint(self.presenter.services, self.match, self.view, advice)
        self._tell(hint.prompt, Tone.ADVICE, math.inf)
        self._hint = hint

    def _tutors_question(self, action: Action) -> Dialog | None:
        """The tutor never asks in a race, which would be lost while the question was read."""
        if not (self._settings.tutor and self.session.mode.helps and self.view.to_move):
            return None
        self._say_counted_apart()
        advice = self.session.tutors_advice(self.seat)
        services, anyway = self.presenter.services, partial(self.commit, action)
        return tutors_question(services, self.match, self.view, advice, action, anyway)

    def cover(self) -> None:
        self._drop_input()
        self.display.cover()

    def uncover(self, seat: int) -> None:
        self.display.covered = False
        self.resync(seat)

    def skip_to_result(self) -> None:
        self.session.skip_to_result()
        self.resync()
        self.just_played = True

    def skip_ahead(self) -> None:
        if lesson := self.presenter.lesson():
            lesson.skip_ahead()
            self.start_afresh()

    def start_afresh(self) -> None:
        """Show the position that the mode has just set out."""
        self.session.changed()
        self.resync(self.match.people[0])

    def resync(self, seat: int | None = None) -> None:
        """Drop the drag and the queue, and show the match as it now stands."""
        self._drop_input()
        self.tempo.waited, self.just_played = 0.0, False
        # A change of match resets the display's seat, so the viewer's is read first.
        played, seat = self.match.round, self.seat if seat is None else seat
        if self.match is not self.display.match:
            self.display.change_match(self.match)
        self.display.show(played, played.cursor, seat)
        self.display.forget_undone()

    def update(self, seconds: float) -> bool:
        display, tempo = self.display, self.tempo
        before = self._in_sight
        self._message_left -= seconds
        moved_on = self.pointer.grip and self.message and self.message.tone is Tone.REFUSED
        if self._message_left <= 0 or moved_on:
            self.message = None
        if (hint := self.session.hint()) is not None:
            self._advise(hint)
        self._keep_time(seconds)
        # In set-up nobody waits for anybody, so there the bots' moves simply queue up.
        at_once = self.view.phase is Phase.SETUP and not display.dealing
        waited = math.inf if at_once else tempo.waited
        if (due := self.session.bot_move(waited, tempo.pace)) is not None:
            if self.view.phase is Phase.PLAY:
                self.message = None  # "It is not your turn" may be about to stop being true.
            self.selection.hinted = None
            if self.race_left is not None:
                tempo.lose_race_to(due.seat)
            self._act(due)
        self._teach()
        names_held_cards = self.hint is not None and self.hint.names_held_cards
        display.remember(self.session.mode.shows_known or names_held_cards)
        if (racing := self.racing) and not self._racing:
            self._sounds.play("turn")
        self._racing = racing
        return before != self._in_sight

    def _keep_time(self, seconds: float) -> None:
        display, grip = self.display, self.pointer.grip
        # Whoever has a lit card in their fingers was there first.
        frozen = grip is not None and grip.lead in self.selection.racing()
        # The room is looking away for as long as a hand is on show.
        frozen |= self.session.race.asks_the_room and not display.covered
        own_turn = display.view.to_move and display.shown.settled
        may_hurry = not (own_turn or self.pointer.dragging)
        self.tempo.update(seconds, still=display.caught_up, may_hurry=may_hurry, frozen=frozen)
        display.speed = self.tempo.speed
        if self.tempo.hurrying:
            self.pointer.cancel_click()

    @property
    def _in_sight(self) -> tuple[object, ...]:
        clock = self._racing, self.race_left, self.tempo.hurrying, self.tempo.overdue
        return self.message, self.match.round.cursor, self.lesson, self.tips.current, clock

    def _act(self, action: Action) -> None:
        self.session.act(action)
        self.tempo.waited, self.just_played = 0.0, True
        if self.match is not self.display.match:
            self._navigator.flash(say("table.log_full"))
            self.resync()
        else:
            # Nobody is waiting on a bot's card, so saving and moving it get a frame each.
            at_once = action.seat in self.match.people
            self.display.follow(self.match.round.cursor - 1, at_once=at_once)

    def _tell(self, text: str, tone: Tone, seconds: float = _MESSAGE_SECONDS) -> None:
        self.message, self._message_left, self._hint = Prompt(text, tone), seconds, None
        self.messages_shown += 1

    def _drop_input(self) -> None:
        """Forget what the player had begun. A hint that came later could name hidden cards."""
        self.session.drop_hint()
        self.pointer.let_go()
        self.selection.clear()
        self.cursor.forget_place()
        self.message = self.tips.current = None

    def _warn_of_finish(self, play: Play | Snap) -> None:
        text = say("finish.text", rank=play.cards[0].rank, count=len(play.cards))
        go_on = Answer("anyway", say("finish.anyway"), partial(self.commit, play), Kind.DANGER)
        keep = Answer("keep", say("finish.keep"), kind=Kind.MAIN)
        self._navigator.open(Dialog(say("finish.heading"), text, go_on, keep))

    def _say_counted_apart(self) -> None:
        if (cost := self.presenter.cost_of_help()) and self._warned_in is not self.match.round:
            self._warned_in = self.match.round
            self._navigator.flash(cost)
        elif self.session.mode.counts and self.tips.is_new("apart"):
            self._navigator.flash(say("note.apart"))

    def _teach(self) -> None:
        display, view, cursor = self.display, self.display.view, self.match.round.cursor
        lesson = self.presenter.lesson() if display.caught_up else None
        self.lesson = lesson or self.lesson
        wanted = lesson and lesson.action
        self.selection.suggested = touched_by(display, wanted) if wanted else []
        if (
            not display.caught_up
            or self._tipped_at == cursor
            or self.watching
            or view.declaring
            or display.covered
        ):
            return
        if view.turn == self.seat:
            self._tipped_at = cursor
            # A screen reader's focus stays where it was put, and Enter must play the card it names.
            if not (self._navigator.reader.in_use and self.cursor.placed):
                self.cursor.forget_place()
            self.selection.drop_misfits()
            if not (self.selection.joining() and self.tips.teach("with_face_up")):
                self.tips.offer(view)
        elif (move := self.selection.race_move()) is not None:
            # Nobody can read a tip and win a race, so the first of each kind waits.
            # On a shared computer that wait would tell the room about the card.
            if not self.session.race.shared:
                self.session.race.held |= self.tips.teach(
                    "add" if isinstance(move, Add) else "snap"
                )
        elif view.phase is Phase.PLAY and len(view.seats) - len(view.out) > _A_SHORT_LAP:
            self.tips.teach("hurry")


def _avoidably_fails(view: View, play: Play | Snap) -> bool:
    forced = view.to_move and all(map(view.is_forbidden_finish, view.legal_actions()))
    return view.preview(play).fails and not forced
