"""What a match costs in memory as its rounds add up."""

import gc
import tracemalloc

from shithead.match import Round
from shithead.storage._match_file.writer import encode_match
from tests.support.game import finished

ROUNDS = 10


def test_an_earlier_round_keeps_only_its_log_its_ending_and_its_saved_text():
    match = finished(count=4)
    deal, actions = match.round.deal, match.round.actions

    def bytes_held_after(rounds):
        for _ in range(rounds):
            match.add_round(Round(deal))
            match.round.extend(actions)
            match.round.view(0)
            encode_match(match)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before, after = bytes_held_after(2), bytes_held_after(ROUNDS)
    finally:
        tracemalloc.stop()
    assert (after - before) / ROUNDS < 8_000
