"""What a controller's buttons do at the table, as things stand."""

from shithead.engine import Phase
from shithead.text import say

from ...table import LiveTable, answers_due, main_offer, offers_at
from ...toolkit import Commands

_BUTTONS = {"pick_up": "y", "arrange": "y", "chance": "lb", "slam": "rb", "let_go": "lt"}


def pad_commands(live: LiveTable, commands: Commands) -> Commands:
    """A does the usual thing with a card: in set-up it chooses, and in play it plays."""
    setting_up = live.view.phase is Phase.SETUP and bool(live.selection.in_reach())
    meanings = ("choose", "play", "arrange") if setting_up else ("play", "choose", "pick_up")
    names = zip(("first", "second", "third"), meanings, strict=True)
    return {name: commands[meaning] for name, meaning in names if meaning in commands}


def table_hints(live: LiveTable) -> list[tuple[str, str]]:
    offers = [offer for offer in offers_at(live) if offer.enabled]
    main, view = main_offer(live, offers), live.display.view
    if answers_due(live):
        hints = [("a", say("pad.choose"))]
    elif main and main.name == "ahead":
        hints = [("a", main.label)]
    elif view.phase is Phase.SETUP:
        hints = [("a", say("pad.choose")), *([("x", main.label)] if main else [])]
    elif main or view.to_move:
        hints = [("a", main.label if main else say("move.play"))]
        if view.playable and view.to_move:
            hints += [("x", say("pad.choose")), ("up", say("pad.whole_rank"))]
    else:
        hints = []
    hints += [
        (_BUTTONS[each.name], each.label)
        for each in offers
        if each.name in _BUTTONS and each is not main
    ]
    if live.session.mode.helps and live.can_hint and not live.lesson:
        shows = live.hint and "show_me" in live.hint.commands()
        hints.append(("rt", say("show.me" if shows else "tool.hint")))
    back = ("b", say("pad.back")) if live.selection.selected else ("start", say("tool.menu"))
    return [*hints, ("view", say("pad.buttons")), back]
