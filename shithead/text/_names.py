"""Names, ours in the player's language and the players' own as plain text."""

import unicodedata
from enum import Enum

from shithead.engine import PRESETS, Rules

from ._say import can_say, in_family_mode, say

_OUR_RULES = {rules.name: key for key, rules in PRESETS.items()} | {Rules.name: "unnamed"}
# These reorder the text around them, so a name could rewrite the sentence it stands in.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """One line with nothing in it that a terminal or a font would obey instead of showing."""
    return "".join(
        "?" if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_MARKS else char
        for char in " ".join(text.split())
    )


def shown_name(name: str, seat: int) -> str:
    """A player's name, safe to show, and never blank."""
    return plain(name) or say("player.numbered", number=seat + 1)


def level_name(level: str) -> str:
    """A level from a newer version is shown as it is spelt."""
    return say(f"level.{level}") if can_say(f"level.{level}") else plain(level).title()


def regulars_name(regular: str) -> str:
    """A regular's name is the same in every language, since match files hold it."""
    return regular.title()


def place_name(place: str) -> str:
    """A newly added place may have no name in the languages yet, and then goes by its folder's."""
    return say(code) if can_say(code := f"place.{place}") else place


def rules_name(name: str) -> str:
    """Files hold a preset's English name, whatever the language."""
    return say(f"rules_name.{_OUR_RULES[name]}") if name in _OUR_RULES else plain(name)


def value_name(option: str, value: object) -> str:
    """Return what players call one of an option's values."""
    if type(value) is int:
        return str(value)
    if value is None:
        return say(f"option.{option}.none")
    return say(f"choice.{value.value if isinstance(value, Enum) else str(value).lower()}")


def rank_name(rank: str) -> str:
    """The name of a player's rank on the rating's scale."""
    return say(f"rank_name.{rank}")


def accuracy_in_words(found: int, mattered: int, conceded: bool = False) -> str:
    """`conceded` says that one of the moves that mattered was a concession."""
    if not mattered:
        return say("accuracy.no_choice")
    if conceded and mattered == 1:
        return say("accuracy.only_conceded")
    code = "none" if not found else "all" if found == mattered else "some"
    if mattered == 2 and code != "some":
        code += "_of_two"
    tally = say(f"accuracy.{code}", found=found, count=mattered)
    return f"{tally} {say('accuracy.conceded')}" if conceded else tally


def difficulty_name(difficulty: int) -> str:
    """What a night of Last Orders is called at that difficulty, such as "A quiet night"."""
    return say(f"night.difficulty.{difficulty}")


def night_name() -> str:
    """Last Orders has another name in family mode, where there is no bar."""
    return say("night.name_family" if in_family_mode() else "night.name")
