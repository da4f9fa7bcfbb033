"""Everything the game says, in the player's language."""

from ._aloud import (
    drawn_aloud,
    opponent_aloud,
    others_in_turn,
    own_cards_aloud,
    pile_aloud,
)
from ._language import language_names, languages, use_language
from ._names import (
    accuracy_in_words,
    difficulty_name,
    level_name,
    night_name,
    place_name,
    plain,
    rank_name,
    regulars_name,
    rules_name,
    shown_name,
    value_name,
)
from ._prompts import move_in_words, needs_unseen, stalemate_warning, their_turn, your_turn
from ._rulebook import power_in_words, rulebook, special_words
from ._say import (
    FAMILY_WORDS,
    as_sentence,
    can_say,
    for_keys,
    in_family_mode,
    say,
    sentences,
    set_family_word,
    words,
)
from ._story import NOBODY, Narrator, Story

__all__ = ["words"]
