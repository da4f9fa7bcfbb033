import json
from pathlib import Path

import pytest

from shithead.ai import LEVELS, Idea, analysis_of, choose
from shithead.cli import main
from shithead.engine import format_action, parse_action
from shithead.storage import load_match

GAMES = Path(__file__).parents[1] / "games"
OPENING = GAMES / "backpacker-opening.json"


@pytest.fixture
def hint(capsys):
    def run(*words):
        return main(["hint", *map(str, words)]), *capsys.readouterr()

    return run


def rewritten(tmp_path, change):
    file = json.loads(OPENING.read_text())
    change(file["rounds"][0])
    path = tmp_path / "changed.json"
    path.write_text(json.dumps(file))
    return path


@pytest.mark.parametrize("level", LEVELS)
def test_it_gives_that_bots_action_for_the_seat_to_move(hint, level):
    status, out, err = hint(OPENING, "--bot", level.upper(), "--seed", 9, "--json")
    played = load_match(OPENING).round
    expected = choose(level, played.view(played.state.turn), 9)
    assert (status, err, json.loads(out)["action"]) == (0, "", format_action(expected))


def test_in_words_it_gives_a_legal_action_and_a_reason(hint):
    action, why = hint(OPENING)[1].splitlines()
    match = load_match(OPENING)
    assert why.startswith(f"{match.names[match.round.state.turn]}: ")
    assert match.act(parse_action(action))


def test_in_set_up_it_answers_for_the_first_seat_that_is_not_ready(hint, tmp_path):
    path = rewritten(tmp_path, lambda played: played.update(actions=["0 ready"]))
    assert parse_action(json.loads(hint(path, "--json")[1])["action"]).seat == 1


def test_the_order_of_the_stock_changes_nothing(hint, tmp_path):
    def reverse_the_last_of_it(played):
        played["deck"][-8:] = reversed(played["deck"][-8:])

    path = rewritten(tmp_path, reverse_the_last_of_it)
    assert hint(path, "--bot", "hard") == hint(OPENING, "--bot", "hard")


def test_a_finished_round_or_a_bad_file_exits_1(hint, tmp_path):
    status, out, err = hint(GAMES / "classic-round.json")
    assert (status, out) == (1, "")
    assert "classic-round.json: round 1 is over" in err
    status, out, _ = hint(tmp_path / "missing", "--json")
    assert status == 1
    assert "missing" in json.loads(out)["error"]


def test_an_unknown_bot_is_a_bad_call(hint):
    status, _, err = hint(OPENING, "--bot", "genius")
    assert status == 2
    assert "expert" in err


def test_by_default_it_is_the_coachs_move_whatever_the_seed(hint):
    found = [json.loads(hint(OPENING, "--seed", seed, "--json")[1]) for seed in range(3)]
    played = load_match(OPENING).round
    assert found[0] == found[1] == found[2]
    assert found[0]["action"] == format_action(analysis_of(played.view(played.state.turn)).best)
    assert found[0]["action"] in found[0]["chances"]


def test_json_gives_the_idea_and_a_line_that_begins_with_the_action(hint):
    found = json.loads(hint(OPENING, "--json")[1])
    assert found["idea"] in [idea.value for idea in Idea]
    assert found["line"][0] == found["action"]
    assert {parse_action(action).seat for action in found["line"]} > {
        parse_action(found["action"]).seat
    }
