"""Cards and actions as short strings: `9C`, `0 play 9C 9H`."""

import re
from functools import lru_cache
from typing import assert_never

from shithead._message import Message, MessageError

from ._actions import (
    Action,
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Concede,
    Name,
    PickUp,
    Play,
    Ready,
    Snap,
    Stack,
    Swap,
)
from ._cards import JOKER, ONE_DECK, Card, Rank


class NotationError(MessageError, ValueError):
    """The text is not a card, a rank or an action. The message says what was expected."""


_CARDS = {str(card): card for card in (*ONE_DECK, JOKER)}
_RANKS = {text.upper(): rank for rank in Rank for text in (rank.code, rank.word)}
# Phones follow a suit symbol with a selector that says whether to draw it as an emoji.
_SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f")
_SPACE_BEFORE_SUIT = re.compile(r"(?<=[0-9TJQKA]) (?=[CDHS](?: |$))")
_FORMS = {
    "swap": "swap HAND-CARD FACE-UP-CARD",
    "stack": "stack HAND-CARD FACE-UP-CARD [SEAT]",
    "ready": "ready",
    "play": "play CARD...",
    "chance": "chance",
    "blind": "blind SLOT",
    "pickup": "pickup [FACE-UP-CARD...]",
    "concede": "concede",
    "add": "add CARD...",
    "snap": "snap CARD...",
    "name": "name RANK",
    "call": "call higher|lower",
    "aim": "aim SEAT",
}


def parse_rank(text: str) -> Rank:
    """Reads `T`, `10`, `j` or `Jack`."""
    try:
        return _RANKS[text.strip().upper()]
    except KeyError:
        raise NotationError(Message("notation.rank", text=text)) from None


def parse_card(text: str) -> Card:
    """Reads `TH`, and also lower case, `10` for `T`, suit symbols and extra spaces."""
    card = _CARDS.get(text) or _CARDS.get(
        "".join(text.split()).upper().translate(_SUIT_SYMBOLS).replace("10", "T")
    )
    if card is None:
        raise NotationError(Message("notation.card", text=text))
    return card


# The same few hundred actions make up nearly all of a long match.
@lru_cache(maxsize=2048)
def parse_action(text: str) -> Action:
    """Read an action as files spell it. Whether it is legal is for `step` to say."""
    words = text.split()
    if len(words) < 2:
        raise NotationError(Message("notation.action"))
    seat, verb, rest = _number(words[0], "seat"), words[1].lower(), words[2:]
    if any(word not in _CARDS for word in rest):
        rest = _join_split_cards(rest)
    match verb, rest:
        case "play", [_, *_]:
            return Play(seat, tuple(map(parse_card, rest)))
        case "pickup", []:
            return PickUp(seat)
        case "pickup", [first, *more]:
            return PickUp(seat, parse_card(first), tuple(map(parse_card, more)))
        case "blind", [slot]:
            return Blind(seat, _number(slot, "slot"))
        case "chance", []:
            return Chance(seat)
        case "swap", [held, up]:
            return Swap(seat, parse_card(held), parse_card(up))
        case "stack", [held, up]:
            return Stack(seat, parse_card(held), parse_card(up))
        case "stack", [held, up, other]:
            return Stack(seat, parse_card(held), parse_card(up), _number(other, "seat"))
        case "ready", []:
            return Ready(seat)
        case "concede", []:
            return Concede(seat)
        case "add" | "snap", [_, *_]:
            return (Add if verb == "add" else Snap)(seat, tuple(map(parse_card, rest)))
        case "name", [rank]:
            return Name(seat, parse_rank(rank))
        case "call", ["HIGHER" | "LOWER" as way]:
            return Call(seat, lower=way == "LOWER")
        case "aim", [target]:
            return Aim(seat, _number(target, "seat"))
    if verb in _FORMS:
        raise NotationError(Message("notation.form", form=f"SEAT {_FORMS[verb]}"))
    raise NotationError(Message("notation.verb", text=verb, verbs=list(_FORMS)))


@lru_cache(maxsize=2048)
def format_action(action: Action) -> str:
    parts: tuple[object, ...]
    match action:
        case Play():
            parts = ("play", *action.cards)
        case PickUp():
            parts = ("pickup", *action.taken)
        case Blind():
            parts = ("blind", action.slot)
        case Chance():
            parts = ("chance",)
        case Swap():
            parts = ("swap", action.hand_card, action.up_card)
        case Stack(other=None):
            parts = ("stack", action.hand_card, action.up_card)
        case Stack():
            parts = ("stack", action.hand_card, action.up_card, action.other)
        case Ready():
            parts = ("ready",)
        case Concede():
            parts = ("concede",)
        case Add():
            parts = ("add", *action.cards)
        case Snap():
            parts = ("snap", *action.cards)
        case Name():
            parts = ("name", action.rank.code)
        case Call():
            parts = ("call", "lower" if action.lower else "higher")
        case Aim():
            parts = ("aim", action.target)
        case _:
            assert_never(action)
    return " ".join(map(str, (action.seat, *parts)))


def _number(word: str, what: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 4):
        raise NotationError(Message(f"notation.{what}", text=word))
    return int(word)


def _join_split_cards(words: list[str]) -> list[str]:
    """Join a rank to a suit that was typed apart from it, so that `10 ♥` is one card."""
    return _SPACE_BEFORE_SUIT.sub("", " ".join(words).upper().translate(_SUIT_SYMBOLS)).split()
