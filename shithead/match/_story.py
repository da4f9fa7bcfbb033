"""Events in plain words, for the table's log, the replay's move list and the terminal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from shithead import engine as e
from shithead._wording import items, say
from shithead.engine._words import counted, listed, rank_name, some

from ._round import Round

NOBODY = -1
"""Redacted for this seat, events tell only what everyone saw."""


@dataclass(frozen=True)
class Narrator:
    """`you` is the seat to call "You". It tells only what is in the events it is given."""

    names: Sequence[str]
    you: int | None = None

    def tell(self, events: Iterable[e.Event]) -> list[str]:
        """Sentences, without full stops, for the events of one action."""
        # A reversal is told last, so that it does not split the player's own sentence.
        ordered = sorted(events, key=lambda event: isinstance(event, e.Reversed | e.RoundEnded))
        deeds = filter(None, map(self._deed, ordered))
        return [
            self._sentence(seat, [deed for _, deed in group])
            for seat, group in groupby(deeds, key=lambda deed: deed[0])
        ]

    def _sentence(self, seat: int | None, deeds: list[str]) -> str:
        done = listed(deeds, "and")
        if seat is None:
            return done
        return say(
            "story.you" if seat == self.you else "story.they", name=self.names[seat], deeds=done
        )

    def _deed(self, event: e.Event) -> tuple[int | None, str] | None:
        match event:
            case e.Swapped():
                taken, laid = rank_name(event.taken.rank), some(event.laid.rank)
                return self._does(event.seat, "swap", taken=taken, laid=laid)
            case e.Stacked():
                return self._does(event.seat, "stack", card=some(event.card.rank))
            case e.Readied():
                return self._does(event.seat, "ready")
            case e.Started():
                return self._does(event.seat, "start")
            case e.Played():
                cards = some(event.cards[0].rank, len(event.cards))
                return self._does(event.seat, "play", cards=cards)
            case e.ChanceTurned():
                deed = "chance" if event.fits else "chance_failed"
                return self._does(event.seat, deed, card=some(event.card.rank))
            case e.BlindPlayed():
                return self._does(event.seat, "blind", card=some(event.card.rank))
            case e.BlindFailed() if event.card is not None:
                return self._does(event.seat, "blind_failed", card=some(event.card.rank))
            case e.BlindFailed():
                return self._does(event.seat, "blind_unseen")
            case e.FinishFailed():
                return self._does(event.seat, "no_finish", card=some(event.cards[0].rank))
            case e.TookFaceUp():
                return self._does(event.seat, "take", rank=rank_name(event.card.rank))
            case e.PickedUp():
                return self._does(event.seat, "pick_up", cards=counted(event.count))
            case e.Burned():
                return self._does(event.seat, "four" if event.four_of_a_kind else "burn")
            case e.Reversed():
                return None, say("story.reversed" if event.times % 2 else "story.cancelled")
            case e.Skipped():
                return self._does(event.seat, "skipped")
            case e.WentOut():
                return self._does(event.seat, "out")
            case e.RoundEnded():
                return self._does(event.shithead, event.ending.value)
        return None

    def _does(self, seat: int, deed: str, **values: str) -> tuple[int, str]:
        return seat, items(f"deed.{deed}", **values)[seat != self.you]


class Story:
    """A round as one seat saw it. Each action is put into words once, when first asked for."""

    def __init__(
        self, played: Round, seat: int, narrator: Narrator, *, all_cards: bool = False
    ) -> None:
        self._narrator = narrator
        self._round, self._seat, self._all_cards = played, seat, all_cards
        self._told: list[list[str]] = []

    def up_to(self, cursor: int) -> list[list[str]]:
        """The sentences for each of the first `cursor` actions."""
        for index in range(len(self._told), cursor):
            events = self._round.events_of(index)
            seen = events if self._all_cards else [e.redact(event, self._seat) for event in events]
            self._told.append(self._narrator.tell(seen))
        return self._told[:cursor]

    def forget_from(self, cursor: int) -> None:
        del self._told[cursor:]
