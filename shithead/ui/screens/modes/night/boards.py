"""What is on the big chalkboard before a night begins, and between its rounds."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.match import HOUSE_SIZE, MOST_CROWNS, PLAYER, Night, Nights
from shithead.text import difficulty_name, night_name, regulars_name, say

from ....art import Mood
from ....toolkit import Canvas, theme
from ....toolkit.labels import Label, Paragraph, Picture
from ....toolkit.layout import Box, Column, Padded, Row, space
from ...shared import portrait_of
from . import chalk
from .words import last_rounds_news, score

_RIGHT_COLUMN = 380


def _about_a_night() -> list[str]:
    return [say("night.about_company"), say("night.about_rules"), say("night.about_crowns")]


def invitation_aloud(chosen: int) -> list[str]:
    return [difficulty_name(chosen), say(f"night.difficulty.{chosen}.about"), *_about_a_night()]


def invitation(nights: Nights, chosen: int, choose: Callable[[int], None]) -> Box:
    about = (Paragraph(line, theme.BODY, chalk.WHITE).growing() for line in _about_a_night())
    left = Column(Label(night_name(), chalk.HEADLINE, chalk.YELLOW), *about, gap=4)
    tiles = (
        _difficulty_tile(nights, each, each == chosen, partial(choose, each)).growing()
        for each in MOST_CROWNS
    )
    return Row(left.growing(), Column(*tiles, gap=14).sized(_RIGHT_COLUMN), gap=40)


def _difficulty_tile(
    nights: Nights, difficulty: int, chosen: bool, choose: Callable[[], None]
) -> Box:
    is_open, best = difficulty <= nights.hardest_open, nights.best(difficulty)
    if not is_open:
        standing = say("night.locked")
    else:
        standing = say("night.best", score=score(best)) if best else say("night.not_played")

    def paint(canvas: Canvas, cell: FRect) -> None:
        lines = Column(
            Label(
                difficulty_name(difficulty), chalk.HEADING, chalk.WHITE if is_open else chalk.GREY
            ),
            Label(say(f"night.difficulty.{difficulty}.about"), theme.SMALL, chalk.GREY),
            Label(standing, theme.TAG, chalk.YELLOW if is_open else chalk.GREY),
            gap=-1,
        )
        Padded(lines, 16, 8).show(canvas, cell)
        if not is_open or (best and best.won):
            icon, ink = ("cup", chalk.YELLOW) if is_open else ("lock", chalk.GREY)
            canvas.icon(icon, (cell.right - 34, cell.top + 24), 22, ink)

    tile = chalk.ChalkTile(f"difficulty {difficulty}", paint, choose, chosen=chosen)
    tile.enabled = is_open
    return tile


def _headline(night: Night, nights: Nights) -> str:
    if nights.pick_in_play(night) is not None:
        return say("night.under_way", number=len(night.rounds) + 1)
    return last_rounds_news(night) if night.rounds else difficulty_name(night.code.difficulty)


def _remarks(night: Night, nights: Nights) -> list[tuple[str, Mood, str]]:
    """The regulars who have something to say before the next round, and what."""
    if nights.pick_in_play(night) is not None:
        return []
    if not night.rounds:
        return [(name, Mood.CALM, say(f"night.voice.{name}.hello")) for name in night.opponents]
    if (leaver := night.rounds[-1].sent_home) is None:
        picker = night.opponents[night.picker - 1]
        return [(picker, Mood.GLOATING, say(f"night.voice.{picker}.my_pick"))]
    goodbye = leaver, Mood.GLUM, say(f"night.voice.{leaver}.goodbye")
    if (newcomer := night.newcomer) is None:
        return [goodbye, (night.opponents[0], Mood.CALM, say("night.voice.heads_up"))]
    return [goodbye, (newcomer, Mood.GLAD, say(f"night.voice.{newcomer}.hello"))]


def _outlook(night: Night, nights: Nights) -> str:
    """What is at stake in the next round, if there is anything unusual to say."""
    if not nights.earns(night):
        return say("night.earns_nothing")
    if night.picker != PLAYER and nights.pick_in_play(night) is None:
        return say("night.they_pick_next", name=regulars_name(night.opponents[night.picker - 1]))
    best = nights.best(night.code.difficulty)
    return say("night.one_from_best") if best and 0 < best.outlasted == night.outlasted else ""


def _habits(night: Night) -> list[str]:
    """The habit of each opponent, so that the player can make use of it."""
    return [
        say("night.habit", name=regulars_name(name), habit=say(f"regular.{name}"))
        for name in night.opponents
    ]


def _standing(night: Night, nights: Nights) -> tuple[str, ...]:
    return night.standing_with(nights.pick_in_play(night))


def interval_aloud(night: Night, nights: Nights) -> list[str]:
    said = (
        say("night.aloud_remark", name=regulars_name(name), words=words)
        for name, _, words in _remarks(night, nights)
    )
    standing = chalk.crowns_aloud(night), chalk.rules_aloud(_standing(night, nights))
    lines = _headline(night, nights), *said, *_habits(night), *standing, _outlook(night, nights)
    return [line for line in lines if line]


def interval(night: Night, nights: Nights) -> Box:
    """The board between two rounds, and for a round that was left half way."""
    quoted = [
        _beside_face(name, mood, say("night.quoted", words=words), chalk.HEADING)
        for name, mood, words in _remarks(night, nights)
    ]
    if quoted:
        lines = [*quoted, space(), *(Paragraph(h, theme.BODY, chalk.WHITE) for h in _habits(night))]
    else:
        habits = zip(night.opponents, _habits(night), strict=True)
        lines = [*(_beside_face(name, Mood.CALM, h, theme.BODY) for name, h in habits), space()]
    outlook = _outlook(night, nights)
    left = Column(*lines, Label(outlook, theme.LABEL, chalk.YELLOW) if outlook else None, gap=4)
    rules = [chalk.rule_line(rule) for rule in _standing(night, nights)]
    right = Column(
        Row(
            Label(say("night.outlasted"), chalk.HEADING, chalk.WHITE).growing(),
            Label(
                say("night.of", count=night.outlasted, of=HOUSE_SIZE), chalk.HEADING, chalk.YELLOW
            ),
        ),
        Row(
            Label(say("night.your_crowns"), chalk.HEADING, chalk.WHITE).growing(),
            chalk.crown_row(night, 44),
        ).sized(height=40),
        Label(say("night.house_rules"), chalk.HEADING, chalk.WHITE),
        *(rules or [Label(say("night.just_classic"), theme.BODY, chalk.GREY)]),
        space(),
        gap=5,
    )
    return Column(
        Label(_headline(night, nights), chalk.HEADLINE, chalk.YELLOW).sized(height=48),
        Row(left.growing(), right.sized(_RIGHT_COLUMN - 50), gap=28).growing(),
        gap=10,
    )


def _beside_face(name: str, mood: Mood, words: str, style: theme.Style) -> Box:
    def paint_face(canvas: Canvas, cell: FRect) -> None:
        portrait_of(name).draw(canvas, cell.center, cell.width, mood)

    text = Paragraph(words, style, chalk.WHITE)
    return Row(Picture(paint_face).sized(50, 50), text.growing(), gap=16).sized(height=52)
