"""Events in plain words, for the table's log, the replay's move list and the terminal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from shithead import engine as e
from shithead.engine._words import counted, listed, some

_IRREGULAR = {"be": ("are", "is"), "go": ("go", "goes"), "try": ("try", "tries")}
_ENDINGS = {
    e.Ending.LAST_LEFT: "",
    e.Ending.FIRST_OUT: ", with the most cards",
    e.Ending.STALEMATE: ", with the most cards in a stalemate",
    e.Ending.CONCEDED: "",
}


@dataclass(frozen=True)
class Narrator:
    """`you` is the seat to call "You". It tells only what is in the events it is given."""

    names: Sequence[str]
    you: int | None = None
    loser: str = "shithead"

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
        subject = "" if seat is None else "You " if seat == self.you else f"{self.names[seat]} "
        return subject + listed(deeds, "and")

    def _deed(self, event: e.Event) -> tuple[int | None, str] | None:
        match event:
            case e.Swapped():
                rest = f"a face-up {event.taken.rank.word} for {some(event.laid.rank)}"
                return self._does(event.seat, "swap", rest)
            case e.Stacked():
                return self._does(event.seat, "stack", some(event.card.rank))
            case e.Readied():
                return self._does(event.seat, "be", "ready")
            case e.Started():
                return self._does(event.seat, "start")
            case e.Played():
                return self._does(event.seat, "play", some(event.cards[0].rank, len(event.cards)))
            case e.ChanceTurned(fits=True):
                return self._does(event.seat, "play", f"{some(event.card.rank)} as a chance card")
            case e.ChanceTurned():
                return self._does(event.seat, "try", f"a chance card ({some(event.card.rank)})")
            case e.BlindPlayed():
                return self._does(event.seat, "play", f"{some(event.card.rank)} blind")
            case e.BlindFailed():
                seen = "" if event.card is None else f" ({some(event.card.rank)})"
                return self._does(event.seat, "try", f"a blind card{seen}")
            case e.FinishFailed():
                return event.seat, f"may not finish on {some(event.cards[0].rank)}"
            case e.TookFaceUp():
                return self._does(event.seat, "take", f"the face-up {event.card.rank.word}")
            case e.PickedUp():
                return self._does(event.seat, "pick", f"up {counted(event.count)}")
            case e.Burned():
                how = " with four of a kind" if event.four_of_a_kind else ""
                return self._does(event.seat, "burn", f"the pile{how}")
            case e.Reversed():
                return None, "Play reverses" if event.times % 2 else "The reversals cancel out"
            case e.Skipped():
                return self._does(event.seat, "be", "skipped")
            case e.WentOut():
                return self._does(event.seat, "go", "out")
            case e.RoundEnded(ending=e.Ending.CONCEDED):
                _, verdict = self._does(event.shithead, "be", f"the {self.loser}")
                return self._does(event.shithead, "concede", f"and {verdict}")
            case e.RoundEnded():
                return self._does(event.shithead, "be", f"the {self.loser}{_ENDINGS[event.ending]}")
        return None

    def _does(self, seat: int, verb: str, rest: str = "") -> tuple[int, str]:
        second, third = _IRREGULAR.get(verb, (verb, verb + "s"))
        return seat, f"{second if seat == self.you else third} {rest}".rstrip()
