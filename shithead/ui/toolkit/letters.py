"""A keyboard on the screen, for typing with a controller."""

from functools import partial

from shithead.text import say

from . import theme
from .commands import Commands
from .labels import Label, panel, sheet
from .layout import Box, Centred, Column, Grid, even_row
from .screen import Screen
from .widgets import Button, Kind, TextField

LETTERS = "letters"
_ACROSS = 12


class LettersScreen(Screen):
    overlay, veil, key_group = True, 0.45, LETTERS
    first_focus = "letter a"

    def __init__(self, field: TextField) -> None:
        self._field, self._capital = field, not field.text
        field.set(field.text)

    def layout(self) -> Box:
        letters = "abcdefghijklmnopqrstuvwxyzåäöüßéèçñø0123456789-'"
        keys = [
            Button(f"letter {each}", self._cased(each), partial(self._type, each), repeats=True)
            for each in letters
        ]
        so_far = panel(Label(f"{self._field.text[-40:]}_", theme.LARGE), 16, 10, theme.WELL, 12)
        deeds = self.commands()
        others = (
            Button(name, say(f"letters.{name}"), deeds[name], repeats=True)
            for name in ("shift", "space", "erase")
        )
        done = Button("done", say("letters.done"), self.back, Kind.MAIN)
        body = Column(so_far, Grid(keys, _ACROSS, 8).sized(height=232), even_row(*others, done))
        return Centred(sheet(body).sized(820))

    def commands(self) -> Commands:
        return {
            "erase": partial(self._field.commands()["erase"], ("letter", -1)),
            "space": partial(self._type, " "),
            "shift": lambda: setattr(self, "_capital", not self._capital),
        }

    def pad_hints(self) -> list[tuple[str, str]]:
        names = {"x": "erase", "y": "space", "lt": "shift", "b": "done"}
        return [("a", say("pad.type")), *((b, say(f"letters.{n}")) for b, n in names.items())]

    def _cased(self, letter: str) -> str:
        return letter.upper() if self._capital and len(letter.upper()) == 1 else letter

    def _type(self, letter: str) -> None:
        self._field.typed(self._cased(letter))
        self._capital = False
