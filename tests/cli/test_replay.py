import json
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from shithead.cli import main
from shithead.engine import BlindFailed
from shithead.match import Player
from shithead.storage import save_match
from tests.storage.playing import concede, finish, new_match

TESTS = Path(__file__).parents[1]
OPENING = TESTS / "games" / "backpacker-opening.json"


@pytest.fixture
def replay(capsys):
    def run(*words):
        return main(["replay", *map(str, words)]), *capsys.readouterr()

    return run


@pytest.fixture
def illegal(tmp_path):
    file = json.loads(OPENING.read_text())
    file["rounds"][0]["actions"][2] = "0 blind 1"
    path = tmp_path / "illegal.json"
    path.write_text(json.dumps(file))
    return path


def test_each_action_is_a_line_of_plain_words(replay):
    status, out, err = replay(OPENING)
    actions = json.loads(OPENING.read_text())["rounds"][0]["actions"]
    assert (status, err) == (0, "")
    assert sum(line[:4].strip().isdigit() for line in out.splitlines()) == len(actions)
    assert "an Ace as a chance card" in out
    assert "The round is unfinished" in out


def test_a_longer_match_ends_with_its_tally(replay, tmp_path):
    match = concede(new_match(), 0, 1, 0)
    save_match(match, tmp_path / "match")
    _, out, _ = replay(tmp_path / "match")
    assert f"Round 3: Bot 1 deals (deal {match.round.code})." in out
    assert out.endswith("  Bot 1: 1 time\n  Ann: 2 times\n")


def test_json_gives_one_line_a_file_even_after_a_bad_one(replay, illegal, tmp_path):
    status, out, err = replay("--json", illegal, tmp_path / "missing", tmp_path, OPENING)
    bad, missing, folder, good = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert list(bad) == ["error"]
    assert bad["error"].startswith(f"{illegal}: round 1, action 3 ('0 blind 1'): ")
    assert "missing: it cannot be read" in missing["error"]
    assert "a folder" in folder["error"]
    assert good == json.loads(OPENING.with_suffix(".table.json").read_text())


def test_a_bad_file_is_one_line_on_stderr(replay, illegal):
    status, out, err = replay(illegal)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert f"{illegal}: round 1, action 3" in err


@pytest.mark.parametrize("words", [[], ["--jsn", OPENING]])
def test_a_bad_call_exits_2(replay, words):
    assert replay(*words)[0] == 2


@pytest.mark.parametrize(
    ("name", "shown"),
    [(name, name) for name in ("../x", "<b>", "{0}", "%s", "🃏")]
    + [("\x1b[2J\x9b", "?[2J?"), ("a\r\nb", "a b"), ("\u202eabc", "?abc"), ("", "Player 1")],
)
def test_a_name_is_only_text(replay, tmp_path, name, shown):
    save_match(concede(new_match(name), 0, 0), tmp_path / "match")
    _, out, _ = replay(tmp_path / "match")
    assert f"1. {shown} concedes" in out
    assert out.replace("\n", "").isprintable()


def test_it_prints_the_same_under_any_hash_seed_and_leaves_pygame_alone():
    def run(seed):
        command = [sys.executable, "-X", "importtime", "-m", "shithead", "replay"]
        return subprocess.run(
            command + sorted(TESTS.glob("saves/*/matches/*.shithead")),
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        )

    first, second = run("1"), run("2")
    assert first.stdout == second.stdout
    assert b"pygame" not in first.stderr


def test_a_flag_may_stand_between_files(replay):
    status, out, _ = replay(OPENING, "--json", OPENING)
    assert (status, out.count("\n")) == (0, 2)


def test_an_opponents_secret_blind_card_is_told_only_once_the_round_is_over(replay, tmp_path):
    def secret_at(match):
        events = map(match.round.events_of, range(match.round.cursor))
        secrets = (any(isinstance(e, BlindFailed) and e.seat == 1 for e in each) for each in events)
        return next((cursor for cursor, secret in enumerate(secrets, 1) if secret), None)

    def told(match):
        save_match(match, tmp_path / "match")
        return replay(tmp_path / "match")[1]

    match = next(
        filter(secret_at, (finish(new_match(rules="lunch-break", seed=n)) for n in count()))
    )
    assert "Bot 1 tries a blind card and" in told(match.branch(0, secret_at(match)))
    assert "Bot 1 tries a blind card and" not in told(match)

    match.players = (Player("Ann"), Player("Alex"))
    assert "Alex tries a blind card and" in told(match.branch(0, secret_at(match)))
