"""What each clause of a reason claims, checked with the real rules.

A certain claim is checked at the real table, hidden cards and all. A claim that says "probably" is
checked in the line that the player is shown.
"""

from shithead.ai._wording import move_as_cause
from shithead.engine import (
    Blind,
    Burned,
    PickedUp,
    PickUp,
    Snap,
    WentOut,
    legal_in,
    step,
)
from tests.ai.cases import (
    as_hard,
    blind_odds,
    burns,
    cases_of,
    clauses_of,
    counted,
    first_turn,
    fitting,
    gets_out,
    gets_rid,
    goes_again,
    goes_on,
    goes_on_with,
    has,
    has_blind_cards,
    has_to_pick_up,
    is_stuck,
    keeps,
    laid,
    lays_in_the_same_turn,
    lays_later,
    lays_next,
    lays_part,
    leaves,
    must_pick_up,
    only_answers,
    picks_up,
    picks_up_more,
    rank_laid,
    rank_of,
    reach,
    replies,
    reply_with,
    rival_gets_out,
    saves,
    shut_out,
    stops,
    stops_in_the_same_turn,
    unseen_that_fit,
)

CLAIMS = {
    "plan.stuck": must_pick_up,
    "plan.stuck_holding": lambda c, name, cards: (
        must_pick_up(c, name) and counted(c.after.seats[name.seat].hand) == counted(cards)
    ),
    "plan.stuck_showing": lambda c, name, cards: (
        must_pick_up(c, name)
        and not c.after.seats[name.seat].hand
        and counted(reach(c.after, name.seat)) == counted(cards)
    ),
    "plan.stuck_probably": is_stuck,
    "plan.stuck_unseen": must_pick_up,
    "plan.stuck_anyway": lambda c, name: must_pick_up(c, name) and must_pick_up(c.swapped(), name),
    "plan.stuck_enough": is_stuck,
    "plan.stuck_on_reply": lambda c, name, cards, other: (
        replies(c, name, cards) and has(c.later()[1][2], PickedUp, other.seat)
    ),
    "then.blind_odds": blind_odds,
    "then.keep_for_face_up": lambda c, cards, name, theirs: (
        keeps(c, cards)
        and counted(theirs) == counted(sum(c.after.seats[name.seat].up, ()))
        and counted(theirs).keys().isdisjoint(c.view.rules.may_follow(rank_of(cards)))
    ),
    "then.keep_for_blind": lambda c, cards, name: (
        keeps(c, cards) and any(c.after.seats[name.seat].down) and reach(c.after, name.seat)
    ),
    "then.stops_other": lambda c, name, other, rank: (
        rank in laid(c.move) and is_stuck(c, name) and stops(c, other, rank, by=name.seat)
    ),
    "instead.gift_taken": lambda c, name, cards: (
        is_stuck(c, name) and counted(cards) <= counted(c.state.pile + c.move.cards)
    ),
    "then.bigger_set": lambda c, cards: keeps(c, cards) and rank_of(cards) in counted(c.state.pile),
    "plan.shows_through": lambda c, name, cards, other, rank: (
        replies(c, name, cards)
        and rank in laid(c.move)
        and rank_of(cards) in c.view.rules.transparent
        and has(c.later()[1][2], PickedUp, other.seat)
    ),
    "then.reply_burns": lambda c, **said: replies(c, **said) and has(reply_with(c, **said), Burned),
    "instead.gets_by": reply_with,
    "instead.wasted": reply_with,
    "then.stuck_further": lambda c, name: (
        picks_up(c, name.seat) and not first_turn(c, c.me)[1].pile
    ),
    "plan.stuck_further": lambda c, name: picks_up(c, name.seat),
    "plan.harder": is_stuck,
    "plan.blind": blind_odds,
    "plan.blind_few": blind_odds,
    "plan.blind_none": blind_odds,
    "plan.blind_known": lambda c, name, rank: (
        blind_odds(c, 0, name, 1)
        and counted(filter(None, c.after.seats[name.seat].down)) == {rank: 1}
    ),
    "plan.only_answers": only_answers,
    "plan.shuts_out": lambda c, name, cards: (
        c.after.turn == name.seat
        and counted(cards) <= counted(reach(c.after, name.seat))
        and counted(cards).keys() <= shut_out(c)
    ),
    "plan.shuts_out_many": lambda c, name, count: (
        c.after.turn == name.seat
        and count <= sum(card.rank in shut_out(c) for card in reach(c.after, name.seat))
    ),
    "plan.shuts_out_any": lambda c, name, ranks: (
        set(ranks).isdisjoint(fitting(before := first_turn(c, name.seat)[1]))
        and before.turn == name.seat
    ),
    "plan.needs": lambda c, name, ranks: (
        c.after.turn == name.seat
        and all(isinstance(move, PickUp) or rank_laid(move) in ranks for move in legal_in(c.after))
    ),
    "plan.passes_by": lambda c, name, count: (
        c.after.turn != name.seat == step(c.state, c.other).state.turn
        and count == c.state.seats[name.seat].card_count < c.state.seats[c.after.turn].card_count
    ),
    "plan.blind_anyway": lambda c, name: (
        c.after.turn == name.seat
        and not reach(c.after, name.seat)
        and unseen_that_fit(c, c.after) == unseen_that_fit(c, step(c.state, c.other).state)
    ),
    "plan.enough_to_burn": lambda c, **part: lays_part(c, **part) and burns(c),
    "plan.enough_for_a_turn": lambda c, **part: lays_part(c, **part) and goes_again(c),
    "plan.enough_to_stop": lambda c, name, **part: lays_part(c, **part) and must_pick_up(c, name),
    "plan.enough_to_stop_probably": lambda c, name, **part: (
        lays_part(c, **part) and is_stuck(c, name)
    ),
    "plan.harder_odds": lambda c, name, count, unseen: (
        is_stuck(c, name)
        and (count, unseen) == (unseen_that_fit(c, c.after), len(c.view.unseen_cards()))
    ),
    "instead.may_burn": lambda c, name: has(first_turn(c, name.seat)[2], Burned),
    "plan.no_burn": lambda c, name, count: (
        (c.after.turn, len(c.after.pile)) == (name.seat, count)
        and has(step(c.state, c.other).events, Burned)
    ),
    "plan.stops_nobody": lambda c, rank: (
        rank in laid(c.move) and fitting(c.after) == set(c.view.rules.ranks)
    ),
    "plan.saves": saves,
    "plan.worth_it": gets_rid,
    "plan.passes_to": lambda c, name, other: (
        name.seat == c.after.turn != step(c.state, c.other).state.turn == other.seat
    ),
    "plan.spends": replies,
    "plan.replies": replies,
    "plan.replies_anyway": lambda c, **said: replies(c, **said) and reply_with(c.swapped(), **said),
    "plan.burns": burns,
    "plan.burns_too": lambda c: burns(c) and burns(c.swapped()),
    "plan.will_do": lambda c, rank, count: laid(c.move) == {rank: count},
    "plan.again": goes_again,
    "plan.as_hard": as_hard,
    "plan.as_good": as_hard,
    "plan.no_set": lambda c, rank, count: laid(c.other)[rank] == count and rank not in laid(c.move),
    "plan.takes_weaker": lambda c, rank, count: counted(c.move.taken) == {rank: count},
    "then.leave_easier": lambda c, rank, count: (
        counted(sum(c.after.seats[c.me].up, ()))[rank] >= count
        and goes_on(c.view.rules, rank) > goes_on(c.view.rules, c.move.up_card.rank)
    ),
    "then.keep_together": lambda c, cards, count: keeps(c, cards) and count > 1,
    "plan.lets_play": lambda c, name: not is_stuck(c, name),
    "plan.prize": lambda c, cards: keeps(c, cards) and counted(cards) <= counted(c.state.pile),
    "plan.pile_to_take": lambda c, cards: (
        has(step(c.state, c.other).events, Burned)
        and picks_up(c, c.me)
        and counted(cards) <= counted(c.after.pile)
    ),
    "plan.joins": lambda c: counted(c.state.pile).keys() <= counted(c.view.hand).keys(),
    "plan.small_pile": lambda c, cards: counted(c.state.pile) == counted(cards),
    "plan.gets_rid": gets_rid,
    "plan.sheds": gets_rid,
    "plan.sheds_set": lambda c, cards: gets_rid(c, cards) and cards.values["count"] > 1,
    "plan.spends_none": lambda c: counted(c.view.hand) <= counted(c.own_cards()),
    "plan.leaves": lambda c, cards: leaves(c, cards) and has_blind_cards(c),
    "plan.leaves_only": lambda c, cards: leaves(c, cards) and not has_blind_cards(c),
    "plan.leaves_blind": lambda c: leaves(c) and has_blind_cards(c),
    "plan.not_last": lambda c, rank, cards: (
        rank in c.view.rules.forbidden_finish
        and rank in laid(c.move)
        and keeps(c, cards)
        and not counted(cards).keys() & c.view.rules.forbidden_finish
    ),
    "plan.needs_last": lambda c, ranks: (
        counted(c.own_cards()).keys() == set(ranks) <= c.view.rules.forbidden_finish
        and not has_blind_cards(c)
    ),
    "plan.not_last_early": lambda c, rank: rank in c.view.rules.forbidden_finish & {*laid(c.move)},
    "plan.lets_out": rival_gets_out,
    "then.only_rival": lambda c, name: (
        len(c.state.seats) - len(c.state.out) == 3 and name.seat not in (c.me, c.after.turn)
    ),
    "plan.short_of_a_set": lambda c, rank: 0 < laid(c.move)[rank] < laid(c.other)[rank],
    "then.draws_out": lambda c, name, ranks, cards: (
        lays_in_the_same_turn(c, cards)
        and all(
            isinstance(move, PickUp | Snap) or rank_laid(move) in ranks
            for move in legal_in(first_turn(c, name.seat)[1])
        )
    ),
    "instead.no_idea": lambda c: c.move != c.other,
    "then.lead": lambda c, cards: lays_next(c, cards, leading=True),
    "then.play": lambda c, cards: lays_next(c, cards, leading=False),
    "then.as_well": lays_in_the_same_turn,
    "then.would_not_fit": lambda c, cards: (
        lays_in_the_same_turn(c, cards) and counted(cards).keys().isdisjoint(fitting(c.state))
    ),
    "then.empty_hand": lambda c, cards: (
        lays_in_the_same_turn(c, cards)
        and counted(c.after.seats[c.me].hand) == counted(cards)
        and not c.after.stock
        and any(c.after.seats[c.me].up)
    ),
    "then.hand_left": lambda c, cards: counted(c.after.seats[c.me].hand) == counted(cards),
    "then.sheds_more": lambda c, cards: (
        gets_rid(c, cards) and laid(c.move).total() > laid(c.other).total()
    ),
    "then.go_out": lambda c, cards: lays_next(c, cards) and gets_out(c),
    "then.blind_lead": lambda c: (
        isinstance(first_turn(c, c.me)[0], Blind) and not first_turn(c, c.me)[1].pile
    ),
    "then.stop": lambda c, name, rank: rank in counted(c.own_cards()) and stops(c, name, rank),
    "then.keep": keeps,
    "then.keep_turn": lambda c, cards, count: (
        keeps(c, cards) and step(c.state, c.other).state.turn == c.me
    ),
    "then.keep_to_repeat": lambda c, cards, count: (
        keeps(c, cards) and goes_again(c) and rank_of(cards) in laid(c.move)
    ),
    "then.keep_hard": lambda c, cards, count: (
        keeps(c, cards)
        and 2 * len(c.view.rules.may_follow(rank_of(cards))) <= len(c.view.rules.ranks)
    ),
    "then.keep_burner": lambda c, cards, count: (
        keeps(c, cards) and c.view.rules.traits(rank_of(cards)).burns
    ),
    "then.keep_wild": lambda c, cards, count: (
        keeps(c, cards) and c.view.rules.power(rank_of(cards)).wild
    ),
    "then.big_pile": lambda c, count: len(c.after.pile) == count,
    "then.one_turn": lambda c: len(counted(c.own_cards())) == 1 < len(c.own_cards()),
    "then.again": goes_again,
    "then.may_stop_next": stops_in_the_same_turn,
    "then.win_it": lambda c, rank: (
        has(first_turn(c, c.me)[2], PickedUp, c.me) and rank in counted(first_turn(c, c.me)[1].pile)
    ),
    "then.draw_first": lambda c: goes_again(c) and len(c.after.stock) < len(c.state.stock),
    "then.stop_next": lambda c, name, cards: (
        stops_in_the_same_turn(c, name, cards)
        and fitting(first_turn(c, name.seat)[1]).isdisjoint(
            counted(reach(c.after, name.seat) or filter(None, c.after.seats[name.seat].down))
        )
    ),
    "then.stop_next_probably": stops_in_the_same_turn,
    "then.take_pile": lambda c, cards: (
        goes_again(c) and picks_up(c, c.me) and counted(cards) <= counted(c.after.pile)
    ),
    "then.makes_set": lambda c, cards: (
        keeps(c, cards) and cards.values["count"] == c.view.rules.cards_to_burn(rank_of(cards))
    ),
    "plan.pile_grows": lambda c: laid(c.move) and not has(step(c.state, c.move).events, Burned),
    "then.save": saves,
    "then.save_for_the_end": lambda c, **cards: saves(c, **cards) and c.state.stock,
    "then.save_own": lambda c, rank, count: saves(c, rank, count) and rank in counted(c.state.pile),
    "then.keep_answer": lambda c, cards: keeps(c, cards) and lays_later(c, rank_of(cards), False),
    "then.keep_for": lambda c, cards, name, theirs: (
        keeps(c, cards)
        and theirs in counted(c.after.seats[name.seat].hand + sum(c.after.seats[name.seat].up, ()))
        and rank_of(cards) in c.view.rules.may_follow(theirs)
    ),
    "then.keep_to_stop": lambda c, cards, name: keeps(c, cards) and stops(c, name, rank_of(cards)),
    "then.keep_easier": lambda c, rank, count: (
        counted(c.own_cards())[rank] >= count
        and goes_on(c.view.rules, rank) > goes_on(c.view.rules, c.move.cards[0].rank)
    ),
    "then.lead_later": lambda c, rank, count: (
        counted(c.own_cards())[rank] >= count and lays_later(c, rank, leading=True)
    ),
    "then.shed_next": lambda c, rank, count: (
        counted(c.own_cards())[rank] >= count and lays_later(c, rank)
    ),
    "then.out_probably": gets_out,
    "then.out_likelier": gets_out,
    "then.sure": gets_out,
    "then.sure_with": lambda c, cards: gets_out(c) and leaves(c, cards) and not has_blind_cards(c),
    "then.sure_next": lambda c, cards: gets_out(c) and goes_on_with(c, cards),
    "then.sure_stopping": lambda c, name, cards: (
        gets_out(c)
        and goes_on_with(c, cards)
        and all(stops(c, name, rank) for rank in counted(cards))
    ),
    "then.sure_taking": lambda c: gets_out(c) and isinstance(first_turn(c, c.me)[0], PickUp),
    "instead.plays": reply_with,
    "instead.burns": lambda c, **said: has(reply_with(c, **said), Burned),
    "instead.goes_out": lambda c, **said: has(reply_with(c, **said), WentOut),
    "instead.stops_you": lambda c, **said: reply_with(c, **said) and has_to_pick_up(c),
    "instead.answers": lambda c, name: not is_stuck(c, name),
    "instead.sheds_one": lambda c, name: (
        laid(first_turn(c, name.seat)[0]).keys() - fitting(step(c.state, c.other).state)
    ),
    "instead.cheaper": lambda c, name: (
        laid(first_turn(c, name.seat)[0]).keys() - fitting(step(c.state, c.other).state)
    ),
    "instead.close": lambda c: c.move != c.other,
    "instead.bigger_gift": lambda c, name: must_pick_up(c, name) and laid(c.move) != laid(c.other),
    "instead.bigger_gift_probably": lambda c, name: (
        picks_up(c, name.seat) and laid(c.move) != laid(c.other)
    ),
    "instead.arms": lambda c, name, count: picks_up(c, name.seat) and laid(c.move).total() == count,
    "then.keep_to_retry": lambda c, cards, count: (
        keeps(c, cards) and rank_of(cards) in laid(c.move)
    ),
    "instead.bigger_maybe": picks_up_more,
    "instead.rival_out_probably": rival_gets_out,
    "instead.fit": lambda c, count: count == unseen_that_fit(c, c.after),
    "instead.all_fit": lambda c, count: (
        count == unseen_that_fit(c, c.after) == len(c.view.unseen_cards())
    ),
    "instead.blind_fails": lambda c: any(
        isinstance(action, Blind) and before.pile and has(events, PickedUp, c.me)
        for action, before, events in c.later()
    ),
    "instead.only_blind": lambda c: leaves(c) and has_blind_cards(c),
    "instead.forbidden": lambda c, rank: (
        rank in c.view.rules.forbidden_finish & {*laid(c.move)}
        and has(step(c.state, c.move).events, PickedUp, c.me)
    ),
    "instead.no_last": lambda c, cards: (
        leaves(c, cards)
        and counted(cards).keys() <= c.view.rules.forbidden_finish
        and not has_blind_cards(c)
    ),
    "instead.fewer": lambda c, count: count == laid(c.move).total() < laid(c.other).total(),
    "instead.turn_ends": lambda c: c.after.turn != c.me,
    "instead.then_anyway": lambda c, cards: (
        goes_again(c) and lays_next(c, cards) and laid(c.other) == counted(cards)
    ),
    "instead.comes_back": lambda c, count: count == len(c.state.pile) and picks_up_more(c),
    "instead.prize_burned": burns,
    "instead.prize_left": is_stuck,
    "instead.must_follow": lambda c, rank: (
        first_turn(c, c.me)[1].pile[-1].rank is rank
        and not any(isinstance(move, PickUp) for move in legal_in(first_turn(c, c.me)[1]))
    ),
    "instead.pick_up": has_to_pick_up,
    "instead.pick_up_likelier": has_to_pick_up,
    "instead.bigger": lambda c: picks_up_more(c) and has_to_pick_up(c),
    "instead.rival_out": rival_gets_out,
    "instead.gift": lambda c, name, cards: (
        must_pick_up(c, name) and counted(cards) <= counted(c.state.pile + c.move.cards)
    ),
    "instead.gift_probably": lambda c, name, cards: (
        is_stuck(c, name) and counted(cards) <= counted(c.state.pile + c.move.cards)
    ),
    "instead.gives_lead": lambda c, name, other: (
        is_stuck(c, name) and c.line.state_at(2).turn == other.seat
    ),
    "instead.plays_next": lambda c, name: (
        name.seat == c.after.turn != step(c.state, c.other).state.turn
    ),
    "instead.burned": lambda c: has(step(c.state, c.move).events, Burned),
    "instead.left_over": lambda c: laid(c.move) < laid(c.other),
    "instead.shut_out": lambda c, rank: (
        rank in counted(c.own_cards()) and rank not in fitting(first_turn(c, c.me)[1])
    ),
    "instead.pile": lambda c, count: (
        c.after.seats[c.me].card_count == c.state.seats[c.me].card_count + count
    ),
    "instead.chance": lambda c, count, unseen: (
        (count, unseen)
        == (
            sum(card.rank not in fitting(c.state) for card in c.view.unseen_cards()),
            len(c.view.unseen_cards()),
        )
    ),
    "instead.chance_fits": lambda c: (
        2 * unseen_that_fit(c, c.state) > len(c.view.unseen_cards()) and isinstance(c.other, PickUp)
    ),
    "instead.slower": gets_out,
    "instead.as_sure": gets_out,
    "instead.not_sure": lambda c: c.move != c.other,
}


def false_claims(state, view, plan):
    """The codes of the clauses that do not hold. Plain facts about a move are tested elsewhere."""
    cases = cases_of(state, view, plan)
    for clause, about_worse in clauses_of(plan):
        case, values = cases[about_worse], dict(clause.values)
        if about_worse and values.pop("move", None) not in (None, move_as_cause(case.move)):
            yield clause.code
        if not clause.code.startswith(("hint.", "why.")) and not CLAIMS[clause.code](
            case, **values
        ):
            yield clause.code
