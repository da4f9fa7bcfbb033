"""The night's regulars round the far edge of the table, and the chairs of those who have gone."""

from pygame import FRect

from shithead.engine import PRESETS
from shithead.match import HOUSE_SIZE, Night, bots_rating
from shithead.text import regulars_name, say

from ....art import Figure, Mood, Pack, Sitting, Stage, draw_crown
from ....services import Services
from ....toolkit import Canvas, ease, shapes, theme
from ...shared import portrait_of

_SCALE, _APART = 1.3, 150
_LEAVES_AT, _GONE_AT = 1.0, 1.6
"""Seconds after the screen opens, for the regular who is going home."""


def draw_player(canvas: Canvas, figure: Figure, pack: Pack) -> None:
    """A regular with a hand of cards."""
    figure.draw(canvas)
    chair = figure.chair
    for step in (-1, 0, 1):
        pack.draw(canvas, None, (chair.x + 11 * step, chair.edge - 36), 40, angle=8 * step)
    figure.draw_hands(canvas)


def draw_name_card(
    canvas: Canvas, chair: Sitting, name: str, fill: theme.Colour, ink: theme.Colour = theme.INK
) -> None:
    card = FRect(0, 0, 116, 26).move_to(center=(chair.x, chair.edge + 16))
    canvas.box(card.move(0, 2), theme.WELL, 5)
    canvas.box(card, fill, 5)
    label = say("night.name_card", name=regulars_name(name), rating=bots_rating(name))
    canvas.text(label, card, theme.TAG, ink, "centre")


def _name_aloud(name: str) -> str:
    return say("night.aloud_name", name=regulars_name(name), rating=bots_rating(name))


def room_aloud(night: Night) -> list[str]:
    """Who is playing, who is waiting and who has gone home, in a sentence each."""
    playing = night.opponents
    waiting = [name for name in night.company if name not in (*playing, *night.gone_home)]
    groups = {"playing": playing, "waiting": waiting, "gone": night.gone_home}
    return [
        say(f"night.aloud_{group}", names=[_name_aloud(name) for name in names])
        for group, names in groups.items()
        if names
    ]


class Room:
    """The regulars sit in the order in which they will play, so the room empties from the left."""

    def __init__(self, services: Services, night: Night, *, just_played: bool) -> None:
        self._night = night
        self._pack = Pack(PRESETS["classic"], services.settings, services.pictures)
        self._leaver = night.rounds[-1].sent_home if just_played and night.rounds else None
        still = services.settings.reduced_motion or self._leaver is None
        self._age = _GONE_AT if still else 0.0

    def update(self, seconds: float) -> bool:
        moving = self._age < _GONE_AT
        self._age += seconds
        return moving

    def draw(self, canvas: Canvas) -> None:
        stage = Stage(canvas.rect.size)
        for index, name in enumerate(self._night.company):
            offset = (index - (HOUSE_SIZE - 1) / 2) * _APART
            self._draw_regular(canvas, name, stage.chair_at(stage.area.centerx + offset, _SCALE))

    def _draw_regular(self, canvas: Canvas, name: str, chair: Sitting) -> None:
        night, leaving = self._night, self._age < _GONE_AT
        # Everyone comes back in to cheer a player who has won the night.
        if name in night.gone_home and not night.won:
            _draw_empty_chair(canvas, chair)
            if name == self._leaver and leaving:
                self._draw_leaver(canvas, name, chair)
            draw_name_card(canvas, chair, name, theme.GLASS, theme.FAINT)
        elif name in night.opponents and not (name == night.newcomer and leaving):
            mood = Mood.GLOATING if night.over else Mood.CALM
            draw_player(canvas, Figure(portrait_of(name), chair, mood), self._pack)
            draw_name_card(canvas, chair, name, theme.GOLD)
        else:
            mood = Mood.GLAD if night.over else Mood.CALM
            Figure(portrait_of(name), chair, mood, look=-1, holding=False).draw(canvas)
            draw_name_card(canvas, chair, name, theme.PAPER)

    def _draw_leaver(self, canvas: Canvas, name: str, chair: Sitting) -> None:
        """They wear the crown for a moment, and then slide out of sight behind the table."""
        drop = 230 * ease(max(0.0, self._age - _LEAVES_AT) / (_GONE_AT - _LEAVES_AT))
        sunk = chair._replace(edge=chair.edge + drop)
        with canvas.clipped(canvas.rect.move_to(height=chair.edge + (0 if drop else 24))):
            Figure(portrait_of(name), sunk, Mood.GLUM, holding=False).draw(canvas)
            draw_crown(canvas, sunk.head, 80 * _SCALE)


def _draw_empty_chair(canvas: Canvas, chair: Sitting) -> None:
    """The chair is sheared, so that its rails end along the slope of the table's edge."""
    slope = chair.slope
    body = f'<g transform="matrix(1 {slope} 0 1 0 {-50 * slope})">{shapes("night/chair")}</g>'
    rect = FRect(0, 0, 120, 144).move_to(center=(chair.x, chair.edge - 55))
    canvas.vector(f'<g transform="translate(0 10)">{body}</g>', (100, 120), rect)
