"""Repainting, caches, text and colour."""

import random
import weakref
from dataclasses import replace
from itertools import pairwise, product

import pygame
import pytest

from shithead.engine import PRESETS, PickUp, Rank, Suit, parse_card
from shithead.text import languages
from shithead.text._language import entries
from shithead.ui.art import FELTS
from shithead.ui.art.badges import _COLOURS, badge, badges_of
from shithead.ui.art.card_faces import DIMMING, Face, draw_side, picture_size, suit_colour
from shithead.ui.art.card_pictures import CardPictures
from shithead.ui.art.people import SEAT_COLOURS, crown_shapes
from shithead.ui.screens.shared import tutorial
from shithead.ui.table.display.geometry import Geometry
from shithead.ui.table.display.prompt import Tone
from shithead.ui.table.display.spots import STOCK, Pose, Shown, Spot, lay_out
from shithead.ui.table.display.sprite import Sprite
from shithead.ui.toolkit import theme
from shithead.ui.toolkit.cache import SurfaceCache
from shithead.ui.toolkit.fonts import font_for
from shithead.ui.toolkit.repaint import Stroke, repaint
from shithead.ui.toolkit.svg import shapes
from shithead.ui.toolkit.typeset import fit_line, fit_lines, text_width
from shithead.ui.toolkit.widgets import Kind
from tests.support.game import tall_pile
from tests.support.screens import sharpen

FONT = theme.BODY.font


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all():
    dice, target = random.Random(1), pygame.Surface((60, 60))
    ground = Stroke(pygame.Surface((60, 60)), 0, 0, (0, 0, 60, 60))
    stock = [Stroke((128, 128, 128), 0, 0, (0, 0, 60, 60))]
    for _ in range(8):
        picture = pygame.Surface((20, 20), pygame.SRCALPHA)
        picture.fill([dice.randrange(256) for _ in range(4)])
        x, y = dice.randrange(40), dice.randrange(40)
        stock.append(Stroke(picture, x, y, (x, y, 20, 20), dice.choice([255, 100])))
    before = None
    for _ in range(500):
        strokes = [ground, *dice.choices(stock, k=dice.randrange(6))]
        repaint(target, strokes, before)
        repaint(whole := pygame.Surface((60, 60)), strokes, None)
        assert pixels(target) == pixels(whole)
        before = strokes


def test_a_table_at_rest_draws_nothing(game):
    game.sit(tall_pile(4, 30))
    game.live.attempt(PickUp(0))
    game.await_turn()
    sharpen(game)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(5)
    game.wait(5)
    game.wait(5)
    assert not game.app.frame(0.03)


def test_reduced_motion_puts_cards_straight_in_place(game):
    game.app.settings.reduced_motion = True
    game.sit(tall_pile(4, 30))
    game.live.attempt(PickUp(0))
    game.app.frame(0.001)
    assert all(sprite.pose == sprite.spot.pose for sprite in game.live.display.cards.sprites)


def test_a_cache_forgets_the_least_recently_used_when_full():
    cache = SurfaceCache(limit=300)
    for key in "abcad":
        cache.get(key, lambda: pygame.Surface((10, 10)))
    assert [key for key in "abcd" if cache.find(key)] == ["a", "c", "d"]
    assert cache.pixels == 300


def test_a_cache_keeps_all_that_one_frame_needs_and_shrinks_again_afterwards():
    cache = SurfaceCache(limit=200)
    for keys, kept in (("abcd", "abcd"), ("ae", "ae")):
        cache.spare_from_now()
        for key in keys:
            cache.get(key, lambda: pygame.Surface((10, 10)))
        assert "".join(key for key in "abcde" if cache.find(key)) == kept


def test_a_cache_counts_a_replaced_picture_no_longer():
    cache = SurfaceCache(limit=300)
    cache.put("a", pygame.Surface((10, 10)))
    new = cache.put("a", pygame.Surface((5, 5)))
    assert (cache.find("a"), cache.pixels) == (new, 25)


def picture_at(pictures, scale, *, busy):
    pictures.set_size(scale, (scale, scale))
    pictures.begin_frame()
    if busy:
        pictures.hold_back()
    pictures.begin_frame()
    return pictures.picture(Face(parse_card("KH")), 100)


def test_after_a_small_resize_a_card_keeps_its_picture_until_there_is_time_for_a_new_one(game):
    pictures = CardPictures()
    before = picture_at(pictures, 1, busy=False)
    assert picture_at(pictures, 1.05, busy=True) is before
    assert pictures.owing == 1
    after = picture_at(pictures, 1.05, busy=False)
    assert pictures.owing == 0
    assert pixels(after) == pixels(draw_side(Face(parse_card("KH")), 105))


def test_after_a_large_resize_the_old_picture_is_stretched_once(game):
    pictures = CardPictures()
    before = picture_at(pictures, 1, busy=False)
    stretched = picture_at(pictures, 2, busy=True)
    assert pixels(stretched) == pixels(pygame.transform.scale(before, picture_size(200)))
    assert picture_at(pictures, 2, busy=True) is stretched


def test_text_shrinks_before_it_is_cut(game):
    room = text_width("A long name", FONT, 17)
    assert fit_line("A long name", FONT, 20, 14, room) == ("A long name", 17)
    text, size = fit_line("A very much longer name", FONT, 20, 14, room)
    assert (text[-1], size) == ("…", 14)
    assert text_width(text, FONT, size) <= room


def test_a_word_longer_than_the_line_is_broken_and_nothing_is_lost(game):
    lines, _, whole = fit_lines("see /" + "folder/" * 20, FONT, 18, 18, 200, 1000)
    assert whole
    assert "".join(lines) == "see/" + "folder/" * 20
    assert all(text_width(line, FONT, 18) <= 200 for line in lines)


def test_no_character_is_drawn_as_an_empty_box(game):
    assert font_for("Zoë Ωмега", FONT, 18)[1] == "Zoë Ωмега"
    assert font_for("a\U0001f600\ufe0fb", FONT, 18)[1] == "a•b"
    letters = {char for name in languages() for entry in entries(name) for char in entry.msgstr}
    for line, style in product(letters - {"\n"}, (theme.HEADING, theme.BODY, theme.TINY)):
        assert ("•" in font_for(line, style.font, 18)[1]) is (line == "•")


def over(colour, ground):
    alpha = colour[3] / 255 if len(colour) == 4 else 1
    return [c * alpha + g * (1 - alpha) for c, g in zip(colour[:3], ground, strict=True)]


def contrast(one, other):
    """The WCAG ratio."""

    def luminance(colour):
        linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def text_on_grounds():
    felts = [[c + 5 for c in lit] for lit, _ in FELTS.values()]
    sheets = [theme.SHEET, over(theme.WASH_LIT, theme.SHEET)]
    yield from product((theme.TEXT, theme.SOFT, theme.GOLD_LIT), felts)
    yield from product((theme.TEXT, theme.SOFT, theme.GOLD, theme.SALMON, theme.MINT), sheets)
    yield from product([theme.TEXT], _COLOURS.values())
    yield from product([theme.INK], SEAT_COLOURS)
    yield from (tone.value[::-1] for tone in Tone)
    for kind in Kind:
        *fills, ink = kind.value
        for fill, ground in product(
            fills, [(255, 255, 255)] if kind is Kind.ON_FELT else [theme.SHEET]
        ):
            yield ink, over(fill, ground)
    for suit, four_colours, shade in product(Suit, (False, True), ((255, 255, 255), DIMMING)):
        pair = suit_colour(suit, four_colours), theme.PAPER
        yield [[c * s / 255 for c, s in zip(colour, shade, strict=True)] for colour in pair]


def test_all_text_has_a_contrast_of_at_least_four_and_a_half():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    weak = [
        (ink, on, contrast(ink, on)) for ink, on in text_on_grounds() if contrast(ink, on) < 4.5
    ]
    assert weak == []


def test_a_table_that_has_been_left_is_freed(game):
    game.sit(tall_pile(4, 5))
    stage = weakref.ref(game.live.display)
    game.app.navigator.go_home()
    game.wait_until(lambda: not game.app.frame(1))
    assert stage() is None


def test_a_frame_that_takes_no_time_does_not_strand_a_card_before_its_flip():
    face_down = Spot(STOCK, None, Pose(0, 0, 100))
    sprite = Sprite(face_down._replace(card=parse_card("9H")))
    sprite.spot = face_down
    sprite.update(0)
    sprite.update(1)
    assert sprite.face is None


def test_the_keyboards_cursor_shows_only_once_its_card_has_been_dealt(game, monkeypatch):
    in_flight = []
    monkeypatch.setattr(Sprite, "_draw_outline", lambda card, _: in_flight.append(card.travelling))
    game.key(pygame.K_TAB)
    game.go(tutorial)
    game.await_turn()
    game.wait(0.5)
    assert set(in_flight) == {False}


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_exactly_the_ranks_that_cannot_finish_say_so(rules):
    marked = {rank for rank in rules.ranks if badge("finish") in badges_of(rules, rank)}
    assert marked == rules.forbidden_finish


@pytest.mark.parametrize(
    ("rank", "shown"), [(Rank.THREE, ["follows", "transparent"]), (Rank.SEVEN, ["follows"])]
)
def test_a_row_takes_the_place_of_a_cards_badge_unless_the_card_is_invisible(rank, shown):
    rules = replace(PRESETS["pub"], follows={rank: {Rank.TWO, Rank.FOUR}})
    assert badges_of(rules, rank) == tuple(map(badge, shown))


def test_the_crown_is_polite_in_family_mode(game):
    rude = crown_shapes()
    game.app.settings.family_mode = True
    game.wait(0)
    assert crown_shapes() == shapes("faces/crown-polite") != rude


@pytest.mark.parametrize("size", range(2, 53))
def test_in_any_hand_a_card_can_be_read_or_is_a_mere_edge_beside_its_like(size):
    table, pack = Geometry((1280, 800), 2, 0, 3), PRESETS["classic"].pack(2)
    hand = tuple(sorted(random.Random(size).sample(pack, size)))
    view = tall_pile(2, 0).round.view(0)
    view = view._replace(seats=(view.own._replace(known=hand), view.seats[1]))
    spots = lay_out(Shown(view, 0), table, show_known=False)[-size:]
    assert all(table.hand.left + 58 <= spot.pose.x <= table.hand.right - 58 for spot in spots)
    for left, right in pairwise(spots):
        step = right.pose.x - left.pose.x
        assert step > 28.9 or (step < 5.1 and left.card.rank is right.card.rank)
