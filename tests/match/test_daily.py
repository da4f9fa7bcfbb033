import json
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from unittest import mock

import pytest

from shithead.ai import choose
from shithead.cli import main
from shithead.engine import DealCode, Phase, format_action
from shithead.match import (
    Daily,
    MastersRun,
    Pace,
    Player,
    Session,
    best_streak,
    daily_deal,
    streak_at,
    today,
)
from shithead.match._match import placing_of
from shithead.storage._match_file.table import digest
from tests.support.game import quiet_coach
from tests.support.modes import DAY, SAM

SAVED = Path(__file__).parents[1] / "saves/0.2.0"
RELEASED = json.loads((SAVED / "daily.json").read_text())


@pytest.mark.parametrize("day", RELEASED)
def test_a_days_deal_and_opponents_never_change(day, capsys):
    assert main(["daily", "--date", day, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"date": day, **RELEASED[day]}
    assert (
        DealCode.parse(RELEASED[day]["code"]).deal()
        == Daily.of(date.fromisoformat(day), SAM).match.round.deal
    )


def test_the_regulars_set_up_as_they_always_have_so_the_same_cards_are_drawn():
    for day, steps in json.loads((SAVED / "daily-set-ups.json").read_text()).items():
        played = Daily.of(date.fromisoformat(day), SAM).match.round
        assert " / ".join(map(format_action, played.actions)) == steps


def test_the_command_takes_today_and_refuses_what_is_no_date(capsys):
    assert main(["daily"]) == 0
    assert capsys.readouterr().out.startswith(f"{today()}  {daily_deal(today()).code}\n")
    for text in ("2026-02-30", "20260301", "tomorrow"):
        assert main(["daily", "--date", text]) == 2
        assert f"'{text}' is not a date" in capsys.readouterr().err


def test_the_same_moves_get_the_same_replies():
    def ending(day):
        match = Daily.of(day, SAM).match
        match.players = (Player("", "lowest"), *match.players[1:])
        match.play_out()
        return digest(match.round.state)

    week = [DAY + timedelta(n) for n in range(7)]
    assert [ending(day) for day in week] == [ending(day) for day in week]


def test_masters_run_comes_in_short_steps_and_is_the_round_that_one_go_would_give(monkeypatch):
    monkeypatch.setattr("shithead.match._match.choose", lambda _, *asked: choose("easy", *asked))
    runs = [MastersRun(DAY)]
    while runs[-1].placing is None:
        runs.append(runs[-1].played_on())
    whole = Daily.of(DAY, SAM).match
    whole.players = (Player("", "master"), *whole.players[1:])
    whole.play_out(instead=lambda level: level)
    assert runs[-1] == (DAY, whole.round.actions, placing_of(whole.round.state, 0))
    assert max(len(b.actions) - len(a.actions) for a, b in pairwise(runs[1:])) == 8


def test_the_opponents_have_set_up_before_the_player_can_and_are_never_hurried():
    mode, thinker = Daily.of(DAY, SAM), mock.Mock()
    match = mode.match
    assert [seat.ready for seat in match.round.state.seats] == [False] + [True] * (
        len(match.players) - 1
    )
    while match.bot_to_move() is None:
        match.act(choose("lowest", match.round.view(0), 0))
    assert match.round.state.phase is Phase.PLAY
    Session(mode, thinker, quiet_coach(), mock.Mock()).bot_move(0, Pace(1, 1))
    assert thinker.ask.call_args.args[0].ceiling is None


@pytest.mark.parametrize(
    ("days_ago", "streak", "best"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([0, 1, 3, 4, 5], 2, 3),
        ([2, 3], 0, 2),
        ([-400, 0], 1, 1),
    ],
)
def test_a_streak_waits_for_today(days_ago, streak, best):
    played = {DAY - timedelta(n) for n in days_ago}
    assert (streak_at(DAY, played), best_streak(played)) == (streak, best)
