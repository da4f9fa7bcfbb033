"""The buttons beside the hand, which change with what can be done."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from shithead._wording import say
from shithead.engine import Chance, Phase, PickUp, Play, Ready
from shithead.engine._words import counted

from .._widgets import Button, Kind, Widget
from .advice import move_in_words
from .handling import cards_of
from .play import LivePlay


class _Offer(NamedTuple):
    name: str
    label: str
    action: Callable[[], object]
    enabled: bool = True


def move_buttons(play: LivePlay) -> list[Widget]:
    """The one that Enter presses is in gold."""
    offers = _offers(play)
    live = [offer.name for offer in offers if offer.enabled]
    if isinstance(play.handling.following_hint, PickUp):
        gold = ["pick_up"]
    else:
        gold = [name for name in live if name != "pick_up" or not play.stage.view.playable][:1]
    return [
        Button(
            offer.name,
            rect,
            offer.label,
            offer.action,
            Kind.MAIN if offer.name in gold else Kind.ON_FELT,
            enabled=offer.enabled,
        )
        for offer, rect in zip(offers, play.stage.table.buttons, strict=False)
    ]


def _offers(play: LivePlay) -> list[_Offer]:
    view, handling = play.stage.view, play.handling
    if view.phase is Phase.OVER:
        return []
    if play.watching:
        return [_Offer("skip", say("move.skip"), play.skip_to_result)]
    if view.phase is Phase.SETUP:
        ready = _Offer(
            "ready", say("move.ready"), partial(play.attempt, Ready(view.seat)), view.to_move
        )
        arrange = _Offer("arrange", say("move.arrange"), play.arrange, view.to_move)
        return [ready, arrange] if view.rules.swapping or view.rules.stack_doubles else [ready]

    settled = play.stage.shown.settled
    up_card = view.in_reach[0] if view.must_take_face_up else None
    can_pick_up = settled and view.why_not(PickUp(view.seat, up_card)) is None
    label = (
        say("move.pick_up_cards", cards=counted(len(view.pile)))
        if view.pile
        else say("move.pick_up")
    )
    pick_up = _Offer("pick_up", label, handling.pick_up, can_pick_up)
    if settled and view.why_not(Chance(view.seat)) is None:
        return [
            _Offer("chance", say("move.chance"), partial(play.attempt, Chance(view.seat))),
            pick_up,
        ]
    chosen = handling.selected
    move = Play(view.seat, cards_of(chosen))
    label = move_in_words(move) if move.cards else say("move.play")
    can_play = settled and view.why_not(move) is None
    return [_Offer("play", label, lambda: handling.play(list(chosen)), can_play), pick_up]
