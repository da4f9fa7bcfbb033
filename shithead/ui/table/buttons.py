"""The buttons beside the hand, which change with what can be done."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shithead.engine import Action, Add, Chance, Phase, PickUp, Play, Ready
from shithead.text import move_in_words, say

from ..toolkit import Canvas, theme
from ..toolkit.layout import Box, Centred, Column, Row
from ..toolkit.widgets import Button, Kind, Look
from .display import Tone
from .live import LiveTable

_BUTTONS: dict[type, str] = {Ready: "ready", Play: "play", Chance: "chance", PickUp: "pick_up"}
_CLAIMS_IN_A_ROW = 3
LAYING_BUTTONS = ("play", "chance", "slam")
"""The names of the buttons that send a card to the pile."""


class Offer(NamedTuple):
    name: str
    label: str
    action: Callable[[], object]
    enabled: bool = True


class _Slam(Button):
    """The pile itself, for as long as the player can snap or throw on."""

    def __init__(self, offer: Offer, live: LiveTable) -> None:
        super().__init__(offer.name, offer.label, offer.action, spoken=offer.label)
        self._word = say("race.add" if isinstance(live.selection.race_move(), Add) else "race.snap")

    def draw(self, canvas: Canvas, look: Look) -> None:
        width = min(self.rect.width, canvas.width_of(self._word, theme.LARGE) + 66)
        badge = FRect(0, 0, width, 44).move_to(center=self.rect.move(0, 44).center)
        canvas.box(badge, theme.GOLD_LIT if look.pointer else theme.GOLD, 22, theme.INK, 2)
        canvas.icon("snap", (badge.x + 27, badge.centery), 22, theme.INK)
        canvas.text(
            self._word, FRect(badge.x + 46, badge.y, width - 60, 44), theme.LARGE, theme.INK
        )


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
    table = live.display.table
    for offer, rect in zip(offers, table.buttons, strict=False):
        # Each keeps its own place, so that a late click cannot land on another.
        if offer.name == "slam":
            placed.append((table.pile_zone.inflate(-80, 20), _Slam(offer, live)))
        elif offer.enabled:
            kind = Kind.MAIN if offer is main else Kind.ON_FELT
            button = Button(offer.name, offer.label, offer.action, kind)
            placed.append((rect, button.sized(height=rect.height)))
    if live.racing and live.session.race.asks_the_room:
        placed.append((table.hand, _claims(live)))
    return placed


def _claims(live: LiveTable) -> Box:
    """A button for each person who might want to join the race."""
    race, names = live.session.race, live.display.names
    buttons = [
        Button(
            f"claim {seat}",
            say("race.claim", name=names[seat]),
            partial(race.claim, seat),
            Kind.MAIN,
            icon="snap",
        )
        for seat in race.people
    ]
    rows = (
        buttons[start : start + _CLAIMS_IN_A_ROW]
        for start in range(0, len(buttons), _CLAIMS_IN_A_ROW)
    )
    return Centred(Column(*(Row(*row) for row in rows), gap=6))


def offers_at(live: LiveTable) -> list[Offer]:
    """In a lesson there is only the one for the move in hand, so that no other tempts."""
    if not live.presenter.teaches:
        return _offers(live)
    if live.lesson is None or (lesson := live.presenter.lesson()) is None:
        return []
    if lesson.action is None:
        return [Offer("ahead", lesson.button, live.skip_ahead, live.display.caught_up)]
    return [each for each in _offers(live) if each.name == _BUTTONS.get(type(lesson.action))]


def _race_offers(live: LiveTable) -> list[Offer]:
    move, room = live.selection.race_move(), live.session.race.asks_the_room
    offers = [Offer("slam", move_in_words(move, ()), live.slam)] if move else []
    # Against the clock, a late click on "Let it go" would land on "Pick up".
    if live.race_left is None or room:
        label = say("move.let_go" if move else "race.play_on")
        offers.append(Offer("let_go", label, live.let_race_go))
    return offers


def _offers(live: LiveTable) -> list[Offer]:
    view, selection, seat = live.display.view, live.selection, live.seat
    if view.phase is Phase.OVER or live.session.mode.plays_itself:
        return []
    if live.watching:
        return [Offer("skip", say("move.skip"), live.skip_to_result, not live.match.round.over)]
    if live.racing:
        return _race_offers(live)
    if live.display.covered:
        return []
    if view.phase is Phase.SETUP:
        ready = Offer("ready", say("move.ready"), partial(live.attempt, Ready(seat)), view.to_move)
        arrange = Offer("arrange", say("move.arrange"), live.arrange, view.to_move)
        rules = view.rules
        has_choices = rules.face_up_cards and (rules.swapping or rules.stack_doubles)
        return [ready, arrange] if has_choices and live.session.mode.helps else [ready]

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
    if live.hint and isinstance(selection.following_hint, Play):
        label = say("hint.follow")  # The prompt has just named the move.
    return [Offer("play", label, partial(selection.play, chosen), possible(move)), pick_up]
