"""The house: where a night is begun, taken up again between its rounds, and told at its end."""

from functools import partial

from shithead.match import (
    PLAYER,
    LastOrders,
    Night,
    NightCode,
    NightCodeError,
    mode_when_given_up,
    place_of_the_night,
)
from shithead.storage import LibraryError
from shithead.text import night_name, say, words

from ....art import Stage
from ....services import Services
from ....table import Confetti
from ....toolkit import Answer, Ask, Canvas, Dialog, Scene, cancel, clipboard
from ....toolkit.layout import Box, Centred, Column, Row, space
from ....toolkit.widgets import Button, Kind
from ...files.opening import resume
from ...shared import ProgressPage, players_for
from . import boards, chalk
from .room import Room, room_aloud
from .story import story, story_aloud

_BOARD = (1100, 366)


class NightScreen(ProgressPage):
    """`just_played` is the night of a round that has just ended."""

    first_focus, veil = "main", 1.0

    def __init__(self, services: Services, just_played: Night | None = None) -> None:
        super().__init__(services)
        self._just_played = just_played
        self.night: Night | None = None
        self._inviting = False
        """Whether `night` is a fresh one, which the player may still change for another."""
        self._room: Room | None = None
        self._confetti: Confetti | None = None
        self._drawn = False
        """Whether the page has been drawn since it last came to the top."""

    @property
    def backdrop(self) -> str:
        return place_of_the_night()

    def heading(self) -> str:
        return night_name()

    def shown(self) -> None:
        self._drawn = False
        super().shown()

    def read(self) -> None:
        super().read()
        nights = self.progress.nights
        if self.night is not None:
            if (night := nights.as_it_stands(self.night)) != self.night:
                self._show(night)
        elif self._just_played is not None:
            night = nights.as_it_stands(self._just_played)
            self._show(night, just_played=True)
            # After a crown nobody comes or goes, so there is nothing here to stop for.
            if not night.over and night.picker != PLAYER:
                self._sit_down(night)
        else:
            self._show_what_is_next()

    def _show(self, night: Night, *, just_played: bool = False, inviting: bool = False) -> None:
        self.night, self._inviting = night, inviting
        self._room = Room(self.services, night, just_played=just_played)
        celebrating = just_played and night.won and not self.services.settings.reduced_motion
        self._confetti = Confetti((0, 0), 120, 3.0) if celebrating else None
        if just_played and night.won:
            self.services.sounds.play("out")
        if not inviting:
            self.controls.focus = "main"
            self._announce()

    def _show_what_is_next(self) -> None:
        nights = self.progress.nights
        if nights.current is not None:
            self._show(nights.current)
        else:
            self._invite(nights.hardest_open)
            self._announce()

    def _announce(self) -> None:
        """A page that comes to the top is read out anyway, so only a later change is announced."""
        if self._drawn and self.navigator.top is self:
            self.navigator.reader.announce("\n".join(self._aloud()))

    def _invite(self, difficulty: int) -> None:
        self._show(Night(NightCode.fresh(difficulty)), inviting=True)

    def update(self, seconds: float) -> bool:
        busy = super().update(seconds) | bool(self._room and self._room.update(seconds))
        if confetti := self._confetti:
            confetti.age += seconds
            self._confetti = confetti if confetti.age < Confetti.duration else None
        return busy or confetti is not None

    # What the buttons do

    def _sit_down(self, night: Night) -> None:
        if mode := self.progress.nights.mode_in_play(night):
            resume(self.services, self.progress.unfinished[mode])
        else:
            you = players_for(self.services.settings)[0]
            self.services.open_table(LastOrders.next_round_of(night, you))

    def _ask_for_code(self) -> None:
        def accept(text: str) -> str | None:
            try:
                self._show(self.progress.nights.begin(NightCode.parse(text)))
            except NightCodeError as error:
                return words(error)
            return None

        texts = say("night.code_heading"), say("night.code_text"), say("night.code_go")
        self.navigator.open(Ask(*texts, accept, limit=100))

    def _copy(self, code: NightCode) -> None:
        copied = clipboard.copy(str(code))
        self.navigator.flash(say("night.copied" if copied else "night.not_copied", code=str(code)))

    def _ask_to_give_up(self, night: Night) -> None:
        give_up = Answer(
            "give_up", say("night.give_up"), partial(self._give_up, night), Kind.DANGER
        )
        texts = say("night.give_up_heading"), say("night.give_up_text")
        self.navigator.open(Dialog(*texts, give_up, cancel()))

    def _give_up(self, night: Night) -> None:
        """The unfinished round is deleted too, or Continue would lead back to it."""
        in_play = self.progress.unfinished.get(self.progress.nights.mode_in_play(night) or "")
        try:
            self.library.keep_forfeit(mode_when_given_up(night))
            if in_play and not in_play.deleted:
                self.library.delete(in_play.key)
        except LibraryError as error:
            self.navigator.flash(str(error))
        self.shown()

    # What is shown

    def layout(self) -> Box:
        stage = Stage(self.navigator.canvas.rect.size)
        middle = stage.area.centerx, (stage.apex + 130 + stage.area.bottom) / 2 - 8
        board = chalk.board(self.contents()).sized(*_BOARD)
        body = Column(board, self._buttons().sized(height=54), gap=18)
        return Centred(body.sized(_BOARD[0]), on=middle)

    def page(self) -> Box:
        night, nights = self.night, self.progress.nights
        assert night is not None
        if self._inviting:
            return boards.invitation(nights, night.code.difficulty, self._invite)
        if night.over:
            return story(night, nights, self.services.rater.history)
        return boards.interval(night, nights)

    def _buttons(self) -> Box:
        def plain(name: str, label: str, action: partial[None], icon: str | None = None) -> Button:
            return Button(name, label, action, Kind.ON_FELT, icon=icon)

        back = plain("back", say("common.back"), partial(self.back), "left")
        if (night := self.night) is None:
            return Row(back, space())
        nights = self.progress.nights
        friend = plain("code", say("night.friends_code"), partial(self._ask_for_code))
        spoken, copy_code = say("night.copy", code=str(night.code)), partial(self._copy, night.code)
        copy = Button("copy", str(night.code), copy_code, Kind.ON_FELT, icon="copy", spoken=spoken)
        main, others = partial(self._sit_down, night), [friend, copy]
        if self._inviting:
            label, others = say("night.sit"), [friend]
            if nights.played:
                last = partial(self._show, nights.played[-1])
                others.append(plain("story", say("night.last_night"), last))
        elif night.over:
            label, main = say("night.another"), partial(self._show_what_is_next)
        else:
            code = "night.go_on" if nights.mode_in_play(night) else "night.deal"
            label = say(code, number=len(night.rounds) + 1)
            if night == self._just_played:
                # In the thick of a night, the only thing to do is to play on.
                others = []
            elif night in nights.played:
                give_up = partial(self._ask_to_give_up, night)
                others.append(plain("give_up", say("night.give_up"), give_up))
        return Row(
            back, *others, space(), Button("main", label, main, Kind.MAIN).sized(290, 54), gap=8
        )

    def paint(self, canvas: Canvas) -> None:
        self._drawn = True
        if self._room:
            self._room.draw(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.at = canvas.rect.center
            self._confetti.draw(canvas)

    def _aloud(self) -> list[str]:
        if (night := self.night) is None:
            return []
        nights = self.progress.nights
        if night.over:
            return story_aloud(night, nights, self.services.rater.history)
        if self._inviting:
            return [*boards.invitation_aloud(night.code.difficulty), *room_aloud(night)]
        return [*boards.interval_aloud(night, nights), *room_aloud(night)]

    def scene(self) -> Scene:
        lines = self._aloud()
        return super().scene().saying(*lines)._replace(title="\n".join((self.heading(), *lines)))
