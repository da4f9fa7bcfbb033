"""What the table says and offers in a round of Last Orders."""

from shithead.match import LastOrders
from shithead.text import night_name, say

from ....table import Goals, Presenter
from ....toolkit import Answer
from .chalk import crowns_aloud, rules_aloud
from .house import NightScreen
from .slate import slate
from .words import result_line


class NightPresenter(Presenter[LastOrders]):
    def title(self) -> tuple[str, str]:
        number = len(self.mode.record.night.rounds) + 1
        return night_name(), say("table.round", number=number)

    def goals(self, cursor: int) -> Goals:
        # A crown goes on the slate only once the table has shown the round to its end.
        mode = self.mode
        night = mode.night if cursor == mode.match.round.cursor else mode.record.night
        return Goals(slate(night, mode.standing))

    def aims(self) -> str:
        return f"{crowns_aloud(self.mode.night)} {rules_aloud(self.mode.standing)}"

    def cost_of_losing(self) -> str:
        return say("night.concede_last") if self.mode.night.crowns_spared == 1 else ""

    def standing(self) -> str:
        return result_line(self.mode.night)

    def next_steps(self) -> list[Answer]:
        def show() -> None:
            self.services.navigator.start(NightScreen(self.services, night))

        night = self.mode.night
        return [Answer("next", say("night.to_story" if night.over else "night.go_on_night"), show)]
