"""Events in plain words, for the table's log, the replay's move list and the terminal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import assert_never

from shithead import engine as e
from shithead._message import Message

from ._say import can_say, words

NOBODY = -1
"""Redacted for this seat, events tell only what everyone saw."""

_Deed = tuple[int, str, dict[str, object]]
"""Who did what, and the values for its sentence."""


@dataclass(frozen=True)
class Narrator:
    """`you` is the seat to call "You". It tells only what is in the events it is given."""

    names: Sequence[str]
    you: int | None = None

    def tell(self, events: Iterable[e.Event]) -> list[str]:
        """Sentences for the events of one action."""
        # A reversal is told last, so that it does not split the player's own sentence.
        ordered = sorted(events, key=lambda event: isinstance(event, e.Reversed | e.RoundEnded))
        groups = groupby(filter(None, map(_deed, ordered)), key=lambda deed: deed[0])
        return [text for seat, deeds in groups for text in self._sentences(seat, list(deeds))]

    def _sentences(self, seat: int, deeds: list[_Deed]) -> Iterator[str]:
        """Each takes as many of the deeds as the language has one sentence for."""
        while deeds:
            for count in range(len(deeds), 0, -1):
                if can_say(code := "story." + "+".join(name for _, name, _ in deeds[:count])):
                    break
            values = {name: value for deed in deeds[:count] for name, value in deed[2].items()}
            told = Message(code, name=self.names[seat], **values)
            yield words(told, "you" if seat == self.you else "")
            deeds = deeds[count:]


def _deed(event: e.Event) -> _Deed | None:
    match event:
        case e.Swapped():
            return event.seat, "swap", {"taken": event.taken.rank, "laid": event.laid.rank}
        case e.Stacked():
            return event.seat, "stack", {"rank": event.card.rank}
        case e.Readied():
            return event.seat, "ready", {}
        case e.Started():
            return event.seat, "start", {}
        case e.Played():
            cards = Message("cards", rank=event.cards[0].rank, count=len(event.cards))
            return event.seat, "play", {"cards": cards}
        case e.ChanceTurned():
            return (
                event.seat,
                "chance" if event.fits else "chance_failed",
                {"rank": event.card.rank},
            )
        case e.BlindPlayed():
            return event.seat, "blind", {"rank": event.card.rank}
        case e.BlindFailed():
            if event.card is None:
                return event.seat, "blind_unseen", {}
            return event.seat, "blind_failed", {"rank": event.card.rank}
        case e.FinishFailed():
            return event.seat, "no_finish", {"rank": event.cards[0].rank}
        case e.TookFaceUp():
            return event.seat, "take", {"rank": event.card.rank}
        case e.PickedUp():
            return event.seat, "pick_up", {"count": event.count}
        case e.Burned():
            return event.seat, "four" if event.four_of_a_kind else "burn", {}
        case e.Reversed():
            return NOBODY, "reversed" if event.times % 2 else "cancelled", {}
        case e.Skipped():
            return event.seat, "skipped", {}
        case e.WentOut():
            return event.seat, "out", {}
        case e.RoundEnded():
            return event.shithead, event.ending.value, {}
        case e.Drew() | e.TurnPassed() | e.Repeated():
            return None
        case _:
            assert_never(event)


class Story:
    """A round as one seat saw it. Each action is put into words once, when first asked for."""

    def __init__(
        self,
        events_of: Callable[[int], Sequence[e.Event]],
        seat: int,
        narrator: Narrator,
        *,
        all_cards: bool = False,
    ) -> None:
        self._narrator = narrator
        self._events_of, self._seat, self._all_cards = events_of, seat, all_cards
        self._told: list[list[str]] = []

    def up_to(self, cursor: int) -> list[list[str]]:
        """The sentences for each of the first `cursor` actions."""
        for index in range(len(self._told), cursor):
            events = self._events_of(index)
            seen = events if self._all_cards else [e.redact(event, self._seat) for event in events]
            self._told.append(self._narrator.tell(seen))
        return self._told[:cursor]

    def forget_from(self, cursor: int) -> None:
        del self._told[cursor:]
