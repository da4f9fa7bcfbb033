"""A way to play: what is dealt, what is allowed, what happens at the end, and what counts."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from shithead.engine import Action, DealCode, Rules, put
from shithead.text import rules_name, say

from ._match import MAX_NAME, Match, Player
from ._round import Round


class Lesson(NamedTuple):
    heading: str
    text: str
    task: str
    action: Action | None
    """The move that it asks for. With none, the player can only `skip_ahead`."""
    button: str
    """For that."""
    by_keys: str
    """The task, for someone who has no pointer."""


class Notice(NamedTuple):
    heading: str
    text: str
    button: str
    other: str = ""
    """A second button, if there is one."""


def counts_in_statistics(people: int, *, imported: bool) -> bool:
    """With several people at the table, nothing says which of them the statistics are about."""
    return people == 1 and not imported


class Mode:
    """A mode overrides only what it changes. The table asks it, and never checks which it is."""

    name = ""
    """Its matches are saved with this and their `detail`, and are taken up again in this mode."""
    kept = True
    """Whether the match is saved."""
    counted = True
    """Whether its rounds can count in the statistics."""
    helps = True
    """Whether undo, hints, tips, the tutor and "Arrange for me" are on offer."""
    bots_play = True
    """If not, the only moves besides a person's are the scripted ones."""
    unhurried = False
    """Whether the bots think to the end, however slow the machine."""
    side_trip = False
    """Whether it is practice: there are hints, and leaving goes back to the screen before."""

    def __init_subclass__(cls) -> None:
        if vars(cls).get("name"):
            _NAMED[cls.name] = cls

    def __init__(self, match: Match, detail: str = "") -> None:
        self.match = match
        if self.name:
            match.mode = f"{self.name}:{detail}" if detail else self.name

    @classmethod
    def suits(cls, match: Match, detail: str) -> bool:
        """Whether a match saved in this mode, maybe by a later version, can go on in it."""
        return True

    @staticmethod
    def label(detail: str) -> str:
        """For its matches in the library."""
        return ""

    @classmethod
    def deal(cls, players: Sequence[Player], rules: Rules, rounds: int | None) -> Self:
        """A new match, or a rematch. Raises RulesError."""
        return cls(Match.new(players, rules, planned_rounds=rounds))

    @property
    def detail(self) -> str:
        return self.match.mode.partition(":")[2]

    @property
    def place(self) -> str:
        """Where it is played, if not where the player likes."""
        return ""

    @property
    def page(self) -> str:
        """The screen that comes after this round's result, if no other round does."""
        return ""

    @property
    def can_undo(self) -> bool:
        return self.helps and self.match.can_undo

    def undo(self) -> bool:
        return self.helps and self.match.undo()

    def changed(self) -> None:
        """Called after every change to the match, before it is saved."""

    def greeting(self) -> Notice | None:
        """What to say before the deal."""
        return None

    def aims(self) -> str:
        """What the player is playing for, beyond not losing."""
        return ""

    def cost_of_help(self) -> str:
        """What a hint or an undo gives up, beyond being counted apart."""
        return ""

    def another_go(self) -> "Mode | None":
        """To be offered in place of the same deal again."""
        return None

    @property
    def plays_itself(self) -> bool:
        """Whether the player is only to watch for now."""
        return False

    def standing(self) -> str:
        """What a finished round means for the player, beyond its result."""
        return ""

    @property
    def hints(self) -> bool:
        return self.helps or self.side_trip

    @property
    def counts(self) -> bool:
        match = self.match
        own = counts_in_statistics(len(match.people), imported=match.imported)
        return self.kept and self.counted and own

    def title(self) -> tuple[str, str]:
        """A heading for the table, and a detail beside it."""
        match = self.match
        code = "table.round" if match.planned_rounds is None else "table.round_of"
        heading = say(code, number=len(match.rounds), of=match.planned_rounds)
        return heading, rules_name(match.rules.name)

    def objection(self, action: Action) -> str | None:
        """Why a person may not make this move, though the rules allow it."""
        return None

    def scripted_move(self) -> Action | None:
        """The waiting bot's move, if it is not to think for itself."""
        return None

    def lesson(self) -> Lesson | None:
        return None

    def skip_ahead(self) -> None:
        """Play on to the next lesson."""

    def task(self) -> Notice | None:
        """What the player is to find, kept in sight."""
        return None

    def solved(self) -> Notice | None:
        """What to say once they have found it. Its button leads to the `next_task`."""
        return None

    def next_task(self, *, other: bool = False) -> bool:
        """Set it up as the `match`. False if there is none. `other` is for the second button."""
        return False

    def leaving(self) -> Notice | None:
        """A question to put in place of the pause menu."""
        return None

    def ending(self) -> Notice | None:
        """What to say in place of the round's result. Its button deals a game of free play."""
        return None

    def following(self, *, full: bool, name: str | None = None) -> "Mode":
        """What is played after a finished round. A `full` match's file can hold no more.

        After a friend's match, the person called `name` gets one of their own.
        """
        match, players = self.match, taken_over(self.match, name)
        if match.complete:
            self.match = self.deal(players, match.rules, match.planned_rounds).match
            self.match.imported = match.imported
        elif full or players != match.players:
            self.match = match.sequel()
        else:
            match.next_round()
        if players != match.players:
            self.match.players, self.match.title = players, ""
        return self


_NAMED: dict[str, type[Mode]] = {}


def mode_named(name: str) -> type[Mode]:
    """A match of a later version's mode can still be played, as free play."""
    return _NAMED.get(name.partition(":")[0], FreePlay)


def mode_of(match: Match) -> Mode:
    """Somebody else's match is no part of the player's own Trail or calendar."""
    kind, detail = mode_named(match.mode), match.mode.partition(":")[2]
    return (
        kind(match, detail) if kind.suits(match, detail) and not match.imported else FreePlay(match)
    )


class FreePlay(Mode):
    """The player's own table, rules and length."""

    @classmethod
    def from_code(cls, players: Sequence[Player], code: DealCode) -> Self:
        first = Round.from_code(code)
        first.repeated = True
        return cls(Match(players, first))

    @classmethod
    def branching(
        cls, match: Match, round_index: int, cursor: int, seat: int, name: str | None = None
    ) -> Self:
        """Where only bots played, the person takes over `seat`."""
        branch = match.branch(round_index, cursor)
        if not branch.people:
            branch.players = put(branch.players, seat, Player(branch.players[seat].name))
        branch.players = taken_over(branch, name)
        return cls(branch)


def taken_over(match: Match, name: str | None) -> tuple[Player, ...]:
    """An imported match's players, with `name` in the sender's place unless already there."""
    seat_named = {player.name.casefold(): seat for seat, player in enumerate(match.players)}
    if not (name and match.imported and match.people):
        return match.players
    namesake, players = seat_named.get(name.casefold()), match.players
    if namesake in match.people:
        return players
    if namesake is not None:
        numbered = f"{players[namesake].name[: MAX_NAME - 2]} {namesake + 1}"
        players = put(players, namesake, Player(numbered, players[namesake].bot))
    return put(players, match.people[0], Player(name))
