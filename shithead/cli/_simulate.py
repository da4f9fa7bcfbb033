"""Let bots play first rounds against each other, and count who is the shithead."""

import argparse
import json
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tqdm import tqdm

from shithead.ai import LEVELS, choose
from shithead.ai.internal import exit_with_parent
from shithead.engine import PRESETS, Ending, Rules, RulesError
from shithead.engine.internal import Dice
from shithead.match import Match, Player
from shithead.match.internal import question_for
from shithead.storage import save_match
from shithead.storage._files import cause_of
from shithead.storage._house_rules import HouseRulesError, UnknownRulesError, find_rules
from shithead.storage._schema import SUFFIX

from ._terminal import BAD_FILE, BadCall, at_least_one, complain

_Number = TypeVar("_Number", int, float)
_MOST_ROUNDS = 10_000_000


class _Result(NamedTuple):
    """One round. Bots are numbered as in `--bots`, wherever they sat."""

    loser: int
    stalemate: bool
    actions: int
    think_ms: list[list[float]]


@dataclass(frozen=True)
class _Plan:
    rules: Rules
    bots: tuple[str, ...]
    rounds: int
    seed: int
    folder: Path | None

    def play(self, number: int) -> _Result:
        """Each deal is used for every rotation of the seats, which cancels much of the luck."""
        count = len(self.bots)
        deal, rotation = divmod(number, count)
        entries = [(seat + rotation) % count for seat in range(count)]
        players = [Player(f"{self.bots[n].title()} {n + 1}", self.bots[n]) for n in entries]
        match = Match.new(players, self.rules, seed=Dice(self.seed, deal).bits())
        think_ms: list[list[float]] = [[] for _ in self.bots]
        while (seat := match.bot_to_move()) is not None:
            question = question_for(match, seat)
            began = time.perf_counter()
            action = choose(*question)
            think_ms[entries[seat]].append((time.perf_counter() - began) * 1000)
            match.act(action)
        if self.folder is not None:
            save_match(match, self.folder / f"round-{number + 1:0{len(str(self.rounds))}}{SUFFIX}")
        state = match.round.state
        assert state.shithead is not None
        stalemate = state.ending is Ending.STALEMATE
        return _Result(entries[state.shithead], stalemate, match.round.cursor, think_ms)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    rules_help = f"a house-rule file, or one of {', '.join(PRESETS)}; default backpacker"
    add("--rules", default="backpacker", metavar="ID_OR_FILE", help=rules_help)
    add("--bots", required=True, help=f"one for each seat, with commas: {', '.join(LEVELS)}")
    add("--rounds", type=at_least_one, default=1000, metavar="N", help="default 1000")
    add("--seed", type=int, default=0, metavar="S", help="fixes every result; default 0")
    add("--jobs", type=at_least_one, metavar="J", help="processes; default one for each core")
    add(
        "--save",
        type=Path,
        metavar="DIR",
        help="write a match file for each round, over any from an earlier run",
    )
    add("--json", action="store_true", help="print the figures as JSON")


def run(options: argparse.Namespace) -> int:
    bots = tuple(name.strip().lower() for name in options.bots.split(","))
    if unknown := [name for name in bots if name not in LEVELS]:
        raise BadCall(f"there is no bot called {unknown[0]!r}; the bots are {', '.join(LEVELS)}")
    if options.rounds > _MOST_ROUNDS:
        raise BadCall(f"--rounds: the limit is {_MOST_ROUNDS:,}")
    try:
        rules = find_rules(options.rules)
        rules.check_table(len(bots))
    except UnknownRulesError as error:
        raise BadCall(f"--rules: {error}") from None
    except HouseRulesError as error:
        complain(str(error))
        return BAD_FILE
    except RulesError as error:
        raise BadCall(f"--bots: {error}") from None
    plan = _Plan(rules, bots, options.rounds, options.seed, options.save)
    try:
        played = _play_all(plan, options.jobs or os.cpu_count() or 1)
        results = list(tqdm(played, total=plan.rounds, unit="round", leave=False, disable=None))
    except OSError as error:
        complain(f"{error.filename or 'simulate'}: {cause_of(error)}")
        return BAD_FILE
    except BrokenProcessPool:
        complain("simulate: one of its processes was ended from outside")
        return BAD_FILE
    figures = _figures(results, len(bots))
    print(json.dumps(figures) if options.json else _in_words(plan, figures))
    return 0


def _play_all(plan: _Plan, jobs: int) -> Iterator[_Result]:
    jobs = min(jobs, plan.rounds, 61)  # Windows can wait on no more.
    if jobs == 1:
        yield from map(plan.play, range(plan.rounds))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_job)
    try:
        yield from pool.map(plan.play, range(plan.rounds), chunksize=1 + plan.rounds // 200)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _start_job() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _figures(results: list[_Result], bots: int) -> dict[str, Any]:
    losses = [sum(result.loser == bot for result in results) for bot in range(bots)]
    lengths = [result.actions for result in results]
    thinks = [[ms for result in results for ms in result.think_ms[bot]] for bot in range(bots)]
    return {
        "rounds": len(results),
        "losses": losses,
        "loss_intervals": [_interval(count, len(results)) for count in losses],
        "stalemates": sum(result.stalemate for result in results),
        "actions": {"median": _percentile(lengths, 0.5), "p95": _percentile(lengths, 0.95)},
        "think_ms_p95": [round(_percentile(times, 0.95), 3) for times in thinks],
    }


def _percentile(values: Sequence[_Number], share: float) -> _Number:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def _interval(count: int, total: int) -> list[float]:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    z = 1.96
    middle = (count + z * z / 2) / (total + z * z)
    half = z * math.sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return [round(max(0.0, middle - half), 4), round(min(1.0, middle + half), 4)]


def _in_words(plan: _Plan, figures: dict[str, Any]) -> str:
    rounds, actions = figures["rounds"], figures["actions"]
    lines = [
        f"{plan.rules.name}, {rounds:,} rounds, seed {plan.seed}",
        f"{'bot':<8}{'shithead':>10}{'share':>8}{'95% interval':>18}{'think p95':>13}",
    ]
    for bot, losses, (low, high), think in zip(
        plan.bots,
        figures["losses"],
        figures["loss_intervals"],
        figures["think_ms_p95"],
        strict=True,
    ):
        interval = f"{low:.1%} to {high:.1%}"
        lines.append(f"{bot:<8}{losses:>10,}{losses / rounds:>8.1%}{interval:>18}{think:>10.2f} ms")
    lines.append(f"Stalemates: {figures['stalemates']:,} ({figures['stalemates'] / rounds:.1%})")
    lines.append(f"Actions a round: median {actions['median']}, p95 {actions['p95']}")
    return "\n".join(lines)
