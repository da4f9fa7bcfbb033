"""Fills in a message's values, each in the form that the sentence asks for."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from shithead._message import Message, MessageError
from shithead.engine import Card, Rank

from ._language import template

FAMILY_WORDS = {"Poohead": "first", "Daffodils": "second"}
"""The family words on offer, spelt as the settings store them whatever the language."""

_family_word = ""


def set_family_word(word: str) -> None:
    """Rename the game and its loser everywhere. An empty word brings the real name back."""
    global _family_word
    _family_word = word


def in_family_mode() -> bool:
    return bool(_family_word)


def say(code: str, /, **values: object) -> str:
    """Values are put in as they are, so a name like `{0}` stays text."""
    return _filled(code, "", values)


def can_say(code: str) -> bool:
    return template(code, "", None) is not None


def for_keys(code: str, by_keys: bool) -> str:
    """The code of an instruction's other wording, for someone who has no pointer, if it has one."""
    return f"{code}.keys" if by_keys and can_say(f"{code}.keys") else code


def words(value: object, form: str = "") -> str:
    """A message, rank, card, date, number, text or list of these. A capital form capitalises."""
    if form[:1].isupper():
        return _capitalised(words(value, form.lower()))
    match value:
        case str():
            return (
                _quoted(value) if form == "quoted" else value.lower() if form == "lower" else value
            )
        case Message():
            text = _filled(value.code, form, value.values)
            return text.lower() if form == "lower" else text
        case MessageError():
            return words(value.message, form)
        case Rank():
            return _filled(f"rank.{value.code}", form, {})
        case Card(Rank.JOKER):
            return _filled("card.joker", form, {})
        case Card(rank, suit):
            suited = {"rank": rank, "suit": Message(f"suit.{suit.name.lower()}")}
            return _filled("card.suited", form, suited)
        case list() | tuple():
            return _listed(list(value), form)
        case datetime():
            local = value.astimezone()
            month, time = Message(f"month.{local.month}"), f"{local:%H:%M}"
            return say("date", day=local.day, month=month, year=local.year, time=time)
        case date():
            month = Message(f"month.{value.month}")
            return _filled("day", form, {"day": value.day, "month": month, "year": value.year})
        case int() | float() if form:
            return _number(value, form)
    return str(value)


def sentences(messages: Iterable[Message]) -> str:
    return " ".join(map(words, messages))


def as_sentence(cause: object) -> str:
    """A cause is written to follow a file's name and a colon. This lets it stand alone."""
    text = _capitalised(words(cause))
    return text if text.endswith((".", "?")) else f"{text}."


class _Slot(NamedTuple):
    value: object

    def __format__(self, form: str) -> str:
        return words(self.value, form)


class _Slots(dict[str, _Slot]):
    def __missing__(self, name: str) -> _Slot:
        if name == "bastard":
            return _Slot(Message("bastard.polite" if _family_word else "bastard.real"))
        if name not in ("game", "loser"):
            raise KeyError(name)
        kind = FAMILY_WORDS.get(_family_word, "own") if _family_word else "real"
        return _Slot(Message(f"{name}.{kind}", word=_family_word))


def _filled(code: str, form: str, values: dict[str, object]) -> str:
    count = values.get("count")
    if (text := template(code, form, count if isinstance(count, int) else None)) is None:
        raise LookupError(f"no language has the message {code}")
    if "{" not in text:
        return text
    slots = _Slots({name: _Slot(value) for name, value in values.items()})
    if form:
        slots["it"] = _Slot(Message(code, **values))
    return text.format_map(slots)


def _listed(items: list[object], form: str) -> str:
    """The form is `and`, `or` or `comma`, and then the items' own."""
    joint, _, form = form.partition(" ")
    text, *rest = [words(item, form) for item in items] or [""]
    for left, item in zip(reversed(range(len(rest))), rest, strict=True):
        text = say(f"list.{'comma' if left else joint or 'and'}", most=text, last=item)
    return text


def _number(number: float, form: str) -> str:
    """The form is a word, as in `ordinal`, or else Python's own, as in `,` and `.1f`."""
    if form.isalpha():
        return template(f"number.{number}", form, None) or str(number)
    separators = {ord(","): say("figure.thousands"), ord("."): say("figure.point")}
    separators[ord("%")] = say("figure.percent", number="")
    return format(number, form).translate(separators)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _quoted(text: str) -> str:
    """Someone's text for use in a message: short, and with no control characters."""
    shown = repr(text if len(text) <= 60 else text[:57] + "...")
    return say("figure.quoted", text=shown[1:-1])
