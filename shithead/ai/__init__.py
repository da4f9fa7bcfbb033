"""Computer opponents. They are handed a View, so they cannot see a hidden card."""

from ._advice import Advice, Verdict, advise, against_the_rest, compare, judge
from ._analysis import NEAR_ENOUGH, Analysis, analysis_of, at_a_glance, is_strange, same_move
from ._facts import fact
from ._ideas import Idea
from ._levels import LEVELS, OPPONENTS, QUICK, choose, interject, is_known, stand_in, strength_of
from ._lines import Line, action_for
from ._luck import chance_as_dealt, luck_of_drawing, luck_of_turning
from ._network import WeightsError, weights
from ._proof import OutOfEffortError, Prover
from ._reasons import Plan, plan_for, with_names
from ._regulars import regulars
from ._stakes import NOTABLE, stakes_of
from ._thinker import Question, Thinker
from ._wording import move_as_cause
from ._worker import Child, Worker, exit_with_parent, interrupts_held

__all__ = ["LEVELS", "choose"]
