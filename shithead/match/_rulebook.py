"""The whole game in plain sentences, written from a Rules value so that it fits any house rules."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from shithead.engine import PileEffect, Rules, Starter, TurnEffect
from shithead.engine._rules import MAX_PLAYERS, MIN_PLAYERS
from shithead.engine._table import STALEMATE_ACTIONS, STALEMATE_REPEATS
from shithead.engine._words import counted, listed, some

from ._rulebook_options import OPTIONS, POWER_OPTIONS, Option
from ._rulebook_powers import felt_turn_effect, power_in_words

__all__ = ["OPTIONS", "POWER_OPTIONS", "Option", "Section", "power_in_words", "rulebook"]


class Section(NamedTuple):
    heading: str
    sentences: tuple[str, ...]


def rulebook(rules: Rules, loser: str = "shithead") -> list[Section]:
    """In the order a round is played. A section with nothing to say is left out."""
    parts = {
        "The aim": _aim(rules, loser),
        "The deal": _deal(rules),
        "Before play": _set_up(rules),
        "Who starts": _start(rules, loser),
        "Your turn": _turn(rules),
        "If you cannot play": _stuck(rules),
        "Special cards": _special_cards(rules),
        "Burning the pile": _burning(rules),
        "Your table cards": _table_cards(rules),
        "Going out": _going_out(rules, loser),
        "Stalemate": _stalemate(loser),
    }
    sections = [Section(heading, tuple(sentences)) for heading, sentences in parts.items()]
    return [section for section in sections if section.sentences]


def _aim(rules: Rules, loser: str) -> Iterator[str]:
    yield "Get rid of all your cards by playing them onto the pile in the middle."
    if rules.first_out_wins:
        yield f"The first player to do so wins, and whoever has the most cards left is the {loser}."
    else:
        yield f"Nobody wins, but the last player left with cards is the {loser}."


def _deal(rules: Rules) -> Iterator[str]:
    yield f"The game is for {_table_sizes(rules)} players."
    jokers = f" and {counted(rules.jokers, 'joker')}" if rules.jokers else ""
    deck = f"52 cards{jokers}"
    if rules.two_decks_from is None:
        yield f"It uses one deck of {deck}."
    elif rules.two_decks_from == MIN_PLAYERS:
        yield f"It uses two decks, each of {deck}."
    else:
        or_more = " or more" if rules.two_decks_from < MAX_PLAYERS else ""
        yield f"It uses one deck of {deck}, or two with {rules.two_decks_from}{or_more} players."
    slots = rules.table_slots
    yield (
        f"You get {slots} cards face down, {slots} face up on top of them, "
        f"and {rules.hand_size} in your hand."
    )
    yield "Nobody may look at face-down cards, not even you."
    yield "The cards left over are the stock, which you draw from."


def _table_sizes(rules: Rules) -> str:
    """`2 to 8`, or `2 to 5, 7 or 8` when one deck runs short before the second comes in."""
    words = []
    for _, run in groupby(enumerate(rules.table_sizes), key=lambda pair: pair[1] - pair[0]):
        sizes = [str(size) for _, size in run]
        words += [f"{sizes[0]} to {sizes[-1]}"] if len(sizes) > 2 else sizes
    return listed(words)


def _set_up(rules: Rules) -> Iterator[str]:
    if rules.swapping:
        yield "Swap cards between your hand and your face-up cards as often as you like."
        yield "Face-up cards are played late, so it pays to put your best ones there."
    else:
        yield "You may not swap cards between your hand and your face-up cards."
    if rules.stack_doubles:
        yield (
            "While the stock lasts, you may stack a card from your hand on one of your "
            "face-up cards of the same rank, and draw a new one."
        )
        if rules.swapping:
            yield "Stacked cards can no longer be swapped."
    yield "Play starts when everyone is ready."


def _start(rules: Rules, loser: str) -> Iterator[str]:
    if rules.starter is Starter.DEALERS_LEFT:
        yield "The player on the dealer's left starts."
    elif rules.starter is Starter.FIRST_THREE:
        yield "The first player dealt a 3 face up starts, or else the first with a 3 in hand."
        yield "If nobody has a 3, the same goes for 4, then 5, and so on."
    else:
        yield "Whoever has the lowest card in hand starts."
        yield "Between equal cards, clubs are lowest, then diamonds, hearts and spades."
    if rules.shithead_starts:
        yield f"That is only for the first round: after it, the last {loser} starts."
    if rules.open_with_lowest:
        yield "The first play must be the lowest rank in the starter's hand."
    wild = [f"{rank.word}s" for rank in rules.ranks if rules.power(rank).wild]
    lowest_matters = rules.open_with_lowest or rules.starter is Starter.LOWEST_CARD
    if lowest_matters and 0 < len(wild) < len(rules.ranks):
        yield f"In finding the lowest card, {listed(wild, 'and')} count as the highest."
    yield "Play goes clockwise."


def _turn(rules: Rules) -> Iterator[str]:
    yield "Play a card that is equal to or higher than the top card of the pile."
    yield "Cards rank from 2 up to 10, then Jack, Queen, King and Ace, and suits do not matter."
    yield "You may play several cards of the same rank at once."
    yield "Any card can start a new pile."
    yield f"After you play, draw back up to {rules.hand_size} cards while the stock lasts."


def _stuck(rules: Rules) -> Iterator[str]:
    yield "Pick up the whole pile, and the next player starts a new one."
    if rules.chance_card:
        yield "Or take a chance instead, and turn over the top card of the stock."
        yield "If that card fits it is played; if not, you pick it up with the pile."
    if rules.pick_up_by_choice:
        yield "You may also choose to pick up when you could have played."
    else:
        yield "If you have a card that fits, you must play."


def _special_cards(rules: Rules) -> Iterator[str]:
    yield from filter(None, (power_in_words(rules, rank) for rank in rules.ranks))
    turn_effects = {felt_turn_effect(rules.power(rank)) for rank in rules.ranks}
    if TurnEffect.REVERSE in turn_effects:
        yield "Every reversing card counts, so two at once cancel out."
    if TurnEffect.SKIP in turn_effects:
        yield "Every skipping card skips one player, and if that is everyone, you go again."


def _burning(rules: Rules) -> Iterator[str]:
    burners = [some(rank) for rank in rules.ranks if rules.power(rank).pile is PileEffect.BURN]
    if burners:
        yield f"Playing {listed(burners)} burns the pile."
    if rules.four_burns:
        also = " also" if burners else ""
        yield f"Four of a kind on top of the pile{also} burns it, whoever played them."
        if rules.transparent.intersection(rules.ranks):
            breaks = "does not break" if rules.four_through_transparent else "breaks"
            yield f"A transparent card in between {breaks} up the four."
    elif burners:
        yield "Four of a kind does not."
    if burners or rules.four_burns:
        yield "A burned pile leaves the game, and you play again."


def _table_cards(rules: Rules) -> Iterator[str]:
    yield "Once the stock and your hand are both empty, play your face-up cards."
    if rules.face_up_sets:
        yield "Face-up cards of the same rank may be played together."
    else:
        yield "Face-up cards are played one at a time."
    if rules.pick_up_takes_face_up:
        yield "If you pick up now, you also take one face-up card of your choice."
    yield "When those are gone too, turn over one face-down card each turn, without looking first."
    yield "If it fits it is played; if not, you pick it up with the pile."
    if rules.failed_blind_private:
        yield "Only you see a face-down card that did not fit."
    yield "After picking up, you must empty your hand again before you play more table cards."


def _going_out(rules: Rules, loser: str) -> Iterator[str]:
    yield "When you have played your last card, you are out."
    forbidden = [some(rank) for rank in rules.ranks if rank in rules.forbidden_finish]
    allowed = [some(rank) for rank in rules.ranks if rank not in rules.forbidden_finish]
    if forbidden:
        if len(allowed) < len(forbidden):
            yield f"You may only finish on {listed(allowed)}."
        else:
            yield f"You may not finish on {listed(forbidden)}."
        yield "A forbidden last card has no effect, and you pick it up with the pile."
    if rules.first_out_wins:
        yield "The round ends as soon as one player is out."
    else:
        yield "The others play on until only one is left."
    yield f"The {loser} deals the next round."


def _stalemate(loser: str) -> Iterator[str]:
    yield "Now and then the same cards just go round and round."
    yield (
        f"The round stops if the same position comes up {STALEMATE_REPEATS} times, or after "
        f"{STALEMATE_ACTIONS} turns in which nobody draws, burns, uses a table card or goes out."
    )
    yield f"Whoever has the most cards is then the {loser}."
