"""What is said about how a night stands."""

from collections import Counter

from shithead.match import HOUSE_SIZE, Night, Nights, RatingHistory
from shithead.text import difficulty_name, regulars_name, say

_WORTH_TELLING = 3
"""A stay of fewer rounds than this makes no story."""


def result_line(night: Night) -> str:
    """The line for a round's result. Who takes the chair is left for the house to tell."""
    if night.over or (leaver := night.rounds[-1].sent_home) is None:
        return last_rounds_news(night)
    return say("night.to_go", name=regulars_name(leaver), count=HOUSE_SIZE - night.outlasted)


def last_rounds_news(night: Night) -> str:
    """What the last round meant for the night."""
    if night.over:
        return ending(night)
    if (leaver := night.rounds[-1].sent_home) is None:
        return say("night.crowned", count=night.crowns_spared)
    if (newcomer := night.newcomer) is None:
        last = regulars_name(night.opponents[0])
        return say("night.heads_up", leaver=regulars_name(leaver), name=last)
    return say("night.changeover", leaver=regulars_name(leaver), name=regulars_name(newcomer))


def ending(night: Night) -> str:
    if night.won:
        return say("night.won")
    return say("night.given_up" if night.given_up else "night.lost")


def score(night: Night) -> str:
    if night.won:
        return say("night.score_won" if night.crowns else "night.score_clean", count=night.crowns)
    return say("night.score", count=night.outlasted, of=HOUSE_SIZE)


def tale(night: Night, nights: Nights, ratings: RatingHistory) -> str:
    """The night in a few sentences."""
    if night.won:
        last = regulars_name(night.gone_home[-1])
        lines = [say("night.tale_won" if night.crowns else "night.tale_clean", name=last)]
    else:
        lines = [say("night.tale_outlasted", count=night.outlasted, of=HOUSE_SIZE)]
    stays = Counter(name for each in night.rounds for name in each.opponents)
    for name, rounds in stays.most_common(1):
        if rounds >= _WORTH_TELLING:
            lines.append(say("night.tale_stayer", name=regulars_name(name), count=rounds))
    if steps := [step for step in map(ratings.step_for, nights.round_ids(night)) if step]:
        then, now = steps[0].after.value - (steps[0].change or 0), steps[-1].after.value
        if then != now:
            lines.append(say("night.tale_rating", then=then, now=now))
    return " ".join(lines)


def what_it_earned(night: Night, nights: Nights) -> str:
    difficulty = night.code.difficulty
    if not nights.earns(night):
        return say("night.earns_nothing")
    if nights.opened_by(night):
        return say("night.opens", night=difficulty_name(difficulty + 1))
    best = nights.best(difficulty)
    if best is None or not best.outlasted:
        return ""
    return say("night.new_best") if best == night else say("night.best", score=score(best))
