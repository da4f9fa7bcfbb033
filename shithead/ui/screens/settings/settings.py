"""Settings. Each applies at once, and is saved by itself."""

from functools import partial

from pygame import FRect

from shithead.engine import PRESETS, Card, parse_card
from shithead.text import FAMILY_WORDS, language_names, say

from ...art import Back, Cut, Pack, draw_postcard, place_of
from ...services import Services
from ...toolkit import Canvas, Page, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, caption
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.widgets import Choice, Slider, Stepper, Switch, TextField, Tile
from .looks import LooksScreen

_PACES = ("relaxed", "steady", "brisk")
_LONGEST_WORD = 14
_SAMPLES = tuple(map(parse_card, ("AC", "KD", "QH", "JS")))


class SettingsScreen(Page):
    first_focus = "pace"

    def __init__(self, services: Services) -> None:
        self._services, settings = services, services.settings
        self._settings, self._sounds, self._pictures = settings, services.sounds, services.pictures
        change, word = partial(self._set, "family_word"), settings.family_word
        self._word = TextField(
            "family_word", _own(word), hint=say("game.first"), limit=_LONGEST_WORD, change=change
        )

    def heading(self) -> str:
        return say("home.settings")

    def contents(self) -> Box:
        settings = self._settings
        paces = [(pace, say(f"settings.{pace}")) for pace in _PACES]
        play = Column(
            caption(say("settings.play")),
            _label("pace"),
            Choice("pace", paces, settings.pace, partial(self._set, "pace")),
            self._switch("wait_for_me"),
            aside(say("settings.wait_about")),
            self._switch("reactions"),
            self._switch("show_known"),
            aside(say("settings.known_about")),
            self._switch("tips"),
            self._switch("tutor"),
            aside(say("settings.tutor_about")),
            space(4),
            caption(say("settings.access")),
            self._switch("larger_text"),
            self._switch("reduced_motion"),
            gap=4,
        )
        tongues = [("", say("settings.system_language")), *language_names().items()]
        look = Column(
            caption(say("settings.language")),
            Stepper("language", tongues, settings.language, partial(self._set, "language")),
            space(4),
            caption(say("settings.look")),
            Tile(
                "looks", self._paint_looks, self.navigator.link(LooksScreen, self._services)
            ).sized(height=236),
            self._switch("four_colours"),
            even_row(*(Picture(partial(self._paint_card, c)) for c in _SAMPLES)).sized(height=90),
            self._switch("full_screen"),
            self._switch("reader_mode") if self.navigator.reader.listening else None,
            gap=8,
        )
        other = Column(
            caption(say("settings.sound")),
            _label("volume", volume=settings.volume),
            Slider("volume", settings.volume, 100, self._set_volume, step=5).sized(height=28),
            _label("ambience", volume=settings.ambience),
            Slider(
                "ambience", settings.ambience, 100, partial(self._set, "ambience"), step=5
            ).sized(height=28),
            self._switch("muted"),
            space(4),
            caption(say("settings.family")),
            self._switch("family_mode"),
            aside(say("settings.family_about")),
            *(self._family_words() if settings.family_mode else ()),
            gap=8,
        )
        return Row(*(column.sized(352) for column in (play, look, other)), gap=44)

    def _family_words(self) -> list[Box]:
        word = self._settings.family_word
        choices = [(each, say(f"game.{kind}")) for each, kind in FAMILY_WORDS.items()]
        choices.append(("", say("settings.own")))
        chosen = word if word in FAMILY_WORDS else ""
        own = Paragraph(say("settings.own_word"), theme.LABEL)
        return [Choice("word", choices, chosen, self._use_word), space(4), own, self._word]

    def _switch(self, name: str) -> Switch:
        on = getattr(self._settings, name)
        return Switch(name, say(f"settings.{name}"), on, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        if name == "tips" and value:
            self._settings.tips_seen = []

    def _set_volume(self, volume: int) -> None:
        self._settings.volume = volume
        self._sounds.play("slide")

    def _use_word(self, word: str) -> None:
        self._word.set("")
        self._settings.family_word = word
        if not word:
            self.controls.focus = "family_word"

    def _paint_looks(self, canvas: Canvas, cell: FRect) -> None:
        picture = FRect(cell.x + 6, cell.y + 6, cell.width - 12, cell.height - 48)
        draw_postcard(canvas, place_of(self._settings), picture)
        canvas.stamp(
            self._pictures.picture(Back(self._settings.back), 56), picture.move(0, 30).center
        )
        line = FRect(picture.x, picture.bottom, picture.width, 40)
        canvas.text(say("settings.change_looks"), line, theme.LABEL, align="centre")

    def _paint_card(self, card: Card, canvas: Canvas, cell: FRect) -> None:
        pack = Pack(PRESETS["classic"], self._settings, self._pictures)
        pack.draw(canvas, card, cell.center, 60, Cut.SIMPLE)


def _own(word: str) -> str:
    return "" if word in FAMILY_WORDS else word


def _label(name: str, **values: object) -> Label:
    return Label(say(f"settings.{name}", **values), theme.LABEL).sized(height=30)
