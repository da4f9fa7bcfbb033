"""Parts that screens of several subjects use."""

from .choices import chosen_rules, level_of, players_for
from .faces import face_button
from .rule_list import RuleList
