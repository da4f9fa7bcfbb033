"""What declaring and adding do to the pile, which is the same in a state and in a view."""

from typing import Any, Protocol, assert_never

from . import _events as e
from ._cards import Cards, without
from ._table import Declaration, Declaring, Laid, PileMarks, marking

PileEvent = e.Snapped | e.Added | e.Asked | e.Named | e.Called | e.Aimed | e.Vanished


class _Middle(Protocol):
    @property
    def pile(self) -> Cards: ...
    @property
    def burned(self) -> Cards: ...
    @property
    def marks(self) -> PileMarks: ...
    @property
    def last(self) -> Laid | None: ...
    @property
    def declaring(self) -> Declaring | None: ...


def changes_of(table: _Middle, event: PileEvent) -> dict[str, Any]:
    """Return the fields that the event changes, in a State and a View alike."""
    pile, marks, last = table.pile, table.marks, table.last
    size = 0 if last is None else last.size
    match event:
        case e.Snapped():
            return {"turn": event.seat}
        case e.Added():
            assert last is not None
            indexes = range(len(pile), len(pile) + len(event.cards))
            if any(mark.lower and mark.pile_index == len(pile) - 1 for mark in marks):
                marks = marking(marks, indexes, lower=True)
            last = last._replace(size=size + len(event.cards), drawn=())
            return {"pile": pile + event.cards, "marks": marks, "last": last}
        case e.Asked():
            kept = len(pile) - size if event.kind is Declaration.NAME else len(pile)
            due = Declaring(event.kind, event.progress, pile[kept:])
            return {"pile": pile[:kept], "declaring": due, "turn": event.seat}
        case e.Named():
            assert table.declaring is not None
            marks = marking(marks, range(len(pile), len(pile) + size), name=event.rank)
            return {"pile": pile + table.declaring.jokers, "marks": marks, "declaring": None}
        case e.Called():
            if event.lower:
                marks = marking(marks, range(len(pile) - size, len(pile)), lower=True)
            return {"marks": marks, "declaring": None}
        case e.Aimed():
            return {"declaring": None}
        case e.Vanished():
            burned = table.burned + event.cards
            return {"pile": without(pile, event.cards), "burned": burned, "marks": ()}
        case _:
            assert_never(event)
