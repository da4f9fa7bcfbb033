"""Whether the coach can be believed, from rounds that `shithead simulate --save DIR` wrote.

    uv run python -m tests.benchmarks.coach DIR [EVERY]

Prints what happened for each fifth of the chances said, and the mean luck.
With EVERY, it judges only every so many of each seat's moves.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean, stdev

from shithead.ai import analysis_of
from shithead.match._luck import Luck, luck_of
from shithead.match._review import judged_moves
from shithead.storage import load_match


def with_error(values):
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / len(values) ** 0.5:.1f}"


def main(folder, every="1"):
    fifths, lucks, games = defaultdict(list), [], set()
    for number, path in enumerate(sorted(Path(folder).glob("*.shithead"))):
        match = load_match(path)
        played, actions = match.round, match.round.actions
        if (played.deal, actions) in games:
            continue
        games.add((played.deal, actions))
        lucks += luck_of(played.deal, actions)
        for seat in range(len(match.players)):
            cursors = judged_moves(played, seat)[number // 2 % int(every) :: int(every)]
            for cursor in cursors:
                chance = analysis_of(played.view(seat, cursor)).chance
                fifths[min(4, int(5 * chance))].append((chance, played.state.shithead == seat))
    print(f"{len(games)} different rounds")
    for fifth, pairs in sorted(fifths.items()):
        said, happened = map(fmean, zip(*pairs, strict=True))
        print(
            f"fifth {fifth + 1}: said {said:.1%}, happened {happened:.1%}, over {len(pairs)} moves"
        )
    for name, values in zip(
        (*Luck._fields, "in all"), (*zip(*lucks, strict=True), list(map(sum, lucks))), strict=True
    ):
        print(f"luck, {name}: {with_error(values)} points")


if __name__ == "__main__":
    main(*sys.argv[1:])
