"""Hard, Expert and Master: one network, with more or less looking ahead."""

from dataclasses import dataclass

from shithead.engine.for_bots import Action, Dice, Phase, View

from ._analysis import FULL_EFFORT, Stop, analyse, choice_of, never
from ._network import CERTAIN


@dataclass(frozen=True)
class Learned:
    effort: int
    blur: float = 0.0
    """It misjudges each move by up to this much, so it errs only where the choice is close."""

    def __call__(self, view: View, dice: Dice, stop: Stop) -> Action:
        # A set-up that was cut short might not agree with the last, and swap back and forth.
        setting_up = view.phase is Phase.SETUP
        best, chances, _ = analyse(view, self.effort, never if setting_up else stop)
        if self.blur and not setting_up:
            most = round(self.blur * CERTAIN)
            blurred = {a: round(c * CERTAIN) + dice.below(most) for a, c in chances.items()}
            best = choice_of(view, blurred)
        assert best is not None
        return best


HARD = Learned(effort=0, blur=0.04)
EXPERT = Learned(effort=0)
MASTER = Learned(FULL_EFFORT)
