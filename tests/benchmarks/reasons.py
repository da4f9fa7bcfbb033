"""How much of what weak players lose the coach can put a name to.

    uv run python -m tests.benchmarks.reasons [ROUNDS] [SEED] [SHOWN]

`lowest`, Easy and Normal take turns to play Normal, at two and three seats under four presets. Of
the points that they lose in moves costing 3 or more, it prints the share that each idea explains.
It also prints SHOWN of the reasons, drawn at random, each beside its position and its two lines.
"""

import sys
import time
from collections import Counter
from statistics import quantiles

from shithead.ai import NEAR_ENOUGH, analysis_of, choose, plan_for
from shithead.engine import PRESETS, Dice, format_action
from shithead.match import Match, Player, play_line
from shithead.match._review import judged_moves
from shithead.text import sentences

LEVELS, RULES = ("lowest", "easy", "normal"), ("backpacker", "classic", "pub", "lunch-break")
NAMES = ("You", "Mira", "Otto")


def played_round(seed):
    rivals = [Player(name, "normal") for name in NAMES[1 : 2 + seed // 12 % 2]]
    players = [Player(NAMES[0], LEVELS[seed % 3]), *rivals]
    match = Match.new(players, PRESETS[RULES[seed % 4]], seed=seed)
    while (seat := match.bot_to_move()) is not None:
        match.act(choose(match.players[seat].bot, match.round.view(seat), match.round.cursor))
    return match.round


def ranks(cards):
    return " ".join(card.rank.code for card in cards)


def position(view):
    """Each seat is its hand, its face-up cards and the number face down. `?` is unknown."""
    seats = (
        f"{name}: {ranks(seat.known)}{' ?' * seat.unknown} / {ranks(sum(seat.up, ()))}"
        f" / {sum(seat.down)}"
        for name, seat in zip(NAMES, view.seats, strict=False)
        if seat.card_count
    )
    order = "" if view.direction > 0 else ", reversed"
    unseen = "" if view.stock else f" | unseen {ranks(view.unseen_cards())}"
    table = f"{view.rules.name}{order}, stock {view.stock}, pile {ranks(view.pile)}"
    return " | ".join([table, *seats]) + unseen


def main(rounds="36", seed="0", shown="0"):
    points, found, seconds = Counter(), [], []
    for played in map(played_round, range(int(seed), int(seed) + int(rounds))):
        for cursor in judged_moves(played, 0):
            view, move, began = played.view(0, cursor), played.actions[cursor], time.process_time()
            analysis = analysis_of(view)
            if (cost := analysis.cost(view, move)) >= NEAR_ENOUGH:
                plan = plan_for(view, analysis.best, move)
                seconds.append(time.process_time() - began)
                points[plan.idea] += cost
                found.append((view, plan, cost))
    for number, (view, plan, cost) in enumerate(Dice(int(seed)).shuffled(found)[: int(shown)], 1):
        print(f"{number}. {position(view)}, costing {100 * cost:.0f}")
        for sign, line in zip("+-", plan.lines, strict=True):
            print(f"   {sign}", ", ".join(map(format_action, play_line(view, line).actions)))
        print(f"   {plan.idea and plan.idea.value}: {sentences(plan.reason(NAMES))}")
    total = points.total()
    for idea, cost in points.most_common():
        print(f"{idea.value if idea else 'no idea':>10} {cost / total:4.0%}")
    print(f"named: {1 - points[None] / total:.1%} of {100 * total:.0f} points, {len(found)} moves")
    p95 = quantiles(seconds, n=20)[-1]
    print(f"a hint with its plan: p95 {p95:.2f} s, {max(seconds):.2f} s at worst")


if __name__ == "__main__":
    main(*sys.argv[1:])
