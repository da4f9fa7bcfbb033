"""The coach at the table: a hint when asked, and the tutor's "Sure?" before a blunder."""

from collections.abc import Sequence

from shithead.ai import Advice, is_strange, move_as_cause, reasons
from shithead.engine import Action, Phase, View
from shithead.match import BLUNDER
from shithead.text import move_in_words, say, sentences

from ..toolkit import theme
from .display import Note


def hint_words(view: View, advice: Advice, names: Sequence[str]) -> tuple[str, Note]:
    """The prompt, and the reason to go beside it."""
    analysis, comparison = advice
    move, chance = move_in_words(analysis.best, names), round(100 * analysis.chance)
    said = reasons(view, comparison, names)
    why = [sentences(said)]
    if not said[-1].values.get("often") and len(analysis.chances) > 1 and view.phase is Phase.PLAY:
        points = round(100 * analysis.cost(view, comparison.worse))
        other = move_as_cause(comparison.worse, names)
        why.append(say("why.costs" if points else "why.as_good", move=other, count=points))
    if is_strange(view.rules):
        why.append(say("why.less_sure"))
    prompt = say("hint.advice", move=move, chance=chance)
    return prompt, Note(say("hint.why"), " ".join(why), theme.MINT)


def tutors_warning(view: View, advice: Advice, action: Action, names: Sequence[str]) -> str | None:
    """It keeps the better move to itself, so that there is still something to find."""
    if (cost := advice.analysis.cost(view, action)) < BLUNDER:
        return None
    move = move_in_words(action, names)
    warning = say("tutor.text", move=move, count=round(100 * cost))
    return f"{warning} {say('why.less_sure')}" if is_strange(view.rules) else warning
