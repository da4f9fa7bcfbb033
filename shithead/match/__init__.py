"""Rounds, their action logs, undo and redo, and who is to be asked for a move."""

from ._coach import Coach
from ._company import fitting_company, rating_to_match
from ._daily import Daily, MastersRun, best_streak, daily_deal, day_of, streak_at, today
from ._deeds import RECORDS, deeds_of
from ._friend import FriendsDeal, round_to_beat
from ._lines import play_line
from ._luck import Luck
from ._match import (
    EARLIEST,
    LATEST,
    MAX_ACTIONS,
    MAX_NAME,
    MAX_ROUNDS,
    Match,
    Player,
    Standing,
    moment_of,
    now,
    placing_of,
    recorded_placing,
    regular,
)
from ._mode import FreePlay, Mode, counts_in_statistics, mode_of
from ._moments import Moment, SeenMove, all_moments, moments_of, turning_point
from ._night.code import NightCode, NightCodeError
from ._night.history import Nights, mode_when_given_up, record_in
from ._night.mode import LastOrders, opponents_pick, place_of_the_night
from ._night.night import HOUSE_SIZE, MOST_CROWNS, PLAYER, Night, NightRound
from ._night.record import NightRecord
from ._night.rules import MOST_STANDING, NIGHT_RULES, rules_with, standing_after
from ._passport import Passport
from ._puzzle import Answered, FaceUp, GoOut, Puzzle
from ._puzzling import Exercise, PuzzleMove, PuzzleStage, Puzzling
from ._rater import FirstTry, Rater
from ._rating import (
    CONCEDING,
    PROVISIONAL_ROUNDS,
    RANKS,
    JudgedRound,
    Rating,
    RatingHistory,
    Weakness,
    bots_rating,
    chance_against,
    rank_of,
    strength_in_brief,
    strength_in_words,
)
from ._review import BLUNDER, Decision, Grade, JudgedMove, Review, chance_conceded, mark, review
from ._round import Accuracy, ReviewSummary, Round, new_id
from ._session import Pace, Session
from ._shown_chance import chance_at_table
from ._summary import costliest_habit, idea_name, sum_up
from ._trail import THROUGH, TrailMode, trail
from ._trial import RulesTrial
from ._tutorial import Tutorial

__all__ = ["Match", "Player"]
