"""A way to play: what is dealt, what is allowed, what happens at the end, and what counts."""

from collections.abc import Sequence
from typing import Self

from shithead.engine import Action, DealCode, Rules, put

from ._match import MAX_NAME, Match, Player
from ._round import Round


def counts_in_statistics(people: int, *, imported: bool) -> bool:
    """With several people at the table, nothing says which of them the statistics are about."""
    return people == 1 and not imported


class Mode:
    """A mode overrides only what it changes. Its words and dialogs are a `Presenter`'s, in `ui`."""

    name = ""
    """Matches are saved with this name and a `detail`, and are resumed in the same mode."""
    kept = True
    """Whether the match is saved."""
    helps = True
    """Whether undo, hints, tips, the tutor and "Arrange for me" are on offer."""
    bots_play = True
    """Whether the bots choose their own moves. Otherwise they make only scripted ones."""
    unhurried = False
    """Whether the bots think to the end, however slow the machine."""
    practice = False
    """Whether it is an exercise, which leads back to the screen that began it."""
    shows_known = False
    """Whether cards that were seen going into a hand lie face up, whatever the setting."""

    def __init_subclass__(cls) -> None:
        if vars(cls).get("name"):
            _NAMED[cls.name] = cls

    def __init__(self, match: Match, detail: str = "") -> None:
        self.match = match
        if self.name:
            match.mode = self.saved_as(detail)

    @classmethod
    def saved_as(cls, detail: object) -> str:
        """The text that a match of this mode is saved with."""
        return f"{cls.name}:{detail}" if detail else cls.name

    @classmethod
    def detail_in(cls, saved: str) -> str:
        """The detail in a match's saved mode. It is empty if that is some other mode."""
        name, _, detail = saved.partition(":")
        return detail if name == cls.name else ""

    @classmethod
    def suits(cls, match: Match, detail: str) -> bool:
        """Whether a match saved in this mode, maybe by a later version, can go on in it."""
        return True

    @classmethod
    def deal(cls, players: Sequence[Player], rules: Rules, rounds: int | None) -> Self:
        """A new match, or a rematch. Raises RulesError."""
        return cls(Match.new(players, rules, planned_rounds=rounds))

    @property
    def detail(self) -> str:
        return self.match.mode.partition(":")[2]

    @property
    def place(self) -> str:
        """The place where it is played. Empty for the one that the player has chosen."""
        return ""

    @property
    def finished(self) -> bool:
        """Whether the mode has come to its end, so that no next round or rematch follows."""
        return False

    @property
    def can_undo(self) -> bool:
        return self.helps and self.match.can_undo

    def undo(self) -> bool:
        return self.helps and self.match.undo()

    def changed(self) -> None:
        """Called after every change to the match, before it is saved."""

    @property
    def plays_itself(self) -> bool:
        """Whether the player is only to watch for now."""
        return False

    @property
    def counts(self) -> bool:
        """Whether its rounds count in the statistics and the rating."""
        match = self.match
        own = counts_in_statistics(len(match.people), imported=match.imported)
        return self.kept and own

    def objection(self, action: Action) -> str | None:
        """Why a person may not make this move, though the rules allow it."""
        return None

    def scripted_move(self) -> Action | None:
        """The waiting bot's move, if it is not to think for itself."""
        return None

    def following(self, *, full: bool, name: str | None = None) -> "Mode":
        """What is played after a finished round. A `full` match's file can hold no more.

        After a friend's match, the person called `name` gets one of their own.
        """
        match, players = self.match, _taken_over(self.match, name)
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


def mode_of(match: Match) -> Mode:
    """Somebody else's match is free play, and so is one of a later version's mode."""
    name, _, detail = match.mode.partition(":")
    if (kind := _NAMED.get(name)) and kind.suits(match, detail) and not match.imported:
        return kind(match, detail)
    return FreePlay(match)


class FreePlay(Mode):
    """The player's own table, rules and length."""

    @classmethod
    def from_code(cls, players: Sequence[Player], code: DealCode) -> Self:
        return cls(Match(players, Round.from_code(code)))

    @classmethod
    def branching(
        cls, match: Match, round_index: int, cursor: int, seat: int, name: str | None = None
    ) -> Self:
        """Where only bots played, the person takes over `seat`."""
        branch = match.branch(round_index, cursor)
        if not branch.people:
            branch.players = put(branch.players, seat, Player(branch.players[seat].name))
        branch.players = _taken_over(branch, name)
        return cls(branch)


def _taken_over(match: Match, name: str | None) -> tuple[Player, ...]:
    """The match's players. If it is somebody else's, `name` takes the sender's seat."""
    if name and match.imported and match.people:
        return with_person(match.players, match.people[0], name)
    return match.players


def with_person(players: tuple[Player, ...], seat: int, name: str) -> tuple[Player, ...]:
    """Seat a person, unless they are at the table already. A bot of their name gets a number."""
    namesake = {player.name.casefold(): n for n, player in enumerate(players)}.get(name.casefold())
    if namesake is not None:
        other = players[namesake]
        if other.bot is None:
            return players
        numbered = f"{other.name[: MAX_NAME - 2]} {namesake + 1}"
        players = put(players, namesake, Player(numbered, other.bot))
    return put(players, seat, Player(name))
