"""The table for a screen reader: the cards in reach, what happens, and keys that read out."""

from collections.abc import Callable
from itertools import cycle

from shithead.engine import Drew, Phase
from shithead.text import (
    drawn_aloud,
    opponent_aloud,
    others_in_turn,
    own_cards_aloud,
    pile_aloud,
    say,
    words,
)

from ...table import Area, LiveTable, Sprite, TableDisplay, Tone, card_rect, offers_at
from ...toolkit import Commands, Item, Navigator, Scene, for_this_keyboard
from .captions import note_at, prompt_at

_LAST_MOVES = 4


class Aloud:
    """It reads the display, which shows only what the room may see."""

    def __init__(self, navigator: Navigator, live: LiveTable) -> None:
        self._navigator, self._live = navigator, live
        self._told, self._note = live.display.shown.told, ""
        self._chosen, self._covered = "", False
        self._prompt: tuple[str, int, int] | None = None
        live.display.overheard = navigator.reader.announce
        self._opponents = cycle(range(len(live.match.players) - 1))

    def commands(self) -> Commands:
        display = self._live.display
        readings: dict[str, Callable[[], str]] = {
            "read_hand": lambda: own_cards_aloud(display.view),
            "read_pile": lambda: pile_aloud(display.view),
            "read_opponent": lambda: self._opponent(next(self._opponents)),
            "read_moves": lambda: _last_moves(display),
        }
        return {
            name: lambda read=read: self._navigator.read_out(read())
            for name, read in readings.items()
        }

    def update(self) -> None:
        live, display, announce = self._live, self._live.display, self._navigator.reader.announce
        told, self._told = self._told, display.shown.told
        if not self._navigator.reader.listening:
            return
        live.cursor.in_use = True
        was_covered, self._covered = self._covered, display.covered
        if display.covered and not was_covered:
            self._navigator.reader.forget_announcements()
        if self._told < told:
            announce(say("aloud.went_back"))
        for lines in display.story(max(0, self._told - told)):
            announce(" ".join(lines))
        announce(self._drawn_since(told))
        if display.dealing or not display.caught_up or live.match.round.over:
            return
        # The others' turns are told by their moves, and a refusal is told each time it comes.
        prompt = prompt_at(live)
        now = (prompt.text, self._told, live.messages_shown)
        if now != self._prompt and prompt.tone is not Tone.WAITING:
            waiting = (
                live.view.phase is Phase.SETUP and self._prompt and self._prompt[::2] == now[::2]
            )
            announce("" if waiting else prompt.text)
            if live.view.phase is Phase.SETUP and not (self._prompt or live.lesson):
                announce(say(for_this_keyboard("aloud.keys")))
        self._prompt = now
        chosen = next((each.label for each in offers_at(live) if each.name == "play"), "")
        if (chosen := chosen * bool(live.selection.selected)) != self._chosen:
            announce(chosen)
        self._chosen = chosen
        note = live.lesson or note_at(live, None)
        if (text := f"{note.heading}. {note.text}" if note else "") != self._note:
            announce(text)
        self._note = text

    def _drawn_since(self, told: int) -> str:
        display, played = self._live.display, self._live.match.round
        events = (each for n in range(told, self._told) for each in played.events_of(n))
        own = (each for each in events if isinstance(each, Drew) and each.seat == display.view.seat)
        return "" if display.covered else drawn_aloud([card for each in own for card in each.cards])

    def scene(self, title: str, buttons: Scene) -> Scene:
        live, view, table = self._live, self._live.display.view, self._live.display.table
        reach = live.selection.in_reach()
        cards = tuple(self._card(number, sprite, len(reach)) for number, sprite in enumerate(reach))
        items = [
            Item("prompt", "label", prompt_at(live).text, table.prompt),
            Item("cards", "list_box", say("aloud.your_cards"), table.hand, children=cards),
            Item("own", "label", own_cards_aloud(view), table.hand),
            Item("pile", "label", pile_aloud(view), table.pile_zone),
            *(
                Item(f"seat {seat}", "label", self._opponent(number), table.plates[seat])
                for number, seat in enumerate(others_in_turn(view))
            ),
            *(item for item in buttons.items if item.role != "label"),
        ]
        pointed = live.cursor.card
        return Scene(
            title, items, buttons.focus or (cards[reach.index(pointed)].key if pointed else "cards")
        )

    def _card(self, number: int, sprite: Sprite, of: int) -> Item:
        selection, card, area = self._live.selection, sprite.spot.card, sprite.spot.zone.area
        chosen = sprite in selection.selected
        fits = card and selection.view.phase is Phase.PLAY and card in selection.view.playable
        owner = self._live.display.names[sprite.spot.zone.seat or 0]
        facts = [
            words(card, "Bare") if card else say("aloud.blind_card"),
            say("aloud.is_face_up") * (area is Area.UP),
            "" if selection.is_own(sprite) else say("aloud.theirs", name=owner),
            say("aloud.fits") * bool(fits),
            say("aloud.position", number=number + 1, of=of),
        ]
        name = ", ".join(filter(None, facts))
        return Item(
            f"card {id(sprite)}",
            "list_box_option",
            name,
            card_rect(sprite.spot.pose[:2], sprite.spot.pose.width),
            chosen=chosen,
        )

    def _opponent(self, number: int) -> str:
        display = self._live.display
        others = others_in_turn(display.view)
        seat, known = others[number % len(others)], display.shows_known
        return opponent_aloud(display.view, seat, display.names, known=known)


def _last_moves(display: TableDisplay) -> str:
    return " ".join(
        line for told in display.story(_LAST_MOVES) or [display.told(-1)] for line in told
    )
