"""Have the bots play each other, write assets/ratings.toml, and report how good the rating is.

    uv run --group train python packaging/assets/calibrate_rating.py

Stop it at any time. The same command carries on from where it was. After a change to the bots or
the analysis, delete the cache first.
"""

import argparse
import multiprocessing
import os
from pathlib import Path

import msgspec
from calibration.fitting import fitted_scale, from_results, samples_of
from calibration.games import Game, Played, duels, play, tables
from calibration.report import report
from tqdm import tqdm
from training.compiling import compile_bots

from shithead.match._rating import Scale

DUEL_BATCHES, TABLE_BATCHES = 16, 14
_ROOT = Path(__file__).resolve().parents[2]


def played(games: list[Game], cache: Path, jobs: int, *, compiled: bool) -> list[Played]:
    """Only the games that the cache lacks are played."""
    cache.parent.mkdir(parents=True, exist_ok=True)
    with cache.open("a+b") as file:
        file.seek(0)
        done = {each.game: each for each in msgspec.json.Decoder(Played).decode_lines(file.read())}
        if missing := [game for game in games if game not in done]:
            if compiled:
                compile_bots()
            with multiprocessing.get_context("spawn").Pool(jobs) as pool:
                for each in tqdm(pool.imap_unordered(play, missing), total=len(missing)):
                    done[each.game] = each
                    file.write(msgspec.json.encode(each) + b"\n")
                    file.flush()
    return [done[game] for game in games]


def as_toml(scale: Scale) -> str:
    lines = [
        "# Written by packaging/assets/calibrate_rating.py. See docs/rating-method.md.",
        f"curve = {[list(point) for point in scale.curve]}",
        f"usual_stake = {scale.usual_stake}",
        f"by_players = {scale.by_players}",
        "\n[by_preset]",
        *(f"{preset} = {factor}" for preset, factor in scale.by_preset.items()),
        "\n[bots]",
        *(f"{bot} = {rating}" for bot, rating in scale.bots.items()),
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--duels", type=int, default=DUEL_BATCHES, help="batches of them")
    parser.add_argument("--tables", type=int, default=TABLE_BATCHES, help="batches of them")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--cache", type=Path, default=_ROOT / "build" / "calibration.jsonl")
    parser.add_argument("--slow", action="store_true", help="do without a C compiler")
    options = parser.parse_args()
    games = [*duels(options.duels), *tables(options.tables)]
    rounds = played(games, options.cache, options.jobs, compiled=not options.slow)
    results, samples = from_results(rounds), samples_of(rounds)
    scale = fitted_scale(results, samples)
    (_ROOT / "assets" / "ratings.toml").write_text(as_toml(scale))
    print(*report(scale, results, samples), sep="\n")


if __name__ == "__main__":
    main()
