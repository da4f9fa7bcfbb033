"""Every command on matches with snaps, thrown-on cards, calls, aims and named jokers."""

import json
from functools import partialmethod
from pathlib import Path

import pytest

from shithead import engine as e
from shithead.ai import LEVELS
from shithead.cli import main
from shithead.match import Match
from shithead.storage import load_match

TESTS = Path(__file__).parents[1]
MATCHES = TESTS / "saves" / "0.2.0" / "matches"
CALLS_AND_NAMES = TESTS / "rule_sets" / "40-queen-over-king.toml"
DECLARING = {
    "naming": (e.Name, "say what the joker is"),
    "calling": (e.Call, "call higher or lower"),
    "aiming": (e.Aim, "choose who plays next"),
}


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main(list(map(str, words))) == 0
        return capsys.readouterr().out

    return run


def path_of(name):
    return MATCHES / f"{name}.shithead"


@pytest.mark.parametrize("name", DECLARING)
def test_in_the_middle_of_a_declaration_it_is_the_turn_of_whoever_must_make_it(run, name):
    match = load_match(path_of(name))
    seat = match.round.actions[-1].seat
    assert json.loads(run("replay", "--json", path_of(name)))["turn"] == seat
    assert run("replay", path_of(name)).endswith(
        f"{match.names[seat]} is to {DECLARING[name][1]}.\n"
    )


def test_a_joker_joins_the_pile_once_named_and_is_listed_as_itself(run, tmp_path):
    before = json.loads(run("replay", "--json", path_of("naming")))
    file = json.loads(path_of("naming").read_bytes())
    played = file["rounds"][0]
    del played["digest"]
    played["actions"].append(f"{before['turn']} name A")
    (tmp_path / "named").write_text(json.dumps(file))
    assert json.loads(run("replay", "--json", tmp_path / "named"))["pile"] == [
        *before["pile"],
        "JK",
    ]


def test_vanished_cards_are_counted_as_burned(run):
    played = load_match(path_of("hostel")).round
    events = [event for cursor in range(played.cursor) for event in played.events_of(cursor)]
    vanished = sum(len(event.cards) for event in events if isinstance(event, e.Vanished))
    burned = sum(event.count for event in events if isinstance(event, e.Burned))
    assert vanished
    assert json.loads(run("replay", "--json", path_of("hostel")))["burned"] == burned + vanished


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hostel", {"snap": "snap", "add": "throw", "aim": "aim"}),
        ("calls-and-names", {"call": "call", "name": "the joker is"}),
    ],
)
def test_replay_tells_each_new_action_on_its_own_line(run, name, words):
    lines = [
        line for line in run("replay", path_of(name)).splitlines() if line[:4].strip().isdigit()
    ]
    verbs = [e.format_action(each).split()[1] for each in load_match(path_of(name)).round.actions]
    assert set(words) <= set(verbs)
    assert all(words.get(verb, "") in line for verb, line in zip(verbs, lines, strict=True))


@pytest.mark.parametrize("level", LEVELS[:-1])
@pytest.mark.parametrize("name", [*DECLARING, "race"])
def test_a_hint_is_a_legal_move_for_the_seat_to_move(run, name, level):
    match = load_match(path_of(name))
    action = e.parse_action(
        json.loads(run("hint", path_of(name), "--bot", level, "--json"))["action"]
    )
    assert action.seat == match.round.state.turn
    assert name == "race" or isinstance(action, DECLARING[name][0])
    assert match.act(action)


@pytest.mark.parametrize("name", ["hostel", "calls-and-names", "naming"])
@pytest.mark.slow
def test_a_review_weighs_each_of_the_seats_moves_and_offers_only_legal_ones(run, name):
    played = load_match(path_of(name)).round
    found = json.loads(run("review", path_of(name), "--seat", 0, "--json"))
    assert {cursor for cursor, _ in found["chances"]} >= {
        cursor
        for cursor, action in enumerate(played.actions)
        if action.seat == 0 and isinstance(action, e.Play | e.Snap | e.Add | e.Name)
    }
    told = run("review", path_of(name), "--seat", 0)
    for each in (each for each in found["decisions"] if each["better"]):
        assert played.view(0, each["cursor"]).why_not(e.parse_action(each["better"])) is None
        assert f"Better: {each['better']}. " in told


def simulated(run, folder, rules, bots, rounds):
    call = "--rules", rules, "--bots", bots, "--rounds", rounds, "--jobs", 1, "--save", folder
    figures = json.loads(run("simulate", "--json", *call))
    played = [load_match(path).round for path in sorted(folder.iterdir())]
    assert sum(figures["losses"]) == len(played) == rounds and all(each.over for each in played)
    return played


@pytest.mark.parametrize(
    ("rules", "kinds"), [("hostel", {e.Add, e.Snap, e.Aim}), (CALLS_AND_NAMES, {e.Call, e.Name})]
)
def test_simulated_bots_make_the_new_moves_and_lowest_never_interjects(run, tmp_path, rules, kinds):
    played = simulated(run, tmp_path / "normal", rules, "normal,normal,easy", 6)
    assert kinds <= {type(action) for each in played for action in each.actions}
    played = simulated(run, tmp_path / "lowest", rules, "lowest,lowest,lowest", 3)
    assert not {e.Add, e.Snap} & {type(action) for each in played for action in each.actions}


def test_simulate_asks_the_adder_and_then_the_snappers_in_playing_order(run, tmp_path, monkeypatch):
    def offers(view, kind):
        return [move for move in view.choices().optional() if isinstance(move, kind)]

    def eager(level, view, seed, kind):
        return next(iter(offers(view, kind)), None)

    monkeypatch.setattr(Match, "interjections", partialmethod(Match.interjections, ask=eager))
    rules = tmp_path / "loud.toml"
    rules.write_text(
        'based_on = "lunch-break"\nsnap = any-match\nadd_drawn = yes\ntwo_decks_from = 2'
    )
    contests = set()
    for played in simulated(run, tmp_path / "saved", rules, "easy,easy,easy,normal", 8):
        for cursor, action in enumerate(played.actions):
            state = played.state_at(cursor)
            order = [((state.turn or 0) + step * state.direction) % 4 for step in range(4)]
            views = [played.view(seat, cursor) for seat in order]
            due = [
                move for kind in (e.Add, e.Snap) for view in views for move in offers(view, kind)
            ]
            if due:
                assert action == due[0]
            if len({move.seat for move in due}) > 1:
                contests.add((type(action), state.direction))
    assert contests == {(kind, direction) for kind in (e.Add, e.Snap) for direction in (1, -1)}
