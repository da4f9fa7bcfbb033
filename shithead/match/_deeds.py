"""What one seat did in a round, in numbers. Records and feats are read from these."""

from collections import Counter

from shithead import engine as e

from ._moments import all_moments
from ._round import Round

Deeds = dict[str, int]
"""A count of each deed. Match files hold these names, and one that is left out is zero."""

RECORDS = {"biggest_burn": "burn", "biggest_pick_up": "pick_up", "blind_run": "blind"}
"""Each record, with the kind of Moment that sets it."""


def deeds_of(played: Round, seat: int, end: int) -> Deeds:
    """Count what the seat did in the log's first `end` actions."""
    deeds: Counter[str] = Counter()
    laid_last = None
    for cursor, action in enumerate((played.actions + played.undone)[:end]):
        for event in played.events_of(cursor):
            match event:
                case e.Played() if event.seat == seat:
                    deeds["biggest_set"] = max(deeds["biggest_set"], len(event.cards))
                case e.PickedUp() if event.seat == seat:
                    deeds["pick_ups"] += 1
                case e.PickedUp() if laid_last == seat:
                    deeds["biggest_fed"] = max(deeds["biggest_fed"], event.count)
                case e.Burned() if event.seat == seat:
                    deeds.update(burns=1, fours=event.four_of_a_kind)
                case e.ChanceTurned() if event.seat == seat:
                    deeds["chances"] += event.fits
                case e.Snapped() | e.Added() if event.seat == seat:
                    deeds["snaps" if isinstance(event, e.Snapped) else "adds"] += 1
                case e.Skipped() if action.seat == seat:
                    deeds["skips"] += 1
        last = played.state_at(cursor + 1).last
        laid_last = last.seat if last else None
    moments = [each for each in all_moments(played, end) if each.seat == seat]
    for name, kind in RECORDS.items():
        deeds[name] = max((each.size for each in moments if each.kind == kind), default=0)
    return dict(+deeds)
