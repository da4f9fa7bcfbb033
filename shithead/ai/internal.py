"""What the rest of the game needs of the bots, beyond their public names. Not public."""

from ._hint import reason
from ._interject import interject
from ._judge import judge
from ._levels import OPPONENTS, QUICK
from ._thinker import Question, Thinker
from ._worker import Child, Worker, exit_with_parent, interrupts_held
