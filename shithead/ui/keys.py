"""Every key. F1 lists these rows, each with its message `keys.<group>.<command>`."""

import sys
from itertools import product

from shithead.engine import Rank

from .art import index_of
from .toolkit import EVERYWHERE, TYPING, Binding

TABLE, REPLAY = "table", "replay"


def bindings() -> list[Binding]:
    mac = sys.platform == "darwin"
    # A rank answers to the letter in its corner, in any language.
    ranks = {key.lower(): rank for rank in Rank for key in (rank.code, index_of(rank))}
    return [
        Binding(TABLE, "along", {"left": -1, "right": 1}, repeats=True),
        Binding(TABLE, "choose", "space"),
        Binding(TABLE, "row", {"up": True, "down": False}),
        Binding(TABLE, "rank", ranks | {"0": Rank.TEN, "1": Rank.TEN, "x": Rank.JOKER}),
        Binding(TABLE, "play", "return"),
        Binding(TABLE, "pick_up", "p"),
        Binding(TABLE, "chance", "c"),
        Binding(TABLE, "slam", "s"),
        Binding(TABLE, "let_go", "n"),
        Binding(TABLE, "arrange", "g"),
        Binding(TABLE, "pile", "l"),
        Binding(TABLE, "tracker", "b"),
        Binding(TABLE, "log", "m"),
        Binding(TABLE, "react", "e"),
        Binding(TABLE, "hint", "h"),
        Binding(TABLE, "rules", "r"),
        Binding(TABLE, "undo", "ctrl+z", repeats=True),
        Binding(TABLE, "redo", "ctrl+y ctrl+shift+z", repeats=True),
        Binding(TABLE, "save", "ctrl+s"),
        Binding(EVERYWHERE, "tab", {"tab": 1, "shift+tab": -1}, repeats=True),
        Binding(EVERYWHERE, "sideways", {"left": -1, "right": 1}, repeats=True),
        Binding(EVERYWHERE, "upright", {"up": -1, "down": 1}, repeats=True),
        Binding(EVERYWHERE, "page", {"pageup": -1, "pagedown": 1}, repeats=True),
        Binding(EVERYWHERE, "end", {"home": -1, "end": 1}),
        Binding(EVERYWHERE, "press", "return space"),
        Binding(EVERYWHERE, "back", "escape"),
        Binding(EVERYWHERE, "choose_file", "ctrl+o"),
        Binding(EVERYWHERE, "open_pasted", "ctrl+v"),
        # The key that a Mac calls "delete" is Backspace, and its system has F11.
        Binding(EVERYWHERE, "delete", "backspace delete" if mac else "delete"),
        Binding(EVERYWHERE, "help", "f1"),
        Binding(EVERYWHERE, "full_screen", "ctrl+f" if mac else "f11 alt+return"),
        Binding(REPLAY, "play", "space"),
        Binding(REPLAY, "step", {"left": -1, "right": 1}, repeats=True),
        Binding(REPLAY, "jump", {"home": -1, "end": 1}),
        Binding(REPLAY, "speed", {"up": 1, "down": -1}, repeats=True),
        Binding(REPLAY, "round", {"pageup": -1, "pagedown": 1}, repeats=True),
        Binding(REPLAY, "seat", "s"),
        Binding(REPLAY, "all_cards", "a"),
        Binding(REPLAY, "branch", "p"),
        Binding(REPLAY, "review", "r"),
        *_in_a_text_field({"alt+": "word", "ctrl+": "line"} if mac else {"ctrl+": "word"}),
    ]


def _in_a_text_field(units: dict[str, str]) -> list[Binding]:
    """The system's usual keys, which F1 does not list."""

    def reaches(back: str, forward: str, shift: str = "") -> dict[str, tuple[str, int]]:
        pairs = (({"": "letter"} | units).items(), ((back, -1), (forward, 1)))
        return {held + shift + key: (unit, way) for (held, unit), (key, way) in product(*pairs)}

    ends = {"home": ("line", -1), "end": ("line", 1)}
    to_ends = {f"shift+{key}": reach for key, reach in ends.items()}
    return [
        Binding(TYPING, "caret", reaches("left", "right") | ends, repeats=True),
        Binding(TYPING, "select", reaches("left", "right", "shift+") | to_ends, repeats=True),
        Binding(TYPING, "erase", reaches("backspace", "delete"), repeats=True),
        Binding(TYPING, "select_all", "ctrl+a"),
        Binding(TYPING, "copy", "ctrl+c"),
        Binding(TYPING, "cut", "ctrl+x"),
        Binding(TYPING, "paste", "ctrl+v", repeats=True),
        Binding(TYPING, "submit", "return"),
    ]
