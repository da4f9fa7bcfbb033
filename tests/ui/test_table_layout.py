"""No card, count or label on the table lies over another group's, whatever the size."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, product

import pytest
from pygame import FRect, Vector2

from shithead.engine import Phase
from shithead.match import Match
from shithead.ui.table.display import SELECTED, furniture
from shithead.ui.table.display.geometry import Geometry, card_rect
from shithead.ui.table.display.spots import PILE, Area, Shown, lay_out
from shithead.ui.toolkit import Canvas
from tests.support.game import players
from tests.support.tables import CLASSIC

WINDOWS = [(960, 600), (1024, 768), (1920, 1080), (3440, 1440), (5120, 1440), (1080, 1920)]
TAB_HEIGHT = 20
"""How far the tab that takes a run of equal cards stands above them."""


def crowded_view(seats, slots, hand, phase):
    """Every heap is large, every slot is full, and every hand has this many cards."""
    pack = CLASSIC.pack(8)
    view = Match.new(players(seats), CLASSIC, seed=1).round.view(0)
    cards = pack[:: len(pack) // hand][:hand] if hand else ()
    full = view.own._replace(known=cards, up=((pack[0],),) * slots, down=(True,) * slots)
    backs = full._replace(known=(), unknown=hand)
    in_play = phase is Phase.PLAY
    return view._replace(
        rules=replace(CLASSIC, table_slots=slots),
        phase=phase,
        seats=(full, *((backs, full)[seat % 2] for seat in range(1, seats))),
        stock=40 if hand else 0,
        pile=pack[:37] + pack[:1] * 3 if in_play else (),
        burned=pack[:40] if in_play else (),
    )


def outline(pose):
    upright, middle = card_rect((0, 0), pose.width), Vector2(pose.x, pose.y)
    corners = (upright.topleft, upright.topright, upright.bottomleft, upright.bottomright)
    xs, ys = zip(*(Vector2(corner).rotate(pose.angle) + middle for corner in corners), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def groups_on(canvas, table, shown):
    """The area that each group takes, from the cards' own spots and the labels as drawn."""
    parts = defaultdict(list)
    for spot in lay_out(shown, table, show_known=True):
        area, seat, _ = spot.zone
        rect = outline(spot.pose)
        if seat is None:
            parts[area.name].append(rect)
        elif (area, seat) == (Area.HAND, 0):
            rise = 0 if table.replay else SELECTED + TAB_HEIGHT * (shown.view.phase is Phase.PLAY)
            parts["hand"] += [rect, rect.move(0, -rise)]
        elif area is Area.HAND:
            parts[f"seat {seat}"].append(rect)
        else:
            parts[f"table cards {seat}"].append(rect)
    labels = []
    canvas.box = lambda rect, *style: labels.append(rect)
    furniture.draw_heap_counts(canvas, shown, table)
    if shown.view.stock:
        parts["STOCK"].append(labels.pop(0))
    if shown.view.burned:
        parts["BURNED"].append(labels.pop(0))
    for seat, plate in table.plates.items():
        parts[f"seat {seat}"].append(plate)
    parts["seat 0"].append(table.head(0))
    groups = {name: rects[0].unionall(rects) for name, rects in parts.items()}
    groups |= {f"label {number}": rect for number, rect in enumerate(labels)}
    groups |= {"prompt": table.prompt, "note": table.note}
    if table.replay:
        return groups | {"moves": table.side, "controls": table.deck}
    first, second = table.buttons
    return groups | {"goals": table.goals, "react": table.react, "first": first, "second": second}


@pytest.mark.parametrize("window", WINDOWS, ids=str)
@pytest.mark.parametrize("replay", [False, True], ids=["in play", "in a replay"])
def test_no_group_overlaps_another(game, window, replay):
    canvas, faults = Canvas(), []
    canvas.resize(window)
    cases = [(3, 9, Phase.PLAY), (6, 40, Phase.PLAY), (3, 3, Phase.SETUP), (6, 5, Phase.SETUP)]
    cases += [(3, 0, Phase.PLAY), (6, 0, Phase.PLAY)]
    for seats, (slots, hand, phase) in product(range(2, 9), cases):
        table = Geometry(canvas.rect.size, seats, 0, slots, replay)
        groups = groups_on(canvas, table, Shown(crowded_view(seats, slots, hand, phase), 0))
        faults += [
            (seats, slots, hand, one, other)
            for one, other in combinations(groups, 2)
            if groups[one].colliderect(groups[other])
        ]
        faults += [(seats, name) for name in groups if not table.window.contains(groups[name])]
    assert not faults, {fault[-2:]: fault for fault in faults}.values()


@pytest.mark.parametrize("size", [(1280, 800), (1422, 800), (2844, 800), (1280, 960)], ids=str)
def test_the_note_the_goals_and_the_props_have_room(size):
    for seats in range(2, 9):
        table = Geometry(size, seats, 0, 3)
        assert table.note.height >= 200
        assert table.goals.height >= 125
        taken = [*table.counted, table.goals, table.hand, *table.buttons]
        props = table.props(with_goals=True).values()
        assert all(room.scale_by(0.8).collidelist(taken) < 0 for room in props)


def test_a_bigger_pile_sprawls_wider():
    table, view = Geometry((1280, 800), 2, 0, 3), crowded_view(2, 3, 3, Phase.PLAY)

    def width(cards):
        spots = lay_out(Shown(view._replace(pile=view.pile[:cards]), 0), table, show_known=False)
        rects = [outline(spot.pose) for spot in spots if spot.zone == PILE and not spot.buried]
        return rects[0].unionall(rects).width

    assert width(3) + 15 < width(10) < width(25) - 15
