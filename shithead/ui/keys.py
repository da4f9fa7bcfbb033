"""Every key. F1 lists these rows, each with its message `keys.<group>.<command>`."""

import sys
from itertools import product

from shithead.engine import Rank
from shithead.text import words

from .toolkit import EVERYWHERE, LETTERS, TYPING, Binding

TABLE, REPLAY = "table", "replay"


def bindings() -> list[Binding]:
    mac = sys.platform == "darwin"
    # A rank answers to a letter of its corner, in any language.
    letters = (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)
    ranks = {rank.code.lower(): rank for rank in Rank} | {
        words(r, "key").lower(): r for r in letters
    }
    across, down = {"left": -1, "right": 1}, {"up": -1, "down": 1}
    rows, speeds = {"up": True, "down": False}, {"up": 1, "down": -1}
    pages, shoulders = {"pageup": -1, "pagedown": 1}, {"lb": -1, "rb": 1}
    return [
        Binding(TABLE, "along", across, repeats=True, pad=across),
        Binding(TABLE, "choose", "space"),
        Binding(TABLE, "row", rows, pad=rows),
        Binding(TABLE, "rank", ranks | {"0": Rank.TEN, "1": Rank.TEN, "x": Rank.JOKER}),
        Binding(TABLE, "play", "return"),
        Binding(TABLE, "first", "", pad="a"),
        Binding(TABLE, "second", "", pad="x"),
        Binding(TABLE, "third", "", pad="y"),
        Binding(TABLE, "pick_up", "p"),
        Binding(TABLE, "chance", "c", pad="lb"),
        Binding(TABLE, "slam", "s", pad="rb"),
        Binding(TABLE, "let_go", "w", pad="lt"),
        Binding(TABLE, "arrange", "g"),
        Binding(TABLE, "pile", "l", pad="ls"),
        Binding(TABLE, "tracker", "v", pad="rs"),
        Binding(TABLE, "log", "m"),
        Binding(TABLE, "react", "f"),
        Binding(TABLE, "hint", "h", pad="rt"),
        Binding(TABLE, "show_me", "o"),
        Binding(TABLE, "numbers", "i"),
        Binding(TABLE, "rules", "r"),
        Binding(TABLE, "undo", "ctrl+z", repeats=True),
        Binding(TABLE, "redo", "ctrl+y ctrl+shift+z", repeats=True),
        Binding(TABLE, "save", "ctrl+s"),
        Binding(TABLE, "read_hand", _function_key("f2", "ctrl+1")),
        Binding(TABLE, "read_pile", _function_key("f3", "ctrl+2")),
        Binding(TABLE, "read_opponent", _function_key("f4", "ctrl+3")),
        Binding(TABLE, "read_moves", _function_key("f5", "ctrl+4")),
        Binding(EVERYWHERE, "tab", {"tab": 1, "shift+tab": -1}, repeats=True, pad={"view": 1}),
        Binding(EVERYWHERE, "next", "", repeats=True, pad=shoulders),
        Binding(EVERYWHERE, "sideways", across, repeats=True, pad=across),
        Binding(EVERYWHERE, "upright", down, repeats=True, pad=down),
        Binding(EVERYWHERE, "page", pages, repeats=True, pad={"lt": -1, "rt": 1}),
        Binding(EVERYWHERE, "end", {"home": -1, "end": 1}),
        Binding(EVERYWHERE, "press", "return space", pad="a"),
        Binding(EVERYWHERE, "back", "escape", pad="b start"),
        Binding(EVERYWHERE, "read", _function_key("f2", "ctrl+1")),
        Binding(EVERYWHERE, "choose_file", "ctrl+o"),
        Binding(EVERYWHERE, "open_pasted", "ctrl+v"),
        # The key that a Mac calls "delete" is Backspace, and its system has F11.
        Binding(EVERYWHERE, "delete", "backspace delete" if mac else "delete"),
        Binding(EVERYWHERE, "help", _function_key("f1", "ctrl+k")),
        Binding(EVERYWHERE, "full_screen", "ctrl+f" if mac else "f11 alt+return"),
        Binding(REPLAY, "play", "space", pad="a"),
        Binding(REPLAY, "step", across, repeats=True, pad=across),
        Binding(REPLAY, "jump", {"home": -1, "end": 1}, pad={"lt": -1, "rt": 1}),
        Binding(REPLAY, "speed", speeds, repeats=True, pad=speeds),
        Binding(REPLAY, "round", pages, repeats=True, pad=shoulders),
        Binding(REPLAY, "seat", "s", pad="y"),
        Binding(REPLAY, "all_cards", "a", pad="rs"),
        Binding(REPLAY, "moment", {"n": 1, "shift+n": -1}, pad={"x": 1}),
        Binding(REPLAY, "branch", "p"),
        Binding(REPLAY, "review", "r", pad="ls"),
        Binding(LETTERS, "erase", "", repeats=True, pad="x"),
        Binding(LETTERS, "space", "", pad="y"),
        Binding(LETTERS, "shift", "", pad="lt"),
        *_in_a_text_field({"alt+": "word", "ctrl+": "line"} if mac else {"ctrl+": "word"}),
    ]


def _function_key(key: str, on_a_mac: str) -> str:
    """A Mac's function keys work only while Fn is held, so it gets a shortcut with Cmd as well."""
    return f"{on_a_mac} {key}" if sys.platform == "darwin" else key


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
