"""How the people at the table look, and what they say. It goes only by what everyone can see."""

import random
from collections import deque

from shithead import engine as e
from shithead.ai import regulars
from shithead.match import Match
from shithead.storage import Settings
from shithead.text import say

from ...art import Figure, Mood, Portrait
from .choreography import BIG_PILE, Beat
from .effects import SpeechBubble
from .geometry import Geometry
from .spots import Shown, Spotlight

REACTIONS = {
    "laugh": Mood.GLAD,
    "groan": Mood.WINCING,
    "praise": Mood.RELAXED,
    "taunt": Mood.GLOATING,
}
"""The face that a person makes with each of the things that they can say."""

_MOODS = {
    "lucky": Mood.GLAD,
    "unlucky": Mood.GLUM,
    "picked_up": Mood.WINCING,
    "fed": Mood.GLOATING,
    "burned": Mood.GLOATING,
    "out": Mood.GLAD,
    "threatened": Mood.SHOCKED,
    "laugh": Mood.GLUM,
    "groan": Mood.GLOATING,
    "praise": Mood.GLAD,
    "taunt": Mood.SHOCKED,
}
_REMARKS = 6
"""A regular has this many remarks for each occasion, and half as many answers to a person."""
_MOOD_SECONDS = 2.2
_QUIET_SECONDS = 9.0
"""After one opponent has spoken, nobody does for this long."""
_BLINK, _BETWEEN_BLINKS = 0.13, (3.0, 7.0)

_said_lately: deque[str] = deque(maxlen=20)
"""The list of recent remarks outlasts the round, as a player's memory does."""


class Company:
    def __init__(self, match: Match, settings: Settings) -> None:
        self._match, self._settings = match, settings
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._clock = self._quiet_until = 0.0
        self._blink_at = _BETWEEN_BLINKS[1]
        self._laid_last: int | None = None
        """The seat that laid the pile's top card."""
        self._dice = random.Random(match.bot_seed + len(match.rounds))

    def clear(self, view: e.View) -> None:
        self._moods, self._laid_last = {}, view.last and view.last.seat

    def update(self, seconds: float, *, watched: bool) -> bool:
        """Returns whether a face has changed. Nobody blinks unless the window is `watched`."""
        self._clock += seconds
        before = self._moods
        self._moods = {seat: mood for seat, mood in before.items() if mood[1] > self._clock}
        if self._clock >= self._blink_at:
            self._blink_at = self._clock + self._dice.uniform(*_BETWEEN_BLINKS)
            if watched and not self._settings.reduced_motion and (bots := self._bots()):
                self._moods.setdefault(
                    self._dice.choice(bots), (Mood.BLINKING, self._clock + _BLINK)
                )
        return self._moods != before

    def mood(self, shown: Shown, seat: int) -> Mood:
        view, light, passing = shown.view, shown.spotlight, self._moods.get(seat, (None,))[0]
        if view.phase is e.Phase.OVER:
            return Mood.GLUM if seat == view.shithead else Mood.GLAD
        if passing not in (None, Mood.BLINKING):
            return passing or Mood.CALM
        if seat in view.out:
            return Mood.RELAXED
        if light and light.last_card and light.fits is None:
            return Mood.WINCING if seat == view.turn else Mood.SHOCKED
        choosing = view.turn == seat or (view.turn is None and not view.seats[seat].ready)
        return (
            Mood.THINKING if choosing and seat not in self._match.people else passing or Mood.CALM
        )

    def figure(self, shown: Shown, table: Geometry, seat: int, portrait: Portrait) -> Figure:
        view, chair = shown.view, table.chair_of(seat)
        watched = view.turn if view.shithead is None else view.shithead
        middle = table.chairs[watched].x if watched in table.chairs else table.pile[0]
        return Figure(
            portrait,
            chair,
            self.mood(shown, seat),
            look=(middle > chair.x) - (middle < chair.x),
            holding=bool(view.seats[seat].hand_count) and not shown.in_tray(seat),
        )

    def mark(self, beat: Beat, table: Geometry) -> SpeechBubble | None:
        view = beat.shown.view
        occasions: list[tuple[int | None, str]] = []
        match cue := beat.cue:
            case Spotlight() if cue.fits is not None:
                occasions = [(view.turn, "lucky" if cue.fits else "unlucky")]
            case e.PickedUp() if cue.count >= BIG_PILE:
                self._feel_all(view, Mood.GLOATING)
                fed_by = self._laid_last if self._laid_last != cue.seat else None
                occasions = [(cue.seat, "picked_up"), (fed_by, "fed")]
            case e.PickedUp():
                self._feel(cue.seat, Mood.GLUM)
            case e.Burned() if cue.count >= BIG_PILE:
                self._feel_all(view, Mood.SHOCKED)
                occasions = [(cue.seat, "burned")]
            case e.Burned():
                self._feel(cue.seat, Mood.GLOATING)
            case e.WentOut():
                occasions = [(cue.seat, "out")]
            case e.Played() if view.seats[cue.seat].card_count == 1 and not view.stock:
                occasions = [
                    (n, "threatened") for n in self._bots() if n not in (cue.seat, *view.out)
                ]
        self._laid_last = view.last.seat if view.last else self._laid_last if view.pile else None
        felt = [
            (seat, why)
            for seat, why in occasions
            if seat is not None and self._feel(seat, _MOODS[why])
        ]
        if felt and self._clock >= self._quiet_until and self._dice.random() < 0.6:
            return self._remark(*self._dice.choice(felt), table)
        return None

    def react(self, seat: int, reaction: str, table: Geometry) -> list[SpeechBubble]:
        """Return the bubbles for a person's reaction, and now and then an opponent's answer."""
        self._moods[seat] = REACTIONS[reaction], self._clock + _MOOD_SECONDS
        said = [SpeechBubble(table, seat, say(f"react.{reaction}"))]
        bot = self._dice.choice(self._bots() or [seat])
        if self._feel(bot, _MOODS[reaction]) and self._clock >= self._quiet_until:
            said += filter(None, [self._remark(bot, reaction, table, delay=0.7)])
        return said

    def _bots(self) -> list[int]:
        return [seat for seat, player in enumerate(self._match.players) if player.bot]

    def _feel_all(self, view: e.View, mood: Mood) -> None:
        for seat in set(self._bots()) - set(view.out):
            self._feel(seat, mood)

    def _feel(self, seat: int, mood: Mood) -> bool:
        if feels := self._settings.reactions and seat not in self._match.people:
            self._moods[seat] = mood, self._clock + _MOOD_SECONDS
        return feels

    def _remark(
        self, seat: int, occasion: str, table: Geometry, delay: float = 0
    ) -> SpeechBubble | None:
        count = _REMARKS // 2 if occasion in REACTIONS else _REMARKS
        codes = [f"reaction.{occasion}.{number + 1}" for number in range(count)]
        if (name := self._match.players[seat].bot) in regulars():
            codes = [f"voice.{name}.{occasion}"]
        if not (fresh := [code for code in codes if code not in _said_lately]):
            return None
        _said_lately.append(code := self._dice.choice(fresh))
        self._quiet_until = self._clock + _QUIET_SECONDS
        return SpeechBubble(table, seat, say(code), delay)
