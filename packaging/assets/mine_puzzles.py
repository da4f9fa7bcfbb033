"""Mines more puzzles from bots' rounds for the chapters that are thin, and proves each.

    python packaging/assets/mine_puzzles.py [--least N] [--rounds N] [--first-seed N]

It only ever adds to assets/puzzles/, since players' progress names the puzzles that are there.
"""

import argparse
import hashlib
from collections import Counter
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from itertools import islice

from sort_puzzles import FOLDER, chapter_of, puzzles_in, sort_puzzles
from tqdm import tqdm

from shithead.ai import (
    NEAR_ENOUGH,
    Idea,
    OutOfEffortError,
    Prover,
    choose,
    regulars,
    same_move,
)
from shithead.ai._analysis import analyse, analysis_of, normals_move, options, sampler_for
from shithead.ai._look_ahead import LookAhead
from shithead.ai._network import CERTAIN
from shithead.ai._outlook import outlooks_of
from shithead.ai._packing import packing_of
from shithead.ai._reasons import best_finding
from shithead.engine import (
    PRESETS,
    Action,
    Blind,
    Chance,
    Dice,
    Phase,
    Ready,
    View,
    format_action,
    put,
)
from shithead.match import FaceUp, GoOut, Match, Player, Puzzle, Round, regular
from shithead.match._punishment import punishment_for
from shithead.match._puzzle import SPARE_TURNS
from shithead.storage import save_match

LEAST_GAP = 0.10
"""Every move but the answer must cost this much, which the review calls a mistake."""
WORLDS, DEPTH = 160, 10
"""The deep analysis plays every move on for DEPTH more, in WORLDS guesses at the hidden cards."""
LEAST_LOSS_UNSWAPPED = 3 * NEAR_ENOUGH
"""What it must cost to say ready with the cards as they were dealt."""
_MOST_HIDDEN, _MOST_EFFORT, _MOST_TURNS = 5, 20_000, 4
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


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


def best_move(match: Match, view: View, wanted: Collection[Idea]) -> Puzzle | None:
    """The cheap tests come first, and the deep analysis last."""
    if not 3 <= len(options(view)) <= 7 or not view.playable:
        return None
    glance = analyse(view, effort=0)
    best = glance.best
    if best is None or isinstance(best, Blind | Chance) or lead_of(glance.chances, best) < 0.05:
        return None
    obvious = normals_move(view)
    if same_move(view, best, obvious) or lead_of(deep_chances(view, 12), best) < LEAST_GAP:
        return None
    found = best_finding(*outlooks_of(view, (best, obvious)))
    if found is None or found.idea not in wanted:
        return None
    if analysis_of(view).best != best or view.own.card_count <= len(getattr(best, "cards", ())):
        return None
    if analysis_of(view).cost(view, obvious) < LEAST_GAP / 2:
        return None
    puzzle = _posed(Puzzle, match, view.seat, [best], "puzzle")
    if len(analysis_of(view).escapes) > 1 or chapter_of(puzzle) not in wanted:
        return None
    clear = lead_of(deep_chances(view), best) >= LEAST_GAP
    return puzzle if clear and _punished(match.round, set(glance.chances) - {best}) else None


def go_out(match: Match, view: View, wanted: Collection[Idea]) -> Puzzle | None:
    if view.stock or sum(view.own.down) > 1 or not 3 <= view.own.card_count <= 9:
        return None
    if len(view.unseen_cards()) > _MOST_HIDDEN or len(options(view)) < 3:
        return None
    prover = Prover(view, _MOST_EFFORT)
    try:
        first, depth = next(prover.escapes(_MOST_TURNS), (None, 0))
        if first is None or depth < 2 or same_move(view, first, normals_move(view)):
            return None
        if len(list(prover.escapes(depth + SPARE_TURNS + 1))) > 1:
            return None
    except OutOfEffortError:
        return None
    puzzle = _posed(GoOut, match, view.seat, [first], f"puzzle:{depth}")
    if analysis_of(view).best != first or chapter_of(puzzle) not in wanted:
        return None
    line = _answer_to(puzzle)
    return _posed(GoOut, match, view.seat, line, puzzle.match.mode)


def face_up(match: Match, view: View, wanted: Collection[Idea]) -> Puzzle | None:
    """Stacking draws a card, and would make the answer a matter of luck."""
    if Idea.FACE_UP not in wanted or view.rules.stack_doubles:
        return None
    if analysis_of(view).cost(view, Ready(view.seat)) < LEAST_LOSS_UNSWAPPED:
        return None
    line = _answer_to(_posed(FaceUp, match, view.seat, [], "puzzle"))
    return _posed(FaceUp, match, view.seat, line, "puzzle")


def _answer_to(puzzle: Puzzle) -> list[Action]:
    line = puzzle.match.branch(0, puzzle.start).round
    while not puzzle.is_done(line):
        line.act(puzzle.next_move(line))
    return list(line.actions[puzzle.start :])


def _punished(played: Round, wrong: set[Action]) -> bool:
    return all(punishment_for(played, move, played.cursor) for move in wrong)


def _posed(kind: type[Puzzle], match: Match, seat: int, answer: list[Action], mode: str) -> Puzzle:
    source = match.round
    played = Round(source.deal)
    played.extend([*source.actions, *answer])
    played.seek(source.cursor)
    posed = Match(put(match.players, seat, Player("")), played)
    told = repr((source.deal.deck, list(map(format_action, source.actions))))
    posed.id = played.id = hashlib.sha256(told.encode()).hexdigest()[:16]
    posed.created = posed.updated = _DATE
    posed.mode, posed.bot_seed, posed.imported = mode, 0, True
    return kind(posed.id[:8], posed, answer)


def _deal(seed: int) -> Match:
    dice, rules = Dice(seed), list(PRESETS.values())[seed % len(PRESETS)]
    quick = [name for name, each in regulars().items() if not each.effort]
    players = 2 if rules.two_decks_from <= 3 else dice.pick((2, 2, 3))
    return Match.new(list(map(regular, dice.shuffled(quick)[:players])), rules, seed=dice.bits())


def _puzzles_from(match: Match, wanted: Collection[Idea]) -> Iterator[tuple[str, Puzzle]]:
    """Plays the round with weak players, who leave the most interesting messes."""
    if puzzle := face_up(match, match.round.view(0), wanted):
        yield "up", puzzle
    while (seat := match.bot_to_move()) is not None and set(wanted) - {Idea.FACE_UP}:
        view = match.round.view(seat)
        if (move := next(match.interjections(), None)) is None:
            if view.phase is Phase.PLAY and not (view.declaring or view.stock or view.idle > 20):
                if puzzle := best_move(match, view, wanted):
                    yield "best", puzzle
                elif puzzle := go_out(match, view, wanted):
                    yield "out", puzzle
            move = choose(*match.question_for(seat, ("easy", "normal")[seat % 2]))
        match.act(move)


def mine(least: int, seeds: range) -> None:
    """A deal gives one puzzle at most, so that no two are nearly the same."""
    known = puzzles_in(FOLDER)
    sizes = Counter(file.chapter for file in known)
    used = {puzzle.match.round.deal.deck for puzzle in known.values()}
    for match in map(_deal, tqdm(seeds)):
        if not (wanted := [idea for idea in Idea if sizes[idea] < least]):
            return
        if match.round.deal.deck in used:
            continue
        for kind, puzzle in islice(_puzzles_from(match, wanted), 1):
            idea = chapter_of(puzzle)
            assert idea is not None
            sizes[idea] += 1
            (FOLDER / idea.value).mkdir(exist_ok=True)
            save_match(puzzle.match, FOLDER / idea.value / f"99-{kind}-{puzzle.name}.shithead")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--least", type=int, default=12, help="the size that a chapter should be")
    parser.add_argument("--rounds", type=int, default=2000, help="the most rounds to play")
    parser.add_argument("--first-seed", type=int, default=0)
    asked = parser.parse_args()
    mine(asked.least, range(asked.first_seed, asked.first_seed + asked.rounds))
    sort_puzzles(FOLDER)


if __name__ == "__main__":
    main()
