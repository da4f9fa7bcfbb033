"""Live play, less the drawing: joins the match, the animated table and the player's hands."""

from collections.abc import Callable, Sequence

from shithead._wording import say
from shithead.engine import Action, Phase, View
from shithead.match import Match
from shithead.storage._write_match import is_full

from .._app import App
from .advice import advice
from .handling import Handling
from .keyboard import Keyboard
from .layout import PILE
from .notes import Tips
from .pointer import Pointer
from .prompt import Prompt, Tone
from .sitting import Sitting
from .sprite import Sprite
from .stage import Stage

_PACES = {"relaxed": (1.1, 0.85), "steady": (0.5, 1.0), "brisk": (0.15, 1.6)}
"""An opponent's pause before moving, in seconds, and the speed of the beats."""
_REFUSAL_SECONDS = 3.5


class LivePlay:
    """`allow` may hold back a legal action, and later pass it to `commit` itself."""

    def __init__(
        self,
        app: App,
        sitting: Sitting,
        allow: Callable[[Action], bool],
        look_through_pile: Callable[[], None],
    ) -> None:
        self.sitting = sitting
        self.stage = Stage(sitting.match, app.canvas, app.settings, app.sounds, live=True)
        self.handling = Handling(self.stage, self.attempt, self.explain)
        self.pointer = Pointer(self.handling, look_through_pile)
        self.keyboard = Keyboard(self.handling)
        self.tips = Tips(app.settings)
        self.message: Prompt | None = None
        self.just_played = False
        """Whether the match got here by a move, and not by loading, undo or redo."""
        self._app, self._allow = app, allow
        self._message_left = self._waited = 0.0
        self._tipped_at: int | None = None
        match = sitting.match
        to_move = match.person_to_move()
        self.resync(next(iter(match.people), 0) if to_move is None else to_move)

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def seat(self) -> int:
        return self.stage.view.seat

    @property
    def view(self) -> View:
        """The true view, which the stage may still be catching up with."""
        return self.match.round.view(self.seat)

    @property
    def watching(self) -> bool:
        """Whether every person is out, or there never was one."""
        return set(self.match.people) <= set(self.stage.view.out)

    def attempt(self, action: Action, sprites: Sequence[Sprite] = ()) -> None:
        self.stage.hurry()
        if self.seat not in self.match.people:
            self.explain(say("refusal.not_yours"))
        elif (refusal := self.view.why_not(action)) is not None:
            self.explain(refusal)
        elif self._allow(action):
            self.commit(action, sprites)

    def commit(self, action: Action, sprites: Sequence[Sprite] = ()) -> None:
        """Carry out a person's legal action. `sprites` are the very cards they laid."""
        self.stage.hurry()
        self._let_go()
        self.stage.cards.send(sprites, PILE)
        self._act(action)

    def explain(self, refusal: str) -> None:
        self._app.sounds.play("no")
        self.message, self._message_left = Prompt(refusal, Tone.REFUSED), _REFUSAL_SECONDS

    def undo(self) -> None:
        if self.sitting.undo():
            self._say_counted_apart()
            self.resync()

    def redo(self) -> None:
        if self.sitting.redo():
            self.resync()

    def arrange(self) -> None:
        self.stage.hurry()
        self._let_go()
        if self.watching or not self.view.to_move or self.view.phase is not Phase.SETUP:
            return
        if self.sitting.arranging(self.seat) is None:
            self.message = Prompt(say("prompt.well_arranged"), Tone.ADVICE)
            self._message_left = _REFUSAL_SECONDS
        while (action := self.sitting.arranging(self.seat)) is not None:
            self._act(action)

    def ask_for_hint(self) -> None:
        self.stage.hurry()
        if self.view.to_move and not self.watching and not self.sitting.hint_wanted:
            self.sitting.want_hint(self.seat)
            self._say_counted_apart()
            self.message, self._message_left = Prompt(say("prompt.thinking"), Tone.ADVICE), 1e9

    def skip_to_result(self) -> None:
        self.sitting.skip_to_result()
        self.resync()
        self.just_played = True

    def resync(self, seat: int | None = None) -> None:
        """Drop the drag and the queue, and show the match as it now stands."""
        self._let_go()
        self._waited, self.just_played = 0.0, False
        played = self.match.round
        self.stage.show(played, played.cursor, self.seat if seat is None else seat)
        self.stage.forget_undone()

    def update(self, seconds: float) -> bool:
        pause, self.stage.speed = _PACES[self._app.settings.pace]
        before = self.message, self.match.round.cursor
        self._message_left -= seconds
        if self._message_left <= 0:
            self.message = None
        if (hint := self.sitting.hint()) is not None:
            self.stage.hurry()
            self.handling.point_out(hint)
            words = advice(self.view, hint)
            self.message, self._message_left = Prompt(words, Tone.ADVICE), 1e9
        self._waited = self._waited + seconds if self.stage.caught_up else 0.0
        # In set-up nobody waits for anybody, so there the bots' moves simply queue up.
        due = self._waited >= pause or (self.view.phase is Phase.SETUP and not self.stage.dealing)
        if (move := self.sitting.bot_move()) is not None and due:
            if self.view.phase is Phase.PLAY:
                self.message = None  # "It is not your turn" may be about to stop being true.
            self.handling.hinted = None
            self._act(move)
        self._offer_tip()
        return before != (self.message, self.match.round.cursor)

    def _act(self, action: Action) -> None:
        self.sitting.act(action)
        self._waited, self.just_played = 0.0, True
        if not self.match.round.over and is_full(self.match):
            self._app.banners.flash(say("table.log_full"))
            self.sitting.match = self.stage.match = self.match._sequel()
            self.sitting.save()
            self.resync()
        else:
            # Nobody is waiting on a bot's card, so saving and moving it get a frame each.
            at_once = action.seat in self.match.people
            self.stage.follow(self.match.round.cursor - 1, at_once=at_once)

    def _let_go(self) -> None:
        self.pointer.let_go()
        self.handling.clear()
        self.keyboard.forget_place()
        self.message = self.tips.current = None

    def _say_counted_apart(self) -> None:
        counts = len(self.match.people) == 1 and not self.match.imported
        if counts and self.tips.is_new("apart"):
            self._app.banners.flash(say("note.apart"))
            self._app.settings_changed()

    def _offer_tip(self) -> None:
        cursor, view = self.match.round.cursor, self.stage.view
        if self.stage.caught_up and view.turn == view.seat and self._tipped_at != cursor:
            self._tipped_at = cursor
            self.keyboard.forget_place()
            if not self.watching and self.tips.offer(view):
                self._app.settings_changed()
