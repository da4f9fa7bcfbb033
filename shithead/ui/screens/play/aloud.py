"""The table for a screen reader: the cards in reach, what happens, and keys that read out."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from pygame import FRect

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


class _Prompted(NamedTuple):
    """A prompt, and when it was said. It is said again after another move or another refusal."""

    text: str
    moves: int
    messages: int


class Aloud:
    """Tells a screen reader what is on the display, which shows only what the room may see."""

    def __init__(self, navigator: Navigator, live: LiveTable) -> None:
        self._navigator, self._live = navigator, live
        self._told, self._covered = live.display.shown.told, False
        self._chosen, self._caught_up = "", False
        self._note: tuple[str, int] = "", 0
        self._prompt: _Prompted | None = None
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

    def start_from_here(self) -> None:
        """The moves that led to a new puzzle are no news, and a new deal undoes nothing."""
        self._told = self._live.display.shown.told

    def update(self) -> None:
        live, display, reader = self._live, self._live.display, self._navigator.reader
        told, self._told = self._told, display.shown.told
        if not reader.listening:
            return
        live.cursor.in_use |= reader.in_use
        was_covered, self._covered = self._covered, display.covered
        if display.covered and not was_covered:
            self._hide_the_hand()
        if self._told < told:
            reader.announce(say("aloud.went_back"))
        for lines in display.story(max(0, self._told - told)):
            reader.announce(" ".join(lines))
        reader.announce(self._drawn_since(told))
        # The cursor goes to its card a frame after the table comes to rest.
        was_caught_up, self._caught_up = self._caught_up, display.caught_up
        if was_caught_up and display.caught_up and not (display.dealing or live.match.round.over):
            self._say_prompt()
            self._say_chosen()
            self._say_note()

    def _hide_the_hand(self) -> None:
        """The next person must find none of these cards, in an announcement or under the focus."""
        reader = self._navigator.reader
        reader.forget_announcements()
        if reader.speech.focused_role == "list_item":
            reader.speech.give_way()

    def _say_prompt(self) -> None:
        live, announce, prompt = self._live, self._navigator.reader.announce, prompt_at(self._live)
        setting_up = live.view.phase is Phase.SETUP
        # In set-up the others' moves ask nothing new of the player.
        moves = 0 if setting_up else self._told
        before, self._prompt = self._prompt, _Prompted(prompt.text, moves, live.messages_shown)
        # The others' turns are told by their moves.
        if self._prompt == before or prompt.tone is Tone.WAITING:
            return
        announce(prompt.text)
        if setting_up and not (before or live.lesson):
            announce(say(for_this_keyboard("aloud.keys")))
        card = live.cursor.card
        if card and prompt.tone is Tone.YOUR_TURN and self._is_offered(card):
            announce(self._name_of(card))

    def _is_offered(self, sprite: Sprite) -> bool:
        """Whether the next key would act on this card, so that the player needs to hear of it."""
        selection, card = self._live.selection, sprite.spot.card
        if selection.selected or selection.view.declaring:
            return False
        any_will_do = selection.view.phase is Phase.SETUP or selection.choosing_face_up
        return any_will_do or card is None or card in selection.view.playable

    def _say_chosen(self) -> None:
        offers = offers_at(self._live) if self._live.selection.selected else ()
        chosen = next((each.label for each in offers if each.name == "play"), "")
        # A hint has already named the move.
        if chosen != self._chosen and not self._live.selection.following_hint:
            self._navigator.reader.announce(chosen)
        self._chosen = chosen

    def _say_note(self) -> None:
        live = self._live
        note = live.lesson or note_at(live, None)
        text = f"{note.heading}. {note.text}" if note else ""
        # A hint that is asked for again gives its reason again.
        now = text, live.messages_shown if live.hint else 0
        if now != self._note:
            self._navigator.reader.announce(text)
        self._note = now

    def _drawn_since(self, told: int) -> str:
        display, played = self._live.display, self._live.match.round
        events = (each for n in range(told, self._told) for each in played.events_of(n))
        own = (each for each in events if isinstance(each, Drew) and each.seat == display.view.seat)
        return "" if display.covered else drawn_aloud([card for each in own for card in each.cards])

    def scene(self, title: str, buttons: Scene) -> Scene:
        live, view, table = self._live, self._live.display.view, self._live.display.table
        cards = tuple(
            Item(_key_of(sprite), "list_item", self._name_of(sprite), _rect_of(sprite))
            for sprite in live.selection.in_reach()
        )
        aims = live.presenter.aims()
        items = [
            Item("prompt", "label", prompt_at(live).text, table.prompt),
            # As a list it would be said with a count, which Orca does not keep up to date.
            Item("cards", "section", say("aloud.your_cards"), table.hand, children=cards),
            Item("own", "label", own_cards_aloud(view), table.hand),
            Item("pile", "label", pile_aloud(view), table.pile_zone),
            *(
                Item(f"seat {seat}", "label", self._opponent(number), table.plates[seat])
                for number, seat in enumerate(others_in_turn(view))
            ),
            *([Item("aims", "label", aims, table.goals)] if aims else ()),
            *(item for item in buttons.items if item.role != "label"),
        ]
        # Cards come and go during a round, so the focus rests on the hand until one is asked for.
        card = live.cursor.card
        focus = _key_of(card) if card and live.cursor.placed else "cards"
        return Scene(title, items, buttons.focus or focus)

    def card_with(self, key: str) -> Sprite | None:
        return next((s for s in self._live.selection.in_reach() if _key_of(s) == key), None)

    def _name_of(self, sprite: Sprite) -> str:
        selection, card = self._live.selection, sprite.spot.card
        view, reach = selection.view, selection.in_reach()
        facts = [words(card, "Bare") if card else say("aloud.blind_card")]
        if sprite.spot.zone.area is Area.UP:
            facts.append(say("aloud.is_face_up"))
        if not selection.is_own(sprite):
            owner = self._live.display.names[sprite.spot.zone.seat or 0]
            facts.append(say("aloud.theirs", name=owner))
        if sprite in selection.selected:
            facts.append(say("aloud.chosen"))
        elif view.phase is Phase.PLAY and card in view.playable:
            facts.append(say("aloud.fits"))
        facts.append(say("aloud.position", number=reach.index(sprite) + 1, of=len(reach)))
        return ", ".join(facts)

    def _opponent(self, number: int) -> str:
        display = self._live.display
        others = others_in_turn(display.view)
        seat, known = others[number % len(others)], display.shows_known
        return opponent_aloud(display.view, seat, display.names, known=known)


def _key_of(sprite: Sprite) -> str:
    return f"card {id(sprite)}"


def _rect_of(sprite: Sprite) -> FRect:
    pose = sprite.spot.pose
    return card_rect((pose.x, pose.y), pose.width)


def _last_moves(display: TableDisplay) -> str:
    return " ".join(
        line for told in display.story(_LAST_MOVES) or [display.told(-1)] for line in told
    )
