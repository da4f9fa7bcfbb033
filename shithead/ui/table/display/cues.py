"""The sound and the effect that go with each beat."""

from shithead import engine as e
from shithead.engine import top_rank, traits_on_top
from shithead.match import Match
from shithead.storage import Settings
from shithead.text import say

from ...art import Portrait, portraits_of
from ...toolkit import Canvas, Sounds, theme
from ...toolkit.theme import Point
from .choreography import BIG_PILE, Beat
from .effects import Callout, Confetti, Effect, Flames, SpeechBubble
from .endings import Escape
from .geometry import Geometry
from .slam import Slam
from .spots import Spotlight

_SPIN_SECONDS = 0.9


class Cues:
    def __init__(self, match: Match, settings: Settings, sounds: Sounds) -> None:
        self.effects: list[Effect] = []
        self._match, self._settings, self._sounds = match, settings, sounds
        self._clock = self._spin_until = 0.0

    @property
    def spin(self) -> float:
        """How much of a reversal's flourish is left, from 1 to 0."""
        return max(0.0, self._spin_until - self._clock) / _SPIN_SECONDS

    @property
    def escaping(self) -> bool:
        return any(isinstance(effect, Escape) for effect in self.effects)

    def clear(self) -> None:
        self.effects, self._spin_until = [], 0.0

    def update(self, seconds: float) -> bool:
        busy = bool(self.effects or self.spin)
        self._clock += seconds
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.duration]
        return busy

    def draw(self, canvas: Canvas, *, words: bool) -> None:
        for effect in self.effects:
            if isinstance(effect, Callout | SpeechBubble | Escape) == words:
                effect.draw(canvas)

    def mark(self, beat: Beat, table: Geometry) -> None:
        view, play = beat.shown.view, self._sounds.play
        lively = not self._settings.reduced_motion
        over_pile = (table.pile[0], table.pile[1] + 30)
        match cue := beat.cue:
            case Spotlight(fits=None):
                play("flip")
            case Spotlight():
                play("yes" if cue.fits else "no")
            case e.Played() | e.Swapped() | e.Stacked():
                play("slide")
            case e.Snapped():
                play("slam")
                self._slam(table, cue.seat)
                self._call(_over(table, cue.seat), say("callout.snap"), theme.RED, "snap")
            case e.Added():
                play("slam")
                self._slam(table, cue.seat)
                words = say("callout.add", count=len(cue.cards))
                self._call(_over(table, cue.seat), words, theme.GREEN, "plus")
            case e.TurnedUp() | e.Named() | e.Called():
                play("flip")
            case e.Aimed():
                play("reverse")
                self._call(_over(table, cue.target), say("callout.aimed"), theme.RED, "aim")
            case e.Vanished():
                play("reverse")
                self._call(over_pile, say("callout.vanished"), theme.BLUE, "vanishes")
            case e.FaceUpToHand():
                play("pickup")
            case e.Drew():
                play("deal")
            case e.PickedUp():
                play("haul" if cue.count >= BIG_PILE else "pickup")
                if cue.count >= BIG_PILE:
                    self._call(
                        over_pile, say("callout.picked_up", count=cue.count), theme.RED, "hand"
                    )
            case e.Burned():
                play("burn")
                if lively:
                    self.effects.append(Flames(table.pile, cue.count))
                words = say("callout.burn")
                if cue.four_of_a_kind:
                    count = view.rules.cards_to_burn(top_rank(view.pile, view.marks))
                    words = say("callout.four", count=count)
                self._call(over_pile, words, theme.ORANGE, "burn")
            case e.Reversed():
                play("reverse")
                turned = cue.times % 2
                self._spin_until = self._clock + (_SPIN_SECONDS if turned and lively else 0)
                words = say("callout.reverse" if turned else "callout.cancelled")
                self._call(over_pile, words, theme.GREEN, "reverse")
            case e.Skipped():
                play("reverse")
                self._call(_over(table, cue.seat), say("callout.skipped"), theme.RED, "skip")
            case e.FinishFailed():
                play("no")
                self._call(over_pile, say("callout.no_finish"), theme.RED, "no")
            case e.WentOut():
                play("out")
                self._goes_out(view, cue.seat, table)
            case e.TurnPassed() | e.Started():
                self._turn_comes(beat, cue.seat, over_pile)

    def cheer(self, table: Geometry, text: str) -> None:
        self._sounds.play("out")
        at = table.goals.centerx, table.goals.top - 16
        still = self._settings.reduced_motion
        self.effects.append(Callout(at, text, theme.GREEN, "star", still=still, duration=2.4))
        if not still:
            self.effects.append(Confetti(table.goals.center))

    def hurry(self) -> None:
        """End an escape, which is the only effect that hides the table."""
        self.effects = [effect for effect in self.effects if not isinstance(effect, Escape)]

    def _goes_out(self, view: e.View, seat: int, table: Geometry) -> None:
        match, still = self._match, self._settings.reduced_motion
        if seat in match.people and not table.replay:
            who = "escape.you" if match.people == (seat,) else "escape.they"
            portrait, heading = self._portrait(seat), say(who, name=match.names[seat])
            at = table.pile[0], table.pile[1] - 90
            self.effects.append(Escape(at, portrait, heading, len(view.out), still=still))
            return
        if not still:
            self.effects.append(Confetti(_over(table, seat)))
        self._call(_over(table, seat), say("callout.out"), theme.GREEN, "wild")

    def _portrait(self, seat: int) -> Portrait:
        return portraits_of(self._match.players, self._settings)[seat]

    def _turn_comes(self, beat: Beat, seat: int, over_pile: Point) -> None:
        view = beat.shown.view
        if beat.again and view.pile and traits_on_top(view.rules, view.pile, view.marks).again:
            self._call(over_pile, say("callout.again"), theme.GREEN, "again")
        elif not beat.again and seat in self._match.people:
            self._sounds.play("turn")

    def _slam(self, table: Geometry, seat: int) -> None:
        if not self._settings.reduced_motion:
            side = table.chairs[seat].head if seat in table.chairs else table.hand.midbottom
            self.effects.append(Slam(table.pile, side, self._portrait(seat)))

    def _call(self, at: Point, text: str, colour: theme.Colour, icon: str) -> None:
        self.effects = [x for x in self.effects if not (isinstance(x, Callout) and x.at == at)]
        self.effects.append(Callout(at, text, colour, icon, still=self._settings.reduced_motion))


def _over(table: Geometry, seat: int) -> Point:
    """Return a point above a player's eyes, where a call-out is clear of their cards."""
    head = table.head(seat)
    return (
        (head.centerx, head.top + 6) if seat in table.chairs else (head.centerx + 70, head.top - 34)
    )
