"""The coach at the table: a hint when asked, and the tutor's "Sure?" before a blunder."""

from collections.abc import Sequence

from shithead.ai import Advice, is_strange
from shithead.engine import Action, View
from shithead.match import BLUNDER
from shithead.text import move_in_words, say, sentences

from ..toolkit import theme
from .display import Note


def hint_words(view: View, advice: Advice, names: Sequence[str]) -> tuple[str, Note]:
    """The prompt, and the reason to go beside it."""
    analysis, plan = advice
    move, chance = move_in_words(analysis.best, names), round(100 * analysis.chance)
    why = [sentences(plan.reason(names))]
    if is_strange(view.rules):
        why.append(say("why.less_sure"))
    prompt = say("hint.advice", move=move, chance=chance)
    heading = say(f"idea.name.{plan.idea.value}") if plan.idea else say("hint.why")
    return prompt, Note(heading, " ".join(why), theme.MINT)


def tutors_warning(view: View, advice: Advice, action: Action, names: Sequence[str]) -> str | None:
    """It keeps the better move to itself, so that there is still something to find."""
    if (cost := advice.analysis.cost(view, action)) < BLUNDER:
        return None
    move = move_in_words(action, names)
    warning = say("tutor.text", move=move, count=round(100 * cost))
    return f"{warning} {say('why.less_sure')}" if is_strange(view.rules) else warning
