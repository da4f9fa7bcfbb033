"""Plays an imagined round on.

`play_on` is where the searching bots spend their time, so for plain rules it is one loop over local
variables: a function call would cost about as much as a whole move. The tests hold it to the full
model, and both to the engine, step by step, under random rules.
"""

from ._model_habits import play_in_full
from ._world import NOBODY, STUCK, Move, World, closing_up, most_cards, whose_turn


def play_on(world: World, me: int, limit: int, move: Move | None, *, pause: bool = False) -> int:
    """Make `move`, if given, then let everyone play by habit. Returns how many moves were made.

    Stops when the round is over for seat `me`, after `limit` moves, or, with `pause`, when that
    seat has more than one card to choose from. An add or a snap that is given is that seat's.
    """
    if not world.packing.plain:
        return play_in_full(world, me, limit, move, pause)
    packing, rules = world.packing, world.packing.rules
    kinds, short_hands, anything = packing.kinds, packing.short_hands, packing.anything
    forbidden, precious, face_up_sets = packing.forbidden, packing.precious, rules.face_up_sets
    hands, ups, downs, careful = world.hands, world.ups, world.downs, world.careful
    deck, stock, pile, run, fits = world.deck, world.stock, world.pile, world.run, world.fits
    seat, after, before = world.seat, world.after, world.before
    pause_at = me if pause else NOBODY

    made = 0
    while made < limit:
        hand = hands[seat]
        reach = hand or ups[seat]

        # Choose: all of the first rank to spend. A careful player gets rid of a forbidden rank
        # in time, stops a rival who is down to table cards, and spends precious cards singly.
        if move is not None:
            cards, move = move, None
            lane, one, followers, keeps, burns, turn = kinds[cards.bit_length()]
        elif playable := reach & fits:
            lane, one, followers, keeps, burns, turn = kinds[playable.bit_length()]
            cards = playable & lane
            if careful[seat] and playable != one:
                if cards != playable and not stock:
                    better, rival = 0, after[seat]
                    if not downs[seat] and (reach - cards) | forbidden == forbidden:
                        better = playable & forbidden
                    elif hands[rival]:
                        pass
                    elif ups[rival]:
                        better = playable & packing.stoppers[ups[rival]]
                    elif len(downs[rival]) == 1:
                        better = playable & packing.ordinary
                        better &= -better  # The lowest bit, and so the highest rank.
                    if better:
                        lane, one, followers, keeps, burns, turn = kinds[better.bit_length()]
                        cards = playable & lane
                if one & precious and (stock or cards != reach):
                    cards = one
                if seat == pause_at:
                    world.habit = cards if hand or face_up_sets else one
                    break
            if not hand and not face_up_sets:
                cards = one
        else:
            cards = STUCK
        made += 1

        # Take the cards from where they lie.
        if cards > 0:
            if hand:
                hand -= cards
            else:
                ups[seat] = reach - cards
        else:
            if not reach:
                cards, downs[seat] = downs[seat][0], downs[seat][1:]
            elif stock and cards == STUCK and rules.chance_card:
                stock -= 1
                cards = deck[stock]
            elif not hand and rules.pick_up_takes_face_up:
                hand = ~cards if cards else kinds[reach.bit_length()].one
                ups[seat], cards = reach - hand, 0
            else:
                cards = 0
            if not cards & fits:
                hands[seat] = hand + pile + cards
                pile, run, fits, seat = 0, 0, anything, after[seat]
                continue
            lane, one, followers, keeps, burns, turn = kinds[cards.bit_length()]

        # Draw.
        finished = False
        if stock:
            lacking = short_hands.get(hand)
            while lacking and stock:
                stock -= 1
                hand += deck[stock]
                lacking -= 1
        elif not (hand or downs[seat] or ups[seat]):
            if cards & forbidden:
                hands[seat] = pile + cards
                pile, run, fits, seat = 0, 0, anything, after[seat]
                continue
            finished = True
        hands[seat] = hand

        # Lay, and pass the turn.
        if turn and turn.reverses and cards & one:
            after, before = before, after
        run = (run & keeps) + cards
        if run & burns:
            pile, run, fits, following = 0, 0, anything, seat
        else:
            pile += cards
            fits = followers or fits
            following = after[seat]
            if turn:
                following = whose_turn(seat, after, turn, cards // one)
        if finished:
            if rules.first_out_wins or after[after[seat]] == seat:
                world.loser = most_cards(world, seat, after)
            if following == seat:
                following = after[seat]
            after, before = closing_up(after, seat), closing_up(before, seat)
            if seat == me or world.loser is not None:
                limit = made
        seat = following

    world.stock, world.pile, world.run, world.fits = stock, pile, run, fits
    world.seat, world.after, world.before = seat, after, before
    return made
