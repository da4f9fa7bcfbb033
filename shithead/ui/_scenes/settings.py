"""Settings. Each applies at once, and is saved by itself."""

from functools import partial

from pygame import FRect

from shithead._wording import say
from shithead.engine import PRESETS, parse_card

from .. import _theme as theme
from .._app import App
from .._art.card_backs import BACKS
from .._art.card_faces import Back, Cut
from .._art.pack import Pack
from .._canvas import Canvas
from .._widgets import Choice, Slider, Switch, TextField, Tile, Widget, columns
from .page import Page, draw_caption

_PACES = ("relaxed", "steady", "brisk")
_LONGEST_WORD = 14
_SAMPLES = tuple(map(parse_card, ("AC", "KD", "QH", "JS")))


class Settings(Page):
    first_focus = "pace"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._settings = app.settings
        self._word = TextField(
            "family_word",
            app.settings.family_word,
            hint=say("family.first"),
            limit=_LONGEST_WORD,
            change=partial(self._set, "family_word"),
        )

    def heading(self) -> str:
        return say("home.settings")

    def contents(self, body: FRect) -> list[Widget]:
        settings = self._settings
        play, look, other = columns(body, 3, 52)
        paces = [(pace, say(f"settings.{pace}")) for pace in _PACES]
        widgets: list[Widget] = [
            Choice("pace", _row(play, 62), paces, settings.pace, partial(self._set, "pace")),
            self._switch("reactions", _row(play, 122)),
            self._switch("show_known", _row(play, 174)),
            self._switch("tips", _row(play, 270)),
            Slider("volume", _row(play, 424), settings.volume, 100, self._set_volume, step=5),
            self._switch("muted", _row(play, 480)),
        ]
        for name, y, height, values, paint in (
            ("felt", 62, 64, theme.FELTS, _paint_felt),
            ("back", 176, 124, BACKS, _paint_back),
        ):
            cells = columns(FRect(look.x, look.y + y, look.width, height), len(values))
            widgets += [
                Tile(
                    f"{name} {value}",
                    cell,
                    partial(paint, value),
                    partial(self._set, name, value),
                    chosen=getattr(settings, name) == value,
                )
                for value, cell in zip(values, cells, strict=True)
            ]
        widgets += [
            self._switch("four_colours", _row(look, 322)),
            self._switch("full_screen", _row(look, 480)),
            self._switch("larger_text", _row(other, 32)),
            self._switch("reduced_motion", _row(other, 84)),
            self._switch("family_mode", _row(other, 208)),
        ]
        if settings.family_mode:
            words = [(word, word) for word in (say("family.first"), say("family.second"))]
            chosen = settings.family_word if settings.family_word in dict(words) else ""
            words.append(("", say("settings.own")))
            widgets.append(Choice("word", _row(other, 328), words, chosen, self._use_word))
            widgets.append(self._word.place(_row(other, 424)))
        return widgets

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        play, look, other = columns(body, 3, 52)
        for key, column, y in (
            ("play", play, 0),
            ("sound", play, 360),
            ("look", look, 0),
            ("access", other, 0),
            ("family", other, 176),
        ):
            draw_caption(canvas, say(f"settings.{key}"), column.x, column.y + y, column.width)
        labels = [
            ("pace", play, 22),
            ("volume", play, 388),
            ("felt", look, 22),
            ("back", look, 136),
        ]
        for key, column, y in labels + [("own_word", other, 382)] * self._settings.family_mode:
            label = say(f"settings.{key}", volume=self._settings.volume)
            canvas.text(label, _row(column, y), theme.LABEL)
        for key, column, y in (("known_about", play, 216), ("family_about", other, 252)):
            room = _row(column, y).move_to(height=64)
            canvas.paragraph(say(f"settings.{key}"), room, theme.SMALL, theme.SOFT)
        pack = Pack(PRESETS["classic"], self._settings)
        for card, cell in zip(_SAMPLES, columns(_row(look, 398), 4), strict=True):
            pack.draw(canvas, card, cell.center, 60, Cut.SIMPLE)

    def _switch(self, name: str, rect: FRect) -> Switch:
        on = getattr(self._settings, name)
        return Switch(name, rect, say(f"settings.{name}"), on, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        if name == "tips" and value:
            self._settings.tips_seen = []
        self.app.settings_changed()

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.app.sounds.play("slide")

    def _use_word(self, word: str) -> None:
        self._word.set(word)
        self._set("family_word", word)
        if not word:
            self.controls.focus = "family_word"


def _row(column: FRect, y: float) -> FRect:
    return FRect(column.x, column.y + y, column.width, 44)


def _paint_felt(name: str, canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell.inflate(-12, -12), theme.FELTS[name][0], 8)
    canvas.text(say(f"settings.{name}"), cell.inflate(-16, 0), theme.LABEL, align="centre")


def _paint_back(design: str, canvas: Canvas, cell: FRect) -> None:
    canvas.stamp(canvas.cards.picture(Back(design), 74), cell.center)
