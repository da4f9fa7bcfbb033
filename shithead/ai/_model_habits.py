"""How the imagined players of the playout model choose, under any rules.

A careless one is `lowest`, and a careful one much like Normal. Neither looks into another's hand.
"""

from shithead.engine.for_bots import Declaration, Snapping

from ._model_moves import make, play
from ._packing import RankFace, count
from ._world import ADD, AIM, CALL, NAME, NOBODY, SNAP, STUCK, Move, World, others_of


def play_in_full(world: World, me: int, limit: int, move: Move | None, pause: bool) -> int:
    """`play_on`, for rules that are not plain."""
    rules, faces = world.packing.rules, world.packing.faces
    adding = world.alert and rules.add_drawn
    snapping = world.alert and rules.snap is not Snapping.NEVER
    hands, ups, downs, careful = world.hands, world.ups, world.downs, world.careful
    pause_at = me if pause else NOBODY

    made = 0
    while made < limit:
        seat = world.seat
        if move is not None:
            make(world, me if move >= ADD else seat, move)
            move = None
        elif world.due:
            make(world, seat, _declaration(world, seat))
        elif adding and world.drawn and _is_thrifty(world, world.layer, world.drawn):
            make(world, world.layer, ADD + world.drawn)
        elif snapping and world.run and (snap := _first_snap(world)):
            make(world, *snap)
        elif playable := (hands[seat] or ups[seat]) & world.fits:
            face = faces[playable.bit_length()]
            if not careful[seat]:
                cards = playable & face.lane if hands[seat] or rules.face_up_sets else face.one
            else:
                cards = _careful_play(world, seat, playable, face)
                if seat == pause_at and playable != face.one:
                    world.habit = cards
                    break
            play(world, seat, cards)
        else:
            make(world, seat, _when_stuck(world, seat) if careful[seat] else STUCK)
        made += 1
        if world.loser is not None or (not downs[me] and world.is_over_for(me)):
            break
    return made


def sets_on_anything(world: World, seat: int) -> list[Move]:
    """Those that would not otherwise fit, first to spend first."""
    packing, hand = world.packing, world.hands[seat]
    sets: list[Move] = []
    if packing.rules.set_on_anything and (hand or packing.rules.face_up_sets):
        rest = (hand or world.ups[seat]) & ~world.fits
        while rest:
            face = packing.faces[rest.bit_length()]
            rest -= (cards := rest & face.lane)
            if cards >= face.full_set:
                sets.append(cards)
    return sets


def _careful_play(world: World, seat: int, playable: int, face: RankFace) -> Move:
    packing, hand, up, stock = world.packing, world.hands[seat], world.ups[seat], world.stock
    reach, forbidden, cards = hand or up, packing.forbidden, playable & face.lane
    if cards != playable and not stock:
        better, rival = 0, world.after[seat]
        if not world.downs[seat] and (reach - cards) | forbidden == forbidden:
            better = playable & forbidden
        elif world.hands[rival]:
            pass
        elif world.ups[rival]:
            better = playable & packing.stoppers[world.ups[rival]]
        elif len(world.downs[rival]) == 1:
            better = playable & packing.ordinary
            better &= -better  # The lowest bit, and so the highest rank.
        if better:
            face = packing.faces[better.bit_length()]
            cards = playable & face.lane
    precious = face.one & packing.precious
    if (precious and (stock or cards != reach)) or not (hand or packing.rules.face_up_sets):
        return face.one
    if cards == hand and not stock and packing.rules.hand_with_face_up:
        more = up & face.lane
        if more == up or not precious:
            cards += more
    return cards


def _when_stuck(world: World, seat: int) -> Move:
    packing, up = world.packing, world.ups[seat]
    if sets := sets_on_anything(world, seat):
        return sets[0]
    if packing.rules.pick_up_takes_set and up and not world.hands[seat]:
        cards = up & packing.faces[up.bit_length()].lane
        return STUCK if cards & packing.precious else ~cards
    return STUCK


def _first_snap(world: World) -> tuple[int, Move] | None:
    """In playing order from the seat to move."""
    packing, run, seat = world.packing, world.run, world.seat
    rules, lanes = packing.rules, packing.snappable[run]
    while True:
        hand = world.hands[seat]
        equal = (hand or world.ups[seat]) & lanes
        while equal:
            face = packing.faces[equal.bit_length()]
            equal -= (cards := equal & face.lane)
            if not (hand or rules.face_up_sets):
                cards = face.one
            enough = rules.snap is Snapping.ANY_MATCH or (run & face.lane) + cards >= face.full_set
            if enough and _is_thrifty(world, seat, cards):
                return seat, SNAP + cards
        if (seat := world.after[seat]) == world.seat:
            return None


def _is_thrifty(world: World, seat: int, cards: int) -> bool:
    """Whether Normal would add or snap these."""
    packing, hand, up = world.packing, world.hands[seat], world.ups[seat]
    if not world.stock:
        left = hand + up - cards
        if not world.downs[seat] and (left or cards) | packing.forbidden == packing.forbidden:
            return False
        if cards == (hand or up):
            return True
    face = packing.faces[cards.bit_length()]
    return not cards & packing.precious or (world.run & face.lane) + cards >= face.burns_at


def _declaration(world: World, seat: int) -> Move:
    packing, careful = world.packing, world.careful[seat]
    if world.due[0] is Declaration.AIM:
        others = others_of(world.after, seat) if careful else [world.after[seat]]
        return AIM + max(others, key=lambda rival: _harm(world, rival, world.fits))
    if world.due[0] is Declaration.CALL:
        assert world.to_beat is not None
        rival, lower = world.following, world.to_beat.called_lower
        gain = _harm(world, rival, lower) - _harm(world, rival, world.fits) if careful else 0
        return CALL + (gain < 0 if rival == seat else gain > 0)
    names = packing.singles(packing.names & world.fits or packing.names)
    if not careful:
        return NAME + names[0]
    if not world.cards_of(seat):
        return NAME + next((name for name in names if not name & packing.forbidden), names[0])
    rival, faces = world.after[seat], packing.faces
    return NAME + max(names, key=lambda n: _harm(world, rival, faces[n.bit_length()].followers))


def _harm(world: World, seat: int, fits: int) -> float:
    """Of giving that seat the turn: from -1, for letting it out, to 1, for stopping it."""
    hand, up, anything = world.hands[seat], world.ups[seat], world.packing.anything
    if up and not hand:
        stuck = float(not up & fits)
    else:
        stuck = (1 - fits.bit_count() / anything.bit_count()) ** (count(hand) or 1)
    return (2 * stuck - 1) / world.cards_of(seat)
