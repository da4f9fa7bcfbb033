"""Events in plain words, for the table's log, the replay's move list and the terminal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import assert_never

from shithead import engine as e
from shithead._message import Message

from ._say import can_say, words

NOBODY = -1
"""A seat that nobody has. Events redacted for it tell only what everyone saw."""

_AFTERWARDS = (e.Reversed, e.Vanished, e.RoundEnded)
_Deed = tuple[int, str, dict[str, object]]
"""Who did what, and the values for its sentence."""


@dataclass(frozen=True)
class Narrator:
    """`you` is the seat to call "You". It tells only what is in the events it is given."""

    names: Sequence[str]
    you: int | None = None

    def dealing(self, seat: int) -> str:
        return words(Message("story.deal", name=self.names[seat]), self._form_for(seat))

    def _form_for(self, seat: int) -> str:
        return "you" if seat == self.you else ""

    def tell(self, events: Iterable[e.Event]) -> list[str]:
        """Sentences for the events of one action."""
        # These are told last, so that they do not split the player's own sentence.
        ordered = sorted(events, key=lambda event: isinstance(event, _AFTERWARDS))
        groups = groupby(
            filter(None, (_deed(event, self.names, self.you) for event in ordered)),
            key=lambda deed: deed[0],
        )
        return [text for seat, deeds in groups for text in self._sentences(seat, list(deeds))]

    def _sentences(self, seat: int, deeds: list[_Deed]) -> Iterator[str]:
        """Each takes as many of the deeds as the language has one sentence for."""
        while deeds:
            for count in range(len(deeds), 0, -1):
                if can_say(code := "story." + "+".join(name for _, name, _ in deeds[:count])):
                    break
            values = {name: value for deed in deeds[:count] for name, value in deed[2].items()}
            told = Message(code, name=self.names[seat], **values)
            yield words(told, self._form_for(seat))
            deeds = deeds[count:]


def _deed(event: e.Event, names: Sequence[str], you: int | None) -> _Deed | None:
    match event:
        case e.Swapped():
            return event.seat, "swap", {"taken": event.taken.rank, "laid": event.laid.rank}
        case e.Stacked() if event.owner == event.seat:
            return event.seat, "stack", {"rank": event.card.rank}
        case e.Stacked():
            deed = "stack_on_you" if event.owner == you else "stack_on_other"
            return event.seat, deed, {"rank": event.card.rank, "target": names[event.owner]}
        case e.Readied():
            return event.seat, "ready", {}
        case e.Started():
            return event.seat, "start", {}
        case e.Played() | e.Added():
            deed = "play" if isinstance(event, e.Played) else "add"
            return event.seat, deed, {"cards": _set_of(event.cards)}
        case e.Snapped():
            return event.seat, "snap", {}
        case e.Named():
            return event.seat, "name", {"rank": event.rank}
        case e.Called():
            return event.seat, "call_lower" if event.lower else "call_higher", {}
        case e.Aimed():
            return (
                event.seat,
                "aim_at_you" if event.target == you else "aim",
                {"target": names[event.target]},
            )
        case e.TurnedUp():
            return NOBODY, "turned_up", {"rank": event.card.rank}
        case e.Vanished():
            return NOBODY, "vanished", {"sets": e.sets_in(event.cards), "count": len(event.cards)}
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
        case e.FaceUpToHand():
            return event.seat, "face_up_to_hand", {"count": len(event.cards)}
        case e.PickedUp():
            return event.seat, "pick_up" if event.count else "pick_up_none", {"count": event.count}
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
        case e.Drew() | e.TurnPassed() | e.Repeated() | e.Asked():
            return None
        case _:
            assert_never(event)


def _set_of(cards: e.Cards) -> Message:
    return Message("cards", rank=cards[0].rank, count=len(cards))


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
        self._told: dict[int, list[str]] = {}

    def opening(self, dealer: int) -> str:
        return self._narrator.dealing(dealer)

    def of(self, index: int) -> list[str]:
        """The sentences for the log's action number `index`."""
        if (told := self._told.get(index)) is None:
            events = self._events_of(index)
            seen = events if self._all_cards else [e.redact(event, self._seat) for event in events]
            told = self._told[index] = self._narrator.tell(seen)
        return told

    def forget_from(self, cursor: int) -> None:
        self._told = {index: told for index, told in self._told.items() if index < cursor}
