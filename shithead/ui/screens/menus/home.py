"""The first screen."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from shithead import __version__
from shithead._job import Job
from shithead.engine import parse_card
from shithead.match import today
from shithead.storage import Entry
from shithead.text import rules_name, say

from ...art import PROP_BOX, Figure, Mood, Pack, Portrait, Stage, place_of
from ...services import Services
from ...toolkit import Canvas, Commands, Screen, ease, for_this_keyboard, theme
from ...toolkit.labels import Label, Paragraph, Picture, panel
from ...toolkit.layout import Box, Centred, Column, Layers, Padded, Row, space
from ...toolkit.widgets import Button, Kind, Look, Tile
from ..files.choosing import choose_file
from ..files.opening import open_kept
from ..shared import chosen_rules, deal, mode_label, next_round_label
from . import pages
from .home_menu import CORNER, HomeMenuScreen, Plate
from .tickets import Ticket, TicketProgress, read_ticket_progress

_FAN = tuple(map(parse_card, ("2C", "JH", "QS", "KD", "TS")))
_FAN_SECONDS = 0.7
_MODES = {
    "night": pages.night,
    "trail": pages.trail,
    "daily": pages.daily,
    "puzzles": pages.puzzles,
}
_SECONDS_TO_STOP = 1.0
_PLAY_HEIGHT, _CAPTION_HEIGHT = 62, 46


class _Unfinished(NamedTuple):
    """What the Continue button leads back to."""

    caption: str
    resume: Callable[[Services], None]


class HomeScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, services.settings
        self._age = 0.0
        self._today = today()
        self._progress: TicketProgress | None = None
        self._reading: Job[TicketProgress] | None = None
        self.out_of_date = True
        """Whether the player's progress has yet to be read, since Home last came to the top."""

    def shown(self) -> None:
        self._latest = self._services.library.latest()
        self._rules = chosen_rules(self._settings, self._services.house_rules)
        self._unfinished = _match_to_resume(self._latest) if self._latest else None
        self.controls.focus = "continue" if self._unfinished else "play"
        self._stop_reading()
        self.out_of_date = True

    def closed(self) -> None:
        """The game is ending, and the thread may be writing the library's index."""
        if (reading := self._reading) is not None:
            reading.cancel()
            reading.done(_SECONDS_TO_STOP)

    def layout(self) -> Box:
        known = self._progress is not None
        rating = self._services.rater.rating if known else None
        menu = partial(self._leave_for, _open_menu)
        keys = _pill(say(for_this_keyboard("home.keys")), theme.SMALL, theme.SOFT)
        version = _pill(say("home.version", version=__version__), theme.SMALL, theme.SOFT)
        edges = Column(
            Row(space(), Plate(rating, menu, known=known)),
            space(),
            Row(None if self.navigator.by_pad else keys, space(), version),
        )
        stage = Stage(self.navigator.canvas.rect.size)
        x, y = stage.mat.center
        tickets = (
            Ticket(mode, self._progress, self._today, partial(self._leave_for, page))
            for mode, page in _MODES.items()
        )
        tagline = _pill(say("home.tagline"), theme.LARGE, theme.GOLD_LIT)
        return Layers(
            Centred(Picture(_paint_title).sized(620, 110), on=(x, stage.apex - 104)),
            Centred(tagline, on=(x, stage.apex + 46)),
            Centred(Row(self._continue(), self._play(), gap=20), on=(x, y)),
            Centred(Row(*tickets, gap=18), on=(x, y + 168)),
            Padded(edges, *CORNER),
        )

    def paint(self, canvas: Canvas) -> None:
        stage = Stage(canvas.rect.size)
        pack, place = (
            Pack(self._rules, self._settings, self._services.pictures),
            place_of(self._settings),
        )
        for side, way, face, mood in (
            ("left", -1, "mira", Mood.CALM),
            ("right", 1, "otto", Mood.GLOATING),
        ):
            x = stage.mat.centerx + way * (stage.area.width / 4 + 120)
            chair = stage.chair_at(x, 1.9)
            figure = Figure(Portrait(face, theme.SHEET), chair, mood, look=-way)
            figure.draw(canvas)
            for step in (-1, 0, 1):
                pack.draw(canvas, None, (x + 12 * step, chair.edge - 38), 44, angle=8 * step)
            figure.draw_hands(canvas)
            if prop := place.prop(side):
                canvas.artwork(
                    (place, side),
                    prop,
                    PROP_BOX,
                    FRect((0, 0), PROP_BOX).move_to(center=(x + 20 * way, chair.edge + 130)),
                )
        spread = ease(self._age / _FAN_SECONDS)
        for number, card in enumerate(_FAN):
            angle = (number - 2) * 8 * spread
            x, y = Vector2(0, -560).rotate(angle) + stage.mat.move(0, 834).midbottom
            pack.draw(canvas, card, (x, y), 170, angle=angle, passing=spread < 1)

    def prose(self) -> str:
        """How the player stands is written on the buttons, so those are read as well."""
        return "\n".join(item.name for item in self.scene().items)

    def pad_hints(self) -> list[tuple[str, str]]:
        return [hint for hint in super().pad_hints() if hint[0] != "b"]

    def commands(self) -> Commands:
        return {
            "open_pasted": partial(pages.pasted, self._services),
            "choose_file": partial(choose_file, self._services),
        }

    def update(self, seconds: float) -> bool:
        spreading = self._age < _FAN_SECONDS
        self._age += math.inf if self._settings.reduced_motion else seconds
        yesterday, self._today = self._today, today()
        return self._read_progress() or spreading or yesterday != self._today

    def _read_progress(self) -> bool:
        """Returns whether it has just come in. The first picture is not held up for it."""
        if self._reading is None:
            if self.out_of_date and self.controls.widgets:
                self._reading = Job(read_ticket_progress, self._services.library)
            return False
        if not self._reading.done():
            return False
        self._progress, self._reading, self.out_of_date = self._reading.result(), None, False
        self._offer_the_night(self._progress)
        return True

    def _offer_the_night(self, progress: TicketProgress) -> None:
        """A night has no unfinished match between its rounds, yet it may be what was left last."""
        night, since = progress.night, progress.between_rounds_since
        if night and since and (self._latest is None or self._latest.updated <= since):
            if self._unfinished is None and self.controls.focus == "play":
                self.controls.focus = "continue"
            self._unfinished = _Unfinished(next_round_label(night), pages.night)

    def _stop_reading(self) -> None:
        if self._reading is not None:
            self._reading.cancel()
        self._reading = None

    def _leave_for(self, page: Callable[[Services], None]) -> None:
        """A page that needs the library must not have to wait until Home has finished with it."""
        self._stop_reading()
        page(self._services)

    def _continue(self) -> Box | None:
        if (unfinished := self._unfinished) is None:
            return None
        action = partial(self._leave_for, unfinished.resume)
        about = Paragraph(unfinished.caption, theme.SMALL, theme.TEXT, "centre")
        button = Button("continue", say("home.continue"), action, Kind.MAIN)
        both = Column(button.sized(height=_PLAY_HEIGHT), about.sized(height=_CAPTION_HEIGHT), gap=4)
        return Padded(both, 0, 6).sized(270)

    def _play(self) -> Box:
        """The Play button, over a line that says what it will deal and leads to the choices."""
        kind = Kind.PLAIN if self._unfinished else Kind.MAIN
        play = Button("play", say("home.play"), partial(self._leave_for, deal), kind)
        rules, count = rules_name(self._rules.name), len(self._settings.chairs)
        choices = _Choices(
            say("home.play_caption", rules=rules, count=count),
            partial(self._leave_for, pages.new_game),
        )
        both = Column(play.sized(height=_PLAY_HEIGHT), choices.sized(height=_CAPTION_HEIGHT), gap=4)
        return panel(both, 6, 6, theme.GLASS, 36).sized(370 if self._unfinished else 430)


class _Choices(Tile):
    rounded = True

    def __init__(self, chosen: str, action: Callable[[], object]) -> None:
        super().__init__("new_game", self._write, action)
        self._chosen = chosen

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.pointer:
            canvas.box(self.rect.inflate(-8, -4), theme.WASH_LIT, self.radius)
        self._write(canvas, self.rect)

    def _write(self, canvas: Canvas, rect: FRect) -> None:
        arrow = Picture(lambda canvas, cell: canvas.icon("right", cell.center, 13, theme.GOLD))
        change = Label(say("home.change"), theme.TAG, theme.GOLD)
        change.sized(change.natural_width(canvas))
        room = rect.inflate(-28, 0)
        chosen = Paragraph(self._chosen, theme.SMALL, theme.TEXT)
        spare = room.width - change.natural_width(canvas) - 34
        chosen.sized(min(spare, canvas.width_of(self._chosen, theme.SMALL) + 8))
        Row(space(), chosen, change, arrow.sized(12), space(), gap=5).show(canvas, room)


def _open_menu(services: Services) -> None:
    services.navigator.open(HomeMenuScreen(services))


def _pill(text: str, style: theme.Style, colour: theme.Colour) -> Box:
    return panel(Label(text, style, colour, "centre"), 16, 4, theme.GLASS, 18)


def _paint_title(canvas: Canvas, room: FRect) -> None:
    """An outline of its own lets it stand on any sky."""
    outline = [Vector2(3.5, 0).rotate(turn) for turn in range(0, 360, 30)]
    with canvas.flattened():
        for offset in (*outline, Vector2(0, 7)):
            canvas.text(say("common.game"), room.move(offset), theme.TITLE, theme.INK, "centre")
        canvas.text(say("common.game"), room, theme.TITLE, theme.PAPER, "centre")


def _match_to_resume(latest: Entry) -> _Unfinished:
    return _Unfinished(_about(latest), lambda services: open_kept(services, latest.key))


def _about(latest: Entry) -> str:
    if latest.problem:
        return say("home.damaged")
    others = [name for seat, name in enumerate(latest.names) if seat not in latest.people[:1]]
    if label := mode_label(latest.mode):
        return label
    code = "home.continue_caption_many" if others[3:] else "home.continue_caption"
    to_play = latest.rounds + 1 if latest.finished else latest.rounds
    return say(code, round=to_play, names=others, count=len(others))
