"""The rules that a puzzle turns on, on a card that lies beside the player."""

from functools import partial

from pygame import FRect

from shithead.engine import Rank, Rules, Snapping
from shithead.text import rules_name, say, special_words, words

from ...art import PAPER_INK, badges_of, draw_paper, index_of
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Paragraph, Picture
from ...toolkit.layout import Box, Column, Padded, Row, space

_PRINT = theme.Style("SourceSansPro-Regular", 15)


class RulesCard:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._heading = say("rules.heading", name=rules_name(rules.name))
        self._special = {rank: text for rank in rules.ranks if (text := special_words(rules, rank))}

    @property
    def text(self) -> str:
        return " ".join([f"{self._heading}.", *self._special.values(), *self._table_rules()])

    def _table_rules(self) -> list[str]:
        rules = self._rules
        applying = {
            "school.rule.strictly_higher": rules.strictly_higher,
            "school.rule.may_pick_up": rules.pick_up_by_choice,
            "school.rule.must_play": not rules.pick_up_by_choice,
            "school.rule.set_burns": rules.four_burns,
            "school.rule.snap": rules.snap is not Snapping.NEVER,
            "school.rule.first_out": rules.first_out_wins,
        }
        return [say(code, count=rules.burn_count) for code, applies in applying.items() if applies]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Where whole sentences would not fit, each card gets only the words on its badges."""
        for card in (self._in_sentences(), self._in_badges()):
            if card.natural_height(canvas, room.width) <= room.height:
                break
        else:
            card = self._paper(Paragraph(say("school.rule.many"), _PRINT, PAPER_INK))
        Column(space(), card, gap=0).show(canvas, room)

    def _in_sentences(self) -> Box:
        return self._paper(*(self._row(rank, text) for rank, text in self._special.items()))

    def _in_badges(self) -> Box:
        def short(rank: Rank) -> str:
            badges = [badge.word for badge in badges_of(self._rules, rank)]
            wild = [say("badge.wild")] if self._rules.power(rank).wild else []
            return ", ".join(dict.fromkeys(wild + badges)) or words(rank)

        return self._paper(*(self._row(rank, short(rank)) for rank in self._special))

    def _paper(self, *rows: Box) -> Box:
        table_rules = Paragraph(" ".join(self._table_rules()), _PRINT, PAPER_INK)
        heading = Label(self._heading, theme.LABEL, theme.INK)
        return Padded(Column(heading, *rows, table_rules, gap=3), 12, 8, draw_paper)

    def _row(self, rank: Rank, text: str) -> Box:
        chip = Picture(partial(self._paint_chip, rank)).sized(28)
        return Row(chip, Paragraph(text, _PRINT, PAPER_INK).growing(), gap=7)

    def _paint_chip(self, rank: Rank, canvas: Canvas, cell: FRect) -> None:
        chip, badges = FRect(cell.x, cell.y + 1, cell.width, 18), badges_of(self._rules, rank)
        canvas.box(chip, badges[0].colour if badges else theme.SLATE, 9)
        canvas.text(index_of(rank), chip, theme.TAG, align="centre")
