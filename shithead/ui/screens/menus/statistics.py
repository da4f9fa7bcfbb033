"""How the player has done, against what chance would give."""

from collections.abc import Iterable, Mapping
from functools import partial

from pygame import FRect

from shithead.storage import Statistics, Tally
from shithead.text import rank_name, rules_name, say, words

from ...services import Services
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture, aside, caption, figure, panel
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.theme import Colour, Style
from ...toolkit.widgets import Chart, Choice, Stepper, percent
from ..shared import ProgressPage, all_regulars, placing_in_words, regular_card
from .records import records

_MOST_ROWS = 12
"""The tallies by rules and by opponent share this many rows."""


class StatisticsScreen(ProgressPage):
    first_focus = "tab"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.figures: Statistics | None = None
        self._tab, self._apart = "rounds", False
        self._table_size = 0

    def heading(self) -> str:
        return say("home.statistics")

    def read(self) -> None:
        if self._tab != "rounds":
            super().read()
            return
        found = self.library.statistics(self._apart)
        if self.figures is None and not found.total.rounds and found.counted_apart:
            self._apart = True
            found = self.library.statistics(self._apart)
        self.figures = found
        self._table_size = max(
            found.placings, key=lambda size: sum(found.placings[size]), default=0
        )

    def contents(self) -> Box:
        names = [(tab, say(f"statistics.tab_{tab}")) for tab in ("rounds", "records", "regulars")]
        tabs = Choice("tab", names, self._tab, self._turn_to)
        if self._tab == "rounds":
            return self._rounds(tabs)
        about = aside(say(f"statistics.{self._tab}_about"), align="right").growing()
        return Column(
            Row(tabs, about, gap=24).sized(height=44), super().contents().growing(), gap=16
        )

    def page(self) -> Box:
        if self._tab == "records":
            return records(self.services, self.progress)
        rivalries = self.progress.rivalries
        return all_regulars(
            lambda name: panel(regular_card(name, rivalries[name]), 0, 0, theme.WASH, 12)
        )

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.shown()

    def _rounds(self, tabs: Box) -> Box:
        found = self.figures
        apart = say("statistics.apart", count=found.counted_apart if found else 0)
        kinds = [(False, say("statistics.ordinary")), (True, apart)]
        top = Row(tabs, space(), Choice("kind", kinds, self._apart, self._show)).sized(height=44)
        if found is None or not found.total.rounds:
            return Column(top, self.while_empty(say("statistics.empty")))
        sizes = [(size, say("statistics.players", count=size)) for size in found.placings]
        size = Stepper("size", sizes, self._table_size, partial(setattr, self, "_table_size"))
        charts = Column(
            _history(found).growing(),
            Row(caption(say("statistics.places")), space(), size.sized(height=34)),
            _placings(found.placings[self._table_size]).sized(height=140),
            gap=8,
        )
        by_rules = {rules_name(name): tally for name, tally in found.by_rules.items()}
        by_rank = {rank_name(rank): tally for rank, tally in found.by_rank.items()}
        tables = Column(
            _tallies(say("statistics.by_rules"), by_rules, _MOST_ROWS - len(by_rank)),
            _tallies(say("statistics.by_rank"), by_rank, len(by_rank)),
            space(),
            gap=20,
        )
        below = Row(charts.growing(), tables.sized(460), gap=40)
        about = aside(say("statistics.apart_about")) if self._apart else None
        return Column(top, _headlines(found), below.growing(), about, gap=12 if about else 16)

    def _show(self, apart: bool) -> None:
        self._apart = apart
        self.shown()


def _headlines(found: Statistics) -> Box:
    rounds, losses, expected = found.total
    escaped = say("statistics.escaped", count=rounds - losses)
    chance = say("statistics.chance", share=round(100 * expected / rounds))
    best = say("statistics.best", count=found.best_streak)
    worst = say("statistics.worst", count=found.worst_streak)
    return even_row(
        figure(words(rounds, ","), say("statistics.rounds"), escaped),
        figure(percent(losses / rounds), say("statistics.losses", count=losses, of=rounds), chance),
        figure(str(found.streak), say("statistics.streak"), best),
        figure(str(found.losing_streak), say("statistics.losing_streak"), worst),
    )


def _history(found: Statistics) -> Box:
    totals = [point.so_far for point in found.history] * (2 if len(found.history) == 1 else 1)
    along = [number / (len(totals) - 1) for number in range(len(totals))]
    actual = [(x, t.losses / t.rounds) for x, t in zip(along, totals, strict=True)]
    chance = [(x, t.expected / t.rounds) for x, t in zip(along, totals, strict=True)]

    def paint(canvas: Canvas, room: FRect) -> None:
        chart = Chart.fitting(room, actual + chance)
        chart.draw_axes(canvas)
        chart.draw_line(canvas, chance, theme.SOFT, dashed=True)
        chart.draw_line(canvas, actual, theme.GOLD)

    first, last = (Label(words(found.history[n].when), theme.SMALL, theme.SOFT) for n in (0, -1))
    legend = Label(say("statistics.legend"), theme.SMALL, theme.SOFT)
    return Column(
        caption(say("statistics.history")),
        Picture(paint).growing(),
        Row(first, space(), legend, space(), last, gap=4),
        gap=6,
    )


def _placings(counts: tuple[int, ...]) -> Box:
    def column(placing: int, count: int) -> Box:
        last = placing == len(counts)
        bar = panel(Box(), 0, 0, theme.SALMON if last else theme.MINT, 5)
        label = placing_in_words(placing, len(counts))
        return Column(
            space(),
            Label(words(count, ","), theme.LABEL, align="centre"),
            bar.sized(min(90, 520 / len(counts)), max(3.0, 88 * count / max(counts))),
            Label(label, theme.SMALL, theme.SOFT, "centre"),
            gap=1,
        )

    return even_row(*(column(*each) for each in enumerate(counts, 1)), gap=6)


def _tallies(heading: str, tallies: Mapping[str, Tally], most: int) -> Box:
    def line(name: str, cells: Iterable[str], style: Style, ink: Colour) -> Box:
        numbers = (Label(text, style, ink, "right").sized(84) for text in cells)
        return Row(Label(name).growing(), *numbers, gap=4)

    rows = list(tallies.items())
    if len(rows) > most:
        rest = Tally(*map(sum, zip(*(tally for _, tally in rows[most - 1 :]), strict=True)))
        rows = [*rows[: most - 1], (say("statistics.others"), rest)]
    heads = (say(f"statistics.column_{name}") for name in ("rounds", "lost", "chance"))
    lines = [line("", heads, theme.SMALL, theme.SOFT)]
    for name, (rounds, losses, expected) in rows:
        cells = words(rounds, ","), percent(losses / rounds), percent(expected / rounds)
        lines.append(line(name, cells, theme.LABEL, theme.TEXT))
    return Column(caption(heading), *lines, gap=2)
