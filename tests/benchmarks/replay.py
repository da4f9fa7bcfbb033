"""Actions replayed a second, from file text to checked match. Run with `python -m`."""

import time

from shithead.engine import PRESETS, parse_action
from shithead.match import Match, Player
from shithead.storage._match_file.reader import parse_match
from shithead.storage._match_file.writer import encode_match
from tests.support.bots import play_bots


def bot_match(rules, players, rounds):
    match = Match.new([Player(f"P{n}", "lowest") for n in range(players)], rules, seed=1)
    play_bots(match)
    for seed in range(rounds - 1):
        match.next_round(seed)
        play_bots(match)
    return match


def cpu_seconds(work, repeats=5):
    times = []
    for _ in range(repeats):
        parse_action.cache_clear()
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def main():
    for name, rules in PRESETS.items():
        match = bot_match(rules, players=4, rounds=100)
        text = encode_match(match).decode()
        actions = sum(played.cursor for played in match.rounds)
        seconds = cpu_seconds(lambda text=text: parse_match(text, "benchmark"))
        print(f"{name:<12} {actions / seconds:>8,.0f} actions/s   100 rounds in {seconds:.2f} s")


if __name__ == "__main__":
    main()
