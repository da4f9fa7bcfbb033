"""Let bots play first rounds against each other, and count who is the shithead."""

import argparse
import itertools
import json
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tqdm import tqdm

from shithead.ai import LEVELS, choose, exit_with_parent, interrupts_held, is_known
from shithead.engine import PRESETS, Dice, Ending, Rules, RulesError
from shithead.match import Match, Player
from shithead.storage import (
    SUFFIX,
    HouseRulesError,
    UnknownRulesError,
    cause_of,
    find_rules,
    save_match,
)
from shithead.text import rules_name, say, words

from ._terminal import BadCall, Parser, at_least_one, refuse

_Number = TypeVar("_Number", int, float)
_MOST_ROUNDS = 10_000_000


class _Played(NamedTuple):
    """One round. Bots are numbered as in `--bots`, wherever they sat."""

    loser: int
    stalemate: bool
    actions: int
    think_ms: list[list[float]]


@dataclass(frozen=True)
class _Simulation:
    rules: Rules
    bots: tuple[str, ...]
    rounds: int
    seed: int
    folder: Path | None
    prefix: str

    def play(self, number: int) -> _Played:
        """Each deal is used for every rotation of the seats, which cancels much of the luck."""
        count = len(self.bots)
        deal, rotation = divmod(number, count)
        entries = [(seat + rotation) % count for seat in range(count)]
        players = [Player(f"{self.bots[n].title()} {n + 1}", self.bots[n]) for n in entries]
        match = Match.new(players, self.rules, seed=Dice(self.seed, deal).bits())
        think_ms: list[list[float]] = [[] for _ in self.bots]
        while (seat := match.bot_to_move()) is not None:
            if move := next(match.interjections(), None):
                match.act(move)
                continue
            question = match.question_for(seat)
            began = time.perf_counter()
            action = choose(*question)
            think_ms[entries[seat]].append((time.perf_counter() - began) * 1000)
            match.act(action)
        if self.folder is not None:
            save_match(
                match, self.folder / f"{self.prefix}{number + 1:0{len(str(self.rounds))}}{SUFFIX}"
            )
        state = match.round.state
        assert state.shithead is not None
        stalemate = state.ending is Ending.STALEMATE
        return _Played(entries[state.shithead], stalemate, match.round.cursor, think_ms)


def add_arguments(parser: Parser) -> None:
    parser.add(
        "--rules", "help.simulate_rules", PRESETS, default="backpacker", metavar="ID_OR_FILE"
    )
    parser.add("--bots", "help.bots", LEVELS, required=True)
    parser.add("--rounds", "help.rounds", type=at_least_one, default=1000, metavar="N")
    parser.add("--seed", "help.simulate_seed", type=int, default=0, metavar="S")
    parser.add("--jobs", "help.jobs", type=at_least_one, metavar="J")
    parser.add("--save", "help.save", type=Path, metavar="DIR")
    parser.add("--json", "help.simulate_json", action="store_true")


def run(options: argparse.Namespace) -> int:
    bots = tuple(name.strip().lower() for name in options.bots.split(","))
    if unknown := [name for name in bots if not is_known(name)]:
        raise BadCall(say("call.no_bot", text=unknown[0], bots=LEVELS))
    if options.rounds > _MOST_ROUNDS:
        raise BadCall(say("call.most_rounds", limit=_MOST_ROUNDS))
    try:
        rules = find_rules(options.rules)
        rules.check_table(len(bots))
    except UnknownRulesError as error:
        raise BadCall(say("file.at", location="--rules", cause=error)) from None
    except HouseRulesError as error:
        return refuse(error)
    except RulesError as error:
        raise BadCall(say("file.at", location="--bots", cause=error)) from None
    try:
        prefix = _free_prefix(options.save)
        plan = _Simulation(rules, bots, options.rounds, options.seed, options.save, prefix)
        played = _play_all(plan, options.jobs or os.cpu_count() or 1)
        results = list(tqdm(played, total=plan.rounds, unit="round", leave=False, disable=None))
    except OSError as error:
        return refuse(say("file.at", location=error.filename or "simulate", cause=cause_of(error)))
    except BrokenProcessPool:
        return refuse(say("print_simulate.ended"))
    figures = _figures(results, bots)
    print(json.dumps(figures) if options.json else _in_words(plan, figures))
    return 0


def _free_prefix(folder: Path | None) -> str:
    """`round-`, or else `run-2-round-` and so on, so that an earlier run's files are kept."""
    prefixes = (f"run-{run}-round-" if run > 1 else "round-" for run in itertools.count(1))
    return next(each for each in prefixes if not (folder and any(folder.glob(f"{each}*"))))


def _play_all(plan: _Simulation, jobs: int) -> Iterator[_Played]:
    jobs = min(jobs, plan.rounds, 61)  # Windows can wait on no more.
    if jobs == 1:
        yield from map(plan.play, range(plan.rounds))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_job)
    try:
        # Not `pool.map`: on Ctrl+C it cancels its work in a way that makes the pool raise.
        numbers, size = range(plan.rounds), 1 + plan.rounds // 200
        with interrupts_held():
            parts = [
                pool.submit(_play_some, plan, numbers[at : at + size]) for at in numbers[::size]
            ]
        for part in parts:
            yield from part.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _play_some(plan: _Simulation, numbers: range) -> list[_Played]:
    return list(map(plan.play, numbers))


def _start_job() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _figures(results: list[_Played], levels: tuple[str, ...]) -> dict[str, Any]:
    bots, games = len(levels), _different_games(levels, len(results))
    losses = [sum(result.loser == bot for result in results) for bot in range(bots)]
    lengths = [result.actions for result in results]
    thinks = [[ms for result in results for ms in result.think_ms[bot]] for bot in range(bots)]
    return {
        "rounds": len(results),
        "losses": losses,
        "loss_intervals": [_interval(count * games / len(results), games) for count in losses],
        "stalemates": sum(result.stalemate for result in results),
        "actions": {"median": _percentile(lengths, 0.5), "p95": _percentile(lengths, 0.95)},
        "think_ms_p95": [round(_percentile(times, 0.95), 3) for times in thinks],
    }


def _different_games(levels: tuple[str, ...], rounds: int) -> int:
    """A rotation that seats the same levels as another plays the same game, and proves no more."""
    seatings = len({levels[turn:] + levels[:turn] for turn in range(len(levels))})
    deals, rest = divmod(rounds, len(levels))
    return deals * seatings + min(rest, seatings)


def _percentile(values: Sequence[_Number], share: float) -> _Number:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def _interval(count: float, total: int) -> list[float]:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    z = 1.96
    middle = (count + z * z / 2) / (total + z * z)
    half = z * math.sqrt(count * max(0, total - count) / total + z * z / 4) / (total + z * z)
    return [round(max(0.0, middle - half), 4), round(min(1.0, middle + half), 4)]


def _in_words(plan: _Simulation, figures: dict[str, Any]) -> str:
    rounds, stalemates = figures["rounds"], figures["stalemates"]
    rows = [[say(f"print_column.{name}") for name in ("bot", "losses", "share", "range", "think")]]
    columns = (figures[name] for name in ("losses", "loss_intervals", "think_ms_p95"))
    for bot, losses, (low, high), think in zip(plan.bots, *columns, strict=True):
        interval = say("figure.range", low=words(low, ".1%"), high=words(high, ".1%"))
        counts = words(losses, ","), words(losses / rounds, ".1%")
        rows.append([bot, *counts, interval, say("print_simulate.ms", ms=think)])
    lines = [
        say(
            "print_simulate.heading",
            rules=rules_name(plan.rules.name),
            count=rounds,
            seed=plan.seed,
        ),
        *("{:<8} {:>9} {:>7} {:>17} {:>12}".format(*row) for row in rows),
        say("print_simulate.stalemates", stalemates=stalemates, share=stalemates / rounds),
        say("print_simulate.actions", **figures["actions"]),
    ]
    return "\n".join(lines)
