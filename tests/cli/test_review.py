import json

import pytest

from shithead.cli import main
from shithead.engine import PRESETS, Concede, format_action
from shithead.engine._random import Dice
from shithead.match import Match, Player, idea_name
from shithead.match._review import review
from shithead.storage import save_match
from tests.ai.playing import any_action
from tests.support.bots import play_bots


@pytest.fixture(scope="module")
def match():
    """Ann concedes round 1, plays round 2 carelessly, and has been dealt round 3."""
    match = Match.new([Player("Bot", "normal"), Player("Ann")], PRESETS["classic"], seed=1)
    match.act(Concede(1))
    match.next_round(seed=2)
    dice = Dice(1)
    while not match.round.over and match.round.cursor < 40:
        match.act(any_action(match.round.view(1), dice))
        play_bots(match)
    match.act(Concede(1))
    match.next_round(seed=3)
    return match


@pytest.fixture
def command(match, capsys, tmp_path):
    save_match(match, tmp_path / "match")

    def run(*words, file="match"):
        return main(["review", str(tmp_path / file), *map(str, words)]), *capsys.readouterr()

    return run


def test_json_reviews_the_persons_last_finished_round(command, match):
    status, out, err = command("--json")
    found, expected = json.loads(out), review(match.rounds[1], 1)
    assert (status, err, found["round"], found["seat"]) == (0, "", 2, 1)
    assert dict(found["chances"]) == pytest.approx(dict(expected.chances), abs=0.001)
    assert found["accuracy"] == pytest.approx(expected.accuracy, abs=0.001)
    assert found["luck"][1] == pytest.approx(expected.luck[1]._asdict(), abs=0.001)
    worst = expected.mistakes[0]
    assert found["decisions"][0].pop("reason").endswith(".")
    assert found["decisions"][0].pop("line")[0] == format_action(worst.better)
    assert [move["cursor"] for move in found["moves"]] == [move.cursor for move in expected.moves]
    assert found["decisions"][0] == {
        "cursor": worst.cursor,
        "played": format_action(worst.worse),
        "better": format_action(worst.better),
        "cost": round(worst.gap, 3),
        "grade": worst.grade.value,
        "idea": worst.idea.value,
    }


def test_in_words_actions_are_numbered_as_replay_numbers_them(command, match):
    out = command()[1]
    assert out.startswith("Round 2, as Ann saw it.")
    first, second = out.split("Costliest decisions:\n")[1].splitlines()[:2]
    number, action = first.split(":")[0].split(". ")
    assert format_action(match.rounds[1].actions[int(number) - 1]) == action
    assert second.strip().startswith("Better: 1 ")


def test_in_words_it_opens_with_the_summary_and_names_each_idea(command, match):
    out, expected = command()[1], review(match.rounds[1], 1)
    summary = out.splitlines()[1]
    assert summary.startswith("A loss, ") and "The idea to work on is" in summary
    costliest = out.split("Costliest decisions:\n")[1].splitlines()[0]
    assert costliest.endswith(f" points. {idea_name(expected.mistakes[0].idea)}.")


def test_the_summary_of_an_unfinished_round_says_nothing_of_luck(command):
    assert command("--round", 3)[1].splitlines()[1] == "The moves gave hardly anything away."


def test_any_round_and_seat_can_be_chosen(command):
    found = json.loads(command("--round", 1, "--seat", 0, "--json")[1])
    assert list(found.values())[:6] == [1, 0, [[1, 0.0]], [], [], None]
    assert "No decision was clearly costly." in command("--round", 3)[1]


@pytest.mark.parametrize("words", [("--round", 4), ("--round", 0), ("--seat", 2), ("--seat", -1)])
def test_a_round_or_seat_that_is_not_there_is_a_bad_call(command, words):
    status, out, err = command(*words)
    assert (status, out) == (2, "")
    assert words[0] in err


def test_a_bad_file_exits_1(command):
    status, out, err = command(file="missing")
    assert (status, out) == (1, "")
    assert "missing" in err


def test_a_conceded_round_is_not_called_clean(command):
    _, out, _ = command("--round", 1)
    assert ("Conceding gave up a chance of" in out, "No decision" in out) == (True, False)
