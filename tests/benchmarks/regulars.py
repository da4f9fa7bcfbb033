"""Measures each regular's style against the others', and their strength against Normal.

python -m tests.benchmarks.regulars styles [ROUNDS]
python -m tests.benchmarks.regulars ladder [ROUNDS] [NAME...]
"""

import sys
from itertools import islice

from shithead.ai import at_a_glance, choose, regulars
from shithead.ai._styles import showing
from shithead.cli._simulate import _interval, _Simulation
from shithead.engine import PRESETS, Dice, Phase
from shithead.match import Match, Player

SEED = 2028
RULES = [PRESETS[name] for name in ("backpacker", "classic", "pub")]


def positions(rounds):
    """Every regular is asked about the same ones, so that only the style differs."""
    for number in range(rounds):
        match = Match.new([Player("", "normal")] * 3, RULES[number % 3], seed=SEED + number)
        while (seat := match.bot_to_move()) is not None:
            view = match.round.view(seat)
            if len(view.legal_actions()) > 1:
                yield view
            match.act(choose("normal", view, 0))


def with_other_cards(view):
    """The others show different cards, as many as there are unseen ones to give them."""
    spare = list(Dice(SEED).shuffled(view.unseen_cards()))

    def changed(cards):
        return tuple(sorted(spare.pop() if spare else card for card in cards))

    def seat_of(seat):
        up = tuple(changed(slot) if len(slot) == 1 else slot for slot in seat.up)
        return seat._replace(known=changed(seat.known), up=up)

    seats = (each if each is view.own else seat_of(each) for each in view.seats)
    return view._replace(seats=tuple(seats))


def measure_of(regular):
    """Its name, and whether this regular should be the highest on it, and not the lowest."""
    trait, points = next(iter(regular.leans.items()), ("heeding", -1))
    return trait, points > 0


def telling(trait, view):
    """Whether the position gives a choice in that respect."""
    if trait == "heeding":
        late = view.phase is Phase.PLAY and not view.stock
        return late and at_a_glance(view) != at_a_glance(with_other_cards(view))
    if trait == "swapping":
        return view.phase is Phase.SETUP
    return len({showing(trait, view, move) for move in _moves(trait, view)}) > 1


def share(name, trait, views):
    """How often their move shows the most of the trait that any could."""

    def shows(view):
        move = choose(name, view, 0)
        if trait == "heeding":
            return move != choose(name, with_other_cards(view), 0)
        moves = _moves(trait, view)
        return showing(trait, view, move) >= max(showing(trait, view, each) for each in moves)

    return sum(map(shows, views)) / len(views)


def _moves(trait, view):
    """A card can be hoarded by not playing at all. The other traits choose among plays."""
    anything = trait in ("swapping", "spending_a_burner")
    return [move for move in view.legal_actions() if anything or hasattr(move, "cards")]


def styles(rounds="60", most=100):
    views = Dice(SEED).shuffled(positions(int(rounds)))
    print("| Regular | Measure | Theirs | The other eleven | Positions |")
    for name, regular in regulars().items():
        trait, _ = measure_of(regular)
        found = list(islice((view for view in views if telling(trait, view)), int(most)))
        shares = {each: share(each, trait, found) for each in regulars()}
        own, rest = shares.pop(name), shares.values()
        print(
            f"| {name} | {trait} | {own:.0%} | {min(rest):.0%} to {max(rest):.0%} | {len(found)} |"
        )


def ladder(rounds="600", *names):
    """Two-player, a third of the rounds under each of the rules."""
    for name in names or ("easy", "hard", "expert", *regulars()):
        plans = [_Simulation(each, (name, "normal"), 0, SEED, None, "") for each in RULES]
        played = [plans[n // 2 % 3].play(n) for n in range(int(rounds))]
        lost, stalled = sum(not p.loser for p in played), sum(p.stalemate for p in played)
        low, high = _interval(lost, len(played))
        print(f"{name}: {lost / len(played):.0%} ({low:.0%} to {high:.0%}), {stalled} stalemates")


if __name__ == "__main__":
    {"styles": styles, "ladder": ladder}[sys.argv[1]](*sys.argv[2:])
