"""Each mode's titles, dialogs and buttons."""

from collections.abc import Callable
from functools import partial

from shithead.engine import Action
from shithead.match import (
    Daily,
    FriendsDeal,
    LastOrders,
    Mode,
    RulesTrial,
    TrailMode,
    Tutorial,
)
from shithead.text import for_keys, place_name, rules_name, say, words

from ...services import Services
from ...table import Goals, Lesson, Presenter
from ...toolkit import Answer, Dialog, button_name
from ...toolkit.layout import Box
from ...toolkit.widgets import Kind
from ..shared import deal, who_lost
from .daily import DailyScreen
from .feats import RoundFeats
from .night.presenter import NightPresenter
from .side_by_side import SideBySideScreen
from .trail import TrailScreen


def presenter_of(services: Services, mode: Mode) -> Presenter[Mode]:
    match mode:
        case TrailMode():
            return TrailPresenter(services, mode)
        case Daily():
            return DailyPresenter(services, mode)
        case LastOrders():
            return NightPresenter(services, mode)
        case FriendsDeal():
            return FriendsDealPresenter(services, mode)
        case Tutorial():
            return TutorialPresenter(services, mode)
        case RulesTrial():
            return RulesTrialPresenter(services, mode)
    return Presenter(services, mode)


class TrailPresenter(Presenter[TrailMode]):
    def title(self) -> tuple[str, str]:
        played, most = len(self.mode.match.rounds), self.mode.stop.rounds
        rounds = say("table.round_of", number=played, of=most) if most > 1 else ""
        return place_name(self.mode.place), rounds

    def greeting(self) -> Dialog | None:
        mode = self.mode
        if len(mode.match.rounds) > 1:
            return None
        text = f"{say(f'stop.{mode.place}.rules')}\n\n{mode.stop.goal_in_words()}"
        start = Answer("deal", say("code.deal"), kind=Kind.MAIN)
        return Dialog(say(f"stop.{mode.place}.welcome"), text, start)

    def aims(self) -> str:
        stop = self.mode.stop
        feats = (
            say("trail.feat", name=say(f"feat.{name}"), terms=stop.feat_in_words(name))
            for name in stop.feats
        )
        return "\n".join((stop.goal_in_words(), *feats))

    def goals(self, cursor: int) -> Goals:
        feats = RoundFeats(self.mode, cursor)
        cheers = [say("feats.cheer", name=say(f"feat.{name}")) for name in feats.done]
        return Goals(feats.card(), cheers)

    def account(self) -> Box:
        return RoundFeats(self.mode, self.mode.match.round.cursor).account()

    def cost_of_help(self) -> str:
        return say("trail.helped")

    def standing(self) -> str:
        mode = self.mode
        if mode.finished:
            return say("trail.through" if mode.verdict else "trail.not_through")
        return say(
            "trail.on_course" if mode.stop.went_well(mode.placings[-1]) else "trail.one_more"
        )

    def next_steps(self) -> list[Answer]:
        def show() -> None:
            self.services.navigator.start(TrailScreen(self.services, self.mode.place))

        def sit_down() -> None:
            mode = TrailMode.at(self.mode.place, self.mode.match.players[0])
            self.services.open_table(mode, deal=True)

        if not self.mode.finished:
            return []
        onward = Answer("next", say("onward.trail"), show)
        another_go = Answer("another_go", say("result.another_go"), sit_down)
        return [another_go, onward] if self.mode.verdict else [onward, another_go]


class DailyPresenter(Presenter[Daily]):
    def title(self) -> tuple[str, str]:
        return words(self.mode.day), super().title()[1]

    def next_steps(self) -> list[Answer]:
        def show() -> None:
            self.services.navigator.start(DailyScreen(self.services, self.mode.day))

        return [Answer("next", say("onward.daily"), show)]


class FriendsDealPresenter(Presenter[FriendsDeal]):
    def title(self) -> tuple[str, str]:
        return say("friend.title"), super().title()[1]

    def next_steps(self) -> list[Answer]:
        def show() -> None:
            self.services.navigator.start(SideBySideScreen(self.services, self.mode))

        return [Answer("next", say("onward.side_by_side"), show)]


class TutorialPresenter(Presenter[Tutorial]):
    teaches = True

    def title(self) -> tuple[str, str]:
        number, of = self.mode.progress()
        return say("rules.tutorial"), say("tutorial.step", number=number, of=of)

    def objection(self, action: Action, *, by_keys: bool) -> str | None:
        if self.mode.allows(action):
            return None
        if (lesson := self.lesson()) is None:
            return say("refusal.not_your_turn")
        if lesson.action is None:
            return say("tutorial.skip_first", button=lesson.button)
        return say("tutorial.not_yet", task=lesson.task(by_keys))

    def lesson(self) -> Lesson | None:
        if (step := self.mode.step()) is None:
            return None
        code = f"lesson.{step.name}"
        return Lesson(
            heading=say(code),
            text=say(f"{code}.text"),
            task=self._task,
            action=step.action,
            button=say("tutorial.ahead"),
            skip_ahead=self.mode.skip_ahead,
        )

    def _task(self, by_keys: bool) -> str:
        if (step := self.mode.step()) is None:
            return ""
        return say(for_keys(f"lesson.{step.name}.task", by_keys), **self._key_names())

    def _key_names(self) -> dict[str, str]:
        """Name the keys or buttons that choose a card, that play it, and that end set-up."""
        navigator = self.services.navigator
        if navigator.by_pad:
            a, x = (button_name(button, navigator.canvas.pad_kind) for button in ("a", "x"))
            return {"choose": a, "play": a, "ready": x}
        return {"choose": say("key.space"), "play": say("key.return"), "ready": say("key.return")}

    def leaving(self) -> Dialog:
        leave = Answer("leave", say("tool.leave"), self.services.navigator.go_home)
        stay = Answer("stay", say("tutorial.stay"), kind=Kind.MAIN)
        return Dialog(say("tutorial.leave"), say("tutorial.leave_text"), leave, stay)

    def instead_of_result(self) -> Dialog:
        play = Answer("play", say("tutorial.play"), partial(deal, self.services), Kind.MAIN)
        home = Answer("home", say("result.home"))
        return Dialog(say("tutorial.done"), say("tutorial.done_text"), home, play)


class RulesTrialPresenter(Presenter[RulesTrial]):
    def title(self) -> tuple[str, str]:
        return say("trial.heading"), rules_name(self.mode.match.rules.name)

    def instead_of_crowning(self, go_on: Callable[[], None], leave: Callable[[], None]) -> Dialog:
        def deal_again() -> None:
            self.mode.deal_again()
            go_on()

        again = Answer("again", say("trial.again"), deal_again)
        back = Answer("next", say("trial.back"), leave, Kind.MAIN)
        return Dialog(who_lost(self.mode.match), say("trial.over"), again, back, escape=back)
