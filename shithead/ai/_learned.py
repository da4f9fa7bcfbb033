"""Hard, Expert and Master: one network, with more or less looking ahead."""

from dataclasses import dataclass

from shithead.engine.for_bots import Action, Dice, Phase, View

from ._analysis import Stop, analyse, choice_of, never, reluctance
from ._network import CERTAIN


@dataclass(frozen=True)
class Learned:
    effort: int
    blur: float = 0.0
    """The bot misjudges each move by up to this much, so it errs only where the choice is close.

    That is against one rival. Among more, every chance is smaller, and so is the blur.
    No such slip makes it pick up by choice, lead a special card or miss a proved escape.
    """

    def __call__(self, view: View, dice: Dice, stop: Stop) -> Action:
        # A set-up that was cut short might not agree with the last, and swap back and forth.
        setting_up = view.phase is Phase.SETUP
        best, chances, _, escapes = analyse(view, self.effort, never if setting_up else stop)
        if self.blur and not setting_up and not escapes:
            most = round(self.blur * CERTAIN) * 2 // (len(view.seats) - len(view.out))
            blurred = {
                action: round(chance * CERTAIN)
                + (most if reluctance(view, action) else dice.below(most))
                for action, chance in chances.items()
            }
            best = choice_of(view, blurred)
        assert best is not None
        return best


HARD = Learned(effort=150, blur=0.12)
EXPERT = Learned(effort=500, blur=0.06)
MASTER = Learned(effort=8_000)
