"""Mines the puzzles in assets/puzzles/ from bots' rounds, and proves each.

    python packaging/assets/mine_puzzles.py [--jobs J]

The seeds are fixed, so it finds the same puzzles until the bots or the evaluator change.
"""

import argparse
import hashlib
import itertools
import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from shithead._assets import ASSETS
from shithead.ai import OutOfEffortError, Prover, choose, regulars, same_move
from shithead.ai._analysis import analyse, analysis_of, normals_move, options, sampler_for
from shithead.ai._look_ahead import LookAhead
from shithead.ai._network import CERTAIN
from shithead.ai._packing import packing_of
from shithead.engine import PRESETS, Action, Blind, Chance, Dice, Phase, View, format_action, put
from shithead.match import Match, Player, Round, regular
from shithead.match._punishment import punishment_for
from shithead.match._puzzle import SPARE_TURNS, GoOut
from shithead.storage import save_match

LEAST_GAP = 0.15
WORLDS, DEPTH = 160, 10
"""Of the deep analysis: every move is played on this far, in this many guesses."""
QUOTAS = {"out": 11, "best": 9}
"""For each preset. The first of each is one that Normal gets right, to warm up on."""
_MOST_HIDDEN, _MOST_EFFORT, _MOST_TURNS = 5, 20_000, 6
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


class Found(NamedTuple):
    kind: str
    difficulty: float
    match: Match
    """At the puzzle, with the answer undone."""


def deep_chances(view: View, worlds: int = WORLDS) -> dict[Action | None, float]:
    """Unlike the coach, it gives no move up early and takes nothing on the network's word."""
    ahead, sample, moves = (
        LookAhead(packing_of(view.rules)),
        sampler_for(view).sample,
        options(view),
    )
    totals = dict.fromkeys(moves.values(), 0)
    for _ in range(worlds):
        world = sample()
        for move, action in moves.items():
            ahead.play(then := world.copy(), view.seat, move)
            totals[action] += ahead.chance_later(then, view.seat, DEPTH)
    return {action: total / worlds / CERTAIN for action, total in totals.items()}


def lead_of(chances: dict[Action | None, float], move: Action | None) -> float:
    return min(each for other, each in chances.items() if other != move) - chances[move]


def best_move(match: Match, view: View, warm_up: bool) -> Found | None:
    if not 3 <= len(options(view)) <= 7 or not view.playable:
        return None
    glance = analyse(view, effort=0)
    best, obvious = glance.best, normals_move(view)
    if isinstance(best, Blind | Chance) or view.own.card_count <= len(getattr(best, "cards", ())):
        return None
    if same_move(view, best, obvious) != warm_up or lead_of(glance.chances, best) < 0.1:
        return None
    if lead_of(deep_chances(view, 16), best) < LEAST_GAP or analysis_of(view).best != best:
        return None
    gap = lead_of(deep_chances(view), best)
    if gap < LEAST_GAP or not _punished(match.round, set(glance.chances) - {best}):
        return None
    hidden = sum(seat.unknown for seat in view.seats) + view.stock
    difficulty = len(glance.chances) + min(hidden, 6) / 2 - 10 * gap - 20 * warm_up
    return Found("best", difficulty, _posed(match, [best], "puzzle"))


def go_out(match: Match, view: View, warm_up: bool) -> Found | None:
    if view.stock or sum(view.own.down) > 1 or not 3 <= view.own.card_count <= 9:
        return None
    if len(view.unseen_cards()) > _MOST_HIDDEN or len(options(view)) < 3:
        return None
    prover = Prover(view, _MOST_EFFORT)
    try:
        first, depth = next(prover.escapes(_MOST_TURNS), (None, 0))
        if depth < 2 or len(list(prover.escapes(depth + SPARE_TURNS + 1))) > 1:
            return None
    except OutOfEffortError:
        return None
    if same_move(view, first, normals_move(view)) != warm_up or analysis_of(view).best != first:
        return None
    puzzle = GoOut("", _posed(match, [], f"puzzle:{depth}"))
    line = puzzle.match.branch(0, puzzle.start).round
    while not puzzle.is_done(line):
        moves = line.view(view.seat).legal_actions() if line.state.turn == view.seat else []
        if not _punished(line, {m for m in moves if not puzzle.is_right(line, line.cursor, m)}):
            return None
        line.act(puzzle.next_move(line))
    difficulty = 10 * depth + len(options(view)) + math.log2(len(prover.worlds)) - 100 * warm_up
    return Found("out", difficulty, _posed(match, line.actions[puzzle.start :], puzzle.match.mode))


def _punished(played: Round, wrong: set[Action]) -> bool:
    return all(punishment_for(played, move, played.cursor) for move in wrong)


def _posed(match: Match, answer: list[Action], mode: str) -> Match:
    source, seat = match.round, match.round.state.turn
    played = Round(source.deal)
    played.extend([*source.actions, *answer])
    played.seek(source.cursor)
    posed = Match(put(match.players, seat, Player("")), played)
    told = repr((source.deal.deck, list(map(format_action, source.actions))))
    posed.id = played.id = hashlib.sha256(told.encode()).hexdigest()[:16]
    posed.created = posed.updated = _DATE
    posed.mode, posed.bot_seed, posed.imported = mode, 0, True
    return posed


def _turns(preset: str, kind: str, seed: int) -> Iterator[tuple[Match, View]]:
    """Weak players leave the most interesting messes."""
    dice, rules = Dice(seed, len(kind), *preset.encode()), PRESETS[preset]
    quick = [name for name, each in regulars().items() if not each.effort]
    players = 2 if rules.two_decks_from <= 3 else dice.pick((2, 2, 3))
    match = Match.new(list(map(regular, dice.shuffled(quick)[:players])), rules, seed=dice.bits())
    while (seat := match.bot_to_move()) is not None:
        view = match.round.view(seat)
        if (move := next(match.interjections(), None)) is None:
            if view.phase is Phase.PLAY and not (view.declaring or view.idle > 20):
                yield match, view
            move = choose(*match.question_for(seat, ("easy", "normal")[seat % 2]))
        match.act(move)


def mine(preset: str, kind: str) -> list[Found]:
    """At most one from a round."""
    found: list[Found] = []
    search = go_out if kind == "out" else best_move
    for seed in itertools.count():
        tries = (search(match, view, not found) for match, view in _turns(preset, kind, seed))
        found += itertools.islice(filter(None, tries), 1)
        if len(found) == QUOTAS[kind]:
            break
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--into", type=Path, default=ASSETS / "puzzles")
    asked = parser.parse_args()
    # A snap could come at any moment, and the proof of an escape takes turns.
    wanted = [(p, k) for k in QUOTAS for p in PRESETS if k == "best" or not PRESETS[p].add_drawn]
    with ProcessPoolExecutor(asked.jobs) as pool:
        mined = tqdm(pool.map(mine, *zip(*wanted, strict=True)), total=len(wanted))
        found = sorted(itertools.chain(*mined), key=lambda each: each.difficulty)
    kinds = [[each for each in found if each.kind == kind] for kind in QUOTAS]
    ranked = [(n / len(kind), each) for kind in kinds for n, each in enumerate(kind)]
    asked.into.mkdir(exist_ok=True)
    for old in asked.into.glob("*.shithead"):
        old.unlink()
    for number, (_, (kind, _, match)) in enumerate(sorted(ranked, key=lambda each: each[0]), 1):
        save_match(match, asked.into / f"{number:03}-{kind}-{match.id[:8]}.shithead")
    print(f"{len(ranked)} puzzles are in {asked.into}")


if __name__ == "__main__":
    main()
