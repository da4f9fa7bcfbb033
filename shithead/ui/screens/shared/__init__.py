"""Parts that screens of several subjects use."""

from .choices import chosen_rules, level_of, players_for
from .faces import face_button
from .indexed import IndexedPage, ProgressPage
from .marking import Marking
from .regular_cards import all_regulars, face_of, introduction, regular_card
from .rule_list import RuleList
from .taking_up import take_up, with_own_name
