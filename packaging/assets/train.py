"""Train the evaluator by self-play, and write assets/evaluator.gz.

    uv run --group train python packaging/assets/train.py

Stop it at any time. The same command carries on from where it was.
"""

import os

# There is a process for each core, so more threads would only get in each other's way.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import gc
import multiprocessing
import signal
from collections import deque
from pathlib import Path

from tqdm import tqdm
from training.compiling import compile_bots
from training.learner import Learner
from training.self_play import play_rounds

from shithead.ai.for_training import WEIGHTS
from shithead.storage import find_rules

ROUNDS = 300_000
_ROUNDS_A_BATCH = 250
_BATCHES_A_SAVE = 20
_ROOT = Path(__file__).resolve().parents[2]
_KEPT_OUT = _ROOT / "tests" / "rule_sets"
"""Never trained on, so that they can measure what carries over."""


def train(rounds: int, seed: int, jobs: int, checkpoint: Path, weights: Path) -> None:
    learner = Learner.load(checkpoint) if checkpoint.exists() else Learner.new(seed)
    kept_out = [find_rules(str(path)) for path in _KEPT_OUT.glob("*.toml")]
    starts = range(learner.rounds, rounds, _ROUNDS_A_BATCH)
    bar = tqdm(total=rounds, initial=learner.rounds, unit="round", smoothing=0.02)
    with bar, multiprocessing.get_context("spawn").Pool(jobs, _start_job) as pool:
        playing = deque()
        for number in range(len(starts) + jobs):
            if number < len(starts):
                size = min(_ROUNDS_A_BATCH, rounds - starts[number])
                task = learner.network(), size, (seed, starts[number]), kept_out
                playing.append(pool.apply_async(play_rounds, task))
            if number >= jobs:
                batch = playing.popleft().get()
                loss = learner.learn(batch, rounds)
                bar.set_postfix(loss=f"{loss:.4f}", refresh=False)
                bar.update(batch.rounds)
                if number % _BATCHES_A_SAVE == 0:
                    learner.save(checkpoint)
    learner.save(checkpoint)
    weights.write_bytes(learner.network().stored())


def _start_job() -> None:
    gc.disable()  # Self-play makes millions of objects, and no cycles.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--checkpoint", type=Path, default=_ROOT / "build" / "training.npz")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--slow", action="store_true", help="do without a C compiler")
    options = parser.parse_args()
    try:
        if not options.slow:
            compile_bots()
        train(options.rounds, options.seed, options.jobs, options.checkpoint, options.weights)
    except KeyboardInterrupt:
        parser.exit(130, f"Stopped. Run it again to carry on from {options.checkpoint}.\n")


if __name__ == "__main__":
    main()
