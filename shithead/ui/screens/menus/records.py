"""What the player can boast of: records that open their replays, and accuracy over time."""

from functools import partial
from statistics import fmean

from pygame import FRect

from shithead.match import RECORDS, Match, all_moments
from shithead.storage import PastRound, Progress
from shithead.text import rules_name, say, words

from ...services import Services
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Paragraph, Picture, caption, panel, two_lines
from ...toolkit.layout import Box, Centred, Column, Padded, Row, even_row, space
from ...toolkit.widgets import Chart, Tile, percent
from ..files.opening import open_kept
from ..review.replay import ReplayScreen

_ICONS = {"burn": "burn", "pick_up": "hand", "blind": "transparent"}
_SMOOTHED_OVER, _MOST_POINTS = 10, 120


def records(services: Services, progress: Progress) -> Box:
    tiles = (_record(services, name, progress.records.get(name)) for name in RECORDS)
    return Column(even_row(*tiles).sized(height=132), _accuracy(progress).growing(), gap=20)


def _record(services: Services, name: str, best: PastRound | None) -> Box:
    size, detail, foot = "–", say("records.none"), ""
    if best:
        result = best.result
        size = say("records.cards", count=result.deeds[name])
        detail = f"{words(result.ended.astimezone().date())} · {rules_name(result.rules)}"
        foot = say("records.watch" if best.key else "records.deleted")
    icon = Picture(
        lambda canvas, cell: canvas.icon(_ICONS[RECORDS[name]], cell.center, 44, theme.GOLD)
    )
    lines = Column(
        Label(size, theme.HEADING, theme.GOLD).sized(height=42),
        two_lines(Label(say(f"records.{name}"), theme.LABEL), detail),
        Label(foot, theme.TAG, theme.MINT if best and best.key else theme.SOFT),
        gap=0,
    )
    body = Row(icon.sized(52), lines.growing())
    if not (best and best.key):
        return panel(body, 14, 8, theme.WASH, 12)
    watch = partial(_watch, services, RECORDS[name], best.result.number - 1)
    opened = partial(open_kept, services, best.key, watch)
    return Tile(name, Padded(body, 14, 8).show, opened)


def _watch(services: Services, kind: str, index: int, match: Match) -> None:
    index = min(index, len(match.rounds) - 1)
    moments = all_moments(match.rounds[index], match.rounds[index].cursor)
    own = (each for each in moments if each.kind == kind and each.seat in match.people)
    best = max(own, key=lambda each: each.size, default=None)
    services.navigator.open(ReplayScreen(services, match, index, cursor=best.cursor if best else 0))


def _accuracy(progress: Progress) -> Box:
    heading, rounds = caption(say("records.accuracy")), progress.accuracies[-_MOST_POINTS:]
    if len(rounds) < 2:
        waiting = Paragraph(say("records.no_accuracy"), theme.BODY, theme.SOFT, "centre")
        return Column(heading, Centred(waiting.sized(620)).growing())
    values = [accuracy for _, accuracy in rounds]
    along = [number / (len(values) - 1) for number in range(len(values))]
    means = [fmean(values[: n + 1][-_SMOOTHED_OVER:]) for n in range(len(values))]

    def paint(canvas: Canvas, room: FRect) -> None:
        chart = Chart(room)
        chart.draw_axes(canvas)
        chart.draw_line(canvas, list(zip(along, means, strict=True)), theme.GOLD)
        for point in zip(along, values, strict=True):
            canvas.box(FRect(0, 0, 7, 7).move_to(center=chart.at(point)), theme.SOFT, 4)

    first, last = (Label(words(rounds[n][0].ended), theme.SMALL, theme.SOFT) for n in (0, -1))
    legend = Label(say("records.legend", count=_SMOOTHED_OVER), theme.SMALL, theme.SOFT)
    lately = Label(say("records.lately", share=percent(means[-1])), theme.LABEL)
    return Column(
        Row(heading, space(), lately),
        Picture(paint).growing(),
        Row(first, space(), legend, space(), last, gap=4),
        gap=6,
    )
