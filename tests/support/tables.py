"""Hand-made positions for scenarios.

A seat is written `hand / face-up cards / face-down cards`, as in `4 9H / K Q+Q / 5 6`, where `+`
joins a stacked slot. A card is `9H`, or just its rank when the suit does not matter.
"""

from dataclasses import replace

import pytest

from shithead.engine import (
    PRESETS,
    Deal,
    Refusal,
    StartCard,
    Started,
    State,
    evolve,
    parse_action,
    start,
    step,
)
from shithead.engine._state import Seat
from shithead.text import words

BACKPACKER, LUNCH_BREAK, CLASSIC, PUB, PALACE, VANDTIA, HOSTEL, *_ = PRESETS.values()
ALL_RANKS = "23456789TJQKA"


def ranks(cards):
    return " ".join(card.rank.code for card in cards)


def giving(rules, *powers, **options):
    """`rules` with these powers in place of those ranks' own, and these options changed."""
    by_rank = {power.rank: power for power in (*rules.powers, *powers)}
    return replace(rules, powers=tuple(by_rank.values()), **options)


class Table:
    """A round in progress. State's fields read through, so `table.turn` is the seat to move."""

    def __init__(self, state):
        self.state = state
        self.events = ()

    def __getattr__(self, field):
        return getattr(self.state, field)

    def do(self, *actions):
        """Take actions such as `0 play 9 9`. `events` then holds the last one's."""
        for action in actions:
            self.state, self.events = step(self.state, self._action(action))
        return self

    def ready(self):
        return self.do(*(f"{seat} ready" for seat in range(len(self.seats))))

    def refusal(self, action):
        with pytest.raises(Refusal) as refused:
            step(self.state, self._action(action))
        return words(refused.value)

    def allows(self, action):
        try:
            step(self.state, self._action(action))
        except Refusal:
            return False
        return True

    def hand(self, seat):
        return ranks(self.seats[seat].hand)

    def playable(self, seat):
        """The ranks in this hand that could be played singly now."""
        return ranks(c for c in self.seats[seat].hand if self.allows(f"{seat} play {c}"))

    def up(self, seat):
        slots = filter(None, self.seats[seat].up)
        return " ".join(ranks(slot).replace(" ", "+") for slot in slots)

    def _action(self, text):
        seat, verb, *words = text.split()
        if verb == "stack" and len(words) == 3:
            hand, theirs = self.seats[int(seat)].hand, sum(self.seats[int(words[2])].up, ())
            words[:2] = str(_take([*hand], words[0])), str(_take([*theirs], words[1]))
        elif words and verb not in ("blind", "name", "call", "aim"):
            own = self.seats[int(seat)]
            held = [*own.hand, *(card for slot in own.up for card in slot)]
            words = [str(_take(held, word)) for word in words]
        return parse_action(" ".join([seat, verb, *words]))


def playing(rules, *seats, pile="", stock="", turn=0, direction=1):
    """The middle of a round. Cards that are not mentioned have been burned."""
    deal = Deal.shuffled(rules, len(seats), dealer=len(seats) - 1, seed=0)
    pack = _Pack(deal.deck, *seats, pile, stock)
    places = []
    for hand, up, down in map(_parts, seats):
        spare = rules.table_slots
        slots = (*map(pack.take, up.split()), *[()] * spare)[:spare]
        hidden = (*pack.take(down), *[None] * spare)[:spare]
        places.append(Seat(tuple(sorted(pack.take(hand))), slots, hidden, ready=True))
    out = tuple(index for index, seat in enumerate(places) if not seat.card_count)
    middle = (pack.take(stock), pack.take(pile), tuple(pack.rest))
    state = State(deal, tuple(places), *middle, direction=direction, out=out)
    return Table(evolve(state, Started(turn))._replace(opening=False))


def dealt(rules, *seats, stock="", dealer=None, later=False):
    """A real deal, in set-up. The last seat deals, unless `dealer` says otherwise."""
    players = len(seats)
    dealer = players - 1 if dealer is None else dealer
    pack = _Pack(rules.pack(players), *seats, stock)
    given = [[pack.take(part) for part in _parts(seat)] for seat in seats]
    top = pack.take(stock)
    deck, slots = [], rules.table_slots * players
    if rules.dealt_to_hand == "all":
        spare = rules.start_card is not StartCard.NONE
        to_hands = len(rules.pack(players)) - slots * (1 + rules.face_up_cards) - spare
    else:
        to_hands = (rules.dealt_to_hand or rules.hand_size) * players
    for part, count in ((2, slots), (1, slots * rules.face_up_cards), (0, to_hands)):
        for lap, place in (divmod(number, players) for number in range(count)):
            cards = given[(dealer + 1 + place) % players][part]
            deck.append(cards[lap] if lap < len(cards) else pack.rest.pop())
    return Table(start(Deal(rules, players, dealer, (*deck, *top, *pack.rest), later)))


def fitting(rules, pile):
    """The ranks that the referee accepts on this pile, as in `29TJQKA`."""
    accepted = [
        rank.code
        for rank in rules.ranks
        if playing(rules, f"{rank.code} / / 4", "5", pile=pile).allows(f"0 play {rank.code}")
    ]
    return "".join(accepted)


class _Pack:
    """Hands out real cards, keeping back those that are asked for by suit."""

    def __init__(self, cards, *texts):
        self.rest = sorted(cards)
        words = " ".join(texts).replace("+", " ").split()
        self._kept = [_take(self.rest, word) for word in words if word[-1] in "CDHS"]

    def take(self, text):
        words = text.replace("+", " ").split()
        return tuple(_take(self._kept if word[-1] in "CDHS" else self.rest, word) for word in words)


def _parts(seat):
    return [*seat.split("/"), "", ""][:3]


def _take(cards, word):
    for card in cards:
        if word in (str(card), card.rank.code):
            cards.remove(card)
            return card
    raise LookupError(f"the scenario needs a {word} that is not there")
