"""The pack as this player has chosen to see it, with the badges of the rules in play."""

from shithead.engine import JOKER, Card, Rank, Rules, Suit
from shithead.storage import Settings

from ..toolkit import Canvas
from ..toolkit.theme import Point
from .badges import badges_of
from .card_faces import Back, Cut, Face
from .card_pictures import CardPictures


def sample_of(rank: Rank) -> Card:
    """A card to stand for its rank, with the suits taking turns."""
    return JOKER if rank is Rank.JOKER else Card(rank, Suit(rank % 4))


class Pack:
    def __init__(self, rules: Rules, settings: Settings, pictures: CardPictures) -> None:
        self.pictures = pictures
        self.back = Back(settings.back)
        self._four_colours = settings.four_colours
        self._badges = {rank: badges_of(rules, rank) for rank in Rank}

    def face(self, card: Card, cut: Cut = Cut.FULL) -> Face:
        return Face(card, cut, self._badges[card.rank], self._four_colours)

    def draw(
        self,
        canvas: Canvas,
        card: Card | None,
        centre: Point,
        width: float,
        cut: Cut = Cut.FULL,
        angle: float = 0,
        *,
        passing: bool = False,
    ) -> None:
        """A card, or its back for None."""
        side = self.back if card is None else self.face(card, cut)
        canvas.stamp(self.pictures.picture(side, width, angle, passing=passing), centre)
