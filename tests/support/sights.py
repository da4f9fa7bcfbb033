"""What a player would see in one frame, and where, and what they would hear."""

from typing import NamedTuple

from pygame import Vector2


class Sight(NamedTuple):
    what: str
    at: Vector2


def drawn(game, owner, method):
    """The arguments of each call of one drawing method, in a frame drawn from scratch."""
    calls, real = [], getattr(owner, method)
    setattr(owner, method, lambda *a, **k: (calls.append(a), real(*a, **k))[1])
    try:
        game.app.canvas.invalidate()
        game.app.frame(0)
    finally:
        delattr(owner, method)
    return calls


def labels(game):
    """Each single line of text."""
    calls = drawn(game, game.app.canvas, "text")
    return [Sight(text, Vector2(rect.center)) for text, rect, *_ in calls]


def icons(game):
    return [Sight(name, Vector2(at)) for name, at, *_ in drawn(game, game.app.canvas, "icon")]


def within(sights, rect):
    return [sight.what for sight in sights if rect.collidepoint(sight.at)]


def listen(game):
    """A list that gains the name of each sound from now on."""
    heard = []
    game.app.sounds.play = heard.append
    return heard
