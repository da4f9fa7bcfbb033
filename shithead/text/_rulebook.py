"""The whole game in plain sentences, written from a Rules value so that it fits any house rules."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, assert_never

from shithead._message import Message
from shithead.engine import Rank, Rules, Starter
from shithead.engine.internal import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    ONE_DECK,
    STALEMATE_ACTIONS,
    STALEMATE_REPEATS,
    effects_of,
    traits_of,
)

from ._say import say


class Section(NamedTuple):
    heading: str
    sentences: tuple[str, ...]


def rulebook(rules: Rules) -> list[Section]:
    """In the order a round is played. A section with nothing to say is left out."""
    parts = {
        say("section.aim"): _aim(rules),
        say("section.deal"): _deal(rules),
        say("section.set_up"): _set_up(rules),
        say("section.start"): _start(rules),
        say("section.turn"): _turn(rules),
        say("section.stuck"): _stuck(rules),
        say("section.special"): _special_cards(rules),
        say("section.burning"): _burning(rules),
        say("section.table"): _table_cards(rules),
        say("section.out"): _going_out(rules),
        say("section.stalemate"): _stalemate(),
    }
    sections = [Section(heading, tuple(sentences)) for heading, sentences in parts.items()]
    return [section for section in sections if section.sentences]


def power_in_words(rules: Rules, rank: Rank) -> str | None:
    """`A 10 goes on anything. It burns the pile.` None for an ordinary rank."""
    if not (power := rules.power(rank)).special:
        return None
    barred = [
        top for top in rules.ranks if rank in rules.ranks and rank not in rules.may_follow(top)
    ]
    plays = "in_order" if not power.wild else "on_anything_but" if barred else "on_anything"
    names = [plays, *(effect.value for effect in effects_of(power))]
    return " ".join(say(f"power.{name}", rank=rank, ranks=barred) for name in names)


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
    yield say("rulebook.dealt", slots=rules.table_slots, hand=rules.hand_size)
    yield say("rulebook.face_down_secret")
    yield say("rulebook.stock")


def _table_sizes(rules: Rules) -> list[object]:
    """`2 to 8`, or `2 to 5, 7 or 8` when one deck runs short before the second comes in."""
    found: list[object] = []
    for _, run in groupby(enumerate(rules.table_sizes), key=lambda pair: pair[1] - pair[0]):
        sizes = [size for _, size in run]
        found += [Message("figure.range", low=sizes[0], high=sizes[-1])] if sizes[2:] else sizes
    return found


def _set_up(rules: Rules) -> Iterator[str]:
    if rules.swapping:
        yield say("rulebook.swap")
        yield say("rulebook.swap_advice")
    else:
        yield say("rulebook.no_swap")
    if rules.stack_doubles:
        yield say("rulebook.stack")
        if rules.swapping:
            yield say("rulebook.stacked_stays")
    yield say("rulebook.all_ready")


def _start(rules: Rules) -> Iterator[str]:
    match rules.starter:
        case Starter.DEALERS_LEFT:
            yield say("rulebook.dealers_left")
        case Starter.FIRST_THREE:
            yield say("rulebook.first_three")
            yield say("rulebook.no_three")
        case Starter.LOWEST_CARD:
            yield say("rulebook.lowest_starts")
            yield say("rulebook.suit_order")
        case _:
            assert_never(rules.starter)
    if rules.shithead_starts:
        yield say("rulebook.loser_starts")
    if rules.open_with_lowest:
        yield say("rulebook.open_lowest")
    wild = [rank for rank in rules.ranks if rules.power(rank).wild]
    lowest_matters = rules.open_with_lowest or rules.starter is Starter.LOWEST_CARD
    if lowest_matters and 0 < len(wild) < len(rules.ranks):
        yield say("rulebook.wild_is_highest", ranks=wild)
    yield say("rulebook.clockwise")


def _turn(rules: Rules) -> Iterator[str]:
    yield say("rulebook.equal_or_higher")
    yield say("rulebook.ranks")
    yield say("rulebook.sets")
    yield say("rulebook.new_pile")
    yield say("rulebook.draw", hand=rules.hand_size)


def _stuck(rules: Rules) -> Iterator[str]:
    yield say("rulebook.pick_up")
    if rules.chance_card:
        yield say("rulebook.chance")
        yield say("rulebook.chance_result")
    if rules.pick_up_by_choice:
        yield say("rulebook.pick_up_by_choice")
    else:
        yield say("rulebook.must_play")


def _special_cards(rules: Rules) -> Iterator[str]:
    yield from filter(None, (power_in_words(rules, rank) for rank in rules.ranks))
    traits = [traits_of(rules, rank) for rank in rules.ranks]
    if any(each.reverses for each in traits):
        yield say("rulebook.reversals")
    if any(each.skips for each in traits):
        yield say("rulebook.skips")


def _burning(rules: Rules) -> Iterator[str]:
    burners = [rank for rank in rules.ranks if traits_of(rules, rank).burns]
    if burners:
        yield say("rulebook.rank_burns", ranks=burners)
    if rules.four_burns:
        yield say("rulebook.four_also_burns" if burners else "rulebook.four_burns")
        if rules.transparent.intersection(rules.ranks):
            through = rules.four_through_transparent
            yield say("rulebook.four_through" if through else "rulebook.four_broken")
    elif burners:
        yield say("rulebook.four_does_not")
    if burners or rules.four_burns:
        yield say("rulebook.burned")


def _table_cards(rules: Rules) -> Iterator[str]:
    yield say("rulebook.face_up")
    if rules.face_up_sets:
        yield say("rulebook.face_up_sets")
    else:
        yield say("rulebook.face_up_singly")
    if rules.pick_up_takes_face_up:
        yield say("rulebook.face_up_taken")
    yield say("rulebook.blind")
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
    if rules.first_out_wins:
        yield say("rulebook.ends_first_out")
    else:
        yield say("rulebook.ends_last_left")
    yield say("rulebook.loser_deals")


def _stalemate() -> Iterator[str]:
    yield say("rulebook.going_round")
    yield say("rulebook.stalemate", repeats=STALEMATE_REPEATS, turns=STALEMATE_ACTIONS)
    yield say("rulebook.stalemate_loser")
