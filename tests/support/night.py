"""Nights of Last Orders that are quick to play, and the ways to their screens."""

from shithead.engine import Concede
from shithead.match import LastOrders, Night, NightCode, Player
from tests.support.game import play_on
from tests.support.modes import settle

SAM = Player("Sam")
CODE = NightCode(1, 2031)
HALF_WAY, CROWNED = (1, 2, 0, 1, 1), (1, 2, 1, 1, 0)
HEADS_UP = (1, 2, 0, 1, 1, 2, 0, 1, 2)
WON, LOST = (*HEADS_UP, 1), (1, 0, 2, 1, 1, 0, 2, 0)
"""Each of these lists the shithead's seat in every round."""


def decided(night, shithead, pick=0):
    """The night's next round, which that seat gives up at once."""
    mode = LastOrders.next_round_of(night, SAM)
    mode.pick(pick)
    mode.match.act(Concede(shithead))
    return mode


def play_night(autosave, shitheads, night=None):
    night = night or Night(CODE)
    for number, seat in enumerate(shitheads):
        mode = decided(night, seat, number % 3)
        autosave.save(mode.match)
        night = mode.night
    autosave.flush()
    return night


def _house(shitheads, *names):
    def reach(game):
        play_night(game.app.autosave, shitheads)
        game.click("night")
        settle(game)
        for name in names:
            game.click(name)
        game.wait(1)

    return reach


def _table(game):
    mode = LastOrders.next_round_of(play_night(game.app.autosave, HEADS_UP[:-1]), SAM)
    mode.pick(1)
    play_on(mode.match, lambda view: view.pile[3:])
    game.app.open_table(mode)
    game.rest()


def _left_half_way(game):
    _table(game)
    game.app.navigator.go_home()
    game.click("night")
    settle(game)


def _result(shitheads, *names):
    def reach(game):
        game.app.open_table(decided(play_night(game.app.autosave, shitheads[:-1]), shitheads[-1]))
        game.wait_until(lambda: game.showing == "Result")
        for name in names:
            game.click(name)
            settle(game)

    return reach


NIGHT = {
    "night-start": _house(()),
    "night-opened": _house(WON),
    "night-code": _house((), "code"),
    "night-first-offers": _house((), "main"),
    "night-between": _house(HALF_WAY),
    "night-crowned": _house(CROWNED),
    "night-heads-up": _house(HEADS_UP),
    "night-give-up": _house(HALF_WAY, "give_up"),
    "night-offers": _house(HALF_WAY, "main", "offer 0"),
    "night-their-pick": _house(CROWNED, "main"),
    "night-table": _table,
    "night-left-half-way": _left_half_way,
    "night-result": _result(HALF_WAY),
    "night-going-home": _result(HALF_WAY, "next"),
    "night-won": _house(WON, "story"),
    "night-lost": _house(LOST, "story"),
}
