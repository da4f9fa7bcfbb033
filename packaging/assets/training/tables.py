"""The tables that the evaluator trains at: the presets, and house rules that people might play."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from shithead.engine import (
    OPTIONS,
    PRESETS,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    RulesError,
    TurnEffect,
)

_PRESET_SHARE = 0.64
_PRESET_WEIGHTS = {"backpacker": 4, "lunch-break": 3, "classic": 3, "pub": 2, "hostel": 2}
_PLAYER_WEIGHTS = {2: 64, 3: 11, 4: 17, 5: 3, 6: 2, 7: 1, 8: 2}
_NUMBERED = [rank for rank in Rank if rank is not Rank.JOKER]
_OFTEN_SPECIAL = [Rank(value) for value in (3, 3, 4, 5, 5, 6, 7, 7, 7, 8, 8, 8, 9, 11)]
_LOUD_OPTIONS = ("snap", "add_drawn", "chance_card", "pick_up_by_choice", "after_pick_up")

_IN_ORDER = (
    {"pile": PileEffect.LOWER},
    {"pile": PileEffect.LOWER},
    {"pile": PileEffect.CALL},
    {"pile": PileEffect.BURN},
    {"pile": PileEffect.RESET},
    {"pile": PileEffect.TRANSPARENT},
    {"turn": TurnEffect.SKIP},
    {"turn": TurnEffect.REVERSE},
    {"turn": TurnEffect.AGAIN},
    {"turn": TurnEffect.AIM},
    {"burn_count": 3},
    {},
)
_WILD = (
    {"pile": PileEffect.TRANSPARENT},
    {"pile": PileEffect.TRANSPARENT},
    {"pile": PileEffect.TRANSPARENT, "turn": TurnEffect.REVERSE},
    {"pile": PileEffect.TRANSPARENT, "turn": TurnEffect.SKIP},
    {"pile": PileEffect.MIRROR},
    {"pile": PileEffect.RESET},
    {"pile": PileEffect.RESET, "turn": TurnEffect.AGAIN},
    {"pile": PileEffect.BURN},
    {"pile": PileEffect.BASTARD},
    {"pile": PileEffect.BASTARD, "turn": TurnEffect.AIM, "vanishes": True},
)
_JOKERS = (*_WILD, *[{"pile": PileEffect.NAMED}] * 5)


def table(random: Random, kept_out: list[Rules]) -> tuple[Rules, int]:
    weights = [_PRESET_WEIGHTS.get(name, 1.5) for name in PRESETS]
    (rules,) = random.choices(list(PRESETS.values()), weights)
    if random.random() > _PRESET_SHARE:
        rules = _house_rules(rules, random, kept_out)
    sizes = rules.table_sizes
    return rules, random.choices(sizes, [_PLAYER_WEIGHTS[size] for size in sizes])[0]


def _house_rules(rules: Rules, random: Random, kept_out: list[Rules]) -> Rules:
    changes = random.choice((1, 2, 3, 4, 5, 6, 8, 12))
    while changes or rules in kept_out:
        with suppress(RulesError):
            rules = _changed(rules, random)
            changes = max(0, changes - 1)
    return rules


def _changed(rules: Rules, random: Random) -> Rules:
    rank = random.choice(_OFTEN_SPECIAL + _NUMBERED)
    match random.choices(
        ("option", "in order", "wild", "joker", "finish", "follows"), (14, 5, 3, 2, 1, 1)
    ):
        case ["option"]:
            option = random.choice([*OPTIONS, *(o for o in OPTIONS if o.field in _LOUD_OPTIONS)])
            return replace(rules, **{option.field: random.choice(option.values)})
        case ["in order"]:
            return _with(rules, Power(rank, **random.choice(_IN_ORDER)))
        case ["wild"]:
            plays = random.choice((Plays.ON_ANYTHING, Plays.ON_ANYTHING, Plays.NOT_ON_LOWER))
            return _with(rules, Power(rank, plays, **random.choice(_WILD)))
        case ["joker"]:
            joker = Power(Rank.JOKER, Plays.ON_ANYTHING, **random.choice(_JOKERS))
            return replace(_with(rules, joker), jokers=random.choice((1, 2, 2)))
        case ["finish"]:
            special = [power.rank for power in rules.powers] + [Rank.ACE]
            ranks = frozenset(rank for rank in special if random.random() < 0.6)
            return replace(rules, forbidden_finish=ranks)
        case _:
            row = rules.may_follow(rank) ^ set(random.sample(_NUMBERED, random.choice((1, 2))))
            return replace(rules, follows={**dict(rules.follows), rank: row})


def _with(rules: Rules, power: Power) -> Rules:
    others = tuple(each for each in rules.powers if each.rank is not power.rank)
    return replace(rules, powers=(*others, power))
