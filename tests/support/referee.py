"""A second referee, written from the rules as plainly as possible, to check the engine against.

It shares no logic with the engine: it reads a Rules value's options and nothing derived from
them, and keeps the cards in lists. A card is its place in the deck, so that the referee can also
say exactly which cards each seat has seen.
"""

from shithead.engine import (
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Concede,
    Name,
    PickUp,
    Play,
    Rank,
    Ready,
    Snap,
    Stack,
    Swap,
)
from tests.support.referee_pile import Laid, Latest, Pile


class Referee:
    def __init__(self, deal):
        rules = deal.rules
        self.deal, self.rules, self.deck = deal, rules, deal.deck
        self.players, self.ranks = deal.players, [card.rank for card in deal.deck]
        self.order = [(deal.dealer + n) % deal.players for n in range(1, deal.players + 1)]
        self.stock = list(range(len(deal.deck)))
        self.down = self._deal_out(rules.table_slots * self.players)
        self.dealt_up = self._deal_out(rules.table_slots * self.players * rules.face_up_cards)
        if rules.dealt_to_hand == "all":
            self.hands = self._deal_out(len(self.stock) - (rules.start_card.value != "none"))
        else:
            self.hands = self._deal_out((rules.dealt_to_hand or rules.hand_size) * self.players)
        self.up = [
            [cards[slot : slot + 1] for slot in range(rules.table_slots)] for cards in self.dealt_up
        ]
        self.seen = [set(hand).union(*self.dealt_up) for hand in self.hands]
        self.pile, self.burned, self.out, self.ready = Pile(rules), [], [], set()
        self.phase, self.turn, self.direction = "setup", None, 1
        self.shithead, self.stalemate, self.opening = None, False, False
        self.latest, self.unnamed, self.due = None, [], []
        self.positions, self.idle, self.progress = {}, 0, None

    def table(self):
        """In the form that `shithead replay --json` prints."""
        seats = [
            {
                "hand": sorted(self._names(self.hands[seat])),
                "up": [sorted(self._names(slot)) for slot in self.up[seat]],
                "down": self._names(self.down[seat]),
            }
            for seat in range(self.players)
        ]
        same = ("phase", "turn", "direction", "out", "shithead", "stalemate")
        return {name: getattr(self, name) for name in same} | {
            "stock": len(self.stock),
            "burned": len(self.burned),
            "pile": self._names(laid.card for laid in self.pile.cards),
            "seats": seats,
        }

    def is_legal(self, action):
        seat = action.seat
        if self.phase == "over" or seat not in range(self.players):
            return False
        if type(action) in (Name, Call, Aim):
            return self.due[:1] == [type(action)] and seat == self.turn and self._may_say(action)
        if isinstance(action, Concede):
            return seat not in self.out
        if self.due or seat in self.out:
            return False
        hand = [self.deck[card] for card in self.hands[seat]]
        face_up = [self.deck[card] for slot in self.up[seat] for card in slot]
        if type(action) in (Swap, Stack, Ready):
            if self.phase != "setup" or seat in self.ready:
                return False
        elif self.phase != "play" or (self.turn != seat and type(action) not in (Add, Snap)):
            return False
        rules, reach = self.rules, hand or face_up
        must_open_low = self.opening and rules.open_with_lowest
        match action:
            case Swap(_, held, up):
                alone = [self.deck[slot[0]] for slot in self.up[seat] if len(slot) == 1]
                return rules.swapping and held in hand and up in alone
            case Stack(_, held, up, other):
                if other is not None:
                    if not rules.stack_on_others or other not in range(self.players):
                        return False
                    face_up = [self.deck[card] for slot in self.up[other] for card in slot]
                pair = held in hand and up in face_up and held.rank == up.rank
                return rules.stack_doubles and pair and len(self.stock) > 0
            case Play(_, cards):
                if not (
                    self._in_reach(cards, hand, face_up) or self._goes_on(cards, hand, face_up)
                ):
                    return False
                rank = cards[0].rank
                if must_open_low:
                    return rank == min(hand, key=self._lowness).rank
                return self.pile.fits(rank) or self.pile.is_set_on_anything(rank, len(cards))
            case Add(_, cards):
                return self._may_add(seat, cards)
            case Snap(_, cards):
                return self._in_reach(cards, hand, face_up) and self._may_snap(cards)
            case Chance():
                by_choice = rules.chance_by_choice and not must_open_low
                return rules.chance_card and bool(self.stock) and (by_choice or self._stuck(reach))
            case Blind(_, slot):
                there = slot in range(rules.table_slots) and self.down[seat][slot] is not None
                return there and not reach
            case PickUp(_, up, more):
                if not (self.pile.cards and reach):
                    return False
                if not (rules.pick_up_by_choice or self._stuck(reach)):
                    return False
                if hand or not rules.pick_up_takes_face_up:
                    return up is None
                if up is None or (more and not rules.pick_up_takes_set):
                    return False
                return _one_rank_from((up, *more), face_up)
        return True

    def act(self, action):
        """Carry out a legal action."""
        seat = action.seat
        hand, up = self.hands[seat], self.up[seat]
        match action:
            case Play(_, cards) | Snap(_, cards):
                self.turn = seat
                self._lay([self._show(card, hand or self._slot_with(card, up)) for card in cards])
            case PickUp(_, first, more):
                for card in () if first is None else (first, *more):
                    hand.append(self._show(card, self._slot_with(card, up)))
                self._pick_up()
            case Chance():
                self._turn_over(self.stock.pop(0), private=False)
            case Blind(_, slot):
                card, self.down[seat][slot] = self.down[seat][slot], None
                self._turn_over(card, private=self.rules.failed_blind_private)
            case Add(_, cards):
                added = [self._show(card, self.latest.drawn) for card in cards]
                for card in added:
                    hand.remove(card)
                self.turn = seat
                self._land(added, declare=False)
            case Name(_, rank):
                jokers, self.unnamed, self.due = self.unnamed, [], []
                self._lay_as(rank, jokers)
            case Call(_, lower):
                self.latest.called_lower = lower
                for laid in self.pile.cards[-self.latest.count :]:
                    laid.called_lower = lower
                self.due.remove(Call)
                self._pass_turn()
            case Aim(_, target):
                self.latest.target = target
                self.due.remove(Aim)
                self._pass_turn()
            case Concede():
                self._end(seat)
            case Ready():
                self.ready.add(seat)
                if len(self.ready) == self.players:
                    self._begin()
            case Swap(_, held, face_up):
                slot = next(s for s in up if [self.deck[card] for card in s] == [face_up])
                laid = self._show(held, hand)
                hand.append(slot.pop())
                slot.append(laid)
            case Stack(_, held, face_up, other):
                slots = up if other is None else self.up[other]
                self._slot_with(face_up, slots).append(self._show(held, hand))
                self._draw(seat, 1)
        if self.phase == "play" and not self.due:
            self._watch_for_stalemate()

    def _deal_out(self, count):
        cards = [[] for _ in range(self.players)]
        for place in range(count):
            cards[self.order[place % self.players]].append(self.stock.pop(0))
        return cards

    def _names(self, cards):
        return [None if card is None else str(self.deck[card]) for card in cards]

    def _lowness(self, card):
        return self.pile.plays[card.rank] != "in-order", card.rank, card.suit

    def _begin(self):
        self.phase, self.turn, self.opening = "play", self._starter(), True
        start_card = self.rules.start_card.value
        while start_card != "none" and self.stock:
            card = self._reveal(self.stock.pop(0))
            self.pile.cards.append(Laid(card, self.ranks[card], by=None))
            if start_card == "any" or self.pile.is_ordinary(self.ranks[card]):
                break

    def _starter(self):
        if self.deal.later and self.rules.shithead_starts:
            return self.deal.dealer
        starter = self.rules.starter.value
        if starter.startswith("lowest"):
            held = []
            for seat in self.order:
                in_hand = [] if starter == "lowest-face-up" else [self.hands[seat]]
                face_up = [] if starter == "lowest-card" else self.up[seat]
                held += [(self.deck[card], seat) for place in in_hand + face_up for card in place]
            return min(held, key=lambda pair: self._lowness(pair[0]))[1]
        if starter == "first-three":
            for rank in [*range(3, 15), 2]:
                face_up = [(card, seat) for seat in self.order for card in self.dealt_up[seat]]
                for card, seat in sorted(face_up):
                    if self.ranks[card] == rank:
                        return seat
                for seat in self.order:
                    if rank in [self.ranks[card] for card in self.hands[seat]]:
                        return seat
        return self.order[0]

    def _stuck(self, reach):
        return not any(map(self.pile.fits, {card.rank for card in reach}))

    def _in_reach(self, cards, hand, face_up):
        if not hand and len(cards) > 1 and not self.rules.face_up_sets:
            return False
        return _one_rank_from(cards, hand or face_up)

    def _goes_on(self, cards, hand, face_up):
        """Is this the whole hand, and then face-up cards of its rank?"""
        if not (self.rules.hand_with_face_up and hand) or self.stock:
            return False
        return sorted(cards[: len(hand)]) == sorted(hand) and _one_rank_from(cards, hand + face_up)

    def _may_add(self, seat, cards):
        latest = self.latest
        if not (self.rules.add_drawn and latest and latest.seat == seat):
            return False
        drawn = [self.deck[card] for card in latest.drawn]
        return _one_rank_from(cards, drawn) and cards[0].rank == latest.rank

    def _may_snap(self, cards):
        rank, snap = cards[0].rank, self.rules.snap.value
        run = self.pile.run(rank)
        if snap == "never" or run == 0 or self.pile.needs_a_name(rank):
            return False
        return snap == "any-match" or run + len(cards) >= self.pile.burn_count[rank]

    def _may_say(self, action):
        match action:
            case Name(_, rank):
                any_name = self.pile.is_set_on_anything(Rank.JOKER, len(self.unnamed))
                return rank in self.rules.joker_names and (any_name or self.pile.fits(rank))
            case Aim(seat, target):
                return target in self._after(seat)
        return True

    def _slot_with(self, name, slots):
        return next(slot for slot in slots if name in [self.deck[card] for card in slot])

    def _show(self, name, place):
        return self._reveal(place.pop([self.deck[card] for card in place].index(name)))

    def _reveal(self, card):
        for seen in self.seen:
            seen.add(card)
        return card

    def _turn_over(self, card, private):
        fits = self.pile.fits(self.ranks[card])
        for seat in [self.turn] if private and not fits else range(self.players):
            self.seen[seat].add(card)
        if fits:
            self._lay([card])
        else:
            self.hands[self.turn].append(card)
            self._pick_up()

    def _draw(self, seat, count):
        drawn = self.stock[: max(0, count)]
        del self.stock[: len(drawn)]
        self.seen[seat].update(drawn)
        self.hands[seat] += drawn
        return drawn

    def _pick_up(self, failed_finish=False):
        seat, rule = self.turn, self.rules.after_pick_up.value
        previous = self.pile.cards[-1].by if self.pile.cards else None
        for card in self.pile.take():
            vanishes = self.ranks[card] in self.pile.vanishing
            (self.burned if vanishes else self.hands[seat]).append(card)
        self.latest, self.opening = None, False
        if rule == "previous" and previous in self._after(seat):
            self.turn = previous
        elif rule != "same" or failed_finish:
            self.turn = self._after(seat)[0]

    def _lay(self, cards):
        self.latest, self.opening = None, False
        rank = self.ranks[cards[0]]
        if self.pile.needs_a_name(rank):
            self.unnamed, self.due = cards, [Name]
        else:
            self._lay_as(rank, cards)

    def _lay_as(self, rank, cards):
        forbidden = {rank, self.ranks[cards[0]]} & self.rules.forbidden_finish
        if forbidden and self._count(self.turn) == 0:
            self.hands[self.turn] += cards
            self._pick_up(failed_finish=True)
        else:
            self.latest = Latest(self.turn, rank, self.pile.turn_effect(rank))
            self._land(cards, declare=True)

    def _land(self, cards, declare):
        """Reverse, burn, draw, going out, call, aim, turn."""
        play, seat = self.latest, self.turn
        self.pile.cards += [Laid(card, play.rank, seat, play.called_lower) for card in cards]
        play.count += len(cards)
        if play.effect == "reverse":
            self.direction *= (-1) ** len(cards)
        burns = self.pile.burns(play.rank)
        if burns:
            self.burned += self.pile.take()
        play.drawn = self._draw(seat, self.rules.hand_size - len(self.hands[seat]))
        if self.rules.face_up_to_hand and not self.hands[seat]:
            for slot in self.up[seat]:
                self.hands[seat] += slot
                slot.clear()
        others = self._after(seat)
        if self._count(seat) == 0:
            self.out.append(seat)
            if self.rules.first_out_wins or len(others) == 1:
                self._end(max(others, key=self._count))
                return
        if burns:
            self.latest, self.turn = None, others[0] if seat in self.out else seat
            return
        if declare and self.pile.to_pile[play.rank] == "call":
            self.due.append(Call)
        if declare and play.effect == "aim" and len(others) > 1:
            self.due.append(Aim)
        self._pass_turn()

    def _pass_turn(self):
        if self.due:
            return
        play, others = self.latest, self._after(self.latest.seat)
        if play.target is not None:
            self.turn = play.target
        elif play.effect == "again" or (play.effect == "skip" and play.count >= len(others)):
            self.turn = others[0] if play.seat in self.out else play.seat
        else:
            self.turn = others[play.count if play.effect == "skip" else 0]

    def _after(self, seat):
        around = [(seat + n * self.direction) % self.players for n in range(1, self.players)]
        return [other for other in around if other not in self.out]

    def _count(self, seat):
        face_down = len(self.down[seat]) - self.down[seat].count(None)
        return len(self.hands[seat]) + sum(map(len, self.up[seat])) + face_down

    def _progress(self):
        """A card that leaves a table slot shows here as one more in play."""
        in_play = len(self.pile.cards) + sum(map(len, self.hands))
        return len(self.stock), len(self.burned), in_play, len(self.out)

    def _position(self):
        rank_of = self.ranks.__getitem__
        hands = tuple([bytes(sorted(map(rank_of, hand))) for hand in self.hands])
        pile = tuple([(rank_of(c.card), c.rank, c.called_lower) for c in self.pile.cards])
        return self.turn, self.direction, pile, hands

    def _watch_for_stalemate(self):
        before, self.progress = self.progress, self._progress()
        if self.progress != before:
            self.positions.clear()
        self.idle = 0 if self.progress != before else self.idle + 1
        position = self._position()
        times = self.positions[position] = self.positions.get(position, 0) + 1
        if times == 5 or self.idle == 200:
            self.stalemate = True
            self._end(max([self.turn, *self._after(self.turn)], key=self._count))

    def _end(self, shithead):
        self.phase, self.turn, self.shithead = "over", None, shithead


def _one_rank_from(cards, place):
    if len({card.rank for card in cards}) != 1:
        return False
    return all(cards.count(card) <= place.count(card) for card in cards)
