"""What a rank can do. Code asks for its traits, and never names an effect."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, assert_never

from ._cards import Rank
from ._options import option

BURN_COUNTS = tuple(range(3, 9))


# Deal codes hold a value's index in its enum, so new ones go at the end.
class Plays(Enum):
    """When a rank may be laid."""

    IN_ORDER = "in-order"
    ON_ANYTHING = "on-anything"
    NOT_ON_LOWER = "on-anything-but-lower"


class PileEffect(Enum):
    NOTHING = "nothing"
    RESET = "reset"
    BURN = "burn"
    LOWER = "lower"
    TRANSPARENT = "transparent"
    BASTARD = "bastard"
    CALL = "call"
    MIRROR = "mirror"
    NAMED = "named"


class TurnEffect(Enum):
    NOTHING = "nothing"
    REVERSE = "reverse"
    SKIP = "skip"
    AGAIN = "again"
    AIM = "aim"


class Asks(Enum):
    """What a card on top of the pile asks of the next one."""

    HIGHER = auto()
    STRICTLY_HIGHER = auto()
    LOWER = auto()
    SAME = auto()
    ANYTHING = auto()


class Traits(NamedTuple):
    asks: Asks = Asks.HIGHER
    burns: bool = False
    transparent: bool = False
    reverses: bool = False
    skips: bool = False
    again: bool = False
    aims: bool = False
    calls: bool = False
    mirrors: bool = False
    named: bool = False

    @property
    def open_to_follows(self) -> bool:
        """Whether it can have a `follows` row: it stays on top as itself, and asks one thing."""
        return not (self.burns or self.calls or self.named)


_ORDINARY = Traits()
TRAITS: dict[PileEffect | TurnEffect, Traits] = {
    PileEffect.NOTHING: _ORDINARY,
    PileEffect.RESET: Traits(Asks.ANYTHING),
    PileEffect.BURN: Traits(Asks.ANYTHING, burns=True),
    PileEffect.LOWER: Traits(Asks.LOWER),
    PileEffect.TRANSPARENT: Traits(Asks.ANYTHING, transparent=True),
    PileEffect.BASTARD: Traits(Asks.SAME),
    PileEffect.CALL: Traits(calls=True),
    PileEffect.MIRROR: Traits(Asks.ANYTHING, transparent=True, mirrors=True),
    PileEffect.NAMED: Traits(Asks.ANYTHING, named=True),
    TurnEffect.NOTHING: _ORDINARY,
    TurnEffect.REVERSE: Traits(reverses=True),
    TurnEffect.SKIP: Traits(skips=True),
    TurnEffect.AGAIN: Traits(again=True),
    TurnEffect.AIM: Traits(aims=True),
}


@dataclass(frozen=True, slots=True)
class Power:
    """What one rank does. `Power(rank)` is an ordinary rank."""

    rank: Rank
    plays: Plays = option(Plays.IN_ORDER, "cards", *Plays)
    pile: PileEffect = option(PileEffect.NOTHING, "cards", *PileEffect)
    turn: TurnEffect = option(TurnEffect.NOTHING, "cards", *TurnEffect)
    vanishes: bool = option(False, "cards")
    burn_count: int | None = option(None, "cards", None, *BURN_COUNTS)

    @property
    def special(self) -> bool:
        return self != Power(self.rank)

    @property
    def wild(self) -> bool:
        """Whether the rank can be laid out of order."""
        return self.plays is not Plays.IN_ORDER


def effects_of(power: Power) -> list[PileEffect | TurnEffect]:
    """List the effects that are felt in play. A burn overrides any that choose who is next."""
    turn = TRAITS[power.turn]
    overridden = TRAITS[power.pile].burns and (turn.skips or turn.again or turn.aims)
    effects: list[PileEffect | TurnEffect] = (
        [power.pile] if overridden else [power.pile, power.turn]
    )
    return [effect for effect in effects if TRAITS[effect] != _ORDINARY]


def joint_traits(power: Power) -> Traits:
    columns = zip(_ORDINARY, *(TRAITS[effect] for effect in effects_of(power)), strict=True)
    return Traits._make(next((v for v in rest if v != usual), usual) for usual, *rest in columns)


def mirroring(mirror: Power, shown: Power) -> Traits:
    return joint_traits(replace(mirror, turn=shown.turn))


def fits(card: Power, top: Power, asks: Asks) -> bool:
    match asks:
        case Asks.HIGHER:
            return card.wild or card.rank >= top.rank
        case Asks.STRICTLY_HIGHER:
            return card.wild or card.rank > top.rank
        case Asks.LOWER:
            return card.plays is Plays.ON_ANYTHING if card.wild else card.rank <= top.rank
        case Asks.SAME:
            return card.rank is top.rank
        case Asks.ANYTHING:
            return True
        case _:
            assert_never(asks)
