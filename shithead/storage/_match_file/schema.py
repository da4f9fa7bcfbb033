"""The shape of a match file. docs/file-format.md describes it for people."""

from typing import Annotated, Any, Generic, Self, TypeVar

from msgspec import Meta, Struct, field

from shithead.match import Accuracy, ReviewSummary

SUFFIX = ".shithead"
MAX_BYTES = 8 << 20
NEWEST_FORMAT = 3

_Count = Annotated[int, Meta(ge=0, le=1 << 31)]
_Round = TypeVar("_Round")
_Player = TypeVar("_Player")


class PlayerEntry(Struct, omit_defaults=True):
    name: str
    person: bool = False
    bot: str | None = None


class ReviewEntry(Struct, omit_defaults=True):
    accuracy: Annotated[float, Meta(ge=0, le=1)] | None = None
    """An older release's figure, which cannot be compared with `found`."""
    mistakes: Annotated[tuple[_Count, ...], Meta(max_length=500)] = ()
    found: tuple[_Count, _Count] | None = None
    """How many moves were found, and how many mattered."""

    def __post_init__(self) -> None:
        if self.found is not None and self.found[0] > self.found[1]:
            raise ValueError("more moves were found than mattered")

    @classmethod
    def of(cls, summary: ReviewSummary) -> Self:
        return cls(summary.old_accuracy, summary.mistakes, summary.accuracy)

    @property
    def summary(self) -> ReviewSummary:
        return ReviewSummary(self.found and Accuracy(*self.found), self.mistakes, self.accuracy)


class ResultEntry(Struct, omit_defaults=True):
    shithead: int
    out: tuple[int, ...]
    placings: tuple[int, ...] = field(default=(), name="places")
    """Each seat's placing. If a file has none, those who still held cards share the next one."""


# Ids, titles, dates and results are typed `object` below: play does not depend on them, so one
# that another program wrote in its own way is passed over instead of stopping the load.


class RoundEntry(Struct, omit_defaults=True, kw_only=True):
    id: object = None
    dealer: int
    later: bool = False
    code: str | None = None
    assisted: bool = False
    helped_at: Annotated[int, Meta(ge=0)] = 0
    repeated: bool = False
    arranged: tuple[_Count, ...] = ()
    ended: object = None
    result: object = None
    deeds: object = None
    marks: object = None
    digest: str | None = None
    deck: list[str]
    actions: list[str]
    undone: list[str] = []
    before_help: list[str] | None = None


class MatchEntry(Struct, Generic[_Round, _Player], omit_defaults=True, kw_only=True):
    """Generic, so that the writer can splice in rounds and players that it has already encoded."""

    format: int
    id: object = None
    title: object = ""
    created: object = None
    updated: object = None
    received: object = None
    imported: bool = False
    mode: object = ""
    planned_rounds: int | None = None
    bot_seed: int | None = None
    rules: str | dict[str, Any]
    players: list[_Player]
    rounds: list[_Round]


class FormatEntry(Struct):
    """The format is read first, since a newer one may have changed everything else."""

    format: int
