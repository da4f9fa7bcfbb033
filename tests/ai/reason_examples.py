"""Positions, each with a better and a worse move, the idea, and how its reason begins."""

from shithead.ai import Idea
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, PUB, playing

EXAMPLES = [
    (
        playing(BACKPACKER, "4 4 5 K / Q / 3 3 6", "/ J 7 Q / 8 9 9", pile="3"),
        ("K", "5", Idea.STOP),
        "Mira shows only a 7, a Jack and a Queen, so has to pick up, and you lead",
    ),
    (
        playing(BACKPACKER, "5 6 K / / 3 3", "/ / 7 8 9", pile="4"),
        ("K", "5", Idea.BLIND),
        "No unseen card goes on that, so the blind card that Mira turns must fail."
        " If you play a 5, then 3 of them fit.",
    ),
    (
        playing(BACKPACKER, "4 K K / / 3 3", "5 6 7 A / / 9", pile="Q"),
        ("K", "K K", Idea.SPLIT),
        "One King is as hard to follow as two, and you keep a King",
    ),
    (
        playing(
            BACKPACKER, "J J K K A A / 7 4 6 / 3 3 5", "/ / 4", "6 7 7 7 K / / 9", pile="8 J Q"
        ),
        ("K K", "A", Idea.KEEP),
        "Mira has to pick up either way, and you keep two Aces",
    ),
    (
        playing(BACKPACKER, "4 5 K / / 3 3", "6 6 6 A / / 9", pile="4"),
        ("K", "5", Idea.DRAW_OUT),
        "Mira can follow that only by spending an Ace",
    ),
    (
        playing(CLASSIC, "3 4 K / / 5", "6 7 8 / / 9", pile="A 2 A 2 5"),
        ("pick up", "K", Idea.TAKE_PILE),
        "The pile gives you two 2s and two Aces, and",
    ),
    (
        playing(BACKPACKER, "3 3 T A / / 5 6", "6 7 A / / 9", pile="K"),
        ("T", "A", Idea.BURN),
        "That burns the pile, and you get rid of an Ace as well.",
    ),
    (
        playing(BACKPACKER, "2 5 6 K / / 3 3", "4 7 8 9 A / / 9", pile="4 5 6 7 8 9 J Q"),
        ("2", "K", Idea.KEEP),
        "A 2 never stops anyone, so it is the card to spend, and you keep a King",
    ),
    (
        playing(BACKPACKER, "4 K K K / / 3 3", "5 6 7 8 / / 9", pile="Q"),
        ("K", "K K K", Idea.SPLIT),
        "One King is enough to make Mira pick up, and you keep two Kings",
    ),
    (
        playing(BACKPACKER, "3 T T / / 5 6", "6 7 A / / 9", pile="K"),
        ("T", "T T", Idea.SPLIT),
        "One 10 is enough to burn the pile, and you keep a 10 to do it again.",
    ),
    (
        playing(CLASSIC, "2 4 5 / / 5", "J Q K / / 8", pile="9 9"),
        ("pick up", "2", Idea.TAKE_PILE),
        "The pile is only two 9s, and you save your 2.",
    ),
    (
        playing(BACKPACKER, "9 9 Q Q K K K / / 3 4", "/ 2 / 5 6 7", pile="2 4 9 9"),
        ("Q Q", "9 9", Idea.STOP),
        "That lets the pile grow for a rival to take, and later you probably stop Mira",
    ),
    (
        playing(CLASSIC, "2 4 7 7 / / 3 5 6", "2 J Q K / / 8", pile="7 7 A"),
        ("pick up", "2", Idea.TAKE_PILE),
        "The pile gives you an Ace, and you then have four 7s to burn with.",
    ),
    (
        playing(LUNCH_BREAK, "2 3 7 8 / A / 4 5", "3 K / K / 6 9", pile="K A A"),
        ("3", "2", Idea.DRAW_OUT),
        "Mira can follow that only by spending a 3, and you probably win that 3",
    ),
    (
        playing(PUB, "4 6 8 8 K / Q / 5 5", "/ T J 7 / 6 9 9", pile="4"),
        ("8 8", "4", Idea.BURN),
        "That gives you another turn, and you play a King, which Mira can follow only by spending",
    ),
    (
        playing(CLASSIC, "2 J K A / 8 / 3 5", "/ / 5", "5 6 6 6 9 9 K / A / Q Q", pile="2 4"),
        ("2", "J", Idea.NO_GIFTS),
        "It pays to let Mira go out, and then you have only Otto to beat.",
    ),
    (
        playing(PUB, "4 6 8 9 9 9 9 J J J J / K 5 / 3 6", "2 K A / Q / 4 7 K", pile="5"),
        ("8", "9 9 9 9", Idea.KEEP),
        "That gives you another turn, and you save four 9s for a free turn later.",
    ),
    (
        playing(LUNCH_BREAK, "5 J Q / / 2", "/ / 5 6", "7 / K K / 6"),
        ("J", "5", Idea.STOP),
        "Otto holds only a 7, so has to pick up. If you play a 5, the turn goes to Mira instead.",
    ),
    (
        playing(BACKPACKER, "2 2 3 6 7 8 9 9 9 J A A A A", "/ / 8", pile="4"),
        ("9", "6", Idea.BLIND),
        "The blind card that Mira turns can only be an 8, which does not go on that."
        " If you play a 6, it fits.",
    ),
    (
        playing(BACKPACKER, "2 2 4 5 / / 3 3", "6 7 K A / / 9", pile="K"),
        ("2", "2 2", Idea.SPLIT),
        "One 2 does the job as well as two, and you keep a 2",
    ),
    (
        playing(LUNCH_BREAK, "2 2 Q Q A A A / / 5 J", "5 7 7 / K / 2 J Q", pile="6 6 J J K K A"),
        ("2 2", "A A A", Idea.KEEP),
        "Instead of burning the pile, you probably take it soon for two Kings and an Ace, and",
    ),
    (
        playing(BACKPACKER, "2 2 A A A", "3 6 7 9 9 9 J / 8 / 4 8 A"),
        ("2 2", "A A A", Idea.WAY_OUT),
        "You may not finish on an Ace, so the plan is to pick up a card that you may finish on",
    ),
    (
        playing(BACKPACKER, "3 T Q / J 2 K / 4 7 8", "K / Q Q 9 / 8 9 A", pile="4 5 J"),
        ("T", "Q", Idea.BURN),
        "That burns the pile, and you get to play a 3, which would not go on the pile as it is.",
    ),
    (
        playing(BACKPACKER, "5 T / J 2 K / 4 7 8", "K / Q Q 9 / 8 9 A", pile="4"),
        ("T", "5", Idea.BURN),
        "That burns the pile, and you empty your hand with a 5, so you can answer",
    ),
    (
        playing(LUNCH_BREAK, "3 3 3 5 6 8 T A A / 8 9 7 / 2 3 5", "/ T 2 / 7 9 J"),
        ("T", "5", Idea.BURN),
        "That gives you another turn, and then you stop Mira with a 3.",
    ),
    (
        playing(PUB, "5 8 / 3 3 T / 3 4 8", "/ Q J 5 / T Q A", pile="J K K 2 6 6 7 4 2"),
        ("8", "5", Idea.TAKE_PILE),
        "That gives you another turn, and you use it to take the pile for two 2s and two Kings.",
    ),
    (
        playing(
            LUNCH_BREAK,
            "3 3 T T J J K K / K 3 2 / 3 4 5",
            "2 2 2 9 9 9 A A A / J K T / 9 J A",
            pile="4",
        ),
        ("J J", "T", Idea.KEEP),
        "That gets rid of two Jacks in one turn, and you save two 10s for a free turn later."
        " If you play a 10, you only go on to play two Jacks anyway.",
    ),
    (
        playing(BACKPACKER, "4 7 7 7 7 T / Q / 3 4 5", "9 J K / J K / 9 J A", pile="5 6"),
        ("7 7 7 7", "T", Idea.KEEP),
        "That burns the pile just as well, and you keep a 10",
    ),
    (
        playing(PUB, "3 3 / / 3 5 8", "Q K K A A / / T K", pile="8 8 J J Q Q"),
        ("3", "3 3", Idea.SPLIT),
        "One 3 does the job as well as two, and you keep a 3 for when Mira plays a King."
        " If you play two 3s, you have only a blind card to answer with.",
    ),
    (
        playing(BACKPACKER, "/ 2 A / 6 7 T", "3 4 5 5 8 8 J Q Q / / A", pile="K K"),
        ("2", "A", Idea.NO_GIFTS),
        "It pays to let Mira play on for now, and later you probably stop Mira with an Ace."
        " If you play an Ace, Mira has to pick up, and gains two Kings and an Ace.",
    ),
    (
        playing(BACKPACKER, "A A", "5 5 J Q Q K K / / 6", pile="4 7 8 8"),
        ("A", "A A", Idea.WAY_OUT),
        "Mira has nothing that goes on that, so has to pick up."
        " If you play two Aces, you pick up, since you may not finish on an Ace.",
    ),
    (
        playing(BACKPACKER, "J A", "7 8 J Q Q Q K K K", pile="3 4 4"),
        ("A", "J", Idea.WAY_OUT),
        "Mira has nothing that goes on that, so has to pick up, and you are sure to get out with a"
        " Jack. If you play a Jack, you are left with an Ace, which you may not finish on.",
    ),
    (
        playing(BACKPACKER, "Q Q Q K A", "5 7 7 9 9 9 J A", pile="3"),
        ("Q Q Q", "Q", Idea.WAY_OUT),
        "That gets rid of three Queens in one turn, and you are sure to get out,"
        " for instance by playing an Ace and a King next.",
    ),
    (
        playing(CLASSIC, "2 A A A / / 3", "7 8 8 / 8 J 6 / 4 7 J", pile="5 5 5"),
        ("2", "A A A", Idea.WAY_OUT),
        "That gets rid of a 2, and you are sure to get out, for instance by going on to stop Mira"
        " with three Aces. If you play three Aces, you are more likely to have to play blind",
    ),
    (
        playing(BACKPACKER, "5 9 9 9 Q Q Q K A", "3 7 7 J A"),
        ("A", "5", Idea.WAY_OUT),
        "Mira can follow that only by spending an Ace, and you are sure to get out,"
        " even if you take the pile at your next turn.",
    ),
    (
        playing(LUNCH_BREAK, "3 3 5 / A K / 2 2 6", "3 7 8 J A / 3 K J / 8 9 9", pile="6 Q Q Q K"),
        ("3 3", "3", Idea.DRAW_OUT),
        "Mira can follow that only by spending a 3, and you probably win that 3 by taking the pile."
        " If you play a 3, you will still hold an answer to that 3, and must play it instead",
    ),
    (
        playing(LUNCH_BREAK, "2 2 3 3 A A / / 7 8", "5 6 7 8 / / 9", pile="Q"),
        ("3", "3 3", Idea.SPLIT),
        "One 3 is enough to make Mira pick up, and you keep a 3 for when nothing else fits.",
    ),
    (
        playing(CLASSIC, "2 K / / 5 6 7", "4 5 6 9 / 3 4 / 6 7", pile="A 2 A 2"),
        ("2", "K", Idea.KEEP),
        "A 2 never stops anyone, so it is the card to spend, and you keep a King",
    ),
    (
        playing(BACKPACKER, "Q Q A A / T 2 K / 4 7 8", "3 7 9 / / 8"),
        ("A A", "Q Q", Idea.KEEP),
        "Mira has to pick up either way, and you keep two Queens for when Mira plays blind.",
    ),
    (
        playing(PUB, "2 3 3 4 6 9 A A / A 7 9 / 4 8 Q", "/ A / 4 8 Q", pile="J K K"),
        ("2", "A A", Idea.KEEP),
        "Mira can answer with an Ace either way, and you keep two Aces for when Mira plays blind.",
    ),
    (
        playing(CLASSIC, "2 5 K / 4 6 / 3 3", "K / 7 9 / 8 8", pile="J"),
        ("2", "K", Idea.KEEP),
        "Mira can answer with a King either way, and you keep a King for when Mira is down to a 7",
    ),
    (
        playing(BACKPACKER, "2 4 5 6 K / Q J 9 / 3", "4 4 5 6 7 A / K Q 9 / 8", pile="J"),
        ("2", "K", Idea.KEEP),
        "A 2 never stops anyone, so it is the card to spend, and you keep a King, which is harder"
        " to follow. If you play a King now, Mira can simply answer with an Ace.",
    ),
    (
        playing(PUB, "5 8 / / 2", "2 3 3 7 8 9 9 / / 4 5", "/ / K", pile="5 K K 2 3"),
        ("8", "5", Idea.BLIND),
        "That makes Otto play next instead of Mira, and Otto has to play blind, when 2 of the 4",
    ),
    (
        playing(
            BACKPACKER,
            "2 8 9 9 A A / Q K J / 2 3 4",
            "/ Q 2 / 7 7 9",
            "3 3 7 / A K T / J",
            pile="J Q",
        ),
        ("2", "A A", Idea.STOP),
        "Mira probably stops Otto with a Queen, and you lead",
    ),
    (
        playing(LUNCH_BREAK, "3 3 5 7 9 K / J / 4 5 6", "2 3 3 / A A / T J K", pile="K"),
        ("3", "K", Idea.DRAW_OUT),
        "Mira can follow that only by spending a 3, and later you probably stop Mira with a 7."
        " If you play a King, Mira can get by with a 2.",
    ),
    (
        playing(CLASSIC, "6 6 8 8 9 9 K K A A A / / 2", "/ / 4", pile="Q Q Q"),
        ("K", "A", Idea.KEEP),
        "Mira plays blind with the same odds either way, and you keep three Aces to answer with"
        " later. If you play an Ace, Mira may pick it up and use it against you.",
    ),
    (
        playing(
            BACKPACKER, "J K A / Q K 2 / 3 4 5", "6 8 8 / / 7", "8 / Q K / 8 T Q", pile="7 7 7"
        ),
        ("A", "J", Idea.STOP),
        "Mira has to pick up either way, and Mira will probably use that Ace to stop Otto.",
    ),
    (
        playing(PUB, "4 5 7 7 8 Q Q K K / 3 3 2 / 2 8 9", "/ / J K A", pile="9 9 9 J"),
        ("Q", "Q Q", Idea.SPLIT),
        "One Queen is as hard to follow as two, and",
    ),
    (
        playing(CLASSIC, "9 T T / A 9 K / 3 5 6", "2 2 A / K T A / 6 8 T", pile="9 9"),
        ("pick up", "9", Idea.TAKE_PILE),
        "The pile is only two 9s, and you then have three 9s to play together.",
    ),
    (
        playing(LUNCH_BREAK, "3 3 3 / A J T / 2 5 J", "A A A / / 4", pile="2 2 8"),
        ("3", "3 3 3", Idea.SPLIT),
        "One 3 is enough to make Mira pick up, and you lead two 3s.",
    ),
    (
        playing(PUB, "5 5 7 8 9 / J T 2 / 2", "/ T 3 3 / 6", "Q Q K K K / 3 A Q / 9", pile="2 5"),
        ("7", "5 5", Idea.STOP),
        "If Mira plays two 3s, your 7 shows through and probably stops Otto",
    ),
    (
        playing(
            LUNCH_BREAK,
            "3 Q / T 8 Q / 2 4 6",
            "2 3 3 3 A A A / K 9 A / T T K",
            pile="7 4 8 8 8 Q Q K K 2 5 5 5 6 6 6 7 7 7 5 9",
        ),
        ("3", "Q", Idea.DRAW_OUT),
        "Mira can follow that only by spending a 3, and Mira probably burns the pile with three 3s",
    ),
    (
        playing(BACKPACKER, "4 K", "9", pile="3"),
        ("K", "4", Idea.WAY_OUT),
        "Mira holds only a 9, so has to pick up, and you are sure to get out with a 4."
        " If you play a 4, Mira can go out with a 9.",
    ),
]
