"""What each move does in the playout model, under any rules. Nothing here checks legality."""

from shithead.engine.for_bots import AfterPickUp, Declaration, StartCard

from ._packing import HEAP_BITS, RankFace
from ._world import (
    ADD,
    CALL,
    NAME,
    NOBODY,
    SNAP,
    STUCK,
    Move,
    World,
    closing_up,
    most_cards,
    whose_turn,
)

_HEAP = (1 << HEAP_BITS) - 1


def make(world: World, seat: int, move: Move) -> None:
    if move <= STUCK:
        _turn_or_pick_up(world, seat, move)
    elif move < ADD:
        play(world, seat, move)
    elif (verb := move & ~_HEAP) == ADD:
        cards = move - verb
        world.hands[seat] -= cards
        _lay(world, seat, cards, world.packing.faces[cards.bit_length()], added=True)
    elif verb == SNAP:
        play(world, seat, move - verb)
    elif verb == NAME:
        jokers, world.jokers, world.due = world.jokers, 0, ()
        _lay(world, seat, jokers, world.packing.faces[(move - verb).bit_length()])
    elif verb == CALL:
        assert world.to_beat is not None
        if move - verb:
            world.fits = world.to_beat.called_lower
        world.due = world.due[1:]
        if not world.due:
            world.seat = world.following
    else:
        world.due, world.seat = (), move - verb


def play(world: World, seat: int, cards: int) -> None:
    hand = world.hands[seat]
    if cards <= hand:
        world.hands[seat] = hand - cards
    else:
        world.hands[seat] = 0
        world.ups[seat] -= cards - hand
    _lay(world, seat, cards, world.packing.faces[cards.bit_length()])


def turn_start_cards(world: World) -> None:
    packing, start = world.packing, world.packing.rules.start_card
    while start is not StartCard.NONE and world.stock:
        world.stock -= 1
        card = world.deck[world.stock]
        face = packing.faces[card.bit_length()]
        world.pile, world.run = world.pile + card, (world.run & face.keeps) + card
        if not face.traits.transparent:
            world.fits, world.to_beat = face.followers, face
        if start is StartCard.ANY or card & packing.powerless:
            return


def _turn_or_pick_up(world: World, seat: int, move: Move) -> None:
    packing, hand, up = world.packing, world.hands[seat], world.ups[seat]
    card = 0
    if not (hand or up):
        card, world.downs[seat] = world.downs[seat][0], world.downs[seat][1:]
    elif move == STUCK and world.stock and packing.rules.chance_card:
        world.stock -= 1
        card = world.deck[world.stock]
    elif not hand and packing.rules.pick_up_takes_face_up:
        taken = world.hands[seat] = ~move if move else packing.faces[up.bit_length()].one
        world.ups[seat] = up - taken
    if card & world.fits:
        _lay(world, seat, card, packing.faces[card.bit_length()])
    else:
        _pick_up(world, seat, card)


def _pick_up(world: World, seat: int, failed: int, *, finish: bool = False) -> None:
    world.hands[seat] += (world.pile & world.packing.lasting) + failed
    leads, layer = world.packing.rules.after_pick_up, world.layer
    world.seat = world.after[seat]
    if leads is AfterPickUp.SAME and not finish:
        world.seat = seat
    elif leads is AfterPickUp.PREVIOUS and layer not in (NOBODY, seat) and world.cards_of(layer):
        world.seat = layer
    _clear(world)


def _clear(world: World) -> None:
    world.pile = world.run = world.size = world.drawn = 0
    world.fits, world.to_beat, world.layer = world.packing.anything, None, NOBODY


def _lay(world: World, seat: int, cards: int, face: RankFace, *, added: bool = False) -> None:
    """The cards have left their place. They count as `face`, which for a joker is its name."""
    packing, hand = world.packing, world.hands[seat]
    lane, one, followers, _, keeps, burns_at, _, traits, _, quiet = face
    if traits.named:
        world.seat, world.jokers, world.due = seat, cards, (Declaration.NAME,)
        return

    drawn, finished = 0, False
    if stock := world.stock:
        if lacking := packing.short_hands.get(hand):
            world.stock = left = max(0, stock - lacking)
            drawn = sum(world.deck[left:stock])
            world.hands[seat] = hand + drawn
    elif not (hand or world.downs[seat] or world.ups[seat]):
        if (cards | one) & packing.forbidden:
            _pick_up(world, seat, cards, finish=True)
            return
        finished = True

    laid = cards // (one if cards & lane else packing.faces[cards.bit_length()].one)
    if not quiet:
        if traits.mirrors and world.to_beat is not None:
            traits = world.to_beat.mirrored
        if traits.reverses and laid % 2:
            world.after, world.before = world.before, world.after
    run = (world.run & keeps) + laid * one
    if run & lane >= burns_at:
        _clear(world)
        following = seat
    else:
        world.pile += cards
        world.run, world.layer, world.drawn = run, seat, drawn & lane
        world.size = world.size + laid if added else laid
        if not (added or traits.transparent):
            world.fits, world.to_beat = followers, face
        following = world.after[seat]
        if not quiet:
            aims = traits.aims and world.after[following] != seat
            following = whose_turn(seat, world.after, traits, world.size)
            if not added:
                world.due = (Declaration.CALL,) * traits.calls + (Declaration.AIM,) * aims
            elif aims:
                following = world.seat

    if finished:
        after = world.after
        if packing.rules.first_out_wins or after[after[seat]] == seat:
            world.loser, world.due = most_cards(world, seat, after), ()
        if following == seat:
            following = after[seat]
        world.after, world.before = closing_up(after, seat), closing_up(world.before, seat)
    if world.due:
        world.seat, world.following = seat, following
    else:
        world.seat = following
