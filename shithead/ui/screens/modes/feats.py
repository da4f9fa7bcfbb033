"""A stop's feats in one round: how they stand during play, and why each did or did not count."""

from shithead.match import TrailMode, all_moments, deeds_of, placing_of
from shithead.text import say

from ...art import PAPER_INK, draw_paper
from ...toolkit import theme
from ...toolkit.labels import Label, Paragraph
from ...toolkit.layout import Box, Column, Padded, Row, space
from .stamps import stamp_picture

_THREE_LINES = 56


class RoundFeats:
    """The feats of the round in play, as they stood after `cursor` actions."""

    def __init__(self, mode: TrailMode, cursor: int) -> None:
        self._mode, self._stop, self._round = mode, mode.stop, mode.match.round
        self._cursor = cursor
        self._deeds = deeds_of(self._round, 0, cursor)

    @property
    def done(self) -> list[str]:
        """The feats that need only an escape now. A feat with a limit is open until the end."""
        feats = self._stop.feats.items()
        met = [name for name, feat in feats if feat.at_least and feat.is_met(self._deeds)]
        return [] if self._barred else met

    @property
    def _barred(self) -> str | None:
        """The message that says why this round can earn no feat, if it cannot."""
        if self._round.repeated:
            return "feats.repeated"
        return "feats.helped" if self._round.assisted else None

    def _count(self, name: str) -> int:
        return self._deeds.get(self._stop.feats[name].deed, 0)

    def card(self) -> Box:
        """A card for the side of the table, which shows how each feat stands."""
        rows = (self._card_row(name) for name in self._stop.feats)
        return Column(space(), Padded(Column(*rows, gap=5), 8, 6, draw_paper), gap=0)

    def _card_row(self, name: str) -> Box:
        feat, done = self._stop.feats[name], name in self.done
        missed = feat.at_most is not None and not feat.is_met(self._deeds)
        words, ink = self._stop.feat_in_words(name), PAPER_INK
        if self._barred or missed:
            words, ink = say("feats.missed" if missed else "feats.barred"), theme.RED
        elif done:
            words, ink = say("feats.now_escape"), theme.GREEN
        target = feat.at_least or feat.at_most
        shown = target and not (self._barred or missed or done)
        heading = Row(
            Label(say(f"feat.{name}"), theme.TAG, theme.INK).growing(),
            Label(f"{self._count(name)}/{target}", theme.TAG, theme.BLUE) if shown else None,
            gap=4,
        )
        terms = Paragraph(words, theme.TINY, ink)
        terms.most = _THREE_LINES
        stamp = stamp_picture(self._mode.place, name, done).sized(42)
        return Row(stamp, Column(heading, terms, gap=-2).growing(), gap=5)

    def account(self) -> Box:
        """A row for each feat on the result screen, which says why it did or did not count."""
        placing = placing_of(self._round.state, 0)
        earned = [] if self._barred else list(self._stop.feats_in(self._deeds, placing))
        rows = []
        for name in self._stop.feats:
            verdict = say("feats.earned") if name in earned else self._why_not(name)
            words = Column(
                Label(say(f"feat.{name}"), theme.TAG, theme.INK),
                Paragraph(verdict, theme.SMALL, theme.GREEN if name in earned else PAPER_INK),
                gap=-2,
            )
            stamp = stamp_picture(self._mode.place, name, name in earned).sized(50, 50)
            rows.append(Row(stamp, words.growing(), gap=8))
        return Column(*rows, gap=4)

    def _why_not(self, name: str) -> str:
        feat, count = self._stop.feats[name], self._count(name)
        if feat.is_met(self._deeds):
            return say(self._barred or "feats.no_escape")
        terms = self._stop.feat_in_words(name)
        if feat.deed == "biggest_fed":
            # A big pick-up looks like this feat, whoever laid the card that caused it.
            moments = all_moments(self._round, self._cursor)
            pick_ups = (each for each in moments if each.kind == "pick_up" and each.seat != 0)
            biggest = max(pick_ups, key=lambda each: each.size, default=None)
            if biggest and biggest.size >= feat.at_least:
                rival = self._mode.match.names[biggest.seat]
                return say("feats.not_your_card", name=rival, count=biggest.size)
        if not count:
            return say("feats.not_done", terms=terms)
        return say(
            "feats.too_many" if feat.at_most is not None else "feats.short",
            terms=terms,
            count=count,
        )
