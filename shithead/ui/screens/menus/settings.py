"""Settings. Each applies at once, and is saved by itself."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from pygame import FRect

from shithead.engine import PRESETS, Card, parse_card
from shithead.storage.internal import Settings
from shithead.text import FAMILY_WORDS, can_say, say

from ...art import BACKS, FELTS, Back, CardPictures, Cut, Pack, Place, all_places, place_of
from ...toolkit import Canvas, Page, Sounds, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, caption
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.widgets import Choice, Slider, Switch, TextField, Tile

_PACES = ("relaxed", "steady", "brisk")
_POSTCARD = (1422, 800)
_LONGEST_WORD = 14
_SAMPLES = tuple(map(parse_card, ("AC", "KD", "QH", "JS")))


class SettingsScreen(Page):
    first_focus = "pace"

    def __init__(self, settings: Settings, sounds: Sounds, pictures: CardPictures) -> None:
        self._settings, self._sounds, self._pictures = settings, sounds, pictures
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
        look = Column(
            caption(say("settings.look")),
            _label("felt"),
            self._places().sized(height=92),
            self._felts().sized(height=44),
            _label("back"),
            self._tiles("back", BACKS, self._paint_back).sized(height=108),
            self._switch("four_colours"),
            even_row(*(Picture(partial(self._paint_card, c)) for c in _SAMPLES)).sized(height=90),
            self._switch("full_screen"),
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

    def _places(self) -> Box:
        now = self._settings.place and place_of(self._settings).name
        return even_row(
            *(
                Tile(
                    f"place {name}",
                    partial(_paint_place, place),
                    partial(self._set, "place", name),
                    chosen=name == now,
                )
                for name, place in all_places().items()
            )
        )

    def _felts(self) -> Box:
        def choose(felt: str) -> None:
            self._set("felt", felt)
            self._set("place", "")

        now = place_of(self._settings).name
        return even_row(
            *(
                Tile(
                    f"felt {each}",
                    partial(_paint_felt, each),
                    partial(choose, each),
                    chosen=each == now,
                )
                for each in FELTS
            )
        )

    def _tiles(
        self, name: str, values: Iterable[str], paint: Callable[[str, Canvas, FRect], None]
    ) -> Box:
        now, choose = getattr(self._settings, name), partial(self._set, name)
        return even_row(
            *(
                Tile(
                    f"{name} {each}",
                    partial(paint, each),
                    partial(choose, each),
                    chosen=each == now,
                )
                for each in values
            )
        )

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

    def _paint_back(self, design: str, canvas: Canvas, cell: FRect) -> None:
        canvas.stamp(self._pictures.picture(Back(design), 64), cell.center)

    def _paint_card(self, card: Card, canvas: Canvas, cell: FRect) -> None:
        pack = Pack(PRESETS["classic"], self._settings, self._pictures)
        pack.draw(canvas, card, cell.center, 60, Cut.SIMPLE)


def _own(word: str) -> str:
    return "" if word in FAMILY_WORDS else word


def _label(name: str, **values: object) -> Label:
    return Label(say(f"settings.{name}", **values), theme.LABEL).sized(height=30)


def _paint_felt(name: str, canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell.inflate(-12, -12), FELTS[name][0], 8)
    canvas.text(say(f"settings.{name}"), cell.inflate(-16, 0), theme.LABEL, align="centre")


def _paint_place(place: Place, canvas: Canvas, cell: FRect) -> None:
    picture = FRect(cell.x + 5, cell.y + 5, cell.width - 10, 58)
    canvas.vector(_postcard(place), _POSTCARD, picture)
    # A place that has just been added may have no name in the languages yet.
    name = say(code) if can_say(code := f"place.{place.name}") else place.name
    canvas.text(
        name, FRect(cell.x + 4, picture.bottom, cell.width - 8, 27), theme.TINY, align="centre"
    )


@cache
def _postcard(place: Place) -> str:
    return place.picture(_POSTCARD)
