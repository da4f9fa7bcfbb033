"""A friend's deal: the offer to play it, and afterwards the two results together."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.match import Coach, FriendsDeal, Match, deeds_of, recorded_placing
from shithead.storage import Autosave
from shithead.text import rules_name, say

from ...art import SEAT_COLOURS, Mood, Portrait, animal_of, draw_crown
from ...services import Services
from ...toolkit import Answer, Canvas, Dialog, Page, cancel, theme
from ...toolkit.labels import Label, Paragraph, Picture, figure
from ...toolkit.layout import Box, Centred, Column, Row, even_row, space
from ...toolkit.widgets import Button, Kind
from ..files.opening import open_kept
from ..review.replay import review_screen
from ..shared import PendingReview, accuracy_figure, placing_in_words, with_own_name


def offer_deal(services: Services, match: Match, index: int, watch: Callable[[], object]) -> Dialog:
    """The offer shows no card and does not say how they did, so declining it costs nothing."""

    def play(name: str) -> None:
        services.open_table(FriendsDeal.after(match, index, name), deal=True)

    seat = match.people[0]
    others = [name for n, name in enumerate(match.names) if n != seat]
    text = say(
        "friend.offer", name=match.names[seat], others=others, rules=rules_name(match.rules.name)
    )
    if services.library.has_seen(match.rounds[index].deal):
        text += f"\n\n{say('friend.seen')}"
    accept = Answer("play", say("friend.play"), partial(with_own_name, services, play), Kind.MAIN)
    look = Answer("watch", say("friend.watch" if match.round.over else "friend.resume"), watch)
    return Dialog(say("friend.heading", name=match.names[seat]), text, cancel(), look, accept)


class _Side:
    """How one of the two players did. `match` holds only the round that both played."""

    def __init__(self, coach: Coach, autosave: Autosave | None, match: Match) -> None:
        self.match, self.seat, played = match, match.people[0], match.round
        self.placing = recorded_placing(played, self.seat)
        self.lost = played.state.shithead == self.seat
        self.caveat = ""
        if played.repeated or played.first_try != played.actions:
            self.caveat = say("share.repeated" if played.repeated else "share.helped")
        self.deeds = deeds_of(played, self.seat, played.cursor)
        self.pending = PendingReview(coach, autosave, match)


class SideBySideScreen(Page):
    first_focus = "back"

    def __init__(self, services: Services, mode: FriendsDeal) -> None:
        coach = services.coach
        self._services, self._settings = services, services.settings
        self.sides = [_Side(coach, services.autosave, mode.match)]
        self._source = mode.source
        theirs = services.library.load_round(*mode.source)
        if theirs and theirs.round.over and theirs.round.deal == mode.match.round.deal:
            self.sides.append(_Side(coach, None, theirs))

    def heading(self) -> str:
        return say("friend.side_by_side")

    def update(self, seconds: float) -> bool:
        waiting = next((side.pending for side in self.sides if not side.pending.done), None)
        return waiting is not None and waiting.update()

    def contents(self) -> Box:
        sides = [self._column(number, side) for number, side in enumerate(self.sides)]
        if len(sides) < 2:
            sides.append(
                Centred(Paragraph(say("friend.gone"), colour=theme.SOFT, align="centre").sized(400))
            )
        verdict = Label(self.verdict(), theme.HEADING, theme.GOLD_LIT, "centre")
        return Column(verdict, Row(*(side.sized(548) for side in sides), gap=48).growing(), gap=20)

    def verdict(self) -> str:
        if len(self.sides) < 2:
            return ""
        own, theirs = self.sides
        name = theirs.match.names[theirs.seat]
        if own.placing == theirs.placing:
            return say("friend.level", name=name)
        return say("friend.ahead" if own.placing < theirs.placing else "friend.behind", name=name)

    def _review(self, side: _Side) -> None:
        def show(match: Match, index: int) -> None:
            self.navigator.open(review_screen(self._services, match, index, side.seat))

        key, index = self._source
        if side is self.sides[0]:
            show(side.match, 0)
        else:
            open_kept(self._services, key, partial(show, index=index))

    def _column(self, number: int, side: _Side) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            own = animal_of(side.seat, self._settings)
            friends = "panda" if own == "fox" else "fox"
            face = friends if number else own
            mood = Mood.GLUM if side.lost else Mood.GLAD
            Portrait(face, SEAT_COLOURS[number]).draw(canvas, cell.move(0, 20).center, 140, mood)
            if side.lost:
                draw_crown(canvas, cell.move(0, 20).center, 140)

        accuracy, deeds = side.pending.accuracy, side.deeds
        unknown = "–" if side.pending.done else "…"
        placing = placing_in_words(side.placing, len(side.match.players))
        return Column(
            Picture(paint).growing(),
            Label(side.match.names[side.seat], theme.LARGE, align="centre"),
            Label(side.caveat, theme.SMALL, theme.SOFT, "centre"),
            even_row(
                figure(placing, say("friend.place")).sized(270),
                figure(
                    unknown if accuracy is None else accuracy_figure(accuracy),
                    say("accuracy.label"),
                ).sized(270),
                gap=8,
            ),
            even_row(
                figure(str(deeds.get("pick_ups", 0)), say("friend.pick_ups")).sized(270),
                figure(str(deeds.get("burns", 0)), say("friend.burns")).sized(270),
                gap=8,
            ),
            space(4),
            Button(f"review {number}", say("result.review"), partial(self._review, side)),
            gap=8,
        )
