"""Why one move is better than another, as a plan in real cards. It comes from the View alone."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from shithead._message import Message
from shithead.engine.for_bots import Action, Phase, Play, Snap, Stack, Swap, View, sets_in

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _free_turn_ideas, _own_ideas, _reply_ideas, _stop_ideas, _way_out_ideas
from ._analysis import NEAR_ENOUGH, NEGLIGIBLE, Analysis, analysis_of
from ._facts import fact
from ._futures import reply
from ._holdings import cards_of, spared_by
from ._ideas import Finding, Idea
from ._lines import Line, line_of, telling_lines
from ._outlook import LIKELY, Future, Outlook, future_along, outlooks_of
from ._proof import Prover
from ._setbacks import after, setback
from ._wording import Clause, NamedCard, Who, named

_FINDERS = (
    *_stop_ideas.FINDERS,
    *_reply_ideas.FINDERS,
    *_way_out_ideas.FINDERS,
    *_own_ideas.FINDERS,
    *_free_turn_ideas.FINDERS,
)
_SETBACKS_THAT_STAND_ALONE = (
    "instead.plays",
    "instead.gets_by",
    "instead.wasted",
    "instead.burns",
    "instead.may_burn",
    "instead.burned",
    "instead.prize_burned",
    "instead.shut_out",
    "instead.turn_ends",
    "instead.goes_out",
    "instead.stops_you",
    "instead.pick_up",
    "instead.gift",
    "instead.gift_probably",
    "instead.gift_taken",
    "instead.forbidden",
    "instead.no_last",
    "instead.blind_fails",
    "instead.only_blind",
    "instead.rival_out_probably",
    "instead.gives_lead",
    "instead.pile",
    "instead.chance",
)


class Plan(NamedTuple):
    """The case for one move against another. A move of None lets a chance to add or snap go."""

    better: Action | None
    worse: Action | None
    """The move that the better one is set against. They are the same if there is no other."""
    idea: Idea | None
    """The idea behind the better move, or None if the coach can name none."""
    sentences: tuple[Message, ...]
    """The sentences hold `Who` in place of players' names, so use `reason` to say them."""
    cards: tuple[NamedCard, ...]
    """The cards that the sentences speak of."""
    lines: tuple[Line, Line]
    """What may follow the better move, and what may follow the worse."""

    def reason(self, names: Sequence[str]) -> list[Message]:
        return [with_names(sentence, names) for sentence in self.sentences]

    def as_an_answer(self) -> "Plan":
        """The plan as a puzzle gives it. A deeper search has shown that its moves are not close."""
        return self._replace(
            sentences=tuple(s for s in self.sentences if s.code != "instead.close")
        )

    def setback(self, names: Sequence[str]) -> Message | None:
        """What goes wrong after the worse move, where that makes sense without the better one."""
        last = self.reason(names)[-1]
        return last if last.code in _SETBACKS_THAT_STAND_ALONE else None


def plan_for(
    view: View, better: Action | None, worse: Action | None, analysis: Analysis | None = None
) -> Plan:
    """The case for one legal move against another. Give the View's analysis if it is to hand."""
    analysis = analysis or analysis_of(view)
    if view.phase is Phase.SETUP:
        return _for_setting_up(view, analysis, better, worse)
    if view.seat in view.out:
        return _plainly(view, better, worse, None)
    if isinstance(better, Play | Snap) and view.preview(better).goes_out:
        return _plainly(view, better, worse, Idea.WAY_OUT)
    good, bad = outlooks_of(view, (better, worse))
    if analysis.moves_to_escape(view, better) is not None:
        return _for_a_certain_escape(analysis, good, bad)
    if better != worse and (found := best_finding(good, bad)):
        instead = _close(analysis, good, bad) or found.instead
        return _told(found._replace(instead=instead), good, bad)
    return _without_an_idea(analysis, good, bad)


def idea_of(view: View, better: Action | None, worse: Action | None) -> Idea | None:
    """The idea that makes one legal move better than another, if the coach can name one."""
    return plan_for(view, better, worse).idea


def with_names(message: Message, names: Sequence[str]) -> Message:
    def filled(value: object) -> object:
        if isinstance(value, Message):
            return with_names(value, names)
        return names[value.seat] if isinstance(value, Who) else value

    return Message(message.code, **{key: filled(value) for key, value in message.values.items()})


def best_finding(better: Outlook, worse: Outlook) -> Finding | None:
    found = (finder(better, worse) for finder in _FINDERS)
    possible = (finding for finding in found if finding and _can_be_shown(finding, better))
    return max(possible, key=lambda finding: finding.weight, default=None)


def _can_be_shown(finding: Finding, better: Outlook) -> bool:
    """Two things that each happen often may still never happen together."""
    first, then = finding.first, finding.then
    return then is None or any(first.witness(f) and then.witness(f) for f in better.futures)


def _close(analysis: Analysis, good: Outlook, bad: Outlook) -> Clause | None:
    """Where the two moves are about as good, the coach says so, and warns of nothing."""
    gap = analysis.cost(good.view, bad.move) - analysis.cost(good.view, good.move)
    return after(bad, "instead.close") if abs(gap) <= NEGLIGIBLE else None


def _told(found: Finding, good: Outlook, bad: Outlook) -> Plan:
    _, idea, first, then, instead = found
    if then is None:
        sentences = [Message("plan.alone", first=first.message)]
    else:
        sentences = [Message("plan.and_then", first=first.message, then=then.message)]
    if instead is not None:
        sentences.append(instead.message)
    lit: Counter[NamedCard] = Counter()
    for clause in filter(None, (first, then, instead)):
        lit |= Counter(clause.cards)  # With two decks, one clause may name the same card twice.
    claims = [each.witness for each in (first, then) if each], [instead.witness] if instead else []
    lines = telling_lines((good, bad), claims)
    return Plan(good.move, bad.move, idea, tuple(sentences), tuple(lit.elements()), lines)


def _for_a_certain_escape(analysis: Analysis, good: Outlook, bad: Outlook) -> Plan:
    """The better move's line is the prover's, in which the others resist as long as they can."""
    view, prover = good.view, Prover(good.view)
    quick, slow = (analysis.moves_to_escape(view, each.move) for each in (good, bad))

    def proof_of(outlook: Outlook) -> Future:
        assert outlook.move is not None
        guess = outlook.futures[0].guess
        return future_along(guess, prover.line(outlook.move, guess))

    def whole_line(outlook: Outlook, proof: Future) -> Line:
        return line_of(view, outlook.move, proof, len(proof.steps))

    proof = proof_of(good)
    found = _way_out_ideas.certain_escape(good, bad, proof)
    is_probably_lost = found.instead and found.instead.message.code == "instead.rival_out_probably"
    if slow is not None:
        code = "instead.slower" if quick and quick < slow else "instead.as_sure"
        found = found._replace(instead=None if good.move == bad.move else after(bad, code))
    elif is_probably_lost and analysis.cost(view, bad.move) < LIKELY:
        # The guessed futures are played less well than the search plays, so they overstate this.
        found = found._replace(instead=after(bad, "instead.not_sure"))
    plan = _told(found, good, bad)
    other = plan.lines[1] if slow is None else whole_line(bad, proof_of(bad))
    return plan._replace(lines=(whole_line(good, proof), other))


def _without_an_idea(analysis: Analysis, good: Outlook, bad: Outlook) -> Plan:
    """Says what the move does. If it is well ahead, it admits that this is not the whole reason."""
    view = good.view
    instead = (_close(analysis, good, bad) or setback(good, bad)) if good.move != bad.move else None
    if analysis.cost(view, bad.move) - analysis.cost(view, good.move) >= NEAR_ENOUGH:
        instead = instead or after(bad, "instead.no_idea")
        if cards_of(good.move):
            return _told(_description(good, bad)._replace(instead=instead), good, bad)
    said, claims = ([instead.message], [instead.witness]) if instead else ([], [])
    lines, cards = telling_lines((good, bad), ([], claims)), instead.cards if instead else ()
    return Plan(good.move, bad.move, None, (_fact(view, good.move), *said), cards, lines)


def _description(good: Outlook, bad: Outlook) -> Finding:
    """What a play does to the next rival, and what the player does next or keeps."""
    first = (
        clauses.goes_again(good)
        or clauses.same_either_way(good, bad)
        or clauses.sure_to_pick_up(good)
        or clauses.only_answers(good)
        or clauses.gets_rid(good)
    )
    found = Finding(0, None, first, follow_ups.follow_up(good, reply))
    if (found.then is None or not _can_be_shown(found, good)) and (kept := spared_by(good, bad)):
        return found._replace(then=follow_ups.keeps(good, kept))
    return found if _can_be_shown(found, good) else found._replace(then=None)


def _for_setting_up(
    view: View, analysis: Analysis, better: Action | None, worse: Action | None
) -> Plan:
    plan = _plainly(view, better, worse, Idea.FACE_UP)
    wanted, own = list(analysis.face_up), [*sum(view.own.up, ()), *view.hand]
    if not isinstance(better, Swap) or better != analysis.best or not wanted:
        return plan
    cards = []
    for rank in wanted:
        cards.append(next(card for card in own if card.rank is rank))
        own.remove(cards[-1])
    (why,), sets = plan.sentences, sets_in(cards)
    joins_a_set = wanted.count(better.hand_card.rank) > 1
    if view.rules.face_up_sets and joins_a_set and why.code != "hint.goes_on_more":
        why = Message("why.face_up_set")
    if isinstance(worse, Stack) and worse.other is None:
        why = Message("why.no_stack", rank=worse.hand_card.rank)
    sentences = Message("why.face_up", cards=sets), why
    return plan._replace(sentences=sentences, cards=named(view.seat, cards))


def _plainly(view: View, better: Action | None, worse: Action | None, idea: Idea | None) -> Plan:
    lines = line_of(view, better, None), line_of(view, worse, None)
    return Plan(better, worse, idea, (_fact(view, better),), (), lines)


def _fact(view: View, move: Action | None) -> Message:
    return Message("hint.let_go") if move is None else fact(view, move)
