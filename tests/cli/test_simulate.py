import json
import statistics
import subprocess
import sys

import pytest

from shithead.cli import main
from shithead.engine import Ending
from shithead.storage import load_match
from tests.support.tables import BACKPACKER, PUB, giving


@pytest.fixture
def simulate(capsys):
    def simulate(*words, bots="easy,lowest", rounds=6, seed=1):
        call = ["--bots", bots, "--rounds", rounds, "--seed", seed, "--jobs", 1, *words]
        assert main(["simulate", "--json", *map(str, call)]) == 0
        return json.loads(capsys.readouterr().out)

    return simulate


def without_times(figures):
    return {key: value for key, value in figures.items() if key != "think_ms_p95"}


def saved(folder):
    return [load_match(path) for path in sorted(folder.glob("*.shithead"))]


def test_the_figures_are_those_of_the_rounds_it_saves(simulate, tmp_path):
    folder = tmp_path / "not" / "there"
    figures = simulate("--save", folder, bots="lowest,lowest,easy", rounds=21)
    matches = saved(folder)
    assert figures["rounds"] == len(matches) == len(list(folder.iterdir())) == 21
    assert all(m.round.over and len(m.rounds) == 1 and m.rules == BACKPACKER for m in matches)
    assert not any(match.round.deal.later for match in matches)

    losers = [match.names[match.round.state.shithead] for match in matches]
    assert figures["losses"] == [losers.count(bot) for bot in ("Lowest 1", "Lowest 2", "Easy 3")]
    lengths = sorted(match.round.cursor for match in matches)
    assert figures["actions"] == {"median": statistics.median(lengths), "p95": lengths[19]}
    assert len(figures["think_ms_p95"]) == 3


def test_stalemates_are_counted(simulate, tmp_path):
    rules = tmp_path / "hopeless.toml"
    rules.write_text(f'based_on = "backpacker"\nforbidden_finish = {list("23456789TJQK")}')
    figures = simulate("--rules", rules, "--save", tmp_path, bots="lowest,lowest", rounds=12)
    endings = [match.round.state.ending for match in saved(tmp_path)]
    assert 0 < figures["stalemates"] == endings.count(Ending.STALEMATE) < 12


def test_each_deal_is_used_for_every_rotation_of_the_seats(simulate, tmp_path):
    simulate("--save", tmp_path, bots="lowest,easy,normal", rounds=4)
    matches = saved(tmp_path)
    deals = [match.round.deal for match in matches]
    assert deals[0] == deals[1] == deals[2] != deals[3]
    assert [match.players[0].bot for match in matches] == ["lowest", "easy", "normal", "lowest"]


def test_the_result_depends_on_the_seed_alone_and_not_on_the_jobs(simulate):
    call = "simulate --bots easy,lowest --rounds 6 --seed 1 --jobs 2 --json"
    ran = subprocess.run([sys.executable, "-m", "shithead", *call.split()], capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert without_times(json.loads(ran.stdout)) == without_times(simulate())
    assert without_times(simulate(seed=2)) != without_times(simulate())


def test_house_rules_are_played_and_travel_with_the_saved_rounds(simulate, tmp_path):
    rules = tmp_path / "ours.toml"
    rules.write_text('based_on = "pub"\nhand_size = 5')
    simulate("--rules", rules, "--save", tmp_path, rounds=1)
    (match,) = saved(tmp_path)
    assert (match.rules, match.rules.name) == (giving(PUB, hand_size=5), "ours")


def test_without_json_it_prints_a_row_for_each_bot(capsys, simulate):
    losses = simulate("--rules", "pub")["losses"]
    call = "simulate --rules Pub --bots EASY,lowest --rounds 6 --seed 1 --jobs 1"
    assert main(call.split()) == 0
    title, _, easy, lowest, *_ = capsys.readouterr().out.splitlines()
    assert title == "Pub, 6 rounds, seed 1"
    assert [easy.split()[:2], lowest.split()[:2]] == [
        ["easy", str(losses[0])],
        ["lowest", str(losses[1])],
    ]


@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ("", 2, "--bots"),
        ("--bots easy", 2, "2 to 8 players, not 1"),
        ("--bots " + ",".join(["easy"] * 9), 2, "2 to 8 players, not 9"),
        ("--bots easy,genius", 2, "no bot called 'genius'"),
        ("--bots easy,easy --rounds 0", 2, "--rounds"),
        ("--bots easy,easy --rounds " + "9" * 30, 2, "the limit is 10,000,000"),
        ("--bots easy,easy --jobs -1", 2, "--jobs"),
        ("--bots easy,easy --seed soon", 2, "--seed"),
        ("--bots easy,easy --rules clasic", 2, "did you mean classic?"),
        ("--bots easy,easy,easy,easy,easy --rules big.toml", 2, "5 players need 55 cards"),
        ("--bots easy,easy --rules missing.toml", 1, "missing.toml: it cannot be read"),
        ("--bots easy,easy --rules bad.toml", 1, "bad.toml: these rules cannot be played"),
        ("--bots easy,easy --jobs 1 --save bad.toml", 1, "bad.toml"),
    ],
)
def test_a_mistake_gets_one_line_and_its_status(
    capsys, tmp_path, monkeypatch, call, status, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "big.toml").write_text('based_on = "classic"\nhand_size = 5')
    (tmp_path / "bad.toml").write_text('based_on = "classic"\njokers = 1')
    assert main(["simulate", *call.split()]) == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


def test_a_second_run_saves_beside_the_first(simulate, tmp_path):
    simulate("--save", tmp_path, rounds=2)
    first = {path: path.read_bytes() for path in tmp_path.iterdir()}
    simulate("--save", tmp_path, rounds=2, seed=2)
    assert len(saved(tmp_path)) == 4
    assert all(path.read_bytes() == data for path, data in first.items())


def test_a_game_repeated_by_equal_bots_narrows_the_interval_only_once(simulate):
    figures = simulate(bots="lowest,lowest", rounds=20)
    assert figures["losses"] == [10, 10]
    # Wilson's interval for 5 of 10. For 10 of 20 it would be 0.2993 to 0.7007.
    assert figures["loss_intervals"] == [[0.2366, 0.7634]] * 2
