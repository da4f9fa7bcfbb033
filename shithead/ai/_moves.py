"""What each move does in the model, under any rules. Nothing here checks legality."""

from typing import Final

from shithead.engine.for_bots import AfterPickUp, Declaration, Traits

from ._packing import HEAP_BITS, RankFace, count
from ._world import ADD, AIM, CALL, NAME, NOBODY, SNAP, TURN_OVER, Move, World, others_of

_HEAP: Final = (1 << HEAP_BITS) - 1


def make(world: World, seat: int, move: Move) -> None:
    """Make a move, but not its draw, since a move is judged before its luck is known."""
    if move < TURN_OVER:
        world.ups[seat] -= ~move
        _pick_up(world, seat, ~move)
    elif move == TURN_OVER:
        _turn_over(world, seat)
    elif move < ADD:
        _play(world, seat, move)
    elif (verb := move & ~_HEAP) == ADD:
        _play(world, seat, move - verb, added=True)
    elif verb == SNAP:
        _play(world, seat, move - verb)
    elif verb == NAME:
        jokers, world.jokers, world.due = world.jokers, 0, ()
        _lay(world, seat, jokers, world.packing.faces[(move - verb).bit_length()])
    elif verb == CALL:
        assert world.to_beat is not None
        if move - verb:
            world.fits = world.beneath = world.to_beat.called_lower
        world.due = world.due[1:]
        if not world.due:
            world.seat = world.following
    elif verb == AIM:
        world.due, world.seat = (), move - verb
    elif world.drawn:
        world.drawn = 0
    else:
        world.waiting |= 1 << seat


def draw(world: World, seat: int) -> None:
    if (stock := world.stock) and not world.jokers:
        lacking = world.packing.rules.hand_size - count(world.hands[seat])
        if lacking > 0:
            world.stock = max(0, stock - lacking)
            drawn = sum(world.deck[world.stock : stock])
            world.hands[seat] += drawn
            world.drawn = drawn & world.top


def show(world: World, seat: int, cards: int) -> None:
    """Take cards of one rank from a hand, for all to see."""
    world.hands[seat] -= cards
    seen = min(cards, world.known[seat] & world.packing.faces[cards.bit_length()].lane)
    world.known[seat] -= seen
    world.hidden -= cards - seen


def _play(world: World, seat: int, cards: int, added: bool = False) -> None:
    held = min(cards, world.hands[seat])
    show(world, seat, held)
    world.ups[seat] -= cards - held
    _lay(world, seat, cards, world.packing.faces[cards.bit_length()], added)


def _turn_over(world: World, seat: int) -> None:
    if world.stock:
        world.stock -= 1
        card = world.deck[world.stock]
    else:
        card, world.downs[seat] = world.downs[seat][0], world.downs[seat][1:]
        if world.packing.rules.failed_blind_private and not card & world.fits:
            world.hands[seat] = card
            _pick_up(world, seat, 0)
            return
    world.hidden -= card
    if card & world.fits:
        _lay(world, seat, card, world.packing.faces[card.bit_length()])
    else:
        _pick_up(world, seat, card)


def _pick_up(world: World, seat: int, more: int, *, finish: bool = False) -> None:
    taken = (world.pile & world.packing.lasting) + more
    world.hands[seat] += taken
    world.known[seat] += taken
    leads, layer = world.packing.rules.after_pick_up, world.layer
    world.seat = world.after[seat]
    if leads is AfterPickUp.SAME and not finish:
        world.seat = seat
    elif leads is AfterPickUp.PREVIOUS and 0 <= layer != seat and world.cards_of(layer):
        world.seat = layer
    _clear(world)


def _clear(world: World) -> None:
    world.pile = world.run = world.size = world.top = world.drawn = world.waiting = 0
    world.fits = world.beneath = world.packing.anything
    world.to_beat, world.layer = None, NOBODY


def _lay(world: World, seat: int, cards: int, face: RankFace, added: bool = False) -> None:
    """Put cards that have left their seat on the pile. `face` is their rank, or a joker's name."""
    packing = world.packing
    lane, one, _, _, keeps, burns_at, _, traits, _, quiet = face
    if traits.named:
        world.seat, world.jokers, world.due = seat, cards, (Declaration.NAME,)
        return

    finished = not (world.downs[seat] or world.hands[seat] or world.ups[seat] or world.stock)
    if finished and (cards | one) & packing.forbidden:
        _pick_up(world, seat, cards, finish=True)
        return

    if packing.rules.face_up_to_hand and not (world.hands[seat] or world.stock):
        world.hands[seat] = world.known[seat] = world.ups[seat]
        world.ups[seat] = 0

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
        world.run, world.layer, world.top = run, seat, lane
        world.drawn = world.waiting = 0
        world.size = world.size + laid if added else laid
        if not added:
            world.cover(face)
        following = world.after[seat]
        if not quiet:
            aims = traits.aims and world.after[following] != seat
            following = _whose_turn(seat, world.after, traits, world.size)
            if not added:
                world.due = (Declaration.CALL,) if traits.calls else ()
                if aims:
                    world.due += (Declaration.AIM,)
            elif aims:
                following = world.seat

    if finished:
        after = world.after
        if packing.rules.first_out_wins or after[after[seat]] == seat:
            world.loser, world.due = max(others_of(after, seat), key=world.cards_of), ()
        if following == seat:
            following = after[seat]
        world.after, world.before = _closing_up(after, seat), _closing_up(world.before, seat)
    if world.due:
        world.seat, world.following = seat, following
    else:
        world.seat = following


def _whose_turn(seat: int, after: tuple[int, ...], turn: Traits, laid: int) -> int:
    if turn.again:
        return seat
    following = after[seat]
    for _ in range(laid if turn.skips else 0):
        if following != seat:
            following = after[following]
    return following


def _closing_up(after: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple([after[gone] if seat == gone else seat for seat in after])
