"""How a round went for the rating, in words."""

from shithead.match import CONCEDING, Rater, Round
from shithead.text import can_say, say


def stored_idea_name(idea: str) -> str:
    """An idea from a newer version is shown as it is spelt."""
    code = "rating.conceding" if idea == CONCEDING else f"idea.name.{idea}"
    return say(code) if can_say(code) else idea


def rating_line(rater: Rater, played: Round) -> str | None:
    """One line on how a finished round moved the rating, and why. None until it is judged."""
    if played.repeated:
        return say("rating.line.repeated")
    if played.first_try and not rater.has_judged(played):
        return None
    if (step := rater.history.step_for(played.id)) is None:
        return say("rating.line.helped" if played.assisted else "rating.line.no_choice")
    judged, rating, change = step
    if change is None:
        return say("rating.line.first", rating=rating.value)
    moved = say(
        f"rating.line.{'up' if change > 0 else 'down' if change else 'same'}",
        rating=rating.value,
        count=abs(change),
    )
    if change < 0 and judged.costliest_idea == CONCEDING:
        why = say("rating.why.conceded", share=judged.by_idea[CONCEDING])
    elif change < 0 and judged.costliest_idea:
        why = say("rating.why.idea", idea=stored_idea_name(judged.costliest_idea))
    elif played.first_try != played.actions:
        why = say("rating.why.helped")
    elif change > 0 and judged.best_idea:
        why = say("rating.why.found", idea=stored_idea_name(judged.best_idea))
    elif rating.provisional:
        why = say("rating.why.provisional")
    else:
        why = say(f"rating.why.{'better' if change > 0 else 'worse' if change else 'usual'}")
    return f"{moved} {why}"
