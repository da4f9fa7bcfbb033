"""The ready-made rules: nothing but values."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from ._cards import Rank
from ._options import Snapping, Starter
from ._powers import PileEffect, Plays, Power, TurnEffect
from ._rules import Rules

_TWO_RESETS = Power(Rank.TWO, Plays.ON_ANYTHING, PileEffect.RESET)
_TEN_BURNS = Power(Rank.TEN, Plays.ON_ANYTHING, PileEffect.BURN)

BACKPACKER = Rules(
    name="Backpacker",
    stack_doubles=True,
    starter=Starter.LOWEST_CARD,
    shithead_starts=True,
    open_with_lowest=True,
    chance_card=True,
    forbidden_finish=frozenset({Rank.TWO, Rank.TEN, Rank.ACE}),
    powers=(_TWO_RESETS, _TEN_BURNS),
)

LUNCH_BREAK = Rules(
    name="Lunch Break",
    face_up_sets=False,
    failed_blind_private=True,
    powers=(
        _TWO_RESETS,
        Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.BASTARD),
        Power(Rank.SEVEN, pile=PileEffect.LOWER),
        Power(Rank.TEN, pile=PileEffect.BURN),
        Power(Rank.JACK, turn=TurnEffect.REVERSE),
    ),
)

CLASSIC = Rules(
    name="Classic",
    starter=Starter.FIRST_THREE,
    pick_up_by_choice=True,
    pick_up_takes_face_up=True,
    powers=(_TWO_RESETS, _TEN_BURNS),
)

PUB = replace(
    CLASSIC,
    name="Pub",
    starter=Starter.LOWEST_CARD,
    powers=(
        _TWO_RESETS,
        Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.TRANSPARENT),
        Power(Rank.SEVEN, pile=PileEffect.LOWER),
        Power(Rank.EIGHT, turn=TurnEffect.SKIP),
        Power(Rank.TEN, Plays.NOT_ON_LOWER, PileEffect.BURN),
    ),
)

PALACE = replace(
    CLASSIC,
    name="Palace",
    starter=Starter.DEALERS_LEFT,
    two_decks_from=3,
    pick_up_by_choice=False,
    pick_up_takes_face_up=False,
    first_out_wins=True,
)

VANDTIA = replace(
    BACKPACKER,
    name="Vändtia",
    shithead_starts=False,
    forbidden_finish=frozenset({Rank.TWO, Rank.TEN}),
    first_out_wins=True,
)

HOSTEL = replace(
    PUB,
    name="Hostel",
    jokers=2,
    snap=Snapping.TO_BURN,
    add_drawn=True,
    hand_with_face_up=True,
    powers=(
        *PUB.powers,
        Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BASTARD, TurnEffect.AIM, vanishes=True),
    ),
)

# Deal codes hold a preset's index and rely on its values, so none is ever moved or altered.
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "backpacker": BACKPACKER,
        "lunch-break": LUNCH_BREAK,
        "classic": CLASSIC,
        "pub": PUB,
        "palace": PALACE,
        "vandtia": VANDTIA,
        "hostel": HOSTEL,
    }
)
