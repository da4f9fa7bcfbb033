"""What the rest of the game needs of a match, beyond its public names. Not public."""

from ._coach import Coach
from ._luck import Luck
from ._match import (
    EARLIEST,
    LATEST,
    MAX_ACTIONS,
    MAX_NAME,
    MAX_ROUNDS,
    add_round,
    interjections,
    moment_of,
    now,
    place_of,
    question_for,
)
from ._mode import FreePlay, Lesson, Mode, Notice, counts_in_statistics, mode_named, mode_of
from ._moments import Moment, moments_of, turning_point
from ._review import BLUNDER, Decision, Grade, Review, review
from ._round import drop_caches, new_id
from ._session import Pace, Session
from ._trial import trial_rounds
from ._try_again import TryAgain, retriable
from ._tutorial import Tutorial
