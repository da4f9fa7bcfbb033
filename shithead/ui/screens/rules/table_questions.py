"""Five questions about how a table plays, and the rules that the answers come to."""

from collections.abc import Collection
from typing import NamedTuple

from shithead.engine import PRESETS, Rules

from .draft import Draft, sayings


class Reply(NamedTuple):
    name: str
    cards: str
    """The cards that picture it, in the order they are laid. A `?` is a card face down."""
    sayings: tuple[str, ...] = ()


# Of the rules that tables differ on, these are the ones that published rule sets have most often.
QUESTIONS = {
    "seven": (
        Reply("plain", "7H 9S"),
        Reply("lower", "7H 4S", ("seven_or_lower",)),
        Reply("call", "7H", ("seven_calls",)),
    ),
    "wild": (
        Reply("none", "2C TD"),
        Reply("three", "KS 3H", ("invisible_three",)),
        Reply("eight", "KS 8D", ("invisible_eight",)),
        Reply("bastard", "3H 3C", ("bastard_three",)),
    ),
    "turn": (
        Reply("none", "6D 9C"),
        Reply("skip", "8D", ("eight_skips",)),
        Reply("reverse", "JS", ("jack_reverses",)),
        Reply("both", "8D JS", ("eight_skips", "jack_reverses")),
    ),
    "stuck": (Reply("pick_up", "5D 9C AH"), Reply("chance", "AH ?", ("chance",))),
    "finish": (
        Reply("any", "2C TD AS"),
        Reply("special", "2C TD", ("no_special_finish",)),
        Reply("ace", "2C TD AS", ("no_special_finish", "no_ace_finish")),
    ),
}


def rules_for(replies: Collection[Reply]) -> Rules:
    """Classic, with what the replies add to it."""
    draft, said = Draft(PRESETS["classic"]), _said_in(replies)
    for saying in sayings():
        if saying.name in said:
            draft.toggle(saying)
    return draft.rules


def preset_for(replies: Collection[Reply]) -> str | None:
    """The id of the first preset whose players would have given these very replies."""
    asked = _said_in([reply for question in QUESTIONS.values() for reply in question])
    for key, rules in PRESETS.items():
        draft = Draft(rules)
        if {each.name for each in sayings() if draft.says(each)} & asked == _said_in(replies):
            return key
    return None


def _said_in(replies: Collection[Reply]) -> set[str]:
    return {name for reply in replies for name in reply.sayings}
