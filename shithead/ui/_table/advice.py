"""A move as the hint and the review put it to the player."""

from shithead._wording import say
from shithead.ai._hint import reason
from shithead.engine import Action, Blind, Chance, PickUp, Play, Stack, Swap, View
from shithead.engine._words import rank_name, some


def move_in_words(action: Action) -> str:
    """`Play two 9s`, `Pick up`."""
    match action:
        case Play():
            return say("move.play_cards", cards=some(action.cards[0].rank, len(action.cards)))
        case PickUp() if action.up_card is not None:
            return say("move.pick_up_with", rank=rank_name(action.up_card.rank))
        case PickUp():
            return say("move.pick_up")
        case Chance():
            return say("move.chance")
        case Blind():
            return say("move.blind")
        case Swap():
            return say(
                "move.swap",
                held=rank_name(action.hand_card.rank),
                up=rank_name(action.up_card.rank),
            )
        case Stack():
            return say("move.stack", rank=rank_name(action.hand_card.rank))
    return say("move.say_ready")


def advice(view: View, action: Action) -> str:
    return f"{move_in_words(action)}. {reason(view, action)}"
