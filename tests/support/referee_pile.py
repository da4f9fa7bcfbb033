"""The second referee's pile: what lies on it, what was declared, and what may follow."""

from dataclasses import dataclass, field

from shithead.engine import Rank

SEE_THROUGH = ("transparent", "mirror")


@dataclass
class Laid:
    card: int
    rank: Rank
    """A named joker's name, and otherwise the card's own rank."""
    by: int | None
    called_lower: bool = False


@dataclass
class Latest:
    """The latest play, with any cards that were added to it."""

    seat: int
    rank: Rank
    effect: str
    count: int = 0
    called_lower: bool = False
    target: int | None = None
    drawn: list = field(default_factory=list)


class Pile:
    def __init__(self, rules):
        self.rules, self.cards = rules, []
        self.follows = dict(rules.follows)
        self.plays = dict.fromkeys(Rank, "in-order")
        self.to_pile, self.to_turn = dict.fromkeys(Rank, "nothing"), dict.fromkeys(Rank, "nothing")
        self.burn_count = dict.fromkeys(Rank, rules.burn_count)
        self.vanishing = {power.rank for power in rules.powers if power.vanishes}
        for power in rules.powers:
            self.plays[power.rank] = power.plays.value
            self.to_pile[power.rank] = power.pile.value
            self.to_turn[power.rank] = power.turn.value
            self.burn_count[power.rank] = power.burn_count or rules.burn_count

    def take(self):
        taken, self.cards = self.cards, []
        return [laid.card for laid in taken]

    def is_ordinary(self, rank):
        power = self.plays[rank], self.to_pile[rank], self.to_turn[rank]
        return power == ("in-order", "nothing", "nothing")

    def needs_a_name(self, rank):
        return self.to_pile[rank] == "named"

    def setter(self):
        """The card that sets the demand, if there is one."""
        for laid in reversed(self.cards):
            if self.to_pile[laid.rank] not in SEE_THROUGH:
                return laid
        return None

    def fits(self, rank):
        if self.needs_a_name(rank):
            return any(map(self.fits, self.rules.joker_names))
        uppermost = self.cards[-1].rank if self.cards else None
        if uppermost in self.follows and rank not in self.follows[uppermost]:
            return False
        top = self.setter()
        if top is None:
            return True
        if top.rank in self.follows:
            return rank in self.follows[top.rank]
        effect = "lower" if top.called_lower else self.to_pile[top.rank]
        if effect == "bastard":
            return rank == top.rank
        if self.plays[rank] != "in-order":
            return self.plays[rank] == "on-anything" or effect != "lower"
        # Only a start card leaves a burn card, or a joker with no name, on the pile.
        if effect in ("reset", "burn", "named"):
            return True
        if self.rules.strictly_higher and effect == "nothing":
            return rank > top.rank
        return rank <= top.rank if effect == "lower" else rank >= top.rank

    def is_set_on_anything(self, rank, count):
        return self.rules.set_on_anything and count >= self.burn_count[rank]

    def run(self, rank):
        """How many of this rank lie together on top."""
        count = 0
        for laid in reversed(self.cards):
            if laid.rank == rank:
                count += 1
            elif not (
                self.rules.four_through_transparent and self.to_pile[laid.rank] in SEE_THROUGH
            ):
                break
        return count

    def burns(self, rank):
        complete = self.rules.four_burns and self.run(rank) >= self.burn_count[rank]
        return complete or self.to_pile[rank] == "burn"

    def turn_effect(self, rank):
        if self.to_pile[rank] != "mirror":
            return self.to_turn[rank]
        top = self.setter()
        return "nothing" if top is None else self.to_turn[top.rank]
