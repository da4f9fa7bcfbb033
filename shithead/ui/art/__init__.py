"""Pictures, drawn from vectors at the size they are shown."""

from .badges import Badge, badge, badges_of
from .card_backs import ASH, BACKS
from .card_faces import CARD_HEIGHT, Back, Cut, Face, Side, Tint, index_of
from .card_pictures import CardPictures
from .figures import CHIN_TO_TABLE, Figure, Sitting, open_hand
from .medals import draw_medal
from .pack import Pack, sample_of
from .paper import PAPER_INK, PAPER_RULE, draw_paper
from .people import (
    ANIMALS,
    CAST,
    SEAT_COLOURS,
    Mood,
    Portrait,
    animal_of,
    crown_shapes,
    draw_crown,
    portraits_of,
)
from .places import FELTS, PROP_BOX, Place, all_places, draw_postcard, place_of
from .scenery import Scenery
from .stage import Stage
