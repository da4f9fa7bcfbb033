"""Parts that screens of several subjects use."""

from .choices import chosen_rules, level_of, players_for
from .faces import face_button
from .indexed import IndexedPage, ProgressPage
from .mode_labels import mode_label, next_round_label
from .outcomes import placing_in_words, who_lost
from .pending_review import PendingReview, accuracy_figure
from .regular_cards import all_regulars, face_of, introduction, portrait_of, regular_card
from .rule_list import RuleList
from .starting import ask_for_deal_code, branch, challenge, deal, next_round, play_code, why_no_deal
from .welcome import WelcomeScreen, tutorial, with_own_name
