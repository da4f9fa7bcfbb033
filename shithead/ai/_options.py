"""Who acts next in the model, and what they may do.

There is no clock. After each move the player who could add is asked, then those who could snap.
"""

from shithead.engine.for_bots import Declaration, Snapping

from ._world import (
    ADD,
    AIM,
    CALL,
    NAME,
    OPENING,
    PICK_UP,
    SNAP,
    TURN_OVER,
    WAIT,
    Move,
    World,
    others_of,
)


def next_choice(world: World) -> tuple[int, list[Move]]:
    seat = world.seat
    if world.due:
        return seat, _declarations(world)
    if world.drawn and world.packing.rules.add_drawn:
        return world.layer, [ADD + world.drawn, WAIT]
    if not world.run & world.packing.snappable:
        return seat, _turns(world, seat)
    for other in others_of(world.after, seat):
        if not world.waiting >> other & 1 and (snaps := _snaps(world, other)):
            return other, [*snaps, WAIT]
    turns = _turns(world, seat)
    return seat, turns + [snap for snap in _snaps(world, seat) if snap - SNAP not in turns]


def _turns(world: World, seat: int) -> list[Move]:
    packing, hand, up = world.packing, world.hands[seat], world.ups[seat]
    rules, faces, reach = packing.rules, packing.faces, hand or up
    if not reach:
        return [TURN_OVER]
    opening = world.layer == OPENING
    if opening:
        lowest = next(rank for rank in rules.lowest_first if hand & packing.face(rank).lane)
        reach &= packing.face(lowest).lane
    moves: list[Move] = []
    sets = bool(hand) or rules.face_up_sets
    rest = playable = reach & world.fits
    while rest:
        face = faces[rest.bit_length()]
        rest -= (cards := rest & face.lane)
        if cards == hand and rules.hand_with_face_up and not world.stock:
            cards += up & face.lane
        if sets:
            moves += range(cards, 0, -face.one)
        else:
            moves.append(face.one)
    if opening:
        return moves
    rest = reach - playable if rules.set_on_anything and sets else 0
    while rest:
        face = faces[rest.bit_length()]
        rest -= (cards := rest & face.lane)
        if cards == hand and rules.hand_with_face_up and not world.stock:
            cards += up & face.lane
        moves += range(cards, face.full_set - 1, -face.one)
    if world.stock and rules.chance_card and (rules.chance_by_choice or not playable):
        moves.append(TURN_OVER)
    if world.pile and (rules.pick_up_by_choice or not playable):
        moves += _with_face_up(world, up) if rules.pick_up_takes_face_up and not hand else [PICK_UP]
    return moves


def _with_face_up(world: World, up: int) -> list[Move]:
    moves = []
    while up:
        face = world.packing.faces[up.bit_length()]
        up -= (cards := up & face.lane)
        most = cards if world.packing.rules.pick_up_takes_set else face.one
        moves += [~taken for taken in range(most, 0, -face.one)]
    return moves


def _snaps(world: World, seat: int) -> list[Move]:
    packing, hand = world.packing, world.hands[seat]
    rules, reach = packing.rules, hand or world.ups[seat]
    moves: list[Move] = []
    run = world.run & packing.snappable
    while run:
        face = packing.faces[run.bit_length()]
        run -= (there := run & face.lane)
        if cards := reach & face.lane:
            most = cards if hand or rules.face_up_sets else face.one
            short = face.full_set - there if rules.snap is Snapping.TO_BURN else 1
            moves += range(SNAP + most, SNAP + max(1, short) - 1, -face.one)
    return moves


def _declarations(world: World) -> list[Move]:
    if world.due[0] is Declaration.AIM:
        return [AIM + other for other in others_of(world.after, world.seat)]
    if world.due[0] is Declaration.CALL:
        return [CALL, CALL + 1]
    names = world.packing.names
    return [NAME + name for name in world.packing.singles(names & world.fits or names)]
