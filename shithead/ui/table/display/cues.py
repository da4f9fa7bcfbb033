"""The sound, the effect and the opponents' reaction that go with each beat."""

import random

from shithead import engine as e
from shithead.engine.internal import burn_count_of, top_rank, traits_on_top
from shithead.match import Match
from shithead.storage.internal import Settings
from shithead.text import say

from ...art import Mood
from ...toolkit import Canvas, Sounds, theme
from ...toolkit.theme import Point
from .choreography import Beat
from .effects import Callout, Confetti, Effect, Flames, Speech
from .geometry import Geometry
from .spots import Spotlight

_SPIN_SECONDS = 0.9
_MOOD_SECONDS = 2.2
_QUIET_SECONDS = 9.0
"""After one opponent has spoken, nobody does for this long."""
_BIG_PILE = 7
_REMARKS = 4
"""For each occasion."""


class Cues:
    def __init__(self, match: Match, settings: Settings, sounds: Sounds) -> None:
        self.effects: list[Effect] = []
        self._match, self._settings, self._sounds = match, settings, sounds
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._clock = self._spin_until = self._quiet_until = 0.0
        self._dice = random.Random(match.bot_seed)

    @property
    def spin(self) -> float:
        """How much of a reversal's flourish is left, from 1 to 0."""
        return max(0.0, self._spin_until - self._clock) / _SPIN_SECONDS

    def mood(self, seat: int) -> Mood:
        return self._moods[seat][0] if seat in self._moods else Mood.CALM

    def clear(self) -> None:
        self.effects, self._moods, self._spin_until = [], {}, 0.0

    def update(self, seconds: float) -> bool:
        busy = bool(self.effects or self._moods or self.spin)
        self._clock += seconds
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.duration]
        self._moods = {seat: mood for seat, mood in self._moods.items() if mood[1] > self._clock}
        return busy

    def draw(self, canvas: Canvas) -> None:
        for effect in self.effects:
            effect.draw(canvas)

    def mark(self, beat: Beat, table: Geometry) -> None:
        view, play = beat.shown.view, self._sounds.play
        lively = not self._settings.reduced_motion
        over_pile = (table.pile[0], table.pile_zone.top - 4)
        match cue := beat.cue:
            case Spotlight(fits=None):
                play("flip")
            case Spotlight():
                play("yes" if cue.fits else "no")
                if view.turn is not None:
                    self._react(view.turn, "lucky" if cue.fits else "unlucky", table)
            case e.Played() | e.Swapped() | e.Stacked():
                play("slide")
            case e.Snapped():
                play("slam")
                self._call(table.plates[cue.seat].midtop, say("callout.snap"), theme.RED, "snap")
            case e.Added():
                play("slam")
                words = say("callout.add", count=len(cue.cards))
                self._call(table.plates[cue.seat].midtop, words, theme.GREEN, "plus")
            case e.TurnedUp() | e.Named() | e.Called():
                play("flip")
            case e.Aimed():
                play("reverse")
                self._call(table.rows[cue.target].centre, say("callout.aimed"), theme.RED, "aim")
            case e.Vanished():
                play("reverse")
                self._call(table.burned, say("callout.vanished"), theme.BLUE, "vanishes")
            case e.Drew():
                play("deal")
            case e.PickedUp():
                play("pickup")
                if cue.count >= _BIG_PILE:
                    self._react(cue.seat, "picked_up", table)
            case e.Burned():
                play("burn")
                if lively:
                    self.effects.append(Flames(table.pile, cue.count))
                words = say("callout.burn")
                if cue.four_of_a_kind:
                    count = burn_count_of(view.rules, top_rank(view.pile, view.marks))
                    words = say("callout.four", count=count)
                self._call(over_pile, words, theme.ORANGE, "burn")
                if cue.count >= _BIG_PILE:
                    self._react(cue.seat, "burned", table)
            case e.Reversed():
                play("reverse")
                turned = cue.times % 2
                self._spin_until = self._clock + _SPIN_SECONDS * turned * lively
                words = say("callout.reverse" if turned else "callout.cancelled")
                self._call(over_pile, words, theme.GREEN, "reverse")
            case e.Skipped():
                play("reverse")
                self._call(table.rows[cue.seat].centre, say("callout.skipped"), theme.RED, "skip")
            case e.FinishFailed():
                play("no")
                self._call(over_pile, say("callout.no_finish"), theme.RED, "no")
            case e.WentOut():
                play("out")
                mine = cue.seat == view.seat
                place = table.row_in_hand.centre if mine else table.rows[cue.seat].centre
                if lively:
                    self.effects.append(Confetti(place, 70, 2.0) if mine else Confetti(place))
                self._call(place, say("callout.out"), theme.GREEN, "wild")
                self._react(cue.seat, "out", table)
            case e.TurnPassed() | e.Started():
                self._turn_comes(beat, cue.seat, over_pile)

    def _turn_comes(self, beat: Beat, seat: int, over_pile: Point) -> None:
        view = beat.shown.view
        if beat.again and view.pile and traits_on_top(view.rules, view.pile, view.marks).again:
            self._call(over_pile, say("callout.again"), theme.GREEN, "again")
        elif not beat.again and seat in self._match.people:
            self._sounds.play("turn")

    def _call(self, at: Point, text: str, colour: theme.Colour, icon: str) -> None:
        self.effects = [x for x in self.effects if not (isinstance(x, Callout) and x.at == at)]
        self.effects.append(Callout(at, text, colour, icon, still=self._settings.reduced_motion))

    def _react(self, seat: int, occasion: str, table: Geometry) -> None:
        if not self._settings.reactions or seat in self._match.people:
            return
        mood = Mood.GLUM if occasion in ("unlucky", "picked_up") else Mood.GLAD
        self._moods[seat] = (mood, self._clock + _MOOD_SECONDS)
        if self._clock >= self._quiet_until and self._dice.random() < 0.6:
            self._quiet_until = self._clock + _QUIET_SECONDS
            line = say(f"reaction.{occasion}.{self._dice.randint(1, _REMARKS)}")
            self.effects.append(Speech(table.portrait(seat), line))
