"""The grid, the result, the review and the statistics say what is so."""

import pytest

from shithead.engine import Concede
from shithead.match import Match
from shithead.text import words
from shithead.ui.art import crown_shapes
from shithead.ui.screens.rules.rules import RulesScreen
from tests.support.game import finished, players
from tests.support.sights import drawn, icons, labels
from tests.support.tables import CLASSIC, LUNCH_BREAK, fitting


def conceded_by(*losers, count=3, **options):
    match = Match.new(players(count), CLASSIC, seed=1, **options)
    for number, seat in enumerate(losers):
        if number:
            match.next_round(number)
        match.act(Concede(seat))
    return match


def under(seen, text):
    """The lines below this one and centred on it, from the top."""
    top = [at for what, at in seen if what == text][-1]
    column = [sight for sight in seen if abs(sight.at.x - top.x) < 30 and sight.at.y > top.y]
    return [sight.what for sight in sorted(column, key=lambda sight: sight.at.y)]


def above(seen, text):
    upside_down = [sight._replace(at=sight.at.reflect((0, 1))) for sight in seen]
    return under(upside_down, text)


@pytest.mark.parametrize("rules", [CLASSIC, LUNCH_BREAK], ids=lambda rules: rules.name)
def test_the_ticks_in_a_cards_row_are_what_the_referee_accepts_on_it(game, rules):
    game.go(RulesScreen, rules=rules)
    seen, ticks = labels(game), [at for what, at in icons(game) if what == "yes"]
    places = {r.code: [at for what, at in seen if what == words(r, "index")] for r in rules.ranks}
    columns = {code: min(found, key=lambda at: at.y).x for code, found in places.items()}
    for top in places.keys() - {"T"}:
        row = min(places[top], key=lambda at: at.x).y
        ticked = [code for code, x in columns.items() if any(at == (x, row) for at in ticks)]
        assert "".join(ticked) == fitting(rules, top), top


def test_the_result_names_the_loser_and_the_best_and_counts_everyones_crowns(game):
    game.sit(conceded_by(2, 0, 2, 2, planned_rounds=4))
    game.wait_until(lambda: game.showing == "Result")
    assert {
        "Fewest crowns first, then whoever went out sooner. The last round: Otto is the shithead!",
        "Mira did best in the match!",
    } <= set(game.texts())
    rows = {name: at.y for name, at in labels(game) if name in ("Mira", "Sam", "Otto")}
    crowns = [
        rect.centery
        for body, _, rect, *_ in drawn(game, game.app.canvas, "vector")
        if body == crown_shapes()
    ]
    assert sorted(rows, key=rows.get) == ["Mira", "Sam", "Otto"]
    assert [crowns.count(rows[name]) for name in ("Mira", "Sam", "Otto")] == [0, 1, 3]


def test_the_result_tells_you_your_own_place(game):
    matches = (finished(CLASSIC, 4, seed=seed) for seed in range(100))
    game.sit(next(match for match in matches if match.round.state.out[1] == 0))
    game.wait_until(lambda: game.showing == "Result")
    assert "You escaped in 2nd place!" in game.texts()


def test_each_figure_in_the_statistics_stands_by_its_own_label(game):
    game.app.autosave.save(conceded_by(1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 1, 1, count=2))
    game.click("statistics")
    game.wait_until(lambda: game.screen.figures)
    seen = labels(game)
    assert under(seen, "Rounds played")[0] == "9 without the crown"
    assert (above(seen, "Escapes in a row")[0], above(seen, "Losses in a row")[0]) == ("5", "0")
    assert (under(seen, "Lost")[0], under(seen, "Chance")[0]) == ("25%", "50%")
