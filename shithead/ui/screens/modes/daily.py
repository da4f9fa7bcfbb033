"""The daily deal: the calendar, and how the chosen day went."""

from collections.abc import Callable
from datetime import date
from functools import partial

from shithead.match import (
    Accuracy,
    Daily,
    MastersRun,
    Match,
    best_streak,
    daily_deal,
    streak_at,
    today,
)
from shithead.storage import MatchFileError, PastRound
from shithead.text import rules_name, say, words

from ...art import PAPER_INK, PAPER_RULE, draw_paper
from ...services import Services
from ...toolkit import clipboard, theme
from ...toolkit.labels import Label, Paragraph, aside, panel
from ...toolkit.layout import Box, Column, Padded, Row, space
from ...toolkit.widgets import Button, Kind
from ..files.opening import open_kept, resume
from ..review.replay import review_screen
from ..rules.rules import RulesScreen
from ..shared import (
    PendingReview,
    ProgressPage,
    accuracy_figure,
    introduction,
    placing_in_words,
    players_for,
)
from .calendar import Calendar
from .coasters import coaster


class DailyScreen(ProgressPage):
    first_focus, veil = "main", 0.56

    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self._settings, self._coach = services.settings, services.coach
        self._today = today()
        self.day = day or self._today
        self._pending: PendingReview | None = None
        self._masters: dict[date, MastersRun] = {}

    def heading(self) -> str:
        return say("home.daily")

    def read(self) -> None:
        super().read()
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day, self._pending = day, None
        played = self.progress.days.get(day)
        if played and played.key and played.result.accuracy is None:
            try:
                match = self.library.load(played.key)
            except MatchFileError:
                return
            self._pending = PendingReview(self._coach, self.services.autosave, match)

    def _greet_the_new_day(self) -> None:
        """A player who is looking back at an earlier day is left there."""
        if self.day == self._today:
            self.day = today()
        self._today = today()
        self.shown()

    def update(self, seconds: float) -> bool:
        if self._today != today():
            self._greet_the_new_day()
            return True
        busy = super().update(seconds)
        if self._pending and not self._pending.done:
            return self._pending.update() or busy
        wanted = self.day in self.progress.days and self._masters_run.placing is None
        if wanted and (run := self._coach.result(MastersRun.played_on, self._masters_run)):
            self._masters[self.day], busy = run, True
        return busy

    @property
    def _masters_run(self) -> MastersRun:
        return self._masters.get(self.day, MastersRun(self.day))

    def frame(self, contents: Box) -> Box:
        """The calendar and the papers lie straight on the table."""
        return Padded(contents, 0, 8) if self.ready else super().frame(contents)

    def page(self) -> Box:
        days = self.progress.days
        streak = streak_at(self._today, days)
        coasters = Row(
            space(),
            coaster(str(streak), say("daily.streak", count=streak), theme.RED),
            coaster(str(best_streak(days)), say("daily.best"), theme.TEAL),
            coaster(words(len(days), ","), say("daily.played", count=len(days)), theme.PURPLE),
            space(),
            gap=18,
        )
        played = days.get(self.day)
        code = daily_deal(self.day).code
        table = say("daily.table", rules=rules_name(code.rules.name), count=code.players)
        note = Column(
            Label(words(self.day), theme.HEADING, theme.INK),
            Label(table, theme.LABEL, PAPER_INK),
            space(6),
            _rule(),
            *(self._outcome(played) if played else self._invitation()),
            gap=0,
        )
        right = Column(
            coasters,
            Padded(note, 26, 16, draw_paper).growing(),
            (self._buttons_after_playing(played) if played else self._buttons_to_play()).sized(
                height=54
            ),
            gap=16,
        )
        month = Calendar(self.day, self._today, days, self._choose).layout()
        return Row(month.sized(600), right.growing(), gap=36)

    def _invitation(self) -> list[Box]:
        regulars = daily_deal(self.day).regulars
        return [
            *(introduction(name, 68).growing() for name in regulars),
            _rule(),
            Paragraph(say("daily.about"), colour=PAPER_INK).sized(height=70),
        ]

    def _buttons_to_play(self) -> Box:
        action: Callable[[], object] = self._deal
        label = say("daily.play" if self.day == self._today else "daily.catch_up")
        if going := self.progress.unfinished.get(Daily.saved_as(self.day)):
            action, label = partial(resume, self.services, going), say("daily.go_on")
        rules = self.navigator.link(RulesScreen, self.services, daily_deal(self.day).code.rules)
        return Row(
            Button("rules", say("new_game.read"), rules, Kind.ON_FELT, icon="rules"),
            Button("main", label, action, Kind.MAIN).sized(height=54).growing(),
        )

    def _deal(self) -> None:
        mode = Daily.of(self.day, players_for(self._settings)[0])
        self.services.open_table(mode, deal=True)

    def _accuracy(self, played: PastRound) -> Accuracy | None:
        return played.result.accuracy or (self._pending.accuracy if self._pending else None)

    def _outcome(self, played: PastRound) -> list[Box]:
        result, accuracy = played.result, self._accuracy(played)
        players, master = result.players, self._masters_run.placing
        waiting = "…" if self._pending and not self._pending.done else "–"
        found = waiting if accuracy is None else accuracy_figure(accuracy)
        scores = Row(
            _score(placing_in_words(result.placing, players), say("daily.you")).growing(),
            _score(found, say("accuracy.label")).growing(),
            _score(
                placing_in_words(master, players) if master else "…", say("daily.master")
            ).growing(),
        )
        ink = theme.GREEN if master and result.placing <= master else theme.INK
        verdict = _verdict(result.placing, master) if master else ""
        line = Paragraph(self.share_line(played), colour=theme.INK)
        return [
            scores.sized(height=92),
            Paragraph(verdict, theme.LABEL, ink, "centre").growing(),
            _rule(),
            space(8),
            aside(say("daily.for_friends"), PAPER_INK),
            space(4),
            panel(line, 14, 10, PAPER_RULE, 6),
            space(8),
            aside(say("daily.tomorrow"), PAPER_INK, "centre") if self.day == self._today else Box(),
        ]

    def _buttons_after_playing(self, played: PastRound) -> Box:
        review, label = partial(self._review, played), say("result.review")
        look_back = Button("review", label, review, Kind.ON_FELT, enabled=bool(played.key))
        copy = partial(self._copy, self.share_line(played))
        main = Button("main", say("daily.copy"), copy, Kind.MAIN, icon="copy")
        return Row(look_back, main.sized(height=54).growing(), gap=8)

    def share_line(self, played: PastRound) -> str:
        """The line to send to friends. It says nothing of the cards, nor of how Master did."""
        result, accuracy = played.result, self._accuracy(played)
        players, streak = result.players, streak_at(self.day, self.progress.days)
        code = "share.crowned" if result.lost else "share.placed"
        parts = [
            say(code, day=self.day, placing=result.placing, of=players),
            say("share.found", found=accuracy.found, count=accuracy.mattered)
            if accuracy and accuracy.mattered
            else "",
            "" if result.unaided else say("share.repeated" if result.repeated else "share.helped"),
            say("share.streak", count=streak) if streak > 1 else "",
        ]
        return " · ".join(filter(None, parts))

    def _copy(self, line: str) -> None:
        self.navigator.flash(say("daily.copied" if clipboard.copy(line) else "daily.not_copied"))

    def _review(self, played: PastRound) -> None:
        def show(match: Match) -> None:
            self.navigator.open(review_screen(self.services, match, 0, 0))

        if played.key:
            open_kept(self.services, played.key, show)


def _verdict(placing: int, masters: int) -> str:
    if placing == masters:
        return say("daily.level")
    return say("daily.beat" if placing < masters else "daily.behind")


def _score(number: str, label: str) -> Box:
    big = Label(number, theme.HEADING, theme.RED, "centre")
    return Column(space(), big, Label(label, theme.LABEL, theme.INK, "centre"), space(), gap=0)


def _rule() -> Box:
    return panel(Box(), 0, 0, PAPER_RULE, 0).sized(height=1.5)
