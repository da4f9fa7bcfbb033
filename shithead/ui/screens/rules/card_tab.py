"""The editor's tab for what each rank does."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from shithead.engine import POWER_OPTIONS, Option, Rank
from shithead.storage import Settings
from shithead.text import say, special_words, value_name, words

from ...art import CardPictures, Cut, Face, badges_of, index_of, sample_of
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Paragraph, Picture, caption
from ...toolkit.layout import Box, Column, Row, even_row
from ...toolkit.widgets import Button, Choice, Kind, Stepper, Switch, Tile
from .draft import Draft

_MOST_ACROSS = 5


class CardTab:
    def __init__(
        self,
        draft: Draft,
        settings: Settings,
        pictures: CardPictures,
        pointer: Callable[[], theme.Point],
    ) -> None:
        self.rank = Rank.TWO
        self._draft, self._settings, self._pictures = draft, settings, pictures
        self._pointer = pointer

    def layout(self) -> Box:
        draft, rules = self._draft, self._draft.rules
        rank = self.rank = self.rank if self.rank in draft.ranks else Rank.TWO
        tiles = (
            Tile(
                f"rank {each.code}",
                partial(self._paint_card, each),
                partial(setattr, self, "rank", each),
                chosen=each is rank,
                note=words(each),
            )
            for each in draft.ranks
        )
        plays, pile, turn, _, burn_count = POWER_OPTIONS
        named = rank is Rank.JOKER and rules.traits(rank).named
        special = special_words(rules, rank) or say("editor.ordinary", rank=rank)
        count = Stepper("own_count", named_values(burn_count), *self._bound(burn_count.field))
        return Column(
            even_row(*tiles, gap=2).sized(height=70),
            Paragraph(special, theme.SMALL).growing(),
            self._names() if named else self._part(plays),
            self._part(pile),
            self._part(turn),
            Row(
                Switch("finish", say("editor.may_finish"), *self._bound("may_finish")),
                Box().growing(),
                Switch("vanishes", say("option.vanishes"), *self._bound("vanishes")),
                Box().growing(),
                Row(Label(say("editor.own_count"), theme.LABEL), count.sized(142, 40), gap=8),
                gap=6,
            ),
            gap=5,
        )

    def _bound(self, name: str) -> tuple[Any, Callable[[object], None]]:
        return self._draft.parts[self.rank, name], partial(self._draft.set, self.rank, name)

    def _paint_card(self, rank: Rank, canvas: Canvas, cell: FRect) -> None:
        badges = badges_of(self._draft.rules, rank)
        face = Face(sample_of(rank), Cut.SIMPLE, badges, self._settings.four_colours)
        canvas.stamp(self._pictures.picture(face, cell.width - 7), cell.center)

    def _part(self, option: Option) -> Box:
        chosen, change = self._bound(option.field)
        choice = Choice(option.field, named_values(option), chosen, change).in_rows(_MOST_ACROSS)

        def explain(canvas: Canvas, room: FRect) -> None:
            """The value under the pointer, so that each can be read about before it is chosen."""
            cells = zip(choice.cells, option.values, strict=True)
            value = next((v for cell, v in cells if cell.collidepoint(self._pointer())), chosen)
            about = say(f"meaning.{option.field if value.value == 'nothing' else value.value}")
            canvas.text(about, room, theme.SMALL, theme.SOFT)

        heading = caption(say(f"option.{option.field}"))
        return Column(heading, choice, Picture(explain).sized(height=22), gap=1)

    def _names(self) -> Box:
        names = self._draft.parts[None, "joker_names"]
        buttons = (
            Button(
                f"name {rank.code}",
                index_of(rank),
                partial(self._draft.set, None, "joker_names", names ^ {rank}),
                Kind.MAIN if rank in names else Kind.PLAIN,
                repeats=True,
            ).sized(46, 44)
            for rank in Rank
            if rank is not Rank.JOKER
        )
        return Column(
            caption(say("editor.joker_names")), Row(*buttons, gap=5), Box().sized(height=22), gap=1
        )


def named_values(option: Option) -> list[tuple[Any, str]]:
    return [(value, value_name(option.field, value)) for value in option.values]
