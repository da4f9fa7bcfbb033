"""A second referee, written from the rules as plainly as possible, to check the engine against.

It shares no logic with the engine: it reads a Rules value's options and nothing derived from
them, and keeps the cards in lists. A card is its place in the deck, so that the referee can also
say exactly which cards each seat has seen.
"""

from collections import Counter

from shithead.engine import Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap

ORDINARY = ("in-order", "nothing", "nothing")


class Referee:
    def __init__(self, deal):
        self.deal, self.rules, self.deck = deal, deal.rules, deal.deck
        self.powers = {
            p.rank: (p.plays.value, p.pile.value, p.turn.value) for p in deal.rules.powers
        }
        self.players = deal.players
        self.order = [(deal.dealer + n) % deal.players for n in range(1, deal.players + 1)]
        self.stock = list(range(len(deal.deck)))
        self.down = self._deal_out(self.rules.table_slots)
        self.dealt_up = self._deal_out(self.rules.table_slots)
        self.hands = self._deal_out(self.rules.hand_size)
        self.up = [[[card] for card in cards] for cards in self.dealt_up]
        self.seen = [set(hand).union(*self.dealt_up) for hand in self.hands]
        self.pile, self.burned, self.out, self.ready = [], [], [], set()
        self.phase, self.turn, self.direction = "setup", None, 1
        self.shithead, self.stalemate, self.opening = None, False, False
        self.positions, self.idle = Counter(), 0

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
            "pile": self._names(self.pile),
            "seats": seats,
        }

    def is_legal(self, action):
        seat, rules = action.seat, self.rules
        if self.phase == "over" or seat not in range(self.players) or seat in self.out:
            return False
        hand = [self.deck[card] for card in self.hands[seat]]
        slots = [[self.deck[card] for card in slot] for slot in self.up[seat]]
        face_up = [card for slot in slots for card in slot]
        if isinstance(action, Concede):
            return True
        if isinstance(action, Swap | Stack | Ready):
            if self.phase != "setup" or seat in self.ready:
                return False
        elif self.turn != seat:
            return False
        reach = hand or face_up
        match action:
            case Swap(_, held, up):
                return rules.swapping and held in hand and [up] in slots
            case Stack(_, held, up):
                pair = held in hand and up in face_up and held.rank == up.rank
                return rules.stack_doubles and pair and len(self.stock) > 0
            case Play(_, cards):
                if len({card.rank for card in cards}) != 1 or Counter(cards) - Counter(reach):
                    return False
                if not hand and len(cards) > 1 and not rules.face_up_sets:
                    return False
                if self.opening and rules.open_with_lowest:
                    return cards[0].rank == min(hand, key=self._lowness).rank
                return self._fits(cards[0].rank)
            case Chance():
                return rules.chance_card and len(self.stock) > 0 and self._stuck(reach)
            case Blind(_, slot):
                there = slot in range(rules.table_slots) and self.down[seat][slot] is not None
                return there and not reach
            case PickUp(_, up):
                if not (self.pile and reach and (rules.pick_up_by_choice or self._stuck(reach))):
                    return False
                return up in face_up if rules.pick_up_takes_face_up and not hand else up is None
        return True

    def act(self, action):
        """Carry out a legal action."""
        seat, before = action.seat, self._progress()
        hand, up = self.hands[seat], self.up[seat]
        match action:
            case Concede():
                self._end(seat)
            case Ready():
                self.ready.add(seat)
                if len(self.ready) == self.players:
                    self.phase, self.turn, self.opening = "play", self._starter(), True
                    self.positions[self._position()] = 1
                return
            case Swap(_, held, face_up):
                slot = next(s for s in up if [self.deck[card] for card in s] == [face_up])
                laid = self._show(held, hand)
                hand.append(slot.pop())
                slot.append(laid)
            case Stack(_, held, face_up):
                self._slot_with(face_up, up).append(self._show(held, hand))
                self._draw(seat)
            case Play(_, cards):
                self.opening = False
                self._lay([self._show(card, hand or self._slot_with(card, up)) for card in cards])
            case PickUp(_, face_up):
                if face_up is not None:
                    hand.append(self._show(face_up, self._slot_with(face_up, up)))
                self._pick_up()
            case Chance():
                self._turn_over(self.stock.pop(0), private=False)
            case Blind(_, slot):
                card, self.down[seat][slot] = self.down[seat][slot], None
                self._turn_over(card, private=self.rules.failed_blind_private)
        if self.phase == "play":
            self._watch_for_stalemate(progress=self._progress() != before)

    def _deal_out(self, laps):
        cards = [[] for _ in range(self.players)]
        for seat in self.order * laps:
            cards[seat].append(self.stock.pop(0))
        return cards

    def _names(self, cards):
        return [None if card is None else str(self.deck[card]) for card in cards]

    def _ranks(self, cards):
        return [self.deck[card].rank for card in cards]

    def _power(self, rank):
        return self.powers.get(rank, ORDINARY)

    def _lowness(self, card):
        return self._power(card.rank)[0] != "in-order", card.rank, card.suit

    def _starter(self):
        if self.deal.later and self.rules.shithead_starts:
            return self.deal.dealer
        if self.rules.starter.value == "lowest-card":
            held = [(self.deck[card], seat) for seat in self.order for card in self.hands[seat]]
            return min(held, key=lambda pair: self._lowness(pair[0]))[1]
        if self.rules.starter.value == "first-three":
            for rank in [*range(3, 15), 2]:
                face_up = [(card, seat) for seat in self.order for card in self.dealt_up[seat]]
                for card, seat in sorted(face_up):
                    if self.deck[card].rank == rank:
                        return seat
                for seat in self.order:
                    if rank in self._ranks(self.hands[seat]):
                        return seat
        return self.order[0]

    def _fits(self, rank):
        solid = [top for top in self._ranks(self.pile) if self._power(top)[1] != "transparent"]
        if not solid:
            return True
        top, plays = solid[-1], self._power(rank)[0]
        effect = self._power(top)[1]
        if effect == "bastard":
            return rank == top
        if plays != "in-order":
            return plays == "on-anything" or effect != "lower"
        return effect == "reset" or (rank <= top if effect == "lower" else rank >= top)

    def _stuck(self, reach):
        return not any(map(self._fits, {card.rank for card in reach}))

    def _slot_with(self, name, slots):
        return next(slot for slot in slots if name in [self.deck[card] for card in slot])

    def _show(self, name, place):
        card = next(card for card in place if self.deck[card] == name)
        place.remove(card)
        for seen in self.seen:
            seen.add(card)
        return card

    def _turn_over(self, card, private):
        fits = self._fits(self.deck[card].rank)
        for seat in [self.turn] if private and not fits else range(self.players):
            self.seen[seat].add(card)
        if fits:
            self._lay([card])
        else:
            self.hands[self.turn].append(card)
            self._pick_up()

    def _draw(self, seat):
        while self.stock and len(self.hands[seat]) < self.rules.hand_size:
            self.seen[seat].add(self.stock[0])
            self.hands[seat].append(self.stock.pop(0))

    def _pick_up(self):
        self.hands[self.turn] += self.pile
        self.pile = []
        self.turn = self._after(self.turn)[0]

    def _lay(self, cards):
        seat, rank = self.turn, self.deck[cards[0]].rank
        _, to_pile, to_turn = self._power(rank)
        self.pile += cards
        self._draw(seat)
        if self._count(seat) == 0 and rank in self.rules.forbidden_finish:
            self._pick_up()
            return
        for _ in cards:
            self.direction *= -1 if to_turn == "reverse" else 1
        counted = self._ranks(self.pile)
        if self.rules.four_through_transparent:
            counted = [r for r in counted if r == rank or self._power(r)[1] != "transparent"]
        burns = to_pile == "burn" or (self.rules.four_burns and counted[-4:] == [rank] * 4)
        if burns:
            self.burned, self.pile = self.burned + self.pile, []
        others = self._after(seat)
        if burns or to_turn == "again" or (to_turn == "skip" and len(cards) >= len(others)):
            self.turn = seat if self._count(seat) else others[0]
        else:
            self.turn = others[len(cards) if to_turn == "skip" else 0]
        if self._count(seat) == 0:
            self.out.append(seat)
            if self.rules.first_out_wins or len(others) == 1:
                self._end(max(others, key=self._count))

    def _after(self, seat):
        around = [(seat + n * self.direction) % self.players for n in range(1, self.players)]
        return [other for other in around if other not in self.out]

    def _on_table(self, seat):
        return sum(map(len, self.up[seat])) + sum(card is not None for card in self.down[seat])

    def _count(self, seat):
        return len(self.hands[seat]) + self._on_table(seat)

    def _progress(self):
        on_table = sum(map(self._on_table, range(self.players)))
        return len(self.stock), len(self.burned), on_table, len(self.out)

    def _position(self):
        hands = tuple(tuple(sorted(self._ranks(hand))) for hand in self.hands)
        return self.turn, self.direction, tuple(self._ranks(self.pile)), hands

    def _watch_for_stalemate(self, progress):
        if progress:
            self.positions.clear()
        self.idle = 0 if progress else self.idle + 1
        position = self._position()
        self.positions[position] += 1
        if self.positions[position] == 5 or self.idle == 200:
            self.stalemate = True
            self._end(max([self.turn, *self._after(self.turn)], key=self._count))

    def _end(self, shithead):
        self.phase, self.turn, self.shithead = "over", None, shithead
