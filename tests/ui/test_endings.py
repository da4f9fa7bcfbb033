"""Going out, the crowning, the result, and a stop's feats from the deal to the stamp."""

from functools import cache
from pathlib import Path

import pygame
import pytest

from shithead.engine import Concede
from shithead.match import TrailMode, all_moments, deeds_of
from shithead.storage import load_match
from shithead.ui.art import crown_shapes
from shithead.ui.table.display import Area
from shithead.ui.toolkit.widgets import Kind
from tests.support.game import finished, match_where
from tests.support.modes import SAM, go_at, quickly
from tests.support.sights import drawn, listen
from tests.support.tables import CLASSIC


def replay_action(game, mode, index):
    """Sit down just before that action of the finished round, and then make it."""
    played = mode.match.round
    action = played.actions[index]
    played.seek(index)
    mode.changed()
    game.app.open_table(mode)
    game.rest()
    game.live.commit(action)


def test_going_out_is_a_moment_of_its_own_that_a_touch_ends(game):
    match = game.sit(
        match_where(CLASSIC, 4, lambda view: view.own.card_count == 1 and not view.pile)
    )
    game.live.attempt(game.live.view.legal_actions()[0])
    game.wait_until(lambda: game.live.display.cues.escaping)
    placing = ("1st", "2nd", "3rd")[match.round.state.out.index(0)]
    assert {"You’re out!", f"Safe in {placing} place"} <= set(game.texts())
    game.press((5, 400))
    assert "You’re out!" not in game.texts()


@pytest.mark.parametrize("count", [2, 4, 8])
def test_whoever_loses_wears_the_crown_in_full_view_of_the_result(game, count):
    for loser in range(count):
        match = match_where(CLASSIC, count, lambda view: True)
        match.act(Concede(loser))
        game.sit(match)
        game.wait(1)
        table, canvas = game.live.display.table, game.app.canvas
        worn = [
            rect
            for body, box, rect, *_ in drawn(game, canvas, "vector")
            if box == (120, 120) and crown_shapes() in body
        ]
        head = pygame.FRect(0, 0, 70, 70).move_to(center=table.chair_of(loser).head)
        assert [crown.colliderect(head) for crown in worn] == [True]
        covering = [box.rect for box in game.screen.lay_out() if box.rect.y > table.bar.bottom]
        covering += [widget.rect for widget in game.widgets()]
        figure = head.union(worn[0].scale_by(0.7))
        assert figure.collidelist(covering) < 0
        assert canvas.rect.contains(figure)
        chin = table.chair_of(loser).at((50, 82))
        hand = game.live.display.cards.of_seat(loser, Area.HAND)
        assert hand and all(
            card.spot.pose.y - 0.7 * card.spot.pose.width > chin[1] for card in hand
        )


@pytest.mark.parametrize(
    ("through", "main"), [(None, "Next round"), (True, "To the map"), (False, "Another go")]
)
def test_the_result_has_one_obvious_step_and_at_most_two_others(game, through, main):
    game.sit(finished()) if through is None else game.app.open_table(go_at("office", through))
    game.wait_until(lambda: game.showing == "Result")
    widgets = game.widgets()
    assert [each.label for each in widgets if each.kind is Kind.MAIN] == [main]
    assert (len(widgets), game.screen.controls.focused.label) == (3, main)


def test_the_keyboards_focus_shows_on_the_results_paper(game):
    game.sit(finished())
    game.key(pygame.K_TAB)
    game.screen.controls.focus = next(w.name for w in game.widgets() if w.kind is Kind.MAIN)
    game.app.canvas.invalidate()
    game.app.frame(0)
    button, scale = game.screen.controls.focused.rect, game.app.canvas.scale
    ring = [(button.centerx * scale, (button.top - gap) * scale) for gap in range(2, 8)]
    assert min(game.app.window.surface.get_at(point).g for point in ring) < 100


def test_the_result_tells_of_the_biggest_pick_up(game):
    match = game.sit(finished(count=4))
    moments = all_moments(match.round, match.round.cursor)
    biggest = max(each.size for each in moments if each.kind == "pick_up")
    assert any(f"picked up {biggest} cards" in text for text in game.texts())


@cache
def office_seed(outcome):
    """The first deal at the office in which a rival picks up 12 cards, with this outcome."""
    for seed in range(300):
        played = quickly(TrailMode.at("office", SAM, seed).match).round
        moments = all_moments(played, played.cursor)
        if any(each.kind == "pick_up" and each.seat and each.size >= 12 for each in moments):
            fed = deeds_of(played, 0, played.cursor).get("biggest_fed", 0) >= 12
            escaped = played.state.shithead != 0
            if outcome == ("earned" if escaped else "lost") if fed else outcome == "another's":
                return seed
    raise LookupError(outcome)


def office_round(outcome):
    mode = TrailMode.at("office", SAM, office_seed(outcome))
    quickly(mode.match)
    mode.changed()
    return mode


@pytest.mark.parametrize(
    ("outcome", "helped", "words"),
    [
        ("earned", False, "Done. The stamp is yours."),
        ("earned", True, "Done, but it does not count after an undo"),
        ("lost", False, "Done, but it counts only if you escape"),
        ("another's", False, "cards, but the card on top was not yours."),
    ],
)
def test_the_result_says_why_a_big_pick_up_did_or_did_not_earn_the_stamp(
    game, outcome, helped, words
):
    mode = office_round(outcome)
    if helped:
        mode.match.round.before_help = ()
    game.app.open_table(mode)
    game.wait_until(lambda: game.showing == "Result")
    texts = game.texts()
    assert words in texts[len(texts) - texts[::-1].index("Delegate")]
    game.app.navigator.go_home()
    stamped = "delegate" in game.app.library.progress().passport.stamps["office"]
    assert stamped == (outcome == "earned" and not helped)


def earn_a_feat(game):
    """Make the move that earns "Delegate", and return the best pick-up that was caused before."""
    mode = office_round("earned")
    played = mode.match.round
    fed = [deeds_of(played, 0, end).get("biggest_fed", 0) for end in range(played.cursor + 1)]
    index = next(end for end, cards in enumerate(fed) if cards >= 12) - 1
    replay_action(game, mode, index)
    return fed[index]


def test_a_feat_shows_its_progress_and_is_cheered_once_when_it_is_done(game):
    heard = listen(game)
    best_before = earn_a_feat(game)
    assert f"{best_before}/12" in game.texts()
    game.wait_until(lambda: "Delegate: done!" in game.texts())
    assert "Done! Now escape, and the stamp is yours." in game.texts()
    for _ in range(6):
        game.wait()
    assert heard.count("out") == 1


def test_the_feats_follow_a_change_of_language_and_are_not_cheered_again(game):
    earn_a_feat(game)
    game.wait_until(lambda: "Delegate: done!" in game.texts())
    heard = listen(game)
    game.click("menu")
    game.app.settings.language = "de"
    game.wait()
    game.click("resume")
    assert "Delegiert" in game.texts()
    for _ in range(6):
        game.wait()
    assert "out" not in heard


def test_surviving_a_stalemate_of_two_is_not_coming_first(game):
    match = game.sit(load_match(Path(__file__).parents[1] / "games" / "backpacker-stalemate.json"))
    game.wait_until(lambda: game.showing == "Result")
    assert (len(match.players), match.round.state.out) == (2, ())
    assert {"1st", "2nd"} & set(game.texts()) == {"2nd"}
