"""The animated table, shared by live play, the tutorial and replays.

An action has already happened when it gets here. The display only catches up with it, beat by beat.
"""

from collections import deque
from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.engine import MIN_PLAYERS, Swapped, View, put
from shithead.match import Match, Round, mode_of
from shithead.storage import Settings
from shithead.text import NOBODY, Narrator, Story, say

from ...art import CardPictures, Figure, Pack, Side, place_of, portraits_of
from ...toolkit import Canvas, Sounds, theme
from . import furniture
from .cards import DEAL_SECONDS, SHUFFLE_SECONDS, TableCards
from .choreography import Beat, beats_of, shown_at
from .company import Company
from .cues import Cues
from .effects import Shuffle, SpeechBubble
from .endings import Crowning, draw_seated_crown
from .geometry import LARGE_CARD, Geometry, geometry_for
from .layers import Depth, Stacking, stacked
from .plates import draw_plates
from .signs import Sign, signs_of
from .spots import Area, Shown, Spot, Zone, crowded_runs, lay_out, stock_pose
from .sprite import PLAYABLE, Sprite

_DEAL_TICK = 0.085
"""A deal makes the sound of a card this often, in seconds."""
_A_FLOCK = 5
"""With more cards than this in the air, a frame has no time to make sharp pictures."""
_A_FRAME_OR_TWO = 0.04
_LONGEST_STORY = 600
"""The log tells only this many actions, since telling the longest rounds would stall the window."""


class TableDisplay:
    def __init__(
        self,
        match: Match,
        canvas: Canvas,
        settings: Settings,
        sounds: Sounds,
        pictures: CardPictures,
        *,
        live: bool = False,
        remembers: bool = False,
    ) -> None:
        """With `remembers`, cards known to be in the others' hands show, whatever the setting."""
        self._remembers = remembers
        self._canvas, self._settings, self._sounds = canvas, settings, sounds
        self._pictures, self._live = pictures, live
        self.change_match(match)
        self.overheard: Callable[[str], object] = lambda text: None
        """This is called with everything that is said at the table, for a screen reader."""
        self.speed = 1.0
        self.all_cards = False
        self.has_goals = False
        """Whether the props must leave room for a list of goals."""
        self.resting = False
        """Whether nothing moved in the last update, and nothing has changed since."""
        self._crowded_runs: list[tuple[Spot, int]] = []
        self.signs: list[Sign] = []
        self._beats: deque[Beat] = deque()
        self._hold = self._dealing = 0.0
        self._layers: Stacking = {}

    def change_match(self, match: Match) -> None:
        """Start afresh with another match. The caller must call `show` next."""
        settings, live = self._settings, self._live
        self.match, self.round, self.names = match, match.round, match.names
        self.place = mode_of(match).place
        self.cards = TableCards()
        self.cues, self.company = Cues(match, settings, self._sounds), Company(match, settings)
        self.shown = shown_at(self.round, 0, 0, all_cards=False)
        self.pack = Pack(match.rules, settings, self._pictures)
        self.portraits = portraits_of(match.players, settings)
        self._near = match.people[0] if live and len(match.people) > 1 else None
        """On a shared computer this seat stays at the bottom, whoever is looking."""
        self.covered = self._near is not None
        # In the replay of a file from elsewhere, the person is somebody else.
        self._you = (
            match.people[0] if len(match.people) == 1 and (live or not match.imported) else None
        )
        self._story = self._story_of(self.round, 0)
        self.crowning: Crowning | None = None
        self._laid_out_on: Geometry | None = None

    @property
    def view(self) -> View:
        return self.shown.view

    @property
    def table(self) -> Geometry:
        view = self.view
        size, slots = self._canvas.rect.size, view.rules.table_slots
        near = view.seat if self._near is None else self._near
        return geometry_for(size, len(view.seats), near, slots, not self._live, self._crowned)

    @property
    def _crowned(self) -> int | None:
        """Last round's shithead deals, and wears the crown until the next one is crowned."""
        if self.crowning:
            return self.crowning.seat
        return self.view.dealer if self.view.later else None

    @property
    def caught_up(self) -> bool:
        return not self._beats and self._hold <= 0

    @property
    def dealing(self) -> bool:
        return self._dealing > 0

    def show(self, played: Round, cursor: int, seat: int, *, all_cards: bool = False) -> None:
        """Drop whatever is queued, and send the cards straight to that moment."""
        if seat != self.view.seat and not self.shown.covered:
            self.cards = TableCards()  # The last viewer's hand must not fly off face up.
        if self.shown.covered or (played, seat, all_cards) != (
            self.round,
            self.view.seat,
            self.all_cards,
        ):
            self._story = self._story_of(played, seat, all_cards)
        self.round, self.all_cards, self.crowning = played, all_cards, None
        self._beats.clear()
        self._hold = self._dealing = 0.0
        self.cues.clear()
        self._set(shown_at(played, cursor, seat, all_cards))
        self.company.clear(self.view)
        self.cards.hurry()

    def cover(self) -> None:
        """From now on show no hand, and tell nobody's secrets."""
        self.covered = True
        self._story = self._story_of(self.round, NOBODY)
        self._set(self.shown)

    def react(self, reaction: str) -> None:
        self._speak(*self.company.react(self.view.seat, reaction, self.table))
        self.resting = False

    def say(self, seat: int, text: str) -> None:
        if self._settings.reactions:
            self._speak(SpeechBubble(self.table, seat, text))
            self.resting = False

    def cheer(self, text: str) -> None:
        self.cues.cheer(self.table, text)
        self.overheard(text)
        self.resting = False

    def crown_the_loser(self, *, at_once: bool) -> None:
        assert self.view.shithead is not None
        self.crowning = Crowning(self.view.shithead, settled=at_once)
        # The viewer's cards go back to their seat, which leaves the middle to the result.
        self._set(self.shown._replace(covered=True))

    def forget_undone(self) -> None:
        """Forget the story past the cursor, since in live play other actions may replace it."""
        self._story.forget_from(self.round.cursor)

    def remember(self, remembers: bool) -> None:
        """Show the cards that were seen going into the others' hands, whatever the setting."""
        if remembers != self._remembers:
            self._remembers = remembers
            self._set(self.shown)

    def restyle(self) -> None:
        """Take up any change in the settings."""
        self.pack = Pack(self.match.rules, self._settings, self._pictures)
        self._story.forget_from(0)
        self._set(self.shown)
        self._expect_cards()

    def deal(self) -> None:
        stock = stock_pose(self.table)
        self.cards.deal(self._lay_out(), self.view, stock)
        if not self._settings.reduced_motion:
            self._dealing = SHUFFLE_SECONDS + DEAL_SECONDS
            self.cues.effects.append(Shuffle((stock.x, stock.y), self.pack))
            self._sounds.play("shuffle")
        self._hold = self._dealing + 0.3

    def follow(self, index: int, *, at_once: bool = True) -> None:
        """Queue the animation of the log's action number `index`."""
        self._beats.extend(beats_of(self.round, index, self.view.seat, self.all_cards))
        if at_once:
            self._next_beats()
        else:
            self._hold = max(self._hold, _A_FRAME_OR_TWO)

    def hurry(self) -> None:
        """Skip to the end of the queue, so that input never waits for an animation."""
        while self._beats:
            self._set(self._beats.popleft().shown)
        self._hold = self._dealing = 0.0
        self.cards.hurry()
        self.cues.hurry()

    def story(self, most: int = _LONGEST_STORY) -> list[list[str]]:
        """Return the sentences for each of the last actions shown."""
        return [self.told(n) for n in range(max(0, self.shown.told - most), self.shown.told)]

    def told(self, index: int) -> list[str]:
        """Return the sentences for one action of the log, or for the deal if `index` is -1."""
        return self._story.of(index) if index >= 0 else [self._story.opening(self.view.dealer)]

    def live_on(self, seconds: float) -> bool:
        """Let the faces blink and calm down, which is all that happens while it is `resting`."""
        return self.company.update(seconds, watched=self._canvas.in_front)

    def update(self, seconds: float) -> bool:
        busy = self.live_on(seconds) or self.dealing or not self.caught_up
        busy |= self.crowning is not None and self.crowning.update(seconds)
        self.fit()
        if self._dealing > 0:
            ticks = self._dealing // _DEAL_TICK != (self._dealing - seconds) // _DEAL_TICK
            if ticks and self._dealing < DEAL_SECONDS:
                self._sounds.play("deal")
            self._dealing -= seconds
        self._hold -= seconds * self.speed
        self._next_beats()
        seconds *= max(1.0, self.speed)
        moving = self.cards.update(seconds, instant=self._settings.reduced_motion)
        self.resting = not (self.cues.update(seconds) or moving or busy)
        return not self.resting

    def fit(self) -> None:
        """Put the cards straight in place if the window has changed size."""
        if self.table is not self._laid_out_on:
            self._laid_out_on = self.table
            if self._beats:
                last = self._beats[-1].shown
                self.shown = _covered(last) if self.covered else last
            self._beats.clear()
            self.cues.clear()
            self.cards.arrange(self._lay_out())
            self.cards.update(0, instant=True)
            self._expect_cards()

    def draw_table(self, canvas: Canvas, *covered: FRect | None) -> None:
        """Draw what lies on the table. The buttons are drawn next, and then `draw_air`.

        `covered` is wherever a note or a banner is about to be drawn. A prop there is left out.
        """
        self.fit()
        shown, table, place = self.shown, self.table, place_of(self._settings, self.place)
        viewer = None if shown.covered else self.view.seat
        layers = self._layers = stacked(
            self.cards.sprites[: -1 if shown.spotlight else None], viewer, table
        )
        if self.crowning and self.crowning.seat == table.near:
            covered += (table.goals,)
        props = (place, table, self.has_goals, tuple(rect for rect in covered if rect))
        canvas.still("props", props, lambda: furniture.draw_props(canvas, *props))
        markings = (shown, table, self.cues.spin)
        canvas.unhurried("markings", markings, lambda: furniture.draw_markings(canvas, *markings))
        figures = self._draw_figures(canvas)
        self._draw(canvas, layers[Depth.TUCKED])
        for seat, figure in figures.items():
            if not (self.shows_known and self.view.seats[seat].known):
                canvas.still(f"hands {seat}", figure, partial(figure.draw_hands, canvas))
        self._draw(canvas, layers[Depth.LYING])
        canvas.still("stacks", markings, lambda: furniture.draw_stack_counts(canvas, shown, table))
        if not layers[Depth.FLYING]:
            # A lifted run has its count on the tab above it.
            lifted = {s.spot for s in layers[Depth.LYING] if s.emphasis.lift >= PLAYABLE}
            runs = [run for run in self._crowded_runs if run[0] not in lifted]
            canvas.still("runs", runs, lambda: furniture.draw_run_counts(canvas, runs))
        for sign in self.signs:
            sign.draw(canvas)

    def _draw_figures(self, canvas: Canvas) -> dict[int, Figure]:
        """Whoever is being crowned is drawn last, and so stays lit while the others are dimmed."""
        table, crowning = self.table, self.crowning
        seats = [seat for seat in table.chairs if not (crowning and seat == crowning.seat)]
        seats += [crowning.seat] if crowning else []
        figures = {n: self.company.figure(self.shown, table, n, self.portraits[n]) for n in seats}
        for seat, figure in figures.items():
            if crowning and seat == crowning.seat:
                crowning.draw_behind(canvas, figure.chair)
                figure.draw(canvas)
                crowning.draw_crown(canvas, figure.chair)
            else:
                draw = partial(figure.draw, canvas)
                figures[seat] = canvas.unhurried(f"figure {seat}", figure, draw)
                if seat == self._crowned:
                    draw_seated_crown(canvas, figure.chair)
        return figures

    def draw_air(self, canvas: Canvas, caption: Callable[[], object] = lambda: None) -> None:
        """Draw flying cards and effects. They pass under the names, the counts and `caption`."""
        shown, table = self.shown, self.table
        self._draw(canvas, self._layers[Depth.FLYING])
        if sum(sprite.delay <= 0 for sprite in self._layers[Depth.FLYING]) > _A_FLOCK:
            self.pack.pictures.hold_back()
        self.cues.draw(canvas, words=False)
        near = self.portraits[table.near], self.company.mood(shown, table.near)
        draw_plates(
            canvas, self.match, shown, table, near, None if self.crowning else self._crowned
        )
        if not self.cues.escaping:
            draw_counts = partial(furniture.draw_heap_counts, canvas, shown, table)
            canvas.unhurried("counts", (shown, table), draw_counts)
        if self._near is not None and shown.in_tray(self.view.seat) and not self.view.ending:
            whose = say("table.whose", name=self.names[self.view.seat])
            furniture.draw_chip(canvas, (table.pile[0], table.hand.bottom - 12), whose, lit=True)
        if light := shown.spotlight:
            if light.last_card:
                canvas.veil(0.62)
            canvas.halo(self.cards.sprites[-1].outline, theme.faded(theme.GOLD, 200), 24)
            self._draw(canvas, self.cards.sprites[-1:])
            furniture.draw_verdict(canvas, light, table)
        if not self.cues.escaping:
            caption()
        self.cues.draw(canvas, words=True)
        self._draw(canvas, self._layers[Depth.HELD])

    @property
    def shows_known(self) -> bool:
        wanted = self._remembers or self.all_cards or self._settings.show_known
        return wanted or self.view.ending is not None

    def _speak(self, *speeches: SpeechBubble) -> None:
        seats = {speech.seat for speech in speeches}
        others = (
            x for x in self.cues.effects if not (isinstance(x, SpeechBubble) and x.seat in seats)
        )
        self.cues.effects = [*others, *speeches]
        for speech in speeches:
            self.overheard(say("aloud.says", name=self.names[speech.seat], text=speech.text))

    def _draw(self, canvas: Canvas, sprites: list[Sprite]) -> None:
        for sprite in sprites:
            sprite.draw(canvas, self.pack)

    def _story_of(self, played: Round, seat: int, all_cards: bool = False) -> Story:
        seat = NOBODY if self.covered else seat
        narrator = Narrator(self.names, seat if seat == self._you else None)
        return Story(played.events_of, seat, narrator, all_cards=all_cards)

    def _next_beats(self) -> None:
        while self._beats and self._hold <= 0:
            beat = self._beats.popleft()
            if isinstance(beat.cue, Swapped):
                self._cross_over(beat.cue)
            self._set(beat.shown)
            self._canvas.allowance.hold_back()
            self._hold = beat.hold
            self.cues.mark(beat, self.table)
            if speech := self.company.mark(beat, self.table):
                self._speak(speech)

    def _cross_over(self, swap: Swapped) -> None:
        """Send an opponent's swapped cards past each other, or their hand would seem unchanged."""
        hand, slot = Zone(Area.HAND, swap.seat), Zone(Area.UP, swap.seat, swap.slot)
        if backs := [sprite for sprite in self.cards.in_zone(hand) if sprite.spot.card is None]:
            self.cards.send(self.cards.in_zone(slot), hand)
            self.cards.send(backs[-1:], slot, swap.laid)

    def _set(self, shown: Shown) -> None:
        self.shown, self.resting = _covered(shown) if self.covered else shown, False
        self.fit()
        self.cards.arrange(self._lay_out())
        self.pack.pictures.hold_back()

    def _lay_out(self) -> list[Spot]:
        spots = lay_out(self.shown, self.table, show_known=self.shows_known)
        self._crowded_runs = list(crowded_runs(spots))
        self.signs = list(signs_of(self.shown, spots, self.table, self.names))
        return spots

    def _expect_cards(self) -> None:
        """Have every card drawn ahead at the pile's size, since one takes much of a frame."""
        sides: list[Side] = [
            *map(self.pack.face, dict.fromkeys(self.match.rules.pack(MIN_PLAYERS)))
        ]
        sides.append(self.pack.back)
        self.pack.pictures.expect((side, LARGE_CARD) for side in sides)


def _covered(shown: Shown) -> Shown:
    """Return the table as the whole room may see it. A finished round has no secrets."""
    view = shown.view
    if view.ending:
        return shown._replace(covered=True)
    own = view.own._replace(known=view.exposed, unknown=view.own.hand_count - len(view.exposed))
    return shown._replace(view=view._replace(seats=put(view.seats, view.seat, own)), covered=True)
