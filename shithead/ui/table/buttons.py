"""The buttons beside the hand, which change with what can be done."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shithead.engine import Action, Chance, Phase, PickUp, Play, Ready
from shithead.text import move_in_words, say

from ..toolkit.layout import Box
from ..toolkit.widgets import Button, Kind
from .display import Tone
from .live import LiveTable

_BUTTONS: dict[type, str] = {Ready: "ready", Play: "play", Chance: "chance", PickUp: "pick_up"}


class Offer(NamedTuple):
    name: str
    label: str
    action: Callable[[], object]
    enabled: bool = True


def main_offer(live: LiveTable, offers: Sequence[Offer]) -> Offer | None:
    """The obvious next move. It takes no risk unless stuck, hinted or taught."""
    if isinstance(hinted := live.selection.following_hint, PickUp | Chance):
        wanted = _BUTTONS[type(hinted)]
        return next((offer for offer in offers if offer.name == wanted and offer.enabled), None)
    if live.message and live.message.tone is Tone.ADVICE and not live.selection.hinted:
        offers = [offer for offer in offers if offer.name != "slam"]
    if live.display.view.playable and not live.lesson:
        offers = [offer for offer in offers if offer.name not in ("pick_up", "chance")]
    return next((offer for offer in offers if offer.enabled), None)


def move_buttons(live: LiveTable) -> list[tuple[FRect, Box]]:
    main = main_offer(live, offers := offers_at(live))
    placed: list[tuple[FRect, Box]] = []
    for offer, rect in zip(offers, live.display.table.buttons, strict=False):
        # Each keeps its own place, so that a late click cannot land on another.
        if offer.enabled:
            kind = Kind.MAIN if offer is main else Kind.ON_FELT
            placed.append(
                (
                    rect,
                    Button(offer.name, offer.label, offer.action, kind).sized(height=rect.height),
                )
            )
    return placed


def offers_at(live: LiveTable) -> list[Offer]:
    """In a lesson there is only the one for the move in hand, so that no other tempts."""
    if live.lesson is None:
        return _offers(live)
    if (lesson := live.presenter.lesson()) is None:
        return []
    if lesson.action is None:
        return [Offer("ahead", lesson.button, live.skip_ahead, live.display.caught_up)]
    return [each for each in _offers(live) if each.name == _BUTTONS.get(type(lesson.action))]


def _offers(live: LiveTable) -> list[Offer]:
    view, selection, seat = live.display.view, live.selection, live.seat
    if view.phase is Phase.OVER or live.session.mode.plays_itself:
        return []
    if live.watching:
        return [Offer("skip", say("move.skip"), live.skip_to_result)]
    if live.display.covered:
        return []
    if view.phase is Phase.SETUP:
        ready = Offer("ready", say("move.ready"), partial(live.attempt, Ready(seat)), view.to_move)
        arrange = Offer("arrange", say("move.arrange"), live.arrange, view.to_move)
        free = live.session.mode.helps and (view.rules.swapping or view.rules.stack_doubles)
        free = free and view.rules.face_up_cards
        return [ready, arrange] if free else [ready]

    if (racing := selection.race_move()) and not view.to_move:
        slam = Offer("slam", move_in_words(racing, ()), live.slam)
        # Against the clock, a late click on it would land on "Pick up".
        let_go = Offer("let_go", say("move.let_go"), live.let_race_go)
        return [slam, let_go] if live.race_left is None else [slam]

    def possible(action: Action) -> bool:
        return live.display.shown.settled and view.is_legal(action)

    taking = PickUp(seat, view.in_reach[0] if view.must_take_face_up else None)
    count = sum(not view.rules.power(card.rank).vanishes for card in view.pile)
    label = say("move.pick_up_cards" if count else "move.pick_up", count=count)
    pick_up = Offer("pick_up", label, selection.pick_up, possible(taking))
    chosen = list(selection.selected)
    move = selection.laying(chosen) if chosen else Play(seat, ())
    if possible(Chance(seat)) and not possible(move):
        return [Offer("chance", say("move.chance"), partial(live.attempt, Chance(seat))), pick_up]
    label = move_in_words(move, ()) if move.cards else say("move.play")
    return [Offer("play", label, partial(selection.play, chosen), possible(move)), pick_up]
