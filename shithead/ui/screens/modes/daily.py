"""The daily deal: the calendar, and how the chosen day went."""

from collections.abc import Callable
from datetime import date
from functools import partial

from shithead.match import (
    Accuracy,
    Daily,
    Match,
    best_streak,
    daily_deal,
    masters_placing,
    streak_at,
    today,
)
from shithead.storage import MatchFileError, PastRound
from shithead.text import rules_name, say, words

from ...services import Services
from ...toolkit import Screen, clipboard, theme
from ...toolkit.labels import Label, Paragraph, aside, figure, panel
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.widgets import Button, Kind
from ..files.opening import open_kept, resume
from ..review.replay import ReplayScreen, review_screen
from ..rules.rules import RulesScreen
from ..shared import Marking, ProgressPage, accuracy_figure, introduction, players_for
from .calendar import Calendar


class DailyScreen(ProgressPage):
    first_focus = "main"

    def __init__(self, services: Services, day: date | None = None) -> None:
        super().__init__(services)
        self._settings, self._coach = services.settings, services.coach
        self._today = today()
        self.day = day or self._today
        self._marking: Marking | None = None
        self._masters: dict[date, int] = {}

    def heading(self) -> str:
        return say("home.daily")

    def read(self) -> None:
        super().read()
        self._settings.daily_seen = self._today.isoformat()
        self._choose(self.day)

    def _choose(self, day: date) -> None:
        self.day, self._marking = day, None
        played = self.progress.days.get(day)
        if played and played.key and played.result.accuracy is None:
            try:
                match = self.library.load(played.key)
            except MatchFileError:
                return
            self._marking = Marking(self._coach, self.services.autosave, match)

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
        if self._marking and not self._marking.done:
            return self._marking.update() or busy
        wanted = self.day in self.progress.days and self.day not in self._masters
        if wanted and (placing := self._coach.result(masters_placing, self.day)):
            self._masters[self.day], busy = placing, True
        return busy

    def page(self) -> Box:
        days = self.progress.days
        streak = streak_at(self._today, days)
        streaks = even_row(
            figure(str(streak), say("daily.streak", count=streak)),
            figure(str(best_streak(days)), say("daily.best")),
            figure(words(len(days), ","), say("daily.played", count=len(days))),
            gap=8,
        )
        month = Calendar(self.day, self._today, days, self._choose).layout()
        left = Column(streaks.sized(height=84), month.growing())
        code = daily_deal(self.day).code
        table = say("daily.table", rules=rules_name(code.rules.name), count=code.players)
        right = Column(
            Label(words(self.day), theme.HEADING),
            Label(table, theme.LABEL, theme.SOFT),
            *(self._outcome(days[self.day]) if self.day in days else self._invitation()),
            gap=8,
        )
        return Row(left.sized(568), right.growing(), gap=40)

    def _invitation(self) -> list[Box]:
        code, regulars = daily_deal(self.day)
        going = self.progress.unfinished.get(f"{Daily.name}:{self.day}")
        label = (
            "daily.go_on"
            if going
            else "daily.play"
            if self.day == self._today
            else "daily.catch_up"
        )
        action = partial(resume, self.services, going) if going else self._deal
        rules = self.navigator.link(RulesScreen, self.services, code.rules)
        return [
            space(4),
            *(introduction(name, 72).sized(height=84) for name in regulars),
            space(),
            Paragraph(say("daily.about"), colour=theme.SOFT),
            Button("rules", say("new_game.read"), rules, icon="rules"),
            Button("main", say(label), action, Kind.MAIN).sized(height=54),
        ]

    def _deal(self) -> None:
        mode = Daily.of(self.day, players_for(self._settings)[0])
        self.services.open_table(mode, deal=True)

    def _accuracy(self, played: PastRound) -> Accuracy | None:
        return played.result.accuracy or (self._marking.accuracy if self._marking else None)

    def _outcome(self, played: PastRound) -> list[Box]:
        result, accuracy = played.result, self._accuracy(played)
        players, master = len(result.opponents) + 1, self._masters.get(self.day)
        waiting = "…" if self._marking and not self._marking.done else "–"
        figures = even_row(
            figure(_placed(result.placing, players), say("daily.you")),
            figure(
                waiting if accuracy is None else accuracy_figure(accuracy), say("accuracy.label")
            ),
            figure(_placed(master, players) if master else "…", say("daily.master")),
            gap=8,
        )
        verdict, ink = "", theme.MINT if master and result.placing <= master else theme.TEXT
        if master:
            how = (
                "beat"
                if result.placing < master
                else "level"
                if result.placing == master
                else "behind"
            )
            verdict = say(f"daily.{how}")
        line = self.share_line(played)
        look_back = (
            Button(
                name,
                say(f"result.{name}"),
                partial(self._open, played, screen),
                enabled=bool(played.key),
            )
            for name, screen in (("replay", ReplayScreen), ("review", review_screen))
        )
        return [
            space(4),
            figures.sized(height=84),
            Paragraph(verdict, theme.LABEL, ink).sized(height=52),
            space(),
            aside(say("daily.for_friends")),
            panel(Paragraph(line), 16, 14, theme.WELL, 12),
            Button(
                "main", say("daily.copy"), partial(self._copy, line), Kind.MAIN, icon="copy"
            ).sized(height=54),
            space(),
            even_row(*look_back),
            aside(say("daily.tomorrow") if self.day == self._today else "", align="centre"),
        ]

    def share_line(self, played: PastRound) -> str:
        """It says nothing of the cards, nor of how Master did with them."""
        result, accuracy = played.result, self._accuracy(played)
        players, streak = len(result.opponents) + 1, streak_at(self.day, self.progress.days)
        code = "share.crowned" if result.placing == players else "share.placed"
        parts = [
            say(code, day=self.day, place=result.placing, of=players),
            say("share.found", found=accuracy.found, count=accuracy.mattered)
            if accuracy and accuracy.mattered
            else "",
            "" if result.unaided else say("share.repeated" if result.repeated else "share.helped"),
            say("share.streak", count=streak) if streak > 1 else "",
        ]
        return " · ".join(filter(None, parts))

    def _copy(self, line: str) -> None:
        self.navigator.flash(say("daily.copied" if clipboard.copy(line) else "daily.not_copied"))

    def _open(
        self, played: PastRound, screen: Callable[[Services, Match, int, int], Screen]
    ) -> None:
        def show(match: Match) -> None:
            self.navigator.open(screen(self.services, match, 0, 0))

        if played.key:
            open_kept(self.services, played.key, show)


def _placed(placing: int, players: int) -> str:
    return say("statistics.last") if placing == players else words(placing, "ordinal")
