"""What a player is told about their turn, worked out from their View."""

from collections.abc import Sequence
from typing import assert_never

from shithead import engine as e
from shithead._message import Message
from shithead.engine import STALEMATE_ACTIONS, STALEMATE_REPEATS, demand, is_a_range

from ._say import say

_WARN_REPEATS, _WARN_ACTIONS = 2, 40
"""How near a stalemate has to be for a warning."""


def move_in_words(action: e.Action | None, names: Sequence[str]) -> str:
    """`Play two 9s`, `Pick up`. None is letting a chance to add or snap go."""
    match action:
        case None:
            return say("move.let_go")
        case e.Play() | e.Add() | e.Snap():
            cards = Message("cards", rank=action.cards[0].rank, count=len(action.cards))
            codes = {e.Play: "move.play_cards", e.Add: "move.add", e.Snap: "move.snap"}
            return say(codes[type(action)], cards=cards)
        case e.Name():
            return say("move.name", rank=action.rank)
        case e.Call():
            return say("move.call_lower" if action.lower else "move.call_higher")
        case e.Aim():
            return say("move.aim", name=names[action.target])
        case e.PickUp():
            if action.up_card is None:
                return say("move.pick_up")
            return say("move.pick_up_with", rank=action.up_card.rank, count=len(action.taken))
        case e.Chance():
            return say("move.chance")
        case e.Blind():
            return say("move.blind")
        case e.Swap():
            return say("move.swap", held=action.hand_card.rank, up=action.up_card.rank)
        case e.Stack() if action.other is not None:
            rank, name = action.hand_card.rank, names[action.other]
            return say("move.stack_on_other", rank=rank, name=name)
        case e.Stack():
            return say("move.stack", rank=action.hand_card.rank)
        case e.Ready():
            return say("move.say_ready")
        case e.Concede():
            return say("pause.concede")
        case _:
            assert_never(action)


def your_turn(view: e.View) -> str:
    rules = view.rules
    if view.phase is e.Phase.SETUP:
        return say("prompt.set_up" if rules.swapping and rules.face_up_cards else "prompt.no_swaps")
    if (due := view.declaring) is not None:
        return say(f"prompt.{due.kind.value}", count=len(due.jokers))
    need, playable = demand(rules, view.pile, view.marks), view.playable
    if not view.in_reach:
        last = view.own.card_count == 1
        return say("prompt.last_blind" if last else "prompt.blind", needs=needs_unseen(view, last))
    if not playable:
        return _stuck(view, need)
    if rules.forbidden_finish and all(map(view.is_forbidden_finish, view.legal_actions())):
        return say("prompt.forced_finish", rank=playable[0].rank)
    if view.opening and rules.open_with_lowest:
        return say("prompt.open_lowest", rank=playable[0].rank)
    special = is_a_range(need) and all(rules.power(card.rank).wild for card in playable)
    return say("prompt.play_special" if special else "prompt.play", need=need)


def _stuck(view: e.View, need: Message) -> str:
    if view.fitting_ranks():
        why = say("prompt.you_need", need=need)
    else:
        why = say("prompt.nothing_fits" if _has_exceptions(view.rules) else "prompt.nothing_goes")
    moves = view.legal_actions()
    if ways_out := [move for move in moves if isinstance(move, e.Play | e.Add | e.Snap)]:
        return say("prompt.stuck_but", why=why, move=move_in_words(ways_out[-1], ()))
    if e.Chance(view.seat) in moves:
        return say("prompt.stuck_chance", why=why)
    return say("prompt.stuck" if view.fitting_ranks() else "prompt.stuck_outright", why=why)


def _has_exceptions(rules: e.Rules) -> bool:
    """Whether cards that do not fit can ever go on the pile."""
    return rules.set_on_anything or rules.add_drawn or rules.snap is not e.Snapping.NEVER


def their_turn(view: e.View, name: str) -> str:
    if view.declaring is not None:
        return say(f"prompt.their_{view.declaring.kind.value}", name=name)
    if view.opening and view.rules.open_with_lowest:
        return say("prompt.their_opening", name=name)
    if view.fitting_ranks():
        return say("prompt.their_turn", name=name, need=demand(view.rules, view.pile, view.marks))
    code = "prompt.their_no_fit" if _has_exceptions(view.rules) else "prompt.their_loss"
    return say(code, name=name)


def needs_unseen(view: e.View, last_card: bool) -> str:
    """Say which ranks a chance card or a blind card must have to go on the pile."""
    rules, fitting = view.rules, view.fitting_ranks()
    barred = _failing_finishes(rules, fitting) if last_card else []
    if len(fitting) == len(barred):
        return say("prompt.none_will_do")
    if len(fitting) == len(rules.ranks):
        return say("prompt.any_but" if barred else "prompt.any_will_do", ranks=barred)
    need = demand(rules, view.pile, view.marks)
    return say("prompt.needs_but" if barred else "prompt.needs", need=need, ranks=barred)


def _failing_finishes(rules: e.Rules, fitting: frozenset[e.Rank]) -> list[e.Rank]:
    failing = set(rules.forbidden_finish)
    if rules.traits(e.Rank.JOKER).named and rules.joker_names & fitting <= failing:
        failing.add(e.Rank.JOKER)
    return sorted(failing & fitting)


def stalemate_warning(view: e.View, names: Sequence[str]) -> str | None:
    repeats, actions = STALEMATE_REPEATS - view.repeats, STALEMATE_ACTIONS - view.idle
    if view.phase is not e.Phase.PLAY or (repeats > _WARN_REPEATS and actions > _WARN_ACTIONS):
        return None
    most = max(seat.card_count for seat in view.seats)
    first, *tied = (name for name, s in zip(names, view.seats, strict=True) if s.card_count == most)
    if repeats <= _WARN_REPEATS:
        when = say("note.repeating", count=repeats)
    else:
        when = say("note.idle", count=actions)
    return " ".join((when, say("note.most_tied" if tied else "note.most_cards", name=first)))
