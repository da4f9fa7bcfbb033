"""The whole game in plain sentences, written from a Rules value so that it fits any house rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple, assert_never

from shithead._message import Message
from shithead.engine import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    ONE_DECK,
    STALEMATE_ACTIONS,
    STALEMATE_REPEATS,
    AfterPickUp,
    Plays,
    Rank,
    Rules,
    Snapping,
    StartCard,
    Starter,
    TurnEffect,
    effects_of,
)

from ._say import say


class Section(NamedTuple):
    heading: str
    sentences: tuple[str, ...]


def rulebook(rules: Rules) -> list[Section]:
    """Explain the rules in the order that a round is played, leaving out empty sections."""
    written, rules = rules, _simplest(rules)
    parts = {
        say("section.aim"): _aim(rules),
        say("section.deal"): _deal(rules),
        say("section.set_up"): _set_up(rules),
        say("section.start"): _start(rules),
        say("section.turn"): _turn(rules),
        say("section.out_of_turn"): _out_of_turn(rules),
        say("section.stuck"): _stuck(rules),
        say("section.special"): chain(_special_cards(rules), _absent_jokers(written)),
        say("section.burning"): _burning(rules),
        say("section.table"): _table_cards(rules),
        say("section.out"): _going_out(rules),
        say("section.stalemate"): _stalemate(),
    }
    sections = [Section(heading, tuple(sentences)) for heading, sentences in parts.items()]
    return [section for section in sections if section.sentences]


@lru_cache(maxsize=8)
def _simplest(rules: Rules) -> Rules:
    """The same game, with `strictly_higher` in place of rows that spell it out rank by rank."""
    strict = replace(rules, strictly_higher=True, follows=())
    rows = {
        top: row for top in rules.ranks if (row := rules.may_follow(top)) != strict.may_follow(top)
    }
    return replace(strict, follows=rows) if len(rows) < len(dict(rules.follows)) else rules


def power_in_words(rules: Rules, rank: Rank) -> str | None:
    """`A 10 goes on anything. It burns the pile.` None for an ordinary rank."""
    rules = _simplest(rules)
    power, traits, row = rules.power(rank), rules.traits(rank), dict(rules.follows).get(rank)
    if not power.special and row is None:
        return None
    told = list(_goes_on(rules, rank))
    # A row of the grid replaces what the pile effect asks for, unless the card is transparent.
    replaced = None if row is None or traits.transparent else power.pile
    effects = [each for each in effects_of(power) if each is not replaced]
    told += [say(f"power.{effect.value}", rank=rank) for effect in effects]
    if traits.burns and power.turn in (TurnEffect.SKIP, TurnEffect.AIM):
        told.append(say(f"power.burn_cancels_{power.turn.value}"))
    if traits.named:
        told.append(_among("power.names", rules.joker_names, set(Rank) - {Rank.JOKER}))
    if row is not None:
        told.append(_among("power.follows", rules.may_follow(rank), set(rules.ranks)))
        if Rank.JOKER in row and rules.jokers and rules.traits(Rank.JOKER).named:
            told.append(say("power.joker_by_name"))
    if rules.four_burns and not traits.burns and rules.cards_to_burn(rank) != rules.burn_count:
        told.append(say("power.burn_count", count=rules.cards_to_burn(rank)))
    return " ".join([*told, say("power.vanishes")] if power.vanishes else told)


def _goes_on(rules: Rules, rank: Rank) -> Iterator[str]:
    power, tops = rules.power(rank), rules.ranks if rank in rules.ranks else ()
    allowed = [top for top in tops if rank in rules.may_follow(top)]
    if rules.traits(rank).named:
        yield say("power.alone", rank=rank)
    elif power.wild:
        barred = [top for top in tops if top not in allowed]
        code = "power.on_anything_but" if barred else "power.on_anything"
        yield say(code, rank=rank, ranks=barred)
        if power.plays is Plays.NOT_ON_LOWER and any(rules.traits(top).calls for top in tops):
            yield say("power.not_on_call")
    elif rules.traits(rank).transparent:
        yield _transparent_in_order(rules, rank)
    else:
        yield say("power.in_order", rank=rank)
        # Other ranks' rows can move it in the order. Its own row is told next.
        others = [top for top in tops if top in dict(rules.follows) and top is not rank]
        solid = [top for top in others if top not in rules.transparent]
        if above := [top for top in solid if top > rank and top in allowed]:
            yield say("power.also_on", ranks=above)
        if below := [top for top in others if top < rank and top not in allowed]:
            yield say("power.not_on", ranks=below)


def _transparent_in_order(rules: Rules, rank: Rank) -> str:
    """Most tables let a transparent card go on anything, so this spells out where it cannot."""
    tops = [
        top for top in rules.ranks if not rules.traits(top).burns and top not in rules.transparent
    ]
    allowed = [top for top in tops if rank in rules.may_follow(top)]
    barred = [top for top in tops if top not in allowed]
    if not barred:
        return say("power.in_order", rank=rank)
    if 0 < len(allowed) < len(barred):
        return say("power.in_order_only_on", rank=rank, ranks=allowed)
    return say("power.in_order_not_on", rank=rank, ranks=barred)


def _among(code: str, chosen: frozenset[Rank], every: set[Rank]) -> str:
    """Name the ranks that are chosen, or those that are not, whichever list is shorter."""
    others = every - chosen
    if not (chosen and others):
        return say(f"{code}_all" if chosen else f"{code}_none")
    but = len(others) < len(chosen)
    return say(f"{code}_but" if but else code, ranks=sorted(others if but else chosen))


def special_words(rules: Rules, rank: Rank) -> str:
    """All that is special about a rank, which for most is nothing."""
    last = say("note.not_last", rank=rank) if rank in rules.forbidden_finish else None
    return " ".join(filter(None, (power_in_words(rules, rank), last)))


def _aim(rules: Rules) -> Iterator[str]:
    yield say("rulebook.aim")
    if rules.first_out_wins:
        yield say("rulebook.aim_first_out")
    else:
        yield say("rulebook.aim_last_left")


def _deal(rules: Rules) -> Iterator[str]:
    yield say("rulebook.players", sizes=_table_sizes(rules))
    cards, players = len(ONE_DECK), rules.two_decks_from
    if players is None:
        yield say("rulebook.one_deck", cards=cards)
    elif players == MIN_PLAYERS:
        yield say("rulebook.two_decks", cards=cards)
    elif players == MAX_PLAYERS:
        yield say("rulebook.two_decks_at", cards=cards, players=players)
    else:
        yield say("rulebook.two_decks_from", cards=cards, players=players)
    if rules.jokers:
        yield say("rulebook.jokers", count=rules.jokers)
    hand = rules.dealt_to_hand or rules.hand_size
    code = "rulebook.dealt_all" if hand == "all" else "rulebook.dealt"
    yield say(code if rules.face_up_cards else f"{code}_down", slots=rules.table_slots, hand=hand)
    yield say("rulebook.face_down_secret")
    if hand != "all":
        yield say("rulebook.stock")


def _table_sizes(rules: Rules) -> list[object]:
    """`2 to 8`, or `2 to 5, 7 or 8` when one deck runs short before the second comes in."""
    found: list[object] = []
    for _, run in groupby(enumerate(rules.table_sizes), key=lambda pair: pair[1] - pair[0]):
        sizes = [size for _, size in run]
        found += [Message("figure.range", low=sizes[0], high=sizes[-1])] if sizes[2:] else sizes
    return found


def _set_up(rules: Rules) -> Iterator[str]:
    if rules.face_up_cards:
        yield from _swapping(rules)
    yield say("rulebook.all_ready")
    if rules.start_card is not StartCard.NONE:
        no_stock = rules.dealt_to_hand == "all"
        yield say("rulebook.start_card_kept" if no_stock else "rulebook.start_card")
        if rules.start_card is StartCard.ORDINARY and not no_stock:
            yield say("rulebook.start_card_ordinary")
        yield say("rulebook.start_card_idle")


def _swapping(rules: Rules) -> Iterator[str]:
    if rules.swapping:
        yield say("rulebook.swap")
        yield say("rulebook.swap_advice")
    else:
        yield say("rulebook.no_swap")
    if rules.stack_doubles:
        yield say("rulebook.stack")
        if rules.stack_on_others:
            yield say("rulebook.stack_on_others")
        if rules.swapping:
            yield say("rulebook.stacked_stays")


def _start(rules: Rules) -> Iterator[str]:
    match rules.starter:
        case Starter.DEALERS_LEFT:
            yield say("rulebook.dealers_left")
        case Starter.FIRST_THREE:
            yield say("rulebook.first_three" if rules.face_up_cards else "rulebook.first_held")
            yield say("rulebook.no_three")
        case Starter.LOWEST_CARD | Starter.LOWEST_FACE_UP | Starter.LOWEST_ANYWHERE:
            yield say(f"rulebook.{rules.starter.name.lower()}")
            yield say("rulebook.suit_order")
        case _:
            assert_never(rules.starter)
    if rules.shithead_starts:
        yield say("rulebook.loser_starts")
    if rules.open_with_lowest:
        yield say("rulebook.open_lowest")
    wild = [rank for rank in rules.ranks if rules.power(rank).wild]
    by_seat_or_three = rules.starter in (Starter.DEALERS_LEFT, Starter.FIRST_THREE)
    lowest_matters = rules.open_with_lowest or not by_seat_or_three
    if lowest_matters and 0 < len(wild) < len(rules.ranks):
        yield say("rulebook.wild_is_highest", ranks=wild)
    yield say("rulebook.clockwise")


def _turn(rules: Rules) -> Iterator[str]:
    yield say("rulebook.strictly_higher" if rules.strictly_higher else "rulebook.equal_or_higher")
    yield say("rulebook.ranks")
    yield say("rulebook.sets")
    yield say("rulebook.new_pile")
    if rules.set_on_anything:
        yield say("rulebook.set_on_anything")
    if rules.dealt_to_hand != "all":
        yield say("rulebook.draw", count=rules.hand_size)


def _out_of_turn(rules: Rules) -> Iterator[str]:
    if rules.add_drawn:
        yield say("rulebook.add")
        yield say("rulebook.add_again")
    if rules.snap is not Snapping.NEVER:
        yield say(f"rulebook.snap_{rules.snap.name.lower()}")
        yield say("rulebook.snap_takes_turn")
    if rules.add_drawn or rules.snap is not Snapping.NEVER:
        if rules.jokers and rules.traits(Rank.JOKER).named:
            yield say("rulebook.jokers_wait")
        yield say("rulebook.optional")


def _stuck(rules: Rules) -> Iterator[str]:
    yield say(f"rulebook.pick_up_{rules.after_pick_up.value}")
    if rules.chance_card:
        yield say("rulebook.chance")
        yield say("rulebook.chance_result")
        if rules.chance_by_choice:
            yield say("rulebook.chance_by_choice")
    if rules.pick_up_by_choice:
        yield say("rulebook.pick_up_by_choice")
    else:
        tries = rules.chance_card and rules.chance_by_choice
        yield say("rulebook.no_pick_up" if tries else "rulebook.must_play")


def _special_cards(rules: Rules) -> Iterator[str]:
    yield from filter(None, (power_in_words(rules, rank) for rank in rules.ranks))
    traits = [rules.traits(rank) for rank in rules.ranks]
    if any(each.reverses for each in traits):
        yield say("rulebook.reversals")
    if any(each.skips for each in traits):
        yield say("rulebook.skips")


def _absent_jokers(rules: Rules) -> Iterator[str]:
    """Whoever lets a joker follow a rank has probably forgotten to put jokers in the pack."""
    rows = dict(rules.follows)
    tops = [top for top in rules.ranks if Rank.JOKER in rows.get(top, ())]
    if tops and not rules.jokers:
        yield say("rulebook.no_jokers_to_follow", ranks=tops)


def _burning(rules: Rules) -> Iterator[str]:
    burners = [rank for rank in rules.ranks if rules.traits(rank).burns]
    if burners:
        yield say("rulebook.rank_burns", ranks=burners)
    if rules.four_burns:
        code = "rulebook.four_also_burns" if burners else "rulebook.four_burns"
        yield say(code, count=rules.burn_count)
        if rules.transparent.intersection(rules.ranks):
            through = rules.four_through_transparent
            yield say("rulebook.four_through" if through else "rulebook.four_broken")
        counted = (rank for rank in rules.ranks if rank not in burners)
        if odd := [rank for rank in counted if rules.cards_to_burn(rank) != rules.burn_count]:
            yield say("rulebook.own_counts", ranks=odd)
    elif burners:
        yield say("rulebook.four_does_not")
    if burners or rules.four_burns:
        yield say("rulebook.burned")


def _table_cards(rules: Rules) -> Iterator[str]:
    if rules.face_up_cards and rules.face_up_to_hand:
        yield say("rulebook.face_up_to_hand")
        if rules.add_drawn:
            yield say("rulebook.face_up_not_added")
        if rules.hand_with_face_up:
            yield say("rulebook.hand_with_face_up")
    elif rules.face_up_cards:
        yield say("rulebook.face_up")
        yield say("rulebook.face_up_sets" if rules.face_up_sets else "rulebook.face_up_singly")
        if rules.hand_with_face_up:
            yield say("rulebook.hand_with_face_up")
        if rules.pick_up_takes_face_up:
            yield say("rulebook.set_taken" if rules.pick_up_takes_set else "rulebook.face_up_taken")
    if not rules.face_up_cards:
        yield say("rulebook.blind_at_once")
    else:
        yield say("rulebook.blind_after_hand" if rules.face_up_to_hand else "rulebook.blind")
    yield say("rulebook.blind_result")
    if rules.failed_blind_private:
        yield say("rulebook.blind_private")
    yield say("rulebook.hand_first")


def _going_out(rules: Rules) -> Iterator[str]:
    yield say("rulebook.out")
    forbidden = [rank for rank in rules.ranks if rank in rules.forbidden_finish]
    allowed = [rank for rank in rules.ranks if rank not in rules.forbidden_finish]
    if forbidden:
        if len(allowed) < len(forbidden):
            yield say("rulebook.only_finish", ranks=allowed)
        else:
            yield say("rulebook.no_finish", ranks=forbidden)
        yield say("rulebook.failed_finish")
        if rules.after_pick_up is AfterPickUp.SAME:
            yield say("rulebook.failed_finish_next")
    if rules.first_out_wins:
        yield say("rulebook.ends_first_out")
    else:
        yield say("rulebook.ends_last_left")
    yield say("rulebook.loser_deals")


def _stalemate() -> Iterator[str]:
    yield say("rulebook.going_round")
    yield say("rulebook.stalemate", repeats=STALEMATE_REPEATS, turns=STALEMATE_ACTIONS)
    yield say("rulebook.stalemate_loser")
