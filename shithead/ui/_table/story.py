"""A round in sentences, as one seat saw it."""

from shithead.engine import redact
from shithead.match import Round
from shithead.match._story import Narrator


class Story:
    """Each action is put into words once, when it is first asked for."""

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
            seen = events if self._all_cards else [redact(event, self._seat) for event in events]
            self._told.append(self._narrator.tell(seen))
        return self._told[:cursor]

    def forget_from(self, cursor: int) -> None:
        del self._told[cursor:]
