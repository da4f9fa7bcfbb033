"""Before each round: the cards as they were dealt, and three house rules to pick from."""

from functools import partial

from pygame import FRect

from shithead.engine import Cards, Rank
from shithead.match import NIGHT_RULES, PLAYER, LastOrders, opponents_pick, rules_with
from shithead.text import say

from ....art import CARD_HEIGHT, Cut, Figure, Mood, Pack, Sitting, Stage, sample_of
from ....services import Services
from ....toolkit import Canvas, Scene, Screen, ease, theme
from ....toolkit.labels import Label, Paragraph, Picture, panel
from ....toolkit.layout import Box, Centred, Column, Layers, Padded, Row, even_row, space
from ....toolkit.widgets import Button, Kind
from ...shared import portrait_of
from . import chalk
from .room import draw_name_card, draw_player
from .slate import SLATE_SIZE, slate

_DEAL_SECONDS = 0.5
_OWN_CARD, _THEIR_CARD = 104, 54
_LIFT = 8


class OffersScreen(Screen):
    """An offer is marked first and confirmed after, since the pick cannot be undone."""

    def __init__(self, services: Services, mode: LastOrders) -> None:
        self._services, self._mode, self._night = services, mode, mode.night
        self._deal, self._names = mode.match.round.deal, mode.match.names
        self._own_pick = self._night.picker == PLAYER
        self.marked = None if self._own_pick else opponents_pick(self._night)
        self.first_focus = "offer 1" if self._own_pick else "play"
        self._age = _DEAL_SECONDS if services.settings.reduced_motion else 0.0
        services.autosave.save(mode.match)
        services.sounds.play("shuffle")

    @property
    def backdrop(self) -> str:
        return self._mode.place

    @property
    def subject(self) -> str:
        return self._mode.match.id

    def update(self, seconds: float) -> bool:
        dealing = self._age < _DEAL_SECONDS
        self._age += seconds
        return dealing

    def _press(self, index: int) -> None:
        if index == self.marked:
            self._play()
        elif self._own_pick:
            self.marked = index

    def _play(self) -> None:
        assert self.marked is not None
        self._mode.pick(self.marked)
        self._services.sounds.play("yes")
        self._services.open_table(self._mode)

    # What is said

    def _heading(self) -> str:
        if self._own_pick:
            return say("night.pick")
        assert self.marked is not None
        rule = chalk.rule_name(self._night.offers[self.marked])
        return say("night.picked_by", name=self._names[self._night.picker], rule=rule)

    def _pickers_words(self) -> str:
        return say(f"night.voice.{self._night.opponents[self._night.picker - 1]}.my_pick")

    def _own_cards(self) -> Cards:
        return self._deal.hand(PLAYER) + self._deal.up(PLAYER)

    def _who_holds(self, rank: Rank) -> str:
        def count(cards: Cards) -> int:
            return sum(card.rank is rank for card in cards)

        own = count(self._own_cards())
        parts = [say("night.you_have", count=own) if own else say("night.you_have_none")]
        for seat in range(1, self._deal.players):
            if shown := count(self._deal.up(seat)):
                parts.append(say("night.they_show", name=self._names[seat], count=shown))
        return " · ".join(parts)

    def _what_goes(self, index: int) -> str:
        kept = self._night.standing_with(index)
        gone = [rule for rule in self._night.standing if rule not in kept]
        return say("night.replaces", rule=chalk.rule_name(gone[0])) if gone else ""

    def scene(self) -> Scene:
        deal, night = self._deal, self._night
        own = say("night.aloud_own_cards", hand=deal.hand(PLAYER), up=deal.up(PLAYER))
        theirs = (
            say("night.aloud_their_cards", name=self._names[seat], up=deal.up(seat))
            for seat in range(1, deal.players)
        )
        lines = [own, *theirs, chalk.rules_aloud(night.standing), chalk.crowns_aloud(night)]
        if not self._own_pick:
            name = self._names[night.picker]
            lines.insert(0, say("night.aloud_remark", name=name, words=self._pickers_words()))
        title = "\n".join((self._heading(), *lines))
        return super().scene().saying(self._heading(), *lines)._replace(title=title)

    # What is shown

    def layout(self) -> Box:
        stage = Stage(self.navigator.canvas.rect.size)
        area = stage.area
        offers = even_row(*map(self._offer, range(len(self._night.offers))), gap=20)
        heading = Label(self._heading(), chalk.HEADING, chalk.YELLOW, "centre")
        board = chalk.board(Column(heading.sized(height=24), offers.growing()))
        play = Button(
            "play", say("night.play"), self._play, Kind.MAIN, enabled=self.marked is not None
        )
        leave = Button("back", say("night.later"), self.back, Kind.ON_FELT, icon="left")
        corner = FRect((0, 0), SLATE_SIZE).move_to(bottomleft=area.move(18, -22).bottomleft)
        return Layers(
            Centred(board.sized(1100, 280), on=(area.centerx, self._board_middle(stage))),
            (corner, slate(self._night, self._night.standing_with(self._previewed()))),
            Centred(play.sized(230, 58), on=(area.right - 135, corner.centery)),
            Padded(Column(Row(leave.sized(height=38), space()), space()), 14, 10),
        )

    @staticmethod
    def _board_middle(stage: Stage) -> float:
        """Half way between the opponents' cards and the player's."""
        return (stage.apex + 134 + stage.area.bottom - 196) / 2

    def _previewed(self) -> int | None:
        """The offer whose effect the cards show: the one looked at, or else the marked one."""
        controls = self.controls
        widget = controls.focused if controls.by_keyboard else controls.under(controls.pointer)
        looked_at = isinstance(widget, chalk.ChalkTile) and self._own_pick
        return int(widget.name.split()[1]) if widget and looked_at else self.marked

    def _pack(self, index: int | None) -> Pack:
        rules = rules_with(self._night.standing_with(index))
        return Pack(rules, self._services.settings, self._services.pictures)

    def _offer(self, index: int) -> Box:
        rule = self._night.offers[index]
        rank = NIGHT_RULES[rule].rank

        def paint_card(canvas: Canvas, cell: FRect) -> None:
            self._pack(index).draw(canvas, sample_of(rank), cell.center, 68, Cut.SIMPLE, angle=-4)

        def paint(canvas: Canvas, cell: FRect) -> None:
            about = Paragraph(say(f"night.rule.{rule}.about"), theme.BODY, chalk.WHITE)
            held = any(card.rank is rank for card in self._own_cards())
            body = Column(
                Label(chalk.rule_name(rule), chalk.HEADING, chalk.WHITE),
                Row(Picture(paint_card).sized(72), about.growing()).growing(),
                Label(self._who_holds(rank), theme.TAG, chalk.YELLOW if held else chalk.GREY),
                Label(self._what_goes(index), theme.SMALL, chalk.PINK),
                gap=1,
            )
            Padded(body, 14, 8).show(canvas, cell)

        tile = chalk.ChalkTile(
            f"offer {index}", paint, partial(self._press, index), chosen=index == self.marked
        )
        tile.enabled = self._own_pick or index == self.marked
        return tile

    def paint(self, canvas: Canvas) -> None:
        stage, deal, previewed = Stage(canvas.rect.size), self._deal, self._previewed()
        pack, middle = self._pack(previewed), stage.area.centerx
        rank = None if previewed is None else NIGHT_RULES[self._night.offers[previewed]].rank
        spread = ease(self._age / _DEAL_SECONDS)

        def draw_cards(cards: Cards, x: float, y: float, width: float, cut: Cut) -> None:
            """The cards that the offer is about stand out from the rest."""
            for index, card in enumerate(cards):
                centre = x + (index - 1) * (width + 6) * spread, y
                if card.rank is rank:
                    centre = centre[0], y - _LIFT * width / _OWN_CARD
                    glow = FRect(0, 0, width, width * CARD_HEIGHT).move_to(center=centre)
                    canvas.halo(glow, theme.GOLD_LIT, 12)
                pack.draw(canvas, card, centre, width, cut)

        for seat, name in enumerate(self._night.opponents, 1):
            chair = stage.chair_at(middle + 400 * (seat - deal.players / 2), 1.6)
            mood = Mood.GLOATING if seat == self._night.picker else Mood.CALM
            draw_player(canvas, Figure(portrait_of(name), chair, mood), pack)
            draw_name_card(canvas, chair, name, theme.PAPER)
            if seat == self._night.picker:
                _draw_speech(canvas, chair, middle, self._pickers_words())
            draw_cards(deal.up(seat), chair.x, chair.edge + 72, _THEIR_CARD, Cut.SIMPLE)
        y = stage.area.bottom - 112
        for side, cards, label in (
            (-1, deal.hand(PLAYER), say("night.in_hand")),
            (1, deal.up(PLAYER), say("night.face_up")),
        ):
            x = middle + side * 180
            draw_cards(cards, x, y, _OWN_CARD, Cut.FULL)
            tag = panel(Label(label, theme.TAG), 12, 2, theme.GLASS, 12)
            # A controller's hints take the middle of the bottom edge.
            aside = side * _OWN_CARD if self.navigator.by_pad else 0
            Centred(tag, on=(x + aside, y + 92)).show(canvas, canvas.rect)


def _draw_speech(canvas: Canvas, chair: Sitting, middle: float, words: str) -> None:
    """A bubble beside the speaker's head, on the side that is away from the table's middle."""
    way, (x, y) = -1 if chair.x < middle else 1, chair.head
    tail = f'<path d="M{10 - 10 * way} 16L10 2V22Z" fill="{theme.hex_of(theme.PAPER)}"/>'
    canvas.vector(tail, (20, 24), FRect(0, 0, 40, 24).move_to(center=(x + 86 * way, y + 10)))
    bubble = panel(Paragraph(words, theme.LABEL, theme.INK, "centre"), 14, 14, theme.PAPER, 14)
    Centred(bubble.sized(230), on=(x + 200 * way, y + 10)).show(canvas, canvas.rect)
